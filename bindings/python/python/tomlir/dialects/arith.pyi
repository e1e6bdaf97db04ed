# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Arithmetic on integers and floats

Every op but `constant` also takes vectors and tensors, and works on each element. Integers are signless
two's complement: where the sign matters, the op's name says how they are read.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class AtomicRMWKind(_ods.Enum):
    """How an atomic update or a reduction combines two values"""
    addf = Addf = ADDF = 0
    addi = Addi = ADDI = 1
    andi = Andi = ANDI = 2
    assign = Assign = ASSIGN = 3
    maximumf = Maximumf = MAXIMUMF = 4
    maxnumf = Maxnumf = MAXNUMF = 5
    maxs = Maxs = MAXS = 6
    maxu = Maxu = MAXU = 7
    minimumf = Minimumf = MINIMUMF = 8
    minnumf = Minnumf = MINNUMF = 9
    mins = Mins = MINS = 10
    minu = Minu = MINU = 11
    mulf = Mulf = MULF = 12
    muli = Muli = MULI = 13
    ori = Ori = ORI = 14
    xori = Xori = XORI = 15

class IntegerOverflowFlags(_ods.Flags):
    """Promises that an op does not wrap. If it does, the result is poison"""
    none = NONE = 0
    nsw = NSW = 1
    nuw = NUW = 2

class CmpIPredicate(_ods.Enum):
    """What `cmpi` tests. `s` reads the operands as signed, and `u` as unsigned"""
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

class FastMathFlags(_ods.Flags):
    """What a compiler may assume or change about a float op"""
    none = NONE = 0
    reassoc = REASSOC = 1
    nnan = NNAN = 2
    ninf = NINF = 4
    nsz = NSZ = 8
    arcp = ARCP = 16
    contract = CONTRACT = 32
    afn = AFN = 64
    fast = FAST = 127

class CmpFPredicate(_ods.Enum):
    """What `cmpf` tests. With a NaN operand, those that start with `o` are false and those with `u` are true"""
    false = AlwaysFalse = FALSE = 0
    oeq = Oeq = OEQ = 1
    ogt = Ogt = OGT = 2
    oge = Oge = OGE = 3
    olt = Olt = OLT = 4
    ole = Ole = OLE = 5
    one = One = ONE = 6
    ord = Ord = ORD = 7
    ueq = Ueq = UEQ = 8
    ugt = Ugt = UGT = 9
    uge = Uge = UGE = 10
    ult = Ult = ULT = 11
    ule = Ule = ULE = 12
    une = Une = UNE = 13
    uno = Uno = UNO = 14
    true = AlwaysTrue = TRUE = 15

class RoundingMode(_ods.Enum):
    """Which neighbour stands in for a value that a float type cannot hold"""
    to_nearest_even = ToNearestEven = TO_NEAREST_EVEN = 0
    downward = Downward = DOWNWARD = 1
    upward = Upward = UPWARD = 2
    toward_zero = TowardZero = TOWARD_ZERO = 3
    to_nearest_away = ToNearestAway = TO_NEAREST_AWAY = 4

