"""What the classes of handles share: casts, and the bases of types and attributes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import GenericAlias, GetSetDescriptorType
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

from tomlir import _native
from tomlir._registry import CASTERS, CLASSES, type_id
from tomlir.ir._context import ClassProperty, Context, resolve

T = TypeVar("T")
H = TypeVar("H", bound="type[Handle]")
F = TypeVar("F", bound=Callable[..., Any])


class Handle(_native.Handle):
    """Calling a class with a handle casts that. `class C(Base, kind=...)` makes `C` the class of a kind."""

    __slots__ = ()
    _KINDS: ClassVar[tuple[str, ...]]
    """The starts of the kinds that can be cast to this class."""
    _NOUN: ClassVar[str]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind is not None:
            CLASSES[kind] = cls
            cls._KINDS = (kind,)

    def __init__(self, cast_from: _native.Handle, /) -> None:
        if not isinstance(cast_from, _native.Handle):
            raise TypeError(f"cannot cast {type(cast_from).__name__} to {type(self).__name__}")
        if not self._admits(cast_from):
            raise ValueError(f"Cannot cast {self._NOUN} to {type(self).__name__} (from {cast_from!r})")
        self._adopt(cast_from)

    @classmethod
    def _admits(cls, handle: _native.Handle) -> bool:
        kind = _native.kind(handle) + "/"
        return any(kind.startswith(start + "/") for start in cls._KINDS)

    @classmethod
    def _of(cls, handle: _native.Handle) -> Self:
        """`handle` as this class, unchecked."""
        if isinstance(handle, cls):
            return handle
        made = cls.__new__(cls)
        made._adopt(handle)
        return made

    def __class_getitem__(cls, item: object) -> GenericAlias:
        return GenericAlias(cls, item)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def dump(self) -> None:
        """Prints it to standard error."""
        print(self, file=sys.stderr)


_OF_THE_CLASS_ITSELF = ("__module__", "__slots__", "__dict__", "__weakref__", "__abstractmethods__", "_abc_impl")


def native(target: type) -> Callable[[H], H]:
    """A decorator that puts the native class `target` in the place of a class, with all the methods of that.

    The classes that are made most often are native, since their objects are much quicker to make and to free. A native
    getter stays in the place of the property of its name.
    """

    def replace(cls: H) -> H:
        getters = [name for name, member in vars(target).items() if isinstance(member, GetSetDescriptorType)]
        for base in reversed([it for it in cls.__mro__ if it not in target.__mro__]):
            for name, member in vars(base).items():
                if name not in _OF_THE_CLASS_ITSELF and name not in getters:
                    setattr(target, name, member)
        CLASSES[cls._KINDS[0]] = target
        return cast(H, target)

    return replace


class TypeID:
    """What all the types, or all the attributes, of one kind have in common."""

    def __init__(self, kind: str) -> None:
        self._name = type_id(kind)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TypeID) and self._name == other._name

    def __hash__(self) -> int:
        return hash(self._name)

    def __repr__(self) -> str:
        return f"TypeID({self._name})"


def _static_typeid(cls: type[Interned]) -> TypeID:
    if len(cls._KINDS) > 1 or cls._KINDS[0] in ("type", "attribute", "type/builtin.float"):
        raise AttributeError(f"{cls.__name__} has no typeid.")
    return TypeID(cls._KINDS[0])


class Interned(Handle):
    """A type or an attribute of the core: a name with parameters."""

    __slots__ = ()
    static_typeid = ClassProperty(_static_typeid)

    @classmethod
    def _make(cls, name: str, context: Context | None, parameters: dict[str, Any]) -> Self:
        context = resolve(context, *parameters.values())
        return cls._of(_native.make(context, cls._NOUN == "type", name, parameters))

    @classmethod
    def isinstance(cls, other: _native.Handle) -> bool:
        """Whether `other` can be cast to this class."""
        return cls._admits(other)

    @property
    def typeid(self) -> TypeID:
        return TypeID(_native.kind(self))

    def __str__(self) -> str:
        return _native.to_text(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"


class Type(Interned, kind="type"):
    """The type of a value."""

    __slots__ = ()
    _NOUN = "type"

    @staticmethod
    def parse(asm: str, context: Context | None = None) -> Type:
        return _native.parse_type(resolve(context), asm)

    @classmethod
    def _spelled(cls, word: str, context: Context | None) -> Self:
        """A type of one word. Front ends ask for these again and again, and reading one is quicker than `_make`."""
        return cls._of(_native.parse_type(resolve(context), word))

    def maybe_downcast(self) -> Type:
        """The same type, as the most particular class."""
        return _native.downcast(self)


@native(_native.Attribute)
class Attribute(Interned, kind="attribute"):
    """A constant."""

    __slots__ = ()
    _NOUN = "attribute"

    @staticmethod
    def parse(asm: str, context: Context | None = None) -> Attribute:
        return _native.parse_attribute(resolve(context), asm)

    @property
    def type(self) -> Type:
        """Its type, which is `none` for an attribute that has no type."""
        return _native.attribute_type(self)

    def get_named(self, name: str, /) -> NamedAttribute:
        return NamedAttribute(name, self)

    def maybe_downcast(self) -> Attribute:
        """The same attribute, as the most particular class."""
        return _native.downcast(self)


class NamedAttribute:
    def __init__(self, name: str, attr: Attribute) -> None:
        self.name, self.attr = name, attr

    def __repr__(self) -> str:
        return f"NamedAttribute({self.name}={self.attr})"


class Parameter(Generic[T]):
    """A property that reads the parameter `name` of a type or an attribute."""

    def __init__(self, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: _native.Handle, owner: type) -> T: ...
    def __get__(self, instance: _native.Handle | None, owner: type) -> T | Self:
        return self if instance is None else _native.parameter(instance, self._name)


def _registering(sort: str, typeid: TypeID, replace: bool) -> Callable[[F], F]:
    def register(caster: F) -> F:
        if (sort, typeid._name) in CASTERS and not replace:
            raise RuntimeError(f"{sort.capitalize()} caster is already registered: {CASTERS[sort, typeid._name]!r}")
        CASTERS[sort, typeid._name] = caster
        return caster

    return register


def register_type_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[F], F]:
    """A decorator for a function that each type of a kind goes through when it is read from the IR."""
    return _registering("type", typeid, replace)


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[F], F]:
    """A decorator for a function that each value with a kind of type goes through when it is read from the IR."""
    return _registering("value", typeid, replace)
