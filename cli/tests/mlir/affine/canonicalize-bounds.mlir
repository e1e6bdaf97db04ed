// RUN: --canonicalize --mlir-print-local-scope
// DIFFERS: mlir-opt keeps the results that cannot count.

func.func @f(%n: index) -> (index, index) {
  %0 = affine.max affine_map<(n) -> (n, 8, 3, n mod 4)>(%n)
  %1 = affine.min affine_map<(n) -> (3, n mod 4)>(%n)
  return %0, %1 : index, index
}
