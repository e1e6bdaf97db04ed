// RUN: --lower-affine
// DIFFERS: mlir-opt negates the dividend, which is wrong for the least index.
func.func @f(%x: index, %s: index) -> index {
  %r = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%x)[%s]
  return %r : index
}
