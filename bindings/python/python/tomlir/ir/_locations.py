"""Locations. In the core they are attributes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Self, overload

from tomlir import _native
from tomlir._registry import SCOPE
from tomlir.ir._context import ClassProperty, Context, Diagnostic, DiagnosticSeverity, resolve
from tomlir.ir._handles import Attribute, Interned, Parameter


def as_location(attribute: _native.Handle) -> Location:
    return _CLASSES.get(_native.kind(attribute), Location)._of(attribute)


def current_location(loc: Location | None) -> Location:
    if loc is None and (loc := SCOPE.location) is None:
        raise RuntimeError(SCOPE.NO_LOCATION)
    return loc


class Location(Interned):
    """Where something comes from. As a context manager, it is the location of new ops.

    As in MLIR 22 it has the properties of all its kinds, and one of another kind raises a `ValueError`.
    """

    __slots__ = ()
    _NOUN = "location"
    _KINDS: ClassVar[tuple[str, ...]] = ("attribute",)
    current: ClassProperty[Location | None] = ClassProperty(lambda _: SCOPE.location)

    def __enter__(self) -> Self:
        SCOPE.enter(self, self.context, location=self)
        return self

    def __exit__(self, *exception: object) -> None:
        SCOPE.exit(self, "Location")

    @staticmethod
    def unknown(context: Context | None = None) -> UnknownLoc:
        return UnknownLoc.get(context)

    @overload
    @staticmethod
    def file(filename: str, line: int, col: int, context: Context | None = None) -> FileLineColLoc: ...
    @overload
    @staticmethod
    def file(
        filename: str, start_line: int, start_col: int, end_line: int, end_col: int, context: Context | None = None
    ) -> FileLineColLoc: ...
    @staticmethod
    def file(filename: str, *arguments: Any, **keywords: Any) -> FileLineColLoc:
        is_range = len(arguments) > 3 or "end_col" in keywords
        return (_file_range if is_range else _file_point)(filename, *arguments, **keywords)

    @staticmethod
    def name(name: str, childLoc: Location | None = None, context: Context | None = None) -> NameLoc:
        return NameLoc.get(name, childLoc, context)

    @staticmethod
    def callsite(callee: Location, frames: Sequence[Location], context: Context | None = None) -> CallSiteLoc:
        return CallSiteLoc.get(callee, frames, context)

    @staticmethod
    def fused(
        locations: Sequence[Location], metadata: Attribute | None = None, context: Context | None = None
    ) -> Location:
        return as_location(_native.fused_location(resolve(context, *locations), locations, metadata))

    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        _native.fused_location(attribute.context, [attribute], None)  # It refuses any other attribute.
        return as_location(attribute)

    @property
    def attr(self) -> Attribute:
        return Attribute._of(self)

    def emit_error(self, message: str) -> None:
        self.context._emit(Diagnostic(DiagnosticSeverity.ERROR, self, message, ()))

    def is_a_unknown(self) -> bool:
        return UnknownLoc._admits(self)

    def is_a_file(self) -> bool:
        return FileLineColLoc._admits(self)

    def is_a_name(self) -> bool:
        return NameLoc._admits(self)

    def is_a_callsite(self) -> bool:
        return CallSiteLoc._admits(self)

    def is_a_fused(self) -> bool:
        return FusedLoc._admits(self)

    start_line = Parameter[int]("line")
    start_col = Parameter[int]("column")
    end_line = Parameter[int]("end_line")
    end_col = Parameter[int]("end_column")
    metadata = Parameter[Attribute | None]("metadata")

    @property
    def filename(self) -> str:
        return str(_native.parameter(self, "file").value)

    @property
    def name_str(self) -> str:
        return str(_native.parameter(self, "name").value)

    @property
    def child_loc(self) -> Location:
        return as_location(_native.parameter(self, "child"))

    @property
    def callee(self) -> Location:
        return as_location(_native.parameter(self, "callee"))

    @property
    def caller(self) -> Location:
        return as_location(_native.parameter(self, "caller"))

    @property
    def locations(self) -> list[Location]:
        return [as_location(location) for location in _native.parameter(self, "locations")]


def _file_point(filename: str, line: int, col: int, context: Context | None = None) -> FileLineColLoc:
    return _file_range(filename, line, col, line, col, context)


def _file_range(
    filename: str, start_line: int, start_col: int, end_line: int, end_col: int, context: Context | None = None
) -> FileLineColLoc:
    made = _native.file_location(resolve(context), filename, (start_line, start_col), (end_line, end_col))
    return FileLineColLoc._of(made)


class UnknownLoc(Location):
    __slots__ = ()
    _KINDS = ("attribute/builtin.unknown_loc",)

    @classmethod
    def get(cls, context: Context | None = None) -> Self:
        return cls._make("builtin.unknown_loc", context, {})


class FileLineColLoc(Location):
    __slots__ = ()
    _KINDS = ("attribute/builtin.file_line_col_range",)
    get = staticmethod(Location.file)


class NameLoc(Location):
    __slots__ = ()
    _KINDS = ("attribute/builtin.name_loc",)

    @classmethod
    def get(cls, name: str, child_loc: Location | None = None, context: Context | None = None) -> Self:
        context = resolve(context, child_loc)
        child = child_loc or UnknownLoc.get(context)
        return cls._make("builtin.name_loc", context, {"name": _native.string_attribute(context, name), "child": child})


class CallSiteLoc(Location):
    __slots__ = ()
    _KINDS = ("attribute/builtin.call_site_loc",)

    @classmethod
    def get(cls, callee: Location, frames: Sequence[Location], context: Context | None = None) -> Self:
        """`frames` are the callers, the innermost first."""
        if not frames:
            raise ValueError("No caller frames provided.")
        caller = frames[-1]
        for frame in reversed(frames[:-1]):
            caller = cls._make("builtin.call_site_loc", context, {"callee": frame, "caller": caller})
        return cls._make("builtin.call_site_loc", context, {"callee": callee, "caller": caller})


class FusedLoc(Location):
    __slots__ = ()
    _KINDS = ("attribute/builtin.fused_loc",)

    @classmethod
    def get(
        cls, locations: Sequence[Location], metadata: Attribute | None = None, context: Context | None = None
    ) -> Self:
        fused = Location.fused(locations, metadata, context)
        if not fused.is_a_fused():
            raise ValueError("FusedLoc.get would collapse to a non-fused location; Location.fused allows that.")
        return cls._of(fused)


_CLASSES = {cls._KINDS[0]: cls for cls in (UnknownLoc, FileLineColLoc, NameLoc, CallSiteLoc, FusedLoc)}
