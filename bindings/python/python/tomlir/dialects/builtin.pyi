# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""The module, and a cast between any types

The builtin types and attributes are not here but in the prelude, since every dialect shares them.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class ModuleOp(_conveniences.TopLevel):
    """A container of symbols, and the root of a file

    Its body is one block with no arguments and no terminator, in which order does not matter. It sees no
    value from outside. With a name it is a symbol itself, so `@outer::@inner` reaches into it. Any other
    attribute on it needs a dialect's prefix.

    ```mlir
    builtin.module @kernels attributes {app.version = 3} {
      module {
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    bodyRegion: _ir.Region
    sym_name: _ir.StringAttr | None
    sym_visibility: _ir.StringAttr | None

def module(
    *, sym_name: str | _ir.Attribute | None = None, sym_visibility: str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> ModuleOp: ...

class UnrealizedConversionCastOp(_ods.Op):
    """Stands for a conversion that has yet to be written

    It turns any number of values into one or more of any types, and has no meaning at run time. A pass that
    changes types leaves one wherever converted code meets unconverted code. Two that undo each other fold away.

    ```mlir
    %pair = builtin.unrealized_conversion_cast %a, %b : i32, f32 to tuple<i32, f32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    inputs: _ir.OpOperandList
    outputs: _ir.OpResultList
    def __init__(
        self, outputs: _abc.Sequence[_ir.Type], inputs: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def unrealized_conversion_cast(
    outputs: _abc.Sequence[_ir.Type], inputs: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | UnrealizedConversionCastOp: ...
