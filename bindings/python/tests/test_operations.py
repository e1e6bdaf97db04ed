"""Reading, building and editing IR, against MLIR."""

import io
from collections.abc import Iterator
from typing import Any

from reference import agrees, kind

PROGRAM = """
func.func @pick(%a: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one {tag} : i32
  %pair:2 = "demo.split"(%sum, %a) : (i32, i32) -> (i32, f32)
  cf.cond_br %c, ^done(%sum : i32), ^done(%pair#0 : i32)
^done(%r: i32):
  return %r : i32
}
func.func private @use() {
  %f = func.constant @pick : (i32, i1) -> i32
  return
}
"""


@agrees
def test_reading(ir: Any, m: Any) -> Iterator[object]:
    module = ir.Module.parse(PROGRAM)
    function = module.body.operations[0]
    entry, done = function.regions[0]
    one, add, split, branch = entry
    for op in module.operation, function, one, add, split, branch, done.operations[-1]:
        yield op, kind(op), kind(op.opview), op.operation.name, op.location, op.operation.verify()
        yield len(op.operands), len(op.results), len(op.regions), len(op.successors), op.attributes.items()
        yield kind(op.parent), op.operation == op, hash(op) == hash(op.operation), lambda op=op: op.result
    for value in *entry.arguments, *split.results, one.result, add.operands[0]:
        yield value, kind(value), repr(value.type), value.get_name(), kind(value.owner), value.location
        yield [(use.owner.name, use.operand_number) for use in value.uses], ir.Value(value), ir.Value(value) == value
    yield entry.arguments[1].arg_number, split.results[1].result_number, lambda: ir.OpResult(entry.arguments[0])
    yield entry.arguments.types, split.results[::-1].types, len(branch.operands[1:]), split.results.owner == split
    yield list(branch.operands[1:][-1:]), len(split.operands + add.operands), lambda: add.operands[2]
    yield lambda: entry.operations[4], lambda: function.regions[1], lambda: function.regions[0].blocks[2]
    yield entry.owner == function, entry.region == function.regions[0], entry.region.owner == function, entry != done
    yield (
        [it == done for it in entry.successors],
        [it == entry for it in done.predecessors],
        add.operation.block == entry,
    )
    yield "tag" in add.attributes, add.attributes.get("x", 3), repr(function.attributes[1]), list(function.attributes)
    yield lambda: add.attributes["x"], lambda: add.attributes[5], one.is_before_in_block(add), done
    state = ir.AsmState(module.operation)
    yield [value.get_name(state) for value in split.results], done.arguments[0].get_name(use_local_scope=True)


@agrees
def test_printing(ir: Any, m: Any) -> Iterator[object]:
    module = ir.Module.parse(PROGRAM + '"demo.data"() {d = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()')
    for op in module.operation, module.body.operations[0], module.body.operations[2]:
        for flag in "enable_debug_info", "print_generic_op_form", "use_local_scope", "skip_regions", "binary":
            yield op.get_asm(**{flag: True})
        text, data = io.StringIO(), io.BytesIO()
        op.print(large_elements_limit=2, file=text)
        op.print(ir.AsmState(op), file=data, binary=True)
        yield text.getvalue(), data.getvalue()


@agrees
def test_bytecode(ir: Any, m: Any) -> Iterator[object]:
    module = ir.Module.parse(PROGRAM)
    for version in None, 5:
        data = io.BytesIO()
        module.operation.write_bytecode(data, version)
        yield data.getvalue()[:5], ir.Module.parse(data.getvalue()).operation.get_asm(enable_debug_info=True)
    yield lambda: module.operation.write_bytecode(data, 100), lambda: ir.Module.parse(data.getvalue()[:40])


