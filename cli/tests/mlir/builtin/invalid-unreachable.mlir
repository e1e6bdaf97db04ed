// RUN: --verify-diagnostics --allow-unregistered-dialect
// DIFFERS: mlir-opt accepts this, and prints a name that reads back as the other argument.

"x.first"() ({
^entry(%own: i1):
  "x.end"() : () -> ()
^never:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "x.end"(%own_of_second) : (i1) -> ()
}) : () -> ()
// expected-note@+1 {{neither in a parent nor in a child region}}
"x.second"() ({
^entry(%own_of_second: i1):
  "x.end"() : () -> ()
}) : () -> ()
