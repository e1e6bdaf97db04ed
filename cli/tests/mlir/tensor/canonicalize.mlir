// RUN: --canonicalize

func.func @sizes(%n: index, %x: f32) -> (tensor<?x?xf32>, tensor<4xf32>, tensor<?xf32>) {
  %c4 = arith.constant 4 : index
  %0 = tensor.empty(%c4, %n) : tensor<?x?xf32>
  %any = tensor.empty(%n) : tensor<?xf32>
  %1 = tensor.cast %any : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.generate %c4 {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return %0, %1, %2 : tensor<?x?xf32>, tensor<4xf32>, tensor<?xf32>
}

func.func @casts(%t: tensor<?x?xf32>) -> (tensor<4x8xf32>, tensor<?x8xf32>) {
  %rows = tensor.cast %t : tensor<?x?xf32> to tensor<4x?xf32>
  %0 = tensor.cast %rows : tensor<4x?xf32> to tensor<4x8xf32>
  %claims_more = tensor.cast %rows : tensor<4x?xf32> to tensor<?x8xf32>
  return %0, %claims_more : tensor<4x8xf32>, tensor<?x8xf32>
}

func.func @elements(%t: tensor<4xf32>, %shape: tensor<2xi32>, %n: index, %i: index) -> (f32, index, index) {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.extract %any[%i] : tensor<?xf32>
  %squares = tensor.generate %n {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<?xindex>
  %1 = tensor.extract %squares[%i] : tensor<?xindex>
  %matrix = tensor.reshape %t(%shape) : (tensor<4xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %2 = tensor.dim %matrix, %i : tensor<?x?xf32>
  return %0, %1, %2 : f32, index, index
}

func.func @slices(%t: tensor<8x8xf32>, %row: tensor<?xf32>, %n: index) -> (tensor<?xf32>, tensor<?x?xf32>, tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %any = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %0 = tensor.extract_slice %any[%n, %c2] [1, %c2] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %row into %any[%c2, 0] [1, %c2] [1, 1] : tensor<?xf32> into tensor<?x?xf32>
  %outside = tensor.extract_slice %t[0, 0] [1, %c9] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  return %0, %1, %outside : tensor<?xf32>, tensor<?x?xf32>, tensor<?xf32>
}

func.func @overwritten(%t: tensor<8xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>, %n: index) -> tensor<8xf32> {
  %0 = tensor.insert_slice %a into %t[%n] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.insert_slice %b into %0[%n] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

func.func @pad(%t: tensor<4xf32>, %x: f32) -> tensor<?xf32> {
  %c2 = arith.constant 2 : index
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %any low[%c2] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @reshapes(%t: tensor<2x3x4xf32>, %d: tensor<?x2x?xf32>, %x: f32) -> (tensor<?xf32>, tensor<2x12xf32>, tensor<3x8xf32>, tensor<2x2xf32>) {
  %two = tensor.collapse_shape %d [[0], [1, 2]] : tensor<?x2x?xf32> into tensor<?x?xf32>
  %0 = tensor.collapse_shape %two [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %flat = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %1 = tensor.expand_shape %flat [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  %no_grouping = tensor.expand_shape %flat [[0, 1]] output_shape [3, 8] : tensor<24xf32> into tensor<3x8xf32>
  %splat = tensor.splat %x : tensor<4xf32>
  %2 = tensor.expand_shape %splat [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %0, %1, %no_grouping, %2 : tensor<?xf32>, tensor<2x12xf32>, tensor<3x8xf32>, tensor<2x2xf32>
}
