// RUN: --infer-shapes
// DIFFERS: mlir-opt has no such pass.

func.func private @first(%m: memref<?xf32>) -> f32 {
  %zero = arith.constant 0 : index
  %x = memref.load %m[%zero] : memref<?xf32>
  return %x : f32
}

func.func @through_a_call(%m: memref<4xf32>) -> f32 {
  %vague = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = call @first(%vague) : (memref<?xf32>) -> f32
  return %x : f32
}

func.func @unranked_stays(%m: memref<4xf32>) -> memref<*xf32> {
  %any = memref.cast %m : memref<4xf32> to memref<*xf32>
  return %any : memref<*xf32>
}

// The layout of the view is written for the type that its source has.
func.func @a_verifier_objects(%m: memref<4x6xf32>) -> memref<2x2xf32, strided<[?, 1]>> {
  %vague = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %view = memref.subview %vague[0, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1]>>
  return %view : memref<2x2xf32, strided<[?, 1]>>
}
