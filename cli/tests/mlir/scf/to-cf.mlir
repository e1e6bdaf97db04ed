// RUN: --convert-scf-to-cf --allow-unregistered-dialect

func.func @loops(%from: i8, %to: i8, %first: f32, %c: i1) -> f32 {
  %0 = scf.for unsigned %i = %from to %to step %from iter_args(%x = %first) -> f32 : i8 {
    scf.if %c {
      "x.visit"(%i) : (i8) -> ()
    }
    %y = scf.if %c -> f32 {
      scf.yield %x : f32
    } else {
      scf.yield %first : f32
    }
    scf.yield %y : f32
  } {x.dropped}
  %1 = scf.while (%x = %0) : (f32) -> f32 {
    scf.condition(%c) %x : f32
  } do {
  ^bb0(%x: f32):
    %y = arith.negf %x : f32
    scf.yield %y : f32
  }
  %2 = scf.while (%x = %1) : (f32) -> f32 {
    %y = arith.negf %x : f32
    scf.condition(%c) %y : f32
  } do {
  ^bb0(%x: f32):
    scf.yield %x : f32
  }
  return %2 : f32
}

func.func @in_a_block_that_loops(%c: i1, %x: i32) -> i32 {
  cf.br ^again(%x : i32)
^again(%y: i32):
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    scf.yield %x : i32
  ^b:
    scf.yield %y : i32
  }
  cf.cond_br %c, ^again(%0 : i32), ^done
^done:
  return %y : i32
}

func.func @parallel(%n: index, %step: index, %x: f32) -> (f32, index) {
  %0:2 = scf.parallel (%i, %j) = (%step, %step) to (%n, %n) step (%step, %n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %j : f32, index) {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  scf.forall (%i, %j) in (4, %n) {
    "x.visit"(%i, %j) : (index, index) -> ()
  }
  return %0#0, %0#1 : f32, index
}

func.func @narrow_switch(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : index
  %0 = scf.index_switch %two -> i32
  case 2 {
    scf.yield %x : i32
  }
  default {
    scf.yield %y : i32
  }
  return %0 : i32
}
