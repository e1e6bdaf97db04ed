// RUN: --canonicalize=region-simplify=aggressive
func.func private @use(i32, i32)

func.func @differing_operands(%p: i1, %a: i32, %b: i32, %c: i32) {
  cf.cond_br %p, ^left, ^right
^left:
  func.call @use(%a, %c) : (i32, i32) -> ()
  return
^right:
  func.call @use(%b, %c) : (i32, i32) -> ()
  return
}

func.func @one_value_passed(%p: i1, %a: i32, %b: i32) {
  cf.cond_br %p, ^side, ^join(%a, %a : i32, i32)
^side:
  func.call @use(%b, %b) : (i32, i32) -> ()
  cf.br ^join(%a, %b : i32, i32)
^join(%always_a: i32, %either: i32):
  func.call @use(%always_a, %either) : (i32, i32) -> ()
  return
}
