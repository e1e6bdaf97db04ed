"""The modules of the shipped dialects, against those that MLIR generates and writes by hand."""

import array
from collections.abc import Iterator
from typing import Any

from reference import agrees, kind


@agrees
def test_arith(ir: Any, m: Any) -> Iterator[object]:
    arith, module = m.arith, ir.Module.create()
    i1, i32, f32 = ir.IntegerType.get_signless(1), ir.IntegerType.get_signless(32), ir.F32Type.get()
    with ir.InsertionPoint(module.body):
        one, half = arith.ConstantOp(i32, 1), arith.constant(f32, 0.5)
        yield one.value, one.literal_value, one.type, kind(half), arith.ConstantOp.create_index(3).literal_value
        arith.ConstantOp(None, ir.IntegerAttr.get(i32, 2))
        arith.constant(i1, True)
        arith.constant(ir.RankedTensorType.get([2], i32), array.array("i", [1, 2]))
        add = arith.AddIOp(one, one.result, overflowFlags=arith.IntegerOverflowFlags.nsw)
        yield add.lhs == one.result, add.overflowFlags, add.OPERATION_NAME, isinstance(add.result.owner, arith.AddIOp)
        less = arith.cmpi(arith.CmpIPredicate.slt, rhs=add, lhs=one)
        yield repr(less.owner.predicate), less.type
        less.owner.predicate = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), 0)
        fast = arith.FastMathFlags.nnan | arith.FastMathFlags.ninf
        arith.CmpFOp(arith.CmpFPredicate.OEQ, half, m.math.exp(half, fastmath=fast))
        arith.select(less, arith.sitofp(f32, add), arith.mulf(half, half, results=[f32]))
        yield kind(arith.addui_extended(i32, i1, one, one)), arith.MulSIExtendedOp(one, one).high.result_number
        arith.AddUIExtendedOp(sum=i32, overflow=i1, lhs=one, rhs=one)
        yield lambda: arith.AddIOp(one, 1), lambda: arith.AddIOp(one, None), lambda: arith.AddIOp(one)
        yield lambda: setattr(less.owner, "predicate", None)
    yield module, module.operation.verify(), fast, arith.FastMathFlags(0)
    for enum in arith.CmpIPredicate, arith.CmpFPredicate, arith.AtomicRMWKind, arith.RoundingMode:
        yield [(int(case), case) for case in enum]
    yield arith.CmpFPredicate.AlwaysTrue, arith.CmpFPredicate.UNO


@agrees
def test_func(ir: Any, m: Any) -> Iterator[object]:
    func, i32, module = m.func, ir.IntegerType.get_signless(32), m.builtin.ModuleOp()
    with ir.InsertionPoint(module.body):
        external = func.FuncOp("external", ([i32], [i32, i32]), visibility="private")
        yield external.name, external.type, external.visibility, external.is_external, lambda: external.entry_block
        main = func.FuncOp(name="main", type=ir.FunctionType.get([i32], [i32]))
        with ir.InsertionPoint(main.add_entry_block([ir.Location.name("x")])):
            pair = func.CallOp(external, list(main.arguments))
            func.CallOp([i32, i32], "external", [pair.results[0]])
            results = func.call([i32, i32], "external", [pair.results[1]], no_inline=True)
            pointer = func.constant(external.type, "external")
            func.call_indirect([i32, i32], pointer, [results[0]])
            yield kind(func.return_([results[1]])), pair.callee, results.owner.no_inline, pair.no_inline
        yield main.add_entry_block, main.arg_attrs, main.sym_visibility, main.arguments[0].location
        main.arg_attrs = [ir.DictAttr.get({"demo.first": ir.UnitAttr.get()})]
        main.result_attrs = ir.ArrayAttr.get([ir.DictAttr.get({"demo.out": ir.UnitAttr.get()})])
        main.no_inline = True
        external.sym_visibility = ir.StringAttr.get("nested")
        func.FuncOp("built", ([], []), body_builder=lambda op: func.ReturnOp([]))

        @func.func(i32, i32)  # type: ignore[untyped-decorator]
        def swap(a: Any, b: Any) -> Any:
            return b, a

        @func.FuncOp.from_py_func(i32, name="renamed")  # type: ignore[untyped-decorator]
        def twice(a: Any, func_op: Any) -> Any:
            func_op.attributes["demo.mark"] = ir.UnitAttr.get()
            return m.arith.AddIOp(*swap(a, a))

        @func.func(results=[])  # type: ignore[untyped-decorator]
        def explicit() -> None:
            func.return_([])

    yield module, module.verify(), twice.func_op.type


