// RUN: --inline=default-pipeline= --split-input-file --allow-unregistered-dialect

func.func private @shy() attributes {no_inline} { return }
func.func private @willing() { return }
func.func @no_inline() {
  call @shy() : () -> ()
  call @willing() {no_inline} : () -> ()
  call @willing() : () -> ()
  return
}

// -----

// Nothing says that an unregistered op may be copied, or may hold a copy.
func.func private @opaque() {
  "other.op"() : () -> ()
  return
}
func.func private @plain() { return }
func.func @unregistered() {
  call @opaque() : () -> ()
  "other.holder"() ({
    func.call @plain() : () -> ()
    "other.end"() : () -> ()
  }, {}) : () -> ()
  return
}

// -----

func.func private @two_blocks() {
  cf.br ^end
^end:
  return
}
func.func @one_block_only(%c: i1) {
  scf.if %c {
    func.call @two_blocks() : () -> ()
  }
  return
}

// -----

// A recursive function is not inlined, but its other calls are.
func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func private @again(%x: i32) -> i32 {
  %y = call @double(%x) : (i32) -> i32
  %z = call @again(%y) : (i32) -> i32
  return %z : i32
}
func.func @recursion(%x: i32) -> i32 {
  %y = call @again(%x) : (i32) -> i32
  return %y : i32
}
