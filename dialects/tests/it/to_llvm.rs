//! `--convert-to-llvm`: what it builds and what it refuses. `.ci/check-lowering` runs the code.

use std::collections::BTreeSet;

use tomlir::builtin::{IntegerAttr, MemRefType, StringAttr};
use tomlir::convert::ConversionPattern;
use tomlir::pass::Pass;
use tomlir::reflect::DialectDecl;
use tomlir::testing::Suite;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Dialect, Ir, Result, Type};
use tomlir_dialects::llvm::{self, ConvertToLlvm, MemRefDescriptor};
use tomlir_dialects::{ALL, arith, builtin, cf, complex, func, index, math, memref, scf, ub};

mod user {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "user"
        types = { pair = {}, unit = {} }
        ops.wrap = { operands = ["pointer: AnyType", "sizes: Variadic<Index>"], results = ["buffer: AnyMemRef"] }
    "#
    );
}

const OPTIONAL: [Dialect; 6] =
    [complex::DIALECT, index::DIALECT, llvm::DIALECT, math::DIALECT, ub::DIALECT, user::DIALECT];

fn lower_in(cx: &Context, pass: ConvertToLlvm, text: &str) -> Result<String> {
    let mut ir = Ir::new(cx);
    let module = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", text)).unwrap();
    pass.run(&mut ir, module)?;
    module.verify(&ir).unwrap_or_else(|error| panic!("{error}\n{text}\nbecame\n{}", module.display(&ir)));
    Ok(module.display(&ir).to_string())
}

fn context() -> Context {
    Context::new([ALL, &OPTIONAL].concat())
}

fn lower(text: &str) -> Result<String> {
    lower_in(&context(), ConvertToLlvm::new(), text)
}

/// Each of `parts` must be in the output, after the one before it.
#[track_caller]
fn assert_has(lowered: Result<String>, parts: &[&str]) {
    let lowered = lowered.unwrap_or_else(|error| panic!("{error}"));
    let mut rest = &lowered[..];
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place:\n{lowered}")).1;
    }
}

#[track_caller]
fn assert_refused(lowered: Result<String>, line: u32, reason: &str) {
    let error = lowered.unwrap_err().to_string();
    assert!(error.starts_with(&format!("in.mlir:{line}:")) && error.contains(reason), "{error}");
}

#[test]
fn types_become_those_of_mlir() {
    let text = "func.func private @f(index, ui8, f6E2M3FN, complex<f8E5M2>, vector<f32>, vector<2x[4]xindex>, () -> ())
        func.func private @g(memref<f32, 3>, memref<*xi1>) -> (memref<?x2xf32>, memref<*xi1>)";
    let f = "@f(i64, i8, i6, !llvm.struct<(i8, i8)>, vector<1xf32>, !llvm.array<2 x vector<[4]xi64>>, !llvm.ptr)";
    let g = "@g(!llvm.ptr<3>, !llvm.ptr<3>, i64, i64, !llvm.ptr) -> \
        !llvm.struct<(struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>, struct<(i64, ptr)>)>";
    assert_has(lower(text), &[f, g]);
}

#[test]
fn a_type_with_no_counterpart_is_refused() {
    for (ty, reason) in [
        ("tf32", "has no counterpart in LLVM"),
        ("i0", "has no bits"),
        ("memref<2xtf32>", "'tf32' has no counterpart in LLVM"),
        ("vector<[2]x2xf32>", "is scalable in other than its last dimension"),
        (&format!("vector<{}f32>", "1x".repeat(300)), "has too many dimensions"),
        ("memref<4xf32, affine_map<(i) -> (i floordiv 2)>>", "has a layout that is not strided"),
        ("memref<*xf32, \"shared\">", "has a memory space that is no address space of LLVM"),
        ("!llvm.void", "invalid function argument type"),
    ] {
        assert_refused(lower(&format!("\nfunc.func private @f({ty})")), 2, reason);
    }
}

