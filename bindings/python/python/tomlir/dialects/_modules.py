"""Making the module of a dialect."""

from __future__ import annotations

import functools
import importlib
import importlib.abc
import linecache
import os
import sys
import warnings
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import cast

from tomlir import _native
from tomlir.dialects import _overloads

_PACKAGE = "tomlir.dialects"


class Finder:
    """Lets `import` find `tomlir.dialects.NAME` for each dialect."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, dialect = name.rpartition(".")
        return ModuleSpec(name, _Loader()) if package == _PACKAGE and dialect in _native.dialect_names() else None


class _Loader(importlib.abc.Loader):
    def exec_module(self, module: ModuleType) -> None:
        source, file = _native.dialect_source(module.__name__.rpartition(".")[2]), f"<{module.__name__}>"
        # So that tracebacks and `inspect` can show it.
        linecache.cache[file] = (len(source), None, source.splitlines(True), file)
        exec(compile(source, file, "exec"), vars(module))  # noqa: S102 (The generator quotes all of a spec's text.)
        _overloads.add_to(module)
        vars(module)["__getattr__"] = functools.partial(_by_other_name, module)


def _by_other_name(module: ModuleType, name: str) -> type:
    """A class by what may be its name in MLIR: `SubViewOp`, `AffineForOp`, `InParallelOp` or `PointerType`."""
    prefix = module.__name__.rpartition(".")[2].replace("_", "")
    for own, cls in vars(module).items() if name.endswith(("Type", "Attr")) else ():
        if own.lower() == prefix + name.lower() and own.endswith(name):
            return cast(type, cls)
    for cls in vars(module).values() if name.endswith("Op") else ():
        words = getattr(cls, "OPERATION_NAME", "").replace("_", "").lower().split(".")
        if name.lower().removesuffix("op") in ("".join(words[start:]) for start in range(len(words))) and words[0]:
            return cast(type, cls)
    raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'", name=name, obj=module)


def module(dialect: str) -> ModuleType:
    return importlib.import_module(f"{_PACKAGE}.{dialect}")


def load(path: str | os.PathLike[str], *, skip_hooks: bool = False) -> ModuleType:
    """Loads the spec at `path`, and gives the module of its dialect, which is also `tomlir.dialects.NAME`.

    Every context gets the dialect, unless it has one of that name already. A spec that has mistakes raises a
    `ValueError`. So does one that needs hooks in Rust, unless `skip_hooks` loads it without them, with a warning for
    each.
    """
    dialect, skipped = _native.load_spec(path, skip_hooks)
    for hook in skipped:
        warnings.warn(hook, stacklevel=2)
    sys.modules.pop(f"{_PACKAGE}.{dialect}", None)
    return module(dialect)
