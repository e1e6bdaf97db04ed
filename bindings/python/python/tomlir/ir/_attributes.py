"""The builtin attributes, but for those that hold many numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self, overload

from tomlir import _native
from tomlir.ir._affine import AffineMap, IntegerSet
from tomlir.ir._context import Context, resolve
from tomlir.ir._handles import Attribute, NamedAttribute, Parameter, Type, native
from tomlir.ir._locations import Location
from tomlir.ir._types import DYNAMIC, F32Type, F64Type, IntegerType


class UnitAttr(Attribute, kind="attribute/builtin.unit"):
    __slots__ = ()
    attr_name = "builtin.unit"

    @classmethod
    def get(cls, context: Context | None = None) -> Self:
        return cls._make("builtin.unit", context, {})


@native(_native.IntegerAttr)
class IntegerAttr(Attribute, kind="attribute/builtin.integer"):
    __slots__ = ()
    attr_name = "builtin.integer"
    # A native function does not bind, and Python finds it sooner than a `staticmethod`.
    get = _native.integer_attribute

    @property
    def value(self) -> int:
        value: int = _native.parameter(self, "value")
        # MLIR reads every signless integer as signed, and the core all but `i1`.
        return -1 if value == 1 and BoolAttr._admits(self) else value

    def __int__(self) -> int:
        return self.value


class BoolAttr(Attribute, kind="attribute/builtin.integer/i1"):
    __slots__ = ()

    @classmethod
    def get(cls, value: bool, context: Context | None = None) -> Self:
        return cls._of(_native.integer_attribute(IntegerType.get_signless(1, context), bool(value)))

    @property
    def value(self) -> bool:
        return bool(_native.parameter(self, "value"))

    def __bool__(self) -> bool:
        return self.value


class FloatAttr(Attribute, kind="attribute/builtin.float"):
    __slots__ = ()
    attr_name = "builtin.float"

    @classmethod
    def get(cls, type: Type, value: float, loc: Location | None = None, context: Context | None = None) -> Self:
        return cls._of(_native.float_attribute(type, value))

    get_unchecked = get

    @classmethod
    def get_f32(cls, value: float, context: Context | None = None) -> Self:
        return cls.get(F32Type.get(context), value)

    @classmethod
    def get_f64(cls, value: float, context: Context | None = None) -> Self:
        return cls.get(F64Type.get(context), value)

    @property
    def value(self) -> float:
        return _native.float_value(self)

    def __float__(self) -> float:
        return self.value


class StringAttr(Attribute, kind="attribute/builtin.string"):
    __slots__ = ()
    attr_name = "builtin.string"
    value_bytes = Parameter[bytes]("bytes")

    @classmethod
    def get(cls, value: str | bytes, context: Context | None = None) -> Self:
        return cls._of(_native.string_attribute(resolve(context), value))

    @classmethod
    def get_typed(cls, type: Type, value: str) -> Self:
        return cls._make("builtin.string", None, {"bytes": value, "ty": type})

    @property
    def value(self) -> str:
        return self.value_bytes.decode()


class TypeAttr(Attribute, kind="attribute/builtin.type"):
    __slots__ = ()
    attr_name = "builtin.type"
    value = Parameter[Type]("value")

    @classmethod
    def get(cls, value: Type, context: Context | None = None) -> Self:
        return cls._make("builtin.type", context, {"value": value})


class ArrayAttr(Attribute, kind="attribute/builtin.array"):
    __slots__ = ()
    attr_name = "builtin.array"
    _elements = Parameter[list[Attribute]]("elements")

    @classmethod
    def get(cls, attributes: Sequence[Attribute], context: Context | None = None) -> Self:
        return cls._make("builtin.array", resolve(context, *attributes), {"elements": attributes})

    def __len__(self) -> int:
        return _native.element_count(self)

    def __getitem__(self, index: int) -> Attribute:
        if not -len(self) <= index < len(self):
            raise IndexError("ArrayAttribute index out of range")
        return Attribute._of(_native.element(self, index % len(self)))

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self._elements)

    def __add__(self, others: Sequence[Attribute]) -> Self:
        return self.get([*self, *others], self.context)


class DictAttr(Attribute, kind="attribute/builtin.dictionary"):
    """By a name it gives an attribute, and by a position or when iterated a `NamedAttribute`."""

    __slots__ = ()
    attr_name = "builtin.dictionary"
    _entries = Parameter[list[tuple[StringAttr, Attribute]]]("entries")

    @classmethod
    def get(cls, value: dict[str, Attribute] | None = None, context: Context | None = None) -> Self:
        entries = dict(value or {})
        return cls._make("builtin.dictionary", resolve(context, *entries.values()), {"entries": entries})

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[NamedAttribute]:
        return (NamedAttribute(name.value, value) for name, value in self._entries)

    def __contains__(self, name: str) -> bool:
        return any(entry.name == name for entry in self)

    @overload
    def __getitem__(self, key: str) -> Attribute: ...
    @overload
    def __getitem__(self, key: int) -> NamedAttribute: ...
    def __getitem__(self, key: str | int) -> Attribute | NamedAttribute:
        if not isinstance(key, str):
            return entry_at(list(self), key)
        for entry in self:
            if entry.name == key:
                return entry.attr
        raise KeyError("attempt to access a non-existent attribute")


def entry_at(entries: list[NamedAttribute], index: int) -> NamedAttribute:
    if not -len(entries) <= index < len(entries):
        raise IndexError("attempt to access out of bounds attribute")
    return entries[index]


class SymbolRefAttr(Attribute, kind="attribute/builtin.symbol_ref"):
    __slots__ = ()
    attr_name = "builtin.symbol_ref"
    _root = Parameter[StringAttr]("root")
    _nested = Parameter[list[StringAttr]]("nested")

    @classmethod
    def get(cls, symbols: Sequence[str], context: Context | None = None) -> Self:
        if not symbols:
            raise RuntimeError("SymbolRefAttr must be composed of at least one symbol.")
        root, *nested = (StringAttr.get(symbol, context) for symbol in symbols)
        return cls._make("builtin.symbol_ref", context, {"root": root, "nested": nested})

    @property
    def value(self) -> list[str]:
        return [name.value for name in (self._root, *self._nested)]


class FlatSymbolRefAttr(Attribute, kind="attribute/builtin.symbol_ref/flat"):
    __slots__ = ()
    attr_name = "builtin.symbol_ref"
    _root = Parameter[StringAttr]("root")

    @classmethod
    def get(cls, value: str, context: Context | None = None) -> Self:
        return cls._make("builtin.symbol_ref", context, {"root": StringAttr.get(value, context)})

    @property
    def value(self) -> str:
        return self._root.value


class AffineMapAttr(Attribute, kind="attribute/builtin.affine_map"):
    __slots__ = ()
    attr_name = "builtin.affine_map"

    @classmethod
    def get(cls, affine_map: AffineMap) -> Self:
        return cls(affine_map)

    @property
    def value(self) -> AffineMap:
        return AffineMap._of(self)


class IntegerSetAttr(Attribute, kind="attribute/builtin.integer_set"):
    __slots__ = ()
    attr_name = "builtin.integer_set"

    @classmethod
    def get(cls, integer_set: IntegerSet) -> Self:
        return cls(integer_set)

    @property
    def value(self) -> IntegerSet:
        return IntegerSet._of(self)


class StridedLayoutAttr(Attribute, kind="attribute/builtin.strided_layout"):
    __slots__ = ()
    attr_name = "builtin.strided_layout"
    offset = Parameter[int]("offset")
    strides = Parameter[list[int]]("strides")

    @classmethod
    def get(cls, offset: int, strides: Sequence[int], context: Context | None = None) -> Self:
        return cls._make("builtin.strided_layout", context, {"offset": offset, "strides": strides})

    @classmethod
    def get_fully_dynamic(cls, rank: int, context: Context | None = None) -> Self:
        return cls.get(DYNAMIC, [DYNAMIC] * rank, context)


class OpaqueAttr(Attribute, kind="attribute/builtin.opaque"):
    """An attribute of a dialect that is not loaded."""

    __slots__ = ()
    attr_name = "builtin.opaque"
    dialect_namespace = Parameter[str]("namespace")
    data = Parameter[bytes]("body")

    @classmethod
    def get(
        cls, dialect_namespace: str, buffer: bytes | bytearray | memoryview, type: Type, context: Context | None = None
    ) -> Self:
        return cls._make("builtin.opaque", context, {"namespace": dialect_namespace, "body": bytes(buffer), "ty": type})
