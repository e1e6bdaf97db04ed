// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @iter_args(%from: index, %to: index, %by: index, %x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %r:6 = scf.for %i = %from to %to step %by iter_args(%a = %x, %b = %x, %c = %y, %d = %y, %e = %y, %unused = %x)
      -> (i8, i8, i8, i8, i8, i8) {
    %next = "t.next"(%a, %b, %c, %d, %e) : (i8, i8, i8, i8, i8) -> i8
    %twice = arith.addi %next, %next : i8
    scf.yield %b, %a, %next, %next, %y, %twice : i8, i8, i8, i8, i8, i8
  } {kept}
  return %r#0, %r#1, %r#2, %r#3, %r#4 : i8, i8, i8, i8, i8
}

func.func @swapped_values_stay(%from: index, %to: index, %by: index, %x: i8, %y: i8) -> i8 {
  %r:2 = scf.for %i = %from to %to step %by iter_args(%a = %x, %b = %y) -> (i8, i8) {
    scf.yield %b, %a : i8, i8
  }
  return %r#0 : i8
}

func.func @known_trips(%n: i32, %x: i8, %y: i8) -> i8 {
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  %nine = arith.constant 9 : i32
  %exact = arith.addi %n, %three overflow<nsw> : i32
  scf.for %i = %n to %exact step %nine : i32 {
    "t.once"(%i) : (i32) -> ()
  }
  %wrapping = arith.addi %n, %three : i32
  scf.for %i = %n to %wrapping step %nine : i32 {
    "t.maybe"(%i) : (i32) -> ()
  }
  %r = scf.for %i = %zero to %nine step %three iter_args(%a = %x) -> i8 : i32 {
    scf.yield %y : i8
  }
  return %r : i8
}

func.func @while_values(%x: i8, %limit: i8, %fixed: f32) -> (i8, f32) {
  %r:4 = scf.while (%f = %fixed, %a = %x) : (f32, i8) -> (i8, i8, f32, i1) {
    %more = arith.cmpi ult, %a, %limit : i8
    scf.condition(%more) %a, %a, %f, %more : i8, i8, f32, i1
  } do {
  ^bb0(%b: i8, %c: i8, %g: f32, %known: i1):
    %done = arith.cmpi uge, %b, %limit : i8
    %next = "t.next"(%c, %known, %done) : (i8, i1, i1) -> i8
    scf.yield %g, %next : f32, i8
  }
  return %r#1, %r#2 : i8, f32
}

func.func @while_order(%x: i8, %y: f32) -> (f32, i8) {
  %r:2 = scf.while (%a = %x, %f = %y) : (i8, f32) -> (f32, i8) {
    %more = "t.more"() : () -> i1
    scf.condition(%more) %f, %a : f32, i8
  } do {
  ^bb0(%g: f32, %b: i8):
    %next:2 = "t.next"(%b, %g) : (i8, f32) -> (i8, f32)
    scf.yield %next#0, %next#1 : i8, f32
  }
  return %r#0, %r#1 : f32, i8
}

func.func @while_guarded(%x: i8) -> i8 {
  %r = scf.while (%a = %x) : (i8) -> i8 {
    %more, %found = "t.search"(%a) : (i8) -> (i1, f32)
    %b = scf.if %more -> i8 {
      %next = "t.next"(%found) : (f32) -> i8
      scf.yield %next : i8
    } else {
      scf.yield %a : i8
    }
    scf.condition(%more) %b : i8
  } do {
  ^bb0(%c: i8):
    scf.yield %c : i8
  }
  return %r : i8
}

func.func @parallel(%n: index, %x: index) -> (index, index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.parallel (%i, %j) = (%one, %one) to (%two, %n) step (%one, %one) {
    scf.parallel (%k) = (%two) to (%n) step (%two) {
      "t.point"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  %once = scf.parallel (%i) = (%one) to (%two) step (%two) init (%x) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %difference = arith.subi %a, %b : index
      scf.reduce.return %difference : index
    }
  }
  %never = scf.parallel (%i) = (%n) to (%n) step (%two) init (%x) -> index {
    %value = "t.never"() : () -> index
    scf.reduce(%value : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  return %once, %never : index, index
}

func.func @forall(%n: index, %t: tensor<2xi8>) -> tensor<2xi8> {
  %five = arith.constant 5 : index
  %r = scf.forall (%i, %j) = (4, 0) to (%five, %n) step (1, %five) shared_outs(%s = %t) -> tensor<2xi8> {
    "t.point"(%i, %j, %s) : (index, index, tensor<2xi8>) -> ()
    scf.forall.in_parallel {}
  }
  scf.forall (%i) in (1) {
    "t.once"() : () -> ()
  }
  scf.forall (%i, %j) in (%n, 0) {
    "t.never"() : () -> ()
  }
  return %r : tensor<2xi8>
}
