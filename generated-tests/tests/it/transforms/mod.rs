//! Interfaces, folders, patterns and passes, on dialects that a user could have written.

mod canonicalize;
mod declining;
mod folding;
mod interfaces;
mod loops;
mod operand_runs;
mod passes;
mod patterns;
mod pipelines;
mod spec_patterns;
mod symbols;

use generated_tests::{calc, fortran};
use tomlir::pass::{Pass, Pipeline};
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Op, OpView};

/// Reads a module without verifying it.
fn read(text: &str) -> (Ir, Op) {
    let dialects = tomlir_dialects::ALL.iter().copied().chain([calc::DIALECT, fortran::DIALECT]);
    let mut ir = Ir::new(&Context::new(dialects));
    let options = ParseOptions::new().allow_unregistered(true).verify(false);
    let module = options.parse(&mut ir, Source::new("test.mlir", text)).unwrap();
    (ir, module)
}

#[track_caller]
fn valid(text: &str) -> (Ir, Op) {
    let (ir, module) = read(text);
    module.verify(&ir).unwrap();
    (ir, module)
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let (ir, module) = read(text);
    assert_eq!(module.verify(&ir).unwrap_err().message(), message);
}

/// A function around `body`, in which `calc` ops need no prefix.
fn function(body: &str) -> String {
    format!("calc.func @f(%x: i32, %y: i32, %c: i1, %p: index) {{\n{body}\n}}")
}

fn all<T: OpView>(ir: &Ir, module: Op) -> Vec<T> {
    module.walk(ir).filter_map(|op| ir.cast(op)).collect()
}

/// Holds if the module verifies, and is `expected` but for names and spacing.
#[track_caller]
fn assert_is(ir: &Ir, module: Op, expected: &str) {
    module.verify(ir).unwrap();
    let (other, expected) = valid(expected);
    let (found, expected) = (module.display(ir).to_string(), expected.display(&other).to_string());
    assert!(found == expected, "expected\n{expected}\nbut found\n{found}");
}

#[track_caller]
fn assert_pass(pass: impl Pass + 'static, before: &str, after: &str) {
    let (mut ir, module) = valid(before);
    Pipeline::default().then(pass).run(&mut ir, module).unwrap();
    assert_is(&ir, module, after);
}

/// As [`assert_pass`], for the body of a [`function`].
#[track_caller]
fn assert_body(pass: impl Pass + 'static, before: &str, after: &str) {
    assert_pass(pass, &function(before), &function(after));
}

#[track_caller]
fn assert_kept(pass: impl Pass + 'static, body: &str) {
    assert_body(pass, body, body);
}
