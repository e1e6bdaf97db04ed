// RUN: --canonicalize
// DIFFERS: mlir-opt folds these, to values that the program does not have.
func.func @narrow_round_trip(%x: index) -> (index) {
  %narrow = arith.index_cast %x : index to i8
  %r1 = arith.index_cast %narrow : i8 to index
  return %r1 : index
}

func.func @one_undefined_element() -> (vector<2xi8>, vector<2xi8>) {
  %a = arith.constant dense<[-128, 4]> : vector<2xi8>
  %b = arith.constant dense<[-1, 2]> : vector<2xi8>
  %r1 = arith.floordivsi %a, %b : vector<2xi8>
  %r2 = arith.shli %a, %b : vector<2xi8>
  return %r1, %r2 : vector<2xi8>, vector<2xi8>
}

func.func @no_nan_to_give() -> (f4E2M1FN) {
  %one = arith.constant 1.0 : f4E2M1FN
  %zero = arith.constant 0.0 : f4E2M1FN
  %r1 = arith.divf %one, %zero : f4E2M1FN
  return %r1 : f4E2M1FN
}
