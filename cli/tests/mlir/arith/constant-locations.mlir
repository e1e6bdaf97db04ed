// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope

func.func @moved_in_its_block() {
  "t.before"() : () -> ()
  %one = arith.constant 1 : index loc("one")
  %three = arith.constant 3 : index loc("three")
  %two = arith.addi %one, %one : index loc("two")
  "t.use"(%two, %three) : (index, index) -> ()
  return
}

func.func @moved_out_of_its_block(%flag: i1) {
  cf.cond_br %flag, ^then, ^else
^then:
  %one = arith.constant 1 : index loc("one")
  "t.use"(%one) : (index) -> ()
  return
^else:
  return
}

func.func @moved_out_of_its_region(%flag: i1) {
  scf.if %flag {
    %one = arith.constant 1 : index loc("one")
    "t.use"(%one) : (index) -> ()
  }
  return
}

func.func @shared() {
  %first = arith.constant 1 : index loc("first")
  %second = arith.constant 1 : index loc("second")
  "t.use"(%first, %second) : (index, index) -> ()
  return
}
