// RUN: --canonicalize
// DIFFERS: mlir-opt does not fold the tests of an `f16` vector.

func.func @rounding() -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %a = arith.constant dense<[-2.5, -0.25, 1.5, 0x7F800000]> : vector<4xf32>
  %0 = math.ceil %a : vector<4xf32>
  %1 = math.floor %a : vector<4xf32>
  %2 = math.trunc %a : vector<4xf32>
  %3 = math.round %a : vector<4xf32>
  %4 = math.roundeven %a : vector<4xf32>
  %5 = math.absf %a : vector<4xf32>
  return %0, %1, %2, %3, %4, %5 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>
}

func.func @functions() -> (f64, f64, f64, f64, f64) {
  %a = arith.constant 16.0 : f64
  %b = arith.constant -2.0 : f64
  %0 = math.sqrt %a : f64
  %1 = math.exp2 %b : f64
  %2 = math.powf %a, %b : f64
  %3 = math.copysign %a, %b : f64
  %outside = math.sqrt %b : f64
  return %0, %1, %2, %3, %outside : f64, f64, f64, f64, f64
}

func.func @kinds() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %a = arith.constant dense<[1.0, 0x0001, 0xFC00, 0x7E00]> : vector<4xf16>
  %0 = math.isfinite %a : vector<4xf16>
  %1 = math.isnormal %a : vector<4xf16>
  %2 = math.isinf %a : vector<4xf16>
  %3 = math.isnan %a : vector<4xf16>
  return %0, %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

func.func @integers() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[0, -128, -1, 6]> : vector<4xi8>
  %n = arith.constant dense<[0, -1, -3, 3]> : vector<4xi8>
  %minus = arith.constant dense<-1> : vector<4xi8>
  %0 = math.absi %a : vector<4xi8>
  %1 = math.ctlz %a : vector<4xi8>
  %2 = math.cttz %a : vector<4xi8>
  %3 = math.ctpop %a : vector<4xi8>
  %4 = math.ipowi %a, %n : vector<4xi8>
  %divides_by_zero = math.ipowi %a, %minus : vector<4xi8>
  return %0, %1, %2, %3, %4, %divides_by_zero
    : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>
}
