// RUN: --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope
func.func private @inner(%x: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^same(%x : i32), ^twice
^same(%y: i32):
  return %y : i32
^twice:
  %z = arith.addi %x, %x : i32
  return %z : i32
}
func.func private @middle(%x: i32, %c: i1) -> i32 {
  %r = call @inner(%x, %c) : (i32, i1) -> i32
  return %r : i32
}
func.func @outer(%x: i32, %c: i1) -> i32 {
  %r = call @middle(%x, %c) : (i32, i1) -> i32
  %s = call @inner(%r, %c) : (i32, i1) -> i32 loc(unknown)
  return %s : i32
}
