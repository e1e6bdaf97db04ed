"""Ops, regions, blocks and values, and where new ops go."""

from __future__ import annotations

import abc
import enum
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Never, Self, TypeVar, overload

from tomlir import _native
from tomlir._registry import SCOPE, import_dialect
from tomlir.ir import _lists as lists
from tomlir.ir._context import ClassProperty, Context, MLIRError, resolve
from tomlir.ir._dense import DenseI32ArrayAttr
from tomlir.ir._handles import Attribute, Handle, Type, native
from tomlir.ir._locations import Location, as_location
from tomlir.ir._printing import AsmState, PrintFlags, names_around

V = TypeVar("V", bound="OpView")

OP_CLASSES: dict[str, type[OpView]] = {}
"""By the names of the ops."""


class WalkOrder(enum.Enum):
    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(enum.Enum):
    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


class _Part(Handle):
    """What only the IR can make."""

    __slots__ = ()

    def __init__(self, *arguments: Never) -> None:
        raise TypeError(f"{type(self).__name__} has no constructor")


class _OperationBase(abc.ABC):  # noqa: B024 (So that the native `Operation` can be one.)
    """What an op and a view of it can both do."""

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def operation(self) -> Operation: ...
        @property
        def result(self) -> OpResult: ...
    else:
        result = property(_native.result)

    @property
    def name(self) -> str:
        return _native.name(self)

    @property
    def attributes(self) -> lists.OpAttributeMap:
        return lists.OpAttributeMap(self.operation)

    @property
    def operands(self) -> lists.OpOperandList:
        return lists.OpOperandList(self.operation)

    @property
    def op_operands(self) -> list[OpOperand]:
        return [OpOperand(self.operation.opview, at) for at in range(len(self.operation.operands))]

    @property
    def results(self) -> lists.OpResultList:
        return lists.OpResultList(self.operation)

    @property
    def regions(self) -> lists.RegionSequence:
        return lists.RegionSequence(self.operation)

    @property
    def successors(self) -> lists.OpSuccessors:
        return lists.OpSuccessors(self.operation)

    @property
    def location(self) -> Location:
        return as_location(_native.location(self.operation))

    @location.setter
    def location(self, location: Location) -> None:
        _native.set_location(self.operation, location)

    @property
    def parent(self) -> Operation | None:
        block = _native.parent(self.operation)
        return None if block is None else block._nearest_operation()

    @property
    def attached(self) -> bool:
        """Whether it is in a block."""
        return _native.parent(self.operation) is not None

    def _nearest_operation(self) -> Operation:
        return self.operation

    def _has(self, trait: str) -> bool:
        return self.operation.context._has_trait(_native.name(self), trait)

    def _text(self, flags: PrintFlags) -> bytes:
        # The generic form numbers values through the whole module, and the custom form through each isolated op.
        if flags.print_generic_op_form and not flags.use_local_scope and _native.parent(self.operation) is not None:
            return names_around(self.operation, flags).operation(self)
        return _native.print_op(self, flags)

    def __str__(self) -> str:
        return _native.print_op(self, PrintFlags()).decode(errors="replace")

    @overload
    def get_asm(self, binary: Literal[False] = False, *flags: Any, **keywords: Any) -> str: ...
    @overload
    def get_asm(self, binary: Literal[True], *flags: Any, **keywords: Any) -> bytes: ...
    def get_asm(self, binary: bool = False, *flags: Any, **keywords: Any) -> str | bytes:
        """Its text. The other arguments are those of `print`, but for `file`."""
        text = self._text(_print_flags(*flags, **keywords))
        return text if binary else text.decode(errors="replace")

    def print(
        self,
        large_elements_limit: int | AsmState | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        file: IO[Any] | None = None,
        binary: bool = False,
        skip_regions: bool = False,
        *,
        state: AsmState | None = None,
    ) -> None:
        """Writes its text to `file` or to standard output. An `AsmState` can take the place of the flags."""
        if isinstance(large_elements_limit, AsmState):
            state, large_elements_limit = large_elements_limit, None
        if state is not None:
            text = state._names.operation(self)
        else:
            flags = (enable_debug_info, pretty_debug_info, print_generic_op_form, use_local_scope)
            more = (use_name_loc_as_prefix, assume_verified, skip_regions)
            text = self._text(_print_flags(large_elements_limit, large_resource_limit, *flags, *more))
        (sys.stdout if file is None else file).write(text if binary else text.decode(errors="replace"))  # type: ignore[arg-type]

    def write_bytecode(self, file: IO[bytes], desired_version: int | None = None) -> None:
        file.write(_native.write_bytecode(self, desired_version))

    def verify(self) -> bool:
        """True, or else it raises an `MLIRError`."""
        _native.verify(self)
        return True

    def move_before(self, other: _OperationBase) -> None:
        _native.move_op(self, other.operation)

    def move_after(self, other: _OperationBase) -> None:
        _native.move_op(self, InsertionPoint.after(other)._anchor)

    def is_before_in_block(self, other: _OperationBase) -> bool:
        return _native.comes_before(self, other)

    def clone(self, ip: InsertionPoint | Literal[False] | None = None) -> OpView:
        """A deep copy, at `ip` or else at the current insertion point. With `False` it is in no block."""
        copy = _native.clone(self)
        if point := (SCOPE.point if ip is None else ip):
            point.insert(copy)
        return copy.opview

    def detach_from_parent(self) -> OpView:
        _native.detach(self)
        return self.operation.opview

    def erase(self) -> None:
        """Erases it and all that is in it. If something else still uses that, it raises an `MLIRError`."""
        _native.erase(self)

    def walk(
        self,
        callback: Callable[[Operation], WalkResult],
        walk_order: WalkOrder = WalkOrder.POST_ORDER,
        op_class: type[OpView] | None = None,
    ) -> None:
        """Calls `callback` with this op and each that is in it, or only with those of `op_class`.

        It may erase the op that it is given, and in pre-order must then return `SKIP`. If the walk comes to an op that
        was erased or moved, it raises a `RuntimeError`.
        """
        # Each op that has been entered, with its children that are left. An explicit stack spares Python's own.
        stack: list[tuple[Operation | None, Iterator[Operation]]] = [(None, iter([self.operation]))]
        while stack:
            op = next(stack[-1][1], None)
            is_entering = op is not None
            op = op if is_entering else stack.pop()[0]
            if op is None:
                return
            outcome = WalkResult.ADVANCE
            if is_entering == (walk_order is WalkOrder.PRE_ORDER):
                name = op.name
                if op_class is None or name == op_class.OPERATION_NAME:
                    outcome = callback(op)
            if outcome is WalkResult.INTERRUPT:
                return
            if not isinstance(outcome, WalkResult):
                raise RuntimeError(f"the callback of a walk must return a WalkResult, not {outcome!r}")
            if is_entering and outcome is WalkResult.ADVANCE:
                stack.append((op, op._children()))


