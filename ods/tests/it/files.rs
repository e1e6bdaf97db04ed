//! Specs as files: how people save them, includes, and other dialects.

use std::fs;
use std::path::Path;

use tomlir_ods::Library;

const SPEC: &str = r#"[dialect]
name = "t"
[ops.neg]
summary = "Négatif"
operands = ["value: I32"]
format = """
  $value
  attr-dict
"""
"#;

fn saved_ways(text: &str) -> [String; 4] {
    [text.replace('\n', "\r\n"), format!("\u{feff}{text}"), text.trim_end().to_owned(), text.replace(" = ", "\t=\t")]
}

fn load(folder: &Path, text: impl AsRef<[u8]>) -> Result<String, String> {
    fs::write(folder.join("t.toml"), text).unwrap();
    let spec = Library::new().load(folder.join("t.toml"));
    spec.map(|spec| spec.to_markdown())
        .map_err(|errors| errors.to_string().replace(&format!("{}/", folder.display()), ""))
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let clean = load(folder.path(), SPEC).unwrap();
    for text in saved_ways(SPEC) {
        assert_eq!(load(folder.path(), &text).unwrap(), clean, "{text:?}");
    }
    for text in saved_ways(&SPEC.replace("attr-dict", "attr-dict $valeu")) {
        let errors = load(folder.path(), &text).unwrap_err();
        assert!(errors.starts_with("t.toml:8:1"), "{errors}");
        assert!(errors.contains("\n8 |   attr-dict $valeu\n"), "{errors:?}");
    }
}

#[test]
fn columns_count_characters_through_escapes() {
    let folder = tempfile::tempdir().unwrap();
    let errors =
        load(folder.path(), "dialect.name = 't'\nops.a = { summary = 'éé', operands = [\"\\u0078:\\tIndx\"] }")
            .unwrap_err();
    assert!(errors.starts_with("t.toml:2:49: error: unknown constraint `Indx`"), "{errors}");
}

#[test]
fn what_cannot_be_read_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let utf16: Vec<u8> = "\u{feff}[dialect]".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        load(folder.path(), utf16).unwrap_err().contains("cannot read `t.toml`: stream did not contain valid UTF-8")
    );
    let error = |path: &Path| Library::new().load(path).unwrap_err().to_string();
    assert!(error(&folder.path().join("absent.toml")).contains("No such file"));
    assert!(error(folder.path()).contains("directory"));
}

#[test]
fn a_spec_can_be_split() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    fs::write(folder.path().join("parts/ops.toml"), "[ops.use]\noperands = ['thing: ThingType']").unwrap();
    let main = "[dialect]\nname = 't'\ninclude = ['parts/ops.toml']\n[types.thing]\n";
    assert!(load(folder.path(), main).unwrap().contains("### `t.use`"));

    let errors = load(folder.path(), format!("{main}[ops.use]")).unwrap_err();
    assert!(errors.starts_with("parts/ops.toml:1:6: error: `use` is defined twice"), "{errors}");
    assert!(errors.contains("t.toml:5:6: note: `use` is first defined here"), "{errors}");
    let errors = load(folder.path(), main.replace("parts/ops", "./t")).unwrap_err();
    assert!(errors.contains("`./t.toml` is already part of this spec"), "{errors}");
}

#[test]
fn a_used_dialect_is_found_beside_the_spec() {
    let folder = tempfile::tempdir().unwrap();
    let user = "[dialect]\nname = 't'\nuses = ['base']\n[ops.a]\noperands = ['x: base.ThingType']";
    assert!(load(folder.path(), user).unwrap_err().contains("unknown dialect `base`"));
    fs::write(folder.path().join("base.toml"), "[dialect]\nname = 'base'\n[types.thing]").unwrap();
    assert!(load(folder.path(), user).unwrap().contains("`base.ThingType`"));
    fs::write(folder.path().join("base.toml"), "[dialect]\nname = 'base'\nuses = ['t']\n[types.thing]").unwrap();
    assert!(load(folder.path(), user).unwrap_err().contains("dialect `t` uses itself"));
}

#[test]
fn a_string_that_is_not_closed_may_end_in_any_character() {
    crate::assert_refused("[ops.a]\nsummary = \"é", "t.toml:4:13: error: invalid basic string");
}
