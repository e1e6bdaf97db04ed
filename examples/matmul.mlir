// C += A * B, for matrices of any size.
func.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %rows = memref.dim %c, %zero : memref<?x?xf32>
  %columns = memref.dim %c, %one : memref<?x?xf32>
  %depth = memref.dim %a, %one : memref<?x?xf32>
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      %before = affine.load %c[%i, %j] : memref<?x?xf32>
      %after = affine.for %k = 0 to %depth iter_args(%sum = %before) -> (f32) {
        %left = affine.load %a[%i, %k] : memref<?x?xf32>
        %right = affine.load %b[%k, %j] : memref<?x?xf32>
        %product = arith.mulf %left, %right : f32
        %next = arith.addf %sum, %product : f32
        affine.yield %next : f32
      }
      affine.store %after, %c[%i, %j] : memref<?x?xf32>
    }
  }
  return
}
