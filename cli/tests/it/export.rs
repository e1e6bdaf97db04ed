//! `export`. That its files build and behave is checked in CI, which has MLIR.

use std::fs;
use std::path::Path;

use crate::{tomlir, workspace};

struct Exported {
    folder: tempfile::TempDir,
    report: String,
}

impl Exported {
    fn of(spec: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("t.toml"), format!("dialect.name = 't'\n{spec}")).unwrap();
        Self { report: export(folder.path()), folder }
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join("out").join(name)).unwrap()
    }
}

fn export(folder: &Path) -> String {
    tomlir(folder, &["export", "t.toml", "-o", "out"], "").printed()
}

#[track_caller]
fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "no `{expected}` in:\n{text}");
}

#[test]
fn the_sample_means_in_tomlir_what_ci_demands_of_its_export() {
    let folder = workspace().join("cli/tests/export");
    let printed = tomlir(&folder, &["opt", "--load", "mixed.toml", "mixed.mlir"], "").printed();
    assert_eq!(printed, fs::read_to_string(folder.join("mixed.mlir")).unwrap().replace("\r\n", "\n"));
    let errors = ["opt", "--load", "mixed.toml", "mixed-errors.mlir", "--split-input-file", "--verify-diagnostics"];
    tomlir(&folder, &errors, "").printed();
    let out = tempfile::tempdir().unwrap();
    assert_has(
        &tomlir(&folder, &["export", "mixed.toml", "-o", out.path().to_str().unwrap()], "").printed(),
        "with 0 notes",
    );
}

#[test]
fn the_manual_shows_the_report_of_the_example() {
    let out = tempfile::tempdir().unwrap();
    let report =
        tomlir(workspace(), &["export", "examples/toy.toml", "-o", out.path().to_str().unwrap()], "").printed();
    assert_has(&fs::read_to_string(workspace().join("docs/export.md")).unwrap(), report.lines().next().unwrap());
}

#[test]
fn what_ods_can_say_is_ods() {
    let exported = Exported::of(
        r#"
        directives.By = { parameters = ["step"], format = "(`by` $step^)?" }
        [ops.step]
        operands = ["input: TensorOf<F32, F64>"]
        attributes = ["step: I64Attr = 1"]
        results = [{ name = "value", is = "AnyFloat", type = "element_type(input)" }]
        traits = ["Pure"]
        format = "$input custom<By>($step) attr-dict `:` type($input)""#,
    );
    let ods = exported.file("T.td");
    assert_has(&ods, r#"(ins TensorOf<[F32, F64]>:$input, DefaultValuedAttr<I64Attr, "1">:$step)"#);
    assert_has(&ods, r#""input", "value", "::mlir::getElementTypeOrSelf($_self)">"#);
    assert_has(&ods, "$input (`by` $step^)? attr-dict `:` type($input)");
    assert_eq!(exported.report, "Wrote the dialect to out, with 0 notes.\n");
    assert!(!exported.folder.path().join("out/THooks.cpp").exists());
}

#[test]
fn all_that_stays_behind_is_reported() {
    for (spec, note) in [
        (
            "[ops.a]\nresults = ['r: AnyType']\nformat = 'attr-dict arrow($r)'",
            "ops.a: generic form: ODS has no `arrow`",
        ),
        ("[ops.a]\noperands = ['x: I1']\nformat = 'custom<X>($x) attr-dict'", "`custom<X>` is written in Rust"),
        (
            "[ops.a]\noperands = ['xs: Variadic<I1>', 'y: I1']\nformat = '$xs `,` $y attr-dict'",
            "more than one token ahead",
        ),
        ("[ops.a]\nresults = ['r: Variadic<I1>']\nformat = 'attr-dict `(` type($r) `)`'", "`type($r)` if it is empty"),
        ("[ops.a]\nhooks = ['syntax']", "ops.a: generic form: its parser and printer are written in Rust"),
        ("[ops.a]\nhooks = ['verify']", "ops.a: to fill in: `verifyAOp`, for the `verify` hook"),
        ("[ops.a]\nhooks = ['result_name']", "ops.a: not exported: the `result_name` hook"),
        ("[ops.a]\ntraits = ['TopLevel']", "ops.a: not exported: the trait `TopLevel`"),
        ("[ops.a]\ninterfaces = ['SymbolUser']", "ops.a: not exported: the interface `SymbolUser`"),
        ("[ops.a]\nattributes = ['volatile: UnitAttr']", "a dictionary has it as `volatile_`"),
        ("[types.a]\nparameters = ['body: str']\nformat = 'verbatim'", "types.a: to fill in: `AType::parse`"),
        ("[types.a]\nparameters = ['n: int']", "types.a: narrowed: `n` has 64 bits"),
        ("constraints.Odd = { on = 'type', hooks = ['check'] }\nops.a.operands = ['x: Odd']", "to fill in: `checkOdd`"),
    ] {
        assert_has(&Exported::of(spec).report, note);
    }
}

#[test]
fn a_later_export_keeps_what_was_filled_in() {
    let exported = Exported::of("[ops.a]\nhooks = ['verify']");
    assert_has(&exported.file("THooks.cpp"), "// TODO: the `verify` hook.");
    for name in ["THooks.cpp", "T.cpp"] {
        fs::write(exported.folder.path().join("out").join(name), "// mine").unwrap();
    }
    assert_has(&export(exported.folder.path()), "THooks.cpp. To get new stubs");
    assert_eq!(exported.file("THooks.cpp"), "// mine");
    assert_has(&exported.file("T.cpp"), "verifyAOp(*this)");
}

#[test]
fn each_test_of_the_prelude_has_its_function_in_cpp() {
    let prelude: serde_json::Value =
        serde_json::from_str(&tomlir(workspace(), &["dump", "--prelude"], "").printed()).unwrap();
    let header = Exported::of("").file("support/Constraints.h");
    let has_check = |constraint: &&serde_json::Value| constraint["hooks"].as_array().unwrap().contains(&"check".into());
    let tested: Vec<_> = prelude["constraints"].as_array().unwrap().iter().filter(has_check).collect();
    assert!(tested.len() > 40);
    for constraint in tested {
        assert_has(&header, &format!("inline bool check{}(", constraint["name"].as_str().unwrap()));
    }
}

#[test]
fn a_bad_spec_or_folder_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.toml"), "dialect.name = 't'\nops.a.operands = ['x: I33']").unwrap();
    tomlir(folder.path(), &["export", "t.toml", "-o", "out"], "").assert_refused("unknown constraint `I33`");
    assert!(!folder.path().join("out").exists());
    fs::write(folder.path().join("t.toml"), "dialect.name = 't'").unwrap();
    tomlir(folder.path(), &["export", "t.toml", "-o", "t.toml"], "").assert_refused("cannot write t.toml");
}
