// RUN: --canonicalize
func.func @true_assert() {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "dropped"
  cf.assert %false, "kept"
  return
}

func.func @chain(%a: i32) -> i32 {
  cf.br ^next(%a : i32)
^next(%x: i32):
  %y = arith.muli %x, %x : i32
  cf.br ^last(%y : i32)
^last(%z: i32):
  return %z : i32
}

func.func @constant_condition(%a: i32, %b: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^join(%a : i32), ^join(%b : i32)
^join(%r: i32):
  return %r : i32
}

func.func @same_either_way(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^join(%a : i32), ^join(%a : i32)
^join(%r: i32):
  return %r : i32
}

func.func @constant_flag(%a: i32, %b: i32, %c: i32) -> i32 {
  %k = arith.constant -1 : i8
  cf.switch %k : i8, [default: ^join(%a : i32), 1: ^join(%b : i32), 255: ^join(%c : i32)]
^join(%r: i32):
  return %r : i32
}

func.func @unlisted_flag(%a: i32, %b: i32) -> i32 {
  %k = arith.constant 2 : i8
  cf.switch %k : i8, [default: ^join(%a : i32), 1: ^join(%b : i32)]
^join(%r: i32):
  return %r : i32
}

func.func @every_case_is_default(%k: i8, %a: i32) -> i32 {
  cf.switch %k : i8, [default: ^join(%a : i32), 1: ^join(%a : i32)]
^join(%r: i32):
  return %r : i32
}

func.func @endless() {
  cf.br ^again
^again:
  cf.br ^again
}

func.func @chain_written_backwards(%a: i32) -> i32 {
  cf.br ^first(%a : i32)
^third(%z: i32):
  return %z : i32
^second(%y: i32):
  %fourth_power = arith.muli %y, %y : i32
  cf.br ^third(%fourth_power : i32)
^first(%x: i32):
  %square = arith.muli %x, %x : i32
  cf.br ^second(%square : i32)
}
