// RUN: --inline=default-pipeline= --split-input-file

// A private callee goes with its last call, and a public one stays.
func.func private @swap(%a: i32, %b: f32) -> (f32, i32) {
  return %b, %a : f32, i32
}
func.func @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @straight(%x: i32, %f: f32) -> (f32, i32) {
  %y = call @square(%x) : (i32) -> i32
  %r:2 = call @swap(%y, %f) : (i32, f32) -> (f32, i32)
  %z = call @square(%r#1) : (i32) -> i32
  return %r#0, %z : f32, i32
}

// -----

// Each return becomes a branch to what follows the call.
func.func private @count_down(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %none = arith.cmpi slt, %n, %one : i32
  cf.cond_br %none, ^early, ^loop(%n : i32)
^early:
  return %n : i32
^loop(%i: i32):
  %next = arith.subi %i, %one : i32
  %more = arith.cmpi sgt, %next, %one : i32
  cf.cond_br %more, ^loop(%next : i32), ^done
^done:
  return %next : i32
}
func.func @blocks(%x: i32, %c: i1) -> i32 {
  %a = call @count_down(%x) : (i32) -> i32
  %b = call @count_down(%a) : (i32) -> i32
  cf.cond_br %c, ^region, ^exit(%b : i32)
^region:
  %r = scf.execute_region -> i32 {
    %inner = func.call @count_down(%b) : (i32) -> i32
    scf.yield %inner : i32
  }
  cf.br ^exit(%r : i32)
^exit(%result: i32):
  return %result : i32
}

// -----

func.func private @never() -> i32 {
  cf.br ^again
^again:
  cf.br ^again
}
func.func @no_return() -> i32 {
  %r = call @never() : () -> i32
  return %r : i32
}

// -----

// A callee stays while anything names it.
module attributes {app.name = "demo"} {
  func.func private @as_value() { return }
  func.func private @in_attribute() { return }
  func.func nested @visible_here_only() { return }
  func.func private @unused() { return }
  func.func private @declared()
  func.func @user() -> (() -> ()) attributes {app.hooks = [{on_exit = @in_attribute}]} {
    call @as_value() : () -> ()
    call @in_attribute() : () -> ()
    call @visible_here_only() : () -> ()
    %f = constant @as_value : () -> ()
    return %f : () -> ()
  }
}

// -----

// Each table has its own symbols.
func.func private @one() -> i32 {
  %r = arith.constant 1 : i32
  return %r : i32
}
func.func @outer() -> i32 {
  %r = call @one() : () -> i32
  return %r : i32
}
module @inner {
  func.func nested @one() -> i32 {
    %r = arith.constant 100 : i32
    return %r : i32
  }
  func.func @f() -> i32 {
    %r = call @one() : () -> i32
    return %r : i32
  }
}
