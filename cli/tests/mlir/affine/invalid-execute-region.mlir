// RUN: --verify-diagnostics --split-input-file --allow-unregistered-dialect
// DIFFERS: MLIR 22 has no affine.execute_region.

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{used memref not explicitly captured}}
  affine.execute_region [] = () : () -> () {
    // expected-note @+1 {{used here}}
    affine.load %m[0] : memref<4xf32>
    affine.yield
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  affine.execute_region [%a] = (%m) : (memref<4xf32>) -> () {
    // expected-error @+1 {{used memref not explicitly captured}}
    affine.execute_region [] = () : () -> () {
      // expected-note @+1 {{used here}}
      memref.dealloc %a : memref<4xf32>
      affine.yield
    }
    affine.yield
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{operand #0 must be}}
  affine.execute_region [%a] = (%x) : (f32) -> () { affine.yield }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{incorrect number of memref captures}}
  affine.execute_region [] = (%m) : (memref<4xf32>) -> () { affine.yield }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{region argument count does not match operand count}}
  "affine.execute_region"(%m) ({ affine.yield }) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{region argument 0 does not match corresponding operand}}
  "affine.execute_region"(%m) ({
  ^bb0(%a: memref<?xf32>):
    affine.yield
  }) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  affine.execute_region [] = () : () -> index {
    // expected-error @+1 {{types mismatch between yield op and its parent}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @+1 {{expects parent op to be one of}}
    affine.yield
  }
  return
}