def _print_flags(
    large_elements_limit: int | None = None,
    large_resource_limit: int | None = None,
    enable_debug_info: bool = False,
    pretty_debug_info: bool = False,
    print_generic_op_form: bool = False,
    use_local_scope: bool = False,
    use_name_loc_as_prefix: bool = False,
    assume_verified: bool = False,
    skip_regions: bool = False,
) -> PrintFlags:
    """MLIR's arguments. The two that only make names and locations easier to read change nothing here."""
    flags = (enable_debug_info, print_generic_op_form, use_local_scope, assume_verified, skip_regions)
    return PrintFlags(large_elements_limit, large_resource_limit, *map(bool, flags))


@native(_native.Operation)
class Operation(_Part, _OperationBase, kind="operation"):
    """An op of any kind. Its `opview` has the accessors of its own."""

    __slots__ = ()
    create = staticmethod(_native.create)

    @staticmethod
    def parse(source: str | bytes, *, source_name: str = "", context: Context | None = None) -> OpView:
        """Reads and verifies one op, from text or bytecode."""
        return _native.parse_op(resolve(context), source, source_name, False).opview

    @property
    def operation(self) -> Operation:
        return self

    @property
    def opview(self) -> OpView:
        name = _native.name(self)
        if name not in OP_CLASSES:
            import_dialect(name.partition(".")[0])
        return OP_CLASSES.get(name, OpView)._of(self)

    @property
    def block(self) -> Block:
        if (block := _native.parent(self)) is None:
            raise ValueError("the operation is in no block")
        return Block._of(block)

    def replace_uses_of_with(self, of: Value, with_: Value) -> None:
        for at, operand in enumerate(self.operands):
            if operand == of:
                _native.set_operand(self, at, with_)

    def _children(self) -> Iterator[Operation]:
        for region in _native.parts(self, "regions"):
            for block in lists.linked(region, "blocks"):
                yield from lists.linked(block, "operations")


_OperationBase.register(Operation)


