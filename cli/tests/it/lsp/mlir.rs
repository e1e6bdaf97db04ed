//! In a file of IR.

use serde_json::json;

use super::editor::Editor;
use super::{GEO, GEO_IR};

const NONE: [&str; 0] = [];

fn with_ir(text: &str) -> Editor {
    let mut editor = Editor::with(&[("specs/deep/geo.toml", GEO)]);
    editor.set("a.mlir", text);
    editor
}

#[test]
fn each_part_has_its_own_errors() {
    let wrong_rank = GEO_IR.replace("<2", "<3");
    let mut editor =
        with_ir(&format!("{GEO_IR}// -----\n{wrong_rank}// -----\n{}", GEO_IR.replace("%a, %a", "%a, %b")));
    let expected = ["geo.distance: 'geo.distance' op has the rank 3", "%b: use of undeclared SSA value name"];
    assert_eq!(editor.diagnostics("a.mlir"), expected);
    assert_eq!(
        editor.published("a.mlir").unwrap()["diagnostics"][0]["range"]["start"],
        json!({ "line": 6, "character": 7 })
    );

    editor.set("a.mlir", &GEO_IR.replace("%d =", "%a ="));
    let note = &editor.published("a.mlir").unwrap()["diagnostics"][0]["relatedInformation"][0];
    assert_eq!(note["message"], "previously defined here");
    assert!(editor.show(&note["location"]).contains("@f(«%a»: "));
}

#[test]
fn an_error_that_a_comment_announces_is_not_shown() {
    let mut editor = with_ir("");
    for (comment, shown) in [
        ("expected-error@+1 {{has the rank 3}}", 0),
        ("expected-error @below {{has the rank}}", 0),
        ("expected-error-re@+1 {{rank {{[0-9]+}}}}", 0),
        ("expected-error@+1 {{has the rank 4}}", 1),
        ("expected-error@+2 {{has the rank 3}}", 1),
        ("expected-warning@+1 {{has the rank 3}}", 1),
    ] {
        let part = GEO_IR.replace("<2", "<3").replace("  %d", &format!("  // {comment}\n  %d"));
        assert_eq!(
            editor.set("a.mlir", &format!("{GEO_IR}// -----\n{part}")).diagnostics("a.mlir").len(),
            shown,
            "{comment}"
        );
    }
}

#[test]
fn an_error_is_shown_at_its_op_whatever_its_location() {
    for location in ["loc(\"model.py\":9:9)", "loc(unknown)"] {
        let mut editor = with_ir(&GEO_IR.replace("<2", "<3").replace("f32>\n", &format!("f32> {location}\n")));
        assert_eq!(editor.diagnostics("a.mlir"), ["geo.distance: 'geo.distance' op has the rank 3"]);
        assert!(editor.hover("a.mlir", "geo.dis‸tance").contains("How far apart"));
    }
}

#[test]
fn a_run_line_allows_unregistered_dialects() {
    let text = "\"other.op\"() : () -> ()\n";
    let mut editor = with_ir(text);
    assert!(editor.diagnostics("a.mlir")[0].starts_with("\"other.op\": operation being parsed with an unregistered"));
    editor.set("a.mlir", &format!("// RUN: tomlir opt %s -allow-unregistered-dialect\n{text}"));
    assert_eq!(editor.diagnostics("a.mlir"), NONE);
}

#[test]
fn an_edit_to_a_spec_checks_the_open_files_again() {
    let (mut editor, spec) = (with_ir(GEO_IR), "specs/deep/geo.toml");
    let has_rank_2 = ["geo.distance: 'geo.distance' op has the rank 2"];
    assert_eq!(editor.diagnostics("a.mlir"), NONE);
    assert_eq!(editor.open(spec).replace(spec, "n == 2", "n == 3").diagnostics("a.mlir"), has_rank_2);
    assert_eq!(editor.close(spec).diagnostics("a.mlir"), NONE);

    editor.write(spec, &GEO.replace("n == 2", "n == 30"));
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": editor.uri(spec), "type": 2 }] }));
    assert_eq!(editor.diagnostics("a.mlir"), has_rank_2);

    std::fs::remove_file(editor.path(spec)).unwrap();
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": editor.uri(spec), "type": 3 }] }));
    assert!(editor.diagnostics("a.mlir")[0].contains("unregistered dialect"));
    editor.write("new/geo.toml", GEO);
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": [{ "uri": editor.uri("new/geo.toml"), "type": 1 }] }),
    );
    assert_eq!(editor.diagnostics("a.mlir"), NONE);
}

