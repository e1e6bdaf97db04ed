"""The constructors and properties that MLIR writes by hand for a few ops, as bases for any op that is like them.

`cli/src/tools/python/convenience.rs` says which ops those are. Optional attributes are further keywords.
"""

from __future__ import annotations

import array
import inspect
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Protocol, Self, SupportsIndex

from tomlir import _native, ir
from tomlir.dialects._ods import Ip, Loc, Op, Operand, Operands, build, result, results_or_op
from tomlir.dialects._ods_common import get_op_result_or_value, get_op_results_or_values
from tomlir.ir._context import resolve
from tomlir.ir._dense import holds
from tomlir.ir._graph import OP_CLASSES


class _Convenient(Op):
    def _create(
        self,
        results: Sequence[object] | None,
        operands: tuple[object, ...],
        attributes: dict[str, Any],
        loc: Loc,
        ip: Ip,
        more_regions: int = 0,
    ) -> None:
        for name in attributes:
            if name not in self._CONSTRAINTS:
                raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument '{name}'")
        regions = self._ODS_REGIONS[0] + more_regions
        names, values = tuple(attributes), tuple(attributes.values())
        self._operation = build(self, self.OPERATION_NAME, results, operands, names, values, (), regions, loc, ip)

    def _add_block(self, region: int, types: Sequence[ir.Type] = ()) -> ir.Block:
        return self.regions[region].blocks.append(*types, arg_locs=[self._operation.location] * len(types))


class TopLevel(_Convenient):
    """An op like `builtin.module`."""

    def __init__(self, *, loc: Loc = None, ip: Ip = None, **attributes: Any) -> None:
        self._create((), (), attributes, loc, ip)
        self._add_block(0)

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]


