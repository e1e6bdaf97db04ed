//! How `opt` shows and checks diagnostics, and dumps the IR around passes.

use std::fs;
use std::process::ExitCode;

use tomlir::pass::Pass;
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Diagnostic, Ir, Op, OpState, Result};
use tomlir_cli::Opt;

use crate::{Finished, tomlir, workspace};

mod faulty {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "faulty"
        ops.unreadable.hooks = ["syntax"]
        ops.lossy.hooks = ["syntax"]
        "#
    );
}

impl faulty::UnreadableOpHooks for faulty::UnreadableOp {
    fn parse(parser: &mut OpParser<'_>, _: &mut OpState) -> Result<()> {
        parser.expect("left")
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        printer.text(" right");
    }
}

impl faulty::LossyOpHooks for faulty::LossyOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        parser.attr_dict(state)
    }

    fn print(self, _: &mut OpPrinter<'_>) {}
}

/// Emits what the name of each function says.
struct Talk;

impl Pass for Talk {
    fn name(&self) -> &str {
        "talk"
    }

    fn run(&self, ir: &mut Ir, module: Op) -> Result<()> {
        for op in module.children(ir) {
            match op.symbol_name(ir).map(|name| name.as_str(ir)) {
                Some("warning") => ir.emit(op.warning(ir, "is odd").note("so it seems")),
                Some("remark") => ir.emit(op.remark(ir, "is seen")),
                Some("error") => ir.emit(Diagnostic::error("it is wrong").at_op(ir, op)),
                _ => {}
            }
        }
        Ok(())
    }
}

fn opt(flags: &[&str], input: &str) -> Finished {
    tomlir(workspace(), &[&["opt"], flags].concat(), input)
}

/// Whether a driver with the dialect and the pass above accepts `input`.
fn driver_accepts(flags: &[&str], input: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let [path, output] = ["in.mlir", "out.mlir"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&path, input).unwrap();
    Opt::new("own").dialect(faulty::DIALECT).pass(Talk).run([&[&path, "-o", &output], flags].concat())
        == ExitCode::SUCCESS
}

#[test]
fn what_a_pass_emits_is_held_against_expectations() {
    let checks = |input| driver_accepts(&["--talk", "--verify-diagnostics"], input);
    let expected = "// expected-warning@below {{is odd}}
        // expected-note@below {{so it seems}}
        func.func private @warning()
        func.func private @remark() // expected-remark {{'func.func' op is seen}}
        func.func private @error() // expected-error {{it is wrong}}";
    assert!(checks(expected));
    assert!(!checks("func.func private @remark()"));
    assert!(!checks("func.func private @warning() // expected-warning {{is odd}}"));
    assert!(!checks("func.func private @quiet() // expected-remark {{is seen}}"));
}

#[test]
fn of_what_is_emitted_only_an_error_fails_the_run() {
    assert!(driver_accepts(&["--talk"], "func.func private @warning() func.func private @remark()"));
    assert!(!driver_accepts(&["--talk"], "func.func private @error()"));
}

#[test]
fn a_misspelt_op_gets_a_warning_that_needs_no_expectation() {
    let op = r#""arith.adi"() : () -> ()"#;
    let warned = opt(&["--allow-unregistered-dialect", "--verify-roundtrip"], op);
    let warning = "unregistered operation 'arith.adi' found in dialect ('arith'); did you mean 'arith.addi'?";
    assert_eq!(warned.stderr, format!("<stdin>:1:1: warning: {warning}\n{op}\n^\n"));
    assert!(warned.status == Some(0) && warned.stdout.contains(op), "{warned:#?}");
    for comment in ["", " // expected-warning {{did you mean 'arith.addi'}}"] {
        assert_eq!(opt(&["--verify-diagnostics"], &format!("{op}{comment}")).printed(), warned.stdout);
    }
}

#[test]
fn an_error_shows_other_files_its_callers_and_its_op() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("model.py"), "\u{feff}f(1)\r\n  return x\r\n").unwrap();
    let input =
        r#"func.return loc(callsite("model.py":2:3 at callsite("model.py":1:1 at callsite("absent":1:1 at ".":1:1))))"#;
    let error = "model.py:2:3: error: 'func.return' op expects parent op 'func.func'\n  return x\n  ^\n\
        model.py:1:1: note: called from\nf(1)\n^\nabsent:1:1: note: called from\n.:1:1: note: called from\n";
    let op = "model.py:2:3: note: see current operation: \"func.return\"() : () -> ()\n  return x\n  ^\n";
    assert_eq!(tomlir(folder.path(), &["opt"], input).stderr, format!("{error}{op}"));
    assert_eq!(tomlir(folder.path(), &["opt", "--mlir-print-op-on-diagnostic=false"], input).stderr, error);
}

#[test]
fn an_error_about_another_op_than_the_verified_one_shows_that() {
    let twice = "func.func private @f()\nfunc.func private @f(i8)";
    opt(&[], twice).assert_refused("<stdin>:2:1: note: see current operation: \"func.func\"() <{function_type = (i8)");
}

#[test]
fn an_error_with_no_place_names_its_op_and_function() {
    let input = "func.func @f() {\n  %one = arith.constant 1 : i8 loc(unknown)\n}";
    opt(&[], input).assert_refused("<{value = 1 : i8}> : () -> i8\n<stdin>:1:1: note: in 'func.func' @f\n");
    opt(&["--verify-diagnostics"], &format!("// expected-error@unknown {{{{no terminator}}}}\n{input}")).printed();
}

