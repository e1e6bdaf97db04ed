// RUN: --inline=inlining-threshold=100
func.func private @cube(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  %z = arith.muli %y, %x : i32
  return %z : i32
}
func.func @smaller(%x: i32) -> i32 {
  %r = call @cube(%x) : (i32) -> i32
  return %r : i32
}
func.func @as_large(%x: i32) -> i32 {
  %r = call @cube(%x) : (i32) -> i32
  %s = arith.xori %r, %x : i32
  return %s : i32
}
