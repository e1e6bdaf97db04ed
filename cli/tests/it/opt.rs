//! The flags of `tomlir opt`, and how it treats files and pipes.

use std::fs;
use std::io::Write;
use std::process::ExitCode;

use tomlir_cli::Opt;

use crate::{Finished, command, tomlir, workspace};

mod own_arith {
    tomlir::dialect!("tests/it/own_arith.toml");
}

const TWICE: &str = "func.func @f(%x: i8) -> (i8, i8) {
  %a = arith.muli %x, %x : i8
  %b = arith.muli %x, %x : i8
  return %a, %b : i8, i8
}
";

fn opt(flags: &[&str], input: impl AsRef<[u8]>) -> Finished {
    tomlir(workspace(), &[&["opt"], flags].concat(), input)
}

#[test]
fn flags_take_one_dash_or_two() {
    let generic = opt(&["--mlir-print-op-generic"], TWICE).printed();
    assert!(generic.starts_with("\"builtin.module\"() ({\n"), "{generic}");
    assert_eq!(opt(&["-mlir-print-op-generic=true", "-"], TWICE).printed(), generic);
    assert_eq!(
        opt(&["--mlir-print-op-generic=false", "--mlir-disable-threading"], TWICE).printed(),
        opt(&[], TWICE).printed()
    );
}

#[test]
fn what_is_not_supported_is_named() {
    opt(&["--mem2reg"], "").assert_refused("unsupported flag '--mem2reg'");
    opt(&["--verify-each=maybe"], "").assert_refused("for '--verify-each': 'maybe' is neither 'true' nor 'false'");
    opt(&["--mlir-elide-elementsattrs-if-larger=many"], "").assert_refused("'many' is not a count");
    opt(&["-o"], "").assert_refused("for '-o': it needs a value");
    opt(&["a.mlir", "b.mlir"], "").assert_refused("'b.mlir' is a second");
    opt(&["--cse", "--pass-pipeline=any(cse)"], "").assert_refused("cannot be used with single passes");
    opt(&["absent.mlir"], "").assert_refused("cannot read 'absent.mlir': No such file");
    opt(&["docs"], "").assert_refused("cannot read 'docs': Is a directory");
}

#[test]
fn an_error_shows_its_line() {
    let refused = opt(&[], "func.func @f() {\r\n\treturn %x : i8\r\n}");
    assert_eq!(refused.stderr, "<stdin>:2:9: error: use of undeclared SSA value name\n\treturn %x : i8\n\t       ^\n");
    assert_eq!((refused.status, refused.stdout.as_str()), (Some(1), ""));
}

#[test]
fn a_failed_run_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.mlir");
    fs::write(&file, "before").unwrap();
    tomlir(folder.path(), &["opt", "-o", "out.mlir", "--split-input-file"], "module {}\n// -----\nnonsense")
        .assert_refused("<stdin>:3:1: error");
    assert_eq!(fs::read_to_string(&file).unwrap(), "before");
    assert_eq!(tomlir(folder.path(), &["opt", "-o", "out.mlir"], "").printed(), "");
    assert_eq!(fs::read_to_string(&file).unwrap(), "module {\n}\n\n");
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let text = "module {}\n".repeat(2000);
    fs::write(folder.path().join("in.mlir"), &text).unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" opt in.mlir -o in.mlir", env!("CARGO_BIN_EXE_tomlir")]);
    let stderr = String::from_utf8(limited.current_dir(&folder).output().unwrap().stderr).unwrap();
    assert!(stderr.contains("cannot write 'in.mlir': File too large"), "{stderr}");
    assert_eq!(fs::read_to_string(folder.path().join("in.mlir")).unwrap(), text);
}

#[test]
fn a_large_file_is_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    let comment = format!("// {}\n", "-".repeat(3 << 20));
    fs::write(
        folder.path().join("in.mlir"),
        format!("module @a {{}}\n{comment}module @b {{}}\n{comment} module @c {{}}"),
    )
    .unwrap();
    let expected = opt(&[], "module @a {} module @b {} module @c {}").printed();
    assert_eq!(tomlir(folder.path(), &["opt", "in.mlir"], "").printed(), expected);
}

