// RUN: --allow-unregistered-dialect

// Aliases are sorted by their prefix. Those with the same one are numbered in the order of their first uses.
"t.op"() {a = affine_set<(i) : (i - 2 >= 0)>} : () -> ()
"t.op"() {a = affine_map<(i) -> (i + 3)>} : () -> ()
"t.op"() {a = affine_set<(i) : (i - 1 >= 0)>} : () -> ()
"t.op"() {a = affine_map<(i) -> (i + 1)>} : () -> ()
"t.op"() {a = affine_map<(i) -> (i + 2)>} : () -> ()
"t.op"() {a = affine_set<(i) : (i - 3 >= 0)>} : () -> ()