class IntegerOverflowFlagsAttr(_ir.Attribute, kind="attribute/arith.overflow"):
    """Promises that an op does not wrap. If it does, the result is poison"""
    attr_name: _typing.ClassVar[str]
    value: IntegerOverflowFlags
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class FastMathFlagsAttr(_ir.Attribute, kind="attribute/arith.fastmath"):
    """What a compiler may assume or change about a float op"""
    attr_name: _typing.ClassVar[str]
    value: FastMathFlags
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class ConstantOp(_conveniences.Constant):
    """A number, or a vector or tensor of them

    The result has the attribute's type. A lone integer is signless, and a scalable vector has one value throughout.

    ```mlir
    %n = arith.constant 42 : index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Attribute

constant = ConstantOp._result_of

class SelectOp(_ods.Op):
    """One of two values, by a condition

    An `i1` chooses between whole values of any type. A vector or tensor of `i1` chooses each element.

    ```mlir
    %r = arith.select %c, %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    true_value: _ir.Value
    false_value: _ir.Value
    def __init__(
        self, condition: _ods.Operand, true_value: _ods.Operand, false_value: _ods.Operand, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def select(
    condition: _ods.Operand, true_value: _ods.Operand, false_value: _ods.Operand, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AddIOp(_ods.Op):
    """Adds integers

    The sum wraps around at the width of the type.

    ```mlir
    %r = arith.addi %a, %b overflow<nsw> : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def addi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubIOp(_ods.Op):
    """Subtracts integers

    The difference wraps around at the width of the type.

    ```mlir
    %r = arith.subi %a, %b : index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def subi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MulIOp(_ods.Op):
    """Multiplies integers

    The result is the low half of the product, which is the same for signed and unsigned operands.

    ```mlir
    %r = arith.muli %a, %b overflow<nsw, nuw> : vector<4xi8>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def muli(
    lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AddUIExtendedOp(_ods.Op):
    """Adds unsigned integers, with the carry

    The first result is the wrapped sum. The second is true where it wrapped.

    ```mlir
    %sum, %carry = arith.addui_extended %a, %b : i64, i1
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    sum: _ir.OpResult
    overflow: _ir.OpResult
    @_typing.overload
    def __init__(
        self, sum: _ir.Type, overflow: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def addui_extended(
    sum: _ir.Type, overflow: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResultList: ...
@_typing.overload
def addui_extended(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...

class MulSIExtendedOp(_ods.Op):
    """Multiplies signed integers, at twice the width

    The results are the low and the high half of the exact product.

    ```mlir
    %low, %high = arith.mulsi_extended %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    low: _ir.OpResult
    high: _ir.OpResult
    @_typing.overload
    def __init__(
        self, low: _ir.Type, high: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def mulsi_extended(
    low: _ir.Type, high: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...
@_typing.overload
def mulsi_extended(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...

class MulUIExtendedOp(_ods.Op):
    """Multiplies unsigned integers, at twice the width

    The results are the low and the high half of the exact product.

    ```mlir
    %low, %high = arith.mului_extended %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    low: _ir.OpResult
    high: _ir.OpResult
    @_typing.overload
    def __init__(
        self, low: _ir.Type, high: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def mului_extended(
    low: _ir.Type, high: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...
@_typing.overload
def mului_extended(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...

class DivUIOp(_ods.Op):
    """Divides unsigned integers, rounding down

    A divisor of zero is undefined behaviour.

    ```mlir
    %r = arith.divui %a, %b exact : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def divui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DivSIOp(_ods.Op):
    """Divides signed integers, rounding toward zero

    A divisor of zero is undefined behaviour, and so is the least value divided by -1.

    ```mlir
    %r = arith.divsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def divsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CeilDivUIOp(_ods.Op):
    """Divides unsigned integers, rounding up

    A divisor of zero is undefined behaviour.

    ```mlir
    %r = arith.ceildivui %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ceildivui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CeilDivSIOp(_ods.Op):
    """Divides signed integers, rounding up

    A divisor of zero is undefined behaviour, and so is the least value divided by -1.

    ```mlir
    %r = arith.ceildivsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ceildivsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FloorDivSIOp(_ods.Op):
    """Divides signed integers, rounding down

    A divisor of zero is undefined behaviour, and so is the least value divided by -1.

    ```mlir
    %r = arith.floordivsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def floordivsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RemUIOp(_ods.Op):
    """The remainder of `divui`

    A divisor of zero is undefined behaviour.

    ```mlir
    %r = arith.remui %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def remui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RemSIOp(_ods.Op):
    """The remainder of `divsi`

    It has the sign of the dividend. It may trap wherever `divsi` is undefined, and by zero it is undefined too.

    ```mlir
    %r = arith.remsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def remsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AndIOp(_ods.Op):
    """Bitwise and

    A bit is set where it is set in both operands.

    ```mlir
    %r = arith.andi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def andi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class OrIOp(_ods.Op):
    """Bitwise or

    A bit is set where it is set in either operand.

    ```mlir
    %r = arith.ori %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ori(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class XOrIOp(_ods.Op):
    """Bitwise exclusive or

    A bit is set where the operands differ. With -1 as one operand, it inverts the other.

    ```mlir
    %r = arith.xori %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def xori(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShLIOp(_ods.Op):
    """Shifts left

    Zeros come in. The count is unsigned, and one of the width or more gives poison.

    ```mlir
    %r = arith.shli %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def shli(
    lhs: _ods.Operand, rhs: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShRUIOp(_ods.Op):
    """Shifts right, as unsigned

    Zeros come in. The count is unsigned, and one of the width or more gives poison.

    ```mlir
    %r = arith.shrui %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def shrui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShRSIOp(_ods.Op):
    """Shifts right, as signed

    Copies of the top bit come in. The count is unsigned, and one of the width or more gives poison.

    ```mlir
    %r = arith.shrsi %a, %b exact : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def shrsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxSIOp(_ods.Op):
    """The greater of two signed integers

    Of -1 and 1 it is 1.

    ```mlir
    %r = arith.maxsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def maxsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxUIOp(_ods.Op):
    """The greater of two unsigned integers

    Of -1 and 1 it is -1, which has every bit set.

    ```mlir
    %r = arith.maxui %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def maxui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinSIOp(_ods.Op):
    """The lesser of two signed integers

    Of -1 and 1 it is -1.

    ```mlir
    %r = arith.minsi %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def minsi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinUIOp(_ods.Op):
    """The lesser of two unsigned integers

    Of -1 and 1 it is 1, since -1 has every bit set.

    ```mlir
    %r = arith.minui %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def minui(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CmpIOp(_ods.Op):
    """Compares integers

    The result is an `i1`, or a vector or tensor of them.

    ```mlir
    %r = arith.cmpi slt, %a, %b : index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    predicate: _ir.Attribute
    def __init__(
        self, predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cmpi(
    predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class NegFOp(_ods.Op):
    """Negates a float

    Only the sign changes, for zeros and NaNs too.

    ```mlir
    %r = arith.negf %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def negf(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AddFOp(_ods.Op):
    """Adds floats

    The exact sum is rounded to the nearest value, and on a tie to the even one.

    ```mlir
    %r = arith.addf %a, %b fastmath<fast> : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def addf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubFOp(_ods.Op):
    """Subtracts floats

    The exact difference is rounded to the nearest value, and on a tie to the even one.

    ```mlir
    %r = arith.subf %a, %b : f64
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def subf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MulFOp(_ods.Op):
    """Multiplies floats

    The exact product is rounded to the nearest value, and on a tie to the even one.

    ```mlir
    %r = arith.mulf %a, %b fastmath<nnan,ninf> : tensor<?xbf16>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mulf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DivFOp(_ods.Op):
    """Divides floats

    The exact quotient is rounded to the nearest value, and on a tie to the even one.

    ```mlir
    %r = arith.divf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def divf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RemFOp(_ods.Op):
    """The remainder of dividing floats

    It has the sign of the dividend, as with C's `fmod`.

    ```mlir
    %r = arith.remf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def remf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaximumFOp(_ods.Op):
    """The greater of two floats, or NaN

    It is NaN if either operand is. -0 is less than +0.

    ```mlir
    %r = arith.maximumf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def maximumf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinimumFOp(_ods.Op):
    """The lesser of two floats, or NaN

    It is NaN if either operand is. -0 is less than +0.

    ```mlir
    %r = arith.minimumf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def minimumf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxNumFOp(_ods.Op):
    """The greater of two floats, ignoring NaN

    If one operand is NaN, it is the other. Of two zeros it may be either.

    ```mlir
    %r = arith.maxnumf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def maxnumf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinNumFOp(_ods.Op):
    """The lesser of two floats, ignoring NaN

    If one operand is NaN, it is the other. Of two zeros it may be either.

    ```mlir
    %r = arith.minnumf %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def minnumf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CmpFOp(_ods.Op):
    """Compares floats

    The result is an `i1`, or a vector or tensor of them. The two zeros are equal.

    ```mlir
    %r = arith.cmpf olt, %a, %b : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    predicate: _ir.Attribute
    fastmath: _ir.Attribute
    def __init__(
        self, predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *,
        fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def cmpf(
    predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *,
    fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtUIOp(_ods.Op):
    """Widens an unsigned integer

    The new bits are zeros.

    ```mlir
    %r = arith.extui %a : i1 to i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def extui(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ExtSIOp(_ods.Op):
    """Widens a signed integer

    The new bits are copies of the top one.

    ```mlir
    %r = arith.extsi %a : vector<4xi8> to vector<4xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def extsi(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class TruncIOp(_ods.Op):
    """Narrows an integer

    It keeps the low bits.

    ```mlir
    %r = arith.trunci %a overflow<nuw> : i64 to i8
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, out: _ir.Type, in_: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def trunci(
    out: _ir.Type, in_: _ods.Operand, *, overflowFlags: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtFOp(_ods.Op):
    """Widens a float

    The result type has more bits.

    ```mlir
    %r = arith.extf %a : f16 to f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    fastmath: _ir.Attribute | None
    def __init__(
        self, out: _ir.Type, in_: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def extf(
    out: _ir.Type, in_: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TruncFOp(_ods.Op):
    """Narrows a float

    It rounds as its mode says, and by default to the nearest value.

    ```mlir
    %r = arith.truncf %a toward_zero : f32 to f16
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    roundingmode: _ir.Attribute | None
    fastmath: _ir.Attribute | None
    def __init__(
        self, out: _ir.Type, in_: _ods.Operand, *, roundingmode: int | str | _ir.Attribute | None = None,
        fastmath: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def truncf(
    out: _ir.Type, in_: _ods.Operand, *, roundingmode: int | str | _ir.Attribute | None = None,
    fastmath: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ScalingExtFOp(_ods.Op):
    """Widens a float, and multiplies it by a scale

    It unpacks a microscaling (MX) number. Only the exponent of the scale counts, as if it were `f8E8M0FNU`.

    ```mlir
    %r = arith.scaling_extf %a, %s : f4E2M1FN, f8E8M0FNU to f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    scale: _ir.Value
    out: _ir.OpResult
    fastmath: _ir.Attribute | None
    def __init__(
        self, out: _ir.Type, in_: _ods.Operand, scale: _ods.Operand, *,
        fastmath: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def scaling_extf(
    out: _ir.Type, in_: _ods.Operand, scale: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ScalingTruncFOp(_ods.Op):
    """Divides a float by a scale, and narrows it

    It packs a microscaling (MX) number. Only the exponent of the scale counts, as if it were `f8E8M0FNU`.

    ```mlir
    %r = arith.scaling_truncf %a, %s : f32, f8E8M0FNU to f4E2M1FN
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    scale: _ir.Value
    out: _ir.OpResult
    roundingmode: _ir.Attribute | None
    fastmath: _ir.Attribute | None
    def __init__(
        self, out: _ir.Type, in_: _ods.Operand, scale: _ods.Operand, *,
        roundingmode: int | str | _ir.Attribute | None = None, fastmath: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def scaling_truncf(
    out: _ir.Type, in_: _ods.Operand, scale: _ods.Operand, *, roundingmode: int | str | _ir.Attribute | None = None,
    fastmath: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UIToFPOp(_ods.Op):
    """Turns an unsigned integer into a float

    It rounds to the nearest value.

    ```mlir
    %r = arith.uitofp %a : i64 to f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def uitofp(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class SIToFPOp(_ods.Op):
    """Turns a signed integer into a float

    It rounds to the nearest value.

    ```mlir
    %r = arith.sitofp %a : i64 to f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def sitofp(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class FPToUIOp(_ods.Op):
    """Turns a float into an unsigned integer

    It rounds toward zero. A value that does not fit gives poison.

    ```mlir
    %r = arith.fptoui %a : f32 to i8
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fptoui(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class FPToSIOp(_ods.Op):
    """Turns a float into a signed integer

    It rounds toward zero. A value that does not fit gives poison.

    ```mlir
    %r = arith.fptosi %a : f32 to i8
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fptosi(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class IndexCastOp(_ods.Op):
    """Casts a signed integer to or from `index`

    It extends the sign into a wider type, and keeps the low bits in a narrower one.

    ```mlir
    %r = arith.index_cast %a : i32 to index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def index_cast(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class IndexCastUIOp(_ods.Op):
    """Casts an unsigned integer to or from `index`

    It fills a wider type with zeros, and keeps the low bits in a narrower one.

    ```mlir
    %r = arith.index_castui %a : index to i128
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def index_castui(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class BitcastOp(_ods.Op):
    """Reads the same bits as another type

    Both element types have the same width.

    ```mlir
    %r = arith.bitcast %a : f32 to i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    out: _ir.OpResult
    def __init__(self, out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def bitcast(out: _ir.Type, in_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...
