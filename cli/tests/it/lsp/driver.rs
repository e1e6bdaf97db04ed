//! An `opt` tool of one's own as the server. The test binary plays the tool, by running the one test again.

use std::process::Command;

use serde_json::json;
use tomlir::{Diagnostic, Ir};

use super::editor::Editor;

const SPEC: &str = include_str!("even.toml");
const IS_THE_TOOL: &str = "TOMLIR_TEST_IS_THE_TOOL";

tomlir::dialect!("tests/it/lsp/even.toml");

impl NumberOpHooks for NumberOp {
    fn verify(self, ir: &Ir) -> tomlir::Result<()> {
        println!("verifying in process {}", std::process::id());
        assert!(self.value(ir) != 13, "a bug in a hook");
        if self.value(ir) % 2 == 0 { Ok(()) } else { Err(Diagnostic::error("is odd")) }
    }
}

#[test]
fn a_tool_serves_with_its_hooks_and_outlives_them() {
    if std::env::var_os(IS_THE_TOOL).is_some() {
        let _ = tomlir_cli::Opt::new("even-opt").dialect(DIALECT).allow_lsp().run(["--lsp"]);
        return;
    }
    let mut tool = Command::new(std::env::current_exe().unwrap());
    tool.args(["--exact", "lsp::driver::a_tool_serves_with_its_hooks_and_outlives_them", "--nocapture"]);
    tool.env(IS_THE_TOOL, "1");
    let mut editor = Editor::spawn(tool, &[("src/even.toml", SPEC)]);
    editor.initialize(json!({}));
    let is_odd = |editor: &mut Editor| matches!(&*editor.diagnostics("a.mlir"), [only] if only.ends_with("is odd"));
    assert!(is_odd(editor.set("a.mlir", "even.number 3")));
    let definition = editor.ask("definition", "a.mlir", "even.num‸ber");
    assert_eq!(definition[0]["uri"], editor.uri("src/even.toml"));

    // The hooks belong to the spec that they were compiled with.
    editor.open("src/even.toml");
    assert!(is_odd(&mut editor));
    assert_eq!(editor.replace("src/even.toml", "I64Attr", "I32Attr").diagnostics("a.mlir"), [""; 0]);
    assert!(is_odd(editor.close("src/even.toml")));

    let found = editor.set("a.mlir", "even.number 13").diagnostics("a.mlir");
    assert_eq!(found, [": this file could not be checked: the worker crashed, and the server's log says why"]);
    assert!(editor.log().contains("a bug in a hook"));
    assert!(is_odd(editor.set("a.mlir", "even.number 5")));

    // Each of these edits leaks a dialect, so the worker does not stay.
    let workers = |editor: &Editor| {
        let log = editor.log();
        let mut ids: Vec<_> =
            log.lines().filter_map(|line| line.split_once("verifying in process ")).map(|it| it.1).collect();
        ids.dedup();
        ids.len()
    };
    let before = workers(&editor);
    editor.set("b.mlir", "big.nop");
    for edit in 0..8 {
        let spec = format!("# {edit}{}\ndialect.name = 'big'\nops.nop.format = 'attr-dict'", " ".repeat(200_000));
        assert_eq!(editor.set("big.toml", &spec).diagnostics("b.mlir"), [""; 0]);
        assert!(is_odd(&mut editor));
    }
    assert!((1..=3).contains(&(workers(&editor) - before)), "{}", editor.log());
}

#[test]
fn a_tool_has_the_flag_only_by_asking() {
    crate::tomlir(crate::workspace(), &["opt", "--lsp"], "").assert_refused("unsupported flag '--lsp'");
}