/// The instances are made from the constraints, so they have types that nobody would think of.
#[test]
fn every_op_is_lowered_or_refused_with_a_reason() {
    let (cx, mut never_lowered) = (&context(), BTreeSet::new());
    let mut texts = vec![include_str!("../lowering/library.mlir").to_owned()];
    // The instances of this op are all on types that cannot be lowered.
    texts.push("func.func @f(%i: index) { %0 = arith.index_castui %i : index to i8 return }".to_owned());
    for dialect in [arith::DIALECT, complex::DIALECT, index::DIALECT, math::DIALECT, memref::DIALECT, ub::DIALECT] {
        never_lowered.extend(DialectDecl::of(dialect).ops().map(|op| op.name()));
        // Those of globals need a symbol table, and the library has such ops.
        for instance in Suite::new(dialect, ALL).instances().iter().filter(|text| !text.contains("global")) {
            // With a second block, the region may have loops.
            let (start, end) = instance.rsplit_once("})").unwrap();
            texts.push(format!("func.func @f() {{ {start}^last:\n\"testing.end\"() : () -> ()\n}}){end} return }}"));
        }
    }
    for text in texts {
        match lower_in(cx, ConvertToLlvm::new(), &text) {
            Ok(_) => text.split([' ', '(', '"', '\n']).for_each(|word| _ = never_lowered.remove(word)),
            Err(error) => assert!(error.message().starts_with("failed to legalize operation"), "{error}\n{text}"),
        }
    }
    assert_eq!(Vec::from_iter(never_lowered), ["memref.dma_start", "memref.dma_wait"]);
}

#[test]
fn only_the_structs_that_the_pass_made_are_erased_when_unused() {
    let text = "func.func @f(%m: memref<?xf32>, %pair: !llvm.struct<(f32, f32)>) {
        %x = llvm.extractvalue %pair[0] : !llvm.struct<(f32, f32)>
        %own = llvm.insertvalue %x, %pair[1] : !llvm.struct<(f32, f32)>
        return
    }";
    let lowered = lower(text).unwrap();
    assert_eq!((lowered.matches("insertvalue").count(), lowered.contains("poison")), (1, false), "{lowered}");
}

#[test]
fn flags_and_predicates_are_kept() {
    let text = "func.func @f(%a: i32, %x: f32, %i: index, %z: complex<f32>) -> (i32, i32, i1, i1, complex<f32>) {
        %0 = arith.addi %a, %a overflow<nuw> {note} : i32
        %1 = arith.divsi %a, %a exact : i32
        %2 = arith.cmpf ult, %x, %x fastmath<reassoc,nsz> : f32
        %3 = index.cmp ule(%i, %i)
        %4 = complex.neg %z fastmath<afn> : complex<f32>
        return %0, %1, %2, %3, %4 : i32, i32, i1, i1, complex<f32>
    }";
    let parts = [
        "llvm.add %arg0, %arg0 overflow<nuw> {note}",
        "llvm.sdiv exact",
        "llvm.fcmp \"ult\" %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nsz, reassoc>}",
        "llvm.icmp \"ule\" %arg2, %arg2 : i64",
        "llvm.fneg",
        "#llvm.fastmath<afn>",
    ];
    assert_has(lower(text), &parts);
}

#[test]
fn a_vector_of_a_higher_rank_is_lowered_row_by_row() {
    let function =
        |ty: &str, op: &str| format!("func.func @f(%v: {ty}) -> {ty} {{\n%0 = {op} %v : {ty}\nreturn %0 : {ty} }}");
    let parts = ["%arg0[0, 0]", "llvm.fneg", "vector<3xf32>", "%arg0[1, 0]", "llvm.fneg", "llvm.return"];
    assert_has(lower(&function("vector<2x1x3xf32>", "arith.negf")), &parts);
    assert_refused(lower(&function("vector<4000000000x4000000000x2xf32>", "arith.negf")), 2, "more than 65536 times");
    assert_refused(lower(&function("vector<1000000000xf32>", "math.erf")), 2, "more than 65536 times");
    assert_refused(lower(&function("vector<[2]xf32>", "math.erf")), 2, "each element of a scalable vector");
}

