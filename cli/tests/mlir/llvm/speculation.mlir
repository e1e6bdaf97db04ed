// RUN: --loop-invariant-code-motion
// DIFFERS: mlir-opt hoists a remainder by what may be zero.

func.func @f(%n: index, %a: i32, %b: i32) {
  %two = llvm.mlir.constant(2 : i32) : i32
  %minus_one = llvm.mlir.constant(-1 : i32) : i32
  %wraps_to_zero = llvm.mlir.constant(4294967296 : index) : i32
  affine.for %i = 0 to %n {
    %0 = llvm.sdiv %a, %two : i32
    %1 = llvm.udiv %a, %minus_one : i32
    %2 = llvm.sdiv %a, %minus_one : i32
    %3 = llvm.udiv %a, %wraps_to_zero : i32
    %4 = llvm.urem %a, %b : i32
  }
  return
}
