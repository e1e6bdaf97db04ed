// RUN: --split-input-file --verify-diagnostics
// DIFFERS: mlir-opt wraps a case that does not fit, and crashes on the others.

func.func @f(%k: i8) {
  // expected-error @below {{case value 256 does not fit in 'i8'}}
  cf.switch %k : i8, [default: ^end, 256: ^end]
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%k)[^end, ^end] <{
    case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{number of case operand lists (0) should match number of case destinations (1)}}
  "cf.switch"(%k)[^end, ^end] <{
    case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{integer overflow}}
  "cf.switch"(%k)[^end] <{
    case_values = dense<1> : tensor<4294967296x4294967296xi8>,
    case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^end:
  return
}