#[test]
fn functions_keep_their_attributes_and_calls_follow_them() {
    let text = "func.func @caller(%m: memref<4xf32>, %a: i8) {
            call @bare(%m) : (memref<4xf32>) -> memref<4xf32>
            call @print(%a) {no_inline} : (i8) -> ()
            return
        }
        func.func private @print(i8 {llvm.signext}) attributes {func.varargs = true}
        func.func @bare(%m: memref<4xf32> {llvm.noalias}) -> memref<4xf32>
                attributes {llvm.bareptr, llvm.linkage = #llvm.linkage<internal>, CConv = #llvm.cconv<fastcc>} {
            return %m : memref<4xf32>
        }
        func.func private @spread(memref<f32> {llvm.noalias}, !llvm.ptr {llvm.byval = index}) -> (i8 {llvm.zeroext})";
    let parts = [
        "llvm.call fastcc @bare(%arg1) : (!llvm.ptr) -> !llvm.ptr",
        "llvm.call @print(%arg5) vararg(!llvm.func<void (i8, ...)>) {no_inline}",
        "llvm.func @print(i8 {llvm.signext}, ...)",
        "llvm.func internal fastcc @bare(%arg0: !llvm.ptr {llvm.noalias}) -> !llvm.ptr",
        "llvm.return %arg0",
        "@spread(!llvm.ptr, !llvm.ptr, i64, !llvm.ptr {llvm.byval = i64}) -> (i8 {llvm.zeroext})",
    ];
    assert_has(lower(text), &parts);
    assert_refused(
        lower("func.func private @f(memref<?xf32>) attributes {llvm.bareptr}"),
        1,
        "a bare pointer does not say",
    );
}

#[test]
fn the_c_interface_is_defined_or_called() {
    let defined =
        "func.func @f(%m: memref<f32>) -> memref<f32> attributes {llvm.emit_c_interface} { return %m : memref<f32> }";
    let parts = [
        "llvm.func @_mlir_ciface_f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attr",
        "llvm.load %arg1",
        "llvm.call @f(",
        "llvm.store",
    ];
    assert_has(lower(defined), &parts);
    let declared = "func.func private @f(memref<f32>, i8) -> f32 attributes {llvm.emit_c_interface}";
    let parts = [
        "llvm.func private @f(",
        "llvm.alloca",
        "llvm.call @_mlir_ciface_f(",
        "llvm.func @_mlir_ciface_f(!llvm.ptr, i8) -> f32",
    ];
    assert_has(lower(declared), &parts);
    let clash = format!("{declared}\nfunc.func private @_mlir_ciface_f()");
    assert_refused(lower(&clash), 1, "the name '_mlir_ciface_f' is taken");
}

#[test]
fn library_functions_and_messages_are_declared_once_in_each_module() {
    let check = r#"func.func @f(%c: i1) { cf.assert %c, "no" cf.assert %c, "no" cf.assert %c, "never" return }"#;
    let text = format!(
        "{check} func.func private @puts(!llvm.ptr) -> i32 func.func private @assert_msg_0() module {{ {check} }}"
    );
    let lowered = lower(&text).unwrap();
    let count = |part| lowered.matches(part).count();
    assert_eq!([count("llvm.func @puts"), count("llvm.func @abort"), count("(\"no\\00\")")], [2, 2, 2], "{lowered}");
    assert_eq!([count("llvm.cond_br"), count("(!llvm.ptr) -> i32")], [6, 4], "{lowered}");

    let clash = "func.func @free(%m: memref<f32>) {\nmemref.dealloc %m : memref<f32>\nreturn }";
    assert_refused(lower(clash), 2, "needs 'free' of the C library, as a '!llvm.func<void (ptr)>'");
}

#[test]
fn ops_of_other_dialects_stay_with_casts() {
    let text = r#"func.func @f(%n: index, %from: memref<4xf32, strided<[2]>>, %to: memref<4xf32>) {
        scf.for %i = %n to %n step %n {
            %next = arith.addi %i, %n : index
            "other.use"(%next) : (index) -> ()
            memref.copy %from, %to : memref<4xf32, strided<[2]>> to memref<4xf32>
        }
        "other.branch"(%n)[^next] : (index) -> ()
    ^next(%passed: index):
        cf.br ^last(%passed : index)
    ^last(%last: index):
        return
    }"#;
    let parts = [
        "i64 to index",
        "scf.for",
        "index to i64",
        "llvm.add",
        "other.use",
        "@memrefCopy",
        ": index):",
        "llvm.br",
        ": i64):",
    ];
    assert_has(lower(text), &parts);
}

