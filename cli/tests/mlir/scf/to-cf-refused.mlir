// RUN: --convert-scf-to-cf --split-input-file --verify-diagnostics
// DIFFERS: in the second case mlir-opt makes an invalid `affine.for`, and the verifier refuses that.

func.func @shared_outputs(%t: tensor<4xf32>) {
  // expected-error @below {{failed to legalize operation 'scf.forall' that was explicitly marked illegal}}
  %0 = scf.forall (%i) in (4) shared_outs(%shared = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
    }
  }
  return
}

// -----

func.func @one_block(%c: i1) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{failed to legalize operation 'scf.if' that was explicitly marked illegal}}
    scf.if %c {
    }
  }
  return
}
