# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Buffers in memory: making them, reading and writing them, and viewing them in other shapes"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class GlobalOp(_ods.Op):
    """A buffer that lives as long as the program

    Its type has a static shape. With no initial value it is defined elsewhere, and with `uninitialized`
    it is defined here with unknown contents. Writing to a `constant` one is undefined.

    ```mlir
    memref.global \"private\" constant @weights : memref<2xf32> = dense<[0.25, 0.75]>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    sym_name: _ir.StringAttr
    sym_visibility: _ir.StringAttr | None
    type_: _ir.TypeAttr
    initial_value: _ir.Attribute | None
    constant: bool
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, sym_name: str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *,
        sym_visibility: str | _ir.Attribute | None = None, initial_value: _typing.Any = None,
        constant: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def global_(
    sym_name: str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *,
    sym_visibility: str | _ir.Attribute | None = None, initial_value: _typing.Any = None,
    constant: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> GlobalOp: ...

class GetGlobalOp(_ods.Op):
    """The buffer of a `memref.global`

    The result has exactly the global's type.

    ```mlir
    memref.global @table : memref<4xi32>
    %table = memref.get_global @table : memref<4xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    name: _ir.FlatSymbolRefAttr
    def __init__(
        self, result: _ir.Type, name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def get_global(
    result: _ir.Type, name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DimOp(_ods.Op):
    """The size of one dimension

    The result is undefined unless `index` is below the rank.

    ```mlir
    %size = memref.dim %buffer, %axis : memref<4x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    index: _ir.Value
    def __init__(
        self, source: _ods.Operand, index: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def dim(
    source: _ods.Operand, index: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RankOp(_ods.Op):
    """The number of dimensions

    It is of use on unranked memrefs, and folds to a constant on the others.

    ```mlir
    %rank = memref.rank %buffer : memref<*xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    def __init__(
        self, memref: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def rank(
    memref: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtractAlignedPointerAsIndexOp(_ods.Op):
    """The address of the underlying allocation, as a number

    The memref's offset is not added.

    ```mlir
    %address = memref.extract_aligned_pointer_as_index %buffer : memref<4xf32> -> index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    aligned_pointer: _ir.OpResult
    def __init__(
        self, source: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def extract_aligned_pointer_as_index(
    source: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtractStridedMetadataOp(_ods.Op):
    """Takes a strided memref apart

    Gives the underlying allocation as a memref of rank 0, the offset, and a size and a stride for each
    dimension. `memref.reinterpret_cast` puts them together again.

    ```mlir
    %base, %offset, %size, %stride = memref.extract_strided_metadata %buffer : memref<?xf32> -> memref<f32>, index, index, index
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    base_buffer: _ir.OpResult
    offset: _ir.OpResult
    sizes: _ir.OpResultList
    strides: _ir.OpResultList
    @_typing.overload
    def __init__(
        self, base_buffer: _ir.Type, offset: _ir.Type, sizes: _abc.Sequence[_ir.Type], strides: _abc.Sequence[_ir.Type],
        source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, source: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def extract_strided_metadata(
    base_buffer: _ir.Type, offset: _ir.Type, sizes: _abc.Sequence[_ir.Type], strides: _abc.Sequence[_ir.Type],
    source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ExtractStridedMetadataOp: ...
@_typing.overload
def extract_strided_metadata(
    source: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | ExtractStridedMetadataOp: ...

class AssumeAlignmentOp(_ods.Op):
    """Promises that a buffer is aligned

    The result is the same buffer. Using it is undefined unless its address is a multiple of `alignment` bytes.

    ```mlir
    %aligned = memref.assume_alignment %buffer, 64 : memref<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    alignment: _ir.IntegerAttr
    def __init__(
        self, memref: _ods.Operand, alignment: int | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def assume_alignment(
    memref: _ods.Operand, alignment: int | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DistinctObjectsOp(_ods.Op):
    """Promises that buffers do not overlap

    The results are the same buffers. No memory may be reached through two of them.

    ```mlir
    %x, %y = memref.distinct_objects %a, %b : memref<?xf32>, memref<?xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    sources: _ir.OpOperandList
    distinct: _ir.OpResultList
    @_typing.overload
    def __init__(
        self, distinct: _abc.Sequence[_ir.Type], sources: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, sources: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def distinct_objects(
    distinct: _abc.Sequence[_ir.Type], sources: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | DistinctObjectsOp: ...
@_typing.overload
def distinct_objects(
    sources: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | DistinctObjectsOp: ...

class AllocOp(_ods.Op):
    """Allocates a buffer on the heap

    Its contents are undefined. It lives until a `memref.dealloc`.

    ```mlir
    %buffer = memref.alloc(%rows) {alignment = 64} : memref<?x8xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    dynamicSizes: _ir.OpOperandList
    symbolOperands: _ir.OpOperandList
    memref: _ir.OpResult
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, memref: _ir.Type, dynamicSizes: _ods.Operands, symbolOperands: _ods.Operands, *,
        alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def alloc(
    memref: _ir.Type, dynamicSizes: _ods.Operands, symbolOperands: _ods.Operands, *,
    alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AllocaOp(_ods.Op):
    """Allocates a buffer on the stack

    Its contents are undefined. It lives until control leaves the nearest op with `AutomaticAllocationScope`.

    ```mlir
    %buffer = memref.alloca() : memref<4xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    dynamicSizes: _ir.OpOperandList
    symbolOperands: _ir.OpOperandList
    memref: _ir.OpResult
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, memref: _ir.Type, dynamicSizes: _ods.Operands, symbolOperands: _ods.Operands, *,
        alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def alloca(
    memref: _ir.Type, dynamicSizes: _ods.Operands, symbolOperands: _ods.Operands, *,
    alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ReallocOp(_ods.Op):
    """Resizes a buffer of one dimension

    The result keeps as many of the source's elements as fit. It may be at another address, so the source
    must not be used again.

    ```mlir
    %grown = memref.realloc %buffer(%size) : memref<8xf32> to memref<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dynamicResultSize: _ir.Value | None
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, *, dynamicResultSize: _ods.Operand | None = None,
        alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def realloc(
    result: _ir.Type, source: _ods.Operand, *, dynamicResultSize: _ods.Operand | None = None,
    alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DeallocOp(_ods.Op):
    """Frees a buffer

    The operand is what `memref.alloc` or `memref.realloc` gave, and not a view into it.

    ```mlir
    memref.dealloc %buffer : memref<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    def __init__(self, memref: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def dealloc(memref: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> DeallocOp: ...

class AllocaScopeOp(_ods.Op):
    """Bounds the life of stack buffers

    Runs its body once, and then frees what `memref.alloca` allocated there.

    ```mlir
    memref.alloca_scope {
      %scratch = memref.alloca() : memref<16xf32>
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    outputs: _ir.OpResultList
    bodyRegion: _ir.Region
    def __init__(self, outputs: _abc.Sequence[_ir.Type], *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def alloca_scope(
    outputs: _abc.Sequence[_ir.Type], *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | AllocaScopeOp: ...

class AllocaScopeReturnOp(_ods.Op):
    """Ends a `memref.alloca_scope`

    Its operands become the scope's results. With none, the text may leave it out.

    ```mlir
    %result = memref.alloca_scope -> (f32) {
      memref.alloca_scope.return %value : f32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    values: _ir.OpOperandList
    def __init__(self, values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def alloca_scope_return(values: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> AllocaScopeReturnOp: ...

class LoadOp(_ods.Op):
    """Reads an element

    It takes an index for each dimension, and each must be in bounds.

    ```mlir
    %value = memref.load %buffer[%i, %j] : memref<4x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, memref: _ods.Operand, indices: _ods.Operands, *, nontemporal: bool | _ir.Attribute | None = None,
        alignment: int | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def load(
    memref: _ods.Operand, indices: _ods.Operands, *, nontemporal: bool | _ir.Attribute | None = None,
    alignment: int | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class StoreOp(_ods.Op):
    """Writes an element

    It takes an index for each dimension, and each must be in bounds.

    ```mlir
    memref.store %value, %buffer[%i, %j] : memref<4x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    memref: _ir.Value
    indices: _ir.OpOperandList
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None
    def __init__(
        self, value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, *,
        nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def store(
    value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, *,
    nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> StoreOp: ...

class CopyOp(_ods.Op):
    """Copies every element of one buffer to another

    The two have the same shape and element type. Their layouts may differ.

    ```mlir
    memref.copy %from, %to : memref<?xf32> to memref<?xf32, strided<[2]>>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    target: _ir.Value
    def __init__(
        self, source: _ods.Operand, target: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def copy(source: _ods.Operand, target: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> CopyOp: ...

class PrefetchOp(_ods.Op):
    """Asks for an element to be cached

    It is only a hint. The locality runs from 0, for an element used once, to 3, for one to keep close.

    ```mlir
    memref.prefetch %buffer[%i], read, locality<3>, data : memref<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    isWrite: _ir.BoolAttr
    localityHint: _ir.IntegerAttr
    isDataCache: _ir.BoolAttr
    def __init__(
        self, memref: _ods.Operand, indices: _ods.Operands, isWrite: bool | _ir.Attribute,
        localityHint: int | _ir.Attribute, isDataCache: bool | _ir.Attribute, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def prefetch(
    memref: _ods.Operand, indices: _ods.Operands, isWrite: bool | _ir.Attribute, localityHint: int | _ir.Attribute,
    isDataCache: bool | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> PrefetchOp: ...

class AtomicRmwOp(_ods.Op):
    """Combines a value into an element, atomically

    The result is what the element held before.

    ```mlir
    %old = memref.atomic_rmw addf %value, %buffer[%i] : (f32, memref<8xf32>) -> f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    memref: _ir.Value
    indices: _ir.OpOperandList
    kind: _ir.Attribute
    def __init__(
        self, kind: int | str | _ir.Attribute, value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def atomic_rmw(
    kind: int | str | _ir.Attribute, value: _ods.Operand, memref: _ods.Operand, indices: _ods.Operands, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class GenericAtomicRmwOp(_ods.Op):
    """Replaces an element with a function of it, atomically

    The body is given the element, and yields what to store. It may run more than once, so it must have
    no effects.

    ```mlir
    %old = memref.generic_atomic_rmw %buffer[%i] : memref<8xf32> {
    ^bb0(%element: f32):
      %squared = arith.mulf %element, %element : f32
      memref.atomic_yield %squared : f32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    memref: _ir.Value
    indices: _ir.OpOperandList
    atomic_body: _ir.Region
    def __init__(
        self, memref: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def generic_atomic_rmw(
    memref: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AtomicYieldOp(_ods.Op):
    """Ends a `memref.generic_atomic_rmw`

    Its operand is the value to store.

    ```mlir
    %old = memref.generic_atomic_rmw %buffer[] : memref<i32> {
    ^bb0(%element: i32):
      memref.atomic_yield %element : i32
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    def __init__(self, value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def atomic_yield(value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> AtomicYieldOp: ...

class DmaStartOp(_ods.Op):
    """Starts a transfer between buffers, and does not wait for it

    The operands are the source and its indices, the destination and its indices, the number of elements,
    and a tag and its indices, by which `memref.dma_wait` knows the transfer. A stride and the number of
    elements to take at each stride may follow. The ranks of the three memrefs tell the groups apart.

    ```mlir
    memref.dma_start %far[%i], %near[%j], %count, %tag[%k] : memref<256xf32>, memref<32xf32, 1>, memref<1xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    parts: _ir.OpOperandList
    def __init__(self, parts: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def dma_start(parts: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> DmaStartOp: ...

class DmaWaitOp(_ods.Op):
    """Waits for a transfer to end

    The tag, its indices and the number of elements are those that `memref.dma_start` was given.

    ```mlir
    memref.dma_wait %tag[%k], %count : memref<1xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    tagMemRef: _ir.Value
    tagIndices: _ir.OpOperandList
    numElements: _ir.Value
    def __init__(
        self, tagMemRef: _ods.Operand, tagIndices: _ods.Operands, numElements: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def dma_wait(
    tagMemRef: _ods.Operand, tagIndices: _ods.Operands, numElements: _ods.Operand, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> DmaWaitOp: ...

class CastOp(_ods.Op):
    """Changes what a memref's type says about it

    Sizes, strides and the offset may go from static to dynamic or back, and the rank from known to unknown
    or back. The result is undefined if the buffer is not as its new type says.

    ```mlir
    %any = memref.cast %buffer : memref<4xf32> to memref<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.OpResult
    def __init__(self, dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def cast(dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class MemorySpaceCastOp(_ods.Op):
    """Refers to a buffer through another memory space

    Nothing else in the type may change. The target says which pairs of spaces make sense.

    ```mlir
    %generic = memref.memory_space_cast %buffer : memref<4xf32, 3> to memref<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.OpResult
    def __init__(self, dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def memory_space_cast(
    dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubviewOp(_ods.Op):
    """A window into a buffer

    For each dimension it takes where the window starts, its size, and how many of the source's elements
    one step covers. The result's layout follows from those. It may leave out dimensions of size 1.

    ```mlir
    %row = memref.subview %buffer[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    offsets: _ir.OpOperandList
    sizes: _ir.OpOperandList
    strides: _ir.OpOperandList
    static_offsets: _ir.DenseArrayAttr[_typing.Any]
    static_sizes: _ir.DenseArrayAttr[_typing.Any]
    static_strides: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands,
        strides: _ods.Operands, static_offsets: _abc.Sequence[float] | _ir.Attribute,
        static_sizes: _abc.Sequence[float] | _ir.Attribute, static_strides: _abc.Sequence[float] | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def subview(
    result: _ir.Type, source: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands, strides: _ods.Operands,
    static_offsets: _abc.Sequence[float] | _ir.Attribute, static_sizes: _abc.Sequence[float] | _ir.Attribute,
    static_strides: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ReinterpretCastOp(_ods.Op):
    """Gives a buffer a new offset, sizes and strides

    They count from the start of the underlying allocation: the source's own play no part.

    ```mlir
    %grid = memref.reinterpret_cast %buffer to offset: [0], sizes: [%n, 4], strides: [4, 1] : memref<?xf32> to memref<?x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    offsets: _ir.OpOperandList
    sizes: _ir.OpOperandList
    strides: _ir.OpOperandList
    static_offsets: _ir.DenseArrayAttr[_typing.Any]
    static_sizes: _ir.DenseArrayAttr[_typing.Any]
    static_strides: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands,
        strides: _ods.Operands, static_offsets: _abc.Sequence[float] | _ir.Attribute,
        static_sizes: _abc.Sequence[float] | _ir.Attribute, static_strides: _abc.Sequence[float] | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def reinterpret_cast(
    result: _ir.Type, source: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands, strides: _ods.Operands,
    static_offsets: _abc.Sequence[float] | _ir.Attribute, static_sizes: _abc.Sequence[float] | _ir.Attribute,
    static_strides: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ViewOp(_ods.Op):
    """Reads a buffer of bytes as an array of any type

    The array starts `byte_shift` bytes in. Both types have the identity layout.

    ```mlir
    %floats = memref.view %bytes[%start][%rows] : memref<1024xi8> to memref<?x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    byte_shift: _ir.Value
    sizes: _ir.OpOperandList
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, byte_shift: _ods.Operand, sizes: _ods.Operands, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def view(
    result: _ir.Type, source: _ods.Operand, byte_shift: _ods.Operand, sizes: _ods.Operands, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TransposeOp(_ods.Op):
    """A buffer with its dimensions in another order

    Sizes and strides are permuted, and no element moves.

    ```mlir
    %turned = memref.transpose %buffer (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    permutation: _ir.AffineMapAttr
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, permutation: _typing.Any, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def transpose(
    result: _ir.Type, source: _ods.Operand, permutation: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ReshapeOp(_ods.Op):
    """A buffer in a shape that is read from memory

    `shape` holds the new sizes. If its length is dynamic, the result is unranked. The number of elements
    must not change, and both types have the identity layout.

    ```mlir
    %grid = memref.reshape %buffer(%shape) : (memref<?xf32>, memref<2xindex>) -> memref<?x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    shape: _ir.Value
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, shape: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def reshape(
    result: _ir.Type, source: _ods.Operand, shape: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpandShapeOp(_ods.Op):
    """Splits dimensions

    `reassociation` lists, for each dimension of the source, the dimensions of the result that it becomes.
    `output_shape` gives the size of each of those.

    ```mlir
    %grid = memref.expand_shape %buffer [[0, 1]] output_shape [%rows, 4] : memref<?xf32> into memref<?x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    src: _ir.Value
    output_shape: _ir.OpOperandList
    reassociation: _ir.ArrayAttr
    static_output_shape: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, result: _ir.Type, src: _ods.Operand, reassociation: _typing.Any, output_shape: _ods.Operands,
        static_output_shape: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def expand_shape(
    result: _ir.Type, src: _ods.Operand, reassociation: _typing.Any, output_shape: _ods.Operands,
    static_output_shape: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CollapseShapeOp(_ods.Op):
    """Merges neighbouring dimensions

    `reassociation` lists, for each dimension of the result, the dimensions of the source that it is made
    of. Those must be contiguous in memory.

    ```mlir
    %flat = memref.collapse_shape %buffer [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    src: _ir.Value
    reassociation: _ir.ArrayAttr
    def __init__(
        self, result: _ir.Type, src: _ods.Operand, reassociation: _typing.Any, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def collapse_shape(
    result: _ir.Type, src: _ods.Operand, reassociation: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
