// RUN: --inline --split-input-file

llvm.func @magnitude(%a: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %negative = llvm.icmp "slt" %a, %zero : i32
  llvm.cond_br %negative, ^flip, ^keep
^flip:
  %0 = llvm.sub %zero, %a : i32
  llvm.return %0 : i32
^keep:
  llvm.return %a : i32
}
llvm.func @never() attributes {no_inline} {
  llvm.return
}
llvm.func @any(...) {
  llvm.return
}
llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
llvm.func @main(%a: i32) -> i32 {
  llvm.call @never() : () -> ()
  llvm.call @any() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @twice() : () -> ()
  %0 = llvm.call @magnitude(%a) {no_inline} : (i32) -> i32
  %1 = llvm.call @magnitude(%0) : (i32) -> i32
  llvm.return %1 : i32
}
