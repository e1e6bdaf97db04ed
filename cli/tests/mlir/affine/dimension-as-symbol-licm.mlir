// RUN: --loop-invariant-code-motion --mlir-print-local-scope
// DIFFERS: the output of mlir-opt fails to verify.
func.func private @use(index)
func.func @f(%narrow: i32) {
  %outer = arith.index_cast %narrow : i32 to index
  func.call @use(%outer) : (index) -> ()
  affine.for %i = 0 to 4 {
    // Once this is at the top level, %sum is a dimension, which `affine.apply` refuses as a symbol.
    %offset = arith.index_cast %narrow : i32 to index
    %sum = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%offset]
    %twice = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%sum]
    func.call @use(%twice) : (index) -> ()
  }
  return
}
