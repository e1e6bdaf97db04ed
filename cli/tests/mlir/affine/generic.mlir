// RUN: --mlir-print-op-generic
func.func @indices(%i: index, %n: index) {
  %4:2 = affine.delinearize_index %i into (4, %n) : index, index
  %5:3 = affine.delinearize_index %i into (%n, 2) {note} : index, index, index
  %6 = affine.linearize_index [%i, %n] by (%n) : index
  %7 = affine.linearize_index disjoint [%i, %n] by (3, 5) : index
  return
}
func.func @memory(%m: memref<8x?xf32>, %one: memref<f32>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    affine.dma_start %m[%i, symbol(%n)], %one[], %tag[0], %n : memref<8x?xf32>, memref<f32>, memref<1xi32>
    affine.dma_start %one[], %m[0, %i], %tag[0], %n, %i, %n : memref<f32>, memref<8x?xf32>, memref<1xi32>
    affine.dma_wait %tag[%i floordiv 4], %n : memref<1xi32>
  }
  return
}
