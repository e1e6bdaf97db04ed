// RUN: --allow-unregistered-dialect
// DIFFERS: mlir-opt drops the yield's attribute and the constant bound, and refuses a mapping that it does not know.

func.func @kept(%go: i1) {
  scf.if %go {
    scf.yield {note}
  }
  %zero = arith.constant 0 : index
  scf.forall (%i) = (%zero) to (4) step (1) {
  } {mapping = [#device.lane]}
  return
}
