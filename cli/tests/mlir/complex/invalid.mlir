// RUN: --split-input-file --verify-diagnostics

func.func @one_part() {
  // expected-error @+1 {{represented as array of two values}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @other_parts() {
  // expected-error @+1 {{element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @narrower(%z: complex<f32>) {
  // expected-error @+1 {{casting bitwidths do not match}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @not_complex(%x: f32) {
  // expected-error @+1 {{requires that either input or output has a complex type}}
  %0 = complex.bitcast %x : f32 to i32
  return
}
