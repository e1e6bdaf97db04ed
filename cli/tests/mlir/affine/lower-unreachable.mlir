// RUN: --lower-affine
// DIFFERS: mlir-opt has no `affine.execute_region`.
// The ops in regions may not use a value before its definition, though those around them may.
func.func @f(%n: index, %fixed: memref<4xindex>) {
  return
^unreachable:
  %same = affine.max affine_map<()[s0] -> (s0)>()[%late]
  %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%late]
  %cast = memref.cast %late_memref : memref<4xindex> to memref<?xindex>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to %next {
      affine.store %same, %cast[%j] : memref<?xindex>
    }
  }
  affine.execute_region [%inner] = (%late_memref) : (memref<4xindex>) -> () {
    affine.store %n, %inner[0] : memref<4xindex>
    affine.yield
  }
  %late = arith.addi %n, %n : index
  %late_memref = memref.alloc() : memref<4xindex>
  return
}
