// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @flags_that_still_hold(%x: i8) -> (i8, i8) {
  %five = arith.constant 5 : i8
  %nine = arith.constant 9 : i8
  %a = arith.addi %x, %five overflow<nsw, nuw> : i8
  %b = arith.subi %nine, %a overflow<nsw> : i8
  %c = arith.muli %x, %five overflow<nuw> : i8
  %d = arith.muli %c, %nine overflow<nsw, nuw> : i8
  return %b, %d : i8, i8
}

func.func @casts(%x: i32, %c: i1) -> (i8, f16, i32, i32, i32) {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %count = arith.constant 24 : i32
  %shifted = arith.shrsi %x, %count : i32
  %top = arith.trunci %shifted : i32 to i8
  %wide = arith.uitofp %top : i8 to f32
  %narrow = arith.truncf %wide : f32 to f16
  %low, %high = arith.mulsi_extended %x, %one : i32
  %not = arith.select %c, %zero, %one : i32
  return %top, %narrow, %low, %high, %not : i8, f16, i32, i32, i32
}

func.func @comparisons(%x: i8, %wide: i32) -> (i1, i1, i1, i1, i1, i1) {
  %signed = arith.sitofp %x : i8 to f32
  %unsigned = arith.uitofp %x : i8 to f32
  %rounded = arith.sitofp %wide : i32 to f32
  %fraction = arith.constant -2.5 : f32
  %large = arith.constant 200.0 : f32
  %huge = arith.constant 33554432.0 : f32
  %0 = arith.cmpf ole, %signed, %fraction : f32
  %1 = arith.cmpf une, %signed, %fraction : f32
  %2 = arith.cmpf ogt, %signed, %large : f32
  %3 = arith.cmpf ogt, %unsigned, %large : f32
  %4 = arith.cmpf oeq, %rounded, %large : f32
  %5 = arith.cmpf oeq, %rounded, %huge : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}
