// RUN: --inline

// Simplifying makes the indirect call a direct one, which the next round inlines.
func.func private @apply(%f: (i32) -> i32, %x: i32) -> i32 {
  %r = call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
func.func @main() -> i32 {
  %f = constant @double : (i32) -> i32
  %x = arith.constant 21 : i32
  %r = call @apply(%f, %x) : ((i32) -> i32, i32) -> i32
  return %r : i32
}
func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
