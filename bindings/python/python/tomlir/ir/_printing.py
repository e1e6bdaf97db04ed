"""How ops are printed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from tomlir import _native

if TYPE_CHECKING:
    from tomlir.ir._graph import Operation, Value, _OperationBase


class PrintFlags(NamedTuple):
    large_elements_limit: int | None = None
    large_resource_limit: int | None = None
    enable_debug_info: bool = False
    print_generic_op_form: bool = False
    use_local_scope: bool = False
    assume_verified: bool = False
    skip_regions: bool = False


def names_around(op: Operation, flags: PrintFlags) -> _native.Names:
    """The names in the outermost op around `op`, or for a local scope in the nearest isolated one."""
    while (parent := op.parent) is not None and not (flags.use_local_scope and op._has("IsolatedFromAbove")):
        op = parent
    return _native.Names(op, flags)


class AsmState:
    """The names that values have in the text around `op`, which are given out once. Make a new one after an edit."""

    def __init__(self, op: _OperationBase | Value, use_local_scope: bool = False) -> None:
        self._names = names_around(op._nearest_operation(), PrintFlags(use_local_scope=use_local_scope))
