"""What would crash MLIR raises here, and leaves the IR usable."""

import gc
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from tomlir import ir
from tomlir.dialects import arith, func
from tomlir.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")

PROGRAM = """
func.func @f(%a: i32) -> i32 {
  %b = arith.addi %a, %a : i32
  %unused = arith.muli %a, %a : i32
  %also = arith.subi %a, %a : i32
  return %b : i32
}
"""


def function() -> func.FuncOp:
    return func.FuncOp.parse(PROGRAM)


def properties(item: object) -> list[str]:
    return [name for name in dir(item) if name[0] != "_" and isinstance(getattr(type(item), name, None), property)]


def test_all_that_was_in_an_erased_op_raises() -> None:
    op = function()
    block = op.entry_block
    add, argument, point = block.operations[0], block.arguments[0], ir.InsertionPoint(block.operations[0])
    items: list[Any] = [op, op.operation, op.body, block, add, argument, add.result]
    lists: list[Any] = [add.operands, add.results, add.attributes, block.operations, block.arguments, op.body.blocks]
    op.erase()
    # New ops take the places of the old ones, and must not be reached through their handles.
    other = function()
    for item in items:
        for name in set(properties(item)) - {"context", "operation", "opview"}:
            with pytest.raises(RuntimeError, match="has been invalidated"):
                str(len(found) if hasattr(found := getattr(item, name), "__len__") else found)
    uses: list[Callable[[], object]] = [
        *(it.__len__ for it in lists),
        *(op.erase, op.verify, op.clone, op.__str__, op.detach_from_parent, block.create_after),
        lambda: arith.addi(argument, argument),
        lambda: ir.Operation.create("a.b", ip=point),
        lambda: ir.Operation.create("a.b", successors=[block]),
        lambda: other.arguments[0].replace_all_uses_with(argument),
        lambda: other.entry_block.append(add),
        lambda: PassManager.parse("any(cse)").run(op),
    ]
    for use in uses:
        with pytest.raises(RuntimeError, match="has been invalidated"):
            use()
    assert other.verify()


def test_an_op_that_a_pass_erased_raises() -> None:
    op = function()
    unused = op.entry_block.operations[1]
    PassManager.parse("func.func(canonicalize)").run(op)
    with pytest.raises(RuntimeError, match="the operation has been invalidated"):
        unused.operands[0]


def test_what_is_still_used_is_not_erased() -> None:
    op = function()
    with pytest.raises(ir.MLIRError, match="cannot be erased: it is still used"):
        op.entry_block.operations[0].erase()
    with pytest.raises(ir.MLIRError, match="still used"):
        op.entry_block.erase_argument(0)
    assert str(op) == str(function())


def test_nothing_crosses_to_another_context() -> None:
    with ir.Context(), ir.Location.name("foreign") as location:
        foreign, unit, dim = function(), ir.UnitAttr.get(), ir.AffineExpr.get_dim(0)
    value, op = foreign.arguments[0], function()
    own, add = op.arguments[0], op.entry_block.operations[0]
    uses: list[Callable[[], object]] = [
        lambda: arith.addi(own, value),
        lambda: arith.addi(own, own, loc=location),
        lambda: arith.addi(own, own, ip=ir.InsertionPoint.at_block_begin(foreign.entry_block)),
        lambda: ir.Operation.create("a.b", [value.type]),
        lambda: ir.Operation.create("a.b", attributes={"a": unit}),
        lambda: ir.Operation.create("a.b", successors=[foreign.entry_block]),
        lambda: add.operands.__setitem__(0, value),
        lambda: add.attributes.__setitem__("a", unit),
        lambda: add.move_before(foreign.entry_block.operations[0]),
        lambda: own.replace_all_uses_with(value),
        lambda: own.set_type(value.type),
        lambda: op.entry_block.add_argument(value.type, add.location),
        lambda: op.entry_block.append_to(foreign.body),
        lambda: ir.FunctionType.get([own.type], [value.type]),
        lambda: ir.DictAttr.get({"a": ir.UnitAttr.get(), "b": unit}),
        lambda: ir.Location.fused([add.location, location]),
        lambda: ir.AffineExpr.get_dim(0) + dim,
        lambda: PassManager().run(foreign),
    ]
    for use in uses:
        with pytest.raises(ValueError, match="belongs to another context"):
            use()
    assert own.type != value.type and str(op) == str(foreign)


