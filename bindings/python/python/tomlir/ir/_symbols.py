"""Symbol tables."""

from __future__ import annotations

import itertools
from collections.abc import Callable

from tomlir import _native
from tomlir.ir._attributes import StringAttr
from tomlir.ir._graph import Operation, OpView, _OperationBase


def _string(op: _OperationBase, name: str, what: str) -> StringAttr:
    found = _native.attribute(op, name)
    if not isinstance(found, StringAttr):
        raise ValueError(f"Expected operation to have a symbol {what}.")
    return found


class SymbolTable:
    """The symbols directly in an op. As in MLIR, it sees only the later changes that are made through it."""

    def __init__(self, operation: _OperationBase, /) -> None:
        if not operation._has("SymbolTable"):
            raise TypeError("Operation is not a Symbol Table.")
        self._body = operation.operation.regions[0].blocks[0]
        names = ((_native.attribute(op, "sym_name"), op) for op in operation.operation._children())
        self._symbols = {name.value: op for name, op in names if isinstance(name, StringAttr)}
        self._numbers = itertools.count()

    def __contains__(self, name: str) -> bool:
        return name in self._symbols

    def __getitem__(self, name: str) -> OpView:
        if name not in self._symbols:
            raise KeyError(f"Symbol '{name}' not in the symbol table.")
        return self._symbols[name].opview

    def __delitem__(self, name: str) -> None:
        self.erase(self[name])

    def insert(self, operation: _OperationBase) -> StringAttr:
        """Adds a symbol, and gives its name. If that was taken, the symbol gets a new one."""
        op, name = operation.operation, self.get_symbol_name(operation).value
        if not op.attached:
            last = _native.part(self._body, "operations", -1)
            _native.move_op(op, last if last is not None and last._has("Terminator") else self._body)
        elif op.block != self._body:
            raise ValueError("the symbol is in another operation")
        unique = name
        while self._symbols.setdefault(unique, op) != op:
            unique = f"{name}_{next(self._numbers)}"
        self.set_symbol_name(op, unique)
        return self.get_symbol_name(op)

    def erase(self, operation: _OperationBase) -> None:
        name = self.get_symbol_name(operation).value
        _native.erase(operation)
        if self._symbols.get(name) == operation.operation:
            del self._symbols[name]

    @staticmethod
    def get_symbol_name(symbol: _OperationBase) -> StringAttr:
        return _string(symbol, "sym_name", "name")

    @staticmethod
    def set_symbol_name(symbol: _OperationBase, name: str) -> None:
        context = SymbolTable.get_symbol_name(symbol).context
        _native.set_attribute(symbol, "sym_name", StringAttr.get(name, context))

    @staticmethod
    def get_visibility(symbol: _OperationBase) -> StringAttr:
        return _string(symbol, "sym_visibility", "visibility")

    @staticmethod
    def set_visibility(symbol: _OperationBase, visibility: str) -> None:
        if visibility not in ("public", "private", "nested"):
            raise ValueError("Expected visibility to be 'public', 'private' or 'nested'")
        context = SymbolTable.get_symbol_name(symbol).context
        _native.set_attribute(symbol, "sym_visibility", StringAttr.get(visibility, context))

    @staticmethod
    def replace_all_symbol_uses(old_symbol: str, new_symbol: str, from_op: _OperationBase) -> None:
        _native.replace_symbol_uses(from_op, old_symbol, new_symbol)

    @staticmethod
    def walk_symbol_tables(
        from_op: _OperationBase, all_sym_uses_visible: bool, callback: Callable[[Operation, bool], object]
    ) -> None:
        """Calls `callback` with each table, the inner ones first, and whether all uses of its symbols are in sight."""
        op = from_op.operation
        is_table = op._has("SymbolTable")
        is_private = str(_native.attribute(op, "sym_visibility")) == '"private"'
        all_sym_uses_visible = all_sym_uses_visible or not is_table or "sym_name" not in op.attributes or is_private
        for child in op._children():
            SymbolTable.walk_symbol_tables(child, all_sym_uses_visible, callback)
        if is_table:
            callback(op, all_sym_uses_visible)
