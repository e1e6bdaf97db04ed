# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""The functions of a maths library

Every op also takes vectors and tensors, and works on each element. Angles are in radians. Outside its domain a
function of floats gives NaN.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class AbsFOp(_ods.Op):
    """A float with its sign cleared

    ```mlir
    %r = math.absf %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def absf(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CopySignOp(_ods.Op):
    """The magnitude of `lhs` with the sign of `rhs`

    ```mlir
    %r = math.copysign %a, %b : f32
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

def copysign(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CeilOp(_ods.Op):
    """Rounds up to a whole number

    ```mlir
    %r = math.ceil %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def ceil(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FloorOp(_ods.Op):
    """Rounds down to a whole number

    ```mlir
    %r = math.floor %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def floor(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TruncOp(_ods.Op):
    """Rounds toward zero to a whole number

    ```mlir
    %r = math.trunc %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def trunc(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RoundOp(_ods.Op):
    """The nearest whole number, with ties away from zero

    ```mlir
    %r = math.round %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def round(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RoundEvenOp(_ods.Op):
    """The nearest whole number, with ties to the even one

    ```mlir
    %r = math.roundeven %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def roundeven(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ClampFOp(_ods.Op):
    """Brings a float into a range

    The result is poison if `min` is above `max`.

    ```mlir
    %r = math.clampf %a to [%low, %high] : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    min: _ir.Value
    max: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, value: _ods.Operand, min: _ods.Operand, max: _ods.Operand, *,
        fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def clampf(
    value: _ods.Operand, min: _ods.Operand, max: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FmaOp(_ods.Op):
    """`a * b + c`, rounded once

    ```mlir
    %r = math.fma %a, %b, %c fastmath<contract> : vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    c: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fma(
    a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PowFOp(_ods.Op):
    """`lhs` to the power `rhs`

    ```mlir
    %r = math.powf %a, %b : f32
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

def powf(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FPowIOp(_ods.Op):
    """A float to the power of a signed integer

    ```mlir
    %r = math.fpowi %a, %n : f64, i32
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

def fpowi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SqrtOp(_ods.Op):
    """The square root

    ```mlir
    %r = math.sqrt %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sqrt(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RsqrtOp(_ods.Op):
    """One over the square root

    ```mlir
    %r = math.rsqrt %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def rsqrt(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CbrtOp(_ods.Op):
    """The cube root

    ```mlir
    %r = math.cbrt %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cbrt(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpOp(_ods.Op):
    """e to the power of a float

    ```mlir
    %r = math.exp %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def exp(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Exp2Op(_ods.Op):
    """2 to the power of a float

    ```mlir
    %r = math.exp2 %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def exp2(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpM1Op(_ods.Op):
    """`exp(x) - 1`, which stays accurate near zero

    ```mlir
    %r = math.expm1 %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def expm1(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LogOp(_ods.Op):
    """The natural logarithm

    ```mlir
    %r = math.log %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log2Op(_ods.Op):
    """The logarithm to base 2

    ```mlir
    %r = math.log2 %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log2(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log10Op(_ods.Op):
    """The logarithm to base 10

    ```mlir
    %r = math.log10 %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log10(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log1pOp(_ods.Op):
    """`log(1 + x)`, which stays accurate near zero

    ```mlir
    %r = math.log1p %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def log1p(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ErfOp(_ods.Op):
    """Gauss's error function

    ```mlir
    %r = math.erf %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def erf(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ErfcOp(_ods.Op):
    """`1 - erf(x)`, which stays accurate for a large `x`

    ```mlir
    %r = math.erfc %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def erfc(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SinOp(_ods.Op):
    """The sine

    ```mlir
    %r = math.sin %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sin(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AsinOp(_ods.Op):
    """The inverse sine

    ```mlir
    %r = math.asin %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def asin(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SinhOp(_ods.Op):
    """The hyperbolic sine

    ```mlir
    %r = math.sinh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sinh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AsinhOp(_ods.Op):
    """The inverse hyperbolic sine

    ```mlir
    %r = math.asinh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def asinh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CosOp(_ods.Op):
    """The cosine

    ```mlir
    %r = math.cos %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cos(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AcosOp(_ods.Op):
    """The inverse cosine

    ```mlir
    %r = math.acos %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def acos(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CoshOp(_ods.Op):
    """The hyperbolic cosine

    ```mlir
    %r = math.cosh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cosh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AcoshOp(_ods.Op):
    """The inverse hyperbolic cosine

    ```mlir
    %r = math.acosh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def acosh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanOp(_ods.Op):
    """The tangent

    ```mlir
    %r = math.tan %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def tan(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AtanOp(_ods.Op):
    """The inverse tangent

    ```mlir
    %r = math.atan %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def atan(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanhOp(_ods.Op):
    """The hyperbolic tangent

    ```mlir
    %r = math.tanh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def tanh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AtanhOp(_ods.Op):
    """The inverse hyperbolic tangent

    ```mlir
    %r = math.atanh %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def atanh(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Atan2Op(_ods.Op):
    """The angle of the point whose y is `lhs` and whose x is `rhs`

    It is between -π and π.

    ```mlir
    %r = math.atan2 %a, %b : f32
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

class SincosOp(_ods.Op):
    """The sine and the cosine of one angle

    ```mlir
    %s, %c = math.sincos %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    sin: _ir.OpResult
    cos: _ir.OpResult
    fastmath: _ir.Attribute
    @_typing.overload
    def __init__(
        self, sin: _ir.Type, cos: _ir.Type, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def sincos(
    sin: _ir.Type, cos: _ir.Type, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...
@_typing.overload
def sincos(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResultList: ...

class IsFiniteOp(_ods.Op):
    """Whether a float is neither infinite nor NaN

    ```mlir
    %r = math.isfinite %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def isfinite(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IsInfOp(_ods.Op):
    """Whether a float is an infinity, of either sign

    ```mlir
    %r = math.isinf %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def isinf(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IsNaNOp(_ods.Op):
    """Whether a float is NaN

    ```mlir
    %r = math.isnan %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def isnan(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IsNormalOp(_ods.Op):
    """Whether a float is finite, and neither zero nor subnormal

    ```mlir
    %r = math.isnormal %a : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    fastmath: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def isnormal(
    operand: _ods.Operand, *, fastmath: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AbsIOp(_ods.Op):
    """The magnitude of a signed integer

    The least integer stays as it is.

    ```mlir
    %r = math.absi %a : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    def __init__(
        self, operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def absi(
    operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CountLeadingZerosOp(_ods.Op):
    """The number of zero bits above the highest one

    For zero, that is the width.

    ```mlir
    %r = math.ctlz %a : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    def __init__(
        self, operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def ctlz(
    operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CountTrailingZerosOp(_ods.Op):
    """The number of zero bits below the lowest one

    For zero, that is the width.

    ```mlir
    %r = math.cttz %a : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    def __init__(
        self, operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cttz(
    operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CtPopOp(_ods.Op):
    """The number of bits that are set

    ```mlir
    %r = math.ctpop %a : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    def __init__(
        self, operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def ctpop(
    operand: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IPowIOp(_ods.Op):
    """A signed integer to the power of another

    A negative power divides, and rounds toward zero. That is undefined for a base of zero, so the op is not speculated.

    ```mlir
    %r = math.ipowi %a, %n : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def ipowi(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
