// RUN: --canonicalize
// DIFFERS: mlir-opt reads an element back only at constant indices.

func.func @sizes(%n: index, %m: index, %t: tensor<?x4xf32>) -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %empty = tensor.empty(%n, %m) : tensor<?x3x?xf32>
  %0 = tensor.dim %empty, %c1 : tensor<?x3x?xf32>
  %1 = tensor.dim %empty, %c2 : tensor<?x3x?xf32>
  %any = tensor.cast %t : tensor<?x4xf32> to tensor<*xf32>
  %2 = tensor.dim %any, %c1 : tensor<*xf32>
  %3 = tensor.rank %t : tensor<?x4xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @elements(%x: i32, %y: i32, %i: index) -> (i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %table = arith.constant dense<[[10, 11], [12, 13]]> : tensor<2x2xi32>
  %0 = tensor.extract %table[%c1, %c0] : tensor<2x2xi32>
  %pair = tensor.from_elements %x, %y : tensor<2xi32>
  %1 = tensor.extract %pair[%c1] : tensor<2xi32>
  %changed = tensor.insert %x into %table[%i, %i] : tensor<2x2xi32>
  %2 = tensor.extract %changed[%i, %i] : tensor<2x2xi32>
  %outside = tensor.extract %pair[%c2] : tensor<2xi32>
  return %0, %1, %2, %outside : i32, i32, i32, i32
}

func.func @constants(%n: index) -> (tensor<2x1xf32>, tensor<3xf32>, tensor<?xf32>) {
  %a = arith.constant 1.0 : f32
  %b = arith.constant 2.0 : f32
  %pair = tensor.from_elements %a, %b : tensor<2xf32>
  %0 = tensor.expand_shape %pair [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
  %splat = tensor.splat %b : tensor<8xf32>
  %1 = tensor.extract_slice %splat[%n] [3] [1] : tensor<8xf32> to tensor<3xf32>
  %dynamic = tensor.splat %a[%n] : tensor<?xf32>
  return %0, %1, %dynamic : tensor<2x1xf32>, tensor<3xf32>, tensor<?xf32>
}

func.func @slices(%t: tensor<8xf32>, %part: tensor<2xf32>, %i: index) -> (tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>) {
  %0 = tensor.extract_slice %t[0] [8] [1] : tensor<8xf32> to tensor<8xf32>
  %written = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.extract_slice %written[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %read = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %read into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %elsewhere = tensor.insert_slice %read into %t[%i] [2] [2] : tensor<2xf32> into tensor<8xf32>
  return %0, %1, %2, %elsewhere : tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
}

// With two sizes open, splitting again may give another shape.
func.func @regrouped(%one: tensor<?x4xf32>, %two: tensor<?x?xf32>, %n: index) -> (tensor<?x4xf32>, tensor<?x?xf32>) {
  %a = tensor.collapse_shape %one [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  %b = tensor.collapse_shape %two [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %b [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %0, %1 : tensor<?x4xf32>, tensor<?x?xf32>
}
