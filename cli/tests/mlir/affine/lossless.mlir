// RUN: --verify-roundtrip
// DIFFERS: mlir-opt drops these attributes, and takes the results of one op for the same subscript.

func.func @f(%m: memref<4x4xf32>, %n: index) {
  %at:2 = affine.delinearize_index %n into (4) : index, index
  affine.load %m[%at#0, %at#1] : memref<4x4xf32>
  affine.dma_wait %m[0, 0], %n {note} : memref<4x4xf32>
  affine.if affine_set<() : ()>() {
    affine.yield {note}
  }
  return
}

affine.parallel (%i, %j) = (0, 0) to (4, 4) step (-9223372036854775807 - 1, -2) {}
