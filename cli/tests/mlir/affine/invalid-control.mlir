// RUN: --verify-diagnostics --split-input-file --allow-unregistered-dialect

func.func @f() {
  // expected-error @+1 {{lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (0, 1)>() {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected only one loop bound operand}}
  affine.for %i = %n, %n to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected valid affine map representation for loop bounds}}
  affine.for %i = 0 to "four" {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{dim operand count and affine map dim count must match}}
  affine.for %i = 0 to affine_map<(i) -> (i)>()[%n] {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{symbol operand count and affine map symbol count must match}}
  affine.for %i = 0 to affine_map<(i) -> (i)>(%n)[%n] {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {}
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    %o = "test.opaque"() : () -> index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.for %j = 0 to affine_map<(i) -> (i)>(%o) {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected lower bound map to have at least one result}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> ()>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{different number of inits and region iter_args: 0 != 1}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{parent of yield must have same number of results as the yield operands}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  affine.for %i = 0 to 4 iter_args(%a = %x) -> (f32) {
    // expected-error @+1 {{types mismatch between yield op and its parent}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{dim operand count and integer set dim count must match}}
  affine.if affine_set<(i) : (i >= 0)>() {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{symbol operand count and integer set symbol count must match}}
  affine.if affine_set<(i)[n] : (i >= n)>(%n) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{operand count and condition integer set dimension and symbol count must match}}
  "affine.if"() <{condition = affine_set<(i) : (i >= 0)>}> ({ affine.yield }, {}) : () -> ()
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.if affine_set<()[n] : (n >= 0)>()[%i] {}
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{steps must be constant integers}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid reduction value: "sum"}}
  affine.parallel (%i) = (0) to (4) reduce ("sum") -> f32 {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the number of region arguments (2) and the number of map groups for lower (1) and upper bound (2), and the number of steps (2) must all match}}
  affine.parallel (%i, %j) = (0) to (4, 4) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected upper bound map to have at least one result}}
  affine.parallel (%i) = (0) to (min()) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected lower bounds map to have 2 results}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{a reduction must be specified for each output}}
  affine.parallel (%i) = (0) to (4) -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{result type cannot match reduction attribute}}
  affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    %o = "test.opaque"() : () -> index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.parallel (%j) = (0) to (%o) {}
  }
  return
}

// -----

func.func @huge_bound() {
  // expected-error@+1 {{integer constant out of range for attribute}}
  affine.for %i = 0 to 9223372036854775808 {
  }
  return
}
