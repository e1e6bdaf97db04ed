// RUN: --sccp --allow-unregistered-dialect --split-input-file

func.func private @always_three(%x: i32, %y: i32) -> (i32, i32) {
  %twice = arith.addi %x, %x : i32
  return %twice, %y : i32, i32
}

func.func @public(%x: i32) -> (i32, i32) {
  %five = arith.constant 5 : i32
  return %x, %five : i32, i32
}

func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

func.func private @recursive(%x: i32, %p: i1) -> i32 {
  cf.cond_br %p, ^again, ^exit
^again:
  %r = call @recursive(%x, %p) : (i32, i1) -> i32
  return %r : i32
^exit:
  return %x : i32
}

func.func private @never_called() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return %two : i32
}

func.func private @external(i32) -> i32

func.func @main(%p: i1) {
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %a:2 = call @always_three(%three, %three) : (i32, i32) -> (i32, i32)
  %b:2 = call @always_three(%three, %four) : (i32, i32) -> (i32, i32)
  %c:2 = call @public(%three) : (i32) -> (i32, i32)
  %d = call @escapes(%three) : (i32) -> i32
  %e = call @recursive(%four, %p) : (i32, i1) -> i32
  %f = call @external(%three) : (i32) -> i32
  "other.use"(%a#0, %b#1, %c#0, %c#1, %d, %e, %f) {handlers = [@escapes]} : (i32, i32, i32, i32, i32, i32, i32) -> ()
  return
}

// -----

// The op might be a symbol table, so there is no telling what the call in it calls.
func.func private @callee(%x: i32) -> i32 {
  return %x : i32
}

func.func @main() -> i32 {
  %three = arith.constant 3 : i32
  "other.scope"() ({
    "other.call"() {callee = @callee} : () -> ()
  }) : () -> ()
  %r = call @callee(%three) : (i32) -> i32
  return %r : i32
}
