"""From plain Python data to the attribute that a constraint asks for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from tomlir.ir import _attributes as attrs
from tomlir.ir import _dense as dense
from tomlir.ir._context import Context
from tomlir.ir._handles import Attribute, Type
from tomlir.ir._types import RankedTensorType

Builder = Callable[..., Attribute | None]
"""It takes the data, and the keyword `context`."""
B = TypeVar("B", bound=Builder)

BUILDERS: dict[str, Builder] = {}


class AttrBuilder:
    """The builders, by the name of a constraint."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        return attribute_kind in BUILDERS

    @staticmethod
    def get(attribute_kind: str) -> Builder:
        return BUILDERS[attribute_kind]

    @staticmethod
    def insert(attribute_kind: str, attr_builder: Builder, replace: bool = False, allow_existing: bool = False) -> None:
        if replace or attribute_kind not in BUILDERS:
            BUILDERS[attribute_kind] = attr_builder
        elif not allow_existing:
            raise RuntimeError(f"Attribute builder for '{attribute_kind}' is already registered")


def register_attribute_builder(kind: str, replace: bool = False, allow_existing: bool = False) -> Callable[[B], B]:
    """A decorator for the function that makes the attributes of the constraint called `kind`."""

    def register(builder: B) -> B:
        AttrBuilder.insert(kind, builder, replace, allow_existing)
        return builder

    return register


def _number(ty: str) -> Builder:
    cls: Any = attrs.FloatAttr if ty[0] == "f" else attrs.IntegerAttr
    return lambda value, context=None: cls.get(Type.parse(ty, context), value)


def _array(item: Builder) -> Builder:
    def build(values: Any, context: Context | None = None) -> Attribute:
        items: list[Any] = [it if isinstance(it, Attribute) else item(it, context=context) for it in values]
        return attrs.ArrayAttr.get(items, context)

    return build


def _elements(ty: str) -> Builder:
    def build(values: Any, context: Context | None = None) -> Attribute:
        items: list[Any] = [_number(ty)(value, context) for value in values]
        shaped = RankedTensorType.get([len(items)], Type.parse(ty, context))
        return dense.DenseElementsAttr.get(items or b"", type=shaped)

    return build


def _symbol(value: Any, context: Context | None = None) -> Attribute:
    return attrs.SymbolRefAttr.get([value] if isinstance(value, str) else value, context).maybe_downcast()


def _register_builtins() -> None:
    for ty in [f"{sign}i{width}" for sign in ("", "s", "u") for width in (1, 8, 16, 32, 64)] + ["f32", "f64"]:
        BUILDERS[f"{ty.upper()}Attr"] = _number(ty)
        BUILDERS[f"{ty.upper()}ElementsAttr"] = _elements(ty)
    BUILDERS.update(
        AffineMapAttr=lambda value, context=None: attrs.AffineMapAttr.get(value),
        ArrayAttr=attrs.ArrayAttr.get,
        BoolAttr=attrs.BoolAttr.get,
        DictionaryAttr=attrs.DictAttr.get,
        ElementsAttr=dense.DenseElementsAttr.get,
        FlatSymbolRefAttr=attrs.FlatSymbolRefAttr.get,
        IndexAttr=_number("index"),
        IndexElementsAttr=_elements("index"),
        IntegerSetAttr=lambda value, context=None: attrs.IntegerSetAttr.get(value),
        StrAttr=attrs.StringAttr.get,
        SymbolNameAttr=attrs.StringAttr.get,
        SymbolRefAttr=_symbol,
        TypeAttr=attrs.TypeAttr.get,
        UnitAttr=lambda value, context=None: attrs.UnitAttr.get(context) if value else None,
    )
    for name in ("AffineMap", "Bool", "F32", "F64", "FlatSymbolRef", "I32", "I64", "Str", "SymbolRef", "Type"):
        BUILDERS[f"{name}ArrayAttr"] = _array(BUILDERS[f"{name}Attr"])
    BUILDERS["DictArrayAttr"] = _array(attrs.DictAttr.get)
    BUILDERS["IndexListArrayAttr"] = _array(BUILDERS["I64ArrayAttr"])
    for name in ("Bool", "F32", "F64", "I8", "I16", "I32", "I64"):
        BUILDERS[f"Dense{name}ArrayAttr"] = getattr(dense, f"Dense{name}ArrayAttr").get


_register_builtins()
