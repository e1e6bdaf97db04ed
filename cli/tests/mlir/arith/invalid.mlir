// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{integer return type must be signless}}
%r = arith.constant 1 : ui8

// -----

// expected-error @below {{value must be an integer, float, or elements attribute}}
%r = arith.constant "text" : i32

// -----

// expected-error @below {{failed to verify that all of {value, result} have same type}}
%r = "arith.constant"() <{value = 1 : i8}> : () -> i16

// -----

// expected-error @below {{intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
%r = arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand #0 must be signless-integer-like, but got 'f32'}}
  %r = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand #0 must be floating-point-like, but got 'i32'}}
  %r = arith.addf %a, %a : i32
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error @below {{requires the same type for all operands and results}}
  %r = "arith.muli"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{result #1 must be bool-like, but got 'i8'}}
  %r:2 = arith.addui_extended %a, %a : i8, i8
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{all non-scalar operands/results must have the same shape and base type}}
  %r:2 = arith.addui_extended %a, %a : vector<2xi8>, vector<3xi1>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{failed to verify that all of {lhs, rhs, low, high} have same type}}
  %r:2 = "arith.mulsi_extended"(%a, %a) : (i8, i8) -> (i8, i16)
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  %r = arith.cmpi oeq, %a, %a : i8
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{failed to verify that result type has i1 element type and same shape as operands}}
  %r = "arith.cmpi"(%a, %a) <{predicate = 0}> : (vector<2xi8>, vector<2xi8>) -> i1
  return
}

// -----

func.func @f(%a: f32, %b: f64) {
  // expected-error @below {{requires all operands to have the same type}}
  %r = "arith.cmpf"(%a, %b) <{predicate = 1}> : (f32, f64) -> i1
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i32' are cast incompatible}}
  %r = arith.extsi %a : i32 to i32
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{operand #0 must be signless-fixed-width-integer-like, but got 'index'}}
  %r = arith.extui %a : index to i128
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{operand type 'i8' and result type 'i16' are cast incompatible}}
  %r = arith.trunci %a : i8 to i16
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{operand type 'f16' and result type 'bf16' are cast incompatible}}
  %r = arith.extf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand type 'f32' and result type 'f64' are cast incompatible}}
  %r = arith.truncf %a : f32 to f64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand #0 must be signless-fixed-width-integer-like, but got 'f32'}}
  %r = arith.sitofp %a : f32 to f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{result #0 must be signless-fixed-width-integer-like, but got 'index'}}
  %r = arith.fptoui %a : f32 to index
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i64' are cast incompatible}}
  %r = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{operand type 'index' and result type 'index' are cast incompatible}}
  %r = arith.index_castui %a : index to index
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand #0 must be signless-integer-like or memref of signless-integer, but got 'f32'}}
  %r = arith.index_cast %a : f32 to index
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand type 'f32' and result type 'i64' are cast incompatible}}
  %r = arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{operand #0 must be signless-integer-or-float-like or memref of signless-integer or float, but got 'index'}}
  %r = arith.bitcast %a : index to i64
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %r = arith.extsi %a : vector<2xi8> to vector<3xi16>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{failed to verify that input and output have the same tensor dimensions}}
  %r = arith.extsi %a : i8 to tensor<3xi16>
  return
}

// -----

func.func @f(%a: f16, %s: f8E8M0FNU) {
  // expected-error @below {{operand types 'f16', 'f8E8M0FNU' and result type 'vector<2xf32>' are cast incompatible}}
  %r = arith.scaling_extf %a, %s : f16, f8E8M0FNU to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<[2]xi8>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %r = arith.extsi %a : vector<[2]xi8> to vector<2xi16>
  return
}

// -----

func.func @f(%a: tensor<?xi8>) {
  // expected-error @below {{failed to verify that input and output have the same tensor dimensions}}
  %r = arith.extsi %a : tensor<?xi8> to tensor<3xi16>
  return
}

// -----

func.func @f(%a: tensor<3xi8, "packed">) {
  // expected-error @below {{operand type 'tensor<3xi8, "packed">' and result type 'tensor<3xi16>' are cast incompatible}}
  %r = arith.extsi %a : tensor<3xi8, "packed"> to tensor<3xi16>
  return
}

// -----

func.func @f(%a: f32, %s: f8E8M0FNU) {
  // expected-error @below {{operand types 'f32', 'f8E8M0FNU' and result type 'f16' are cast incompatible}}
  %r = arith.scaling_extf %a, %s : f32, f8E8M0FNU to f16
  return
}

// -----

func.func @f(%a: f16, %s: f8E8M0FNU) {
  // expected-error @below {{operand types 'f16', 'f8E8M0FNU' and result type 'f32' are cast incompatible}}
  %r = arith.scaling_truncf %a, %s : f16, f8E8M0FNU to f32
  return
}

// -----

func.func @f(%c: i8, %a: f32) {
  // expected-error @below {{operand #0 must be bool-like, but got 'i8'}}
  %r = arith.select %c, %a, %a : i8, f32
  return
}

// -----

func.func @f(%c: vector<2xi1>, %a: vector<3xf32>) {
  // expected-error @below {{failed to verify that condition is signless i1 or has matching shape}}
  %r = arith.select %c, %a, %a : vector<2xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32, "packed">) {
  // expected-error @below {{expected condition type to have the same shape as the result type, expected 'tensor<2xi1, "packed">', but got 'tensor<2xi1>'}}
  %r = arith.select %c, %a, %a : tensor<2xi1>, tensor<2xf32, "packed">
  return
}
