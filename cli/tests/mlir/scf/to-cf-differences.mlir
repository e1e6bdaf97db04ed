// RUN: --convert-scf-to-cf --allow-unregistered-dialect
// DIFFERS: mlir-opt cuts the index and the cases of a switch to 32 bits.

func.func @wide_switch(%index: index, %x: i32, %y: i32) -> i32 {
  %0 = scf.index_switch %index -> i32
  case 2 {
    scf.yield %x : i32
  }
  case 4294967298 {
    scf.yield %y : i32
  }
  default {
    scf.yield %y : i32
  }
  return %0 : i32
}

func.func @annotated(%n: index) {
  scf.for %i = %n to %n step %n {
  } {x.kept = #llvm.loop_annotation<mustProgress = true>, x.dropped}
  return
}
