"""What the native module looks up: the class for each kind of handle, users' casters, and each thread's scope.

A kind is a path from the general to the particular, such as `type/builtin.float/f32`.
"""

from __future__ import annotations

import importlib
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tomlir import _native

if TYPE_CHECKING:
    from tomlir.ir import Context, InsertionPoint, Location


def import_dialect(name: str) -> None:
    """Has the classes of the dialect `name` registered, if there is such a dialect."""
    if name in _native.dialect_names():
        importlib.import_module("tomlir.dialects._modules").module(name)


class _Classes(dict[str, type]):
    def __missing__(self, kind: str) -> type:
        sort, _, name = kind.partition("/")
        if sort in ("type", "attribute") and not name.startswith("builtin."):
            import_dialect(name.partition(".")[0])
        while kind and kind not in self:
            kind = kind.rpartition("/")[0]
        return self.get(kind, _native.Handle)


CLASSES = _Classes()

CASTERS: dict[tuple[str, str], Callable[[Any], Any]] = {}
"""By `"type"` or `"value"`, and the name of a `TypeID`."""


def type_id(kind: str) -> str:
    """The part of `kind` that MLIR has a `TypeID` for."""
    return kind if kind.startswith("type/builtin.float") else "/".join(kind.split("/")[:2])


def cast(handle: _native.Handle) -> object:
    """What the user's caster makes of a type or a value."""
    if SCOPE.is_casting:
        return handle
    # A caster gets, and reads, what has not been cast.
    SCOPE.is_casting = True
    try:
        sort = _native.kind(handle).partition("/")[0]
        ty = handle if sort == "type" else _native.value_type(handle)
        caster = CASTERS.get((sort, type_id(_native.kind(ty))))
        return handle if caster is None else caster(handle)
    finally:
        SCOPE.is_casting = False


def _missing(what: str, keyword: str, example: str) -> str:
    return (
        f"An MLIR function requires a {what} but none was provided in the call or from the surrounding environment. "
        f"Either pass to the function with a '{keyword}=' argument or establish a default using 'with {example}:'"
    )


class _Scope(threading.local):
    """What the `with` statements of a thread have set."""

    NO_CONTEXT = _missing("Context", "context", "Context()")
    NO_LOCATION = _missing("Location", "loc", "loc")

    def __init__(self) -> None:
        self.context: Context | None = None
        self.location: Location | None = None
        self.point: InsertionPoint | None = None
        self.is_casting = False
        self._outer: list[tuple[object, Context | None, Location | None, InsertionPoint | None]] = []

    def enter(
        self, owner: object, context: Context, location: Location | None = None, point: InsertionPoint | None = None
    ) -> None:
        self._outer.append((owner, self.context, self.location, self.point))
        if context is self.context:
            location, point = location or self.location, point or self.point
        self._set(context, location, point)

    def exit(self, owner: object, what: str) -> None:
        if not self._outer or self._outer[-1][0] is not owner:
            raise RuntimeError(f"Unbalanced {what} enter/exit")
        self._set(*self._outer.pop()[1:])

    def _set(self, context: Context | None, location: Location | None, point: InsertionPoint | None) -> None:
        self.context, self.location, self.point = context, location, point
        _native.set_site(location, point._anchor if point else None)


SCOPE = _Scope()