#[test]
fn what_follows_two_dashes_is_a_file() {
    opt(&["--", "-absent.mlir"], "").assert_refused("cannot read '-absent.mlir'");
}

#[test]
fn outputs_are_split_by_the_usual_marker() {
    assert_eq!(opt(&["--split-input-file=// cut"], "// cut\n").printed(), "module {\n}\n\n// -----\nmodule {\n}\n\n");
}

#[test]
fn an_error_in_another_file_meets_no_expectation() {
    let input = "// expected-error@+1 {{expects parent op}}\nfunc.return loc(\"other.mlir\":2:1)";
    opt(&["--verify-diagnostics"], input).assert_refused("unexpected error at other.mlir:2:1: 'func.return' op");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(workspace(), &["opt"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("module {}\n".repeat(50_000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn parts_are_taken_on_their_own() {
    let finished = opt(&["--split-input-file"], "module @a {}\r\n// -----\r\nnonsense\r\n// -----\r\nmodule @b {}");
    assert_eq!(finished.stdout, "module @a {\n}\n\n// -----\n// -----\nmodule @b {\n}\n\n");
    finished.assert_refused("<stdin>:3:1: error: custom op 'nonsense' is unknown");
}

#[test]
fn expectations_can_fail() {
    let verify = |text: &str| opt(&["--verify-diagnostics"], text);
    verify("module {} // expected-error {{boom}}")
        .assert_refused("<stdin>:1:1: error: expected error \"boom\" was not produced");
    verify("\nnonsense").assert_refused("<stdin>:2:1: error: unexpected error: custom op 'nonsense' is unknown");
    verify("// expected-warning@+1 {{unknown}}\nnonsense")
        .assert_refused("expected warning \"unknown\" was not produced");
    verify("// expected-error {{unknown}}\nnonsense").assert_refused("unexpected error");
    verify("// expected-error-re {{{{(}}}}").assert_refused("invalid regex");
    assert_eq!(opt(&["--verify-diagnostics=only-expected"], "nonsense").printed(), "");
}

#[test]
fn passes_run_from_flags_or_a_pipeline() {
    let shared = opt(&["--cse", "--verify-roundtrip"], TWICE).printed();
    assert!(shared.contains("return %0, %0 : i8, i8"), "{shared}");
    assert_eq!(opt(&["--pass-pipeline", "builtin.module(func.func(cse))"], TWICE).printed(), shared);
    let reports = opt(&["--cse", "--mlir-print-ir-after-all", "--mlir-timing"], TWICE).stderr;
    for part in ["// -----// IR Dump After ", "return %0, %0", "%)  Parser", "%)  cse", "(100.0%)  Total"] {
        assert!(reports.contains(part), "no `{part}` in {reports}");
    }
}

#[test]
fn it_describes_itself() {
    assert_eq!(
        opt(&["--show-dialects"], "").printed(),
        "Available Dialects: affine,arith,builtin,cf,complex,func,index,llvm,math,memref,scf,tensor,ub\n"
    );
    let help = opt(&["--help"], "").printed();
    assert!(["--split-input-file", "--canonicalize", "Examples:"].iter().all(|part| help.contains(part)), "{help}");
    let option = help.lines().find(|line| line.contains("region-simplify=disabled|normal|aggressive "));
    assert!(option.is_some_and(|line| line.ends_with("[normal]")), "{help}");
}

#[test]
fn a_dialect_replaces_a_shipped_one_that_others_use() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.mlir", "out.mlir"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&input, "arith.constant mine").unwrap();
    let run = |pass| Opt::new("mine").dialect(own_arith::DIALECT).run([&input, "-o", &output, pass]);
    assert_eq!([run("--cse"), run("--lower-affine")], [ExitCode::SUCCESS, ExitCode::FAILURE]);
    assert_eq!(fs::read_to_string(&output).unwrap(), "module {\n  arith.constant mine\n}\n\n");
}

#[test]
fn the_implicit_module_can_be_left_out() {
    assert!(opt(&["--no-implicit-module"], TWICE).printed().starts_with("func.func @f"));
    opt(&["--no-implicit-module"], "module {} module {}").assert_refused("single top-level operation, found: 2");
}

#[test]
fn large_ir_prints_the_same_on_any_number_of_threads() {
    let op = |n| {
        format!("\"t.op\"() {{map = affine_map<(i) -> (i + {})>, id = distinct[{}]<>}} : () -> ()\n", n % 900, n % 7)
    };
    let blocks: String = (0..3000).map(|n| format!("{}cf.br ^b{n}\n^b{n}:\n", op(n))).collect();
    let text = format!("func.func @f() {{\n{blocks}return\n}}");
    for flags in [&["--allow-unregistered-dialect"][..], &["--allow-unregistered-dialect", "--mlir-print-debuginfo"]] {
        let on_one = opt(&[flags, &["--mlir-disable-threading"]].concat(), &text).printed();
        assert!(on_one.contains("#map899 = ") && opt(flags, &text).printed() == on_one);
    }
}

/// The printer reuses the memory of the input, for as long as that has room.
#[test]
fn the_output_may_be_shorter_or_longer_than_the_input() {
    let lines = |line: &dyn Fn(usize) -> String| (0..20_000).map(line).collect::<String>();
    let expected = format!("module {{\n{}}}\n\n", lines(&|n| format!("  \"t.op\"() {{n = {n} : i64}} : () -> ()\n")));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("in.mlir");
    // The longer file is read in halves.
    for padding in [String::new(), " ".repeat(200)] {
        fs::write(&file, lines(&|n| format!("\"t.op\"(){{n={n}}}:()->(){padding}\n"))).unwrap();
        assert!(opt(&["--allow-unregistered-dialect", file.to_str().unwrap()], "").printed() == expected);
    }
}

#[test]
fn llvm_ir_is_written_only_if_all_of_it_translates() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.ll");
    let flags = ["--emit-llvm", "-o", file.to_str().unwrap()];
    opt(&flags, TWICE).assert_refused("<stdin>:1:1: error: 'func.func' op cannot be translated to LLVM IR");
    assert!(!file.exists());
    opt(&[&["--convert-to-llvm"], &flags[..]].concat(), TWICE).printed();
    assert!(fs::read_to_string(file).unwrap().starts_with("define { i8, i8 } @f(i8 %v0) {\n"));
}

#[test]
fn a_driver_has_emit_llvm_only_if_it_asks() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.mlir", "out.ll"].map(|name| folder.path().join(name));
    fs::write(&input, "llvm.func @f()").unwrap();
    let arguments = [input.to_str().unwrap(), "--emit-llvm", "-o", output.to_str().unwrap()];
    let driver = || Opt::new("my-opt").dialect(tomlir_dialects::llvm::DIALECT);
    assert_eq!(driver().run(arguments), ExitCode::FAILURE);
    assert_eq!(driver().allow_emit_llvm().run(arguments), ExitCode::SUCCESS);
    assert_eq!(fs::read_to_string(output).unwrap(), "declare void @f()\n");
}

/// So an op cannot be added to the dialect without a translation. The intrinsics are tested in `tomlir-dialects`.
#[test]
fn each_llvm_op_is_in_a_test_of_emit_llvm() {
    let read = |name| fs::read_to_string(workspace().join(format!("cli/tests/mlir/emit-llvm/{name}.mlir"))).unwrap();
    let text = ["branches", "constants", "instructions", "intrinsics", "symbols"].map(read).concat();
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_').collect();
    let names = tomlir::reflect::DialectDecl::of(tomlir_dialects::llvm::DIALECT).ops().map(|op| op.name());
    let missing: Vec<_> = names.filter(|name| !name.starts_with("llvm.intr.") && !words.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_manual_shows_what_emit_llvm_prints() {
    let page = fs::read_to_string(workspace().join("docs/llvm.md")).unwrap().replace("\r\n", "\n");
    let block = |fence: &str| page.split(fence).nth(1).unwrap().split("```").next().unwrap();
    let input = block("```mlir\n");
    assert_eq!(opt(&["--convert-to-llvm", "--emit-llvm"], input).printed(), block("```llvm\n"));
    let error = opt(&["--emit-llvm"], input).stderr.replace("<stdin>", "input.mlir");
    assert!(page.contains(error.lines().next().unwrap()), "{error}");
}
