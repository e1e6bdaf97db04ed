module {
  func.func @matmul(%arg0: memref<4x8xf32>, %arg1: memref<8x2xf32>, %arg2: memref<4x2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    affine.for %arg3 = 0 to 4 {
      affine.for %arg4 = 0 to 2 {
        %0 = affine.for %arg5 = 0 to 8 iter_args(%arg6 = %cst) -> (f32) {
          %1 = affine.load %arg0[%arg3, %arg5] : memref<4x8xf32>
          %2 = affine.load %arg1[%arg5, %arg4] : memref<8x2xf32>
          %3 = arith.mulf %1, %2 : f32
          %4 = arith.addf %arg6, %3 : f32
          affine.yield %4 : f32
        }
        affine.store %0, %arg2[%arg3, %arg4] : memref<4x2xf32>
      }
    }
    return
  }
}
