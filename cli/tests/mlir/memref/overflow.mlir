// RUN: --split-input-file --verify-diagnostics
// DIFFERS: mlir-opt lets these products wrap around.

func.func @last_element(%m: memref<8xi8>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 18446744073709551616 >= 8}}
  %0 = memref.subview %m[0] [5] [4611686018427387904] : memref<8xi8> to memref<5xi8, strided<[4611686018427387904]>>
  return
}

// -----

func.func @group_size(%m: memref<4294967296x4294967296xi8, strided<[?, ?]>>) {
  // expected-error @+1 {{collapsed dim size (0) must equal reassociation group size (18446744073709551616)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4294967296x4294967296xi8, strided<[?, ?]>> into memref<0xi8, strided<[?]>>
  return
}

// -----

func.func @stride_is_unknown(%m: memref<?xi8, strided<[4611686018427387904]>>) {
  %0 = memref.subview %m[0] [1] [4] : memref<?xi8, strided<[4611686018427387904]>> to memref<1xi8, strided<[?]>>
  return
}
