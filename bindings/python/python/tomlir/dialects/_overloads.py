"""MLIR's other ways to call the constructor or the function of an op, for any op that has the right fields.

They are added to a module when it is made. The generated signatures, which the stubs have, keep working beside them.
"""

from __future__ import annotations

import functools
import inspect
import itertools
import math
import operator
import sys
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any, SupportsIndex, TypeAlias

from tomlir import ir
from tomlir.dialects._conveniences import Constant, For, _Convenient
from tomlir.dialects._ods import Field, Ip, Loc, Op, Operand, Operands, or_types_first
from tomlir.dialects._ods_common import get_default_loc_context, get_op_result_or_value, get_op_results_or_values
from tomlir.ir._types import DYNAMIC

Builder: TypeAlias = Callable[..., Any]
Bound: TypeAlias = int | Operand | ir.AffineMap | ir.AffineMapAttr
Mixed: TypeAlias = Sequence[int | ir.IntegerAttr | Operand]
"""Numbers and values, which an op keeps apart: as a dense array, and as operands for the array's dynamic entries."""

_STATIC = ["DenseI64ArrayAttr"] * 3


def add_to(module: ModuleType) -> None:
    names = vars(module)
    # The function of an op comes right after its class.
    for (_, cls), (name, function) in itertools.pairwise(list(names.items())):
        if isinstance(cls, type) and cls.__bases__ == (Op,):
            names[name] = _overload(cls, function)


def _overload(cls: Any, function: Builder) -> Builder:
    """Changes the class, and gives the function."""
    operands, results, regions = (_fields(cls, part) for part in ("operands", "results", "regions"))
    shape = tuple("".join(fields.values()) for fields in (operands, results, regions))
    constructor = cls.__init__
    match (*shape, *cls._CONSTRAINTS.values()):
        case ("***", "*", "1", "AffineMapAttr", "AffineMapAttr", "IndexAttr") if _has(cls, "LoopLike"):
            _inherit(cls, _AffineFor)
            constructor, function = _or(constructor, _AffineFor.__init__), _or(function, cls._affine_iterate)
        case ("****", "*", "1", *kinds) if kinds[:3] == _STATIC and _has(cls, "LoopLike"):
            _inherit(cls, _Forall)
            constructor = _or(constructor, _Forall.__init__)
        case ("", "", "1") if _has(cls, "Terminator"):
            _inherit(cls, _InParallel)
            constructor = _InParallel.__init__
        case ("1***", "1", "", *kinds) if kinds == _STATIC and list(operands)[1:] == ["offsets", "sizes", "strides"]:
            function = _or(function, functools.partial(_slice, function))
        case ("*", "1", "") if "dynamic_sizes" in operands:
            constructor, function = _or_sizes_first(constructor, 1), _or_sizes_first(function, 0)
        case (_, "1", _, *kinds) if (regions or "AffineMapAttr" in kinds) and _only_infers(function):
            types_first = or_types_first(*results)
            constructor, function = types_first(constructor), types_first(function)

    aliases = {"operands_": next(iter(operands))} if shape[0] == "*" else {}
    if shape[1] in ("*", "?") or (aliases and not results):
        aliases["results_"] = next(iter(results or operands))
    aliases = {alias: name for alias, name in aliases.items() if alias not in operands | results}
    cls.__init__ = _with_aliases(constructor, aliases)
    return _with_aliases(function, aliases)


def _fields(cls: type, part: str) -> dict[str, str]:
    """The name of each operand, result or region, with `1`, `?` or `*`."""
    marks = {"single": "1", "optional": "?"}
    fields = ((name, it) for name, it in vars(cls).items() if isinstance(it, Field) and it.part == part)
    found = {name: marks.get(it.arity, "*") for name, it in fields}
    # A lone result called `result` has no accessor but that of every op, so only the builders tell of it.
    if part == "results" and not found and {"result", "results"} & _parameters(cls):
        return {"result": "1"}
    return found


def _parameters(cls: Any) -> set[str]:
    return {name for name in inspect.unwrap(cls.__init__).__code__.co_varnames if name not in vars(cls)}


def _has(cls: type[Op], trait: str) -> bool:
    return ir.Context()._has_trait(cls.OPERATION_NAME, trait)


def _only_infers(builder: Builder) -> bool:
    return not hasattr(builder, "__wrapped__") and "results" in builder.__code__.co_varnames


def _inherit(cls: type, base: type) -> None:
    cls.__bases__ = (base,)
    if "body" in vars(cls):  # As in MLIR, that is the block and not the region.
        delattr(cls, "body")


