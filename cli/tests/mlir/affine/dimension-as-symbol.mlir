// RUN: --canonicalize --mlir-print-local-scope
// DIFFERS: mlir-opt prints a map that divides by a dimension, which it cannot read back.
func.func private @use(index)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 1 to 4 {
    %x = arith.addi %i, %c0 : index
    %r = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%n)[%x]
    func.call @use(%r) : (index) -> ()
  }
  return
}
