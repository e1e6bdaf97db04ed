"""Runs one script on tomlir and on jaxlib, which has MLIR's own bindings, and compares what it sees."""

import functools
import importlib
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from jaxlib.mlir._mlir_libs import _jax_mlir_ext

DIALECTS = ["arith", "builtin", "cf", "func", "llvm", "math", "memref", "scf"]
"""Those that both have."""

Script = Callable[[Any, Any], Iterator[object]]
"""It takes `ir`, and the other modules by name. It yields what it sees, or functions whose outcomes count."""


def modules(package: str) -> SimpleNamespace:
    paths = {"ir": "ir", "passmanager": "passmanager"} | {name: f"dialects.{name}" for name in DIALECTS}
    return SimpleNamespace(**{name: importlib.import_module(f"{package}.{path}") for name, path in paths.items()})


def _describe(seen: object) -> object:
    if callable(seen):
        try:
            return _describe(seen())
        except Exception as error:  # noqa: BLE001 (Which it is gets compared.)
            return f"raises {type(error).__name__}"
    return [_describe(item) for item in seen] if type(seen) in (list, tuple) else str(seen)  # type: ignore[attr-defined]


def _run(script: Script, package: str) -> list[tuple[int, object]]:
    m = modules(package)
    with m.ir.Context() as context, m.ir.Location.unknown():
        if package != "tomlir":
            registry = m.ir.DialectRegistry()
            _jax_mlir_ext.register_dialects(registry)
            context.append_dialect_registry(registry)
            context.load_all_available_dialects()
        context.allow_unregistered_dialects = True
        steps: Any = script(m.ir, m)
        return [(steps.gi_frame.f_lineno, _describe(seen)) for seen in steps]


def agrees(script: Script) -> Callable[[], None]:
    """Makes a test of a script."""

    def test() -> None:
        own, reference = _run(script, "tomlir"), _run(script, "jaxlib.mlir")
        assert reference
        differences = [
            f"line {line}:\n  tomlir: {seen!r}\n  jaxlib: {expected!r}"
            for (line, seen), (_, expected) in zip(own, reference, strict=True)
            if seen != expected
        ]
        assert not differences, "\n".join(differences)

    functools.update_wrapper(test, script)
    del vars(test)["__wrapped__"]  # Or pytest would take the script's parameters for fixtures.
    return test


def kind(item: object) -> str:
    return type(item).__name__
