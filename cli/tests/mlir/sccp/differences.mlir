// RUN: --sccp --allow-unregistered-dialect --split-input-file
// DIFFERS: mlir-opt overlooks a value that depends on itself, and a reference from an outer symbol table.

func.func private @identity(%x: i32) -> i32 {
  return %x : i32
}

%one = arith.constant 1 : i32
%a = arith.addi %b, %one : i32
%b = arith.muli %a, %a : i32
%first = func.call @identity(%one) : (i32) -> i32
%second = func.call @identity(%b) : (i32) -> i32

// -----

module @inner {
  func.func nested @named_from_outside(%x: i32) -> i32 {
    return %x : i32
  }
  func.func nested @only_called_here(%x: i32) -> i32 {
    return %x : i32
  }
  func.func @main() -> (i32, i32) {
    %three = arith.constant 3 : i32
    %a = call @named_from_outside(%three) : (i32) -> i32
    %b = call @only_called_here(%three) : (i32) -> i32
    return %a, %b : i32, i32
  }
}
"other.launch"() {kernel = @inner::@named_from_outside} : () -> ()