@agrees
def test_editing(ir: Any, m: Any) -> Iterator[object]:
    module = ir.Module.parse(PROGRAM)
    function, other = module.body
    entry, done = function.body
    one, add, split, branch = entry
    add.result.replace_all_uses_except(one.result, split.operation)
    split.operands[1] = one.result
    split.operation.replace_uses_of_with(add.result, entry.arguments[0])
    add.attributes["n"] = ir.StringAttr.get("x")
    del add.attributes["tag"]
    add.move_after(split)
    yield module, lambda: add.attributes.__delitem__("tag")
    add.move_before(split)
    split.results[1].set_type(ir.IndexType.get())
    copy = split.clone(ir.InsertionPoint.after(split))
    copy.location = ir.Location.name("copy")
    yield module, kind(copy), copy.location
    add.erase()
    yield lambda: add.name, other.detach_from_parent(), other.attached
    ir.InsertionPoint.at_block_begin(module.body).insert(other)
    yield module, lambda: ir.InsertionPoint(module.body).insert(other)

    i8, here = ir.IntegerType.get_signless(8), ir.Location.name("here")
    first, last = done.create_before(i8, arg_locs=[here]), done.create_after()
    last.add_argument(i8, here).set_location(ir.Location.name("there"))
    first.erase_argument(0)
    first.append(copy)
    branch.successors[1] = last
    first.append_to(function.body)
    ir.Block.create_at_start(other.body, [i8])
    yield module.operation.get_asm(print_generic_op_form=True), last.arguments[0].location


@agrees
def test_creating(ir: Any, m: Any) -> Iterator[object]:
    module, i32, create = ir.Module.create(), ir.IntegerType.get_signless(32), ir.Operation.create
    with ir.InsertionPoint(module.body) as point:
        scope = create("demo.scope", [i32, i32], attributes={"z": ir.UnitAttr.get()}, regions=2)
        detached = create("demo.detached", ip=False)
        yield kind(scope), detached, ir.InsertionPoint.current is point, point.ref_operation
        yield create("arith.addi", operands=scope.results, infer_type=True).result.type
    block = scope.regions[1].blocks.append(i32)
    with ir.InsertionPoint(block):
        create("demo.again", successors=[scope.regions[1].blocks.append()])
    with ir.InsertionPoint(scope) as point:
        create("demo.first")
        yield point.ref_operation == scope, point.block == module.body
    yield module, lambda: ir.InsertionPoint.at_block_terminator(module.body)
    yield lambda: create("a.b", operands=[1]), lambda: create("a.b", attributes={"a": 1})
    yield lambda: create("a.b", regions=-1), lambda: create("func.call", infer_type=True)
    yield lambda: block.create_after(i32, arg_locs=[]), lambda: create("a.b", operands=[scope])

    function = ir.Operation.parse("func.func @f() { return }")
    yield kind(function), function, lambda: m.arith.ConstantOp.parse(str(function))
    yield lambda: create("a.b", ip=ir.InsertionPoint(function.entry_block))
    create("demo.last", ip=ir.InsertionPoint.at_block_terminator(function.entry_block))
    yield function, lambda: ir.Operation.parse('"a.b"() : () -> ()\n"a.b"() : () -> ()')


@agrees
def test_classes_by_hand(ir: Any, m: Any) -> Iterator[object]:
    class Segmented(ir.OpView):  # type: ignore[misc]
        OPERATION_NAME = "demo.segmented"
        _ODS_REGIONS = (1, False)
        _ODS_OPERAND_SEGMENTS = [1, -1, 0]  # noqa: RUF012

    module, i32 = ir.Module.create(), ir.IntegerType.get_signless(32)
    with ir.InsertionPoint(module.body):
        source = ir.Operation.create("demo.source", [i32])
        op = Segmented(Segmented.build_generic([i32], [source, [source.result, source], None], regions=2))
        m.arith.AddIOp.build_generic(operands=[op, source])
        yield lambda: Segmented.build_generic([], [source]), lambda: Segmented.build_generic([], [None, [], None])
        yield lambda: Segmented.build_generic([], [source, [], None], regions=0)
    yield module, kind(op.opview)


@agrees
def test_walking(ir: Any, m: Any) -> Iterator[object]:
    module = ir.Module.parse(PROGRAM)
    for order in ir.WalkOrder:
        for outcome in ir.WalkResult:
            for stop in "func.func", "arith.addi":
                names: list[str] = []

                def visit(op: Any, outcome: Any = outcome, stop: str = stop, names: list[str] = names) -> Any:
                    names.append(op.name)
                    return outcome if op.name == stop else ir.WalkResult.ADVANCE

                module.operation.walk(visit, order)
                yield names
    returns = ir.get_ops_of_type(module, m.func.ReturnOp)
    yield returns, ir.get_parent_of_type(returns[0], m.func.FuncOp).name, len(ir.get_ops_of_type(module))
    yield lambda: module.operation.walk(lambda op: None)
    module.operation.walk(lambda op: op.erase() or ir.WalkResult.ADVANCE, op_class=m.func.ConstantOp)
    yield module


