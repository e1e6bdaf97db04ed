// RUN: --split-input-file --verify-diagnostics

func.func @cast_size(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<5xi8>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi8> to memref<5xi8>
  return
}

// -----

func.func @cast_element(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<*xi1>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi8> to memref<*xi1>
  return
}

// -----

func.func @cast_space(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<4xi8, 1>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi8> to memref<4xi8, 1>
  return
}

// -----

func.func @cast_stride(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<4xi8, strided<[2]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi8> to memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @cast_offset(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<4xi8, strided<[1], offset: 1>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi8> to memref<4xi8, strided<[1], offset: 1>>
  return
}

// -----

func.func @cast_unranked(%m: memref<*xi8>) {
  // expected-error @+1 {{operand type 'memref<*xi8>' and result type 'memref<*xi8>' are cast incompatible}}
  %0 = memref.cast %m : memref<*xi8> to memref<*xi8>
  return
}

// -----

func.func @space_and_size(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<?xi8, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<4xi8> to memref<?xi8, 1>
  return
}

// -----

func.func @space_and_rank(%m: memref<4xi8>) {
  // expected-error @+1 {{operand type 'memref<4xi8>' and result type 'memref<*xi8, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<4xi8> to memref<*xi8, 1>
  return
}

// -----

func.func @view_base(%m: memref<4xi8, strided<[2]>>, %i: index) {
  // expected-error @+1 {{unsupported map for base memref type 'memref<4xi8, strided<[2]>>'}}
  %0 = memref.view %m[%i][] : memref<4xi8, strided<[2]>> to memref<4xi8>
  return
}

// -----

func.func @view_result(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{unsupported map for result memref type 'memref<4xi8, strided<[2]>>'}}
  %0 = memref.view %m[%i][] : memref<4xi8> to memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @view_space(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<4xi8>' and view memref type 'memref<i32, 1>'}}
  %0 = memref.view %m[%i][] : memref<4xi8> to memref<i32, 1>
  return
}

// -----

func.func @view_sizes(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %m[%i][] : memref<4xi8> to memref<?xi8>
  return
}

// -----

func.func @not_a_permutation(%m: memref<2x3xi8>) {
  // expected-error @+1 {{expected a permutation map}}
  %0 = memref.transpose %m (a, b) -> (a, a) : memref<2x3xi8> to memref<2x2xi8>
  return
}

// -----

func.func @permutation_rank(%m: memref<2x3xi8>) {
  // expected-error @+1 {{expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (a) -> (a) : memref<2x3xi8> to memref<2x3xi8>
  return
}

// -----

func.func @transposed_layout(%m: memref<2x3xi8>) {
  // expected-error @+1 {{result type 'memref<3x2xi8>' is not equivalent to the canonical transposed input type 'memref<3x2xi8, affine_map<(d0, d1) -> (d0 + d1 * 3)>>'}}
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<2x3xi8> to memref<3x2xi8>
  return
}

// -----

func.func @transposed_dynamic(%m: memref<2x3xi8, strided<[?, 1], offset: ?>>) {
  // expected-error @+1 {{result type 'memref<3x2xi8>' is not equivalent to the canonical transposed input type 'memref<3x2xi8, affine_map<(d0, d1)[s0, s1] -> (d0 + s0 + d1 * s1)>>'}}
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<2x3xi8, strided<[?, 1], offset: ?>> to memref<3x2xi8>
  return
}

// -----

func.func @reshape_element(%m: memref<4xi8>, %shape: memref<1xi32>) {
  // expected-error @+1 {{element types of source and destination memref types should be the same}}
  %0 = memref.reshape %m(%shape) : (memref<4xi8>, memref<1xi32>) -> memref<4xi1>
  return
}

// -----

func.func @reshape_source(%m: memref<4xi8, strided<[2]>>, %shape: memref<1xi32>) {
  // expected-error @+1 {{source memref type should have identity affine map}}
  %0 = memref.reshape %m(%shape) : (memref<4xi8, strided<[2]>>, memref<1xi32>) -> memref<4xi8>
  return
}

// -----

func.func @reshape_result(%m: memref<4xi8>, %shape: memref<1xi32>) {
  // expected-error @+1 {{result memref type should have identity affine map}}
  %0 = memref.reshape %m(%shape) : (memref<4xi8>, memref<1xi32>) -> memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @reshape_dynamic(%m: memref<4xi8>, %shape: memref<?xi32>) {
  // expected-error @+1 {{cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %m(%shape) : (memref<4xi8>, memref<?xi32>) -> memref<4xi8>
  return
}

// -----

func.func @reshape_rank(%m: memref<4xi8>, %shape: memref<2xi32>) {
  // expected-error @+1 {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%shape) : (memref<4xi8>, memref<2xi32>) -> memref<4xi8>
  return
}
