// RUN: --allow-unregistered-dialect
// DIFFERS: mlir-opt refuses what its dialects do not declare.

// Text that was written while these dialects were not registered is still read.
func.func @generic(%x: f32) -> (f32, !tensor.handle<4>) {
  %0 = "math.sqrt"(%x) {fastmath = #arith.fastmath<nnan>} : (f32) -> f32
  %1 = "tensor.foo"() {number = #complex.number<:f64 1.0, 2.0>} : () -> !tensor.handle<4>
  %2 = "ub.poison"() <{value = #other.partly<0>}> : () -> f32
  return %0, %1 : f32, !tensor.handle<4>
}
