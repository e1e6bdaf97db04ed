//! Tests of loaded dialects, and of reflection on loaded and compiled ones, through the public API.

mod declarative;
mod files;
mod hooks;
mod reflection;
mod skipping;

use tomlir::pass::{Canonicalize, Pipeline};
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Op};
use tomlir_load::Loader;

/// A loader with the shipped dialects, and `geo`, which has a hook of each kind.
fn loader() -> Loader {
    Loader::new().with_dialects(tomlir_dialects::ALL.iter().copied().chain([generated_tests::geo::DIALECT]))
}

#[track_caller]
fn context(spec: &str) -> Context {
    let mut loader = loader();
    loader.load_str("t.toml", spec).unwrap();
    Context::new(loader.dialects())
}

fn read(cx: &Context, text: &str) -> tomlir::Result<(Ir, Op)> {
    let mut ir = Ir::new(cx);
    ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in", text)).map(|op| (ir, op))
}

/// The ops of a module, one on each line.
fn body(ir: &Ir, module: Op) -> String {
    let text = module.display(ir).to_string();
    let lines = text.lines().skip_while(|line| *line != "module {").skip(1).take_while(|line| *line != "}");
    lines.map(str::trim).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn printed(cx: &Context, text: &str) -> String {
    let (ir, module) = read(cx, text).unwrap();
    body(&ir, module)
}

#[track_caller]
fn canonical(cx: &Context, text: &str) -> String {
    let (mut ir, module) = read(cx, text).unwrap();
    Pipeline::default().then(Canonicalize).run(&mut ir, module).unwrap();
    body(&ir, module)
}

#[track_caller]
fn assert_reads_back(cx: &Context, text: &str) {
    assert_eq!(printed(cx, text), text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n"));
}

#[track_caller]
fn assert_refused(cx: &Context, text: &str, expected: &str) {
    let error = read(cx, text).expect_err("the text is accepted").to_string();
    assert!(error.contains(expected), "no `{expected}` in:\n{error}");
}

/// An op that defines `%0`, of the type `ty`, and `rest` after it.
fn given(ty: &str, rest: &str) -> String {
    format!("%0 = \"x.value\"() : () -> {ty}\n{rest}")
}
