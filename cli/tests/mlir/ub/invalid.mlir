// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{attribute 'value' failed to satisfy constraint}}
%0 = "ub.poison"() {value = 3 : i32} : () -> i32

// -----

func.func @goes_on() {
  // expected-error @+1 {{must be the last operation in the parent block}}
  ub.unreachable
  return
}
