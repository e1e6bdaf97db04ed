// RUN: --emit-llvm

llvm.mlir.global @extended(-1 : i8) : i32
llvm.mlir.global @unsigned(255 : ui8) : i32
llvm.mlir.global @cut(4294967297 : index) : i32
llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128
llvm.mlir.global @flags(dense<[true, false]> : vector<2xi1>) : vector<2xi1>
llvm.mlir.global @singles(dense<[0.1, -0.0, 1.0e-45, 3.0e38, 0x7F800000, 0xFFA00001]> : tensor<6xf32>) : !llvm.array<6 x f32>
llvm.mlir.global @doubles(dense<[0.1, 5.0e-324, 1.0e15, 0x7FF0000000000001]> : tensor<4xf64>) : !llvm.array<4 x f64>
llvm.mlir.global @others([1.5 : f16, 1.5 : bf16, -1.5 : f80, 0x3FFB999999999999999999999999999A : f128]) : !llvm.struct<(f16, bf16, f80, f128)>
llvm.mlir.global @bits(1.5 : f8E4M3FN) : i8
llvm.mlir.global @rows(dense<[[1, 2], [0, 0], [3, -4]]> : tensor<3x2xi8>) : !llvm.array<3 x array<2 x i8>>
llvm.mlir.global @splat(dense<7> : tensor<2x3xi16>) : !llvm.array<2 x vector<3xi16>>
llvm.mlir.global @bytes(dense<65> : tensor<3xi8>) : !llvm.array<3 x i8>
llvm.mlir.global @zeros(dense<0.0> : tensor<100000xf32>) : !llvm.array<100000 x f32>
llvm.mlir.global @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @same_complex(dense<(1, 2)> : tensor<2xcomplex<i8>>) : !llvm.array<2 x struct<(i8, i8)>>
llvm.mlir.global @sparse(sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>) : !llvm.array<3 x array<2 x i32>>
llvm.mlir.global @resource(dense_resource<blob> : tensor<2xi32>) : !llvm.array<2 x i32>

!entry = !llvm.struct<"entry", (ptr, i64, array<2 x i32>, f64)>
llvm.mlir.global @computed() : !entry {
  %all = llvm.mlir.poison : !entry
  %rows = llvm.mlir.addressof @rows : !llvm.ptr
  %two = llvm.mlir.constant(2 : i64) : i64
  %row = llvm.getelementptr inbounds|nuw %rows[%two] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %0 = llvm.insertvalue %row, %all[0] : !entry
  %address = llvm.ptrtoint %rows : !llvm.ptr to i64
  %three = llvm.mlir.constant(-3 : i32) : i32
  %wide = llvm.zext %three : i32 to i64
  %sum = llvm.add %address, %wide : i64
  %1 = llvm.insertvalue %sum, %0[1] : !entry
  %nine = llvm.mul %three, %three : i32
  %less = llvm.icmp "ult" %three, %nine : i32
  %chosen = llvm.select %less, %three, %nine : i1, i32
  %2 = llvm.insertvalue %chosen, %1[2, 1] : !entry
  %again = llvm.extractvalue %2[2, 1] : !entry
  %float = llvm.sitofp %again : i32 to f64
  %square = llvm.fmul %float, %float : f64
  %3 = llvm.insertvalue %square, %2[3] : !entry
  llvm.return %3 : !entry
}

llvm.func @operands(%p: !llvm.ptr) {
  %scalable = llvm.mlir.constant(dense<1.0> : vector<[4]xf32>) : vector<[4]xf32>
  llvm.store %scalable, %p : vector<[4]xf32>, !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.store %null, %p : !llvm.ptr, !llvm.ptr
  %undefined = llvm.mlir.undef : !llvm.struct<()>
  llvm.store %undefined, %p : !llvm.struct<()>, !llvm.ptr
  %text = llvm.mlir.constant("hi") : !llvm.array<2 x i8>
  llvm.store %text, %p : !llvm.array<2 x i8>, !llvm.ptr
  llvm.return
}

{-# dialect_resources: { builtin: { blob: "0x0400000001000000FEFFFFFF" } } #-}
