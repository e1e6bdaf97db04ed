"""What is not compared with jaxlib: constants and bounds from NumPy, and MLIR's names for types."""

from typing import Any

import ml_dtypes
import numpy
import pytest
from tomlir import ir
from tomlir.dialects import arith, llvm, scf

pytestmark = pytest.mark.usefixtures("context")


@pytest.mark.parametrize(
    ("ty", "value", "elements"),
    [
        ("tensor<2xf32>", numpy.array([1, 2], "f4"), "[1.0, 2.0]"),
        ("tensor<2xbf16>", numpy.array([1, 2], ml_dtypes.bfloat16), "[1.0, 2.0]"),
        ("tensor<2xf8E4M3FN>", numpy.array([1, 2], ml_dtypes.float8_e4m3fn), "[1.0, 2.0]"),
        ("tensor<1xcomplex<f32>>", numpy.array([1 + 2j], "c8"), "(1.0, 2.0)"),
        ("tensor<2xi4>", numpy.array([1, -2], ml_dtypes.int4), "[1, -2]"),
        ("tensor<2xi1>", numpy.array([True, False]), "[true, false]"),
        ("tensor<2x1xindex>", numpy.array([[1], [2]], "i8"), "[[1], [2]]"),
        ("vector<2xf32>", numpy.float32(3), "3.0"),
        ("vector<2xf32>", 3.5, "3.5"),
        ("vector<2xf32>", 3, "3.0"),
        ("tensor<2xi8>", -1, "-1"),
    ],
)
def test_a_constant_takes_an_array_or_one_number_for_all(ty: str, value: Any, elements: str) -> None:
    assert arith.ConstantOp(ir.Type.parse(ty), value).value == ir.Attribute.parse(f"dense<{elements}> : {ty}")


@pytest.mark.parametrize(
    ("ty", "value", "message"),
    [
        ("tensor<2xf32>", numpy.array([1, 2], "i4"), "an array of int32 does not hold f32"),
        ("tensor<2xf32>", numpy.array([1], "f8"), "an array of float64 does not hold f32"),
        ("tensor<2xi32>", numpy.array([1, 2], "f4"), "an array of float32 does not hold i32"),
        ("tensor<2xi32>", numpy.array([1], "i8"), "an array of int64 does not hold i32"),
        ("tensor<2xbf16>", numpy.array([1, 2], "f2"), "an array of float16 does not hold bf16"),
        ("tensor<1xcomplex<f32>>", numpy.array([1], "f8"), "an array of float64 does not hold complex<f32>"),
        ("tensor<2x3xf32>", numpy.ones((3, 2), "f4"), "does not have that of tensor<2x3xf32>"),
    ],
)
def test_a_constant_refuses_an_array_of_other_numbers(ty: str, value: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        arith.constant(ir.Type.parse(ty), value)


def test_the_bounds_of_a_loop_can_be_integers_of_numpy() -> None:
    module = ir.Module.create()
    bound: Any = numpy.int64(3)
    with ir.InsertionPoint(module.body):
        for _ in scf.for_(bound):
            scf.yield_([])
    assert "scf.for %arg0 = %c0 to %c3 step %c1" in str(module)


def test_a_type_is_found_without_the_name_of_its_dialect() -> None:
    untyped: Any = llvm
    assert untyped.PointerType is llvm.LLVMPointerType
    assert str(untyped.ArrayType.get(untyped.PointerType.get(), 2)) == "!llvm.array<2 x ptr>"
    with pytest.raises(AttributeError, match="has no attribute 'CounterType'"):
        untyped.CounterType.get()
