// RUN: --emit-llvm

module attributes {
  llvm.data_layout = "e-m:e-i64:64", llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.module_asm = ["nop", "\22"],
  llvm.ident = "a compiler", llvm.commandline = "cc -O", llvm.dependent_libraries = ["m"], mine.note
} {
  llvm.comdat @groups {
    llvm.comdat_selector @"the one" any
  }
  llvm.mlir.global internal unnamed_addr constant @"0 \22\5C\FF\C3\A9"("a\00\22\5C\FF") {addr_space = 1 : i32, alignment = 4, section = "x y"}
  llvm.mlir.global external @elsewhere() : !llvm.struct<"file", opaque>
  llvm.mlir.global extern_weak @perhaps() : i32
  llvm.mlir.global weak hidden thread_local local_unnamed_addr @blank() {externally_initialized} : i32
  llvm.mlir.global common @shared(0 : i32) {dso_local} : i32
  llvm.mlir.global linkonce_odr @once(1 : i32) comdat(@groups::@"the one") {target_specific_attrs = [["a", "b"]]} : i32
  llvm.mlir.alias private @other : i32 {
    %0 = llvm.mlir.addressof @once : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @best : !llvm.func<f32 (f32)>, !llvm.ptr @pick
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [0 : i32], data = [#llvm.zero]

  llvm.func @start() {
    llvm.return
  }
  llvm.func extern_weak x86_stdcallcc @parameters(
    !llvm.ptr {llvm.sret = i64, llvm.noalias, llvm.align = 8, mine.note},
    !llvm.ptr {llvm.byval = !llvm.array<2 x i8>, llvm.nocapture, llvm.dereferenceable = 2, llvm.readonly},
    i8 {llvm.signext, llvm.inreg}, !llvm.target<"spirv.Image", f32, 1, 0>, ...)

  llvm.func internal @pick() -> (!llvm.ptr {llvm.noundef}) attributes {
    passthrough = ["cold", ["alignstack", "16"], "own", ["key", "a\22b"]], section = "text", alignment = 32,
    garbageCollector = "shadow-stack", personality = @start, no_inline, optimize_none, no_unwind, will_return,
    memory_effects = #llvm.memory_effects<other = read, argMem = readwrite, inaccessibleMem = none, errnoMem = write, targetMem0 = none, targetMem1 = read>,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, target_cpu = "x86-64", target_features = #llvm.target_features<["+sse", "-avx"]>,
    no_infs_fp_math = true, no_nans_fp_math = false, denormal_fp_math_f32 = "ieee", uwtable_kind = #llvm.uwtableKind<sync>,
    vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 4 : i32>, arm_streaming, arm_in_za,
    function_entry_count = 3, reqd_work_group_size = array<i32: 1, 2, 3>, intel_reqd_sub_group_size = 4 : i32,
    vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, llvm.emit_c_interface
  } {
    %0 = llvm.mlir.addressof @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
}
