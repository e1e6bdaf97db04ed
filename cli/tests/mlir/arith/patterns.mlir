// RUN: --canonicalize
func.func @add_constants(%x: i32) -> (i32, i32, i32) {
  %a = arith.constant 10 : i32
  %b = arith.constant 3 : i32
  %plus = arith.addi %x, %a : i32
  %minus = arith.subi %x, %a : i32
  %from = arith.subi %a, %x : i32
  %r1 = arith.addi %plus, %b : i32
  %r2 = arith.addi %minus, %b : i32
  %r3 = arith.addi %from, %b : i32
  return %r1, %r2, %r3 : i32, i32, i32
}

func.func @subtract_constants(%x: i32) -> (i32, i32, i32, i32, i32, i32) {
  %a = arith.constant 10 : i32
  %b = arith.constant 3 : i32
  %plus = arith.addi %x, %a : i32
  %minus = arith.subi %x, %a : i32
  %from = arith.subi %a, %x : i32
  %r1 = arith.subi %plus, %b : i32
  %r2 = arith.subi %b, %plus : i32
  %r3 = arith.subi %minus, %b : i32
  %r4 = arith.subi %b, %minus : i32
  %r5 = arith.subi %from, %b : i32
  %r6 = arith.subi %b, %from : i32
  return %r1, %r2, %r3, %r4, %r5, %r6 : i32, i32, i32, i32, i32, i32
}

func.func @negations(%x: i32, %y: i32) -> (i32, i32, i32) {
  %minus_one = arith.constant -1 : i32
  %negated = arith.muli %y, %minus_one : i32
  %r1 = arith.addi %x, %negated : i32
  %r2 = arith.addi %negated, %x : i32
  %difference = arith.subi %x, %y : i32
  %r3 = arith.subi %difference, %x : i32
  return %r1, %r2, %r3 : i32, i32, i32
}

func.func @multiply_constants(%x: i32) -> (i32) {
  %a = arith.constant 10 : i32
  %b = arith.constant 3 : i32
  %product = arith.muli %x, %a : i32
  %r1 = arith.muli %product, %b : i32
  return %r1 : i32
}

func.func @unused_halves(%x: i8, %y: i8) -> (i8, i8, i8) {
  %r1, %carry = arith.addui_extended %x, %y : i8, i1
  %r2, %signed = arith.mulsi_extended %x, %y : i8
  %r3, %unsigned = arith.mului_extended %y, %x : i8
  return %r1, %r2, %r3 : i8, i8, i8
}

func.func @inverted_comparison(%x: i8, %y: i8) -> (i1) {
  %true = arith.constant true
  %less = arith.cmpi ult, %x, %y : i8
  %r1 = arith.xori %less, %true : i1
  return %r1 : i1
}

func.func @unsigned_extensions(%x: i8, %y: i8) -> (i32, i32, i32, i1, i1, i16, i64, index) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r1 = arith.andi %a, %b : i32
  %r2 = arith.ori %a, %b : i32
  %r3 = arith.xori %a, %b : i32
  %r4 = arith.cmpi ne, %a, %b : i32
  %r5 = arith.cmpi slt, %a, %b : i32
  %r6 = arith.trunci %a : i32 to i16
  %r7 = arith.extsi %a : i32 to i64
  %r8 = arith.index_castui %a : i32 to index
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8 : i32, i32, i32, i1, i1, i16, i64, index
}

func.func @signed_extensions(%x: i8, %y: i8) -> (i32, i32, i32, i1, i1, i16, i64, index) {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r1 = arith.andi %a, %b : i32
  %r2 = arith.ori %a, %b : i32
  %r3 = arith.xori %a, %b : i32
  %r4 = arith.cmpi ne, %a, %b : i32
  %r5 = arith.cmpi slt, %a, %b : i32
  %r6 = arith.trunci %a : i32 to i16
  %r7 = arith.extsi %a : i32 to i64
  %r8 = arith.index_cast %a : i32 to index
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8 : i32, i32, i32, i1, i1, i16, i64, index
}

func.func @index_and_back(%x: i32) -> (i32, i32) {
  %signed = arith.index_cast %x : i32 to index
  %r1 = arith.index_cast %signed : index to i32
  %unsigned = arith.index_castui %x : i32 to index
  %r2 = arith.index_castui %unsigned : index to i32
  return %r1, %r2 : i32, i32
}

func.func @float_negations(%x: f32, %y: f32) -> (f32, f32) {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %r1 = arith.mulf %a, %b fastmath<nnan> : f32
  %r2 = arith.divf %a, %b : f32
  return %r1, %r2 : f32, f32
}

func.func @selects(%c: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8, i1, i8) {
  %true = arith.constant true
  %false = arith.constant false
  %one = arith.constant 1 : i8
  %zero = arith.constant 0 : i8
  %not = arith.xori %c, %true : i1
  %r1 = arith.select %not, %x, %y : i8
  %inner = arith.select %c, %x, %y : i8
  %r2 = arith.select %c, %inner, %z : i8
  %r3 = arith.select %c, %z, %inner : i8
  %r4 = arith.select %c, %false, %true : i1
  %r5 = arith.select %c, %one, %zero : i8
  return %r1, %r2, %r3, %r4, %r5 : i8, i8, i8, i1, i8
}
