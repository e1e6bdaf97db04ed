// RUN: --cse --symbol-dce

llvm.func @unused() attributes {sym_visibility = "private"}
llvm.mlir.global internal @used(0 : i32) {sym_visibility = "private"} : i32

llvm.func @f(%a: i32) -> i32 {
  %p = llvm.mlir.addressof @used : !llvm.ptr
  %q = llvm.mlir.addressof @used : !llvm.ptr
  %dead = llvm.alloca %a x i32 : (i32) -> !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load %q : !llvm.ptr -> i32
  %kept = llvm.load volatile %p : !llvm.ptr -> i32
  %ordered = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %gone = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  llvm.store %a, %p : i32, !llvm.ptr
  %2 = llvm.load %p : !llvm.ptr -> i32
  %3 = llvm.sdiv %0, %2 : i32
  %4 = llvm.sdiv %1, %2 : i32
  %5 = llvm.add %3, %4 overflow<nsw> : i32
  %6 = llvm.add %3, %4 : i32
  %7 = llvm.mul %5, %6 : i32
  llvm.return %7 : i32
}
