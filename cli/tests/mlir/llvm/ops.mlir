// RUN: --split-input-file

llvm.func @arithmetic(%a: i32, %x: f32, %v: vector<4xi32>, %p: !llvm.ptr, %c: i1) {
  %0 = llvm.add %a, %a overflow<nuw, nsw> : i32
  %1 = llvm.sub %v, %v overflow<none> {note} : vector<4xi32>
  %2 = llvm.sdiv exact %a, %a : i32
  %3 = llvm.or disjoint %a, %a : i32
  %4 = llvm.urem %a, %a : i32
  %5 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, ninf, nsz, arcp, contract, afn, reassoc>} : f32
  %6 = llvm.fneg %x {fastmathFlags = #llvm.fastmath<none>} : f32
  %7 = llvm.icmp "ule" %p, %p : !llvm.ptr
  %8 = llvm.icmp "sgt" %v, %v : vector<4xi32>
  %9 = llvm.fcmp "_true" %x, %x {fastmathFlags = #llvm.fastmath<nsz, afn>} : f32
  %10 = llvm.select %c, %x, %x : i1, f32
  %11 = llvm.trunc %a overflow<nuw> : i32 to i8
  %12 = llvm.zext nneg %v : vector<4xi32> to vector<4xi64>
  %13 = llvm.sext %a : i32 to i64
  %14 = llvm.uitofp nneg %a : i32 to f64
  %15 = llvm.fptosi %x : f32 to i8
  %16 = llvm.fpext %x : f32 to f128
  %17 = llvm.ptrtoint %p : !llvm.ptr to i64
  %18 = llvm.inttoptr %17 dereferenceable<bytes = 8> : i64 to !llvm.ptr
  %19 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %20 = llvm.bitcast %v : vector<4xi32> to i128
  llvm.return
}

// -----

llvm.func @constants() {
  %0 = llvm.mlir.constant(3 : index) : i64
  %1 = llvm.mlir.constant(1.5 : f8E5M2) : i8
  %2 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
  %3 = llvm.mlir.constant(dense<1.0> : tensor<2x2xf32>) : !llvm.array<2 x vector<2xf32>>
  %4 = llvm.mlir.constant(dense<1> : vector<[4]xi8>) : vector<[4]xi8>
  %5 = llvm.mlir.constant([1.0 : f32, 2 : i8]) : !llvm.struct<(f32, i8)>
  %6 = llvm.mlir.constant([[1 : i8, 2 : i8], #llvm.zero]) : !llvm.array<2 x struct<(i8, i8)>>
  %7 = llvm.mlir.undef : !llvm.struct<(i8)>
  %8 = llvm.mlir.poison : i1
  %9 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  %10 = llvm.mlir.none : !llvm.token
  llvm.return
}

// -----

llvm.func @parts(%s: !llvm.struct<(i32, array<2 x f32>)>, %v: vector<4xf32>, %w: vector<[2]xi8>, %i: i64) {
  %0 = llvm.extractvalue %s[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.insertvalue %0, %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %2 = llvm.extractelement %v[%i : i64] : vector<4xf32>
  %3 = llvm.insertelement %2, %v[%i : i64] : vector<4xf32>
  %4 = llvm.shufflevector %v, %3 [7, -1] : vector<4xf32>
  %5 = llvm.shufflevector %w, %w [0, 0, 0, 0] : vector<[2]xi8>
  %6 = llvm.freeze %5 : vector<[4]xi8>
  llvm.return
}

// -----

llvm.func @memory(%p: !llvm.ptr, %n: i32, %x: f32) {
  %0 = llvm.alloca %n x f32 {alignment = 0} : (i32) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x !llvm.array<2 x i8> {alignment = 8, note} : (i32) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %p[%n, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i32>)>
  %3 = llvm.getelementptr nusw %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %4 = llvm.load volatile %p invariant invariant_group dereferenceable<bytes = 4, mayBeNull = true> {nontemporal} : !llvm.ptr -> !llvm.ptr
  %5 = llvm.load %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> f32
  llvm.store volatile %x, %p atomic seq_cst invariant_group {alignment = 4} : f32, !llvm.ptr
  %6 = llvm.atomicrmw volatile fmax %p, %x syncscope("agent") monotonic : !llvm.ptr, f32
  %7 = llvm.atomicrmw _xor %p, %n acq_rel {alignment = 8} : !llvm.ptr, i32
  %8 = llvm.cmpxchg weak volatile %p, %n, %n syncscope("agent") release acquire : !llvm.ptr, i32
  llvm.fence release
  %9 = llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.return
}

// -----

llvm.func @branches(%a: i32, %c: i1) {
  %p = llvm.blockaddress <function = @branches, tag = <id = 1>> : !llvm.ptr
  llvm.switch %a : i32, ^empty [-1: ^join(%a : i32), 2: ^empty] {branch_weights = array<i32: 1, 2, 3>}
^empty:
  llvm.switch %a : i32, ^pick []
^pick:
  llvm.cond_br %c weights([1, 9]), ^jump, ^join(%a : i32)
^jump:
  llvm.indirectbr %p : !llvm.ptr, [^empty, ^join(%a : i32)]
^nowhere:
  llvm.indirectbr %p : !llvm.ptr, []
^join(%b: i32):
  llvm.blocktag <id = 1>
  llvm.br ^stop
^stop:
  llvm.unreachable
}

// -----

llvm.comdat @groups {
  llvm.comdat_selector @once any
}
llvm.func @any(...)
llvm.func extern_weak @named_anyway(%a: i32 {llvm.signext}) -> !llvm.void
llvm.func weak hidden local_unnamed_addr fastcc @f(%a: i32 {llvm.noundef}, %p: !llvm.ptr {llvm.byval = i64}, ...)
    -> (i32 {llvm.zeroext}) vscale_range(1, 2) comdat(@groups::@once) attributes {
  frame_pointer = #llvm.framePointerKind<"non-leaf">, sym_visibility = "private", uwtable_kind = #llvm.uwtableKind<async>,
  target_features = #llvm.target_features<["+sse2", "-avx"]>, vec_type_hint = #llvm.vec_type_hint<hint = i32, is_signed = true>,
  memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>
} {
  %0 = llvm.call fastcc tail @f(%a, %p, %a) vararg(!llvm.func<i32 (i32, ptr, ...)>) ["a"(%a, %p : i32, !llvm.ptr), "b"()] {no_unwind}
      : (i32 {llvm.noundef}, !llvm.ptr, i32) -> (i32 {llvm.zeroext})
  llvm.call %p(%a) [] {fastmathFlags = #llvm.fastmath<nnan>} : !llvm.ptr, (i32) -> ()
  %1 = llvm.call_intrinsic "llvm.bswap.i32"(%a) ["a"()] : (i32) -> i32
  %2 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel "bswap $0", "=r,0" %a : (i32) -> i32
  llvm.inline_asm "nop", "" : () -> ()
  llvm.return %0 : i32
}

// -----

llvm.mlir.global @elsewhere() : i32
llvm.mlir.global private constant @text("a\00")
llvm.mlir.global common protected thread_local unnamed_addr @zeros(dense<0> : tensor<2xi8>) {addr_space = 1 : i32, alignment = 8, dso_local} : !llvm.array<2 x i8>
llvm.mlir.global internal @pointer() : !llvm.ptr<1> {
  %0 = llvm.mlir.addressof @zeros : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}
llvm.mlir.alias private hidden @other {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc weak hidden @best : !llvm.func<void ()>, !llvm.ptr @pick
llvm.func @pick() -> !llvm.ptr {
  llvm.call @best() : () -> ()
  %0 = llvm.call @pick() : () -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [], priorities = [], data = []

// -----

llvm.func @intrinsics(%a: i32, %x: f32, %p: !llvm.ptr, %c: i1, %b: i8) {
  %0 = llvm.intr.sqrt(%x) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
  %1 = llvm.intr.fma(%x, %x, %x) : (f32, f32, f32) -> f32
  %2 = llvm.intr.powi(%x, %a) : (f32, i32) -> f32
  %3 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %4 = llvm.intr.lround(%x) : (f32) -> i64
  %5 = llvm.intr.umax(%a, %a) : (i32, i32) -> i32
  %6 = llvm.intr.scmp(%a, %a) : (i32, i32) -> i8
  %7 = "llvm.intr.ctlz"(%a) <{is_zero_poison = false}> : (i32) -> i32
  %8 = "llvm.intr.uadd.with.overflow"(%a, %a) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %9 = llvm.intr.expect.with.probability %a, %a, 0.25 : i32
  "llvm.intr.memcpy"(%p, %p, %a) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = true, len = 4 : i32}> : (!llvm.ptr, i8) -> ()
  llvm.intr.assume %c ["align"(%p, %a : !llvm.ptr, i32)] : i1
  llvm.intr.assume %c : i1
  %10 = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.intr.vacopy %p to %10 : !llvm.ptr, !llvm.ptr
  llvm.intr.stackrestore %10 : !llvm.ptr
  llvm.intr.trap
  llvm.return
}