#[test]
fn blocks_need_a_region_that_can_hold_them() {
    let text = "func.func @f(%c: i1) { scf.if %c {\ncf.assert %c, \"no\" } return }";
    assert_refused(lower(text), 2, "the 'scf.if' around it must be lowered first");
    let together = ConvertToLlvm::new().with(|conversion| {
        scf::ConvertScfToCf::add_to(conversion);
        Ok(())
    });
    assert_has(lower_in(&context(), together, text), &["llvm.cond_br", "llvm.cond_br", "@abort"]);
}

#[test]
fn a_switch_loses_its_signedness() {
    let text = "func.func @f(%x: ui8, %i: index) {
        cf.switch %x : ui8, [default: ^end(%i : index), 200: ^end(%i : index)]
    ^end(%j: index):
        return
    }";
    assert_has(lower(text), &["llvm.switch %arg0 : i8, ^bb1(%arg1 : i64)", ": ^bb1(%arg1 : i64)"]);
}

#[test]
fn globals_keep_their_linkage_and_address_space() {
    let text = r#"memref.global "private" constant @a : memref<2x1xi8> = dense<[[1], [2]]> {alignment = 8}
        memref.global @b : memref<f32, 3> = dense<1.0>
        memref.global "private" @c : memref<2xindex>
        memref.global @d : memref<2x2xi8, strided<[4, 1], offset: 1>> = uninitialized
        memref.global @e : memref<complex<f32>> = dense<(1.0, 2.0)>"#;
    let parts = [
        "private constant @a(dense<[[1], [2]]> : tensor<2x1xi8>) {addr_space = 0 : i32, alignment = 8 : i64}",
        "external @b(1.000000e+00 : f32) {addr_space = 3 : i32} : f32",
        "external @c() {addr_space = 0 : i32} : !llvm.array<2 x i64>",
        "llvm.mlir.undef : !llvm.array<7 x i8>",
        "!llvm.array<1 x struct<(f32, f32)>>",
    ];
    assert_has(lower(text), &parts);
}

#[test]
fn a_subview_keeps_the_stride_of_the_dimension_that_its_type_names() {
    let stride_of = |layout: &str| {
        lower(&format!(
            "func.func @f(%m: memref<8x8xf32>, %step: index) -> index {{
                %v = memref.subview %m[0, 0] [1, 1] [1, %step] : memref<8x8xf32> to memref<1xf32, {layout}>
                %base, %offset, %size, %stride = memref.extract_strided_metadata %v
                    : memref<1xf32, {layout}> -> memref<f32>, index, index, index
                return %stride : index
            }}"
        ))
    };
    assert_has(stride_of("strided<[?]>"), &["llvm.return %arg7"]);
    assert_has(stride_of("strided<[8]>"), &["llvm.mlir.constant(8 : i64) : i64\n    llvm.return"]);
}

#[test]
fn a_scope_gives_its_values_after_restoring_the_stack() {
    let text = "func.func @f(%n: index) -> index {
        %0 = memref.alloca_scope -> index {
            %twice = arith.addi %n, %n : index
            memref.alloca_scope.return %twice : index
        }
        return %0 : index
    }";
    assert_has(lower(text), &["stacksave", "%1 = llvm.add", "stackrestore", "llvm.return %1"]);
}

#[test]
fn an_update_that_llvm_lacks_becomes_a_loop() {
    let update = |kind: &str, ty: &str| {
        lower(&format!(
            "func.func @f(%m: memref<{ty}>, %x: {ty}) {{
                memref.atomic_rmw {kind} %x, %m[] : ({ty}, memref<{ty}>) -> {ty}
                return
            }}"
        ))
    };
    assert_has(update("addf", "f32"), &["llvm.atomicrmw fadd %arg1, %arg3 acq_rel"]);
    assert_has(update("mulf", "f32"), &["atomic monotonic", "llvm.fmul", "llvm.cmpxchg", "!llvm.ptr, i32"]);
    assert_has(update("addf", "f8E5M2"), &["llvm.fadd", "llvm.cmpxchg", "!llvm.ptr, i8"]);
    assert_refused(update("addi", "i4"), 2, "no atomic access of that width");
}

