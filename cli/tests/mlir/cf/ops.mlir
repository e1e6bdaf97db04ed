// RUN:
func.func @branches(%c: i1, %a: i32, %b: f32) {
  cf.assert %c, "a \"quoted\" message" {app.note}
  cf.br ^pair(%a, %b : i32, f32) {app.note}
^pair(%x: i32, %y: f32):
  cf.cond_br %c weights([3, 1]), ^pair(%x, %b : i32, f32), ^last
^last:
  cf.cond_br %c, ^end, ^end
^end:
  return
}

func.func @switches(%k: i8, %u: ui16, %a: f32) {
  cf.switch %k : i8, [default: ^cases]
^cases:
  cf.switch %k : i8, [default: ^join(%a : f32), -1: ^join(%a : f32), 0x10: ^end, 200: ^cases] {app.note}
^join(%v: f32):
  cf.switch %u : ui16, [default: ^end, 65535: ^end]
^end:
  return
}
