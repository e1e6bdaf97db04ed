//! The manual's commands and programs print what it says, and its examples are valid.

mod blocks;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Dialect, Ir};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap().replace("\r\n", "\n")
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    blocks::blocks(&read(page), language)
}

/// The arguments of the page's first command that starts with `program`.
fn arguments_of(page: &str, program: &str) -> String {
    let commands = blocks(page, "sh").concat();
    commands.lines().find_map(|line| line.strip_prefix(program)).expect("the page has such a command").to_owned()
}

fn opt(folder: impl AsRef<Path>, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_opt")).current_dir(folder).args(arguments.split_whitespace()).output().unwrap()
}

fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual").join(name);
    fs::create_dir_all(&folder).unwrap();
    for (file, text) in files {
        fs::write(folder.join(file), text).unwrap();
    }
    folder
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn printed_by(program: &str) -> String {
    printed(Command::new(program).output().unwrap())
}

#[test]
fn the_readme_shows_the_example_and_what_its_command_prints() {
    assert_eq!(blocks("README.md", "toml"), [read("examples/toy.toml")]);
    let output = printed(opt(ROOT, &arguments_of("README.md", "cargo run -- opt ")));
    let [input, shown] = &blocks("README.md", "mlir")[..] else { panic!("expected an input and an output") };
    assert_eq!(*input, read("examples/toy.mlir"));
    assert_eq!(shown.trim_end(), output.trim_end());
}

#[test]
fn the_program_of_the_readme_prints_the_same() {
    assert_eq!(printed_by(env!("CARGO_BIN_EXE_readme")), blocks("README.md", "mlir")[1]);
}

#[test]
fn the_architecture_page_follows_the_op_of_the_readme() {
    assert!(read("examples/toy.toml").contains(&blocks("docs/architecture.md", "toml")[0]));
    assert!(blocks("README.md", "mlir")[1].contains(&blocks("docs/architecture.md", "mlir")[0]));
}

/// Runs the tutorial's first command on its first spec, which has no hook yet.
fn tutorial_opt(name: &str, input: &str) -> Output {
    let folder = folder_with(name, &[("buf.toml", &blocks("docs/tutorial.md", "toml")[0]), ("input.mlir", input)]);
    opt(folder, &arguments_of("docs/tutorial.md", "tomlir opt "))
}

#[test]
fn the_tutorial_starts_with_no_compiler() {
    let ir = blocks("docs/tutorial.md", "mlir");
    assert_eq!(printed(tutorial_opt("valid", &ir[0])).trim_end(), ir[1].trim_end());
}

#[test]
fn the_tutorial_shows_the_error_for_a_wrong_buffer() {
    let output = tutorial_opt("invalid", &blocks("docs/tutorial.md", "mlir")[0].replace("8xi32", "8xf32"));
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.starts_with(&blocks("docs/tutorial.md", "text")[0]), "{errors}");
}

#[test]
fn the_program_of_the_tutorial_prints_what_it_shows() {
    assert_eq!(printed_by(env!("CARGO_BIN_EXE_tutorial")), blocks("docs/tutorial.md", "mlir")[2]);
}

#[test]
fn the_expectations_of_the_opt_page_are_met() {
    let folder = folder_with("opt", &[("tests.mlir", &blocks("docs/opt.md", "mlir").concat())]);
    printed(opt(folder, "tests.mlir --split-input-file --verify-diagnostics"));
}

#[test]
fn shapes_are_inferred_as_the_analyses_page_shows() {
    let (spec, ir) = (blocks("docs/analyses.md", "toml").concat(), blocks("docs/analyses.md", "mlir"));
    let folder = folder_with("analyses", &[("array.toml", &spec), ("input.mlir", &ir[0])]);
    let arguments = format!("--load {}", arguments_of("docs/analyses.md", "tomlir opt --load "));
    assert_eq!(printed(opt(folder, &arguments)).trim_end(), ir[1].trim_end());
}

#[test]
fn patterns_are_traced_as_the_rewriting_page_shows() {
    let input =
        "func.func @f(%x: i64, %y: i64) -> i64 {\n  %s = calc.add %x, %y\n  %d = calc.sub %s, %x\n  return %d : i64\n}";
    let spec = blocks("docs/rewriting.md", "toml").concat();
    let folder = folder_with("trace", &[("calc.toml", &spec), ("input.mlir", input)]);
    let output = opt(folder, &format!("--load {}", arguments_of("docs/rewriting.md", "tomlir opt --load ")));
    let remarks = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && remarks.contains(&blocks("docs/rewriting.md", "text")[0]), "{remarks}");
}

/// The IR of `page` is a run of functions.
fn assert_prints_as_written(page: &str, dialect: Dialect) {
    let text = blocks(page, "mlir").concat();
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[dialect]].concat()));
    let module = tomlir::text::parse(&mut ir, &text).unwrap();
    let indented: String = text.lines().map(|line| format!("  {line}\n")).collect();
    assert_eq!(module.display(&ir).to_string(), format!("module {{\n{indented}}}\n"));
}

