"""The ways to call a builder that the stubs do not have. jaxlib has neither `affine` nor `tensor` to compare with."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import tomlir
from reference import agrees
from tomlir import ir
from tomlir.dialects._modules import module as dialect

affine: Any = dialect("affine")
arith: Any = dialect("arith")
func: Any = dialect("func")
memref: Any = dialect("memref")
tensor: Any = dialect("tensor")


@pytest.fixture
def function(context: ir.Context) -> Iterator[Any]:
    """The insertion point is in its body."""
    op = func.FuncOp("f", ([ir.Type.parse(it) for it in ("index", "f32", "memref<8x8xf32>")], []))
    with ir.InsertionPoint(op.add_entry_block()):
        yield op


def text(function: Any) -> str:
    func.ReturnOp([])
    function.verify()
    return str(function.operation.get_asm(use_local_scope=True))


def test_the_bounds_of_an_affine_loop_are_numbers_values_or_maps(function: Any) -> None:
    n, x, _ = function.arguments
    bound = ir.Attribute.parse("affine_map<(d0)[s0] -> (d0 + s0, 9)>")
    outer = affine.AffineForOp(1, n, 2, iter_args=[x])
    with ir.InsertionPoint(outer.body):
        operands = [outer.induction_variable, n]
        inner = affine.AffineForOp(
            bound, ir.AffineMapAttr(bound).value, lower_bound_operands=operands, upper_bound_operands=operands
        )
        affine.AffineYieldOp([], ip=ir.InsertionPoint(inner.body))
        affine.AffineYieldOp(outer.inner_iter_args)
    printed = text(function)
    assert "= 1 to affine_map<(d0) -> (d0)>(%arg0) step 2 iter_args(%arg4 = %arg1) -> (f32)" in printed
    assert "= max affine_map<(d0)[s0] -> (d0 + s0, 9)>(%arg3)[%arg0] to min affine_map" in printed
    assert function.entry_block.operations[0].induction_variable == outer.induction_variable


def test_the_generator_of_an_affine_loop_gives_what_it_carries(function: Any) -> None:
    n, x, _ = function.arguments
    for i in affine.for_(0, 4):
        for _, one in affine.for_(i, 8, 2, [x]):
            for _, (first, second) in affine.for_(0, stop=2, step=1, iter_args=[one, n]):
                affine.yield_([first, second])
            affine.yield_([one])
        affine.yield_([])
    assert "= 0 to 2 iter_args(%arg7 = %arg5, %arg8 = %arg0) -> (f32, index)" in text(function)


def test_an_affine_loop_refuses_wrong_bounds(function: Any) -> None:
    n = function.arguments[0]
    with pytest.raises(ValueError, match="the upper bound takes 2 operands, not 1"):
        affine.AffineForOp(0, ir.AffineMap.get_identity(2), upper_bound_operands=[n])
    with pytest.raises(ValueError, match="the lower bound is a value, and only a map takes operands"):
        affine.AffineForOp(n, 4, lower_bound_operands=[n])
    with pytest.raises(ValueError, match="the upper bound must be an int, a value or an AffineMap, not 1.5"):
        affine.AffineForOp(0, 1.5)
    assert not function.entry_block.operations


def test_the_generated_forms_work_too(function: Any) -> None:
    zero = ir.AffineMap.get_constant(0)
    assert not affine.for_([], [], [], zero, zero, step=1).region.blocks
    assert not affine.ForOp([], [], [], [], zero, zero, 1).region.blocks
    ty = ir.Type.parse("tensor<?xf32>")
    assert tensor.empty(ty, function.arguments[:1]).type == ty


def test_a_loop_of_a_spec_needs_the_interface(context: ir.Context, tmp_path: Path) -> None:
    fields = """
        operands = ["low: Variadic<Index>", "high: Variadic<Index>", "inits: Variadic<AnyType>"]
        attributes = ["first: AffineMapAttr", "last: AffineMapAttr", "by: IndexAttr"]
        results = ["finals: Variadic<AnyType>"]
        regions = ["body: SizedRegion<1>"]
    """
    spec = tmp_path / "laps.toml"
    spec.write_text(f'[dialect]\nname = "laps"\n[ops.other]{fields}\n[ops.run]{fields}\ninterfaces = ["LoopLike"]')
    laps = tomlir.load(spec)
    loop = laps.RunOp(0, 4, 2)
    assert (loop.by.value, list(loop.body.arguments)) == (2, [loop.induction_variable])
    with pytest.raises(TypeError, match="missing 4 required positional arguments"):
        laps.OtherOp(0, 4, 2)


def test_an_op_with_a_map_takes_its_type_first_or_not(function: Any) -> None:
    n, x, buffer = function.arguments
    one, two = ir.AffineMap.get_identity(1), ir.AffineMap.get_identity(2)
    affine.load(x.type, buffer, [n, n], two)
    affine.load(buffer, [n, n], two)
    affine.AffineLoadOp(x.type, buffer, [n, n], map=ir.AffineMapAttr.get(two))
    affine.AffineLoadOp(result=x.type, memref=buffer, indices=[n, n], map=two)
    affine.AffineStoreOp(x, buffer, [affine.apply(one, [n]), affine.apply(n.type, one, [n])], two)
    printed = text(function)
    assert printed.count("affine.load %arg2[%arg0, %arg0]") == 4
    assert "affine.store %arg1, %arg2[%4, %5]" in printed


def test_a_list_is_not_given_by_two_names(function: Any) -> None:
    with pytest.raises(TypeError, match="multiple values for argument 'values'"):
        func.ReturnOp(operands_=[], values=[])


def test_an_empty_tensor_takes_its_sizes(function: Any) -> None:
    n, x, _ = function.arguments
    tensor.empty([n, 4], x.type)
    tensor.EmptyOp(sizes=[], element_type=x.type)
    tensor.EmptyOp([2], x.type, encoding=ir.StringAttr.get("e"))
    printed = text(function)
    for expected in ("(%arg0) : tensor<?x4xf32>", "() : tensor<f32>", '() : tensor<2xf32, "e">'):
        assert f"tensor.empty{expected}" in printed


def test_a_window_of_dynamic_size_has_a_type(function: Any) -> None:
    n, _, buffer = function.arguments
    memref.subview(buffer, [1, 0], [n, 2], [n, 1])
    assert "to memref<?x2xf32, strided<[?, 1], offset: 8>>" in text(function)
    with pytest.raises(ValueError, match="takes 2 offsets, sizes and strides"):
        memref.subview(buffer, [0], [1], [1])


@agrees
def test_keywords_windows_and_parallel_loops(ir: Any, m: Any) -> Iterator[object]:
    types = [ir.Type.parse(it) for it in ("index", "memref<8x8xf32, 1>", "tensor<4xf32>")]
    function = m.func.FuncOp("f", (types, types[:1]))
    with ir.InsertionPoint(function.add_entry_block()):
        n, buffer, shared = function.arguments
        two = m.arith.constant(n.type, 2)
        for offsets, sizes in (([0, 0], [2, 8]), ([1, 2], [3, 3]), ([two, 0], [two, 4]), ([n, 0], [2, 2])):
            m.memref.subview(buffer, offsets, sizes, [1, 1])
        row = ir.Type.parse("memref<?xf32, strided<[1], offset: 16>, 1>")
        m.memref.subview(buffer, [2, 0], [1, n], [1, 1], result_type=row)
        loop = m.scf.ForallOp([0, n], [4, two], [1, 2], [shared])
        yield loop.rank, len(loop.induction_variables), loop.inner_iter_args[0].type
        yield loop.terminator() == loop.terminator(), len(loop.terminator().block.operations)
        with ir.InsertionPoint(m.scf.ForallOp([0], [n], [1]).body):
            m.scf.InParallelOp()
        scope = m.memref.AllocaScopeOp(results_=[n.type])
        with ir.InsertionPoint(scope.regions[0].blocks.append()):
            m.memref.alloca_scope_return(results_=[n])
        for _, carried, _ in m.scf.for_(n, iter_args=[n]):
            m.scf.YieldOp(results_=[carried])
        m.func.ReturnOp(operands_=[n])
    yield function.verify
    yield function


def test_a_plain_op_keeps_its_generated_builders() -> None:
    for builder in (arith.addi, arith.AddIOp.__init__, memref.load):
        assert builder.__code__.co_filename.startswith("<tomlir.dialects.")
