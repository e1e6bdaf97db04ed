//! The IR's API, on a function that is generated here. Each figure is for all of its ops.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use tomlir::builtin::{FunctionType, IntegerAttr};
use tomlir::interfaces::CastLike;
use tomlir::pass::{Canonicalize, Cse, Pass};
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Builder, Context, Ir, Op, Type};
use tomlir_dialects::{arith, func};

const SIZES: [usize; 2] = [10_000, 100_000];

fn main() {
    divan::main();
}

fn context() -> Context {
    Context::new(tomlir_dialects::ALL.iter().copied())
}

/// A chain of arithmetic, in which some ops fold and some repeat.
fn function(cx: &Context, ops: usize) -> (Ir, Op) {
    let mut ir = Ir::new(cx);
    let signature = FunctionType::new(cx, &[Type::I32], &[Type::I32]);
    let function = func::FuncOp::define(&mut Builder::new(&mut ir), "chain", signature, |b, arguments| {
        let mut last = arguments[0];
        for step in 0..ops / 5 {
            let constant = arith::ConstantOp::build(b, IntegerAttr::new(cx, Type::I32, step as i64 % 64)).result(b);
            let [one, two] = [(); 2].map(|()| arith::MulIOp::build(b, last, constant).result(b));
            let sum = arith::AddIOp::build(b, one, two).result(b);
            arith::IndexCastOp::build(b, sum, Type::INDEX);
            last = sum;
        }
        func::ReturnOp::build(b, &[last]);
    });
    (ir, *function)
}

fn reading<T>(bencher: Bencher<'_, '_>, ops: usize, run: impl Fn(&Ir, Op) -> T) {
    let (ir, root) = function(&context(), ops);
    bencher.counter(ItemsCount::new(ops)).bench_local(|| run(black_box(&ir), root));
}

fn changing(bencher: Bencher<'_, '_>, ops: usize, run: impl Fn(&mut Ir, Op)) {
    let cx = context();
    bencher
        .counter(ItemsCount::new(ops))
        .with_inputs(|| function(&cx, ops))
        .bench_local_refs(|(ir, root)| run(ir, *root));
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn build(bencher: Bencher<'_, '_>, ops: usize) {
    let cx = context();
    bencher.counter(ItemsCount::new(ops)).bench_local(|| function(&cx, ops));
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn walk_with_casts(bencher: Bencher<'_, '_>, ops: usize) {
    reading(bencher, ops, |ir, root| {
        root.walk(ir).filter_map(|op| ir.cast::<arith::MulIOp>(op)).filter(|op| op.lhs(ir) != op.rhs(ir)).count()
    });
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn call_an_interface(bencher: Bencher<'_, '_>, ops: usize) {
    let can_cast =
        |ir: &Ir, op| ir.cast::<CastLike>(op).is_some_and(|op| op.can_cast(ir, &[Type::I32], &[Type::INDEX]));
    reading(bencher, ops, |ir, root| root.walk(ir).filter(|&op| can_cast(ir, op)).count());
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn replace_uses(bencher: Bencher<'_, '_>, ops: usize) {
    changing(bencher, ops, |ir, root| {
        let argument = root.regions(ir)[0].arguments(ir)[0];
        let results: Vec<_> = root.walk(ir).flat_map(|op| op.results(ir)).copied().collect();
        results.into_iter().for_each(|result| result.replace_uses_with(ir, argument));
    });
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn verify(bencher: Bencher<'_, '_>, ops: usize) {
    reading(bencher, ops, |ir, root| root.verify(ir).unwrap());
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn print(bencher: Bencher<'_, '_>, ops: usize) {
    reading(bencher, ops, |ir, root| {
        PrintOptions::new().assume_verified(true).write(ir, root, &mut std::io::sink()).unwrap()
    });
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn parse(bencher: Bencher<'_, '_>, ops: usize) {
    let cx = context();
    let (ir, root) = function(&cx, ops);
    let text = root.display(&ir).to_string();
    let parse = || ParseOptions::new().verify(false).parse(&mut Ir::new(&cx), Source::new("bench", &text)).unwrap();
    bencher.counter(ItemsCount::new(ops)).bench_local(parse);
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn canonicalize(bencher: Bencher<'_, '_>, ops: usize) {
    changing(bencher, ops, |ir, root| Canonicalize.run(ir, root).unwrap());
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn cse(bencher: Bencher<'_, '_>, ops: usize) {
    changing(bencher, ops, |ir, root| Cse.run(ir, root).unwrap());
}
