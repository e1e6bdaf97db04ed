// RUN: --lower-affine
// DIFFERS: MLIR 22 has no affine.execute_region.

func.func @first(%a: memref<4xindex>, %flag: i1) -> index {
  %r = affine.execute_region [%m] = (%a) : (memref<4xindex>) -> index {
    %at = affine.load %m[0] : memref<4xindex>
    cf.cond_br %flag, ^direct, ^indirect
  ^direct:
    affine.yield %at : index
  ^indirect:
    %x = affine.load %m[symbol(%at)] : memref<4xindex>
    affine.yield %x : index
  }
  return %r : index
}
