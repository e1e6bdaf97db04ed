//! The manual's programs print what it says, and its examples are valid.

use std::process::{Command, ExitCode};

use tomlir::testing::Suite;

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

#[test]
fn the_example_of_the_spec_page() {
    Suite::new(doc_tests::spec::DIALECT, &[]).test_op("line").unwrap();
}

#[test]
fn the_expectations_of_the_opt_page_are_met() {
    let arguments = [concat!(env!("OUT_DIR"), "/opt.mlir"), "--split-input-file", "--verify-diagnostics"];
    assert_eq!(tomlir_cli::Opt::new("opt").run(arguments), ExitCode::SUCCESS);
}

mod formats_page {
    tomlir::dialect_tests!(doc_tests::formats);
}
