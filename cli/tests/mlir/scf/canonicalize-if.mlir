// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @outer_values_are_selected(%c: i1, %x: i8, %y: i8) -> (i8, i8, i1, i8) {
  %yes = arith.constant true
  %no = arith.constant false
  %r:5 = scf.if %c -> (i8, i8, i1, i8, i8) {
    %a = "t.then"() : () -> i8
    scf.yield %x, %y, %yes, %a, %a : i8, i8, i1, i8, i8
  } else {
    scf.yield %y, %y, %no, %x, %y : i8, i8, i1, i8, i8
  }
  return %r#0, %r#1, %r#2, %r#3 : i8, i8, i1, i8
}

func.func @neighbours_merge(%c: i1) -> i8 {
  %yes = arith.constant true
  %not = arith.xori %c, %yes : i1
  %first = scf.if %c -> i8 {
    %a = "t.a"() : () -> i8
    scf.yield %a : i8
  } else {
    %b = "t.b"() : () -> i8
    scf.yield %b : i8
  }
  scf.if %not {
    "t.only_b"(%first) : (i8) -> ()
  }
  scf.if %c {
    "t.only_a"(%first, %c) : (i8, i1) -> ()
  }
  return %first : i8
}

func.func @nested_ones_merge(%c: i1, %d: i1, %x: i8, %y: i8) -> (i8, i8) {
  %r:2 = scf.if %c -> (i8, i8) {
    %inner = scf.if %d -> i8 {
      %a = "t.both"() : () -> i8
      scf.yield %a : i8
    } else {
      scf.yield %x : i8
    }
    scf.yield %inner, %y : i8, i8
  } else {
    scf.yield %x, %x : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

func.func @nested_ones_with_other_defaults_stay(%c: i1, %d: i1, %x: i8, %y: i8) -> i8 {
  %r = scf.if %c -> i8 {
    %inner = scf.if %d -> i8 {
      %a = "t.both"() : () -> i8
      scf.yield %a : i8
    } else {
      scf.yield %y : i8
    }
    scf.yield %inner : i8
  } else {
    scf.yield %x : i8
  }
  return %r : i8
}

func.func @negation_and_idle_side(%c: i1) {
  %yes = arith.constant true
  %not = arith.xori %c, %yes : i1
  scf.if %not {
  } else {
    "t.if_c"() : () -> ()
  }
  return
}

func.func @switch_results(%k: index, %x: i8) -> (i8, i8, i8) {
  %r:4 = scf.index_switch %k -> i8, i8, i8, i8
  case 7 {
    %a = "t.a"() : () -> i8
    scf.yield %x, %a, %a, %a : i8, i8, i8, i8
  }
  default {
    %b = "t.b"() : () -> i8
    scf.yield %x, %b, %b, %x : i8, i8, i8, i8
  }
  return %r#0, %r#1, %r#2 : i8, i8, i8
}

func.func @regions_of_blocks(%c: i1, %x: i8) -> i8 {
  %r = scf.execute_region -> i8 {
    cf.cond_br %c, ^early, ^late
  ^early:
    scf.yield %x : i8
  ^late:
    %y = "t.late"() : () -> i8
    scf.yield %y : i8
  }
  %s = scf.execute_region -> i8 no_inline {
    "t.kept"() : () -> ()
    scf.yield %r : i8
  }
  return %s : i8
}