fn with_user_dialect() -> ConvertToLlvm {
    ConvertToLlvm::new().with(|conversion| {
        conversion.types().one_to_many(|_: user::PairType, _, _| Ok(Some(vec![Type::I32, Type::F32])));
        conversion.types().one_to_many(|_: user::UnitType, _, _| Ok(Some(Vec::new())));
        conversion.types().one_to_one(|ty: MemRefType, cx, types| {
            let (is_named, space) =
                (ty.memory_space(cx).is_some_and(|it| it.is::<StringAttr>(cx)), IntegerAttr::new(cx, Type::I64, 3));
            let numbered = MemRefType::new(cx, ty.shape(cx), ty.element_type(cx), ty.layout(cx), Some(space.into()));
            is_named.then(|| types.convert(numbered)).transpose()
        });
        conversion.target().illegal_dialect(user::DIALECT);
        conversion.add(ConversionPattern::new("lower_wrap", |op: user::WrapOp, adaptor, b| {
            let (ty, pointer, sizes) = (op.buffer_type(b), adaptor.one(op.pointer(b))?, adaptor.all(op.sizes(b))?);
            Ok(MemRefDescriptor::build(b, adaptor.types(), ty, pointer, &sizes)?.into())
        }));
        Ok(())
    })
}

#[test]
fn a_type_of_the_user_may_become_several_or_none() {
    let text = "func.func @f(%p: !user.pair, %u: !user.unit, %c: i1) -> (!user.unit, !user.pair) {
        %r:2 = call @f(%p, %u, %c) : (!user.pair, !user.unit, i1) -> (!user.unit, !user.pair)
        %q = arith.select %c, %p, %r#1 : !user.pair
        return %r#0, %q : !user.unit, !user.pair
    }";
    let parts = [
        "@f(%arg0: i32, %arg1: f32, %arg2: i1) -> !llvm.struct<(i32, f32)>",
        "llvm.call @f(%arg0, %arg1, %arg2)",
        "i1, i32",
        "i1, f32",
    ];
    assert_has(lower_in(&context(), with_user_dialect(), text), &parts);
}

#[test]
fn a_pattern_of_the_user_builds_a_descriptor() {
    let wrap = |pointer: &str, ty: &str| {
        let text = format!(
            "func.func @f(%p: {pointer}, %n: index) -> f32 {{
                %m = \"user.wrap\"(%p, %n) : ({pointer}, index) -> {ty}
                %x = memref.load %m[%n, %n] : {ty}
                return %x : f32
            }}"
        );
        lower_in(&context(), with_user_dialect(), &text)
    };
    let parts = ["llvm.mul %arg1, %arg1", "llvm.getelementptr inbounds %arg0", "!llvm.ptr<3> -> f32"];
    assert_has(wrap("!llvm.ptr<3>", "memref<2x?xf32, \"shared\">"), &parts);
    assert_refused(wrap("!llvm.ptr<3>", "memref<2x?xf32>"), 2, "needs a '!llvm.ptr'");
    assert_refused(wrap("!llvm.ptr", "memref<?x?xf32>"), 2, "needs 2 sizes");
}

#[test]
fn only_llvm_must_be_loaded() {
    let text = r#"func.func @f(%c: i1) { "math.sin"() : () -> () cf.br ^end ^end: return }"#;
    let dialects = [builtin::DIALECT, cf::DIALECT, func::DIALECT, llvm::DIALECT];
    assert_has(lower_in(&Context::new(dialects), ConvertToLlvm::new(), text), &["\"math.sin\"", "llvm.br"]);
    let without = lower_in(&Context::new(dialects[..3].to_vec()), ConvertToLlvm::new(), text);
    assert_refused(without, 0, "since that dialect is not loaded");
    let with_own = Context::new([builtin::DIALECT, crate::llvm_ir::own_llvm::DIALECT]);
    assert_refused(lower_in(&with_own, ConvertToLlvm::new(), ""), 0, "since another dialect is loaded by that name");
}
