// RUN: --canonicalize
// DIFFERS: mlir-opt folds at any width, here to a number of 79,000 digits that is over the limit on literals.
func.func @shift() -> (i262144, i262145) {
  %a = arith.constant 1 : i262144
  %r1 = arith.shli %a, %a : i262144
  %b = arith.constant 1 : i262145
  %count = arith.constant 262144 : i262145
  %r2 = arith.shli %b, %count : i262145
  return %r1, %r2 : i262144, i262145
}
