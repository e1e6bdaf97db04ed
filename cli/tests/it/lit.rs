//! Tests in the style of lit and FileCheck.

use std::fs;

use tomlir_cli::lit::{Suite, file_check};

/// CI demands the same verdicts from LLVM's FileCheck.
#[test]
fn directives_hold_as_in_llvm() {
    let text = include_str!("file_check.txt").replace("\r\n", "\n");
    for case in text.split("=== ").skip(1) {
        let (expected, rest) = case.split_once('\n').unwrap();
        let (checks, input) = rest.split_once("---\n").unwrap();
        for line_end in ["\n", "\r\n"] {
            let outcome = file_check(&checks.replace('\n', line_end), &["CHECK"], &input.replace('\n', line_end));
            assert_eq!(outcome.map_or_else(|error| error.to_string(), |()| "ok".to_owned()), expected, "{rest}");
        }
    }
}

#[test]
fn what_is_not_supported_is_an_error() {
    let error = |checks| file_check(checks, &["CHECK"], "1 1").unwrap_err().to_string();
    assert!(error("CHECK: [[#N:]]").contains("`#N` is not the name of a variable"));
    assert!(error("CHECK: [[X:.]] [[X]]").contains("`X` cannot stand again in the line that defines it"));
    assert!(error("CHECK: {{(}}").contains("a regex is not valid"));
}

/// The report, if a suite of this one file fails.
fn failure(test: &str) -> Option<String> {
    let folder = tempfile::Builder::new().prefix("with space").tempdir().unwrap();
    fs::create_dir(folder.path().join("Inputs")).unwrap();
    fs::write(folder.path().join("Inputs/other.mlir"), "module @other {}").unwrap();
    fs::write(folder.path().join("test.mlir"), test).unwrap();
    let suite = Suite::new(folder.path()).tool("tomlir", env!("CARGO_BIN_EXE_tomlir"));
    std::panic::catch_unwind(|| suite.run()).err().map(|report| *report.downcast().unwrap())
}

#[test]
fn run_lines_are_pipelines() {
    let test = "\u{feff}// RUN: tomlir opt %s --mlir-print-op-generic | \\\r
        // RUN:   tomlir opt '--pass-pipeline=builtin.module(cse, cse)' | FileCheck %s --check-prefixes=CHECK,MORE\r
        // RUN: tomlir opt < %S/Inputs/other.mlir | FileCheck --check-prefix OTHER %s\r
        // RUN: not tomlir opt %s --no-such-flag 2>&1 | FileCheck %s -check-prefix=ERROR\r
        // CHECK: module @own\r
        // MORE-NEXT: }\r
        // OTHER: module @other\r
        // ERROR: no-such-flag\r
        module @own {}";
    assert_eq!(failure(test), None);
}

#[test]
fn each_test_has_a_fresh_temporary_path() {
    let test = "// RUN: not tomlir opt %t.mlir
        // RUN: tomlir opt %s -o %t.mlir
        // RUN: FileCheck %s < %t.mlir
        // CHECK: module @own
        module @own {}";
    assert_eq!([failure(test), failure(test)], [None, None]);
}

#[test]
fn a_failure_says_which_line_and_why() {
    let assert_fails = |test: &str, why: &str| {
        let report = failure(test).unwrap();
        assert!(report.starts_with("1 of 1 tests failed") && report.contains(why), "{report}");
    };
    assert_fails("module {}", "test.mlir: it has no `RUN:` line");
    assert_fails("\n// RUN: tomlir opt %s\nwrong", "test.mlir:2: RUN: tomlir opt %s\n`tomlir` ended with");
    assert_fails("// RUN: not tomlir opt %s", "`tomlir` ended with");
    assert_fails("// RUN: tomlir opt %s | FileCheck %s\n// CHECK: func", "The input was:\nmodule {");
    assert_fails("// RUN: tomlir opt %s > out", "`>` is not supported");
    assert_fails("// RUN: tomlir opt %s | FileCheck %s --match-full-lines", "`--match-full-lines` is not supported");
    assert_fails("// RUN: FileCheck %s\n// CHECK-NOT: x", "FileCheck's input is empty");
    assert_fails("// RUN: tomlir opt %s -o %T/out", "`%T/out` is not supported");
    assert_fails("// RUN: tomlir opt %s\n// XFAIL: *", "test.mlir:2: `XFAIL:` is not supported");
    assert_fails("//REQUIRES: asserts\n// RUN: tomlir opt %s", "test.mlir:1: `REQUIRES:` is not supported");
    assert_fails("// RUN: no-such-tool", "cannot run `no-such-tool`");
}

#[test]
fn the_test_of_the_manual_passes() {
    let page = fs::read_to_string(crate::workspace().join("docs/tools.md")).unwrap();
    let test = page.split("## Lit tests").nth(1).unwrap().split("```").nth(1).unwrap();
    assert_eq!(failure(&test.strip_prefix("mlir").unwrap().replace("my-opt", "tomlir opt")), None);
}
