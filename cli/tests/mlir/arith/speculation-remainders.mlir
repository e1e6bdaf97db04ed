// RUN: --loop-invariant-code-motion
// DIFFERS: mlir-opt hoists them all, and so may trap in a loop of no trips.
func.func @remainders(%x: i32, %y: i32, %from: index, %to: index, %step: index) {
  %three = arith.constant 3 : i32
  %minus_one = arith.constant -1 : i32
  scf.for %i = %from to %to step %step {
    %stays0 = arith.remsi %x, %y : i32
    %stays1 = arith.remui %x, %y : i32
    %stays2 = arith.floordivsi %x, %y : i32
    %stays3 = arith.remsi %x, %minus_one : i32
    %stays4 = arith.floordivsi %x, %minus_one : i32
    %leaves0 = arith.remui %x, %minus_one : i32
    %leaves1 = arith.remsi %x, %three : i32
    %leaves2 = arith.floordivsi %x, %three : i32
  }
  return
}
