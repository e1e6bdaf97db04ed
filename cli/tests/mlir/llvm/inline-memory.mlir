// RUN: --inline
// DIFFERS: mlir-opt copies a `byval` argument, and moves an `alloca` to the caller's entry block.

llvm.func @use(!llvm.ptr)
llvm.func @copied(%p: !llvm.ptr {llvm.byval = i32}) {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @allocates() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @main(%p: !llvm.ptr) {
  llvm.call @copied(%p) : (!llvm.ptr) -> ()
  llvm.call @allocates() : () -> ()
  llvm.br ^loop
^loop:
  llvm.call @allocates() : () -> ()
  llvm.br ^loop
}
