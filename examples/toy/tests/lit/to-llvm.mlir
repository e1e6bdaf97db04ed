// RUN: toy-opt %s --toy-to-llvm --emit-llvm | FileCheck %s

// CHECK-LABEL: define void @show(i64 %v0)
// CHECK:         call i32 (ptr, ...) @printf(ptr @toy.number, i64 %v0)
// CHECK-NEXT:    call i32 (ptr, ...) @printf(ptr @toy.end_of_line)
// CHECK-NEXT:    ret void
func.func @show(%number: i64) {
  array.write %number
  array.write
  return
}

// CHECK-LABEL: define i32 @main()
// CHECK:         ret i32 0
func.func @main() {
  return
}
