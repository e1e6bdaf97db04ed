//! The `affine` dialect, as a user of its Rust API meets it.

use std::fmt::Write;

use tomlir::builtin::{AffineMap, FloatAttr, FunctionType, MemRefType};
use tomlir::interfaces::{LoopBound, LoopLike};
use tomlir::pass::{Canonicalize, Pass};
use tomlir::{Builder, Context, Ir, Op, OpView, Type, Value, text};
use tomlir_dialects::affine::{self, DmaAccess, DmaStartOp, DmaStride, DmaWaitOp, ExecuteRegionOp, ForOp};
use tomlir_dialects::affine::{LoadOp, LowerAffine, StoreOp, YieldOp};
use tomlir_dialects::{ALL, arith, builtin, func, memref, scf};

mod user {
    tomlir::dialect!("tests/it/affine_user.toml");
}

fn new_ir() -> Ir {
    Ir::new(&Context::new(ALL.iter().copied().chain([user::DIALECT])))
}

fn first<T: OpView>(ir: &Ir, root: Op) -> T {
    root.walk(ir).find_map(|op| ir.cast(op)).unwrap()
}

fn count_to(b: &mut Builder<'_>, end: i64, inits: &[Value], body: impl FnOnce(&mut Builder<'_>, &[Value])) -> ForOp {
    let (start, end) = (AffineMap::constant(b, 0), AffineMap::constant(b, end));
    ForOp::builder(&[], &[], inits, start, end, 1).region(body).build(b)
}

#[test]
fn builders_make_a_matrix_multiplication() {
    let mut ir = new_ir();
    let matrices = [[4, 8], [8, 2], [4, 2]].map(|shape| MemRefType::new(&ir, &shape, Type::F32, None, None).into());
    let (signature, at) = (FunctionType::new(&ir, &matrices, &[]), AffineMap::identity(&ir, 2));
    let zero = FloatAttr::of(&ir, 0.0_f32);

    let function = func::FuncOp::builder("matmul", signature).body(&matrices, |b, arguments| {
        let &[left, right, product] = arguments else { panic!("one argument for each type") };
        let zero = arith::ConstantOp::build(b, zero).result(b);
        count_to(b, 4, &[], |b, row| {
            count_to(b, 2, &[], |b, column| {
                let (i, j) = (row[0], column[0]);
                let dot = count_to(b, 8, &[zero], |b, arguments| {
                    let (k, sum) = (arguments[0], arguments[1]);
                    let x = LoadOp::build(b, left, &[i, k], at).result(b);
                    let y = LoadOp::build(b, right, &[k, j], at).result(b);
                    let term = arith::MulFOp::build(b, x, y).result(b);
                    let sum = arith::AddFOp::build(b, sum, term).result(b);
                    YieldOp::build(b, &[sum]);
                });
                let dot = dot.results(b)[0];
                StoreOp::build(b, dot, product, &[i, j], at);
            });
        });
        func::ReturnOp::build(b, &[]);
    });
    let module = builtin::ModuleOp::builder().body_region(|b, _| _ = function.build(b));
    let module = module.build(&mut Builder::new(&mut ir));

    module.verify(&ir).unwrap();
    assert_eq!(module.display(&ir).to_string().trim_end(), include_str!("matmul.mlir").trim_end());
}

#[test]
fn a_users_op_opens_a_scope_by_its_trait() {
    let inside = |container: &str| {
        let source = format!(
            "func.func @f(%m: memref<4xindex>) {{
               affine.for %i = 0 to 4 {{
                 {container} {{
                   %n = affine.load %m[%i] : memref<4xindex>
                   affine.for %j = %i to %n {{}}
                 }}
               }}
               return
             }}"
        );
        text::parse(&mut new_ir(), &source).map(drop).map_err(|error| error.message().to_owned())
    };
    assert_eq!(inside("user.scope"), Ok(()));
    assert_eq!(inside("user.plain"), Err("'affine.for' op operand cannot be used as a symbol".to_owned()));
}

#[test]
fn validity_depends_on_the_user() {
    let mut ir = new_ir();
    let source = "affine.for %i = 0 to 4 { user.scope { arith.addi %i, %i : index } }";
    let module = text::parse(&mut ir, source).unwrap();
    let counter = first::<ForOp>(&ir, module).induction_variable(&ir);
    let (outside, inside) = (*first::<user::ScopeOp>(&ir, module), *first::<arith::AddIOp>(&ir, module));
    assert!(affine::is_valid_dimension(&ir, counter, outside));
    assert!(!affine::is_valid_symbol(&ir, counter, outside));
    assert!(affine::is_valid_symbol(&ir, counter, inside));
}

/// Each link uses the one before it twice, and is itself used, the last one first.
fn chain_of_applies(links: usize) -> String {
    let mut source = "func.func @f(%m: memref<?xf32>, %x: f32) { affine.for %v0 = 0 to 4 {\n".to_owned();
    for link in 1..=links {
        let map = "affine_map<(a, b) -> (a floordiv 2 + b mod 3)>";
        writeln!(source, "%v{link} = affine.apply {map}(%v{0}, %v{0})", link - 1).unwrap();
    }
    for link in (1..=links).rev() {
        writeln!(source, "affine.store %x, %m[%v{link}] : memref<?xf32>").unwrap();
    }
    source + "} return }"
}

