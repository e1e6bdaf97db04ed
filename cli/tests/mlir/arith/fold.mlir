// RUN: --canonicalize
func.func @integers() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %a = arith.constant -101 : i8
  %b = arith.constant 3 : i8
  %r1 = arith.addi %a, %b : i8
  %r2 = arith.subi %a, %b : i8
  %r3 = arith.muli %a, %b : i8
  %r4 = arith.divui %a, %b : i8
  %r5 = arith.divsi %a, %b : i8
  %r6 = arith.ceildivui %a, %b : i8
  %r7 = arith.ceildivsi %a, %b : i8
  %r8 = arith.floordivsi %a, %b : i8
  %r9 = arith.remui %a, %b : i8
  %r10 = arith.remsi %a, %b : i8
  %r11 = arith.andi %a, %b : i8
  %r12 = arith.ori %a, %b : i8
  %r13 = arith.xori %a, %b : i8
  %r14 = arith.shli %a, %b : i8
  %r15 = arith.shrui %a, %b : i8
  %r16 = arith.shrsi %a, %b : i8
  %r17 = arith.maxsi %a, %b : i8
  %r18 = arith.maxui %a, %b : i8
  %r19 = arith.minsi %a, %b : i8
  %r20 = arith.minui %a, %b : i8
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @wide() -> (i200, i200, i200, i200, i200, i200) {
  %a = arith.constant -1427247692705959881058285969449495136382746631 : i200
  %b = arith.constant 67 : i200
  %r1 = arith.muli %a, %b : i200
  %r2 = arith.divui %a, %b : i200
  %r3 = arith.floordivsi %a, %b : i200
  %r4 = arith.remsi %a, %b : i200
  %r5 = arith.shli %a, %b : i200
  %r6 = arith.shrui %a, %b : i200
  return %r1, %r2, %r3, %r4, %r5, %r6 : i200, i200, i200, i200, i200, i200
}

func.func @extended() -> (i8, i1, i8, i8, i8, i8) {
  %a = arith.constant -3 : i8
  %b = arith.constant 100 : i8
  %r1, %r2 = arith.addui_extended %a, %b : i8, i1
  %r3, %r4 = arith.mulsi_extended %a, %b : i8
  %r5, %r6 = arith.mului_extended %a, %b : i8
  return %r1, %r2, %r3, %r4, %r5, %r6 : i8, i1, i8, i8, i8, i8
}

func.func @elements() -> (vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8>, vector<3xi16>, vector<3xf16>) {
  %a = arith.constant dense<[1, -2, 127]> : vector<3xi8>
  %b = arith.constant dense<2> : vector<3xi8>
  %c = arith.constant dense<[1, 0, 1]> : vector<3xi8>
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %r1 = arith.addi %a, %b : vector<3xi8>
  %r2 = arith.muli %b, %b : vector<3xi8>
  %r3 = arith.divsi %a, %c : vector<3xi8>
  %r4 = arith.cmpi ult, %a, %b : vector<3xi8>
  %r5 = arith.select %mask, %a, %b : vector<3xi1>, vector<3xi8>
  %r6 = arith.extui %a : vector<3xi8> to vector<3xi16>
  %r7 = arith.sitofp %a : vector<3xi8> to vector<3xf16>
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7 : vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8>, vector<3xi16>, vector<3xf16>
}

func.func @undefined() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %least = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %width = arith.constant 8 : i8
  %r1 = arith.divsi %least, %minus_one : i8
  %r2 = arith.ceildivsi %least, %minus_one : i8
  %r3 = arith.floordivsi %least, %minus_one : i8
  %r4 = arith.ceildivsi %least, %width : i8
  %r5 = arith.divui %least, %zero : i8
  %r6 = arith.divsi %least, %zero : i8
  %r7 = arith.ceildivui %least, %zero : i8
  %r8 = arith.ceildivsi %least, %zero : i8
  %r9 = arith.floordivsi %least, %zero : i8
  %r10 = arith.remui %least, %zero : i8
  %r11 = arith.remsi %least, %zero : i8
  %r12 = arith.shli %least, %width : i8
  %r13 = arith.shrui %least, %width : i8
  %r14 = arith.shrsi %least, %width : i8
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @floats() -> (f16, f16, f16, f16, f16, f16, f16, f16, f16, f16) {
  %a = arith.constant 0.1 : f16
  %b = arith.constant -3.0 : f16
  %r1 = arith.addf %a, %b : f16
  %r2 = arith.subf %a, %b : f16
  %r3 = arith.mulf %a, %b : f16
  %r4 = arith.divf %a, %b : f16
  %r5 = arith.remf %a, %b : f16
  %r6 = arith.maximumf %a, %b : f16
  %r7 = arith.minimumf %a, %b : f16
  %r8 = arith.maxnumf %a, %b : f16
  %r9 = arith.minnumf %a, %b : f16
  %r10 = arith.negf %a : f16
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10 : f16, f16, f16, f16, f16, f16, f16, f16, f16, f16
}

