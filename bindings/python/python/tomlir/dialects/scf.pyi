# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Structured control flow: loops and conditionals whose bodies are regions"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class ForOp(_conveniences.For):
    """A counted loop

    The body runs for `lowerBound`, `lowerBound + step` and so on, while that is below `upperBound`. The step
    must be positive. The comparison is signed unless the loop is `unsigned`.

    Adding the step must not overflow the type, not even after the last iteration. Once lowered to branches,
    a loop from 100 to 127 with a step of 50 in `i8` wraps around and never ends.

    Each of `iter_args` starts as its init, and then is what the last iteration yielded. The results are their
    final values.

    ```mlir
    %sum = scf.for %i = %from to %to step %by iter_args(%partial = %zero) -> (f32) {
      %next = arith.addf %partial, %term : f32
      scf.yield %next : f32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lowerBound: _ir.Value
    upperBound: _ir.Value
    step: _ir.Value
    initArgs: _ir.OpOperandList
    finals: _ir.OpResultList
    region: _ir.Region
    unsignedCmp: bool

for_ = ForOp._iterate

class WhileOp(_ods.Op):
    """A loop that runs until a condition fails

    `before` runs first, on the inits, and ends in `scf.condition`. If that holds, its values go to `after`,
    whose yield goes back to `before`. Otherwise they are the results.

    ```mlir
    %last = scf.while (%n = %first) : (i32) -> i32 {
      %more = arith.cmpi slt, %n, %limit : i32
      scf.condition(%more) %n : i32
    } do {
    ^bb0(%m: i32):
      %doubled = arith.addi %m, %m : i32
      scf.yield %doubled : i32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    inits: _ir.OpOperandList
    finals: _ir.OpResultList
    before: _ir.Region
    after: _ir.Region
    def __init__(
        self, finals: _abc.Sequence[_ir.Type], inits: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def while_(
    finals: _abc.Sequence[_ir.Type], inits: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | WhileOp: ...

class ConditionOp(_ods.Op):
    """Decides whether an `scf.while` goes on

    `args` go to the `after` region if the condition holds, and else are the loop's results.

    ```mlir
    scf.while : () -> () {
      scf.condition(%busy)
    } do {
      scf.yield
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    args: _ir.OpOperandList
    def __init__(
        self, condition: _ods.Operand, args: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def condition(
    condition: _ods.Operand, args: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> ConditionOp: ...

class IfOp(_conveniences.If):
    """Runs one of two regions

    The results are what that region yields. With no results, `else` may be left out.

    ```mlir
    %chosen = scf.if %flag -> (f32) {
      scf.yield %a : f32
    } else {
      scf.yield %b : f32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    outputs: _ir.OpResultList
    thenRegion: _ir.Region
    elseRegion: _ir.Region

def if_(
    outputs: _abc.Sequence[_ir.Type], condition: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | IfOp: ...

class IndexSwitchOp(_conveniences.Switch):
    """Runs the region of the case that equals an index

    If no case does, it runs the default region. The results are what the region yields.

    ```mlir
    %chosen = scf.index_switch %selector -> i32
    case 2 {
      scf.yield %a : i32
    }
    default {
      scf.yield %b : i32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    outputs: _ir.OpResultList
    defaultRegion: _ir.Region
    caseRegions: _ir.RegionSequence
    cases: _ir.DenseArrayAttr[_typing.Any]

index_switch = IndexSwitchOp._results_of

class ExecuteRegionOp(_ods.Op):
    """Runs a region once

    The region may have many blocks, so this puts branches where only one block is allowed. Canonicalizing
    inlines a region of one block, and in a function any region, unless the op is `no_inline`.

    ```mlir
    %result = scf.execute_region -> i32 {
      scf.yield %value : i32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    outputs: _ir.OpResultList
    region: _ir.Region
    no_inline: bool
    def __init__(
        self, outputs: _abc.Sequence[_ir.Type], *, no_inline: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def execute_region(
    outputs: _abc.Sequence[_ir.Type], *, no_inline: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ExecuteRegionOp: ...

class YieldOp(_ods.Op):
    """Ends a region, and hands values to the op around it

    With no operands it may be left out of `scf.for` and `scf.if`.

    ```mlir
    %pair:2 = scf.execute_region -> (i32, f32) {
      scf.yield %a, %b : i32, f32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    values: _ir.OpOperandList
    def __init__(self, values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def yield_(values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> YieldOp: ...

class ParallelOp(_ods.Op):
    """A loop nest whose iterations are independent

    It has a lower bound, an upper bound and a positive step for each induction variable. Each result is
    its init combined with one value from every iteration, as the closing `scf.reduce` says.

    A constant step that is not positive is refused. Where a pass finds a step to be such a constant, it hands
    that to the loop through an `scf.execute_region`, since the loop may never be reached.

    ```mlir
    scf.parallel (%i, %j) = (%zero, %zero) to (%rows, %columns) step (%one, %one) {
      %cell = arith.addi %i, %j : index
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lowerBound: _ir.OpOperandList
    upperBound: _ir.OpOperandList
    step: _ir.OpOperandList
    initVals: _ir.OpOperandList
    finals: _ir.OpResultList
    region: _ir.Region
    @_typing.overload
    def __init__(
        self, finals: _abc.Sequence[_ir.Type], lowerBound: _ods.Operands, upperBound: _ods.Operands,
        step: _ods.Operands, initVals: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, lowerBound: _ods.Operands, upperBound: _ods.Operands, step: _ods.Operands, initVals: _ods.Operands, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def parallel(
    finals: _abc.Sequence[_ir.Type], lowerBound: _ods.Operands, upperBound: _ods.Operands, step: _ods.Operands,
    initVals: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ParallelOp: ...
@_typing.overload
def parallel(
    lowerBound: _ods.Operands, upperBound: _ods.Operands, step: _ods.Operands, initVals: _ods.Operands, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ParallelOp: ...

class ReduceOp(_ods.Op):
    """Ends an `scf.parallel`, and says how its results are combined

    Each operand has a region that combines two values of its type. They are combined in no fixed order, so
    the region should be associative and commutative.

    ```mlir
    %sum = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> index {
      scf.reduce(%i : index) {
      ^bb0(%a: index, %b: index):
        %both = arith.addi %a, %b : index
        scf.reduce.return %both : index
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    values: _ir.OpOperandList
    reductions: _ir.RegionSequence
    def __init__(
        self, values: _ods.Operands, num_reductions: int, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def reduce(values: _ods.Operands, num_reductions: int, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ReduceOp: ...

class ReduceReturnOp(_ods.Op):
    """Ends a region of an `scf.reduce`

    Its operand is the region's two arguments, combined.

    ```mlir
    %any = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> index {
      scf.reduce(%i : index) {
      ^bb0(%a: index, %b: index):
        scf.reduce.return %b : index
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    def __init__(self, value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def reduce_return(value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ReduceReturnOp: ...

class ForallOp(_ods.Op):
    """Runs its body once for each point of a grid, as if each had a thread

    `in (sizes)` is short for bounds from 0 with a step of 1. Every thread sees the `shared_outs` tensors, and
    writes its part of them in the closing `scf.forall.in_parallel`. The results are those tensors once all
    have finished.

    ```mlir
    scf.forall (%i, %j) in (4, %columns) {
      %cell = arith.addi %i, %j : index
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    dynamicLowerBound: _ir.OpOperandList
    dynamicUpperBound: _ir.OpOperandList
    dynamicStep: _ir.OpOperandList
    outputs: _ir.OpOperandList
    finals: _ir.OpResultList
    region: _ir.Region
    staticLowerBound: _ir.DenseArrayAttr[_typing.Any]
    staticUpperBound: _ir.DenseArrayAttr[_typing.Any]
    staticStep: _ir.DenseArrayAttr[_typing.Any]
    mapping: _ir.ArrayAttr | None
    @_typing.overload
    def __init__(
        self, finals: _abc.Sequence[_ir.Type], dynamicLowerBound: _ods.Operands, dynamicUpperBound: _ods.Operands,
        dynamicStep: _ods.Operands, outputs: _ods.Operands, staticLowerBound: _abc.Sequence[float] | _ir.Attribute,
        staticUpperBound: _abc.Sequence[float] | _ir.Attribute, staticStep: _abc.Sequence[float] | _ir.Attribute, *,
        mapping: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, dynamicLowerBound: _ods.Operands, dynamicUpperBound: _ods.Operands, dynamicStep: _ods.Operands,
        outputs: _ods.Operands, staticLowerBound: _abc.Sequence[float] | _ir.Attribute,
        staticUpperBound: _abc.Sequence[float] | _ir.Attribute, staticStep: _abc.Sequence[float] | _ir.Attribute, *,
        mapping: _typing.Any = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def forall(
    finals: _abc.Sequence[_ir.Type], dynamicLowerBound: _ods.Operands, dynamicUpperBound: _ods.Operands,
    dynamicStep: _ods.Operands, outputs: _ods.Operands, staticLowerBound: _abc.Sequence[float] | _ir.Attribute,
    staticUpperBound: _abc.Sequence[float] | _ir.Attribute, staticStep: _abc.Sequence[float] | _ir.Attribute, *,
    mapping: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ForallOp: ...
@_typing.overload
def forall(
    dynamicLowerBound: _ods.Operands, dynamicUpperBound: _ods.Operands, dynamicStep: _ods.Operands,
    outputs: _ods.Operands, staticLowerBound: _abc.Sequence[float] | _ir.Attribute,
    staticUpperBound: _abc.Sequence[float] | _ir.Attribute, staticStep: _abc.Sequence[float] | _ir.Attribute, *,
    mapping: _typing.Any = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ForallOp: ...

class ForallInParallelOp(_ods.Op):
    """Ends an `scf.forall`

    It holds the `ParallelCombining` ops that write this thread's part of the shared outputs, in no order.

    ```mlir
    %same = scf.forall (%i) in (4) shared_outs(%shared = %input) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    region: _ir.Region
    def __init__(self, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def forall_in_parallel(*, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ForallInParallelOp: ...
