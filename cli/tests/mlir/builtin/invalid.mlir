// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{can only contain attributes with dialect-prefixed names, found: 'version'}}
module attributes {version = 3} {}

// -----

// expected-error @below {{region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({
}) : () -> ()

// -----

// expected-error @below {{region should have no arguments}}
"builtin.module"() ({
^entry(%a: i32):
}) : () -> ()

// -----

// expected-error @below {{expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({
^one:
^two:
}) : () -> ()

// -----

// expected-error @below {{expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-note @below {{see existing symbol definition here}}
module @twin {}
// expected-error @below {{redefinition of symbol named 'twin'}}
module @twin {}
