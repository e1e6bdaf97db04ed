// RUN: --split-input-file --verify-diagnostics
// DIFFERS: mlir-opt does not know former names.

// expected-error @+2 {{it is now called 'func.func'}}
// expected-note @below {{--accept-former-names}}
func private @f()

// -----

func.func @f() {
  // expected-error @+2 {{it is now called 'arith.constant'}}
  // expected-note @below {{--accept-former-names}}
  %one = constant 1 : i32
  return
}

// -----

// Neither op that is or was called `constant` reads this, so the error is about today's.
func.func @f() {
  // expected-error @below {{custom op 'func.constant'}}
  %one = constant [1]
  return
}
