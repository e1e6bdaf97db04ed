// RUN: --split-input-file --verify-diagnostics

func.func @operand_count(%m: memref<4xi8>) {
  // expected-error @+1 {{expected the number of 'sizes' to match the number of dynamic entries in 'static_sizes' (0 vs 1)}}
  %0 = "memref.subview"(%m) <{static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xi8>) -> memref<?xi8>
  return
}

// -----

func.func @offsets_and_sizes(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected mixed offsets rank to match mixed sizes rank (1 vs 2) so the rank of the result type is well-formed.}}
  %0 = memref.subview %m[0] [2, 2] [1, 1] : memref<4x6xi8> to memref<4xi8>
  return
}

// -----

func.func @sizes_and_strides(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected mixed sizes rank to match mixed strides rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = memref.subview %m[0, 0] [2, 2] [1] : memref<4x6xi8> to memref<4xi8>
  return
}

// -----

func.func @rank(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected 2 offset values, got 1}}
  %0 = memref.subview %m[0] [2] [1] : memref<4x6xi8> to memref<4xi8>
  return
}

// -----

func.func @negative_offset(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected offsets to be non-negative, but got -1}}
  %0 = memref.subview %m[0, -1] [2, 2] [1, 1] : memref<4x6xi8> to memref<4xi8>
  return
}

// -----

func.func @negative_size(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected sizes to be non-negative, but got -2}}
  %0 = memref.subview %m[0, 0] [-2, 2] [1, 1] : memref<4x6xi8> to memref<4xi8>
  return
}

// -----

func.func @space(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<4x6xi8>' and subview memref type 'memref<2x2xi8, strided<[6, 1]>, 1>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2x2xi8, strided<[6, 1]>, 1>
  return
}

// -----

func.func @not_strided(%m: memref<4xi8, affine_map<(i) -> (i mod 3)>>, %i: index) {
  // expected-error @+1 {{base type 'memref<4xi8, affine_map<(d0) -> (d0 mod 3)>>' is not strided}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xi8, affine_map<(i) -> (i mod 3)>> to memref<2xi8>
  return
}

// -----

func.func @higher_rank(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result rank to be smaller or equal to the source rank, but got 'memref<2x2x1xi8>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2x2x1xi8>
  return
}

// -----

func.func @sizes(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result type to be 'memref<2x2xi8, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<2xi8>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2xi8>
  return
}

// -----

func.func @element(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result element type to be 'i8', but got 'memref<2x2xi1, strided<[6, 1]>>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2x2xi1, strided<[6, 1]>>
  return
}

// -----

func.func @strides(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result type to be 'memref<2x2xi8, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2x2xi8>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2x2xi8>
  return
}

// -----

func.func @offset(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result type to be 'memref<2x2xi8, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2x2xi8, strided<[6, 1], offset: ?>>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x6xi8> to memref<2x2xi8, strided<[6, 1], offset: ?>>
  return
}

// -----

func.func @dropped_stride(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{expected result type to be 'memref<2x1xi8, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xi8>'}}
  %0 = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<4x6xi8> to memref<2xi8>
  return
}

// -----

func.func @starts_outside(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{offset 1 is out-of-bounds: 6 >= 6}}
  %0 = memref.subview %m[0, 6] [1, 1] [1, 1] : memref<4x6xi8> to memref<1x1xi8, strided<[6, 1], offset: 6>>
  return
}

// -----

func.func @ends_outside(%m: memref<4x6xi8>, %i: index) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 4 >= 4}}
  %0 = memref.subview %m[1, 0] [2, 1] [3, 1] : memref<4x6xi8> to memref<2x1xi8, strided<[18, 1], offset: 6>>
  return
}

// -----

func.func @two_offsets(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{expected 1 offset values, got 2}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [2, 2], strides: [2, 1] : memref<4xi8> to memref<2x2xi8>
  return
}

// -----

func.func @new_space(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{different memory spaces specified for source type 'memref<4xi8>' and result memref type 'memref<4xi8, 1>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xi8> to memref<4xi8, 1>
  return
}

// -----

func.func @new_element(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{different element types specified for source type 'memref<4xi8>' and result memref type 'memref<4xi1>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xi8> to memref<4xi1>
  return
}

// -----

func.func @new_size(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{expected result type with size = dynamic instead of 4 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<4xi8> to memref<4xi8>
  return
}

// -----

func.func @new_offset(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{expected result type with offset = 2 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [4], strides: [1] : memref<4xi8> to memref<4xi8>
  return
}

// -----

func.func @new_stride(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{expected result type with stride = 3 instead of 2 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [3] : memref<4xi8> to memref<4xi8, strided<[2]>>
  return
}