/// A search that recursed would overflow the stack, and one that forgot its findings would not end.
#[test]
fn a_long_chain_of_applies_is_verified() {
    let source = chain_of_applies(20_000);
    text::parse(&mut new_ir(), &source).unwrap();
    let error = text::parse(&mut new_ir(), &source.replace("%m[%v20000]", "%m[symbol(%v20000)]")).unwrap_err();
    assert_eq!(error.message(), "'affine.store' op operand cannot be used as a symbol");
}

#[test]
fn composing_stops_before_maps_grow_too_large() {
    let source = chain_of_applies(80);
    for pass in [&LowerAffine as &dyn Pass, &Canonicalize] {
        let mut ir = new_ir();
        let module = text::parse(&mut ir, &source).unwrap();
        pass.run(&mut ir, module).unwrap();
        text::parse(&mut new_ir(), &module.display(&ir).to_string()).unwrap();
    }
}

#[test]
fn a_cycle_of_applies_ends_every_search() {
    let source = "%a = affine.apply affine_map<(i) -> (i + 1)>(%b)
                  %b = affine.apply affine_map<(i) -> (i)>(%a)
                  %c = affine.apply affine_map<(i) -> (i)>(%d)
                  %d = affine.apply affine_map<(i) -> (i)>(%c)
                  affine.for %i = %a to %d {}";
    let mut ir = new_ir();
    let module = text::parse(&mut ir, source).unwrap();
    LowerAffine.run(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    assert!(module.walk(&ir).all(|op| op.name(&ir).dialect(&ir) != "affine"));
}

#[test]
fn lowering_leaves_ops_that_only_have_an_affine_name() {
    let mut ir = Ir::new(&Context::new([builtin::DIALECT, memref::DIALECT, scf::DIALECT]));
    let source = text::Source::new("test.mlir", r#""affine.for"() : () -> ()"#);
    let module = text::ParseOptions::new().allow_unregistered(true).parse(&mut ir, source).unwrap();
    LowerAffine.run(&mut ir, module).unwrap();
    assert!(module.display(&ir).to_string().contains(r#""affine.for"()"#));
}

#[test]
fn loops_tell_their_bounds() {
    let mut ir = new_ir();
    let source = "func.func @f(%n: index) {
                    affine.for %i = 1 to 8 step 3 {}
                    affine.parallel (%i, %j) = (max(0, %n), 2) to (4, symbol(%n)) step (1, 5) {}
                    return
                  }";
    let module = text::parse(&mut ir, source).unwrap();
    let n = first::<func::FuncOp>(&ir, module).arguments(&ir)[0];
    let loops: Vec<LoopLike> = module.walk(&ir).filter_map(|op| ir.cast(op)).collect();
    let bounds = |op: LoopLike, at| [op.lower_bound(&ir, at), op.upper_bound(&ir, at), op.step(&ir, at)];
    let number = |value| Some(LoopBound::Constant(value));
    assert_eq!(bounds(loops[0], 0), [number(1), number(8), number(3)]);
    assert_eq!(loops[0].trip_count(&ir), Some(3));
    assert_eq!(bounds(loops[1], 0), [None, number(4), number(1)]);
    assert_eq!(bounds(loops[1], 1), [number(2), Some(LoopBound::Value(n)), number(5)]);
    assert_eq!(loops[1].induction_variables(&ir).len(), 2);
}

#[test]
fn custom_builders_make_valid_ops() {
    let mut ir = new_ir();
    let module = text::parse(&mut ir, "func.func @f(%m: memref<4xf32>, %n: index) { return }").unwrap();
    let &[outer, n] = first::<func::FuncOp>(&ir, module).arguments(&ir) else { panic!("two arguments") };
    let end = first::<func::ReturnOp>(&ir, module);

    let scope = ExecuteRegionOp::build(&mut Builder::before(&mut ir, *end), &[outer], &[Type::INDEX]);
    let entry = scope.region(&ir).entry(&ir).unwrap();
    let memref = entry.arguments(&ir)[0];
    let from = DmaAccess { memref, map: AffineMap::identity(&ir, 1), indices: &[n] };
    let tag = DmaAccess { memref, map: AffineMap::constant(&ir, 3), indices: &[] };
    let stride = Some(DmaStride { stride: n, elements_per_stride: n });
    let b = &mut Builder::at(&mut ir, tomlir::InsertPoint::End(entry));
    let (start, wait) = (DmaStartOp::build(b, from, tag, tag, n, stride), DmaWaitOp::build(b, tag, n));
    YieldOp::build(b, &[n]);

    module.verify(&ir).unwrap();
    assert_eq!((start.source(&ir), start.destination(&ir), start.stride(&ir)), (from, tag, stride));
    assert_eq!((wait.tag(&ir), wait.count(&ir)), (start.tag(&ir), start.count(&ir)));
}

#[test]
fn subscripts_with_an_unused_input_read_back_as_an_equivalent_map() {
    let load = r#"%0 = "affine.load"(%m, %i, %j) <{map = affine_map<(i, j) -> (j, j)>}>"#;
    let signature = "(memref<4x4xf32>, index, index) -> f32";
    let source = format!("func.func @f(%m: memref<4x4xf32>, %i: index, %j: index) {{ {load} : {signature} return }}");
    let mut ir = new_ir();
    let printed = text::parse(&mut ir, &source).unwrap().display(&ir).to_string();
    assert!(printed.contains("affine.load %arg0[%arg2, %arg2] :"), "{printed}");
    let again = text::parse(&mut ir, &printed).unwrap();
    assert_eq!(first::<LoadOp>(&ir, again).indices(&ir).len(), 1);
    assert_eq!(again.display(&ir).to_string(), printed);
}
