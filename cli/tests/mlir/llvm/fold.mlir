// RUN: --canonicalize --split-input-file

llvm.func @use(...)

llvm.func @integers() {
  %three = llvm.mlir.constant(3 : i8) : i8
  %minus = llvm.mlir.constant(-127 : i8) : i8
  %eight = llvm.mlir.constant(8 : i8) : i8
  %0 = llvm.shl %minus, %three : i8
  %1 = llvm.shl %three, %eight : i8
  %2 = llvm.or %minus, %three : i8
  %3 = llvm.zext %minus : i8 to i32
  llvm.call @use(%0, %1, %2, %3) vararg(!llvm.func<void (...)>) : (i8, i8, i8, i32) -> ()
  llvm.return
}

llvm.func @comparisons(%a: i32, %v: vector<2xi8>) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %a x i8 : (i32) -> !llvm.ptr
  %0 = llvm.icmp "eq" %a, %a : i32
  %1 = llvm.icmp "ne" %v, %v : vector<2xi8>
  %2 = llvm.icmp "eq" %null, %slot : !llvm.ptr
  %3 = llvm.icmp "slt" %a, %a : i32
  llvm.call @use(%0, %1, %2, %3) vararg(!llvm.func<void (...)>) : (i1, vector<2xi1>, i1, i1) -> ()
  llvm.return
}

llvm.func @casts(%a: i32, %p: !llvm.ptr, %v: vector<1xf32>) {
  %float = llvm.bitcast %a : i32 to f32
  %0 = llvm.bitcast %float : f32 to i32
  %1 = llvm.bitcast %float : f32 to vector<4xi8>
  %2 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr
  %3 = llvm.shufflevector %v, %v [0] : vector<1xf32>
  llvm.call @use(%0, %1, %2, %3) vararg(!llvm.func<void (...)>) : (i32, vector<4xi8>, !llvm.ptr, vector<1xf32>) -> ()
  llvm.return
}

llvm.func @addresses(%p: !llvm.ptr, %i: i64) {
  %zero = llvm.mlir.constant(0 : index) : i64
  %large = llvm.mlir.constant(1073741824 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr %p[%i, %zero] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x i8>
  %2 = llvm.getelementptr %p[%large] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.call @use(%0, %1, %2) vararg(!llvm.func<void (...)>) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

!pair = !llvm.struct<(i32, array<2 x i32>)>

llvm.func @inserted(%s: !pair, %a: i32, %b: i32) -> i32 {
  %0 = llvm.insertvalue %a, %s[1, 0] : !pair
  %1 = llvm.insertvalue %b, %0[0] : !pair
  %2 = llvm.extractvalue %1[1] : !pair
  %3 = llvm.extractvalue %2[0] : !llvm.array<2 x i32>
  %4 = llvm.extractvalue %1[1, 1] : !pair
  %5 = llvm.add %3, %4 : i32
  llvm.return %5 : i32
}

llvm.func @partly_inserted(%s: !pair, %a: i32) -> !llvm.array<2 x i32> {
  %0 = llvm.insertvalue %a, %s[1, 0] : !pair
  %1 = llvm.extractvalue %0[1] : !pair
  llvm.return %1 : !llvm.array<2 x i32>
}

llvm.func @of_poison() -> i32 {
  %0 = llvm.mlir.poison : !pair
  %1 = llvm.extractvalue %0[1, 1] : !pair
  llvm.return %1 : i32
}

llvm.func @of_constant() -> i32 {
  %0 = llvm.mlir.constant(dense<[4, 5]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %1 = llvm.extractvalue %0[1] : !llvm.array<2 x i32>
  llvm.return %1 : i32
}
