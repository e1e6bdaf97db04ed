// RUN: --canonicalize
// DIFFERS: mlir-opt folds these as if floats were real numbers.

func.func @zeros(%z: complex<f64>) -> (complex<f64>, complex<f64>, complex<f64>) {
  %plus = complex.constant [0.0, 0.0] : complex<f64>
  %minus = complex.constant [-0.0, -0.0] : complex<f64>
  %stays = complex.add %z, %plus : complex<f64>
  %0 = complex.add %z, %minus : complex<f64>
  %1 = complex.sub %z, %plus : complex<f64>
  return %stays, %0, %1 : complex<f64>, complex<f64>, complex<f64>
}

func.func @another_branch(%z: complex<f64>) -> complex<f64> {
  %0 = complex.exp %z : complex<f64>
  %1 = complex.log %0 : complex<f64>
  return %1 : complex<f64>
}