def _or(generated: Builder, shorter: Builder) -> Builder:
    """Calls `generated` if it gets all the arguments that it needs, and `shorter` if not."""
    parameters = inspect.signature(generated).parameters.values()
    required = [it.name for it in parameters if it.default is it.empty]

    @functools.wraps(generated)
    def build(*arguments: Any, **keywords: Any) -> Any:
        is_complete = all(name in keywords for name in required[len(arguments) :])
        return (generated if is_complete else shorter)(*arguments, **keywords)

    return build


def _with_aliases(builder: Builder, aliases: dict[str, str]) -> Builder:
    if not aliases:
        return builder

    @functools.wraps(builder)
    def build(*arguments: Any, **keywords: Any) -> Any:
        if not keywords:
            return builder(*arguments)
        for alias in aliases.keys() & keywords.keys():
            if aliases[alias] in keywords:
                raise TypeError(f"{builder.__qualname__}() got multiple values for argument '{aliases[alias]}'")
            keywords[aliases[alias]] = keywords.pop(alias)
        return builder(*arguments, **keywords)

    return build


class _AffineFor(For):
    """An op like `affine.for`."""

    def __init__(
        self,
        lower_bound: Bound,
        upper_bound: Bound,
        step: int | ir.Attribute | None = None,
        iter_args: Operands | None = None,
        *,
        lower_bound_operands: Operands | None = None,
        upper_bound_operands: Operands | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        """Its body gets its arguments, and no terminator."""
        context = get_default_loc_context(loc)
        lower, lower_operands = _bound("lower", lower_bound, _values(lower_bound_operands), context)
        upper, upper_operands = _bound("upper", upper_bound, _values(upper_bound_operands), context)
        attributes = dict(zip(self._CONSTRAINTS, (lower, upper, 1 if step is None else step), strict=True))
        inits = _values(iter_args)
        types = [value.type for value in inits]
        self._create((types,), (lower_operands, upper_operands, inits), attributes, loc, ip)
        self._add_block(0, [ir.IndexType.get(context), *types])

    @classmethod
    def _affine_iterate(
        cls,
        start: Bound,
        stop: Bound,
        step: int | None = None,
        iter_args: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> Iterator[Any]:
        """As `For._iterate`, but MLIR's generator for this loop does not give the results."""
        loop = cls(start, stop, step, iter_args, loc=loc, ip=ip)
        counter, carried = loop.induction_variable, tuple(loop.inner_iter_args)
        with ir.InsertionPoint(loop.body):
            yield (counter, carried if len(carried) > 1 else carried[0]) if carried else counter


def _values(given: Operands | ir.Value | None) -> list[ir.Value]:
    return [] if given is None else [given] if isinstance(given, ir.Value) else list(get_op_results_or_values(given))


def _bound(
    which: str, bound: Bound, operands: list[ir.Value], context: ir.Context
) -> tuple[ir.AffineMap, list[ir.Value]]:
    if isinstance(bound, ir.AffineMapAttr):
        bound = bound.value
    elif isinstance(bound, ir.Value | ir.Operation | ir.OpView):
        if operands:
            raise ValueError(f"the {which} bound is a value, and only a map takes operands")
        operands = [get_op_result_or_value(bound)]
        bound = ir.AffineMap.get_identity(1, context)
    elif isinstance(bound, SupportsIndex):
        bound = ir.AffineMap.get_constant(operator.index(bound), context)
    elif not isinstance(bound, ir.AffineMap):
        raise ValueError(f"the {which} bound must be an int, a value or an AffineMap, not {bound!r}")
    if len(operands) != bound.n_inputs:
        raise ValueError(f"the {which} bound takes {bound.n_inputs} operands, not {len(operands)}")
    return bound, operands


def _split(mixed: Mixed) -> tuple[list[ir.Value], list[int]]:
    """The operands, and the dense array."""
    values, numbers = [], []
    for entry in mixed:
        if isinstance(entry, ir.Value | ir.Operation | ir.OpView):
            values.append(get_op_result_or_value(entry))
            numbers.append(DYNAMIC)
        else:
            numbers.append(entry.value if isinstance(entry, ir.IntegerAttr) else operator.index(entry))
    return values, numbers


class _InParallel(_Convenient):
    """An op like `scf.forall.in_parallel`."""

    def __init__(self, loc: Loc = None, ip: Ip = None) -> None:
        self._create((), (), {}, loc, ip)
        self._add_block(0)

    @property
    def block(self) -> ir.Block:
        return self.regions[0].blocks[0]


class _Forall(_Convenient):
    """An op like `scf.forall`."""

    def __init__(
        self,
        lower_bounds: Mixed,
        upper_bounds: Mixed,
        steps: Mixed,
        shared_outs: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """Its body gets its arguments, and no terminator."""
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise ValueError("there must be as many lower bounds, upper bounds and steps")
        values, numbers = zip(*map(_split, (lower_bounds, upper_bounds, steps)), strict=True)
        outputs = _values(shared_outs)
        types = [value.type for value in outputs]
        self._create(
            (types,), (*values, outputs), dict(zip(self._CONSTRAINTS, numbers, strict=False)) | attributes, loc, ip
        )
        self._add_block(0, [*[ir.IndexType.get(self.context)] * len(steps), *types])

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def rank(self) -> int:
        return len(self.body.arguments) - len(self.results)

    @property
    def induction_variables(self) -> ir.BlockArgumentList:
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        return self.body.arguments[self.rank :]

    def terminator(self) -> ir.OpView:
        """The op that ends the body, which is added if it is not there."""
        ops = self.body.operations
        if ops and isinstance(ops[-1], _InParallel):
            return ops[-1]
        for cls in vars(sys.modules[type(self).__module__]).values():
            if isinstance(cls, type) and issubclass(cls, _InParallel):
                return cls(self.location, ir.InsertionPoint(self.body))
        raise TypeError(f"the dialect of '{self.OPERATION_NAME}' has no terminator that holds a region")


def _or_sizes_first(generated: Builder, start: int) -> Builder:
    """For an op like `tensor.empty`. The arguments before `start` are the receiver."""

    def convert(sizes: Mixed, element_type: ir.Type, encoding: ir.Attribute | None = None) -> tuple[object, object]:
        values, shape = _split(sizes)
        return ir.RankedTensorType.get(shape, element_type, encoding, ir.Location.unknown(element_type.context)), values

    @functools.wraps(generated)
    def build(*arguments: Any, loc: Loc = None, ip: Ip = None, **keywords: Any) -> Any:
        if "element_type" in keywords or any(isinstance(it, ir.Type) for it in arguments[start + 1 :]):
            return generated(*arguments[:start], *convert(*arguments[start:], **keywords), loc=loc, ip=ip)
        return generated(*arguments, **keywords, loc=loc, ip=ip)

    return build


def _slice(
    generated: Builder,
    source: Operand,
    offsets: Mixed,
    sizes: Mixed,
    strides: Mixed,
    *,
    result_type: ir.Type | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> Any:
    """For an op like `memref.subview`. As in MLIR, constants count as numbers when the type is inferred."""
    lists = [it if result_type is not None else [_number(entry) for entry in it] for it in (offsets, sizes, strides)]
    values, numbers = zip(*map(_split, lists), strict=True)
    if result_type is None:
        result_type = _window(get_op_result_or_value(source).type, *numbers)
    return generated(result_type, source, *values, *numbers, loc=loc, ip=ip)


def _number(entry: Any) -> Any:
    owner = entry.owner if isinstance(entry, ir.Value) else entry
    view = owner.operation.opview if isinstance(owner, ir.Operation | ir.OpView) else None
    return view.literal_value if isinstance(view, Constant) else entry


def _window(source: ir.Type, offsets: list[int], sizes: list[int], steps: list[int]) -> ir.Type:
    if not isinstance(source, ir.MemRefType):
        raise ValueError(f"the type of a slice of {source} is not inferred, so it needs a `result_type`")
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise ValueError(f"a slice of {source} takes {source.rank} offsets, sizes and strides")

    def times(left: int, right: int) -> int:
        return 0 if 0 in (left, right) else DYNAMIC if DYNAMIC in (left, right) else left * right

    outer, start = source.get_strides_and_offset()
    terms = [start, *map(times, offsets, outer)]
    offset, strides = DYNAMIC if DYNAMIC in terms else sum(terms), list(map(times, steps, outer))
    is_dense = DYNAMIC not in sizes and strides == [math.prod(sizes[at + 1 :]) for at in range(len(sizes))]
    layout = None if is_dense and offset == 0 else ir.StridedLayoutAttr.get(offset, strides, source.context)
    loc = ir.Location.unknown(source.context)
    return ir.MemRefType.get(sizes, source.element_type, layout, source.memory_space, loc)