#[test]
fn a_spec_with_mistakes_stops_only_the_parts_that_use_it() {
    let (mut editor, spec) = (with_ir(&format!("{GEO_IR}// -----\narith.nothing\n")), "specs/deep/geo.toml");
    let found = editor.open(spec).replace(spec, "Pure", "Puer").diagnostics("a.mlir");
    assert_eq!(found[0], "geo: what uses the dialect `geo` is not checked: its spec has mistakes");
    assert!(
        found.len() == 2 && found[1].starts_with("arith.nothing: custom op 'arith.nothing' is unknown"),
        "{found:?}"
    );
    let note = &editor.published("a.mlir").unwrap()["diagnostics"][0]["relatedInformation"][0];
    assert_eq!(editor.show(&note["location"]), "geo.toml: traits = [\"«Puer»\"]");
    assert!(editor.hover("a.mlir", "geo.dis‸tance").contains("How far apart"));
}

#[test]
fn hooks_are_skipped_and_used_dialects_are_loaded() {
    let map = "dialect = { name = 'map', uses = ['geo'] }\nops.pin = { operands = ['at: geo.PointType'], hooks = ['verify'] }";
    let mut editor = Editor::with(&[("a/geo.toml", GEO), ("b/map.toml", map)]);
    let text = "func.func @f(%a: i8) {\n  \"map.pin\"(%a) : (i8) -> ()\n  return\n}";
    assert!(editor.set("a.mlir", text).diagnostics("a.mlir")[0].contains("operand #0 must be A point in space"));
    assert_eq!(editor.set("a.mlir", &text.replace("i8", "!geo.point<2, f32>")).diagnostics("a.mlir"), NONE);
}

#[test]
fn syntax_that_is_a_skipped_hook_is_no_error() {
    let mut editor = Editor::with(&[("a.toml", "dialect.name = 'a'\nops.own.hooks = ['syntax']\nops.plain = {}")]);
    let expected = [
        "a.own: this part is not checked: the op `a.own` needs its `syntax` hook, which only a compiled dialect has",
        "a.plain: custom op 'a.plain' has no custom assembly form",
    ];
    assert_eq!(editor.set("a.mlir", "a.own 1\n// -----\na.plain").diagnostics("a.mlir"), expected);
    assert_eq!(editor.published("a.mlir").unwrap()["diagnostics"][0]["severity"], 2);
}

#[test]
fn of_two_specs_with_one_name_the_nearer_counts_and_build_folders_have_none() {
    let three = GEO.replace("n == 2", "n == 3");
    let files = [("one/spec/geo.toml", GEO), ("two/spec/geo.toml", &three), ("two/tests/x/target/geo.toml", GEO)];
    let mut editor = Editor::with(&files);
    assert_eq!(editor.set("one/tests/x/a.mlir", GEO_IR).diagnostics("one/tests/x/a.mlir"), NONE);
    assert_eq!(editor.set("two/tests/x/a.mlir", GEO_IR).diagnostics("two/tests/x/a.mlir").len(), 1);
}

#[test]
fn a_spec_takes_the_place_of_a_shipped_dialect() {
    let mut editor = Editor::with(&[("arith.toml", "dialect.name = 'arith'\nops.mine.format = 'attr-dict'")]);
    assert_eq!(editor.set("a.mlir", "arith.mine").diagnostics("a.mlir"), NONE);
    assert_eq!(editor.labels("a.mlir", "arith.‸"), ["arith.mine"]);
    let found = editor.set("a.mlir", "arith.mine\naffine.yield").diagnostics("a.mlir");
    assert_eq!(
        found,
        ["affine: what uses the dialect `affine` is not checked: it builds on another dialect called `arith`"]
    );
}

#[test]
fn an_op_shows_its_docs_and_leads_to_its_spec() {
    let mut editor = with_ir(GEO_IR);
    let hover = editor.hover("a.mlir", "geo.dis‸tance");
    assert!(
        hover.contains("How far apart two points are.") && hover.contains("custom<Pair>($lhs, $rhs) attr-dict"),
        "{hover}"
    );
    assert!(editor.hover("a.mlir", "ret‸urn").starts_with("### `func.return`"));
    assert!(editor.hover("a.mlir", "!geo.po‸int").contains("A point in space."));
    assert_eq!(editor.locations("definition", "a.mlir", "‸geo.distance"), ["geo.toml: [ops.«distance»]"]);
    assert_eq!(editor.locations("definition", "a.mlir", "!geo.point‸<"), ["geo.toml: [types.«point»]"]);
    assert_eq!(editor.locations("definition", "a.mlir", "ret‸urn"), ["func.toml: [ops.«return»]"]);
    editor.set("a.mlir", "\"geo.distance\"(");
    assert_eq!(editor.locations("definition", "a.mlir", "dist‸ance"), ["geo.toml: [ops.«distance»]"]);
}

