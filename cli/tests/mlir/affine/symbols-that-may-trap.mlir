// RUN: --mlir-print-local-scope
// An op that is not speculated still makes a symbol of symbols, if MLIR takes it to be pure.
func.func @f(%m: memref<?xf32>, %a: index, %s: index) {
  affine.for %i = 0 to 4 {
    %0 = arith.remsi %a, %s : index
    %1 = arith.floordivsi %0, %s : index
    %2 = affine.min affine_map<()[s0, s1] -> (s0 mod s1)>()[%1, %s]
    %3 = affine.for %j = 0 to 2 iter_args(%x = %2) -> (index) {
      %rest = arith.remui %x, %s : index
      affine.yield %rest : index
    }
    %4 = affine.load %m[symbol(%3)] : memref<?xf32>
  }
  return
}
