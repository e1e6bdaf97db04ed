// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @no_dimensions(%n: index, %go: i1) {
  // expected-error @+1 {{needs at least one tuple element for lowerBound, upperBound and step}}
  "scf.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0:
    scf.reduce
  }) : () -> ()
  return
}

// -----

func.func @step(%n: index, %go: i1) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @counters(%n: index, %go: i1) {
  // expected-error @+1 {{expects the same number of induction variables: 2 as bound and step values: 1}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index, %j: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @counter_type(%n: index, %go: i1) {
  // expected-error @+1 {{expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: i1):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @terminator(%n: index, %go: i1) {
  // expected-error @+1 {{expects body to terminate with 'scf.reduce'}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index):
    // expected-note @+1 {{terminator here}}
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @reductions(%n: index, %go: i1) {
  // expected-error @+1 {{expects number of results: 1 to be the same as number of reductions: 0}}
  %0 = "scf.parallel"(%n, %n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index, index, index) -> index
  return
}

// -----

func.func @inits(%n: index, %go: i1) {
  // expected-error @+1 {{expects number of results: 0 to be the same as number of initial values: 1}}
  "scf.parallel"(%n, %n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index, index, index) -> ()
  return
}

// -----

func.func @reduced_type(%n: index, %go: i1) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{expects type of 0-th reduction operand: 'i1' to be the same as the 0-th result type: 'index'}}
    scf.reduce(%go : i1) {
    ^bb0(%a: i1, %b: i1):
      scf.reduce.return %a : i1
    }
  }
  return
}

// -----

func.func @reduced_count(%n: index, %go: i1) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{expects number of reduction regions: 1 to be the same as number of reduction operands: 2}}
    scf.reduce(%i, %i : index, index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return
}

// -----

func.func @reduction_arguments(%n: index, %go: i1) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{expected two block arguments with type 'index' in the 0-th reduction region}}
    scf.reduce(%i : index) {
    ^bb0(%a: index):
      scf.reduce.return %a : index
    }
  }
  return
}

// -----

func.func @reduction_terminator(%n: index, %go: i1) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{reduction bodies must be terminated with an 'scf.reduce.return' op}}
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      "other.end"() : () -> ()
    }
  }
  return
}

// -----

func.func @reduction_result(%n: index, %go: i1) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      // expected-error @+1 {{must have type 'index' (the type of the reduction inputs)}}
      scf.reduce.return %go : i1
    }
  }
  return
}

// -----

func.func @forall_results(%t: tensor<2xi8>) {
  // expected-error @+1 {{produces 1 results, but has only 0 outputs}}
  %0 = "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> i1
  return
}

// -----

func.func @forall_result_type(%t: tensor<2xi8>) {
  // expected-error @+1 {{expected type of operand #0 ('tensor<2xi8>') to match type of corresponding result ('tensor<3xi8>')}}
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%i: index, %o: tensor<2xi8>):
    scf.forall.in_parallel {
    }
  }) : (tensor<2xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @forall_arguments(%t: tensor<2xi8>) {
  // expected-error @+1 {{region expects 1 arguments}}
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0:
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @forall_counter(%t: tensor<2xi8>) {
  // expected-error @+1 {{expects 0-th block argument to be an index}}
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0(%i: i1):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @forall_output(%t: tensor<2xi8>) {
  // expected-error @+1 {{type mismatch between 0-th output and corresponding block argument}}
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%i: index, %o: i1):
    scf.forall.in_parallel {
    }
  }) : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @forall_bounds(%t: tensor<2xi8>) {
  // expected-error @+1 {{expected 1 upper bound values, got 2}}
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4, 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @forall_operands(%t: tensor<2xi8>) {
  // expected-error @+1 {{expected 1 dynamic upper bound values}}
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: -9223372036854775808>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @forall_types(%t: tensor<2xi8>) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 0 types}}
  scf.forall (%i) in (4) shared_outs(%o = %t) {
  }
  return
}

// -----

func.func @forall_mapping() {
  // expected-error @+1 {{attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%i) in (4) {
  } {mapping = [1]}
  return
}

// -----

func.func @combining() {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel {
      %0 = arith.constant 0 : i1
    }
  }
  return
}
