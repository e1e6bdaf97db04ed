// RUN: --split-input-file --verify-diagnostics

func.func @f(%a: i32) {
  // expected-error @below {{operand #0 must be 1-bit signless integer, but got 'i32'}}
  "cf.assert"(%a) <{msg = "m"}> : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^end
^end(%x: i32):
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^end(%a : f32)
^end(%x: i32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 3 vs 2}}
  cf.cond_br %c weights([1, 2, 3]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  cf.switch %k : i8, [default: ^end, 1: ^end(%k : i8)]
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{expected 'default'}}
  cf.switch %k : i8, [1: ^end]
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{'flag' type ('i8') should match case value type ('i16')}}
  "cf.switch"(%k)[^end, ^end] <{
    case_values = dense<1> : vector<1xi16>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^end:
  return
}

// -----

func.func @f(%k: i8) {
  // expected-error @below {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%k)[^end, ^end] <{
    case_values = dense<1> : vector<2xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^end:
  return
}
