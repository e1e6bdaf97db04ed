// What a Toy program needs to print.

llvm.mlir.global private constant @toy.number(" %lld\00")
llvm.mlir.global private constant @toy.end_of_line("\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
