# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""Arrays as values: making them, reading them, and making changed copies

No op changes its operands. An index out of bounds, a negative size, or a size that is not what a type says is
undefined. So an op is speculated only where its types and constants rule that out.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class EmptyOp(_ods.Op):
    """A tensor of some shape, whose elements are unspecified

    ```mlir
    %t = tensor.empty(%rows) : tensor<?x8xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    dynamic_sizes: _ir.OpOperandList
    def __init__(
        self, result: _ir.Type, dynamic_sizes: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def empty(
    result: _ir.Type, dynamic_sizes: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SplatOp(_ods.Op):
    """A tensor that has one value throughout

    ```mlir
    %t = tensor.splat %x[%rows] : tensor<?x8xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    input: _ir.Value
    dynamic_sizes: _ir.OpOperandList
    aggregate: _ir.OpResult
    def __init__(
        self, aggregate: _ir.Type, input: _ods.Operand, dynamic_sizes: _ods.Operands, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def splat(
    aggregate: _ir.Type, input: _ods.Operand, dynamic_sizes: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FromElementsOp(_ods.Op):
    """A tensor of the operands, in row-major order

    ```mlir
    %t = tensor.from_elements %a, %b, %c, %d : tensor<2x2xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    elements: _ir.OpOperandList
    def __init__(
        self, result: _ir.Type, elements: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def from_elements(
    result: _ir.Type, elements: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class GenerateOp(_ods.Op):
    """A tensor whose elements a region computes

    The region takes the indices of an element and yields it. It runs for each element, in no set order.

    ```mlir
    %counting = tensor.generate %n {
    ^bb0(%i: index):
      tensor.yield %i : index
    } : tensor<?xindex>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    dynamic_extents: _ir.OpOperandList
    body: _ir.Region
    def __init__(
        self, result: _ir.Type, dynamic_extents: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def generate(
    result: _ir.Type, dynamic_extents: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PadOp(_ods.Op):
    """A tensor with a border around it

    `low` and `high` say how many elements go before and after the source in each dimension. The region takes the
    indices of such an element and yields it.

    ```mlir
    %wide = tensor.pad %t low[1] high[%n] {
    ^bb0(%i: index):
      tensor.yield %zero : f32
    } : tensor<4xf32> to tensor<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    low: _ir.OpOperandList
    high: _ir.OpOperandList
    region: _ir.Region
    static_low: _ir.DenseArrayAttr[_typing.Any]
    static_high: _ir.DenseArrayAttr[_typing.Any]
    nofold: bool
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, low: _ods.Operands, high: _ods.Operands,
        static_low: _abc.Sequence[float] | _ir.Attribute, static_high: _abc.Sequence[float] | _ir.Attribute, *,
        nofold: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def pad(
    result: _ir.Type, source: _ods.Operand, low: _ods.Operands, high: _ods.Operands,
    static_low: _abc.Sequence[float] | _ir.Attribute, static_high: _abc.Sequence[float] | _ir.Attribute, *,
    nofold: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class YieldOp(_ods.Op):
    """Gives the element that the region of a `tensor.generate` or a `tensor.pad` has computed

    ```mlir
    %same = tensor.generate {
    ^bb0(%i: index):
      tensor.yield %x : f32
    } : tensor<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    def __init__(self, value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def yield_(value: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> YieldOp: ...

class ConcatOp(_ods.Op):
    """Joins tensors end to end along one dimension

    In the other dimensions they all have the same sizes.

    ```mlir
    %both = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    inputs: _ir.OpOperandList
    dim: _ir.IntegerAttr
    def __init__(
        self, result: _ir.Type, dim: int | _ir.Attribute, inputs: _ods.Operands, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def concat(
    result: _ir.Type, dim: int | _ir.Attribute, inputs: _ods.Operands, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtractOp(_ods.Op):
    """One element of a tensor

    ```mlir
    %x = tensor.extract %t[%i, %j] : tensor<4x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    tensor: _ir.Value
    indices: _ir.OpOperandList
    def __init__(
        self, tensor: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def extract(
    tensor: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InsertOp(_ods.Op):
    """A tensor with one element replaced

    ```mlir
    %u = tensor.insert %x into %t[%i, %j] : tensor<4x?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    scalar: _ir.Value
    dest: _ir.Value
    indices: _ir.OpOperandList
    def __init__(
        self, scalar: _ods.Operand, dest: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def insert(
    scalar: _ods.Operand, dest: _ods.Operand, indices: _ods.Operands, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class GatherOp(_ods.Op):
    """The slices of a tensor at a list of coordinates

    Each row along the last dimension of `indices` fixes the source's `gather_dims`, and so picks a slice. The result
    has the other dimensions of `indices`, then those of a slice. The fixed ones have size 1, or are all left out.

    ```mlir
    %rows = tensor.gather %t[%at] gather_dims([0]) : (tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    indices: _ir.Value
    gather_dims: _ir.DenseArrayAttr[_typing.Any]
    unique: bool
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, indices: _ods.Operand,
        gather_dims: _abc.Sequence[float] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def gather(
    result: _ir.Type, source: _ods.Operand, indices: _ods.Operand, gather_dims: _abc.Sequence[float] | _ir.Attribute, *,
    unique: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ScatterOp(_ods.Op):
    """A tensor with the slices at a list of coordinates replaced

    `source` has the type that a `tensor.gather` from `dest` would give.

    ```mlir
    %u = tensor.scatter %rows into %t[%at] scatter_dims([0]) unique
      : (tensor<3x4xf32>, tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<8x4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.Value
    indices: _ir.Value
    scatter_dims: _ir.DenseArrayAttr[_typing.Any]
    unique: bool
    def __init__(
        self, result: _ir.Type, source: _ods.Operand, dest: _ods.Operand, indices: _ods.Operand,
        scatter_dims: _abc.Sequence[float] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def scatter(
    result: _ir.Type, source: _ods.Operand, dest: _ods.Operand, indices: _ods.Operand,
    scatter_dims: _abc.Sequence[float] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class DimOp(_ods.Op):
    """The size of one dimension

    The result is undefined unless `index` is below the rank.

    ```mlir
    %size = tensor.dim %t, %axis : tensor<4x?xf32>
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

    ```mlir
    %rank = tensor.rank %t : tensor<*xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    tensor: _ir.Value
    def __init__(
        self, tensor: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def rank(
    tensor: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CastOp(_ods.Op):
    """Changes what a tensor's type says about its shape

    Sizes may go from static to dynamic or back, and the rank from known to unknown or back.

    ```mlir
    %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.OpResult
    def __init__(self, dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def cast(dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class BitcastOp(_ods.Op):
    """Reads the bits of each element as another type of the same width

    ```mlir
    %bits = tensor.bitcast %t : tensor<4xf32> to tensor<4xui32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.OpResult
    def __init__(self, dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def bitcast(dest: _ir.Type, source: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ReshapeOp(_ods.Op):
    """The same elements, in a shape that another tensor holds

    Their number and their row-major order stay. If the length of `shape` is dynamic, the result is unranked.

    ```mlir
    %grid = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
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
    %grid = tensor.expand_shape %t [[0, 1]] output_shape [%rows, 4] : tensor<?xf32> into tensor<?x4xf32>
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

    `reassociation` lists, for each dimension of the result, the dimensions of the source that it is made of. For a
    result of rank 0 it is empty, and the source must have one element.

    ```mlir
    %flat = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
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

class ExtractSliceOp(_ods.Op):
    """A slice of a tensor

    For each dimension it takes where the slice starts, its size, and how many of the source's elements one step
    covers. The result may leave out dimensions of size 1.

    ```mlir
    %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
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

def extract_slice(
    result: _ir.Type, source: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands, strides: _ods.Operands,
    static_offsets: _abc.Sequence[float] | _ir.Attribute, static_sizes: _abc.Sequence[float] | _ir.Attribute,
    static_strides: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InsertSliceOp(_ods.Op):
    """A tensor with a slice replaced

    `source` has the type that a `tensor.extract_slice` from `dest` could give.

    ```mlir
    %u = tensor.insert_slice %row into %t[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.Value
    offsets: _ir.OpOperandList
    sizes: _ir.OpOperandList
    strides: _ir.OpOperandList
    static_offsets: _ir.DenseArrayAttr[_typing.Any]
    static_sizes: _ir.DenseArrayAttr[_typing.Any]
    static_strides: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, source: _ods.Operand, dest: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands,
        strides: _ods.Operands, static_offsets: _abc.Sequence[float] | _ir.Attribute,
        static_sizes: _abc.Sequence[float] | _ir.Attribute, static_strides: _abc.Sequence[float] | _ir.Attribute, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def insert_slice(
    source: _ods.Operand, dest: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands, strides: _ods.Operands,
    static_offsets: _abc.Sequence[float] | _ir.Attribute, static_sizes: _abc.Sequence[float] | _ir.Attribute,
    static_strides: _abc.Sequence[float] | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ParallelInsertSliceOp(_ods.Op):
    """Writes one thread's slice of a shared output of an `scf.forall`

    It is a `tensor.insert_slice` whose result is that of the loop.

    ```mlir
    %filled = scf.forall (%i) in (4) shared_outs(%shared = %t) -> (tensor<4x8xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %row into %shared[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    source: _ir.Value
    dest: _ir.Value
    offsets: _ir.OpOperandList
    sizes: _ir.OpOperandList
    strides: _ir.OpOperandList
    static_offsets: _ir.DenseArrayAttr[_typing.Any]
    static_sizes: _ir.DenseArrayAttr[_typing.Any]
    static_strides: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, source: _ods.Operand, dest: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands,
        strides: _ods.Operands, static_offsets: _abc.Sequence[float] | _ir.Attribute,
        static_sizes: _abc.Sequence[float] | _ir.Attribute, static_strides: _abc.Sequence[float] | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def parallel_insert_slice(
    source: _ods.Operand, dest: _ods.Operand, offsets: _ods.Operands, sizes: _ods.Operands, strides: _ods.Operands,
    static_offsets: _abc.Sequence[float] | _ir.Attribute, static_sizes: _abc.Sequence[float] | _ir.Attribute,
    static_strides: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> ParallelInsertSliceOp: ...
