// RUN: --verify-diagnostics --split-input-file --allow-unregistered-dialect

func.func @f(%n: index) {
  // expected-error @+1 {{dimension or symbol index mismatch}}
  affine.apply affine_map<(i) -> (i)>()[%n]
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{operand count and affine map dimension and symbol count must match}}
  "affine.apply"() <{map = affine_map<(i) -> (i)>}> : () -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{mapping must produce one value}}
  "affine.apply"(%n) <{map = affine_map<(i) -> (i, i)>}> : (index) -> index
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
    affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{operand count and affine map dimension and symbol count must match}}
  affine.min affine_map<(i) -> (i)>()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{affine map expect at least one result}}
  affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{should return an index for each basis element and up to one extra index}}
  %0 = affine.delinearize_index %n into (2, 3) : index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %n into (2, 0) : index, index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{mismatch between dynamic and static basis}}
  "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{should be passed a basis element for each index except possibly the first}}
  affine.linearize_index [%n, %n, %n] by (2) : index
  return
}
