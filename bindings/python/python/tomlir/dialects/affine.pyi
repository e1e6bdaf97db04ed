# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Loops, conditions and memory accesses whose indices are affine functions

The operands of a map or set are *dimensions* and *symbols*, judged against the nearest enclosing op
that has the `AffineScope` trait. A symbol does not change while that op's region runs: it is defined
at the top level of the region or outside it, or is a constant, a pure op on symbols, or a size of a
memref that is known by symbols. A dimension is a symbol, an induction variable of `affine.for` or
`affine.parallel`, or is computed from dimensions by `affine.apply`, `affine.linearize_index` or
`affine.delinearize_index`.

A divisor that is not a constant must be positive, and so must any modulus. Otherwise the op is undefined,
as it is if a step of an expression overflows.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class ForOp(_ods.Op):
    """A loop between affine bounds

    Runs its body for each value of the induction variable, from the greatest result of the lower bound
    map, in steps of a constant, while it is below the least result of the upper bound map. The body's
    other arguments start as `inits`, and then take what the iteration before yielded. Their last values
    are the results.

    ```mlir
    affine.for %i = 0 to %n step 2 {}
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lowerBoundOperands: _ir.OpOperandList
    upperBoundOperands: _ir.OpOperandList
    inits: _ir.OpOperandList
    results_: _ir.OpResultList
    region: _ir.Region
    lowerBoundMap: _ir.AffineMapAttr
    upperBoundMap: _ir.AffineMapAttr
    step: _ir.IntegerAttr
    @_typing.overload
    def __init__(
        self, results_: _abc.Sequence[_ir.Type], lowerBoundOperands: _ods.Operands, upperBoundOperands: _ods.Operands,
        inits: _ods.Operands, lowerBoundMap: _typing.Any, upperBoundMap: _typing.Any, step: int | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, lowerBoundOperands: _ods.Operands, upperBoundOperands: _ods.Operands, inits: _ods.Operands,
        lowerBoundMap: _typing.Any, upperBoundMap: _typing.Any, step: int | _ir.Attribute, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def for_(
    results_: _abc.Sequence[_ir.Type], lowerBoundOperands: _ods.Operands, upperBoundOperands: _ods.Operands,
    inits: _ods.Operands, lowerBoundMap: _typing.Any, upperBoundMap: _typing.Any, step: int | _ir.Attribute, *,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ForOp: ...
@_typing.overload
def for_(
    lowerBoundOperands: _ods.Operands, upperBoundOperands: _ods.Operands, inits: _ods.Operands,
    lowerBoundMap: _typing.Any, upperBoundMap: _typing.Any, step: int | _ir.Attribute, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ForOp: ...

class ParallelOp(_ods.Op):
    """A nest of loops whose iterations are independent

    Runs its body, in any order, for each point of a grid. Each dimension has a constant step, and a
    group of results in each bound map: the greatest of them is its lower bound, and the least its upper
    bound. Each result combines what all iterations yield, by its entry of `reductions`.

    ```mlir
    affine.parallel (%i, %j) = (0, 0) to (8, min(symbol(%n), 64)) step (1, 4) {}
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    mapOperands: _ir.OpOperandList
    results_: _ir.OpResultList
    region: _ir.Region
    reductions: _ir.ArrayAttr
    lowerBoundsMap: _ir.AffineMapAttr
    lowerBoundsGroups: _ir.DenseElementsAttr
    upperBoundsMap: _ir.AffineMapAttr
    upperBoundsGroups: _ir.DenseElementsAttr
    steps: _ir.ArrayAttr
    def __init__(
        self, results_: _abc.Sequence[_ir.Type], mapOperands: _ods.Operands, reductions: _typing.Any,
        lowerBoundsMap: _typing.Any, lowerBoundsGroups: _typing.Any, upperBoundsMap: _typing.Any,
        upperBoundsGroups: _typing.Any, steps: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def parallel(
    results_: _abc.Sequence[_ir.Type], mapOperands: _ods.Operands, reductions: _typing.Any, lowerBoundsMap: _typing.Any,
    lowerBoundsGroups: _typing.Any, upperBoundsMap: _typing.Any, upperBoundsGroups: _typing.Any, steps: _typing.Any, *,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ParallelOp: ...

class IfOp(_ods.Op):
    """Runs one of two regions, by whether a point is in an integer set

    The operands are the point: the dimensions of `condition`, then its symbols. The results are what the
    region that ran yields. With no results, the `else` region may be empty.

    ```mlir
    affine.if affine_set<(i)[n] : (n - i >= 0)>(%i)[%n] {}
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    inputs: _ir.OpOperandList
    results_: _ir.OpResultList
    thenRegion: _ir.Region
    elseRegion: _ir.Region
    condition: _ir.Attribute
    def __init__(
        self, results_: _abc.Sequence[_ir.Type], condition: _typing.Any, inputs: _ods.Operands, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def if_(
    results_: _abc.Sequence[_ir.Type], condition: _typing.Any, inputs: _ods.Operands, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | IfOp: ...

class ExecuteRegionOp(_ods.Op):
    """Runs a region once, as a new affine scope

    Index values at the top level of the region, and all those from outside, are symbols inside it. So
    code that is not affine can stand in an affine loop, and can hold affine loops of its own.

    The operands are the arguments of the entry block. No other memref from outside may be used inside,
    so the op shows all the memory that it can reach. The results are the operands of the `affine.yield`
    that ends the run. MLIR 22 does not have this op.

    ```mlir
    %v = affine.execute_region [%m] = (%a) : (memref<8xindex>) -> index {
      %i = affine.load %m[0] : memref<8xindex>
      %x = affine.load %m[symbol(%i)] : memref<8xindex>
      affine.yield %x : index
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref_captures: _ir.OpOperandList
    results_: _ir.OpResultList
    region: _ir.Region
    def __init__(
        self, results_: _abc.Sequence[_ir.Type], memref_captures: _ods.Operands, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def execute_region(
    results_: _abc.Sequence[_ir.Type], memref_captures: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ExecuteRegionOp: ...

class YieldOp(_ods.Op):
    """Ends a region of an affine op

    Its operands match the results of that op in number and type. Without operands it is implied in loops and conditions.

    ```mlir
    %r = affine.for %i = 0 to 4 iter_args(%x = %a) -> (i32) { affine.yield %x : i32 }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operands_: _ir.OpOperandList
    def __init__(self, operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def yield_(operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> YieldOp: ...

class ApplyOp(_ods.Op):
    """The value of an affine map

    The map has one result. The operands are its dimensions, then its symbols.

    ```mlir
    %r = affine.apply affine_map<(i)[n] -> (i * 4 + n)>(%i)[%n]
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    mapOperands: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, map: _typing.Any, mapOperands: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def apply(
    map: _typing.Any, mapOperands: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinOp(_ods.Op):
    """The least result of an affine map

    The map has one result or more, which are compared as signed numbers.

    ```mlir
    %r = affine.min affine_map<(i)[n] -> (32, n - i)>(%i)[%n]
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operands_: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, map: _typing.Any, operands_: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def min(
    map: _typing.Any, operands_: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxOp(_ods.Op):
    """The greatest result of an affine map

    The map has one result or more, which are compared as signed numbers.

    ```mlir
    %r = affine.max affine_map<(i) -> (0, i - 1)>(%i)
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operands_: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, map: _typing.Any, operands_: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def max(
    map: _typing.Any, operands_: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DelinearizeIndexOp(_ods.Op):
    """Splits a row-major position into coordinates

    The basis is the size of each dimension, outermost first; all are positive. The outermost size may be left out. It takes
    no part in the result, but promises that the position is within the product of them all. If another size is
    dynamic, their product must not overflow.

    ```mlir
    %row, %column = affine.delinearize_index %i into (4, %n) : index, index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    linear_index: _ir.Value
    dynamic_basis: _ir.OpOperandList
    multi_index: _ir.OpResultList
    static_basis: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, multi_index: _abc.Sequence[_ir.Type], linear_index: _ods.Operand, dynamic_basis: _ods.Operands,
        static_basis: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def delinearize_index(
    multi_index: _abc.Sequence[_ir.Type], linear_index: _ods.Operand, dynamic_basis: _ods.Operands,
    static_basis: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | DelinearizeIndexOp: ...

class LinearizeIndexOp(_ods.Op):
    """Joins coordinates into a row-major position

    The basis is the size of each dimension, outermost first. The outermost size takes no part in the
    result, and may be left out. It bounds the first coordinate, and `disjoint` promises that each is within its size.

    ```mlir
    %i = affine.linearize_index disjoint [%row, %column] by (4, %n) : index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    multi_index: _ir.OpOperandList
    dynamic_basis: _ir.OpOperandList
    linear_index: _ir.OpResult
    static_basis: _ir.DenseArrayAttr[_typing.Any]
    disjoint: _ir.Attribute
    def __init__(
        self, multi_index: _ods.Operands, dynamic_basis: _ods.Operands,
        static_basis: _abc.Sequence[float] | _ir.Attribute, disjoint: _typing.Any = None, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def linearize_index(
    multi_index: _ods.Operands, dynamic_basis: _ods.Operands, static_basis: _abc.Sequence[float] | _ir.Attribute,
    disjoint: _typing.Any = None, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LoadOp(_ods.Op):
    """Reads an element of a memref

    Each subscript is an affine expression of dimensions, and of symbols written `symbol(%n)`.

    ```mlir
    %x = affine.load %m[%i + 1, symbol(%n) - 1] : memref<8x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def load(
    memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class StoreOp(_ods.Op):
    """Writes an element of a memref

    The subscripts are as for `affine.load`.

    ```mlir
    affine.store %x, %m[%i * 2] : memref<8xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    memref: _ir.Value
    indices: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def store(
    value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> StoreOp: ...

class VectorLoadOp(_ods.Op):
    """Reads a slice of a memref as a vector

    The slice starts at the subscripts, and has the shape of the vector in the memref's last dimensions.

    ```mlir
    %v = affine.vector_load %m[%i * 4] : memref<64xf32>, vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, result: _ir.Type, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def vector_load(
    result: _ir.Type, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class VectorStoreOp(_ods.Op):
    """Writes a vector to a slice of a memref

    The slice is as for `affine.vector_load`.

    ```mlir
    affine.vector_store %v, %m[%i * 4] : memref<64xf32>, vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    memref: _ir.Value
    indices: _ir.OpOperandList
    map: _ir.AffineMapAttr
    def __init__(
        self, value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def vector_store(
    value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> VectorStoreOp: ...

class PrefetchOp(_ods.Op):
    """Asks for an element of a memref to be brought into a cache

    It changes no result. The locality goes from 0, for an element that is used once, to 3, for one to keep close.

    ```mlir
    affine.prefetch %m[%i + 8], read, locality<3>, data : memref<64xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    map: _ir.AffineMapAttr
    isWrite: _ir.BoolAttr
    localityHint: _ir.IntegerAttr
    isDataCache: _ir.BoolAttr
    def __init__(
        self, memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, isWrite: bool | _ir.Attribute,
        localityHint: int | _ir.Attribute, isDataCache: bool | _ir.Attribute, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def prefetch(
    memref: _ods.Operand, indices: _ods.Operands, map: _typing.Any, isWrite: bool | _ir.Attribute,
    localityHint: int | _ir.Attribute, isDataCache: bool | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> PrefetchOp: ...

class DmaStartOp(_ods.Op):
    """Starts a copy between memrefs, and does not wait for it

    The operands are a source, a destination and a tag, each a memref followed by the inputs of its map:
    `src_map`, `dst_map` and `tag_map`. Then comes the number of elements, and for a strided copy the
    stride and the number of elements at each stride. The tag names the copy for `affine.dma_wait`.

    ```mlir
    affine.dma_start %from[%i], %to[0], %tag[0], %count : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operands_: _ir.OpOperandList
    def __init__(self, operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def dma_start(operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> DmaStartOp: ...

class DmaWaitOp(_ods.Op):
    """Waits for a copy to end

    The operands are the tag that `affine.dma_start` was given, the inputs of `tag_map`, and the number of elements.

    ```mlir
    affine.dma_wait %tag[0], %count : memref<1xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operands_: _ir.OpOperandList
    def __init__(self, operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def dma_wait(operands_: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> DmaWaitOp: ...