#[test]
fn a_bad_enum_lists_its_cases() {
    let refuses =
        |op: &str, cases| opt(&[], &format!("func.func @f(%x: f32) {{ {op}\n return }}")).assert_refused(cases);
    refuses(r#""arith.cmpf"(%x, %x) {predicate = 77} : (f32, f32) -> i1"#, "integer cases: 0, 1, 2, ");
    refuses(r#""arith.cmpf"(%x, %x) {predicate = "x"} : (f32, f32) -> i1"#, ", 15 (false, oeq, ogt, ");
    refuses(r#""arith.negf"(%x) {fastmath = 1} : (f32) -> f32"#, "allowed #arith.fastmath flags: none, reassoc, ");
    refuses(r#"arith.cmpf "x", %x, %x : f32"#, "expected one of [false, oeq, ogt, ");
    refuses(r#"affine.parallel (%i) = (0) to (1) reduce ("x") -> f32 {}"#, "expected one of [addf, addi, ");
}

#[test]
fn a_failed_round_trip_is_at_the_op_to_blame() {
    for (op, note) in
        [("faulty.unreadable left", "op 'faulty.unreadable' expected 'left'"), ("faulty.lossy {a}", "other IR")]
    {
        let input = format!(
            "func.func @f(%m: memref<4xi8, affine_map<(i) -> (i + 1)>>) {{
              faulty.lossy
              scf.execute_region {{
                // expected-error@below {{{{does not round-trip in the custom form}}}}
                // expected-note@below {{{{{note}}}}}
                {op}
                scf.yield
              }}
              return
            }}"
        );
        assert!(driver_accepts(&["--verify-roundtrip", "--verify-diagnostics"], &input), "{op}");
    }
}

#[test]
fn patterns_in_expectations_are_posix() {
    let matches = |pattern: &str| {
        let input =
            format!("// expected-error-re@+1 {{{{{{{{'{pattern}'}}}}}}}}\nfunc.call @\"a[b]\\\\{{c-1<\"() : () -> ()");
        opt(&["--verify-diagnostics"], &input).status == Some(0)
    };
    let posix = [r"a[[]b[]][\][{]c[1-]+<", r"[^[]*\[[^]]*].{c\-[[:digit:]]\<", r"\a[[.[.]][[=b=]][]&&\]{2}.*"];
    for pattern in posix.into_iter().chain([r".*c-\d."]) {
        assert!(matches(pattern), "{pattern}");
    }
    for pattern in ["a[^[]*", "a[]x].*", ".*[[:alpha:]]<", "a[b"] {
        assert!(!matches(pattern), "{pattern}");
    }
}

#[test]
fn a_marker_splits_after_code_and_before_a_comment() {
    let input = "module @a {} // -----\n// ----- no marker -----\n// ------\nmodule @b {}\n// -----// dump\nnonsense";
    let finished = opt(&["--split-input-file"], input);
    assert_eq!(finished.stdout, "module @a {\n}\n\n// -----\nmodule @b {\n}\n\n// -----\n");
    finished.assert_refused("<stdin>:6:1: error: custom op 'nonsense' is unknown");
}

#[test]
fn the_ir_is_dumped_around_the_passes_that_are_asked_for() {
    let input = "func.func @f() {\n  %dead = arith.constant 1 : i8\n  return\n}";
    let titles = |passes: &str, flags: &[&str]| {
        let pipeline = format!("--pass-pipeline=builtin.module(func.func({passes}))");
        let stderr = opt(&[&[pipeline.as_str()], flags].concat(), input).stderr;
        let titles =
            stderr.lines().filter_map(|line| line.strip_prefix("// -----// IR Dump ")?.strip_suffix(" //----- //"));
        titles.collect::<Vec<_>>().join(", ")
    };
    let (two, failing) = ("cse,canonicalize", "cse,symbol-dce");
    assert_eq!(titles(two, &["--mlir-print-ir-before-all"]), "Before cse, Before canonicalize");
    assert_eq!(
        titles(two, &["--mlir-print-ir-before=canonicalize", "--mlir-print-ir-after=cse"]),
        "After cse, Before canonicalize"
    );
    assert_eq!(titles(two, &["--mlir-print-ir-after=canonicalize,cse"]), "After cse, After canonicalize");
    assert_eq!(titles(two, &["--mlir-print-ir-after-all", "--mlir-print-ir-after-change"]), "After cse");
    assert_eq!(titles(two, &["--mlir-print-ir-after-change"]), "");
    assert_eq!(titles(failing, &["--mlir-print-ir-after-all"]), "After cse, After symbol-dce Failed");
    assert_eq!(titles(failing, &["--mlir-print-ir-after-failure"]), "After symbol-dce Failed");
    assert_eq!(
        titles(failing, &["--mlir-print-ir-after-failure", "--mlir-print-ir-after-all"]),
        "After symbol-dce Failed"
    );

    let dump = opt(&["--cse", "--mlir-print-ir-before=cse"], input).stderr;
    assert!(dump.contains("//----- //\nmodule {\n  func.func @f() {\n    %c1_i8 = arith.constant"), "{dump}");
    opt(&["--mlir-print-ir-after=cse,sce"], input)
        .assert_refused("for '--mlir-print-ir-after': there is no pass 'sce'");
}
