// RUN: --sccp --allow-unregistered-dialect

func.func @conditionals(%p: i1, %x: i32) -> (i32, i32, i32, i32) {
  %false = arith.constant false
  %one = arith.constant 1 : i32
  %index = arith.constant 5 : index
  %taken = scf.if %false -> i32 { scf.yield %x : i32 } else { scf.yield %one : i32 }
  %both = scf.if %p -> i32 { scf.yield %taken : i32 } else { scf.yield %one : i32 }
  %either = scf.if %p -> i32 { scf.yield %x : i32 } else { scf.yield %one : i32 }
  %case = scf.index_switch %index -> i32
  case 2 { scf.yield %x : i32 }
  case 5 {
    "other.effect"() : () -> ()
    scf.yield %both : i32
  }
  default { scf.yield %x : i32 }
  scf.if %false {
    %never = arith.addi %one, %one : i32
    "other.use"(%never) : (i32) -> ()
  }
  return %taken, %both, %either, %case : i32, i32, i32, i32
}

func.func @loops(%n: index, %x: i32) -> (i32, i32, i32, i32, i32) {
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %n to %n step %n iter_args(%stays = %one, %grows = %one) -> (i32, i32) {
    %next = arith.addi %grows, %stays : i32
    scf.yield %stays, %next : i32, i32
  }
  %once = affine.for %i = 0 to 1 iter_args(%a = %one) -> i32 {
    %next = arith.addi %a, %a : i32
    affine.yield %next : i32
  }
  %never = affine.for %i = 3 to 3 iter_args(%a = %one) -> i32 { affine.yield %x : i32 }
  %left = scf.while (%a = %one) : (i32) -> i32 {
    %more = arith.cmpi ne, %a, %one : i32
    scf.condition(%more) %a : i32
  } do {
  ^bb0(%a: i32):
    scf.yield %x : i32
  }
  return %r#0, %r#1, %once, %never, %left : i32, i32, i32, i32, i32
}

func.func @a_reduction_is_not_its_init(%n: index) -> i32 {
  %one = arith.constant 1 : i32
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%one) -> i32 {
    scf.reduce(%one : i32) {
    ^bb0(%a: i32, %b: i32):
      %both = arith.addi %a, %b : i32
      scf.reduce.return %both : i32
    }
  }
  return %sum : i32
}

func.func @an_unknown_op_may_be_isolated() {
  "other.scope"() ({
    %one = arith.constant 1 : i32
    %two = arith.addi %one, %one : i32
    "other.use"(%two) : (i32) -> ()
  }) : () -> ()
  return
}
