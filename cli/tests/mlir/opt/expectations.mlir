// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics

"t.use"(%x) : (i1) -> () // expected-error {{undeclared SSA value}}

// -----

// expected-note@below {{previously defined}}
%a = "t.one"() : () -> i1
%a = "t.two"() : () -> i1
// expected-error@above {{redefinition}}

// -----

// expected-error-re@+1 {{value '%{{[a-z]+}}' expects}}
"t.use"(%wide, %wide) : (i1, i8) -> ()
// expected-note@-1 {{prior use}}

// -----

"t.fine"() : () -> ()

// -----

// expected-error-re@+1 {{{{[^[]*}}par{{[[:alpha:]]+}} op{{[] ]}}}}
func.return // -----

// expected-error@+1 {{expects parent op}}
func.return
