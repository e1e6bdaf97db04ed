// RUN: --canonicalize

func.func @casts_into_accesses(%m: memref<6xi16>, %tag: memref<1xi32>, %i: index) -> i16 {
  %loose = memref.cast %m : memref<6xi16> to memref<?xi16>
  %loose_tag = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %x = memref.load %loose[%i] : memref<?xi16>
  memref.store %x, %loose[%i] : memref<?xi16>
  %old = memref.atomic_rmw addi %x, %loose[%i] : (i16, memref<?xi16>) -> i16
  memref.prefetch %loose[%i], read, locality<1>, data : memref<?xi16>
  memref.dma_start %loose[%i], %loose[%i], %i, %loose_tag[%i] : memref<?xi16>, memref<?xi16>, memref<?xi32>
  memref.dma_wait %loose_tag[%i], %i : memref<?xi32>
  memref.dealloc %loose : memref<?xi16>
  return %old : i16
}

func.func @cast_into_copy(%from: memref<6xi16>, %to: memref<?xi16>) {
  %loose = memref.cast %from : memref<6xi16> to memref<?xi16>
  memref.copy %loose, %to : memref<?xi16> to memref<?xi16>
  return
}

func.func @casts_that_stay(%m: memref<6xi16>, %box: memref<memref<?xi16>>, %unranked: memref<*xi16>) -> i16 {
  %stored = memref.cast %m : memref<6xi16> to memref<?xi16>
  memref.store %stored, %box[] : memref<memref<?xi16>>
  %ranked = memref.cast %unranked : memref<*xi16> to memref<i16>
  %x = memref.load %ranked[] : memref<i16>
  return %x : i16
}

func.func @round_trips(%m: memref<6xi16>) -> (memref<6xi16>, memref<6xi16>) {
  %loose = memref.cast %m : memref<6xi16> to memref<?xi16>
  %tight = memref.cast %loose : memref<?xi16> to memref<6xi16>
  %away = memref.memory_space_cast %m : memref<6xi16> to memref<6xi16, 1>
  %back = memref.memory_space_cast %away : memref<6xi16, 1> to memref<6xi16>
  return %tight, %back : memref<6xi16>, memref<6xi16>
}

func.func @static_size(%m: memref<?x7xi16>) -> index {
  %one = arith.constant 1 : index
  %size = memref.dim %m, %one : memref<?x7xi16>
  return %size : index
}

func.func @size_through_cast(%m: memref<?x7xi16>) -> index {
  %one = arith.constant 1 : index
  %loose = memref.cast %m : memref<?x7xi16> to memref<?x?xi16>
  %size = memref.dim %loose, %one : memref<?x?xi16>
  return %size : index
}

func.func @rank(%m: memref<?x7xi16>) -> index {
  %rank = memref.rank %m : memref<?x7xi16>
  return %rank : index
}

func.func @dynamic_sizes(%m: memref<9x9x9xi8>, %bytes: memref<?xi8>, %a: index, %b: index) -> (index, index, index, index) {
  %one = arith.constant 1 : index
  %heap = memref.alloc(%a, %b) : memref<?x?xi8>
  %stack = memref.alloca(%a) : memref<3x?xi8>
  %view = memref.view %bytes[%a][%a, %b] : memref<?xi8> to memref<?x?xi8>
  %plane = memref.subview %m[0, 0, 0] [1, %b, %a] [1, 1, 1] : memref<9x9x9xi8> to memref<?x?xi8, strided<[9, 1]>>
  %0 = memref.dim %heap, %one : memref<?x?xi8>
  %1 = memref.dim %stack, %one : memref<3x?xi8>
  %2 = memref.dim %view, %one : memref<?x?xi8>
  %3 = memref.dim %plane, %one : memref<?x?xi8, strided<[9, 1]>>
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @dim_out_of_range(%m: memref<7xi16>) -> index {
  %five = arith.constant 5 : index
  %size = memref.dim %m, %five : memref<7xi16>
  return %size : index
}

func.func @whole_views(%m: memref<2x3xi8>, %bytes: memref<6xi8>) -> (memref<2x3xi8>, memref<2x3xi8>, memref<6xi8>, memref<6xi8>) {
  %zero = arith.constant 0 : index
  %all = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<2x3xi8> to memref<2x3xi8>
  %flat = memref.collapse_shape %all [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %grid = memref.expand_shape %flat [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>
  %turned = memref.transpose %m (r, c) -> (c, r) : memref<2x3xi8> to memref<3x2xi8, strided<[1, 3]>>
  %back = memref.transpose %turned (c, r) -> (r, c) : memref<3x2xi8, strided<[1, 3]>> to memref<2x3xi8>
  %view = memref.view %bytes[%zero][] : memref<6xi8> to memref<6xi8>
  %split = memref.expand_shape %bytes [[0, 1]] output_shape [3, 2] : memref<6xi8> into memref<3x2xi8>
  %joined = memref.collapse_shape %split [[0, 1]] : memref<3x2xi8> into memref<6xi8>
  return %grid, %back, %view, %joined : memref<2x3xi8>, memref<2x3xi8>, memref<6xi8>, memref<6xi8>
}

func.func @transposes_compose(%m: memref<2x3x5xi8>) -> memref<5x3x2xi8, strided<[1, 5, 15]>> {
  %first = memref.transpose %m (a, b, c) -> (b, c, a) : memref<2x3x5xi8> to memref<3x5x2xi8, strided<[5, 1, 15]>>
  %second = memref.transpose %first (a, b, c) -> (b, a, c) : memref<3x5x2xi8, strided<[5, 1, 15]>> to memref<5x3x2xi8, strided<[1, 5, 15]>>
  return %second : memref<5x3x2xi8, strided<[1, 5, 15]>>
}

func.func @reinterpreted(%m: memref<6xi8>) -> memref<2xi8, strided<[2], offset: 1>> {
  %loose = memref.cast %m : memref<6xi8> to memref<?xi8>
  %odd = memref.reinterpret_cast %loose to offset: [1], sizes: [2], strides: [2] : memref<?xi8> to memref<2xi8, strided<[2], offset: 1>>
  return %odd : memref<2xi8, strided<[2], offset: 1>>
}

func.func @promised_twice(%m: memref<6xi8>) -> memref<6xi8> {
  %once = memref.assume_alignment %m, 4 : memref<6xi8>
  %twice = memref.assume_alignment %once, 4 : memref<6xi8>
  %more = memref.assume_alignment %twice, 16 : memref<6xi8>
  return %more : memref<6xi8>
}
