// RUN: --canonicalize

func.func @parts(%x: f32, %y: f32, %z: complex<f32>) -> (f32, f32, complex<f32>, complex<f32>) {
  %made = complex.create %x, %y : complex<f32>
  %0 = complex.im %made : complex<f32>
  %known = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.re %known : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %2 = complex.create %re, %im : complex<f32>
  %swapped = complex.create %im, %re : complex<f32>
  return %0, %1, %2, %swapped : f32, f32, complex<f32>, complex<f32>
}

func.func @undone(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %negated = complex.neg %z : complex<f32>
  %0 = complex.neg %negated : complex<f32>
  %mirrored = complex.conj %z : complex<f32>
  %1 = complex.conj %mirrored : complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  %2 = complex.bitcast %bits : i64 to complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}