class Function(_Convenient):
    """An op like `func.func`."""

    _RETURN: ClassVar[str]
    _CALL: ClassVar[str]

    def __init__(
        self,
        name: str,
        type: ir.FunctionType | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[Self], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """With a `body_builder` it gets an entry block, which is the insertion point while that runs."""
        signature = ir.FunctionType.get(*type, resolve(None, loc)) if isinstance(type, tuple) else type
        if visibility is not None:
            attributes["sym_visibility"] = visibility
        self._create((), (), {"sym_name": name, "function_type": signature, **attributes}, loc, ip)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        return ir.StringAttr(self.attributes["sym_name"])

    @property
    def visibility(self) -> ir.Attribute:
        return self.attributes["sym_visibility"]

    @property
    def type(self) -> ir.FunctionType:
        return ir.FunctionType(ir.TypeAttr(self.attributes["function_type"]).value)

    @property
    def body(self) -> ir.Region:
        return self.regions[0]

    @property
    def is_external(self) -> bool:
        return not self.body.blocks

    @property
    def entry_block(self) -> ir.Block:
        if self.is_external:
            raise IndexError("External function does not have a body")
        return self.body.blocks[0]

    @property
    def arguments(self) -> ir.BlockArgumentList:
        return self.entry_block.arguments

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        if not self.is_external:
            raise IndexError("The function already has an entry block!")
        if arg_locs is None and ir.Location.current is None:
            return self._add_block(0, self.type.inputs)
        return self.body.blocks.append(*self.type.inputs, arg_locs=arg_locs)

    @property
    def arg_attrs(self) -> ir.ArrayAttr:
        empty = [ir.DictAttr.get({}, self.context)] * len(self.type.inputs)
        return ir.ArrayAttr(self.attributes.get("arg_attrs", ir.ArrayAttr.get(empty, self.context)))

    @arg_attrs.setter
    def arg_attrs(self, attributes: ir.ArrayAttr | Sequence[ir.Attribute]) -> None:
        self.attributes["arg_attrs"] = ir.ArrayAttr.get(list(attributes), self.context)

    @property
    def result_attrs(self) -> ir.ArrayAttr:
        return ir.ArrayAttr(self.attributes["res_attrs"])

    @result_attrs.setter
    def result_attrs(self, attributes: ir.ArrayAttr | Sequence[ir.Attribute]) -> None:
        self.attributes["res_attrs"] = ir.ArrayAttr.get(list(attributes), self.context)

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """A decorator that builds a function now, by calling the decorated one with the arguments of its entry block.

        What that returns is returned by the op, and gives its result types. With `results`, it must end the block
        itself. It gets the op too, if it has a parameter `func_op`. In its place stands a function that builds a call,
        whose `func_op` is the op.
        """

        def decorate(body: Callable[..., Any]) -> Any:
            op = cls(name or body.__name__, (inputs, results or []))
            parameters = inspect.signature(body).parameters.values()
            wants_op = any(it.name == "func_op" or it.kind is it.VAR_KEYWORD for it in parameters)
            with ir.InsertionPoint(op.add_entry_block()):
                returned = body(*op.arguments, **({"func_op": op} if wants_op else {}))
                if results is None:
                    op._return(returned)
                elif returned is not None:
                    raise TypeError("a function whose `results` are given must end its block, and return None")

            def call(*arguments: Operand) -> object:
                call_class: Any = OP_CLASSES[cls._CALL]
                made = results_or_op(call_class(op, arguments).operation)
                return None if isinstance(made, ir.OpView) else made

            vars(call).update(func_op=op)
            call.__name__ = body.__name__
            return call

        return decorate

    def _return(self, returned: Any) -> None:
        """Ends the current block by returning these values, and makes their types those of its results."""
        values = get_op_results_or_values([returned] if isinstance(returned, ir.Value) else returned or [])
        ir.Operation.create(self._RETURN, operands=values)
        signature = ir.FunctionType.get(self.type.inputs, [value.type for value in values], self.context)
        self.attributes["function_type"] = ir.TypeAttr.get(signature)


class Call(_Convenient):
    """An op like `func.call`."""

    _CALLEE: ClassVar[str]

    def __init__(
        self,
        calleeOrResults: Function | Sequence[ir.Type],
        argumentsOrCallee: Operands | ir.FlatSymbolRefAttr | str,
        arguments: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """Takes a function and its arguments; or result types, the name of a function, and its arguments."""
        callee: object = argumentsOrCallee
        if isinstance(calleeOrResults, Function):
            if arguments is not None or isinstance(argumentsOrCallee, str | ir.Attribute):
                raise ValueError("a call of a function op takes a list of arguments, and nothing after it")
            callee, arguments = calleeOrResults.name.value, argumentsOrCallee
            calleeOrResults = calleeOrResults.type.results
        elif not isinstance(callee, str | ir.FlatSymbolRefAttr):
            raise ValueError("a call with result types takes the name of its callee next")
        self._create((calleeOrResults,), (arguments,), {self._CALLEE: callee, **attributes}, loc, ip)


class _NumPyArray(Protocol):
    @property
    def dtype(self) -> Any: ...


class Constant(_Convenient):
    """An op like `arith.constant`."""

    _VALUE: ClassVar[str]

    def __init__(
        self,
        result: ir.Type | ir.Attribute | None = None,
        value: float | ir.Attribute | array.array[Any] | _NumPyArray | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """Takes a type and a number or an array. An attribute has its own type, so it can also stand alone."""
        self._create(None, (), {self._VALUE: _constant(result, value), **attributes}, loc, ip)

    @classmethod
    def _result_of(
        cls,
        result: ir.Type | ir.Attribute | None = None,
        value: float | ir.Attribute | array.array[Any] | _NumPyArray | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> ir.OpResult:
        return _native.result(
            build(cls, cls.OPERATION_NAME, None, (), (cls._VALUE,), (_constant(result, value),), (), 0, loc, ip)
        )

    @classmethod
    def create_index(cls, value: int, *, loc: Loc = None, ip: Ip = None) -> Self:
        return cls(ir.IndexType.get(resolve(None, loc)), value, loc=loc, ip=ip)

    @property
    def type(self) -> ir.Type:
        return self._operation.result.type

    @property
    def literal_value(self) -> float:
        attribute = self.attributes[self._VALUE]
        if not isinstance(attribute, ir.IntegerAttr | ir.BoolAttr | ir.FloatAttr):
            raise ValueError("only integer and float constants have literal values")
        return attribute.value


def _constant(ty: Any, value: Any) -> ir.Attribute:
    if isinstance(value, int) and isinstance(ty, (ir.IntegerType, ir.IndexType)):
        return _native.integer_attribute(ty, value)
    if isinstance(value, ir.Attribute):
        return value
    if value is None and isinstance(ty, ir.Attribute):
        return ty
    if isinstance(ty, ir.ShapedType):
        return _elements(ty, value)
    if isinstance(ty, ir.FloatType) or isinstance(value, float):
        return _native.float_attribute(ty, value)
    return _native.integer_attribute(ty, operator.index(value))


def _elements(ty: ir.ShapedType, value: Any) -> ir.Attribute:
    element = ty.element_type
    if isinstance(value, int | float):
        return ir.DenseElementsAttr.get_splat(ty, _constant(element, value))
    if isinstance(value, array.array) and (_native.bit_width(element) or 64) != 8 * value.itemsize:
        raise ValueError(f"an array of type code '{value.typecode}' does not hold {element}")
    # The bytes are taken as they are, so those of another type or shape would silently be other numbers.
    if hasattr(value, "dtype"):
        if not holds(value.dtype, element):
            raise ValueError(f"an array of {value.dtype} does not hold {element}")
        if value.ndim > 1 and list(value.shape) != ty.shape:
            raise ValueError(f"an array of shape {value.shape} does not have that of {ty}")
    return ir.DenseElementsAttr.get(value, type=ty)


class For(_Convenient):
    """An op like `scf.for`."""

    def __init__(
        self,
        lower_bound: Operand,
        upper_bound: Operand,
        step: Operand,
        iter_args: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """Its body gets its arguments, and no terminator."""
        self._create(None, (lower_bound, upper_bound, step, iter_args), attributes, loc, ip)
        types = self.operands.types
        self._add_block(0, [types[0], *types[3:]])

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> ir.BlockArgument:
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        return self.body.arguments[1:]

    @classmethod
    def _iterate(
        cls,
        start: Operand | int,
        stop: Operand | int | None = None,
        step: Operand | int | None = None,
        iter_args: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> Iterator[Any]:
        """For a `for` statement, whose body builds that of the loop. The bounds are as for `range`.

        It gives the induction variable. With `iter_args` it also gives their values in the body and the loop's results,
        which for just one are not lists.
        """
        bounds = (*((0, start) if stop is None else (start, stop)), 1 if step is None else step)
        lower, upper, stride = (cls._index(bound, loc, ip) for bound in bounds)
        loop = cls(lower, upper, stride, iter_args, loc=loc, ip=ip)
        counter, carried = loop.induction_variable, tuple(loop.inner_iter_args)
        with ir.InsertionPoint(loop.body):
            if len(carried) > 1:
                yield counter, carried, loop.results
            else:
                yield (counter, carried[0], loop.results[0]) if carried else counter

    @staticmethod
    def _index(bound: Operand | int, loc: Loc, ip: Ip) -> ir.Value:
        if isinstance(bound, float):
            raise ValueError(f"{bound} must be int.")
        if not isinstance(bound, SupportsIndex):
            return get_op_result_or_value(bound)
        # MLIR's loops take their constants from `arith`.
        value = ir.IntegerAttr.get(ir.IndexType.get(resolve(None, loc)), operator.index(bound))
        return result(ir.Operation.create("arith.constant", [value.type], attributes={"value": value}, loc=loc, ip=ip))


class If(_Convenient):
    """An op like `scf.if`."""

    def __init__(
        self,
        cond: Operand,
        results_: Sequence[ir.Type] | None = None,
        *,
        has_else: bool = False,
        hasElse: bool = False,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        """Its blocks get no terminators. `hasElse` is the former name of `has_else`."""
        self._create((results_,), (cond,), attributes, loc, ip)
        for region in range(2 if has_else or hasElse else 1):
            self._add_block(region)

    @property
    def then_block(self) -> ir.Block:
        return self.regions[0].blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        return next(iter(self.regions[1]), None)


class Switch(_Convenient):
    """An op like `scf.index_switch`."""

    _CASES: ClassVar[str]

    def __init__(
        self,
        results: Sequence[ir.Type],
        arg: Operand,
        cases: Sequence[int] | ir.DenseArrayAttr[int],
        case_body_builder: Callable[[Self, int, int], object] | None = None,
        default_body_builder: Callable[[Self], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        """Each region gets a block. `case_body_builder` gets the op, and the position and the value of a case."""
        self._create((results,), (arg,), {self._CASES: cases}, loc, ip, len(cases))
        for region in range(len(cases) + 1):
            self._add_block(region)
        if default_body_builder is not None:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        if case_body_builder is not None:
            for at, case in enumerate(cases):
                with ir.InsertionPoint(self.case_block(at)):
                    case_body_builder(self, at, case)

    @classmethod
    def _results_of(cls, *arguments: Any, **keywords: Any) -> ir.OpResult | ir.OpResultList | ir.OpView:
        return results_or_op(cls(*arguments, **keywords).operation)

    @property
    def default_region(self) -> ir.Region:
        return self.regions[0]

    @property
    def default_block(self) -> ir.Block:
        return self.default_region.blocks[0]

    @property
    def case_regions(self) -> ir.RegionSequence:
        return self.regions[1:]

    @property
    def case_blocks(self) -> list[ir.Block]:
        return [region.blocks[0] for region in self.case_regions]

    def case_region(self, i: int) -> ir.Region:
        return self.case_regions[i]

    def case_block(self, i: int) -> ir.Block:
        return self.case_regions[i].blocks[0]
