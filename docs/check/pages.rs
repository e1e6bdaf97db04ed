//! The manual's programs print what it says, and its examples are valid.

use std::process::{Command, ExitCode};

use tomlir::{Context, Dialect, Ir};

fn printed_by(program: &str) -> String {
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn readme() {
    assert_eq!(printed_by(env!("CARGO_BIN_EXE_readme")), include_str!(concat!(env!("OUT_DIR"), "/toy.mlir")));
}

#[test]
fn tutorial() {
    assert_eq!(printed_by(env!("CARGO_BIN_EXE_tutorial")), include_str!(concat!(env!("OUT_DIR"), "/buf.mlir")));
}

/// `text` is a run of functions.
fn assert_prints_as_written(dialect: Dialect, text: &str) {
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[dialect]].concat()));
    let module = tomlir::text::parse(&mut ir, &format!("module {{\n{text}}}")).unwrap();
    let indented: String = text.lines().map(|line| format!("  {line}\n")).collect();
    assert_eq!(module.display(&ir).to_string(), format!("module {{\n{indented}}}\n"));
}

#[test]
fn the_ir_of_the_spec_page_prints_as_written() {
    assert_prints_as_written(doc_tests::spec::DIALECT, include_str!(concat!(env!("OUT_DIR"), "/spec.mlir")));
}

#[test]
fn the_ir_of_the_formats_page_prints_as_written() {
    assert_prints_as_written(doc_tests::formats::DIALECT, include_str!(concat!(env!("OUT_DIR"), "/formats.mlir")));
}

#[test]
fn the_expectations_of_the_opt_page_are_met() {
    let arguments = [concat!(env!("OUT_DIR"), "/opt.mlir"), "--split-input-file", "--verify-diagnostics"];
    assert_eq!(tomlir_cli::Opt::new("opt").run(arguments), ExitCode::SUCCESS);
}

mod spec_page {
    tomlir::dialect_tests!(doc_tests::spec);
}

mod formats_page {
    tomlir::dialect_tests!(doc_tests::formats);
}
