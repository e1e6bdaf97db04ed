// RUN: toy-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @numbers
// CHECK-NEXT:    %[[N:.*]] = array.number 14
// CHECK-NEXT:    return %[[N]]
func.func @numbers() -> tensor<i64> {
  %two = array.number 2
  %four = array.range 4
  %six = array.sum %four : tensor<4xi64> to tensor<i64>
  %eight = array.add %six, %two : (tensor<i64>, tensor<i64>) -> tensor<i64>
  %sixteen = array.mul %eight, %two : (tensor<i64>, tensor<i64>) -> tensor<i64>
  %fourteen = array.sub %sixteen, %two : (tensor<i64>, tensor<i64>) -> tensor<i64>
  return %fourteen : tensor<i64>
}

// CHECK-LABEL: @times_one
// CHECK-NEXT:    return %arg0
func.func @times_one(%x: tensor<4xi64>) -> tensor<4xi64> {
  %one = array.number 1
  %same = array.mul %x, %one : (tensor<4xi64>, tensor<i64>) -> tensor<4xi64>
  return %same : tensor<4xi64>
}

// CHECK-LABEL: @transposed_product
// CHECK-NEXT:    %[[P:.*]] = array.matmul %arg1, %arg0
// CHECK-NEXT:    return %[[P]]
func.func @transposed_product(%a: tensor<3x2xi64>, %b: tensor<4x3xi64>) -> tensor<4x2xi64> {
  %0 = array.transpose %a : tensor<3x2xi64> to tensor<2x3xi64>
  %1 = array.transpose %b : tensor<4x3xi64> to tensor<3x4xi64>
  %2 = array.matmul %0, %1 : (tensor<2x3xi64>, tensor<3x4xi64>) -> tensor<2x4xi64>
  %3 = array.transpose %2 : tensor<2x4xi64> to tensor<4x2xi64>
  return %3 : tensor<4x2xi64>
}
