// RUN: --canonicalize

func.func private @use(index)

func.func @constant_if(%a: index, %b: index) -> (index, index) {
  %yes = arith.constant true
  %no = arith.constant false
  %first = scf.if %yes -> index {
    func.call @use(%a) : (index) -> ()
    scf.yield %a : index
  } else {
    scf.yield %b : index
  }
  %second = scf.if %no -> index {
    scf.yield %a : index
  } else {
    func.call @use(%b) : (index) -> ()
    scf.yield %b : index
  }
  scf.if %no {
    func.call @use(%a) : (index) -> ()
  }
  return %first, %second : index, index
}

func.func @constant_switch(%a: index, %b: index) -> (index, index) {
  %seven = arith.constant 7 : index
  %hit = scf.index_switch %seven -> index
  case 7 {
    scf.yield %a : index
  }
  default {
    scf.yield %b : index
  }
  %miss = scf.index_switch %seven -> index
  case 8 {
    scf.yield %a : index
  }
  default {
    scf.yield %b : index
  }
  return %hit, %miss : index, index
}

func.func @no_trip(%a: index) -> index {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  %backwards = scf.for %i = %five to %two step %two iter_args(%x = %a) -> index {
    func.call @use(%x) : (index) -> ()
    scf.yield %i : index
  }
  %empty = scf.for %i = %a to %a step %two iter_args(%x = %backwards) -> index {
    func.call @use(%x) : (index) -> ()
    scf.yield %i : index
  }
  return %empty : index
}

func.func @one_trip(%a: index) -> index {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  %last = scf.for %i = %two to %five step %five iter_args(%x = %a) -> index {
    func.call @use(%x) : (index) -> ()
    scf.yield %i : index
  }
  return %last : index
}

func.func @signedness(%a: index) {
  %one = arith.constant 1 : i8
  %top = arith.constant -1 : i8
  scf.for %i = %one to %top step %one : i8 {
    func.call @use(%a) : (index) -> ()
  }
  scf.for unsigned %i = %one to %top step %one : i8 {
    func.call @use(%a) : (index) -> ()
  }
  return
}

func.func @inlined(%a: index) -> index {
  %result = scf.execute_region -> index {
    func.call @use(%a) : (index) -> ()
    scf.yield %a : index
  }
  scf.execute_region no_inline {
    func.call @use(%a) : (index) -> ()
    scf.yield
  }
  return %result : index
}
