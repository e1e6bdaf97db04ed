"""The builtin types.

Where MLIR takes a `loc` to report a bad type at, it may be left out here even with no current location.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import ClassVar, Self

from tomlir import _native
from tomlir.ir._affine import AffineExpr, AffineMap
from tomlir.ir._context import Context, resolve
from tomlir.ir._handles import Attribute, Parameter, Type
from tomlir.ir._locations import Location

DYNAMIC = -(2**63)


class Signedness(enum.Enum):
    SIGNLESS = 0
    SIGNED = 1
    UNSIGNED = 2

    def __repr__(self) -> str:
        return str(self)


class IntegerType(Type, kind="type/builtin.integer"):
    __slots__ = ()
    type_name = "builtin.integer"
    Signedness: ClassVar = Signedness
    SIGNLESS, SIGNED, UNSIGNED = Signedness.SIGNLESS, Signedness.SIGNED, Signedness.UNSIGNED
    width = Parameter[int]("width")
    _signedness = Parameter[str]("signedness")

    @classmethod
    def get(cls, width: int, signedness: _Signedness = SIGNLESS, context: Context | None = None) -> Self:
        return cls._spelled(f"{('i', 'si', 'ui')[signedness._value_]}{width:d}", context)

    @classmethod
    def get_signless(cls, width: int, context: Context | None = None) -> Self:
        return cls.get(width, cls.SIGNLESS, context)

    @classmethod
    def get_signed(cls, width: int, context: Context | None = None) -> Self:
        return cls.get(width, cls.SIGNED, context)

    @classmethod
    def get_unsigned(cls, width: int, context: Context | None = None) -> Self:
        return cls.get(width, cls.UNSIGNED, context)

    @property
    def signedness(self) -> _Signedness:
        return Signedness[self._signedness.upper()]

    @property
    def is_signless(self) -> bool:
        return self._signedness == "signless"

    @property
    def is_signed(self) -> bool:
        return self._signedness == "signed"

    @property
    def is_unsigned(self) -> bool:
        return self._signedness == "unsigned"


_Signedness = Signedness


class IndexType(Type, kind="type/builtin.index"):
    __slots__ = ()
    type_name = "builtin.index"

    @classmethod
    def get(cls, context: Context | None = None) -> Self:
        return cls._spelled("index", context)


class NoneType(Type, kind="type/builtin.none"):
    __slots__ = ()
    type_name = "builtin.none"

    @classmethod
    def get(cls, context: Context | None = None) -> Self:
        return cls._spelled("none", context)


class FloatType(Type, kind="type/builtin.float"):
    __slots__ = ()

    @property
    def width(self) -> int:
        return _native.bit_width(self) or 0


class _FloatFormat(FloatType):
    __slots__ = ()
    type_name: ClassVar[str]

    def __init_subclass__(cls, name: str | None = None) -> None:
        super().__init_subclass__(name and f"type/builtin.float/{name}")
        if name:
            cls.type_name = f"builtin.{name}"

    @classmethod
    def get(cls, context: Context | None = None) -> Self:
        return cls._spelled(cls.type_name.removeprefix("builtin."), context)


class BF16Type(_FloatFormat, name="bf16"):
    __slots__ = ()


class F16Type(_FloatFormat, name="f16"):
    __slots__ = ()


class F32Type(_FloatFormat, name="f32"):
    __slots__ = ()


class F64Type(_FloatFormat, name="f64"):
    __slots__ = ()


class FloatTF32Type(_FloatFormat, name="tf32"):
    __slots__ = ()


class Float4E2M1FNType(_FloatFormat, name="f4E2M1FN"):
    __slots__ = ()


class Float6E2M3FNType(_FloatFormat, name="f6E2M3FN"):
    __slots__ = ()


class Float6E3M2FNType(_FloatFormat, name="f6E3M2FN"):
    __slots__ = ()


class Float8E3M4Type(_FloatFormat, name="f8E3M4"):
    __slots__ = ()


class Float8E4M3Type(_FloatFormat, name="f8E4M3"):
    __slots__ = ()


class Float8E4M3B11FNUZType(_FloatFormat, name="f8E4M3B11FNUZ"):
    __slots__ = ()


class Float8E4M3FNType(_FloatFormat, name="f8E4M3FN"):
    __slots__ = ()


class Float8E4M3FNUZType(_FloatFormat, name="f8E4M3FNUZ"):
    __slots__ = ()


class Float8E5M2Type(_FloatFormat, name="f8E5M2"):
    __slots__ = ()


class Float8E5M2FNUZType(_FloatFormat, name="f8E5M2FNUZ"):
    __slots__ = ()


class Float8E8M0FNUType(_FloatFormat, name="f8E8M0FNU"):
    __slots__ = ()


class ComplexType(Type, kind="type/builtin.complex"):
    __slots__ = ()
    type_name = "builtin.complex"
    element_type = Parameter[Type]("element_type")

    @classmethod
    def get(cls, element_type: Type, /) -> Self:
        if _native.bit_width(element_type) is None:
            raise ValueError(f"invalid '{element_type!r}' and expected floating point or integer type.")
        return cls._make("builtin.complex", None, {"element_type": element_type})


class FunctionType(Type, kind="type/builtin.function"):
    __slots__ = ()
    type_name = "builtin.function"
    inputs = Parameter[list[Type]]("inputs")
    results = Parameter[list[Type]]("results")

    @classmethod
    def get(cls, inputs: Sequence[Type], results: Sequence[Type], context: Context | None = None) -> Self:
        return cls._make(
            "builtin.function", resolve(context, *inputs, *results), {"inputs": inputs, "results": results}
        )


class TupleType(Type, kind="type/builtin.tuple"):
    __slots__ = ()
    type_name = "builtin.tuple"
    _types = Parameter[list[Type]]("types")

    @classmethod
    def get_tuple(cls, elements: Sequence[Type], context: Context | None = None) -> Self:
        return cls._make("builtin.tuple", resolve(context, *elements), {"types": elements})

    def get_type(self, pos: int) -> Type:
        return self._types[pos]

    @property
    def num_types(self) -> int:
        return len(self._types)


class OpaqueType(Type, kind="type/builtin.opaque"):
    """A type of a dialect that is not loaded."""

    __slots__ = ()
    type_name = "builtin.opaque"
    dialect_namespace = Parameter[str]("namespace")
    _body = Parameter[bytes]("body")

    @classmethod
    def get(cls, dialect_namespace: str, buffer: str, context: Context | None = None) -> Self:
        return cls._make("builtin.opaque", context, {"namespace": dialect_namespace, "body": buffer})

    @property
    def data(self) -> str:
        return self._body.decode()


class ShapedType(Type):
    """A vector, a tensor or a memref."""

    __slots__ = ()
    _KINDS = tuple(
        f"type/builtin.{name}" for name in ("vector", "ranked_tensor", "unranked_tensor", "memref", "unranked_memref")
    )
    element_type = Parameter[Type]("element_type")
    _shape = Parameter[list[int]]("shape")

    @property
    def has_rank(self) -> bool:
        return not _native.kind(self).startswith("type/builtin.unranked")

    @property
    def shape(self) -> list[int]:
        if not self.has_rank:
            raise ValueError("calling this method requires that the type has a rank.")
        return self._shape

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self._shape

    def get_dim_size(self, dim: int) -> int:
        return self.shape[dim]

    def is_dynamic_dim(self, dim: int) -> bool:
        return self.shape[dim] == DYNAMIC

    def is_static_dim(self, dim: int) -> bool:
        return self.shape[dim] != DYNAMIC

    @staticmethod
    def get_dynamic_size() -> int:
        return DYNAMIC

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        return dim_size == DYNAMIC

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        return dim_size != DYNAMIC

    get_dynamic_stride_or_offset = get_dynamic_size
    is_dynamic_stride_or_offset = is_dynamic_size
    is_static_stride_or_offset = is_static_size


class VectorType(ShapedType, kind="type/builtin.vector"):
    __slots__ = ()
    type_name = "builtin.vector"
    _scalable_dims = Parameter[list[int]]("scalable_dims")

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[object] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> Self:
        """`scalable` has a flag for each dimension, and `scalable_dims` the positions of those that scale."""
        if scalable is not None:
            if scalable_dims is not None:
                raise ValueError("'scalable' and 'scalable_dims' kwargs are mutually exclusive.")
            if len(scalable) != len(shape):
                raise ValueError("Expected len(scalable) == len(shape).")
            scalable_dims = [at for at, scales in enumerate(scalable) if scales]
        positions = sorted(set(scalable_dims or []))
        if not all(0 <= at < len(shape) for at in positions):
            raise ValueError("Scalable dimension index out of bounds.")
        parameters = {"shape": shape, "element_type": element_type, "scalable_dims": positions}
        return cls._make("builtin.vector", context, parameters)

    get_unchecked = get

    @property
    def scalable(self) -> bool:
        return bool(self._scalable_dims)

    @property
    def scalable_dims(self) -> list[bool]:
        return [at in self._scalable_dims for at in range(self.rank)]


class RankedTensorType(ShapedType, kind="type/builtin.ranked_tensor"):
    __slots__ = ()
    type_name = "builtin.tensor"
    encoding = Parameter[Attribute | None]("encoding")

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        encoding: Attribute | None = None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> Self:
        parameters = {"shape": shape, "element_type": element_type, "encoding": encoding}
        return cls._make("builtin.ranked_tensor", context, parameters)

    get_unchecked = get


class UnrankedTensorType(ShapedType, kind="type/builtin.unranked_tensor"):
    __slots__ = ()
    type_name = "builtin.unranked_tensor"

    @classmethod
    def get(cls, element_type: Type, loc: Location | None = None, context: Context | None = None) -> Self:
        return cls._make("builtin.unranked_tensor", context, {"element_type": element_type})

    get_unchecked = get


class MemRefType(ShapedType, kind="type/builtin.memref"):
    __slots__ = ()
    type_name = "builtin.memref"
    memory_space = Parameter[Attribute | None]("memory_space")
    _layout = Parameter[Attribute | None]("layout")

    @classmethod
    def get(
        cls,
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> Self:
        parameters = {"shape": shape, "element_type": element_type, "layout": layout, "memory_space": memory_space}
        return cls._make("builtin.memref", context, parameters)

    get_unchecked = get

    @property
    def layout(self) -> Attribute:
        if (layout := self._layout) is None:
            layout = Attribute._of(AffineMap.get_identity(self.rank, self.context)).maybe_downcast()
        return layout

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        if (found := _native.strides_and_offset(self)) is None:
            raise RuntimeError("Failed to extract strides and offset from memref.")
        return found

    @property
    def affine_map(self) -> AffineMap:
        """The layout as a map. That of strides has a symbol for the offset and for each stride that is dynamic."""
        if AffineMap._admits(self.layout):
            return AffineMap._of(self.layout)
        (strides, offset), context, symbols = self.get_strides_and_offset(), self.context, 0
        position: AffineExpr = AffineExpr.get_constant(0, context)
        for dim, factor in enumerate([offset, *strides], -1):
            term: AffineExpr | int = AffineExpr.get_symbol(symbols, context) if factor == DYNAMIC else factor
            symbols += factor == DYNAMIC
            position += term if dim < 0 else AffineExpr.get_dim(dim, context) * term
        return AffineMap.get(len(strides), symbols, [position])


class UnrankedMemRefType(ShapedType, kind="type/builtin.unranked_memref"):
    __slots__ = ()
    type_name = "builtin.unranked_memref"
    memory_space = Parameter[Attribute | None]("memory_space")

    @classmethod
    def get(
        cls,
        element_type: Type,
        memory_space: Attribute | None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> Self:
        parameters = {"element_type": element_type, "memory_space": memory_space}
        return cls._make("builtin.unranked_memref", context, parameters)

    get_unchecked = get
