// RUN: --inline=default-pipeline=
// DIFFERS: mlir-opt inlines the call whose result does not verify, and inlines no loop into an affine loop.

// The argument must still be a symbol, which the square of a counter is not.
func.func private @as_symbol(%m: memref<8xf32>, %i: index) -> f32 {
  %v = affine.load %m[symbol(%i)] : memref<8xf32>
  return %v : f32
}
func.func @affine(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %a = func.call @as_symbol(%m, %n) : (memref<8xf32>, index) -> f32
    %j = arith.muli %i, %i : index
    %b = func.call @as_symbol(%m, %j) : (memref<8xf32>, index) -> f32
  }
  return
}

// A counter is a valid dimension.
func.func private @fill_row(%m: memref<8x?xf32>, %i: index, %n: index, %v: f32) {
  affine.for %j = 0 to %n {
    affine.store %v, %m[%i, %j] : memref<8x?xf32>
  }
  return
}
func.func @fill(%m: memref<8x?xf32>, %n: index, %v: f32) {
  affine.for %i = 0 to 8 {
    func.call @fill_row(%m, %i, %n, %v) : (memref<8x?xf32>, index, index, f32) -> ()
  }
  return
}