class OpView(_OperationBase):
    """The base of the classes for particular ops."""

    OPERATION_NAME: ClassVar[str]
    _ODS_REGIONS: ClassVar[tuple[int, bool]] = (0, True)
    """The least number of regions, and whether that is also the most."""
    _ODS_OPERAND_SEGMENTS: ClassVar[list[int] | None] = None
    """For an op that stores the sizes of its fields: 1 for each single one, 0 for an optional one, -1 for a list."""
    _ODS_RESULT_SEGMENTS: ClassVar[list[int] | None] = None

    def __init__(self, operation: _OperationBase | str, *arguments: Any, **keywords: Any) -> None:
        """A view of `operation`. The classes that MLIR generates give the parts of a new op instead."""
        if isinstance(operation, str):
            operation = _build_generic(operation, *arguments, **keywords)
        self._operation = operation.operation

    @classmethod
    def _of(cls, operation: Operation) -> Self:
        view = cls.__new__(cls)
        view._operation = operation
        return view

    @classmethod
    def build_generic(
        cls,
        results: Sequence[Any] | None = None,
        operands: Sequence[Any] | None = None,
        attributes: dict[str, Attribute] | None = None,
        successors: Sequence[Block] | None = None,
        regions: int | None = None,
        loc: Location | None = None,
        ip: InsertionPoint | Literal[False] | None = None,
    ) -> Operation:
        """Creates an op of this class. If it stores the sizes of its fields, there is one item for each field."""
        layout = (cls._ODS_REGIONS, cls._ODS_OPERAND_SEGMENTS, cls._ODS_RESULT_SEGMENTS)
        return _build_generic(cls.OPERATION_NAME, *layout, results, operands, attributes, successors, regions, loc, ip)

    @classmethod
    def parse(cls, source: str | bytes, *, source_name: str = "", context: Context | None = None) -> Self:
        operation = Operation.parse(source, source_name=source_name, context=context).operation
        if operation.name != cls.OPERATION_NAME:
            raise MLIRError(f"Expected a '{cls.OPERATION_NAME}' op, got: '{operation.name}'")
        return cls._of(operation)

    @property
    def operation(self) -> Operation:
        return self._operation

    @property
    def opview(self) -> Self:
        return self

    @property
    def context(self) -> Context:
        return self._operation.context

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OperationBase) and self._operation == other.operation

    def __hash__(self) -> int:
        return hash(self._operation)


def _build_generic(
    name: str,
    opRegionSpec: tuple[int, bool],
    operandSegmentSpecObj: list[int] | None = None,
    resultSegmentSpecObj: list[int] | None = None,
    results: Sequence[Any] | None = None,
    operands: Sequence[Any] | None = None,
    attributes: dict[str, Attribute] | None = None,
    successors: Sequence[Block] | None = None,
    regions: int | None = None,
    loc: Location | None = None,
    ip: InsertionPoint | Literal[False] | None = None,
) -> Operation:
    least, is_exact = opRegionSpec
    regions = least if regions is None else regions
    if regions < least or (is_exact and regions > least):
        bound = "minimum" if regions < least else "maximum"
        raise ValueError(
            f'Operation "{name}" requires a {bound} of {least} regions but was built with regions={regions}'
        )
    operand_fields = _fields(name, "operand", operands or [], operandSegmentSpecObj)
    result_fields = _fields(name, "result", results or [], resultSegmentSpecObj if results is not None else None)
    attributes, context = dict(attributes or {}), resolve(None, loc, SCOPE.location)
    for part, fields, segments in (
        ("operand", operand_fields, operandSegmentSpecObj),
        ("result", result_fields, resultSegmentSpecObj),
    ):
        if segments is not None:
            attributes[f"{part}SegmentSizes"] = DenseI32ArrayAttr.get(map(len, fields), context)
    values = [_native.result(it) if isinstance(it, _OperationBase) else it for field in operand_fields for it in field]
    types = [ty for field in result_fields for ty in field]
    infers = results is None and context._infers_results(name)
    return _native.create(name, types, values, attributes, successors, regions, loc, ip, infers)


def _fields(op: str, part: str, given: Sequence[Any], segments: list[int] | None) -> list[list[Any]]:
    if segments is not None and len(segments) != len(given):
        raise ValueError(f'Operation "{op}" requires {len(segments)} {part} segments but was provided {len(given)}')
    fields = [[] if it is None else [it] if isinstance(it, _native.Handle | OpView) else list(it) for it in given]
    for at, (field, segment) in enumerate(zip(fields, segments or [], strict=False)):
        if segment == 1 and len(field) != 1 or segment == 0 and len(field) > 1:
            wanted = "Value" if part == "operand" else "Type"
            raise ValueError(
                f'{part.capitalize()} {at} of operation "{op}" must be a {wanted} (it was given {len(field)})'
            )
    return fields