@agrees
def test_symbol_tables(ir: Any, m: Any) -> Iterator[object]:
    module, tables = ir.Module.parse(PROGRAM + "module @inner { module @innermost {} }"), ir.SymbolTable
    table = tables(module.operation)
    pick, use = table["pick"], table["use"]
    copies = [use.clone(ir.InsertionPoint(module.body)) for _ in range(2)]
    yield kind(pick), "use" in table, "x" in table, lambda: table["x"], lambda: tables(pick)
    yield [table.insert(copy) for copy in copies], tables.get_visibility(use)
    yield lambda: tables.get_visibility(pick), lambda: tables.set_visibility(use, "x")
    yield lambda: tables.get_symbol_name(module.operation)
    tables.set_visibility(use, "nested")
    del table["use_0"]
    table.erase(table["use_1"])
    tables.set_symbol_name(pick, "choose")
    tables.replace_all_symbol_uses("pick", "choose", module.operation)
    yield module, "use_0" in table
    seen: list[object] = []
    tables.walk_symbol_tables(module.operation, False, lambda op, is_visible: seen.append((str(op)[:16], is_visible)))
    yield seen


@agrees
def test_diagnostics(ir: Any, m: Any) -> Iterator[object]:
    context = ir.Context.current
    invalid = ir.Operation.create("func.return", loc=ir.Location.name("here"))
    for fail in lambda: ir.Module.parse("%a = arith.addi %x : i8"), invalid.verify, lambda: ir.Type.parse("f33"):
        try:
            fail()
        except ir.MLIRError as error:
            yield error.message, [(it.severity, it.location, it.message) for it in error.error_diagnostics]
            yield str(error).splitlines()[:2]
    seen: list[object] = []

    def handle_all(diagnostic: Any) -> bool:
        seen.append(("outer", diagnostic.message, diagnostic.location))
        return True

    def only_look(diagnostic: Any) -> bool:
        seen.append(("inner", diagnostic.severity, diagnostic.notes))
        return False

    with context.attach_diagnostic_handler(handle_all) as outer:
        inner = context.attach_diagnostic_handler(only_look)
        ir.Location.name("x").emit_error("first")
        inner.detach()
        ir.Location.unknown().emit_error("second")
        context.emit_error_diagnostics = True
        yield lambda: ir.Type.parse("f33"), inner.attached, outer.attached, outer.had_error
    yield seen, outer.attached


@agrees
def test_contexts(ir: Any, m: Any) -> Iterator[object]:
    context = ir.Context.current
    yield context.is_registered_operation("arith.addi"), context.is_registered_operation("arith.nothing")
    yield context.dialects["arith"].descriptor, context.d.scf.descriptor.namespace
    yield lambda: context.dialects["x"], lambda: context.dialects.x, lambda: context.get_dialect_descriptor("x")
    context.enable_multithreading(False)
    context.allow_unregistered_dialects = False
    yield context.get_num_threads(), context.allow_unregistered_dialects
    yield (
        lambda: ir.Module.parse('"a.b"() : () -> ()'),
        lambda: ir.Type.parse("!a.b"),
        lambda: ir.Attribute.parse("#a.b"),
    )
    yield ir.Operation.create("a.b").verify


@agrees
def test_passes(ir: Any, m: Any) -> Iterator[object]:
    managers = m.passmanager.PassManager
    module = ir.Module.parse("""
        func.func @f(%a: i32) -> i32 {
          %zero = arith.constant 0 : i32
          %b = arith.addi %a, %zero : i32
          %c = arith.muli %b, %b : i32
          %d = arith.muli %a, %a : i32
          %e = arith.subi %c, %d : i32
          return %e : i32
        }
        func.func private @unused()
    """)
    manager = managers.parse("builtin.module( func.func(cse) , symbol-dce)")
    yield manager, managers(), managers("func.func")
    manager.add(lambda op, outcome: op.attributes.__setitem__("demo.seen", ir.UnitAttr.get()))
    manager.add("canonicalize, cse, canonicalize")
    manager.run(module.operation)
    yield module, lambda: managers.parse("cse"), lambda: managers.parse("any(nothing)"), lambda: manager.add("nothing")
    yield lambda: managers.parse("func.func(cse)").run(module.operation)
    failing = managers()
    failing.add(lambda op, outcome: outcome.signal_pass_failure())
    yield lambda: failing.run(module.operation)
