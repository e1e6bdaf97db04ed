// RUN:
func.func @constants() {
  %r1 = arith.constant true
  %r2 = arith.constant 0 : i1
  %r3 = arith.constant 255 : i8
  %r4 = arith.constant -3 : index
  %r5 = arith.constant 170141183460469231731687303715884105727 : i128
  %r6 = arith.constant {app.note} 0.1 : bf16
  %r7 = arith.constant dense<1> : vector<[4]xi8>
  %r8 = arith.constant dense<[1, 2]> : tensor<2xui8>
  %r9 = arith.constant sparse<[[1]], [2.0]> : tensor<4xf32>
  return
}

func.func @integers(%a: i32, %v: vector<[4]xindex>) {
  %r1 = arith.addi %a, %a : i32
  %r2 = arith.subi %a, %a : i32
  %r3 = arith.muli %a, %a : i32
  %r4 = arith.divui %a, %a : i32
  %r5 = arith.divsi %a, %a : i32
  %r6 = arith.ceildivui %a, %a : i32
  %r7 = arith.ceildivsi %a, %a : i32
  %r8 = arith.floordivsi %a, %a : i32
  %r9 = arith.remui %a, %a : i32
  %r10 = arith.remsi %a, %a : i32
  %r11 = arith.andi %a, %a : i32
  %r12 = arith.ori %a, %a : i32
  %r13 = arith.xori %a, %a : i32
  %r14 = arith.shli %a, %a : i32
  %r15 = arith.shrui %a, %a : i32
  %r16 = arith.shrsi %a, %a : i32
  %r17 = arith.maxsi %a, %a : i32
  %r18 = arith.maxui %a, %a : i32
  %r19 = arith.minsi %a, %a : i32
  %r20 = arith.minui %a, %a : i32
  %r21 = arith.addi %v, %v overflow<nuw, nsw> {app.note} : vector<[4]xindex>
  %r22 = arith.shli %a, %a overflow<none> : i32
  %r23 = arith.divsi %a, %a exact : i32
  %r24, %r25 = arith.addui_extended %v, %v : vector<[4]xindex>, vector<[4]xi1>
  %r26, %r27 = arith.mulsi_extended %a, %a : i32
  %r28, %r29 = arith.mului_extended %a, %a : i32
  %r30 = arith.cmpi ule, %a, %a : i32
  %r31 = arith.cmpi "ne", %v, %v : vector<[4]xindex>
  return
}

func.func @floats(%a: f32, %t: tensor<?xf16>) {
  %r1 = arith.addf %a, %a : f32
  %r2 = arith.subf %a, %a : f32
  %r3 = arith.mulf %a, %a : f32
  %r4 = arith.divf %a, %a : f32
  %r5 = arith.remf %a, %a : f32
  %r6 = arith.maximumf %a, %a : f32
  %r7 = arith.minimumf %a, %a : f32
  %r8 = arith.maxnumf %a, %a : f32
  %r9 = arith.minnumf %a, %a : f32
  %r10 = arith.negf %a fastmath<fast> : f32
  %r11 = arith.mulf %t, %t fastmath<nsz, nnan> : tensor<?xf16>
  %r12 = arith.cmpf true, %a, %a : f32
  %r13 = arith.cmpf uno, %t, %t fastmath<ninf> : tensor<?xf16>
  return
}

func.func @casts(%a: i32, %x: f32, %s: f8E8M0FNU, %m: memref<4xi32>) {
  %r1 = arith.extui %a : i32 to i33
  %r2 = arith.extsi %a : i32 to i33
  %r3 = arith.trunci %a overflow<nsw> : i32 to i1
  %r4 = arith.extf %x fastmath<none> : f32 to f64
  %r5 = arith.truncf %x : f32 to f16
  %r6 = arith.truncf %x downward fastmath<contract> : f32 to bf16
  %r7 = arith.scaling_extf %x, %s : f32, f8E8M0FNU to f64
  %r8 = arith.scaling_truncf %x, %s upward : f32, f8E8M0FNU to f4E2M1FN
  %r9 = arith.uitofp %a : i32 to f32
  %r10 = arith.sitofp %a : i32 to f32
  %r11 = arith.bitcast %a : i32 to f32
  %r12 = arith.fptoui %x : f32 to i8
  %r13 = arith.fptosi %x : f32 to i8
  %r14 = arith.index_cast %a : i32 to index
  %r15 = arith.index_castui %a : i32 to index
  %r16 = arith.index_cast %m : memref<4xi32> to memref<4xindex>
  return
}

func.func @selects(%c: i1, %mask: vector<2xi1>, %v: vector<2xf32>, %m: memref<f32>) {
  %r1 = arith.select %c, %m, %m : i1, memref<f32>
  %r2 = arith.select %c, %v, %v {app.note} : vector<2xf32>
  %r3 = arith.select %mask, %v, %v : vector<2xi1>, vector<2xf32>
  return
}
