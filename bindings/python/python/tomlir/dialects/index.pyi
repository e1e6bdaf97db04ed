# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Arithmetic on `index`, whose width is that of the target's pointers

The ops take scalars only, and wrap on overflow. Where the sign matters, a final `s` or `u` in the name says how
the operands are read. An op on constants folds only if the result is right for both 32 and 64 bits.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class IndexCmpPredicate(_ods.Enum):
    """What `cmp` tests. An order that starts with `s` is signed, and one with `u` unsigned"""
    eq = Eq = EQ = 0
    ne = Ne = NE = 1
    slt = Slt = SLT = 2
    sle = Sle = SLE = 3
    sgt = Sgt = SGT = 4
    sge = Sge = SGE = 5
    ult = Ult = ULT = 6
    ule = Ule = ULE = 7
    ugt = Ugt = UGT = 8
    uge = Uge = UGE = 9

class IndexCmpPredicateAttr(_ir.Attribute, kind="attribute/index.cmp_predicate"):
    """What `cmp` tests. An order that starts with `s` is signed, and one with `u` unsigned"""
    attr_name: _typing.ClassVar[str]
    value: IndexCmpPredicate
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class ConstantOp(_ods.Op):
    """An index that is known

    It is kept in 64 bits. A narrower target takes the low ones.

    ```mlir
    %n = index.constant 42
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.IntegerAttr
    def __init__(
        self, value: int | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def constant(
    value: int | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class BoolConstantOp(_ods.Op):
    """True or false

    It is what an `index.cmp` folds to.

    ```mlir
    %yes = index.bool.constant true
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.BoolAttr
    def __init__(
        self, value: bool | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def bool_constant(
    value: bool | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SizeOfOp(_ods.Op):
    """The number of bits in an index on the target

    ```mlir
    %bits = index.sizeof
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    def __init__(self, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def sizeof(*, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class AddOp(_ods.Op):
    """The sum

    ```mlir
    %r = index.add %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def add(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubOp(_ods.Op):
    """The difference

    ```mlir
    %r = index.sub %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def sub(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MulOp(_ods.Op):
    """The product

    ```mlir
    %r = index.mul %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def mul(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DivSOp(_ods.Op):
    """The signed quotient, rounded toward zero

    A zero divisor is undefined, and so is the least index divided by -1.

    ```mlir
    %r = index.divs %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def divs(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DivUOp(_ods.Op):
    """The unsigned quotient, rounded down

    A zero divisor is undefined.

    ```mlir
    %r = index.divu %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def divu(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CeilDivSOp(_ods.Op):
    """The signed quotient, rounded up

    A zero divisor is undefined, and so is the least index divided by -1.

    ```mlir
    %r = index.ceildivs %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ceildivs(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CeilDivUOp(_ods.Op):
    """The unsigned quotient, rounded up

    A zero divisor is undefined.

    ```mlir
    %r = index.ceildivu %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ceildivu(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FloorDivSOp(_ods.Op):
    """The signed quotient, rounded down

    A zero divisor is undefined, and so is the least index divided by -1.

    ```mlir
    %r = index.floordivs %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def floordivs(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RemSOp(_ods.Op):
    """What `divs` leaves over, with the sign of `lhs`

    A zero divisor is undefined, and so is the least index divided by -1.

    ```mlir
    %r = index.rems %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def rems(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RemUOp(_ods.Op):
    """What `divu` leaves over

    A zero divisor is undefined.

    ```mlir
    %r = index.remu %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def remu(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxSOp(_ods.Op):
    """The greater operand, as signed

    ```mlir
    %r = index.maxs %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def maxs(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxUOp(_ods.Op):
    """The greater operand, as unsigned

    ```mlir
    %r = index.maxu %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def maxu(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinSOp(_ods.Op):
    """The lesser operand, as signed

    ```mlir
    %r = index.mins %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def mins(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinUOp(_ods.Op):
    """The lesser operand, as unsigned

    ```mlir
    %r = index.minu %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def minu(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShlOp(_ods.Op):
    """Shifts left, and fills with zeros

    The result is poison unless `rhs`, read as unsigned, is below the width of an index.

    ```mlir
    %r = index.shl %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def shl(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShrSOp(_ods.Op):
    """Shifts right, and fills with the sign bit

    The result is poison unless `rhs`, read as unsigned, is below the width of an index.

    ```mlir
    %r = index.shrs %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def shrs(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShrUOp(_ods.Op):
    """Shifts right, and fills with zeros

    The result is poison unless `rhs`, read as unsigned, is below the width of an index.

    ```mlir
    %r = index.shru %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def shru(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AndOp(_ods.Op):
    """The bits that are set in both operands

    ```mlir
    %r = index.and %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def and_(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class OrOp(_ods.Op):
    """The bits that are set in either operand

    ```mlir
    %r = index.or %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def or_(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class XOrOp(_ods.Op):
    """The bits in which the operands differ

    ```mlir
    %r = index.xor %a, %b
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def xor(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CmpOp(_ods.Op):
    """Compares two indices

    ```mlir
    %below = index.cmp ult(%a, %b)
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    pred: _ir.Attribute
    def __init__(
        self, pred: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cmp(
    pred: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CastSOp(_ods.Op):
    """Converts between an index and an integer, as signed

    A wider result is filled with the sign bit, and a narrower one keeps the low bits.

    ```mlir
    %r = index.casts %a : i32 to index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    input: _ir.Value
    output: _ir.OpResult
    def __init__(self, output: _ir.Type, input: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def casts(output: _ir.Type, input: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class CastUOp(_ods.Op):
    """Converts between an index and an integer, as unsigned

    A wider result is filled with zeros, and a narrower one keeps the low bits.

    ```mlir
    %r = index.castu %a : index to i64
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    input: _ir.Value
    output: _ir.OpResult
    def __init__(self, output: _ir.Type, input: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def castu(output: _ir.Type, input: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...
