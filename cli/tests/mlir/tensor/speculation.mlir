// RUN: --loop-invariant-code-motion
// DIFFERS: mlir-opt also hoists the ops that can trap.

// The loop may not run at all, so only what is defined for all operands leaves it.
func.func @hoisted(%t: tensor<4xf32>, %any: tensor<?xf32>, %i: index, %n: index) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  scf.for %k = %c0 to %n step %c1 {
    %0 = tensor.extract %t[%c1] : tensor<4xf32>
    %1 = tensor.extract_slice %t[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %2 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
    %3 = tensor.dim %any, %c0 : tensor<?xf32>
    %4 = index.mul %i, %n

    %5 = tensor.extract %t[%i] : tensor<4xf32>
    %6 = tensor.extract %any[%c0] : tensor<?xf32>
    %7 = tensor.extract_slice %t[0] [2] [-1] : tensor<4xf32> to tensor<2xf32>
    %8 = tensor.cast %any : tensor<?xf32> to tensor<4xf32>
    %9 = tensor.empty(%i) : tensor<?xf32>
    %10 = index.divu %i, %n
    %11 = math.ipowi %i, %n : index
  }
  return
}
