# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Undefined values and undefined behaviour"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class PoisonAttr(_ir.Attribute, kind="attribute/ub.poison"):
    """All of a value is poison"""
    attr_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class PoisonOp(_ods.Op):
    """A value that stands for the result of something undefined

    Making it is harmless, and most ops that take it give poison in turn. Behaviour becomes undefined
    where it decides something, as the condition of a branch does.

    ```mlir
    %p = ub.poison : vector<4xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Attribute
    def __init__(
        self, result: _ir.Type, *, value: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def poison(
    result: _ir.Type, *, value: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UnreachableOp(_ods.Op):
    """Ends a block that control never gets to the end of

    Running it is undefined.

    ```mlir
    func.func @never() {
      ub.unreachable
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    def __init__(self, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def unreachable(*, loc: _ods.Loc = None, ip: _ods.Ip = None) -> UnreachableOp: ...
