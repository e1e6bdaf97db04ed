// RUN: --allow-unregistered-dialect
// DIFFERS: mlir-opt declares all of this, and prints it in its own syntax.

// What the dialect leaves out is kept whole, on the ops that it declares too.
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#file = #llvm.di_file<"a.c" in "">
#variable = #llvm.di_global_variable<name = "g", file = #file, line = 1, type = #llvm.di_null_type>

"llvm.mlir.global"() <{dbg_exprs = [#llvm.di_global_variable_expression<var = #variable, expr = <>>], global_type = i32,
                       linkage = #llvm.linkage<external>, sym_name = "g"}> ({}) : () -> ()
llvm.func @personality(...) -> i32
"llvm.func"() <{function_type = !llvm.func<void (ptr, !ptr.ptr<#llvm.address_space<0>>)>, personality = @personality, sym_name = "f"}> ({
^entry(%p: !llvm.ptr, %q: !ptr.ptr<#llvm.address_space<0>>):
  %0 = "llvm.load"(%p) <{tbaa = [#tag]}> : (!llvm.ptr) -> i32
  "llvm.invoke"(%p)[^done, ^thrown] <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!llvm.ptr) -> ()
^thrown:
  %1 = "llvm.landingpad"() <{cleanup}> : () -> !llvm.struct<(ptr, i32)>
  "llvm.br"()[^done] <{loop_annotation = #llvm.loop_annotation<mustProgress = true>}> : () -> ()
^done:
  llvm.return
}) : () -> ()

// An unregistered op may be a symbol table, so what is named inside one is not looked for.
"other.module"() ({
  llvm.func @g() {
    %0 = llvm.mlir.addressof @g : !llvm.ptr
    llvm.call @g() : () -> ()
    llvm.return
  }
}) : () -> ()
