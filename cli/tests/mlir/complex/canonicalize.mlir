// RUN: --canonicalize

func.func @parts(%a: f32, %b: f32) -> (f32, f32) {
  %z = complex.create %a, %b : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %0 = complex.re %negated : complex<f32>
  %1 = complex.im %negated : complex<f32>
  return %0, %1 : f32, f32
}

func.func @bitcasts(%x: f64) -> (complex<f32>, i64) {
  %bits = arith.bitcast %x : f64 to i64
  %0 = complex.bitcast %bits : i64 to complex<f32>
  %1 = complex.bitcast %0 : complex<f32> to i64
  return %0, %1 : complex<f32>, i64
}
