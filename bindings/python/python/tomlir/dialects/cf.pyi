# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Branches between the blocks of a region"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class AssertOp(_ods.Op):
    """Stops the program with a message unless a condition holds

    It counts as a write to memory, so passes keep it and its place among other effects.

    ```mlir
    cf.assert %in_bounds, \"the index is out of bounds\"
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    msg: _ir.StringAttr
    def __init__(
        self, arg: _ods.Operand, msg: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def assert_(arg: _ods.Operand, msg: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> AssertOp: ...

class BranchOp(_ods.Op):
    """Goes to a block

    Its operands become the arguments of that block.

    ```mlir
    cf.br ^next(%a : i32)
    ^next(%b: i32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    destOperands: _ir.OpOperandList
    dest: _ir.Block
    def __init__(
        self, destOperands: _ods.Operands, dest: _ir.Block, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def br(destOperands: _ods.Operands, dest: _ir.Block, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> BranchOp: ...

class CondBranchOp(_ods.Op):
    """Goes to one of two blocks

    It takes the first if the condition is true. Each block gets operands of its own, and the two may be the
    same block. `weights` says how often each is taken, relative to the other.

    ```mlir
    cf.cond_br %c weights([9, 1]), ^join(%a : f32), ^join(%b : f32)
    ^join(%chosen: f32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    trueDestOperands: _ir.OpOperandList
    falseDestOperands: _ir.OpOperandList
    trueDest: _ir.Block
    falseDest: _ir.Block
    branch_weights: _ir.DenseArrayAttr[_typing.Any] | None
    def __init__(
        self, condition: _ods.Operand, trueDestOperands: _ods.Operands, falseDestOperands: _ods.Operands,
        trueDest: _ir.Block, falseDest: _ir.Block, *,
        branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cond_br(
    condition: _ods.Operand, trueDestOperands: _ods.Operands, falseDestOperands: _ods.Operands, trueDest: _ir.Block,
    falseDest: _ir.Block, *, branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> CondBranchOp: ...

class SwitchOp(_ods.Op):
    """Goes to the block that is listed for an integer

    It takes the first case whose value equals the flag, or else the default. A case's value is written signed
    or unsigned, and must fit the flag's type.

    ```mlir
    cf.switch %k : i64, [
      default: ^join(%a : f32),
      -1: ^join(%b : f32)
    ]
    ^join(%chosen: f32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    flag: _ir.Value
    defaultOperands: _ir.OpOperandList
    caseOperands: _ir.OpOperandList
    defaultDestination: _ir.Block
    caseDestinations: _ir.OpSuccessors
    case_values: _ir.DenseElementsAttr | None
    case_operand_segments: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, flag: _ods.Operand, defaultOperands: _ods.Operands, caseOperands: _ods.Operands,
        case_operand_segments: _abc.Sequence[float] | _ir.Attribute, defaultDestination: _ir.Block,
        caseDestinations: _abc.Sequence[_ir.Block], *, case_values: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def switch(
    flag: _ods.Operand, defaultOperands: _ods.Operands, caseOperands: _ods.Operands,
    case_operand_segments: _abc.Sequence[float] | _ir.Attribute, defaultDestination: _ir.Block,
    caseDestinations: _abc.Sequence[_ir.Block], *, case_values: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> SwitchOp: ...
