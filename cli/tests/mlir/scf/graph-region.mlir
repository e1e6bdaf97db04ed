// RUN: --canonicalize --allow-unregistered-dialect
// DIFFERS: mlir-opt inlines ops whose order matters into the module, whose ops have none.
%true = arith.constant true
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
scf.if %true {
  "stays.first"() : () -> ()
  "stays.second"() : () -> ()
}
scf.for %i = %c0 to %c1 step %c1 {
  "stays.first"() : () -> ()
  "stays.second"() : () -> ()
}
scf.index_switch %c0
default {
  "stays.first"() : () -> ()
  "stays.second"() : () -> ()
}
affine.if affine_set<() : (0 == 0)>() {
  "stays.first"() : () -> ()
  "stays.second"() : () -> ()
}

// One op with effects is no more ordered than the op around it.
%x = "some.source"() : () -> i32
scf.execute_region {
  %square = arith.muli %x, %x : i32
  "leaves.alone"(%square) : (i32) -> ()
  scf.yield
}

// The table has this name already.
func.func private @taken()
scf.execute_region {
  "stays.named"() {sym_name = "taken"} : () -> ()
  scf.yield
}
