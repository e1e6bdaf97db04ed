"""Contexts, their dialects and their diagnostics."""

from __future__ import annotations

import enum
import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from tomlir import _native
from tomlir._registry import SCOPE, import_dialect

if TYPE_CHECKING:
    from tomlir.ir._locations import Location

T = TypeVar("T")
_RawDiagnostic = tuple[str, Any, str, list[Any]]


class ClassProperty(Generic[T]):
    """A property that is read from the class, as `Context.current` is."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read

    def __get__(self, instance: object, owner: type) -> T:
        return self._read(owner)


class DiagnosticSeverity(enum.Enum):
    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class Diagnostic:
    """A message with its place and its notes. Unlike MLIR's, it stays valid after its handler has returned."""

    def __init__(self, severity: DiagnosticSeverity, location: Location, message: str, notes: tuple[Self, ...]) -> None:
        self.severity, self.location, self.message, self.notes = severity, location, message, notes

    @classmethod
    def _of(cls, raw: _RawDiagnostic) -> Self:
        from tomlir.ir._locations import as_location

        severity, location, message, notes = raw
        return cls(DiagnosticSeverity[severity.upper()], as_location(location), message, tuple(map(cls._of, notes)))

    def __str__(self) -> str:
        return self.message


class DiagnosticInfo:
    """A diagnostic as an `MLIRError` has it."""

    def __init__(self, diag: Diagnostic) -> None:
        self.severity, self.location, self.message = diag.severity, diag.location, diag.message
        self.notes: list[DiagnosticInfo] = [DiagnosticInfo(note) for note in diag.notes]

    def _render(self, label: str) -> str:
        place = str(self.location).removeprefix("loc(").removesuffix(")")
        own = f"{label}: {place}: {self.message}".replace("\n", "\n  ")
        return "\n".join([own, *(note._render(" note") for note in self.notes)])

    def __str__(self) -> str:
        return self.message


class MLIRError(Exception):
    """IR was refused. `error_diagnostics` says why."""

    def __init__(self, message: str, error_diagnostics: list[DiagnosticInfo] | None = None) -> None:
        super().__init__(message)
        self.message, self.error_diagnostics = message, error_diagnostics or []

    def __str__(self) -> str:
        errors = [error._render("error") for error in self.error_diagnostics]
        return "\n".join([self.message + ":" * bool(errors), *errors])


class DiagnosticHandler:
    """A callback that is attached to a context. As a context manager, it is detached at the end."""

    def __init__(self, handlers: list[DiagnosticHandler], callback: Callable[[Diagnostic], object]) -> None:
        self._handlers, self._callback = handlers, callback
        self.had_error = False

    @property
    def attached(self) -> bool:
        return self in self._handlers

    def detach(self) -> None:
        if self.attached:
            self._handlers.remove(self)

    def _handle(self, diagnostic: Diagnostic) -> bool:
        try:
            return bool(self._callback(diagnostic))
        except Exception:  # noqa: BLE001 (As in MLIR, what was reporting goes on.)
            traceback.print_exc()
            self.had_error = True
            return False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()


class DialectDescriptor:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self.namespace}>"


class Dialect:
    def __init__(self, descriptor: DialectDescriptor) -> None:
        self.descriptor = descriptor

    def __repr__(self) -> str:
        cls = type(self)
        return f"<Dialect {self.descriptor.namespace} (class {cls.__module__}.{cls.__name__})>"


class Dialects:
    """The dialects of a context, by index or as attributes."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _find(self, name: str, error: type[Exception]) -> Dialect:
        if not self._context._has_dialect(name):
            raise error(f"Dialect '{name}' not found")
        import_dialect(name)
        return Dialect(DialectDescriptor(name))

    def __getitem__(self, name: str) -> Dialect:
        return self._find(name, IndexError)

    def __getattr__(self, name: str) -> Dialect:
        return self._find(name, AttributeError)


class DialectRegistry:
    """It stays empty, since every context has every dialect."""


class ThreadPool:
    """tomlir starts its threads as it needs them, so this only says how many there may be."""

    def get_max_concurrency(self) -> int:
        return os.cpu_count() or 1


class Context(_native.Context):
    """Owns types, attributes and ops. It has the shipped dialects, and those of `tomlir.load`."""

    current: ClassProperty[Context | None] = ClassProperty(lambda _: SCOPE.context)

    def __init__(self, load_on_create_dialects: list[str] | None = None, thread_pool: ThreadPool | None = None) -> None:
        self.emit_error_diagnostics = False
        """Whether handlers also get the errors that are raised."""
        self._handlers: list[DiagnosticHandler] = []
        self._threads = ThreadPool().get_max_concurrency()
        for name in load_on_create_dialects or []:
            self.dialects[name]

    def __enter__(self) -> Self:
        SCOPE.enter(self, self)
        return self

    def __exit__(self, *exception: object) -> None:
        SCOPE.exit(self, "Context")

    @property
    def dialects(self) -> Dialects:
        return Dialects(self)

    d = dialects

    def get_dialect_descriptor(self, dialect_name: str) -> DialectDescriptor:
        return self.dialects._find(dialect_name, ValueError).descriptor

    def append_dialect_registry(self, registry: DialectRegistry) -> None:
        """Does nothing, since the context has every dialect."""

    def load_all_available_dialects(self) -> None:
        """Does nothing, since the context has every dialect."""

    def enable_multithreading(self, enable: bool) -> None:
        self._threads = ThreadPool().get_max_concurrency() if enable else 1
        self._set_threads(self._threads)

    def set_thread_pool(self, pool: ThreadPool) -> None:
        self.enable_multithreading(True)

    def get_num_threads(self) -> int:
        return self._threads

    def attach_diagnostic_handler(self, callback: Callable[[Diagnostic], object]) -> DiagnosticHandler:
        """Has `callback` called before those that were attached earlier. If it returns true, they are not."""
        handler = DiagnosticHandler(self._handlers, callback)
        self._handlers.append(handler)
        return handler

    def _emit(self, diagnostic: Diagnostic) -> None:
        is_handled = any(handler._handle(diagnostic) for handler in self._handlers[::-1])
        if not is_handled and diagnostic.severity is DiagnosticSeverity.ERROR:
            place = "" if diagnostic.location.is_a_unknown() else f"{diagnostic.location}: "
            print(f"{place}error: {diagnostic.message}", file=sys.stderr)

    # The native module calls these two.

    def _report(self, raw: _RawDiagnostic) -> None:
        self._emit(Diagnostic._of(raw))

    def _refusal(self, message: str, errors: list[_RawDiagnostic]) -> MLIRError:
        if self.emit_error_diagnostics:
            for error in errors:
                self._report(error)
            return MLIRError(message)
        return MLIRError(message, [DiagnosticInfo(Diagnostic._of(error)) for error in errors])


def resolve(context: Context | None, *others: object) -> Context:
    """`context`, or else that of the first of `others` that has one, or else the current one."""
    if context is not None:
        return context
    for other in others:
        if isinstance(other, _native.Handle):
            return other.context
    if SCOPE.context is None:
        raise RuntimeError(SCOPE.NO_CONTEXT)
    return SCOPE.context
