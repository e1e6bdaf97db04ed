// RUN: --canonicalize --mlir-print-local-scope

func.func @constants() -> (index, index, index, index, index, index) {
  %c = arith.constant -7 : index
  %0 = affine.apply affine_map<(i) -> (i floordiv 2 + i mod 4)>(%c)
  %1 = affine.min affine_map<(i) -> (i, 3)>(%c)
  %2 = affine.max affine_map<(i) -> (i, 3)>(%c)
  %3:2 = affine.delinearize_index %c into (5) : index, index
  %4 = affine.linearize_index [%2, %c] by (10) : index
  return %0, %1, %2, %3#0, %3#1, %4 : index, index, index, index, index, index
}

func.func @identities(%i: index, %n: index) -> (index, index, index, index, index) {
  %four = arith.constant 4 : index
  %0 = affine.apply affine_map<(a, b) -> (b)>(%n, %i)
  %1 = affine.min affine_map<(a, b) -> (a + 1, b + 1)>(%n, %n)
  %2 = affine.max affine_map<(a, b) -> (b * 2, a)>(%n, %four)
  %3 = affine.linearize_index [%i] by (8) : index
  %4:2 = affine.delinearize_index %i into (%four) : index, index
  return %0, %1, %2, %3, %4#1 : index, index, index, index, index
}

func.func @composition(%m: memref<64xf32>, %n: index) {
  %cast = memref.cast %m : memref<64xf32> to memref<?xf32>
  %limit = affine.apply affine_map<(n) -> (n * 2)>(%n)
  affine.for %i = 0 to %limit {
    %a = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %b = affine.apply affine_map<(a, i, n) -> (a * 2 + i + n)>(%a, %i, %n)
    %x = affine.load %cast[%b] : memref<?xf32>
    affine.if affine_set<(a) : (a - 4 >= 0)>(%a) {
      affine.parallel (%j) = (%a) to (%b) {
        affine.store %x, %cast[%j - %a] : memref<?xf32>
      }
    } else {
    }
  }
  return
}

func.func @control(%m: memref<f32>, %x: f32, %y: f32, %n: index) -> (f32, f32, f32, f32) {
  %never = affine.for %i = 4 to 4 iter_args(%a = %x) -> (f32) {
    affine.store %a, %m[] : memref<f32>
    affine.yield %y : f32
  }
  %same = affine.for %i = 0 to %n iter_args(%a = %x) -> (f32) { affine.yield %a : f32 }
  %perhaps = affine.for %i = 0 to %n iter_args(%a = %x) -> (f32) { affine.yield %y : f32 }
  %taken = affine.if affine_set<() : (1 == 0)>() -> f32 { affine.yield %x : f32 } else { affine.yield %y : f32 }
  return %never, %same, %perhaps, %taken : f32, f32, f32, f32
}
