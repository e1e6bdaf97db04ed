// RUN: --emit-llvm
// DIFFERS: a second edge to a block gets a block of its own only if it passes other values.

llvm.func @twice(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c weights([9, 1]), ^join(%a : i32), ^join(%b : i32)
^join(%chosen: i32):
  llvm.switch %chosen : i32, ^exit(%a : i32) [
    -1: ^exit(%a : i32),
    2: ^exit(%b : i32),
    3: ^join(%chosen : i32)
  ]
^exit(%result: i32):
  llvm.return %result : i32
}

llvm.func @out_of_order(%a: i32) -> i32 {
  llvm.br ^define
^use:
  %sum = llvm.add %later, %one : i32
  llvm.br ^exit(%sum : i32)
^define:
  %one = llvm.mlir.constant(1 : i32) : i32
  %later = llvm.mul %a, %a : i32
  llvm.br ^use
^unreachable(%never: i32):
  llvm.br ^exit(%never : i32)
^exit(%result: i32):
  llvm.return %result : i32
}

llvm.func @indirect(%a: i32) -> i32 {
  %target = llvm.blockaddress <function = @indirect, tag = <id = 4>> : !llvm.ptr
  llvm.indirectbr %target : !llvm.ptr, [^tagged(%a : i32), ^tagged(%a : i32)]
^tagged(%b: i32):
  llvm.blocktag <id = 4>
  llvm.return %b : i32
}
