// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics
// expected-error @below {{invalid dialect namespace '""'}}
"t.op"() {x = !._p<x>} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '""'}}
"t.op"() {x = #.a} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '"a-b"'}}
"t.op"() {x = !a-b.c} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '"$a"'}}
"t.op"() {x = #$a.c} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '"1"'}}
"t.op"() {x = tuple<!1<x>>} : () -> ()
