// RUN: --canonicalize
// DIFFERS: mlir-opt leaves these as they are.
func.func @subtract_difference(%x: i8, %y: i8) -> (i8) {
  %difference = arith.subi %x, %y : i8
  %r1 = arith.subi %x, %difference : i8
  return %r1 : i8
}

func.func @compare_float_elements() -> (vector<2xi1>) {
  %a = arith.constant dense<[1.0, 3.0]> : vector<2xf32>
  %b = arith.constant dense<2.0> : vector<2xf32>
  %r1 = arith.cmpf olt, %a, %b : vector<2xf32>
  return %r1 : vector<2xi1>
}

func.func @multiply_constants(%x: vector<2xi8>) -> (vector<2xi8>) {
  %a = arith.constant dense<100> : vector<2xi8>
  %b = arith.constant dense<3> : vector<2xi8>
  %product = arith.muli %x, %a : vector<2xi8>
  %r1 = arith.muli %product, %b : vector<2xi8>
  return %r1 : vector<2xi8>
}