def get_ops_of_type(root: _OperationBase | Module, op_class: type[OpView] | None = None) -> list[OpView]:
    """The ops in `root`, itself included, or only those of `op_class`. Each comes after those inside it."""
    found: list[OpView] = []

    def add(op: Operation) -> WalkResult:
        found.append(op.opview)
        return WalkResult.ADVANCE

    root.operation.walk(add, op_class=op_class)
    return found


def get_parent_of_type(op: _OperationBase, op_class: type[V]) -> V | None:
    """The nearest op of `op_class` around `op`."""
    parent = op.operation.parent
    while parent is not None:
        if isinstance(view := parent.opview, op_class):
            return view
        parent = parent.parent
    return None


class Module:
    """A `builtin.module`. It is freed once nothing refers to it or to anything in it."""

    def __init__(self, operation: Operation) -> None:
        self._operation = operation

    @staticmethod
    def create(loc: Location | None = None) -> Module:
        operation = _native.create("builtin.module", regions=1, loc=loc, ip=False)
        operation.regions[0].blocks.append()
        return Module(operation)

    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Module:
        """Reads and verifies text or bytecode."""
        return Module(_native.parse_op(resolve(context), asm, "-", True))

    @staticmethod
    def parseFile(path: str | os.PathLike[str], context: Context | None = None) -> Module:
        try:
            source = Path(path).read_bytes()
        except OSError as error:
            raise MLIRError(f"Unable to parse module assembly: could not open input file {path}") from error
        return Module(_native.parse_op(resolve(context), source, os.fspath(path), True))

    @property
    def operation(self) -> Operation:
        return self._operation

    @property
    def context(self) -> Context:
        return self._operation.context

    @property
    def body(self) -> Block:
        return self._operation.regions[0].blocks[0]

    def dump(self) -> None:
        self._operation.dump()

    def __str__(self) -> str:
        return str(self._operation)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Module) and self._operation == other._operation

    def __hash__(self) -> int:
        return hash(self._operation)


class Region(_Part, kind="region"):
    __slots__ = ()

    @property
    def blocks(self) -> lists.BlockList:
        return lists.BlockList(self)

    @property
    def owner(self) -> OpView:
        return Operation._of(_native.parent(self)).opview

    def __iter__(self) -> Iterator[Block]:
        return iter(self.blocks)


