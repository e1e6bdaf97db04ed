// RUN: --loop-invariant-code-motion
// A division leaves the loop only if its divisor is safe for every dividend.
func.func @divisions(%x: i32, %y: i32, %from: index, %to: index, %step: index) {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %minus_one = arith.constant -1 : i32
  scf.for %i = %from to %to step %step {
    %unknown = arith.divui %x, %y : i32
    %by_zero = arith.ceildivui %x, %zero : i32
    %may_overflow = arith.divsi %x, %minus_one : i32
    %unsigned = arith.divui %x, %minus_one : i32
    %half = arith.ceildivsi %x, %two : i32
  }
  return
}
