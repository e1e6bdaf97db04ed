// RUN: --lower-affine --verify-diagnostics --split-input-file
// DIFFERS: mlir-opt lowers these to ops that its verifier then refuses.

// expected-error @+1 {{cannot be lowered with a step that is not positive}}
affine.parallel (%i) = (0) to (4) step (0) {}

// -----

func.func @f(%tag: memref<1xi32>, %n: index) {
  // expected-error @+1 {{cannot be lowered without a subscript for each dimension}}
  affine.dma_wait %tag[0, 0], %n : memref<1xi32>
  return
}

// -----

func.func @f(%x: si262145) {
  // expected-error @+1 {{cannot be lowered with a result of over 262144 bits}}
  %greatest = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> (si262145) {
    affine.yield %x : si262145
  }
  return
}
