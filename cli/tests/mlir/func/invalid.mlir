// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @below {{expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @below {{arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @below {{results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error @below {{expected type instead of SSA identifier}}
func.func @f(i32, %b: i32) {
  return
}

// -----

// expected-error @below {{expected SSA identifier}}
func.func @f(%a: i32, i32) {
  return
}

// -----

// expected-error @below {{type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')}}
func.func @f(i32) {
^entry(%a: f32):
  return
}

// -----

// expected-error @below {{entry block must have 1 arguments to match function signature}}
func.func @f(i32) {
  return
}

// -----

// expected-error @below {{expects parent op 'func.func'}}
func.return

// -----

func.func @f() -> i32 {
  // expected-error @below {{has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%a: f32) -> i32 {
  // expected-error @below {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @f}}
  return %a : f32
}

// -----

func.func @f() {
  // expected-error @below {{'nobody' does not reference a valid function}}
  call @nobody() : () -> ()
  return
}

// -----

module @g {}
func.func @f() {
  // expected-error @below {{'g' does not reference a valid function}}
  call @g() : () -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f() {
  // expected-error @below {{incorrect number of operands for callee}}
  %r = call @g() : () -> f32
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%a: i8) {
  // expected-error @below {{operand type mismatch: expected operand type 'i32', but provided 'i8' for operand number 0}}
  %r = call @g(%a) : (i8) -> f32
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%a: i32) {
  // expected-error @below {{incorrect number of results for callee}}
  call @g(%a) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%a: i32) {
  // expected-error @below {{result type mismatch at index 0}}
  // expected-note @below {{op result types: 'f64'}}
  // expected-note @below {{function result types: 'f32'}}
  %r = call @g(%a) : (i32) -> f64
  return
}

// -----

func.func @f() {
  // expected-error @below {{reference to undefined function 'nobody'}}
  %g = constant @nobody : () -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f() {
  // expected-error @below {{reference to function with mismatched type}}
  %g = constant @g : () -> ()
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error @below {{failed to verify that callee input types match argument types}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @f(%g: () -> i32) {
  // expected-error @below {{failed to verify that callee result types match result types}}
  %r = "func.call_indirect"(%g) : (() -> i32) -> i8
  return
}

// -----

func.func @f(%g: i32) {
  // expected-error @below {{operand #0 must be function type, but got 'i32'}}
  "func.call_indirect"(%g) : (i32) -> ()
  return
}
