// RUN: --loop-invariant-code-motion
// DIFFERS: mlir-opt hoists a cast to a rank that the memref may not have.
func.func @casts(%any: memref<*xf32>, %row: memref<4xf32>, %n: index) {
  affine.for %i = 0 to %n {
    %stays = memref.cast %any : memref<*xf32> to memref<?x?xf32>
    %leaves = memref.cast %row : memref<4xf32> to memref<*xf32>
  }
  return
}
