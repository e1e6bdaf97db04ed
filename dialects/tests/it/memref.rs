//! Building `memref` ops, and asking about them.

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::{Builder, Context, Ir, Type};
use tomlir_dialects::arith::ConstantOp;
use tomlir_dialects::memref::{AllocOp, DimOp, ExtractStridedMetadataOp, GlobalOp, LoadOp, SubviewOp};

fn new_ir() -> Ir {
    Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()))
}

fn memref(cx: &Context, text: &str) -> MemRefType {
    Type::parse(cx, text).unwrap().cast(cx).unwrap()
}

#[test]
fn builders_infer_results_and_fold() {
    let mut ir = new_ir();
    let module = tomlir::text::parse(&mut ir, "%n = arith.constant 9 : index").unwrap();
    let (ty, body) = (memref(&ir, "memref<3x?xi16, 2>"), module.regions(&ir)[0].entry(&ir).unwrap());
    let n = body.first_op(&ir).unwrap().results(&ir)[0];
    let mut builder = Builder::new(&mut ir);
    let b = &mut builder.inside(body);

    let buffer = AllocOp::build(b, &[n], &[], ty).memref(b);
    let one = ConstantOp::index(b, 1).result(b);
    assert_eq!(LoadOp::build(b, buffer, &[one, one]).result(b).ty(b).display(b).to_string(), "i16");
    assert_eq!(DimOp::build(b, buffer, one).or_fold(b), n);

    let parts = ExtractStridedMetadataOp::build(b, buffer);
    assert_eq!(parts.base_buffer_type(b), memref(b, "memref<i16, 2>"));
    assert_eq!((parts.sizes(b).len(), parts.strides(b).len()), (2, 2));
    module.verify(&ir).unwrap();
}

#[test]
fn a_window_has_a_type_if_its_source_is_strided() {
    let ir = new_ir();
    let window = |source: &str, offsets: &[i64]| {
        SubviewOp::full_rank_type(&ir, memref(&ir, source), offsets, &[2, DYNAMIC], &[3, 1])
    };
    assert_eq!(window("memref<8x5xi8>", &[1, 2]), Some(memref(&ir, "memref<2x?xi8, strided<[15, 1], offset: 7>>")));
    assert_eq!(window("memref<8x?xi8>", &[0, 2]), Some(memref(&ir, "memref<2x?xi8, strided<[?, 1], offset: 2>>")));
    assert_eq!(window("memref<8x5xi8>", &[1]), None);
    assert_eq!(window("memref<8x5xi8, affine_map<(i, j) -> (j, i)>>", &[1, 2]), None);
}

#[test]
fn only_a_global_with_no_initial_value_is_external() {
    let mut ir = new_ir();
    let text = "memref.global @a : memref<i8>  memref.global @b : memref<i8> = uninitialized";
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    let globals = module.children(&ir).filter_map(|op| ir.cast::<GlobalOp>(op));
    assert_eq!(globals.map(|global| global.is_external(&ir)).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn segment_sizes_that_the_generic_form_leaves_out_are_all_zero() {
    let mut ir = tomlir::Ir::new(&tomlir::Context::new([tomlir_dialects::memref::DIALECT]));
    let text = tomlir::text::Source::new("in", "%0 = \"memref.alloc\"() : () -> memref<f32>");
    let op = tomlir::text::ParseOptions::new().implicit_top_level(false).parse(&mut ir, text).unwrap();
    assert_eq!(op.attribute(&ir, "operandSegmentSizes").unwrap().display(&ir).to_string(), "array<i32: 0, 0>");
}

#[test]
fn a_long_chain_of_reinterpreted_views_settles() {
    const VIEW: &str = "memref<?xf32, strided<[1]>>";
    let link = |n: usize| {
        format!(
            r#"%v{} = memref.subview %v{n}[0] [%n] [1] : {VIEW} to {VIEW}
               %r{n} = memref.reinterpret_cast %v{n} to offset: [0], sizes: [4], strides: [1] : {VIEW} to memref<4xf32>
               call @use(%r{n}) : (memref<4xf32>) -> ()
            "#,
            n + 1
        )
    };
    let links: String = (0..400).map(link).collect();
    let text =
        format!("func.func private @use(memref<4xf32>) func.func @f(%v0: {VIEW}, %n: index) {{ {links} return }}");
    let mut ir = new_ir();
    let module = tomlir::text::parse(&mut ir, &text).unwrap();
    tomlir::rewrite::Patterns::canonical(&ir).apply(&mut ir, module).unwrap();
    assert_eq!(module.display(&ir).to_string().matches("reinterpret_cast %arg0 ").count(), 65);
}
