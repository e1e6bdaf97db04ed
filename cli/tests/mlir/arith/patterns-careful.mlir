// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope
// DIFFERS: mlir-opt keeps promises that no longer hold, and rounds once where the program rounds twice.

// For -100 neither step overflows, but adding -56 does.
func.func @sum_overflows(%x: i8) -> i8 {
  %hundred = arith.constant 100 : i8
  %a = arith.addi %x, %hundred overflow<nsw> : i8
  %b = arith.addi %a, %hundred overflow<nsw> : i8
  return %b : i8
}

func.func @difference_is_negative(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %nine = arith.constant 9 : i8
  %a = arith.subi %x, %nine overflow<nsw, nuw> : i8
  %b = arith.addi %a, %one overflow<nsw, nuw> : i8
  return %b : i8
}

func.func @two_roundings(%x: i64) -> f32 {
  %wide = arith.sitofp %x : i64 to f64
  %narrow = arith.truncf %wide : f64 to f32
  return %narrow : f32
}
