"""The lists of an op, a block or a region. They are views: each access reads the IR as it is then."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from tomlir import _native
from tomlir.ir._attributes import entry_at
from tomlir.ir._handles import Attribute, NamedAttribute, Type
from tomlir.ir._locations import Location, current_location

if TYPE_CHECKING:
    from tomlir.ir._graph import Block, BlockArgument, Operation, OpResult, OpView, Region, Value  # noqa: F401

T = TypeVar("T")


class _Parts(Sequence[T]):
    __slots__ = ("_owner", "_slice")
    _LIST: ClassVar[str]
    _OUT_OF_RANGE: ClassVar[str] = "index out of range"

    def __init__(self, owner: Any, positions: range | None = None) -> None:
        self._owner, self._slice = owner, positions

    def _positions(self) -> range:
        return range(_native.part_count(self._owner, self._LIST)) if self._slice is None else self._slice

    def _position(self, index: int) -> int:
        try:
            return self._positions()[index]
        except IndexError:
            raise IndexError(self._OUT_OF_RANGE) from None

    def __len__(self) -> int:
        return len(self._positions())

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> T | Self:
        if isinstance(index, slice):
            return type(self)(self._owner, self._positions()[index])
        part = _native.part(self._owner, self._LIST, index if self._slice is None else self._position(index))
        if part is None:
            raise IndexError(self._OUT_OF_RANGE)
        return self._show(part)

    def _show(self, part: Any) -> T:
        shown: T = part
        return shown

    def __iter__(self) -> Iterator[T]:
        parts = _native.parts(self._owner, self._LIST)
        return map(self._show, parts if self._slice is None else [parts[at] for at in self._slice])

    def __add__(self, others: Iterable[T]) -> list[T]:
        return [*self, *others]


class _Values(_Parts[T]):
    __slots__ = ()

    @property
    def types(self) -> list[Type]:
        values: Iterable[Any] = self
        return [_native.value_type(value) for value in values]


class OpOperandList(_Values["Value"]):
    __slots__ = ()
    _LIST = "operands"

    def __setitem__(self, index: int, value: Value) -> None:
        _native.set_operand(self._owner, self._position(index), value)


class OpResultList(_Values["OpResult"]):
    __slots__ = ()
    _LIST = "results"

    @property
    def owner(self) -> OpView:
        operation: Operation = self._owner
        return operation.opview


class BlockArgumentList(_Values["BlockArgument"]):
    __slots__ = ()
    _LIST = "arguments"


class RegionSequence(_Parts["Region"]):
    __slots__ = ()
    _LIST = "regions"


class OpSuccessors(_Parts["Block"]):
    __slots__ = ()
    _LIST = "successors"

    def __setitem__(self, index: int, block: Block) -> None:
        _native.set_successor(self._owner, self._position(index), block)


class BlockSuccessors(_Parts["Block"]):
    __slots__ = ()
    _LIST = "successors"


class BlockPredecessors(_Parts["Block"]):
    __slots__ = ()
    _LIST = "predecessors"


def linked(owner: _native.Handle, name: str) -> Iterator[Any]:
    """The ops of a block or the blocks of a region. Each may be erased or moved while it is the current one."""
    part = _native.part(owner, name, 0)
    while part is not None:
        following = _native.next(part)
        yield part
        if following is not None and _native.parent(following) != owner:
            raise RuntimeError(f"the next of the {name} was moved away during an iteration")
        part = following


class _Linked(_Parts[T]):
    __slots__ = ()

    def __iter__(self) -> Iterator[T]:
        return map(self._show, linked(self._owner, self._LIST)) if self._slice is None else super().__iter__()

    def __reversed__(self) -> Iterator[T]:
        return reversed(list(self))

    def __bool__(self) -> bool:
        return _native.part(self._owner, self._LIST, 0) is not None if self._slice is None else bool(self._slice)


class OperationList(_Linked["OpView"]):
    __slots__ = ()
    _LIST = "operations"
    _OUT_OF_RANGE = "attempt to access out of bounds operation"

    def _show(self, part: Operation) -> OpView:
        return part.opview


class BlockList(_Linked["Block"]):
    __slots__ = ()
    _LIST = "blocks"
    _OUT_OF_RANGE = "attempt to access out of bounds block"

    def append(self, *args: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        """Adds a block with arguments of these types."""
        return add_block(self._owner, None, args, arg_locs)


def add_block(
    region: Region, before: Block | None, types: Iterable[Type], locations: Iterable[Location] | None
) -> Block:
    types = list(types)
    locations = [current_location(None) for _ in types] if locations is None else list(locations)
    if len(locations) != len(types):
        raise ValueError(f"Expected {len(types)} locations, got: {len(locations)}")
    return _native.add_block(region, before, list(zip(types, locations, strict=True)))


class OpAttributeMap:
    """An op's attributes, declared and discardable, in the order of their names."""

    __slots__ = ("_owner",)

    def __init__(self, owner: Operation) -> None:
        self._owner = owner

    def get(self, key: str, default: Any = None) -> Any:
        found = _native.attribute(self._owner, key)
        return default if found is None else found

    def items(self) -> list[tuple[str, Attribute]]:
        return _native.attributes(self._owner)

    def keys(self) -> list[str]:
        return [name for name, _ in self.items()]

    def values(self) -> list[Attribute]:
        return [value for _, value in self.items()]

    def __len__(self) -> int:
        return len(self.items())

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __contains__(self, name: str) -> bool:
        return _native.attribute(self._owner, name) is not None

    @overload
    def __getitem__(self, key: str) -> Attribute: ...
    @overload
    def __getitem__(self, key: int) -> NamedAttribute: ...
    def __getitem__(self, key: str | int) -> Attribute | NamedAttribute:
        if not isinstance(key, str):
            return entry_at([NamedAttribute(*item) for item in self.items()], operator.index(key))
        if (found := _native.attribute(self._owner, key)) is None:
            raise KeyError("attempt to access a non-existent attribute")
        return found

    def __setitem__(self, name: str, attr: Attribute) -> None:
        if attr is None:
            raise TypeError("expected an attribute, but got None")
        _native.set_attribute(self._owner, name, attr)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError("attempt to delete a non-existent attribute")
        _native.set_attribute(self._owner, name, None)