def test_a_handle_keeps_its_context_and_its_module_alive() -> None:
    value = ir.Module.parse(PROGRAM, ir.Context()).body.operations[0].regions[0].blocks[0].arguments[0]
    gc.collect()
    assert [use.owner.name for use in value.uses][:2] == ["arith.subi"] * 2


def test_what_has_moved_keeps_its_new_module_alive() -> None:
    op, module = function(), ir.Module.create()
    module.body.append(op)
    del module
    assert op.parent is not None and op.parent.name == "builtin.module"


def test_ops_that_nothing_refers_to_are_freed() -> None:
    source = ir.Operation.create("demo.source", [ir.IndexType.get()])
    user = ir.Operation.create("demo.user", operands=[source.result])
    assert len(list(source.result.uses)) == 1
    del user
    assert not list(source.result.uses)


def test_erasing_ahead_of_a_walk_raises() -> None:
    def erase_next(op: ir.Operation) -> ir.WalkResult:
        if op.name == "arith.addi":
            op.block.operations[1].erase()
        return ir.WalkResult.ADVANCE

    def erase_function(op: ir.Operation) -> ir.WalkResult:
        if op.name == "func.func":
            op.erase()
        return ir.WalkResult.ADVANCE

    def move_next(op: ir.Operation) -> ir.WalkResult:
        if op.name == "arith.addi":
            op.block.operations[1].detach_from_parent()
        return ir.WalkResult.ADVANCE

    for callback, error in (erase_next, "invalidated"), (erase_function, "invalidated"), (move_next, "moved away"):
        with pytest.raises(RuntimeError, match=error):
            ir.Module.parse(PROGRAM).operation.walk(callback, ir.WalkOrder.PRE_ORDER)


def test_nothing_moves_into_itself() -> None:
    outer = ir.Operation.create("demo.outer", regions=1)
    block = outer.regions[0].blocks.append()
    inner = ir.Operation.create("demo.inner", regions=1, ip=ir.InsertionPoint(block))
    moves: list[Callable[[], None]] = [
        lambda: block.append(outer),
        lambda: outer.move_before(inner),
        lambda: block.append_to(inner.regions[0]),
    ]
    for move in moves:
        with pytest.raises(ValueError, match="into itself"):
            move()
    with pytest.raises(ValueError, match="in no block"):
        inner.move_after(outer)


def test_nesting_stops_at_the_limits_of_text() -> None:
    def nest(item: Any, wrap: Callable[[Any], Any]) -> Any:
        with pytest.raises(ValueError, match="limit of 200 levels"):
            for _ in range(100_000):
                item = wrap(item)
        return item

    def inside(block: ir.Block) -> ir.Block:
        return ir.Operation.create("a.b", regions=1, ip=ir.InsertionPoint(block)).regions[0].blocks.append()

    def around(op: ir.Operation) -> ir.Operation:
        outer = ir.Operation.create("a.b", regions=1)
        outer.regions[0].blocks.append().append(op)
        return outer

    module, here, symbol = ir.Module.create(), ir.Location.unknown(), ir.AffineExpr.get_symbol(0)
    nest(module.body, inside)
    assert str(ir.Module.parse(str(module))) == str(module)
    assert str(nest(ir.Operation.create("a.b"), around))
    assert str(nest(ir.IndexType.get(), lambda it: ir.TupleType.get_tuple([it])))
    assert str(nest(ir.UnitAttr.get(), lambda it: ir.ArrayAttr.get([it])))
    assert str(nest(here, lambda it: ir.Location.callsite(here, [it])))
    assert str(nest(here, lambda it: ir.Location.fused([here], ir.ArrayAttr.get([it.attr]))))
    assert str(nest(symbol, lambda it: ir.AffineExpr.get_floor_div(it, symbol)))


