// RUN:

func.func @loops(%n: index, %k: i16, %go: i1) {
  scf.for %i = %n to %n step %n {
  } {note}
  scf.for unsigned %i = %k to %k step %k : i16 {
    scf.yield
  }
  %one = scf.for %i = %k to %k step %k iter_args(%x = %go) -> i1 : i16 {
    scf.yield %x : i1
  }
  %two:2 = scf.for %i = %n to %n step %n iter_args(%x = %n, %y = %k) -> (index, i16) {
    scf.yield %i, %y : index, i16
  }
  scf.while () : () -> () {
    scf.condition(%go) {note}
  } do {
    scf.yield
  } attributes {note}
  %last:2 = scf.while (%x = %k) : (i16) -> (index, i16) {
    scf.condition(%go) %n, %x : index, i16
  } do {
  ^bb0(%i: index, %y: i16):
    scf.yield %y : i16
  }
  return
}

func.func @conditionals(%n: index, %k: i16, %go: i1) {
  scf.if %go {
  }
  scf.if %go {
  } else {
  } {note}
  %chosen = scf.if %go -> i16 {
    scf.yield %k : i16
  } else {
    scf.yield %k : i16
  }
  scf.index_switch %n {note}
  case -3 {
    scf.yield
  }
  default {
  }
  %pair:2 = scf.index_switch %n -> i16, i1
  default {
    scf.yield %k, %go : i16, i1
  }
  %inner = scf.execute_region -> i16 no_inline {
    cf.br ^next
  ^next:
    scf.yield %k : i16
  } {note}
  return
}

func.func @parallel(%n: index, %k: i16, %t: tensor<?xi8>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  } {note}
  %both:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n, %k) -> (index, i16) {
    scf.reduce(%i, %k : index, i16) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }, {
    ^bb0(%a: i16, %b: i16):
      scf.reduce.return %b : i16
    } {note}
  }
  scf.forall (%i, %j) in (%n, 3) {
  } {note}
  scf.forall (%i) = (0) to (9) step (1) {
  } {mapping = []}
  %same = scf.forall (%i, %j) = (2, %n) to (%n, 9) step (3, %n) shared_outs(%out = %t) -> tensor<?xi8> {
  }
  return
}
