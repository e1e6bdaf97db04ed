// RUN: --split-input-file --verify-diagnostics

func.func @no_expansion(%m: memref<2x2xi8>, %i: index) {
  // expected-error @+1 {{has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %m [[0], [1]] output_shape [4] : memref<2x2xi8> into memref<4xi8>
  return
}

// -----

func.func @no_collapse(%m: memref<4xi8>) {
  // expected-error @+1 {{has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %m [[0]] : memref<4xi8> into memref<2x2xi8>
  return
}

// -----

func.func @group_count(%m: memref<2x2xi8>) {
  // expected-error @+1 {{invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<2x2xi8> into memref<4xi8>
  return
}

// -----

func.func @order(%m: memref<2x2xi8>) {
  // expected-error @+1 {{reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<2x2xi8> into memref<4xi8>
  return
}

// -----

func.func @bounds(%m: memref<2x2xi8>) {
  // expected-error @+1 {{reassociation index 2 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x2xi8> into memref<4xi8>
  return
}

// -----

func.func @dynamic(%m: memref<2x?xi8>) {
  // expected-error @+1 {{collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x?xi8> into memref<4xi8>
  return
}

// -----

func.func @product(%m: memref<2x3xi8>) {
  // expected-error @+1 {{collapsed dim size (4) must equal reassociation group size (6)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xi8> into memref<4xi8>
  return
}

// -----

func.func @scalar(%m: memref<4xi8>) {
  // expected-error @+1 {{rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %m [] : memref<4xi8> into memref<i8>
  return
}

// -----

func.func @left_over(%m: memref<4x1xi8>) {
  // expected-error @+1 {{expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %m [[0]] : memref<4x1xi8> into memref<4xi8>
  return
}

// -----

func.func @gap(%m: memref<2x2xi8, strided<[3, 1]>>) {
  // expected-error @+1 {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xi8, strided<[3, 1]>> into memref<4xi8>
  return
}

// -----

func.func @collapsed_type(%m: memref<2x?xi8, strided<[?, 1]>>) {
  // expected-error @+1 {{expected collapsed type to be 'memref<?xi8, strided<[?]>>' but found 'memref<?xi8, strided<[1]>>'}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x?xi8, strided<[?, 1]>> into memref<?xi8, strided<[1]>>
  return
}

// -----

func.func @expanded_type(%m: memref<4xi8, strided<[2]>>, %i: index) {
  // expected-error @+1 {{expected expanded type to be 'memref<2x2xi8, strided<[4, 2]>>' but found 'memref<2x2xi8>'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi8, strided<[2]>> into memref<2x2xi8>
  return
}

// -----

func.func @output_rank(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2] : memref<4xi8> into memref<2x2xi8>
  return
}

// -----

func.func @output_size(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{invalid output shape provided at pos 1}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, %i] : memref<4xi8> into memref<2x2xi8>
  return
}

// -----

func.func @output_operands(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "memref.expand_shape"(%m, %i) <{reassociation = [[0]], static_output_shape = array<i64: 4>}> : (memref<4xi8>, index) -> memref<4xi8>
  return
}