def test_wrong_arguments_raise() -> None:
    anything: Any = ir
    op, cycle = function(), list[Any]()
    cycle.append(cycle)
    uses: list[Callable[[], object]] = [
        anything.Operation,
        anything.Block,
        lambda: anything.IntegerType(1),
        lambda: str(ir.IntegerType.__new__(ir.IntegerType)),
        lambda: anything.Operation.create("a.b", [op.arguments[0]]),
        lambda: anything.Operation.create("a.b", loc=ir.UnitAttr.get()),
        lambda: anything.Operation.create("a.b", ip=op.entry_block),
        lambda: anything.RankedTensorType.get(cycle, ir.IndexType.get()),
        lambda: anything.IntegerAttr.get(ir.IndexType.get(), 1.5),
        lambda: anything.Location.from_attr(ir.UnitAttr.get()),
        lambda: anything.InsertionPoint(None),
    ]
    for use in uses:
        with pytest.raises(TypeError):
            use()
    with pytest.raises(ValueError, match="number of regions"):
        ir.Operation.create("a.b", regions=2**40)
    with pytest.raises(ir.MLIRError, match="bitwidth"):
        ir.IntegerType.get_signless(2**30)
    with pytest.raises(ir.MLIRError):
        ir.AffineMap.get(0, 0, [ir.AffineExpr.get_dim(3)])
    with pytest.raises(RuntimeError, match="Unbalanced Location"):
        ir.Location.name("never entered").__exit__()


def test_invalid_ops_can_be_read_and_printed_but_not_transformed() -> None:
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        loop = ir.Operation.create("scf.for")
        add = arith.AddIOp._of(ir.Operation.create("arith.addi"))
    assert '"scf.for"() : () -> ()' in str(module)
    with pytest.raises(IndexError, match="lacks its 'lhs'"):
        add.lhs  # noqa: B018
    manager = PassManager.parse("any(canonicalize)")
    manager.enable_verifier(False)
    with pytest.raises(ir.MLIRError, match="'scf.for' op"):
        manager.run(module.operation)
    assert loop.name == "scf.for"


def test_a_panic_is_an_ordinary_exception() -> None:
    # Custom syntax relies on a valid op, and this call promises one falsely.
    invalid = ir.Operation.create("arith.constant", [ir.IndexType.get()])
    with pytest.raises(RuntimeError, match="tomlir panicked"):
        invalid.get_asm(assume_verified=True)
    assert function().verify()


def test_callbacks_can_use_their_context(context: ir.Context) -> None:
    class Reentrant:
        def __index__(self) -> int:
            return len(function().arguments)

    size: Any = Reentrant()
    assert str(ir.RankedTensorType.get([size], ir.IndexType.get())) == "tensor<1xindex>"
    seen: list[str] = []
    context.emit_error_diagnostics = True
    context.attach_diagnostic_handler(lambda _: seen.append(str(ir.IndexType.get())))
    with pytest.raises(ir.MLIRError, match="Unable to parse"):
        ir.Module.parse("?")
    assert seen == ["index"]


def test_another_thread_has_no_current_context() -> None:
    with ThreadPoolExecutor() as pool, pytest.raises(RuntimeError, match="requires a Context"):
        pool.submit(ir.IndexType.get).result()


def test_threads_can_share_a_context() -> None:
    module, i32, start = ir.Module.create(), ir.IntegerType.get_signless(32), threading.Barrier(4)

    def work(number: int) -> None:
        start.wait()
        with ir.Location.unknown(module.context), ir.InsertionPoint(module.body):
            for value in range(200):
                arith.constant(i32, 1000 * number + value)
                if value % 20 == 0:
                    assert module.operation.verify() and str(module) and function().verify()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert len({str(op.attributes["value"]) for op in module.body}) == 800


def test_each_thread_has_its_own_location_and_insertion_point() -> None:
    module, location = ir.Module.create(), ir.Location.name("here")
    with ir.InsertionPoint(module.body), ThreadPoolExecutor(1) as pool:
        with pytest.raises(RuntimeError, match="requires a Location"):
            pool.submit(ir.Operation.create, "demo.op").result()
        assert not pool.submit(ir.Operation.create, "demo.op", loc=location).result().attached
        assert ir.Operation.create("demo.op").attached
    assert not ir.Operation.create("demo.op").attached


def test_an_erased_op_has_no_result() -> None:
    op = ir.Operation.create("demo.source", [ir.IndexType.get()])
    op.erase()
    with pytest.raises(RuntimeError, match="the operation has been invalidated"):
        _ = op.result
