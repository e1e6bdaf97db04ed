//! `tomlir import --overlay`, on the dump of `tests/import/kiln.td`.

use std::fs;

use tempfile::TempDir;

use crate::{Finished, tomlir, workspace};

/// Imports to `kiln.toml`, with the overlays `0.toml`, `1.toml` and so on.
fn import(overlays: &[&str]) -> (TempDir, Finished) {
    let (folder, dump) = (tempfile::tempdir().unwrap(), workspace().join("cli/tests/import/kiln.json"));
    let flags: Vec<_> = (0..overlays.len()).map(|index| format!("--overlay={index}.toml")).collect();
    for (index, text) in overlays.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.toml")), text).unwrap();
    }
    let mut arguments = vec!["import", dump.to_str().unwrap(), "-o", "kiln.toml"];
    arguments.extend(flags.iter().map(String::as_str));
    let finished = tomlir(folder.path(), &arguments, "");
    (folder, finished)
}

/// The merged spec, and the report.
fn merged(overlays: &[&str]) -> (String, String) {
    let (folder, finished) = import(overlays);
    let report = finished.printed();
    (fs::read_to_string(folder.path().join("kiln.toml")).unwrap(), report)
}

/// What `opt` makes of the ops, in a function that has `%i`, `%pot` and `%x`.
fn run(overlays: &[&str], ops: &str) -> Finished {
    let (folder, finished) = import(overlays);
    finished.printed();
    let text = format!("func.func @f(%i: index, %pot: !kiln.pot<f32>, %x: f32) {{\n{ops}\nreturn\n}}");
    tomlir(folder.path(), &["opt", "--load", "kiln.toml"], &text)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

const WIDTH: &str = "[directives.Width]\nparameters = ['width']\nformat = '`by` $width'\n";

#[test]
fn a_declared_directive_brings_back_the_formats_that_use_it() {
    assert_has(&run(&[WIDTH], "kiln.vent by %i").printed(), &["kiln.vent by %arg0"]);
    assert_has(&merged(&[]).1, &["ops.vent: generic form"]);
    assert!(!merged(&[WIDTH]).1.contains("ops.vent"));
}

#[test]
fn a_directive_can_be_left_to_rust() {
    let (spec, _) = merged(&["[directives.Width]\nhooks = ['syntax']"]);
    assert_has(&spec, &["format = \"custom<Width>($width) attr-dict\""]);
    assert!(!spec.contains("[directives"));
}

#[test]
fn a_trait_goes_to_the_ops_that_have_it_in_tablegen() {
    let (spec, report) = merged(&["[traits.Fragile]\nchecks = ['len(operands) == 2']"]);
    assert_has(&spec, &["\"Fragile\""]);
    assert!(!report.contains("Fragile"), "{report}");
}

#[test]
fn lists_are_joined_across_files_and_other_keys_are_replaced() {
    let first = "[ops.pour]\nchecks = ['pot.handles > 0']\nformat = '`from` $pot attr-dict `:` type($pot)'";
    let second = "[[ops.pour.checks]]\nrule = 'content != F32'\nmessage = 'spills {content}'";
    let op = "%0 = kiln.pour from %pot : <f32>";
    assert_has(&run(&[first], op).printed(), &["kiln.pour from %arg1"]);
    assert_has(&run(&[first, second], op).stderr, &["'kiln.pour' op spills f32"]);
}

#[test]
fn a_trait_that_is_there_already_is_not_added_again() {
    let (spec, _) = merged(&["[ops.done]\ntraits = ['Terminator', 'Pure']"]);
    assert_has(&spec, &["traits = [\"Terminator\", \"HasParent<fire>\", 'Pure']"]);
}

#[test]
fn a_field_replaces_the_one_of_its_name_in_that_op_alone() {
    let overlay = "[ops.warm]\noperands = ['rhs: AnyFloat']";
    assert_has(&merged(&[overlay]).0, &["operands = [\"lhs: Heat\", 'rhs: AnyFloat']", "\"rhs: Heat\""]);
}

#[test]
fn what_was_imported_can_be_dropped() {
    let overlay = "[ops.pour]\nreplace = ['format', 'relations']";
    assert_has(&run(&[overlay], "%0 = \"kiln.pour\"(%pot) : (!kiln.pot<f32>) -> i1").printed(), &["\"kiln.pour\""]);
}

#[test]
fn parameters_take_the_place_of_a_text_body_and_entries_can_be_added() {
    let overlay = "[types.shelf]\nparameters = ['rows: u32']\n[ops.rack]\nnew = true\nresults = ['shelf: ShelfType']";
    assert_has(&run(&[overlay], "%0 = \"kiln.rack\"() : () -> !kiln.shelf<0x10>").printed(), &["!kiln.shelf<16>"]);
}

#[test]
fn a_name_of_let_and_a_function_can_come_from_different_files() {
    let checks =
        "[ops.pour]\nlet = ['grips = twice(pot.handles)']\nchecks = [{ rule = 'false', message = '{grips >= 0}' }]";
    let functions = "[functions.twice]\nparameters = ['n']\nrule = '2 * n'";
    assert_has(&run(&[checks, functions], "%0 = kiln.pour %pot : <f32>").stderr, &["'kiln.pour' op true"]);
}

#[test]
fn a_file_as_windows_saves_it_gives_the_same_spec() {
    let overlay = "[ops.done]\ndescription = '''\nTwo\nlines'''\n";
    assert_eq!(merged(&[&format!("\u{feff}{}", overlay.trim_end().replace('\n', "\r\n"))]), merged(&[overlay]));
}

#[test]
fn a_mistake_is_an_error_at_its_place_in_the_overlay() {
    for (overlay, expected) in [
        ("[ops.vant]", &["1.toml:1:6: error: the import has no `ops.vant`", "did you mean `vent`?"][..]),
        ("[types.chimney]", &["1.toml:1:8: error: the import has no `types.chimney`", "`new = true`"]),
        ("[ops.vent]\nnew = true", &["1.toml:1:6: error: `ops.vent` is there already"]),
        (
            "[ops.vent]\noperands = ['widht: I32']",
            &["1.toml:2:13: error: `ops.vent` has no `widht` among its operands"],
        ),
        ("[ops.vent]\nreplace = ['regions']", &["1.toml:2:12: error: `ops.vent` has no `regions` to replace"]),
        ("[ops.vent]\n\nchecks = ['widht == Index']", &["1.toml:3:12: error: unknown name `widht`"]),
        ("[ops.vent]\nfromat = 'attr-dict $width'", &["1.toml:2:1: error: unknown key `fromat`"]),
        ("[directives.Depth]\nhooks = ['syntax']", &["1.toml:1:13: error: nothing uses `directives.Depth`"]),
        ("[traits.Sturdy]", &["1.toml:1:9: error: nothing uses `traits.Sturdy`"]),
        ("[dialect]\ninclude = ['x.toml']", &["1.toml:2:1: error: an overlay cannot include files"]),
        ("ops = 1", &["1.toml:1:1: error: `ops` must be a table"]),
        ("\n[ops.vent", &["1.toml:2:10: error:"]),
        ("[ops.pour]\nreplace = ['relations']", &["1.toml:1:6: error:", "note: in this part of the import"]),
        ("[directives.Width]\nformat = '`wide`'", &["1.toml:1:13: error:", "custom<Width>($width)"]),
    ] {
        let (folder, finished) = import(&["[ops.done]", overlay]);
        assert_has(&finished.stderr, expected);
        assert!(!folder.path().join("kiln.toml").exists(), "{overlay}");
    }
}

#[test]
fn an_overlay_is_never_written_over() {
    let (folder, _) = import(&[WIDTH]);
    let finished = tomlir(folder.path(), &["import", "kiln.json", "--overlay", "0.toml", "-o", "./0.toml"], "");
    assert_has(&finished.stderr, &["`./0.toml` is an overlay"]);
}

/// The example needs TableGen files, so `.ci/check-stablehlo` compiles it.
#[test]
fn the_porting_guide_quotes_its_example() {
    let read = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let folders = ["overlay", "src/stablehlo"].map(|folder| workspace().join("examples/stablehlo").join(folder));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let example: String = files.map(|file| read(file.unwrap().path())).collect();
    let page = read(workspace().join("docs/porting.md"));
    let blocks = page.split("\n```").skip(1).step_by(2);
    let quotes: Vec<_> =
        blocks.filter_map(|block| block.strip_prefix("toml\n").or(block.strip_prefix("rust\n"))).collect();
    assert!(!quotes.is_empty());
    for quote in quotes {
        assert!(example.contains(quote), "the example does not have:\n{quote}");
    }
}
