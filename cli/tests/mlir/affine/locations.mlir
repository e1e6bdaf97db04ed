// RUN: --mlir-print-debuginfo --mlir-print-local-scope

module {
  affine.for %i loc("i") = 0 to 4 {
    affine.parallel (%j loc("j")) = (0) to (%i) {} loc("inner")
  } loc("outer")
} loc(unknown)