const NAMES: &str = r#"// RUN: tomlir opt %s --allow-unregistered-dialect
func.func @f(%x: i1) { return }
// -----
module @inner {
  func.func private @"g h"(%x: f16) {
    cf.br ^end
  ^end: // of g
    return
  }
}
func.func @f(%x: i32, %n: index) -> i64 {
  cf.br ^later(%x : i32)
^end:
  return %pair#1 : i64
^later(%y: i32):
  %pair:2 = "test.two"(%y) {to = @inner::@"g h"} : (i32) -> (i8, i64)
  scf.for %i = %n to %n step %n {
    %v = arith.addi %i, %i : index
    "test.use"(%v, %x) : (index, i32) -> ()
  }
  %v = call @f(%y, %n) : (i32, index) -> i64
  "test.use"(%v) : (i64) -> ()
  cf.br ^end // back
}
"#;

#[test]
fn a_value_shows_its_type() {
    let mut editor = with_ir(NAMES);
    assert_eq!(editor.diagnostics("a.mlir"), NONE);
    for (around, shown) in [
        ("(%‸x: f16", "%x: f16"),
        ("(%x‸ : i32)", "%x: i32"),
        ("addi ‸%i", "%i: index"),
        ("(%‸v, %x)", "%v: index"),
        ("(%‸v) :", "%v: i64"),
        ("%pa‸ir#1", "%pair#1: i64"),
        ("%pair#‸1", "%pair#1: i64"),
        ("%pa‸ir:2", "%pair#0: i8\n    %pair#1: i64"),
        ("call @‸f", "func.func @f(%x: i32, %n: index) -> i64"),
        ("// of ‸g", ""),
    ] {
        assert_eq!(editor.hover("a.mlir", around), shown, "{around}");
    }
}

#[test]
fn values_blocks_and_symbols_lead_to_their_definitions() {
    let mut editor = with_ir(NAMES);
    for (around, definition) in [
        ("(%v, %‸x)", "@f(«%x»: i32"),
        ("return %‸pair", "«%pair»:2"),
        ("addi %i, %‸i", "for «%i» ="),
        ("(%‸v, %x)", "«%v» = arith.addi"),
        ("(%‸v) :", "«%v» = call"),
        ("two\"(%‸y", "^later(«%y»"),
        ("br ^‸later", "«^later»(%y"),
        ("br ^‸end\n", "«^end»: // of g"),
        ("br ^‸end // back", "a.mlir: «^end»:"),
        ("call @‸f", "«@f»(%x: i32"),
        ("= @in‸ner::", "module «@inner»"),
        ("::@\"g‸ h\"", "private «@\"g h\"»"),
        ("module @in‸ner", "module «@inner»"),
    ] {
        let found = editor.locations("definition", "a.mlir", around);
        assert!(found.len() == 1 && found[0].contains(definition), "{around}: {found:?}");
    }
    assert_eq!(editor.locations("definition", "a.mlir", "br ^‸end // back"), ["a.mlir: «^end»:"]);
    for (around, count) in [("(%v, %‸x)", 3), ("%‸v = call", 2), ("br ^‸end // back", 2), ("call @‸f", 2)] {
        assert_eq!(editor.locations("references", "a.mlir", around).len(), count, "{around}");
    }
}

#[test]
fn values_before_an_error_are_still_known() {
    let mut editor = with_ir(&NAMES.replace("\"test.use\"(%v, %x)", "arith.muli %v, %x, ?"));
    assert_eq!(editor.hover("a.mlir", "muli %‸v"), "%v: index");
    assert_eq!(editor.hover("a.mlir", "two\"(%‸y"), "%y: i32");
    assert_eq!(editor.hover("a.mlir", "call @f(%‸y"), "");
}

#[test]
fn names_of_ops_and_types_complete() {
    let mut editor = with_ir("");
    for typed in ["‸", "func.func @f() {\n  %a, %b:2 = ge‸", "  geo.‸", "%0 = \"geo.dis‸\"", "scf.if %c { ‸"]
    {
        assert!(editor.labels("a.mlir", typed).contains(&"geo.distance".to_owned()), "{typed}");
    }
    let items = editor.completions("a.mlir", "%0 = arith.ad‸");
    let addi = items.iter().find(|item| item["label"] == "arith.addi").unwrap();
    assert_eq!(editor.covered(&editor.uri("a.mlir"), &addi["textEdit"]["range"]), "arith.ad");
    assert_ne!(addi["detail"], "");
    assert_eq!(editor.labels("a.mlir", "func.func @f(%a: !geo.‸"), ["geo.point"]);
    for typed in ["// geo.‸", "%0 = arith.addi %‸", "%0 = arith.cmpi e‸", "scf.for %i = ‸"] {
        assert_eq!(editor.labels("a.mlir", typed), NONE, "{typed}");
    }
}