#[test]
fn the_ir_of_the_spec_page_prints_as_written() {
    assert_prints_as_written("docs/spec.md", doc_tests::spec::DIALECT);
}

#[test]
fn the_ir_of_the_formats_page_prints_as_written() {
    assert_prints_as_written("docs/formats.md", doc_tests::formats::DIALECT);
}

#[test]
fn the_ir_of_the_rules_page_prints_as_written() {
    assert_prints_as_written("docs/rules.md", doc_tests::rules::DIALECT);
}

#[test]
fn the_folder_and_the_patterns_of_the_rewriting_page_do_what_it_says() {
    let dialect = doc_tests::rewriting::DIALECT;
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[dialect]].concat()));
    let text = "
        func.func @f(%x: i64, %y: i64) -> i64 {
          %one = calc.constant 1
          %two = calc.constant 2
          %three = calc.constant 3
          %six = calc.mul %two, %three
          %a = calc.mul %one, %x
          %b = calc.add %a, %y
          %c = calc.sub %b, %y
          %d = calc.add %c, %six
          %e = calc.add %d, %one
          return %e : i64
        }";
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    dialect.patterns().apply(&mut ir, module).unwrap();
    let text = module.display(&ir).to_string();
    assert!(text.contains("{\n    %0 = calc.constant 7\n    %1 = calc.add %arg0, %0\n    return %1 : i64\n"), "{text}");
}

#[test]
fn the_hook_of_the_bytecode_page_encodes_its_type() {
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[doc_tests::bytecode::DIALECT]].concat()));
    let module = tomlir::text::parse(&mut ir, "func.func private @f(!lamp.strip<60>)\nlamp.dim 5").unwrap();
    let bytes = tomlir::bytecode::write(&ir, module).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("strip"));
    let copy = tomlir::bytecode::read(&mut ir, &bytes).unwrap();
    assert_eq!(copy.display(&ir).to_string(), module.display(&ir).to_string());
}

#[test]
fn the_conversion_page_shows_what_its_lowering_gives() {
    let lower = |text: &str| {
        let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[doc_tests::conversion::DIALECT]].concat()));
        let module = ParseOptions::new().parse(&mut ir, Source::new("input.mlir", text)).unwrap();
        doc_tests::conversion::lower(&mut ir, module).map(|()| module.display(&ir).to_string())
    };
    let ir = blocks("docs/conversion.md", "mlir");
    assert_eq!(lower(&ir[0]).unwrap(), ir[1]);
    assert_eq!(format!("{}\n", lower(&ir[2]).unwrap_err()), blocks("docs/conversion.md", "text")[0]);
    assert!(printed(opt(ROOT, &arguments_of("docs/conversion.md", "tomlir opt "))).contains("cf.cond_br"));
}

#[test]
fn the_llvm_page_lowers_its_examples() {
    use tomlir::pass::Pipeline;
    let dialects = [tomlir_dialects::ALL, &[tomlir_dialects::llvm::DIALECT, doc_tests::llvm::DIALECT]].concat();
    let lower = |text: &str| {
        let mut ir = Ir::new(&Context::new(dialects.iter().copied()));
        let module = ParseOptions::new().parse(&mut ir, Source::new("input.mlir", text)).unwrap();
        let pipeline = Pipeline::default().then(doc_tests::llvm::to_llvm());
        pipeline.run(&mut ir, module).map(|()| module.display(&ir).to_string())
    };
    let ir = blocks("docs/llvm.md", "mlir");
    assert_eq!(lower(&ir[0]).unwrap(), ir[1]);
    assert_eq!(format!("{}\n", lower(&ir[2]).unwrap_err()), blocks("docs/llvm.md", "text")[0]);
    assert!(lower(&ir[3]).unwrap().contains("llvm.func @whole(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) -> !llvm.struct<(ptr, i64)>"));
}

mod spec_page {
    tomlir::dialect_tests!(doc_tests::spec);
}

mod formats_page {
    tomlir::dialect_tests!(doc_tests::formats);
}

mod rules_page {
    tomlir::dialect_tests!(doc_tests::rules);
}

#[test]
fn a_call_of_the_passes_page_is_inlined_with_a_cast() {
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[doc_tests::passes::DIALECT]].concat()));
    let text = "
        func.func private @same(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }
        func.func @f(%x: tensor<2xf32>) -> tensor<*xf32> {
          %y = lang.call @same(%x) : (tensor<2xf32>) -> tensor<*xf32>
          return %y : tensor<*xf32>
        }";
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    tomlir::pass::Pipeline::default().then(tomlir::pass::Inline::default()).run(&mut ir, module).unwrap();
    let text = module.display(&ir).to_string();
    assert!(text.contains("{\n    %0 = lang.cast %arg0 : tensor<2xf32> to tensor<*xf32>\n    return %0 :"), "{text}");
}
