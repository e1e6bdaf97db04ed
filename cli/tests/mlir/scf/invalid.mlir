// RUN: --split-input-file --verify-diagnostics

func.func @for_results(%n: index, %go: i1) {
  // expected-error @+1 {{mismatch in number of loop-carried values and defined values}}
  %0 = "scf.for"(%n, %n, %n) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index) -> i1
  return
}

// -----

func.func @for_counter(%n: index, %go: i1) {
  // expected-error @+1 {{expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: i1):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_arguments(%n: index, %go: i1) {
  // expected-error @+1 {{different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: index, %x: i1):
    scf.yield %x : i1
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_init(%n: index, %go: i1) {
  // expected-error @+1 {{0-th init and 0-th region iter_arg have different type: 'index' != 'i1'}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: index, %x: i1):
    scf.yield %n : index
  }) : (index, index, index, index) -> index
  return
}

// -----

func.func @for_result(%n: index, %go: i1) {
  // expected-error @+1 {{0-th region iter_arg and 0-th loop result have different type: 'index' != 'i1'}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: index, %x: index):
    scf.yield %n : index
  }) : (index, index, index, index) -> i1
  return
}

// -----

func.func @for_yield(%n: index, %go: i1) {
  // expected-error @+1 {{0-th region iter_arg and 0-th yielded value have different type: 'index' != 'i1'}}
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %n) -> index {
    scf.yield %go : i1
  }
  return
}

// -----

func.func @while_before(%n: index, %go: i1) {
  // expected-error @+1 {{expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_after(%n: index, %go: i1) {
  // expected-error @+1 {{expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    // expected-note @+1 {{terminator here}}
    scf.condition(%go)
  }
  return
}

// -----

func.func @while_results(%n: index, %go: i1) {
  // expected-error @+1 {{along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note @+1 {{region branch point}}
    scf.condition(%go) %n : index
  } do {
  ^bb0(%i: index):
    scf.yield
  }
  return
}

// -----

func.func @if_else(%n: index, %go: i1) {
  // expected-error @+1 {{must have an else block if defining values}}
  %0 = scf.if %go -> i1 {
    scf.yield %go : i1
  }
  return
}

// -----

func.func @if_yield(%n: index, %go: i1) {
  // expected-error @+1 {{along control flow edge from Operation scf.yield to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.if %go {
    // expected-note @+1 {{region branch point}}
    scf.yield %go : i1
  }
  return
}

// -----

func.func @switch_cases(%n: index, %go: i1) {
  // expected-error @+1 {{has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @switch_repeats(%n: index, %go: i1) {
  // expected-error @+1 {{has duplicate case value: 3}}
  scf.index_switch %n
  case 3 {
    scf.yield
  }
  case 3 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @switch_terminator(%n: index, %go: i1) {
  // expected-error @+1 {{expected region to end with scf.yield, but got func.return}}
  scf.index_switch %n
  case 3 {
    func.return
  }
  default {
  }
  return
}

// -----

func.func @switch_count(%n: index, %go: i1) {
  // expected-error @+1 {{expected each region to return 0 values, but default region returns 1}}
  scf.index_switch %n
  default {
    // expected-note @+1 {{see yield operation here}}
    scf.yield %n : index
  }
  return
}

// -----

func.func @switch_type(%n: index, %go: i1) {
  // expected-error @+1 {{expected result #0 of each region to be 'i1'}}
  %0 = scf.index_switch %n -> i1
  case 3 {
    // expected-note @+1 {{case region #0 returns 'index' here}}
    scf.yield %n : index
  }
  default {
    scf.yield %go : i1
  }
  return
}

// -----

func.func @region_empty() {
  // expected-error @+1 {{region needs to have at least one block}}
  scf.execute_region {
  }
  return
}

// -----

func.func @region_arguments() {
  // expected-error @+1 {{region cannot have any arguments}}
  scf.execute_region {
  ^bb0(%x: i1):
    scf.yield
  }
  return
}

// -----

func.func @stray_yield() {
  // expected-error @+1 {{expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  scf.yield
}
