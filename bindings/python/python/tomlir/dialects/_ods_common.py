"""The helpers of MLIR's module of this name that front ends import."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from tomlir import ir
from tomlir.dialects._ods import Operand, Operands, register, results_or_op
from tomlir.ir._context import resolve
from tomlir.ir._graph import OP_CLASSES

V = TypeVar("V", bound=type[ir.OpView])


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context:
    return resolve(None, location)


def get_op_result_or_value(arg: Operand | ir.OpResultList) -> ir.Value:
    if isinstance(arg, ir.OpResultList):
        return arg[0]
    return arg if isinstance(arg, ir.Value) else arg.operation.result


def get_op_results_or_values(arg: Operands) -> Sequence[ir.Value]:
    return arg.operation.results if isinstance(arg, ir._OperationBase) else [get_op_result_or_value(it) for it in arg]


def get_op_result_or_op_results(op: ir.Operation | ir.OpView) -> ir.OpResult | ir.OpResultList | ir.OpView:
    return results_or_op(op.operation)


def register_operation(dialect_class: object = None, *, replace: bool = False) -> Callable[[V], V]:
    """A decorator for the class that views of the op `OPERATION_NAME` are to have."""

    def decorate(cls: V) -> V:
        if cls.OPERATION_NAME in OP_CLASSES and not replace:
            raise RuntimeError(f"Operation '{cls.OPERATION_NAME}' is already registered.")
        return register(cls)

    return decorate
