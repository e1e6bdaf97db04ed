"""MLIR's `mlir.passmanager`: pipelines of the passes that `tomlir opt` has, and of Python functions."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from tomlir import _native
from tomlir.ir import Context, MLIRError, Operation, _OperationBase
from tomlir.ir._context import resolve
from tomlir.ir._printing import PrintFlags

__all__ = ["ExternalPass", "PassManager"]


class _Printing(NamedTuple):
    before_all: bool
    after_all: bool
    module_scope: bool
    only_after_change: bool
    only_after_failure: bool
    flags: PrintFlags


class ExternalPass:
    """What a pass that is a Python function gets after its op."""

    def __init__(self) -> None:
        self._has_failed = False

    def signal_pass_failure(self) -> None:
        self._has_failed = True


class _PythonPass(NamedTuple):
    name: str
    run: Callable[[Operation, ExternalPass], object]

    def __str__(self) -> str:
        return self.name


class PassManager:
    """Passes for ops that are called `anchor_op`."""

    def __init__(self, anchor_op: str = "any", context: Context | None = None) -> None:
        self._anchor, self._context = anchor_op, resolve(context)
        self._steps: list[str | _PythonPass] = []
        self._verifies = True
        self._printing: _Printing | None = None

    @staticmethod
    def parse(pipeline: str, context: Context | None = None) -> PassManager:
        """Reads a pipeline such as `builtin.module(func.func(cse), symbol-dce)`."""
        _native.check_pipeline(resolve(context), pipeline)
        anchor, _, steps = pipeline.strip().removesuffix(")").partition("(")
        manager = PassManager(anchor.strip(), context)
        manager.add(steps)
        return manager

    def add(
        self,
        pipeline: str | Callable[[Operation, ExternalPass], object],
        name: str | None = None,
        argument: str | None = "",
        description: str | None = "",
        op_name: str | None = "",
    ) -> None:
        """Adds passes as text, or a function that is called with the op and an `ExternalPass`."""
        if callable(pipeline):
            self._steps.append(_PythonPass(argument or name or getattr(pipeline, "__name__", "pass"), pipeline))
        elif pipeline.strip():
            _native.check_pipeline(self._context, f"{self._anchor}({pipeline})")
            # White space counts only among options.
            self._steps.append(re.sub(r"(\{[^}]*\})|\s+", lambda found: found[1] or "", pipeline))

    def enable_verifier(self, enable: bool) -> None:
        """Whether the op is verified after each pass. It always is before the first."""
        self._verifies = enable

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
    ) -> None:
        """Has the IR written to standard error around each pass that is not a Python function."""
        flags = PrintFlags(large_elements_limit, large_resource_limit, enable_debug_info, print_generic_op_form)
        when = (print_before_all, print_after_all, print_module_scope, print_after_change, print_after_failure)
        self._printing = _Printing(*when, flags)

    def run(self, operation: _OperationBase) -> None:
        """Raises an `MLIRError` if the op is not valid, or a pass fails."""
        op = operation.operation
        if op.context is not self._context:
            raise ValueError("the operation belongs to another context")
        texts: list[str] = []
        for step in self._steps:
            if isinstance(step, str):
                texts.append(step)
                continue
            self._run_texts(op, texts)
            texts, outcome = [], ExternalPass()
            step.run(op, outcome)
            if outcome._has_failed:
                raise MLIRError("Failure while executing pass pipeline")
        if texts or self._verifies:
            self._run_texts(op, texts)

    def _run_texts(self, op: Operation, texts: list[str]) -> None:
        _native.run_pipeline(op, f"{self._anchor}({','.join(texts)})", self._verifies, self._printing)

    def __str__(self) -> str:
        return f"{self._anchor}({','.join(map(str, self._steps))})"
