"""What the generated module of a dialect calls. The generator is in `cli/src/tools/python`."""

from __future__ import annotations

import enum
import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar

from tomlir import _native, ir
from tomlir._native import build, result
from tomlir.ir._attribute_builders import BUILDERS
from tomlir.ir._graph import OP_CLASSES

__all__ = ["build", "result"]

Operand: TypeAlias = ir.Value | ir.Operation | ir.OpView
"""A value, or an op for its one result."""
Operands: TypeAlias = Sequence[Operand] | ir.Operation | ir.OpView
"""Values, or an op for all its results."""
Types: TypeAlias = Sequence[ir.Type] | None
Loc: TypeAlias = ir.Location | None
Ip: TypeAlias = ir.InsertionPoint | Literal[False] | None

V = TypeVar("V", bound=type[ir.OpView])
E = TypeVar("E", bound="type[Enum | Flags]")


class Op(ir.OpView):
    """The base of the generated classes."""

    _CONSTRAINTS: ClassVar[dict[str, str]]
    """The constraint of each attribute, as the spec writes it."""

    # MLIR's names for a field that is all the operands, or all the results. In a spec it has a name of its own.

    @property
    def operands_(self) -> ir.OpOperandList:
        return self._operation.operands

    @property
    def results_(self) -> ir.OpResultList:
        return self._operation.results

    @classmethod
    def _convert(cls, name: str, value: object, context: ir.Context) -> ir.Attribute | None:
        """The attribute for plain data: as the spec encodes it, or else by the builder for its constraint."""
        encoded = _native.encode_attribute(context, cls.OPERATION_NAME, name, value)
        if encoded is not False:
            return encoded
        constraint = cls._CONSTRAINTS.get(name, "AnyAttr")
        # In `ConfinedAttr<I64ArrayAttr, ...>` the inner constraint says how.
        for word in (constraint, *re.findall(r"[\w.]+", constraint)):
            if word in BUILDERS:
                return BUILDERS[word](value, context=context)
        raise TypeError(f"the attribute '{name}' of '{cls.OPERATION_NAME}' must be an Attribute, not {value!r}")


def register(cls: V) -> V:
    OP_CLASSES[cls.OPERATION_NAME] = cls
    return cls


def results_or_op(op: ir.Operation) -> ir.OpResult | ir.OpResultList | ir.OpView:
    """The op's one result, or all if it has several, or itself if it has none."""
    results = op.results
    return results if len(results) > 1 else results[0] if results else op.opview


def or_types_first(*fields: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Lets a builder that infers the types of the results `fields` also take them, first or by their names."""

    def decorate(builder: Callable[..., Any]) -> Callable[..., Any]:
        code = builder.__code__
        required = code.co_argcount - len(builder.__defaults__ or ())
        start = int(builder.__name__ == "__init__")

        @functools.wraps(builder)
        def build(*arguments: Any, **keywords: Any) -> Any:
            named = sum(name in keywords for name in code.co_varnames[:required])
            if fields[0] in keywords:
                keywords["results"] = [keywords.pop(field) for field in fields if field in keywords]
            elif len(arguments) + named == required + len(fields) and _are_types(arguments[start]):
                keywords["results"] = arguments[start : start + len(fields)]
                arguments = arguments[:start] + arguments[start + len(fields) :]
            return builder(*arguments, **keywords)

        return build

    return decorate


def _are_types(given: object) -> bool:
    return all(isinstance(it, ir.Type | None) for it in (given if isinstance(given, list | tuple) else [given]))


class Field(property):
    """An accessor that tells what kind of field it reads."""

    part: str
    arity: str


def field(part: str, name: str, arity: str, doc: str) -> property:
    """The accessor of a field among the op's operands, results, regions or successors."""

    def read(self: Op) -> object:
        start, end = _native.field_range(self, name)
        parts = getattr(self._operation, part)
        if arity == "single" and start == end:
            raise IndexError(f"'{self.OPERATION_NAME}' lacks its '{name}'")
        return parts[start:end] if arity.startswith("variadic") else parts[start] if start < end else None

    accessor = Field(read)
    accessor.part, accessor.arity, accessor.__doc__ = part, arity, doc
    return accessor


def attribute(name: str, is_optional: bool, doc: str) -> property:
    """The accessor of an attribute. It can be set to plain data too."""

    def read(self: Op) -> ir.Attribute | None:
        return _native.attribute(self, name) if is_optional else self._operation.attributes[name]

    def write(self: Op, value: object) -> None:
        if value is None and not is_optional:
            raise ValueError("'None' not allowed as value for mandatory attributes")
        _set(self, name, value)

    return property(read, write, lambda self: write(self, None), doc)


def flag(name: str, doc: str) -> property:
    """The accessor of a unit attribute, as a boolean."""
    return property(
        lambda self: _native.attribute(self, name) is not None,
        lambda self, value: _set(self, name, value),
        lambda self: _set(self, name, None),
        doc,
    )


def _set(op: Op, name: str, value: object) -> None:
    if value is not None and not isinstance(value, ir.Attribute):
        value = op._convert(name, value, op._operation.context)
    _native.set_attribute(op, name, value)


def parameter(name: str, enumeration: type[Enum | Flags] | None, doc: str) -> property:
    """The accessor of a parameter of a type or an attribute."""

    def read(self: _native.Handle) -> object:
        value = _native.parameter(self, name)
        if enumeration is None or value is None:
            return value
        cases = _KEYWORDS[enumeration][0]
        return enumeration(cases[value] if value in cases else _union(cases, value))

    return property(read, doc=doc)


def _union(cases: dict[str, int], keywords: str) -> int:
    return functools.reduce(int.__or__, (cases[word.strip()] for word in re.split("[|,]", keywords) if word), 0)


_KEYWORDS: dict[type, tuple[dict[str, int], str]] = {}
"""For each enum, the value of each keyword, and what stands between flags."""


def keywords(cases: dict[str, int], separator: str) -> Callable[[E], E]:
    def decorate(cls: E) -> E:
        _KEYWORDS[cls] = (cases, separator)
        return cls

    return decorate


def _spell(value: Enum | Flags) -> str:
    cases, separator = _KEYWORDS[type(value)]
    exact = [keyword for keyword, case in cases.items() if case == value]
    return separator.join(exact[:1] or [word for word, case in cases.items() if case & value and case.bit_count() == 1])


class Enum(enum.IntEnum):
    """Its `str` is its keyword."""

    def __str__(self) -> str:
        return _spell(self)


class Flags(enum.IntFlag):
    """Its `str` is its keywords."""

    def __str__(self) -> str:
        return _spell(self)