func.func @nans(%x: f32) -> (f32, f32, f32, i1, i1, i1) {
  %nan = arith.constant 0x7FC00000 : f32
  %one = arith.constant 1.0 : f32
  %zero = arith.constant 0.0 : f32
  %r1 = arith.divf %one, %zero : f32
  %r2 = arith.maximumf %nan, %one : f32
  %r3 = arith.maxnumf %nan, %one : f32
  %r4 = arith.cmpf olt, %x, %nan : f32
  %r5 = arith.cmpf ult, %nan, %x : f32
  %r6 = arith.cmpf oge, %one, %zero : f32
  return %r1, %r2, %r3, %r4, %r5, %r6 : f32, f32, f32, i1, i1, i1
}

func.func @integer_casts() -> (i70, i70, i8, index, index, bf16, bf16, bf16) {
  %a = arith.constant -300 : i16
  %r1 = arith.extui %a : i16 to i70
  %r2 = arith.extsi %a : i16 to i70
  %r3 = arith.trunci %a : i16 to i8
  %r4 = arith.index_cast %a : i16 to index
  %r5 = arith.index_castui %a : i16 to index
  %r6 = arith.uitofp %a : i16 to bf16
  %r7 = arith.sitofp %a : i16 to bf16
  %r8 = arith.bitcast %a : i16 to bf16
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8 : i70, i70, i8, index, index, bf16, bf16, bf16
}

func.func @float_casts() -> (f128, f8E5M2, f16, i8, i8, i32) {
  %exact = arith.constant -2.5 : f32
  %inexact = arith.constant 0.1 : f32
  %r1 = arith.extf %inexact : f32 to f128
  %r2 = arith.truncf %exact : f32 to f8E5M2
  %r3 = arith.truncf %inexact : f32 to f16
  %r4 = arith.fptosi %exact : f32 to i8
  %r5 = arith.fptoui %exact : f32 to i8
  %r6 = arith.bitcast %exact : f32 to i32
  return %r1, %r2, %r3, %r4, %r5, %r6 : f128, f8E5M2, f16, i8, i8, i32
}

