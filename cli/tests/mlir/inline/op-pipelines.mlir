// RUN: --inline=op-pipelines=func.func(cse)
func.func private @five() -> i32 {
  %r = arith.constant 5 : i32
  return %r : i32
}
func.func @merged_but_not_folded() -> i32 {
  %a = call @five() : () -> i32
  %b = call @five() : () -> i32
  %c = arith.addi %a, %b : i32
  return %c : i32
}
