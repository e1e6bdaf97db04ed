// RUN: --emit-llvm

llvm.func @integers(%a: i32, %b: i32, %v: vector<2xi64>) -> i1 {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %0, %b overflow<nsw> : i32
  %2 = llvm.mul %1, %b : i32
  %3 = llvm.udiv exact %2, %b : i32
  %4 = llvm.sdiv %3, %b : i32
  %5 = llvm.urem %4, %b : i32
  %6 = llvm.srem %5, %b : i32
  %7 = llvm.and %6, %b : i32
  %8 = llvm.or disjoint %7, %b : i32
  %9 = llvm.xor %8, %b : i32
  %10 = llvm.shl %9, %b overflow<nuw> : i32
  %11 = llvm.lshr exact %10, %b : i32
  %12 = llvm.ashr %v, %v : vector<2xi64>
  %13 = llvm.freeze %11 : i32
  %14 = llvm.icmp "ule" %13, %b : i32
  %15 = llvm.select %14, %a, %b {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  llvm.return %14 : i1
}

llvm.func @floats(%a: f32, %b: vector<[4]xf64>) {
  %0 = llvm.fadd %a, %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %1 = llvm.fsub %0, %a {fastmathFlags = #llvm.fastmath<nnan, ninf, reassoc>} : f32
  %2 = llvm.fmul %1, %a : f32
  %3 = llvm.fdiv %b, %b : vector<[4]xf64>
  %4 = llvm.frem %2, %a : f32
  %5 = llvm.fneg %4 {fastmathFlags = #llvm.fastmath<nsz>} : f32
  %6 = llvm.fcmp "_true" %5, %a : f32
  %7 = llvm.fcmp "uno" %5, %a {fastmathFlags = #llvm.fastmath<afn>} : f32
  %8 = llvm.select %7, %a, %5 {fastmathFlags = #llvm.fastmath<contract, arcp>} : i1, f32
  llvm.return
}

llvm.func @casts(%a: i32, %x: f32, %p: !llvm.ptr) {
  %0 = llvm.trunc %a overflow<nuw> : i32 to i7
  %1 = llvm.zext nneg %a : i32 to i128
  %2 = llvm.sext %a : i32 to i64
  %3 = llvm.fptrunc %x : f32 to bf16
  %4 = llvm.fpext %x : f32 to f80
  %5 = llvm.fptoui %x : f32 to i8
  %6 = llvm.fptosi %x : f32 to i8
  %7 = llvm.uitofp nneg %a : i32 to f16
  %8 = llvm.sitofp %a : i32 to !llvm.ppc_fp128
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %9 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
  %11 = llvm.bitcast %a : i32 to vector<2xf16>
  %12 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  llvm.return
}

!pair = !llvm.struct<"a \22pair\22", packed (i8, array<2 x struct<"inner", (f32, ptr)>>)>
llvm.func @aggregates(%s: !pair, %x: f32, %v: vector<2xf32>, %w: vector<[2]xf32>, %i: i32) {
  %0 = llvm.insertvalue %x, %s[1, 0, 0] : !pair
  %1 = llvm.extractvalue %0[1, 1] : !pair
  %2 = llvm.insertelement %x, %v[%i : i32] : vector<2xf32>
  %3 = llvm.extractelement %2[%i : i32] : vector<2xf32>
  %4 = llvm.shufflevector %v, %2 [3, -1, 0] : vector<2xf32>
  %5 = llvm.shufflevector %w, %w [0, 0] : vector<[2]xf32>
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %n: i64, %lanes: vector<2xi64>, %x: f32) {
  %0 = llvm.alloca %n x !pair {alignment = 64} : (i64) -> !llvm.ptr<5>
  %1 = llvm.getelementptr inbounds|nuw %p[%n, 1, -1] : (!llvm.ptr, i64) -> !llvm.ptr, !pair
  %2 = llvm.getelementptr nusw %p[%lanes] : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>, f32
  %3 = llvm.load volatile %p {nontemporal} : !llvm.ptr -> i64
  %4 = llvm.load %p invariant invariant_group dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
  %5 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 8} : !llvm.ptr -> i64
  llvm.store %x, %p : f32, !llvm.ptr
  llvm.store %x, %p atomic release {alignment = 16} : f32, !llvm.ptr
  %6 = llvm.atomicrmw volatile _and %p, %n syncscope("singlethread") monotonic : !llvm.ptr, i64
  %7 = llvm.atomicrmw fmaximum %p, %x seq_cst {alignment = 8} : !llvm.ptr, f32
  %8 = llvm.cmpxchg weak volatile %p, %n, %6 acq_rel monotonic : !llvm.ptr, i64
  llvm.fence syncscope("a\0Ab") seq_cst
  %9 = llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.unreachable
}

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func fastcc @quick(f32) -> f32

llvm.func @calls(%p: !llvm.ptr, %far: !llvm.ptr<1>, %n: i32, %x: f32) {
  %0 = llvm.call tail @printf(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) {no_unwind, convergent} : (!llvm.ptr {llvm.nonnull}, i32) -> (i32 {llvm.noundef})
  %1 = llvm.call fastcc @quick(%x) {fastmathFlags = #llvm.fastmath<nnan>, no_inline} : (f32) -> f32
  llvm.call %p(%n) ["deopt"(%n, %x : i32, f32), "other"()] : !llvm.ptr, (i32) -> ()
  llvm.call notail %far() : !llvm.ptr<1>, () -> ()
  %2 = llvm.inline_asm has_side_effects is_align_stack asm_dialect = intel "mov $0, $1\0A; \22x\22", "=r,r" %n : (i32) -> i32
  %3 = llvm.inline_asm operand_attrs = [{elementtype = i32}] "", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @forward(%n: i32) -> i32 {
  %0 = llvm.call musttail @forward(%n) : (i32) -> i32
  llvm.return %0 : i32
}
