# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Functions, calls and returns"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class FuncOp(_conveniences.Function):
    """A named function

    With a body it is a definition, whose entry block takes the arguments. Without one it declares a function
    that is defined elsewhere, and cannot be public. The body sees no value from outside. Attributes on
    arguments and results need a dialect's prefix.

    ```mlir
    builtin.module {
      func.func @first(%a: f32, %b: f32 {app.unused}) -> f32 {
        return %a : f32
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    sym_name: _ir.StringAttr
    function_type: _ir.TypeAttr
    sym_visibility: _ir.StringAttr | None
    res_attrs: _ir.ArrayAttr | None
    no_inline: bool

func = FuncOp.from_py_func

class ReturnOp(_ods.Op):
    """Leaves a function with its results

    Its operands have the result types of the function that it is directly in.

    ```mlir
    builtin.module {
      func.func @twice(%a: i8) -> (i8, i8) {
        return %a, %a : i8, i8
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    values: _ir.OpOperandList
    def __init__(self, values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def return_(values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ReturnOp: ...

class CallOp(_conveniences.Call):
    """Calls a function by name

    The callee is a `func.func` in the nearest symbol table. Operands and results have the types of its signature.

    ```mlir
    builtin.module {
      func.func @again(%a: i8) -> i8 {
        %r = call @again(%a) : (i8) -> i8
        return %r : i8
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arguments: _ir.OpOperandList
    outputs: _ir.OpResultList
    callee: _ir.FlatSymbolRefAttr
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    no_inline: bool

def call(
    outputs: _abc.Sequence[_ir.Type], callee: str | _ir.Attribute, arguments: _ods.Operands, *,
    arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, no_inline: bool | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | CallOp: ...

class CallIndirectOp(_ods.Op):
    """Calls a value of function type

    Such a value comes from `func.constant`, or is passed in. A call of a constant canonicalizes to `func.call`.

    ```mlir
    %r = func.call_indirect %f(%a) : (i32) -> f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    callee: _ir.Value
    callee_operands: _ir.OpOperandList
    outputs: _ir.OpResultList
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    @_typing.overload
    def __init__(
        self, outputs: _abc.Sequence[_ir.Type], callee: _ods.Operand, callee_operands: _ods.Operands, *,
        arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, callee: _ods.Operand, callee_operands: _ods.Operands, *, arg_attrs: _typing.Any = None,
        res_attrs: _typing.Any = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def call_indirect(
    outputs: _abc.Sequence[_ir.Type], callee: _ods.Operand, callee_operands: _ods.Operands, *,
    arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | CallIndirectOp: ...
@_typing.overload
def call_indirect(
    callee: _ods.Operand, callee_operands: _ods.Operands, *, arg_attrs: _typing.Any = None,
    res_attrs: _typing.Any = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | CallIndirectOp: ...

class ConstantOp(_ods.Op):
    """A function as a value

    It names a `func.func` in the nearest symbol table, and has that function's type.

    ```mlir
    builtin.module {
      func.func private @stop(i32)
      %f = func.constant @stop : (i32) -> ()
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.FlatSymbolRefAttr
    def __init__(
        self, result: _ir.Type, value: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def constant(
    result: _ir.Type, value: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
