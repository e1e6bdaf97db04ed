// RUN: --lower-affine

func.func @arithmetic(%i: index, %n: index) -> (index, index, index, index, index, index, index, index) {
  %0 = affine.apply affine_map<(i) -> (i mod 3)>(%i)
  %1 = affine.apply affine_map<(i)[n] -> (i floordiv n)>(%i)[%n]
  %2 = affine.apply affine_map<(i) -> ((i * 2 + 1) floordiv 5)>(%i)
  %3 = affine.min affine_map<(i) -> (i, 4, i - 1)>(%i)
  %4 = affine.max affine_map<(i) -> (i, 0)>(%i)
  %5:3 = affine.delinearize_index %i into (2, %n, 4) : index, index, index
  %6 = affine.linearize_index disjoint [%5#0, %i, %n] by (%n, 3) : index
  return %0, %1, %2, %3, %4, %5#1, %5#2, %6 : index, index, index, index, index, index, index, index
}

func.func @control(%n: index, %x: f32) -> f32 {
  %limit = affine.apply affine_map<()[n] -> (n + 1)>()[%n]
  %r = affine.for %i = 0 to min affine_map<()[n] -> (n, 8)>()[%limit] step 2 iter_args(%a = %x) -> (f32) {
    %y = affine.if affine_set<(i)[n] : (i - 2 >= 0, n == 0)>(%i)[%n] -> f32 {
      %sum = affine.parallel (%j, %k) = (0, max(%i, 1)) to (4, symbol(%n)) step (1, 2) reduce ("mulf") -> f32 {
        affine.yield %a : f32
      }
      affine.yield %sum : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %y : f32
  }
  return %r : f32
}

func.func @memory(%m: memref<8xf32>, %tag: memref<1xi32>, %n: index) {
  affine.parallel (%i) = (0) to (4) {
    %x = affine.load %m[%i + 1] : memref<8xf32>
    affine.store %x, %m[%i] : memref<8xf32>
    affine.prefetch %m[7], write, locality<2>, data : memref<8xf32>
    affine.dma_start %m[%i], %m[4], %tag[0], %n, %i, %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}
