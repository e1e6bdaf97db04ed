// RUN: --split-input-file --verify-diagnostics

func.func @cast(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = tensor.cast %t : tensor<4x1x6xf32> to tensor<?x?x5xf32>
  return
}

// -----

func.func @bitcast(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<4x1x6xf32> to tensor<*xi16>
  return
}

// -----

func.func @sizes() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @ones_move(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{or a rank-reduced version}}
  %0 = tensor.extract_slice %t[0, 0, 0] [4, 1, 6] [1, 1, 1] : tensor<4x1x6xf32> to tensor<1x4x6xf32>
  return
}

// -----

func.func @past_the_end(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{slice along dimension 2 runs out-of-bounds: 6 >= 6}}
  %0 = tensor.extract_slice %t[0, 0, 2] [4, 1, 3] [1, 1, 2] : tensor<4x1x6xf32> to tensor<4x3xf32>
  return
}

// -----

func.func @groups(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{expected reassociation map #0 to be valid and contiguous}}
  %0 = tensor.collapse_shape %t [[0, 2], [1]] : tensor<4x1x6xf32> into tensor<24x1xf32>
  return
}

// -----

func.func @product(%t: tensor<4x1x6xf32>) {
  // expected-error @+1 {{expected dimension 1 of collapsed type to be static value of 6}}
  %0 = tensor.collapse_shape %t [[0], [1, 2]] : tensor<4x1x6xf32> into tensor<4x?xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>, %c: tensor<2x4xf32>) {
  // expected-error @+1 {{static concatenation size mismatch along non-concatenated dimension 1}}
  %0 = tensor.concat dim(0) %a, %b, %c : (tensor<2x3xf32>, tensor<2x?xf32>, tensor<2x4xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @gather(%t: tensor<4x1x6xf32>, %at: tensor<5x1xindex>) {
  // expected-error @+1 {{gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %t[%at] gather_dims([3]) : (tensor<4x1x6xf32>, tensor<5x1xindex>) -> tensor<5xf32>
  return
}

// -----

func.func @scatter(%t: tensor<4x1x6xf32>, %s: tensor<5x1x6xf32>, %at: tensor<5x1xindex>) {
  // expected-error @+1 {{requires 'unique' attribute to be set}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0])
    : (tensor<5x1x6xf32>, tensor<4x1x6xf32>, tensor<5x1xindex>) -> tensor<4x1x6xf32>
  return
}

// -----

func.func @pad(%t: tensor<2xf32>, %x: f32) {
  // expected-error @+1 {{specified type 'tensor<?xf32>' does not match the inferred type 'tensor<5xf32>'}}
  %0 = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<?xf32>
  return
}
