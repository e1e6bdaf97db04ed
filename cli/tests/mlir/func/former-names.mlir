// RUN: --accept-former-names
// DIFFERS: mlir-opt does not know former names.
func @old(%a: i32, %x: f32) -> index {
  %two = constant 2 : i32
  %half = divi_signed %a, %two : i32
  %big = std.cmpi "sgt", %half, %two : i32
  %y = arith.maxf %x, %x : f32
  cond_br %big, ^done(%half : i32), ^small
^small:
  br ^done(%a : i32)
^done(%r: i32):
  %i = index_cast %r : i32 to index
  return %i : index
}