class Block(_Part, kind="block"):
    __slots__ = ()

    @staticmethod
    def create_at_start(
        parent: Region, arg_types: Iterable[Type] = (), arg_locs: Sequence[Location] | None = None
    ) -> Block:
        return lists.add_block(parent, _native.part(parent, "blocks", 0), arg_types, arg_locs)

    def create_before(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        return lists.add_block(self.region, self, arg_types, arg_locs)

    def create_after(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        return lists.add_block(self.region, _native.next(self), arg_types, arg_locs)

    @property
    def region(self) -> Region:
        return Region._of(_native.parent(self))

    @property
    def owner(self) -> OpView:
        return self.region.owner

    def _nearest_operation(self) -> Operation:
        return Operation._of(_native.parent(self.region))

    @property
    def arguments(self) -> lists.BlockArgumentList:
        return lists.BlockArgumentList(self)

    @property
    def operations(self) -> lists.OperationList:
        return lists.OperationList(self)

    @property
    def successors(self) -> lists.BlockSuccessors:
        return lists.BlockSuccessors(self)

    @property
    def predecessors(self) -> lists.BlockPredecessors:
        return lists.BlockPredecessors(self)

    def add_argument(self, type: Type, loc: Location) -> BlockArgument:
        return _native.add_argument(self, type, loc)

    def erase_argument(self, index: int) -> None:
        _native.erase_argument(self, index)

    def append(self, operation: _OperationBase) -> None:
        """Moves `operation` to its end."""
        _native.move_op(operation, self)

    def append_to(self, region: Region) -> None:
        """Moves it to the end of `region`."""
        _native.move_block(self, region)

    def __iter__(self) -> Iterator[OpView]:
        return iter(self.operations)

    def __str__(self) -> str:
        return AsmState(self._nearest_operation())._names.block(self).decode(errors="replace")


class OpOperand(NamedTuple):
    """A use of a value."""

    owner: OpView
    operand_number: int


@native(_native.Value)
class Value(Handle, kind="value"):
    __slots__ = ()
    _NOUN = "value"

    @classmethod
    def isinstance(cls, other_value: Value) -> bool:
        """Whether `other_value` can be cast to this class."""
        return cls._admits(other_value)

    @property
    def type(self) -> Type:
        return _native.value_type(self)

    def set_type(self, type: Type) -> None:
        _native.set_type(self, type)

    @property
    def location(self) -> Location:
        return as_location(_native.location(self))

    @property
    def owner(self) -> OpView | Block:
        owner: Operation | Block = _native.parent(self)
        return owner.opview if isinstance(owner, Operation) else owner

    def _nearest_operation(self) -> Operation:
        return self.owner._nearest_operation()

    @property
    def uses(self) -> Iterator[OpOperand]:
        """Its uses as they are now, the newest first."""
        return (OpOperand(op.opview, at) for op, at in _native.uses(self))

    def replace_all_uses_with(self, with_: Value, /) -> None:
        _native.replace_uses(self, with_, [])

    def replace_all_uses_except(self, with_: Value, exceptions: _OperationBase | Sequence[_OperationBase]) -> None:
        _native.replace_uses(self, with_, [exceptions] if isinstance(exceptions, _OperationBase) else exceptions)

    def get_name(
        self,
        use_local_scope: bool | AsmState = False,
        use_name_loc_as_prefix: bool = False,
        *,
        state: AsmState | None = None,
    ) -> str:
        """Its name in the text, such as `%0`. To ask for many, give an `AsmState`."""
        state = state or (use_local_scope if isinstance(use_local_scope, AsmState) else AsmState(self, use_local_scope))
        return state._names.value(self)

    def maybe_downcast(self) -> Value:
        return _native.downcast(self)

    def __str__(self) -> str:
        owner = self.owner
        text = f"<block argument> of type '{self.type}' at index: {_native.position(self)}"
        return f"{type(self).__name__}({text if isinstance(owner, Block) else owner})"


@native(_native.OpResult)
class OpResult(Value, kind="value/result"):
    __slots__ = ()

    @property
    def owner(self) -> OpView:
        return Operation._of(_native.parent(self)).opview

    @property
    def result_number(self) -> int:
        return _native.position(self)


class BlockArgument(Value, kind="value/argument"):
    __slots__ = ()

    @property
    def owner(self) -> Block:
        return Block._of(_native.parent(self))

    @property
    def arg_number(self) -> int:
        return _native.position(self)

    def set_location(self, loc: Location) -> None:
        _native.set_location(self, loc)


def _current_point(_: object) -> InsertionPoint:
    if SCOPE.point is None:
        raise ValueError("No current InsertionPoint")
    return SCOPE.point


class InsertionPoint:
    """The end of a block, or the place before an op. As a context manager, it is where new ops go."""

    __slots__ = ("_anchor",)
    current = ClassProperty(_current_point)

    def __init__(
        self, block: Block | _OperationBase | None = None, *, beforeOperation: _OperationBase | None = None
    ) -> None:
        anchor = beforeOperation if block is None else block
        if not isinstance(anchor, Block | _OperationBase):
            raise TypeError(f"expected a block or an operation, but got {type(anchor).__name__}")
        self._anchor: Block | Operation = anchor if isinstance(anchor, Block) else anchor.operation
        self.block  # noqa: B018 (An op must be in a block.)

    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        return InsertionPoint(_native.part(block, "operations", 0) or block)

    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        last = _native.part(block, "operations", -1)
        if last is None or not last._has("Terminator"):
            raise ValueError("Block has no terminator")
        return InsertionPoint(last)

    @staticmethod
    def after(operation: _OperationBase) -> InsertionPoint:
        return InsertionPoint(_native.next(operation.operation) or operation.operation.block)

    @property
    def block(self) -> Block:
        return self._anchor if isinstance(self._anchor, Block) else self._anchor.block

    @property
    def ref_operation(self) -> Operation | None:
        return None if isinstance(self._anchor, Block) else self._anchor

    def insert(self, operation: _OperationBase) -> None:
        if operation.operation.attached:
            raise ValueError("Attempt to insert operation that is already attached")
        _native.move_op(operation, self._anchor, True)

    def __enter__(self) -> Self:
        SCOPE.enter(self, self._anchor.context, point=self)
        return self

    def __exit__(self, *exception: object) -> None:
        SCOPE.exit(self, "InsertionPoint")
