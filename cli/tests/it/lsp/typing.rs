//! Typing the repository's specs crashes nothing. This is a sample of what `scripts/type-specs` does in full.

use std::fs;
use std::path::{Path, PathBuf};

use super::editor::{Editor, position};

const QUESTIONS: [&str; 6] = ["completion", "hover", "definition", "references", "codeAction", "documentSymbol"];

fn toml_files(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            toml_files(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "toml") && !path.ends_with("Cargo.toml") {
            found.push(path);
        }
    }
}

/// Types `text` from `start` on, up to `count` characters, and asks something after each.
fn type_out(editor: &mut Editor, name: &str, text: &str, start: usize, count: usize) {
    let uri = editor.uri(name);
    editor.set(name, &text[..start]);
    for (step, (at, character)) in text[start..].char_indices().take(count).enumerate() {
        let end = position(&text[..start + at]);
        editor.apply(&uri, &serde_json::json!({ "range": { "start": end, "end": end }, "newText": character }));
        editor.ask_at(QUESTIONS[step % QUESTIONS.len()], name, position(&text[..start + at + character.len_utf8()]));
        assert_eq!(editor.log(), "", "after {:?}", &text[..start + at]);
    }
}

#[test]
fn typing_stretches_of_the_specs_crashes_nothing() {
    let mut specs = Vec::new();
    for folder in ["dialects", "generated-tests", "ods", "cli", "examples/toy"] {
        toml_files(&crate::workspace().join(folder), &mut specs);
    }
    assert!(specs.len() > 40);
    specs.sort();
    let (mut editor, mut seed) = (Editor::with(&[]), 0x9e37_79b9_u64);
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    for _ in 0..12 {
        let path = &specs[below(specs.len())];
        let (name, text) = (format!("file://{}", path.display()), fs::read_to_string(path).unwrap());
        let start = text.char_indices().nth(below(text.chars().count())).unwrap().0;
        type_out(&mut editor, &name, &text, start, QUESTIONS.len());
        editor.close(&name);
    }
}

#[test]
fn typing_an_op_and_its_ir_crashes_nothing() {
    let mut editor = Editor::with(&[]);
    let spec = "dialect.name = 'é'\n[ops.a]\nresults = [{ name = \"r\", is = 'I1' }]\nformat = \"\"\"\\\n`😀`\"\"\"";
    type_out(&mut editor, "a.toml", spec, 0, usize::MAX);
    type_out(&mut editor, "a.mlir", "func.func @\"é\"(%a: i1) {\n^b: return %a#0 : i1 }", 0, usize::MAX);
    assert_eq!(editor.diagnostics("a.mlir"), ["^b: invalid block name in region with named arguments"]);
}
