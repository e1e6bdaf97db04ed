// RUN: --verify-roundtrip

func.func @indices(%i: index, %n: index) {
  %0 = affine.apply affine_map<(i)[n] -> (i * 4 + n floordiv 2)>(%i)[%n] {note}
  %1 = affine.apply affine_map<() -> (-7)>()
  %2 = affine.min affine_map<(i)[n] -> (32, n - i)>(%i)[%n]
  %3 = affine.max affine_map<(i)[n] -> (0, i * n)>(%i, %n)
  %4:2 = affine.delinearize_index %i into (4, %n) : index, index
  %5:3 = affine.delinearize_index %i into (%n, 2) {note} : index, index, index
  %6 = affine.linearize_index [%i, %n] by (%n) : index
  %7 = affine.linearize_index disjoint [%i, %n] by (3, 5) : index
  return
}

func.func @loops(%n: index, %x: f32, %k: si8) {
  affine.for %i = -2 to %n {
    affine.for %j = affine_map<(i) -> (i)>(%i) to min affine_map<(i)[n] -> (i + 8, n)>(%i)[%n] step 4 {
    } {note}
  }
  %0:2 = affine.for %i = max affine_map<()[n] -> (0, n)>()[%n] to 9 iter_args(%a = %x, %b = %n) -> (f32, index) {
    affine.yield %a, %i : f32, index
  }
  affine.parallel () = () to () {}
  affine.parallel (%i, %j) = (0, max(%n, 1)) to (min(symbol(%n), %n + 2), symbol(%n)) step (1, 3) {
    %1:2 = affine.parallel (%l) = (%i) to (%i + %j) reduce ("addf", "maxs") -> (f32, si8) {
      affine.yield %x, %k : f32, si8
    } {note}
  }
  return
}

func.func @conditions(%i: index, %x: f32) {
  affine.if affine_set<(i)[n] : (n - i >= 0, i mod 2 == 0)>(%i)[%i] {}
  affine.if affine_set<() : ()>() {} else {} {note}
  %0 = affine.if affine_set<(i) : (i == 0)>(%i) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return
}

func.func @memory(%m: memref<8x?xf32>, %one: memref<f32>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i * 2, symbol(%n) - %i] {note} : memref<8x?xf32>
    affine.store %0, %one[] : memref<f32>
    %1 = affine.vector_load %m[%i, 0] : memref<8x?xf32>, vector<4xf32>
    affine.vector_store %1, %m[%i, 4] : memref<8x?xf32>, vector<4xf32>
    affine.prefetch %m[%i + 1, 0], read, locality<3>, data : memref<8x?xf32>
    affine.prefetch %one[], write, locality<0>, instr : memref<f32>
    affine.dma_start %m[%i, symbol(%n)], %one[], %tag[0], %n, : memref<8x?xf32>, memref<f32>, memref<1xi32>
    affine.dma_start %one[], %m[0, %i], %tag[0], %n, %i, %n : memref<f32>, memref<8x?xf32>, memref<1xi32>
    affine.dma_wait %tag[%i floordiv 4], %n : memref<1xi32>
  }
  return
}

func.func @symbols(%m: memref<?xf32>, %n: index, %d: index) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %sum = arith.addi %n, %zero : index
    %outer = memref.dim %m, %d : memref<?xf32>
    %local = memref.alloc(%sum) : memref<?xf32>
    %cast = memref.cast %local : memref<?xf32> to memref<4xf32>
    %inner = memref.dim %cast, %zero : memref<4xf32>
    %dimension = affine.linearize_index [%i, %n] by (4) : index
    affine.load %m[symbol(%zero) + symbol(%sum) + symbol(%outer) + symbol(%inner) + %dimension] : memref<?xf32>
  }
  return
}