@agrees
def test_scf(ir: Any, m: Any) -> Iterator[object]:
    scf, arith, index, module = m.scf, m.arith, ir.IndexType.get(), ir.Module.create()
    with ir.InsertionPoint(module.body):
        zero, ten = arith.constant(index, 0), arith.constant(index, 10)
        loop = scf.ForOp(zero, ten, ten, [zero])
        with ir.InsertionPoint(loop.body):
            choice = scf.IfOp(arith.cmpi(0, loop.induction_variable, zero), [index], has_else=True)
            with ir.InsertionPoint(choice.then_block):
                scf.YieldOp(loop.inner_iter_args)
            with ir.InsertionPoint(choice.else_block):
                scf.yield_([ten])
            scf.YieldOp(choice.results)
        yield loop.lowerBound == zero, len(loop.initArgs), len(loop.results_), loop.region.blocks[0] == loop.body
        for i in scf.for_(3):
            plain = scf.IfOp(arith.cmpi(1, i, i))
            scf.yield_([], ip=ir.InsertionPoint(plain.then_block))
            scf.yield_([])
        for i, total, result in scf.for_(1, ten, 2, [zero]):
            scf.yield_([arith.addi(i, total)])
            yield kind(result), plain.else_block
        for _, totals, results in scf.for_(zero, ten, iter_args=[zero, ten]):
            scf.yield_(totals[::-1])
            yield kind(results)
        repeat = scf.WhileOp([index], [zero])
        with ir.InsertionPoint(block := repeat.before.blocks.append(index)):
            scf.ConditionOp(arith.cmpi(2, block.arguments[0], ten), block.arguments)
        with ir.InsertionPoint(repeat.after.blocks.append(index)):
            scf.YieldOp([ten])
        switch = scf.IndexSwitchOp(
            [index], zero, [4, 7], lambda op, at, case: scf.yield_([arith.constant(index, at + case)])
        )
        scf.yield_([zero], ip=ir.InsertionPoint(switch.default_block))
        yield len(switch.case_regions), switch.case_block(1), switch.cases
    yield module, module.operation.verify()


@agrees
def test_memref_and_cf(ir: Any, m: Any) -> Iterator[object]:
    memref, cf, parse, module = m.memref, m.cf, ir.Type.parse, ir.Module.create()
    with ir.InsertionPoint(module.body):
        memref.GlobalOp("table", parse("memref<2xf32>"), sym_visibility="private", constant=True, alignment=16)
        function = m.func.FuncOp("f", ([parse("index"), parse("i1"), parse("i32")], []))
    entry = function.add_entry_block()
    size, condition, key = entry.arguments
    middle, last = entry.create_after(key.type), function.body.blocks.append()
    with ir.InsertionPoint(entry):
        buffer = memref.AllocOp(parse("memref<?x4xf32>"), [size], [], alignment=64)
        yield list(buffer.dynamicSizes), list(buffer.symbolOperands), buffer.alignment, buffer.memref.type
        del buffer.alignment
        value = memref.load(buffer, [size, size])
        memref.StoreOp(value, buffer, [size, memref.dim(buffer, size)], nontemporal=True)
        memref.atomic_rmw(m.arith.AtomicRMWKind.addf, value, buffer, [size, size])
        memref.collapse_shape(parse("memref<?xf32>"), buffer, [[0, 1]])
        memref.get_global(parse("memref<2xf32>"), "table")
        view = parse("memref<?x2xf32, strided<[4, 1]>>")
        memref.SubViewOp(view, buffer, [], [size], [], [0, 0], [ir.ShapedType.get_dynamic_size(), 2], [1, 1])
        cf.assert_(condition, "holds")
        branch = cf.CondBranchOp(condition, [key], [], middle, last)
        yield list(branch.trueDestOperands), list(branch.falseDestOperands), branch.branch_weights
    with ir.InsertionPoint(middle):
        cf.SwitchOp(key, [], [key], [1], last, [middle], case_values=ir.Attribute.parse("dense<3> : vector<1xi32>"))
    m.func.ReturnOp([], ip=ir.InsertionPoint(last))
    yield module, module.operation.verify()
