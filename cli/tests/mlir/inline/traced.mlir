// RUN: --inline=default-pipeline= --trace-patterns --allow-unregistered-dialect --verify-diagnostics
// DIFFERS: mlir-opt has no --trace-patterns.

func.func private @declared()

func.func @foreign() {
  "other.op"() : () -> ()
  return
}

func.func @marked() attributes {no_inline} {
  return
}

func.func @recursive() {
  // expected-remark @below {{'func.call' is not inlined: its callee is recursive}}
  call @recursive() : () -> ()
  return
}

func.func @main() {
  // expected-remark @below {{is not inlined: its callee has no body}}
  call @declared() : () -> ()
  // expected-remark @below {{is not inlined: 'other.op' is not `Inlinable`}}
  call @foreign() : () -> ()
  // expected-remark @below {{has the attribute that `NoInlineIf` names}}
  call @marked() : () -> ()
  return
}
