// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope
// DIFFERS: mlir-opt drops only the first case for 5, and so sends 5 to the second.

func.func @f(%k: i8) {
  cf.switch %k : i8, [default: ^end, 5: ^end, 5: ^work, 6: ^work]
^work:
  "t.work"() : () -> ()
  cf.br ^end
^end:
  return
}
