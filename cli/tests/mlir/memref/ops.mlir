// RUN:

memref.global @elsewhere : memref<3xi16>
memref.global "private" @blank : memref<2x2xf64> = uninitialized {alignment = 32}
memref.global "nested" constant @primes : memref<3xi8> = dense<[2, 3, 5]>
memref.global @one_hot : memref<9xi32> = sparse<[[4]], [1]> {note}

func.func @allocation(%n: index, %x: i8) -> i8 {
  %heap = memref.alloc(%n) {alignment = 128} : memref<?x3xi8>
  %laid_out = memref.alloc()[%n, %n] : memref<5xi8, strided<[?], offset: ?>>
  %mapped = memref.alloca()[%n] : memref<5xi8, affine_map<(i)[s] -> (i + s)>, 2>
  %line = memref.alloc() : memref<5xi8>
  %longer = memref.realloc %line : memref<5xi8> to memref<7xi8>
  %any = memref.realloc %longer(%n) {alignment = 2} : memref<7xi8> to memref<?xi8>
  memref.dealloc %any : memref<?xi8>
  memref.alloca_scope {
    %scalar = memref.alloca() : memref<i8>
  } {note}
  %kept = memref.alloca_scope -> i8 {
    memref.alloca_scope.return %x : i8
  }
  return %kept : i8
}

func.func @access(%grid: memref<3x?xi16>, %tag: memref<i32>, %i: index) {
  %global = memref.get_global @elsewhere : memref<3xi16>
  %x = memref.load %grid[%i, %i] {nontemporal = true} : memref<3x?xi16>
  memref.store %x, %global[%i] {alignment = 2} : memref<3xi16>
  memref.copy %grid, %grid : memref<3x?xi16> to memref<3x?xi16>
  memref.prefetch %global[%i], read, locality<0>, instr : memref<3xi16>
  memref.prefetch %tag[], write, locality<3>, data : memref<i32>
  %old = memref.atomic_rmw maxu %x, %global[%i] : (i16, memref<3xi16>) -> i16
  %older = memref.generic_atomic_rmw %global[%i] : memref<3xi16> {
  ^bb0(%element: i16):
    %next = arith.xori %element, %x : i16
    memref.atomic_yield %next : i16
  } {note}
  memref.dma_start %grid[%i, %i], %global[%i], %i, %tag[] : memref<3x?xi16>, memref<3xi16>, memref<i32>
  memref.dma_start %global[%i], %grid[%i, %i], %i, %tag[], %i, %i : memref<3xi16>, memref<3x?xi16>, memref<i32>
  memref.dma_wait %tag[], %i : memref<i32>
  return
}

func.func @metadata(%grid: memref<3x?xi16, 1>, %scalar: memref<i1>, %unranked: memref<*xi1>, %i: index) {
  %size = memref.dim %unranked, %i : memref<*xi1>
  %rank = memref.rank %unranked : memref<*xi1>
  %address = memref.extract_aligned_pointer_as_index %scalar : memref<i1> -> index
  %a:6 = memref.extract_strided_metadata %grid : memref<3x?xi16, 1> -> memref<i16, 1>, index, index, index, index, index
  %b:2 = memref.extract_strided_metadata %scalar : memref<i1> -> memref<i1>, index
  %aligned = memref.assume_alignment %scalar, 8 : memref<i1>
  %apart:2 = memref.distinct_objects %grid, %scalar : memref<3x?xi16, 1>, memref<i1>
  return
}

func.func @casts(%grid: memref<6x10xf16>, %bytes: memref<?xi8>, %shape: memref<3xi32>, %i: index) {
  %loose = memref.cast %grid : memref<6x10xf16> to memref<?x10xf16, strided<[?, 1], offset: ?>>
  %unranked = memref.cast %grid : memref<6x10xf16> to memref<*xf16>
  %moved = memref.memory_space_cast %unranked : memref<*xf16> to memref<*xf16, 5>
  %viewed = memref.view %bytes[%i][%i] : memref<?xi8> to memref<2x?xf64>
  %cube = memref.reshape %unranked(%shape) : (memref<*xf16>, memref<3xi32>) -> memref<?x?x?xf16>
  %turned = memref.transpose %grid (r, c) -> (c, r) : memref<6x10xf16> to memref<10x6xf16, strided<[1, 10]>>
  %by_map = memref.transpose %grid (r, c) -> (c, r) {note} : memref<6x10xf16> to memref<10x6xf16, affine_map<(c, r) -> (c + r * 10)>>
  %again = memref.reinterpret_cast %unranked to offset: [3], sizes: [%i, 2], strides: [2, 1] : memref<*xf16> to memref<?x?xf16, strided<[2, ?], offset: 3>>
  return
}

func.func @subviews(%grid: memref<6x10xf16>, %cube: memref<?x?x?xf16>, %i: index) {
  %tile = memref.subview %grid[1, 2] [2, 3] [3, 2] : memref<6x10xf16> to memref<2x3xf16, strided<[30, 2], offset: 12>>
  %column = memref.subview %grid[0, %i] [6, 1] [1, 1] : memref<6x10xf16> to memref<6xf16, strided<[10], offset: ?>>
  %backwards = memref.subview %grid[5, 0] [6, 10] [-1, 1] : memref<6x10xf16> to memref<6x10xf16, strided<[-10, 1], offset: 50>>
  %first = memref.subview %grid[0, 0] [1, 1] [1, 1] : memref<6x10xf16> to memref<1xf16, strided<[10]>>
  %second = memref.subview %grid[0, 0] [1, 1] [1, 1] : memref<6x10xf16> to memref<1xf16>
  %origin = memref.subview %cube[0, 0, 0] [1, %i, 1] [1, 1, %i] : memref<?x?x?xf16> to memref<?xf16, strided<[?]>>
  return
}

func.func @unit_stride_is_identity(%bytes: memref<6xi8, strided<[1]>>, %i: index) {
  %grid = memref.expand_shape %bytes [[0, 1]] output_shape [3, 2] : memref<6xi8, strided<[1]>> into memref<3x2xi8>
  %viewed = memref.view %bytes[%i][] : memref<6xi8, strided<[1]>> to memref<i16>
  %longer = memref.realloc %bytes : memref<6xi8, strided<[1]>> to memref<9xi8>
  return
}

func.func @reassociation(%line: memref<?xf16, strided<[3], offset: 1>>, %padded: memref<2x1x5xf16, strided<[5, 99, 1]>>, %scalar: memref<f16>, %i: index) {
  %split = memref.expand_shape %line [[0, 1]] output_shape [%i, 4] : memref<?xf16, strided<[3], offset: 1>> into memref<?x4xf16, strided<[12, 3], offset: 1>>
  %joined = memref.collapse_shape %split [[0, 1]] : memref<?x4xf16, strided<[12, 3], offset: 1>> into memref<?xf16, strided<[3], offset: 1>>
  %flat = memref.collapse_shape %padded [[0, 1, 2]] : memref<2x1x5xf16, strided<[5, 99, 1]>> into memref<10xf16, strided<[1]>>
  %ones = memref.expand_shape %scalar [] output_shape [1, 1] : memref<f16> into memref<1x1xf16>
  %none = memref.collapse_shape %ones [] : memref<1x1xf16> into memref<f16>
  return
}
