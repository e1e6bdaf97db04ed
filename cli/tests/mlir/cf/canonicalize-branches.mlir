// RUN: --canonicalize --allow-unregistered-dialect --mlir-print-local-scope

func.func @past_forwarding_blocks(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^first(%x : i8), ^work
^work:
  "t.work"() : () -> ()
  cf.br ^first(%y : i8)
^first(%a: i8):
  cf.br ^second(%y, %a : i8, i8)
^second(%b: i8, %d: i8):
  cf.br ^end(%d, %b : i8, i8)
^end(%e: i8, %f: i8):
  %sum = arith.subi %e, %f : i8
  return %sum : i8
}

func.func @argument_used_further_on(%x: i8) -> i8 {
  "t.branch"()[^one, ^two] : () -> ()
^one:
  "t.one"() : () -> ()
  cf.br ^join(%x : i8)
^two:
  %y = "t.two"() : () -> i8
  cf.br ^join(%y : i8)
^join(%a: i8):
  cf.br ^loop
^loop:
  %more = "t.use"(%a) : (i8) -> i1
  cf.cond_br %more, ^loop, ^end
^end:
  return %a : i8
}

func.func @both_sides_to_one_block(%c: i1, %x: f32, %y: f32) -> (f32, f32) {
  cf.cond_br %c, ^end(%x, %y : f32, f32), ^end(%y, %y : f32, f32)
^end(%a: f32, %b: f32):
  return %a, %b : f32, f32
}

func.func @condition_is_known(%c: i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  "t.yes"(%c) : (i1) -> ()
  cf.br ^end
^no:
  "t.no"(%c) : (i1) -> ()
  cf.cond_br %c, ^never, ^end
^never:
  "t.never"() : () -> ()
  cf.br ^end
^end:
  "t.either"(%c) : (i1) -> ()
  return
}

func.func @cycle_of_forwarding_blocks(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

func.func @switches(%k: i16) {
  cf.switch %k : i16, [default: ^other, 1: ^one, 2: ^forward, 3: ^other]
^forward:
  cf.br ^end
^one:
  "t.one"() : () -> ()
  cf.switch %k : i16, [default: ^never, 1: ^end]
^other:
  "t.other"() : () -> ()
  cf.switch %k : i16, [default: ^end, 2: ^never, 9: ^nine]
^nine:
  "t.nine"() : () -> ()
  cf.br ^end
^never:
  "t.never"() : () -> ()
  cf.br ^end
^end:
  return
}
