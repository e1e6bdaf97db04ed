// RUN: --split-input-file

llvm.func @plain(!llvm.ptr<0>, !llvm.ptr<3>, !llvm<ptr>, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)

// -----

llvm.func @nested(!llvm.array<4 x !llvm.array<0 x ptr<1>>>, !llvm.array<2 x vector<[4]xf32>>, vector<2x!llvm.ptr>)
llvm.func @structs(!llvm.struct<()>, !llvm.struct<packed (i8, !llvm.struct<(x86_amx, ppc_fp128)>)>)
llvm.func @targets(!llvm.target<"a">, !llvm.struct<(target<"spirv.Image", f32, !llvm.void, 1, 4294967295>)>)
func.func private @functions(!llvm.ptr {a.b = [!llvm.func<void ()>, !llvm.func<i32 (...)>, !llvm.func<ptr (token, metadata, ...)>]})

// -----

llvm.func @named(!llvm.struct<"file", opaque>, !llvm.struct<"", ()>, !llvm.struct<"a \22b\22", packed (i8, i32)>)

// -----

// A part of a struct that holds itself spells that struct out.
!outer = !llvm.struct<"outer", (i32, array<2 x struct<"inner", (struct<"outer">, !llvm.struct<"inner">)>>)>
llvm.func @recursive(%s: !outer) {
  %0 = llvm.extractvalue %s[1, 0] : !outer
  %1 = llvm.freeze %0 : !llvm.struct<"inner", (struct<"outer", (i32, array<2 x struct<"inner">>)>, struct<"inner">)>
  %2 = llvm.extractvalue %s[1, 0, 1, 0] : !outer
  %3 = llvm.freeze %2 : !outer
  llvm.return
}
