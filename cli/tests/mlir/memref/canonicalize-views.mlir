// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

!any = memref<?xi8, strided<[?], offset: ?>>

func.func @subviews(%m: memref<6x10xi8>, %n: index) -> (!any, memref<6x10xi8, strided<[10, 1]>>, !any) {
  %two = arith.constant 2 : index
  %nine = arith.constant 9 : index
  %loose = memref.cast %m : memref<6x10xi8> to memref<?x?xi8>
  %row = memref.subview %loose[%two, %two] [1, %n] [1, %two] : memref<?x?xi8> to !any
  %whole = memref.subview %m[0, 0] [6, 10] [1, 1] : memref<6x10xi8> to memref<6x10xi8, strided<[10, 1]>>
  %outside = memref.subview %m[%nine, 0] [1, %n] [1, %n] : memref<6x10xi8> to !any
  return %row, %whole, %outside : !any, memref<6x10xi8, strided<[10, 1]>>, !any
}

func.func @reinterpretations(%m: !any, %plain: memref<4xi8>) -> (!any, !any, memref<4xi8>) {
  %two = arith.constant 2 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : !any -> memref<i8>, index, index, index
  %same = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<i8> to !any
  %other = memref.reinterpret_cast %base to offset: [%offset], sizes: [%two], strides: [%two] : memref<i8> to !any
  %moot = memref.reinterpret_cast %plain to offset: [0], sizes: [4], strides: [1] : memref<4xi8> to memref<4xi8>
  return %same, %other, %moot : !any, !any, memref<4xi8>
}

func.func @reshapes_in_a_row(%m: memref<2x3x10xi8>, %flat: memref<?xi8>, %n: index) {
  %rows = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x10xi8> into memref<6x10xi8>
  %line = memref.collapse_shape %rows [[0, 1]] : memref<6x10xi8> into memref<60xi8>
  %coarser = memref.expand_shape %line [[0, 1]] output_shape [2, 30] : memref<60xi8> into memref<2x30xi8>
  %across = memref.expand_shape %line [[0, 1]] output_shape [4, 15] : memref<60xi8> into memref<4x15xi8>
  "t.use"(%coarser, %across) : (memref<2x30xi8>, memref<4x15xi8>) -> ()
  %grid = memref.expand_shape %flat [[0, 1, 2]] output_shape [%n, 3, 5] : memref<?xi8> into memref<?x3x5xi8>
  %merged = memref.collapse_shape %grid [[0, 1], [2]] : memref<?x3x5xi8> into memref<?x5xi8>
  %finer = memref.expand_shape %grid [[0], [1, 2], [3]] output_shape [%n, 3, 1, 5] : memref<?x3x5xi8> into memref<?x3x1x5xi8>
  "t.use"(%merged, %finer) : (memref<?x5xi8>, memref<?x3x1x5xi8>) -> ()
  return
}

func.func @reshapes_of_casts(%m: memref<6x10xi8>) -> (memref<?xi8>, memref<?x3x10xi8>) {
  %two = arith.constant 2 : index
  %loose = memref.cast %m : memref<6x10xi8> to memref<?x10xi8>
  %line = memref.collapse_shape %loose [[0, 1]] : memref<?x10xi8> into memref<?xi8>
  %cube = memref.expand_shape %loose [[0, 1], [2]] output_shape [%two, 3, 10] : memref<?x10xi8> into memref<?x3x10xi8>
  return %line, %cube : memref<?xi8>, memref<?x3x10xi8>
}
