// RUN: --verify-diagnostics --split-input-file --allow-unregistered-dialect
// DIFFERS: mlir-opt accepts these and prints what it cannot read back, or it crashes.

func.func @f() {
  // expected-error @+1 {{expected an operand for each input of the upper bound map}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<(i) -> (i)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected step to be representable as a positive signed integer}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = -1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected an operand for each input of the bound maps}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<(i) -> (i)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected the induction variables to be of index type}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{requires an affine map attribute 'tag_map'}}
  "affine.dma_wait"(%m, %n) : (memref<4xf32>, index) -> ()
  return
}

// -----

func.func @f(%x: f32, %m: memref<4xf32>) {
  // expected-error @+1 {{element counts and strides must have 'index' type}}
  "affine.dma_wait"(%m, %x) {tag_map = affine_map<() -> (0)>} : (memref<4xf32>, f32) -> ()
  return
}
