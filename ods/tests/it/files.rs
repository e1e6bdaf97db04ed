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

#[test]
fn line_ends_do_not_reach_the_expansion() {
    let expand = |text: &str| Library::new().load_str("t.toml", text).unwrap().to_rust();
    let spec = format!("{SPEC}description = '''\nOne.\n\nTwo.'''\nexamples = ['''\nt.neg\n%x''']\n");
    assert_eq!(expand(&spec.replace('\n', "\r\n")), expand(&spec));

    let folder = tempfile::tempdir().unwrap();
    let [with_lf, with_crlf] = ["\n", "\r\n"].map(|end| {
        fs::write(folder.path().join("t.toml"), "[dialect]\nname = 't'\ninclude = ['part.toml']\n".replace('\n', end))
            .unwrap();
        fs::write(folder.path().join("part.toml"), "[ops.a]\ndescription = '''a\nb'''\n".replace('\n', end)).unwrap();
        Library::new().load(folder.path().join("t.toml")).unwrap().to_rust()
    });
    assert_eq!(with_crlf, with_lf);
}

#[test]
fn an_invisible_character_is_one_error_that_names_it() {
    for (line, name) in [
        ("summary =\u{a0}'x'", "U+00A0 (no-break space)"),
        ("summary\u{a0}=\u{a0}'x'\u{a0}", "U+00A0 (no-break space)"),
        ("\u{a0}\u{a0}summary = 'x'", "U+00A0 (no-break space)"),
        ("sum\u{200b}mary = 'x'", "U+200B (zero-width space)"),
        ("'sum\u{200b}mary' = 'x'", "U+200B (zero-width space)"),
        ("\u{feff}summary = 'x'", "U+FEFF (byte order mark)"),
        ("operands = ['x: I32',\u{202f}'y: I32']", "U+202F (narrow no-break space)"),
        ("operands = ['x: In\u{ad}dex']", "U+00AD (soft hyphen)"),
        ("format = 'attr-dict \u{200b}'", "U+200B (zero-width space)"),
        ("format = 'attr-\u{200b}dict'", "U+200B (zero-width space)"),
        ("format = '`a\u{a0}` attr-dict'", "U+00A0 (no-break space)"),
    ] {
        let errors = Library::new().load_str("t.toml", &format!("dialect.name = 't'\n[ops.a]\n{line}")).unwrap_err();
        assert!(errors.iter().len() == 1 && errors.to_string().contains(name), "{line:?} gives\n{errors}");
    }
    // Any white space parts the words inside a string.
    crate::load("[ops.a]\nsummary = 'a\u{a0}b'\nformat = '`a`\u{a0}attr-dict'").unwrap();
}

#[test]
fn two_specs_of_one_dialect_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first.toml", "second.toml"].map(|name| folder.path().join(name));
    for path in [&first, &second] {
        fs::write(path, SPEC).unwrap();
    }
    let errors = Library::new().load_all([&first, &second]).unwrap_err();
    let [error] = errors.iter().as_slice() else { panic!("{errors}") };
    assert_eq!(error.message(), "two specs declare the dialect `t`");
    assert!(error.position().unwrap().file().ends_with("second.toml"));
    assert!(error.notes().all(|(at, _)| at.file().ends_with("first.toml")) && error.notes().count() == 1);

    let again = folder.path().join(".").join("first.toml");
    assert_eq!(Library::new().load_all([&first, &again]).unwrap().len(), 1);
}

#[test]
fn errors_can_be_sent_to_another_thread() {
    let errors: Box<dyn std::error::Error + Send + Sync> = Library::new().load_str("t.toml", "").unwrap_err().into();
    assert!(std::thread::spawn(move || errors.to_string()).join().unwrap().contains("the dialect has no name"));
}
