// RUN: toy-opt %s --lower-array --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @scalars(%arg0: i64) -> i64
// CHECK-NEXT:    %[[TWO:.*]] = arith.constant 2 : i64
// CHECK-NEXT:    %[[PRODUCT:.*]] = arith.muli %arg0, %[[TWO]]
// CHECK-NEXT:    return %[[PRODUCT]]
func.func @scalars(%x: tensor<i64>) -> tensor<i64> {
  %two = array.number 2
  %product = array.mul %x, %two : (tensor<i64>, tensor<i64>) -> tensor<i64>
  return %product : tensor<i64>
}

// CHECK-LABEL: @row_sums(%arg0: memref<2x3xi64>, %arg1: memref<3xi64>) -> memref<2xi64>
// CHECK-NEXT:    %[[ADDED:.*]] = memref.alloc() : memref<2x3xi64>
// CHECK-NEXT:    affine.for %[[I:.*]] = 0 to 2
// CHECK-NEXT:      affine.for %[[J:.*]] = 0 to 3
// CHECK-DAG:         affine.load %arg0[%[[I]], %[[J]]]
// CHECK-DAG:         affine.load %arg1[%[[J]]]
// CHECK:         %[[SUMS:.*]] = memref.alloc() : memref<2xi64>
// CHECK:           affine.for {{.*}} = 0 to 3 iter_args
// CHECK:         memref.dealloc %[[ADDED]]
// CHECK-NEXT:    return %[[SUMS]]
func.func @row_sums(%m: tensor<2x3xi64>, %row: tensor<3xi64>) -> tensor<2xi64> {
  %added = array.add %m, %row : (tensor<2x3xi64>, tensor<3xi64>) -> tensor<2x3xi64>
  %sums = array.sum %added : tensor<2x3xi64> to tensor<2xi64>
  return %sums : tensor<2xi64>
}

// -----

// expected-error @below {{failed to legalize operation 'func.func'}}
func.func @no_shape(%x: tensor<*xi64>) {
  return
}
