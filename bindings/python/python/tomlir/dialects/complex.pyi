# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Arithmetic on complex numbers

A function with several values, such as `log` or `sqrt`, gives the principal one.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class ConstantOp(_ods.Op):
    """A complex number that is known

    ```mlir
    %i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.OpResult
    value: _ir.ArrayAttr
    def __init__(self, complex: _ir.Type, value: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def constant(complex: _ir.Type, value: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class CreateOp(_ods.Op):
    """The number with these two parts

    ```mlir
    %z = complex.create %x, %y : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    real: _ir.Value
    imaginary: _ir.Value
    complex: _ir.OpResult
    def __init__(
        self, complex: _ir.Type, real: _ods.Operand, imaginary: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def create_(
    complex: _ir.Type, real: _ods.Operand, imaginary: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class BitcastOp(_ods.Op):
    """Reads the bits of a complex number as an integer or a float, or the other way round

    Both types have the same width. A cast to the operand's own type is allowed, and does nothing.

    ```mlir
    %bits = complex.bitcast %z : complex<f32> to i64
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    def __init__(
        self, result: _ir.Type, operand: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def bitcast(result: _ir.Type, operand: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ReOp(_ods.Op):
    """The real part

    ```mlir
    %r = complex.re %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    real: _ir.OpResult
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def re(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ImOp(_ods.Op):
    """The imaginary part

    ```mlir
    %r = complex.im %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    imaginary: _ir.OpResult
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def im(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AbsOp(_ods.Op):
    """The distance from zero

    ```mlir
    %r = complex.abs %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def abs(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AngleOp(_ods.Op):
    """The angle from the positive real axis, in radians

    ```mlir
    %r = complex.angle %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def angle(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class NegOp(_ods.Op):
    """Negates both parts

    ```mlir
    %r = complex.neg %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def neg(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ConjOp(_ods.Op):
    """Negates the imaginary part

    ```mlir
    %r = complex.conj %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def conj(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SignOp(_ods.Op):
    """`z / abs(z)`, or zero for zero

    ```mlir
    %r = complex.sign %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sign(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SqrtOp(_ods.Op):
    """The square root

    ```mlir
    %r = complex.sqrt %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sqrt(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RsqrtOp(_ods.Op):
    """One over the square root

    ```mlir
    %r = complex.rsqrt %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def rsqrt(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpOp(_ods.Op):
    """e to the power of a number

    ```mlir
    %r = complex.exp %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def exp(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Expm1Op(_ods.Op):
    """`exp(z) - 1`, which stays accurate near zero

    ```mlir
    %r = complex.expm1 %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def expm1(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LogOp(_ods.Op):
    """The natural logarithm

    ```mlir
    %r = complex.log %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log1pOp(_ods.Op):
    """`log(1 + z)`, which stays accurate near zero

    ```mlir
    %r = complex.log1p %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log1p(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SinOp(_ods.Op):
    """The sine

    ```mlir
    %r = complex.sin %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sin(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CosOp(_ods.Op):
    """The cosine

    ```mlir
    %r = complex.cos %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cos(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanOp(_ods.Op):
    """The tangent

    ```mlir
    %r = complex.tan %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def tan(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanhOp(_ods.Op):
    """The hyperbolic tangent

    ```mlir
    %r = complex.tanh %z : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    complex: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def tanh(
    complex: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AddOp(_ods.Op):
    """The sum

    ```mlir
    %r = complex.add %z, %w : complex<f32>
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

def add(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubOp(_ods.Op):
    """The difference

    ```mlir
    %r = complex.sub %z, %w : complex<f32>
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

def sub(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MulOp(_ods.Op):
    """The product

    ```mlir
    %r = complex.mul %z, %w : complex<f32>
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

def mul(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DivOp(_ods.Op):
    """The quotient

    ```mlir
    %r = complex.div %z, %w : complex<f32>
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

def div(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PowOp(_ods.Op):
    """`lhs` to the power `rhs`

    ```mlir
    %r = complex.pow %z, %w : complex<f32>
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

def pow(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Atan2Op(_ods.Op):
    """The inverse tangent of `lhs / rhs`

    For real operands it is `math.atan2`.

    ```mlir
    %r = complex.atan2 %z, %w : complex<f32>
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

def atan2(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PowiOp(_ods.Op):
    """A complex number to the power of a signed integer

    ```mlir
    %r = complex.powi %z, %n : complex<f32>, i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    fastmath: _ir.Attribute | None
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def powi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class EqualOp(_ods.Op):
    """Whether both parts are equal

    It is false if any part is NaN.

    ```mlir
    %r = complex.eq %z, %w : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def eq(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class NotEqualOp(_ods.Op):
    """Whether either part differs

    It is true if any part is NaN.

    ```mlir
    %r = complex.neq %z, %w : complex<f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def neq(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