func.func @neutral(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %least = arith.constant -128 : i8
  %greatest = arith.constant 127 : i8
  %r1 = arith.addi %x, %zero : i8
  %r2 = arith.subi %x, %zero : i8
  %r3 = arith.ori %x, %zero : i8
  %r4 = arith.xori %x, %zero : i8
  %r5 = arith.shli %x, %zero : i8
  %r6 = arith.shrui %x, %zero : i8
  %r7 = arith.shrsi %x, %zero : i8
  %r8 = arith.maxui %x, %zero : i8
  %r9 = arith.muli %x, %one : i8
  %r10 = arith.divui %x, %one : i8
  %r11 = arith.divsi %x, %one : i8
  %r12 = arith.ceildivui %x, %one : i8
  %r13 = arith.ceildivsi %x, %one : i8
  %r14 = arith.floordivsi %x, %one : i8
  %r15 = arith.andi %ones, %x : i8
  %r16 = arith.minui %ones, %x : i8
  %r17 = arith.maxsi %x, %least : i8
  %r18 = arith.minsi %x, %greatest : i8
  %r19 = arith.andi %x, %x : i8
  %r20 = arith.ori %x, %x : i8
  %r21 = arith.maxsi %x, %x : i8
  %r22 = arith.minui %x, %x : i8
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20, %r21, %r22 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @absorbing(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %greatest = arith.constant 127 : i8
  %r1 = arith.muli %x, %zero : i8
  %r2 = arith.andi %x, %zero : i8
  %r3 = arith.minui %x, %zero : i8
  %r4 = arith.remui %x, %one : i8
  %r5 = arith.remsi %x, %one : i8
  %r6 = arith.ori %x, %ones : i8
  %r7 = arith.maxui %x, %ones : i8
  %r8 = arith.maxsi %x, %greatest : i8
  %r9 = arith.subi %x, %x : i8
  %r10 = arith.xori %x, %x : i8
  %not = arith.xori %x, %ones : i8
  %r11 = arith.andi %x, %not : i8
  %r12 = arith.ori %x, %not : i8
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @extended_identities(%x: i8) -> (i8, i1) {
  %zero = arith.constant 0 : i8
  %r1, %r2 = arith.addui_extended %x, %zero : i8, i1
  return %r1, %r2 : i8, i1
}

func.func @product_identities(%x: i8) -> (i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %r1, %r2 = arith.mulsi_extended %x, %zero : i8
  %r3, %r4 = arith.mului_extended %x, %one : i8
  return %r1, %r2, %r3, %r4 : i8, i8, i8, i8
}

func.func @dynamic_shape(%x: tensor<?xi8>) -> (tensor<?xi8>) {
  %r1 = arith.subi %x, %x : tensor<?xi8>
  return %r1 : tensor<?xi8>
}

func.func @undone(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8) {
  %sum = arith.addi %x, %y : i8
  %difference = arith.subi %x, %y : i8
  %product = arith.muli %x, %y overflow<nsw> : i8
  %either = arith.xori %x, %y : i8
  %both = arith.andi %x, %y : i8
  %r1 = arith.subi %sum, %x : i8
  %r2 = arith.addi %y, %difference : i8
  %r3 = arith.divsi %product, %y : i8
  %r4 = arith.divui %product, %y : i8
  %r5 = arith.xori %x, %either : i8
  %r6 = arith.andi %both, %y : i8
  return %r1, %r2, %r3, %r4, %r5, %r6 : i8, i8, i8, i8, i8, i8
}

func.func @float_identities(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %infinity = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %r1 = arith.addf %x, %minus_zero : f32
  %r2 = arith.addf %x, %zero : f32
  %r3 = arith.subf %x, %zero : f32
  %r4 = arith.mulf %x, %one : f32
  %r5 = arith.divf %x, %one : f32
  %r6 = arith.mulf %x, %zero : f32
  %r7 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  %r8 = arith.minimumf %x, %infinity : f32
  %r9 = arith.minnumf %x, %nan : f32
  %r10 = arith.maximumf %x, %x : f32
  %minus = arith.negf %x : f32
  %r11 = arith.negf %minus : f32
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @cast_chains(%x: i16, %f: f16, %d: f64) -> (i64, i16, i8, bf16, f16, f64, f64) {
  %wide = arith.extsi %x : i16 to i32
  %r1 = arith.extsi %wide : i32 to i64
  %r2 = arith.trunci %wide : i32 to i16
  %r3 = arith.trunci %wide : i32 to i8
  %bits = arith.bitcast %x : i16 to f16
  %r4 = arith.bitcast %bits : f16 to bf16
  %long = arith.extf %f : f16 to f32
  %r5 = arith.truncf %long : f32 to f16
  %short = arith.truncf %d fastmath<contract> : f64 to f32
  %r6 = arith.extf %short fastmath<contract> : f32 to f64
  %r7 = arith.extf %short : f32 to f64
  return %r1, %r2, %r3, %r4, %r5, %r6, %r7 : i64, i16, i8, bf16, f16, f64, f64
}

func.func @comparisons(%x: i8, %b: i1) -> (i1, i1, i1) {
  %zero = arith.constant 0 : i8
  %r1 = arith.cmpi sle, %x, %x : i8
  %r2 = arith.cmpi slt, %zero, %x : i8
  %wide = arith.extui %b : i1 to i8
  %r3 = arith.cmpi ne, %wide, %zero : i8
  return %r1, %r2, %r3 : i1, i1, i1
}

func.func @selects(%c: i1, %x: i8, %y: i8) -> (i8, i8, i1, i8) {
  %true = arith.constant true
  %false = arith.constant false
  %same = arith.cmpi eq, %x, %y : i8
  %r1 = arith.select %c, %x, %x : i8
  %r2 = arith.select %false, %x, %y : i8
  %r3 = arith.select %c, %true, %false : i1
  %r4 = arith.select %same, %x, %y : i8
  return %r1, %r2, %r3, %r4 : i8, i8, i1, i8
}
