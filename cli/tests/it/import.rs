//! `tomlir import`, on the dump of `tests/import/kiln.td`. `BLESS=1` writes `kiln.toml`.

mod loom;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Type};

use crate::{Finished, tomlir, workspace};

mod kiln {
    use tomlir_dialects::arith;
    tomlir::dialect!("tests/import/kiln.toml");
}

fn fixture(name: &str) -> PathBuf {
    workspace().join("cli/tests/import").join(name)
}

/// Imports the dump after `edit`, to `kiln.toml` in the folder.
fn import(edit: impl FnOnce(&mut Value), flags: &[&str]) -> (TempDir, Finished) {
    let mut dump = serde_json::from_slice(&fs::read(fixture("kiln.json")).unwrap()).unwrap();
    edit(&mut dump);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kiln.json"), dump.to_string()).unwrap();
    let finished = tomlir(folder.path(), &[&["import", "kiln.json", "-o", "kiln.toml"], flags].concat(), "");
    (folder, finished)
}

/// The spec, which passes `tomlir check`, and the report.
fn imported(edit: impl FnOnce(&mut Value)) -> (String, String) {
    let (folder, finished) = import(edit, &[]);
    let report = finished.printed();
    tomlir(folder.path(), &["check", "kiln.toml"], "").printed();
    (fs::read_to_string(folder.path().join("kiln.toml")).unwrap(), report)
}

fn context() -> Context {
    Context::new(tomlir_dialects::ALL.iter().copied().chain([kiln::DIALECT]))
}

fn reprint(text: &str) -> Result<String, String> {
    let mut ir = Ir::new(&context());
    let parsed = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("test.mlir", text));
    parsed.map(|op| op.display(&ir).to_string()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_is_fixture(text: &str, name: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(fixture(name), text).unwrap();
    }
    assert_eq!(text, fs::read_to_string(fixture(name)).unwrap().replace("\r\n", "\n"));
}

#[test]
fn the_spec_is_the_one_that_is_compiled_here() {
    assert_is_fixture(&imported(|_| {}).0, "kiln.toml");
}

#[test]
fn a_spec_that_was_edited_is_not_lost() {
    let (folder, _) = import(|_| {}, &[]);
    let again = || tomlir(folder.path(), &["import", "kiln.json", "-o", "kiln.toml"], "");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let fresh = read("kiln.toml");
    again().printed();
    for (edited, backup) in [("# one", "kiln.toml.1.bak"), ("# two", "kiln.toml.2.bak")] {
        fs::write(folder.path().join("kiln.toml"), edited).unwrap();
        assert_eq!(again().stderr, format!("The old `kiln.toml` is now `{backup}`.\n"));
        assert_eq!([read(backup), read("kiln.toml")], [edited, &fresh]);
    }
}

#[test]
fn each_loss_is_a_comment_and_a_line_of_the_report() {
    let (spec, report) = imported(|_| {});
    for (entry, note) in [
        ("dialect", "not imported: constant materializer"),
        ("types.shelf", "body kept as text: its parser and printer are C++"),
        ("types.NamelessType", "left out: it has no mnemonic, so its name is in C++"),
        ("constraints.Glazed", "loosened: it is not checked for `::kiln::isGlazed($_self)`"),
        ("constraints.Bare", "loosened: it is not checked for the opposite of `::kiln::isGlazed($_self)`"),
        ("ops.fire", "not imported: verifier, the default of `tries` (`usualTries()`), Fragile"),
        ("ops.stack", "loosened: `lumps` is not checked for being a `!clay.lump`"),
        ("ops.weigh", "generic form: the parser cannot know the type of `weight`"),
        ("ops.vent", "generic form: custom<Width> is C++"),
        ("ops.crack", "generic form: its parser and printer are C++"),
    ] {
        assert!(report.contains(&format!("{entry}: {note}\n")), "no `{note}` in {report}");
        let table = spec.split("\n\n").find(|table| table.contains(&format!("[{entry}]"))).unwrap();
        assert!(table.contains(&format!("# {note}")), "no `{note}` in {table}");
    }
    assert!(report.ends_with("imported: ops 9 (with custom syntax 6), types 2, attributes 2, enums 2\n"), "{report}");
}

#[test]
fn the_dialect_has_the_syntax_of_its_source() {
    // As in MLIR, an enum whose format is a bare `$value` brings a space of its own.
    let text = r#"module {
  func.func @f(%arg0: f32, %arg1: !kiln.pot<i8, 2>, %arg2: vector<2xi32>, %arg3: !kiln.shelf<3 by 4>, %arg4: !clay.lump) {
    %0 = kiln.warm %arg0, %arg0 fastmath<nnan,ninf> : f32
    %1 = kiln.cool %0, %0 {a = #kiln.array<[1, 2] "x">, b = #kiln<atmosphere poor>, c = #kiln.cone<six> : i8} : f32
    %2 = kiln.fire %arg1 for %arg2 in  poor marked maker : !kiln.pot<i8, 2> -> !kiln.pot<i8> {
    }
    %3 = kiln.pour %2 : <i8>
    kiln.stack %arg3[(%arg4), ()] : <3 by 4>[(!clay.lump), ()]
    %4 = "kiln.weigh"(%2) : (!kiln.pot<i8>) -> f64
    return
  }
}"#;
    assert_eq!(reprint(text).unwrap().trim_end(), text);
}

#[test]
fn what_was_imported_is_verified() {
    for (op, expected) in [
        ("%0 = kiln.warm %v, %v : vector<3xf32>", "operand #0 must be heat"),
        (r#"%0 = "kiln.pour"(%p) : (!kiln.pot<i8>) -> i1"#, "failed to verify that it gives the content"),
        ("kiln.done", "expects parent op 'kiln.fire'"),
        (
            r#"%0 = "kiln.fire"(%p, %v) ({ kiln.done }) : (!kiln.pot<i8>, vector<3xf32>) -> !kiln.pot<i8>"#,
            "must be two numbers",
        ),
    ] {
        let end = if op == "kiln.done" { "" } else { "return" };
        let error =
            reprint(&format!("func.func @f(%v: vector<3xf32>, %p: !kiln.pot<i8>) {{\n{op}\n{end} }}")).unwrap_err();
        assert!(error.contains(expected), "no `{expected}` in {error}");
    }
}

#[test]
fn a_text_body_is_kept_as_it_is_and_without_aliases() {
    let cx = context();
    for text in ["!kiln.shelf", "!kiln.shelf<(a) -> [b], \"x>\">", "!kiln<shelf two high>"] {
        assert_eq!(Type::parse(&cx, text).unwrap().display(&cx).to_string(), text);
    }
    let printed = reprint("!t = i32\n#n = 4 : i8\nfunc.func private @f(!kiln.shelf<!t, #n>)").unwrap();
    assert!(printed.contains("@f(!kiln.shelf<i32, 4 : i8>)"), "{printed}");
    let printed = reprint("module attributes {x.a = #kiln.cone<6>, x.b = #kiln.cone<6> : i8} {}").unwrap();
    assert!(printed.contains("{x.a = #kiln.cone<6>, x.b = #kiln.cone<6> : i8}"), "{printed}");

    assert!(Type::parse(&cx, "!kiln.shelf<(>").unwrap_err().to_string().contains("unbalanced '('"));
    for body in ["<(>", "more", "> <"] {
        assert!(kiln::ShelfType::try_new(&cx, body).unwrap_err().to_string().contains("matching brackets"), "{body}");
    }
}

#[test]
fn text_of_any_kind_stays_text() {
    let (spec, _) = imported(|dump| {
        dump["Kiln_FireOp"]["description"] = json!("''' \"\"\" \\ \u{7f} \u{1}\r\n[ops.more]");
        dump["IsGlazed"]["predExpr"] = json!("a\n[ops.more]\r\u{0}");
    });
    assert!(spec.contains(r#"description = "''' \"\"\" \\ \u007f \u0001\n[ops.more]""#), "{spec}");
    assert!(!spec.contains("\n[ops.more]"), "{spec}");
}

#[test]
fn a_documented_default_has_no_quotes_of_its_own() {
    let (spec, _) = imported(|dump| {
        let text = json!({ "!superclasses": ["Attr"], "storageType": "StringAttr", "defaultValue": r#""a\\b\"c""# });
        dump["StrAttr"] = text;
        dump["Label"] =
            json!({ "!superclasses": ["OpVariable", "Arg"], "constraint": { "def": "StrAttr" }, "summary": "Doc" });
        dump["Kiln_FireOp"]["arguments"]["args"][4][0] = json!({ "def": "Label" });
    });
    assert!(spec.contains(r#"{ name = "tries", is = "StrAttr", default = 'a\b"c', doc = "Doc" }"#), "{spec}");
}

#[test]
fn a_default_is_not_guessed() {
    let with_defaults = |of_parameter: &str, of_enum: &str, of_integer: &str| {
        imported(|dump| {
            for record in dump.as_object_mut().unwrap().values_mut() {
                let default = match record["defaultValue"].as_str() {
                    Some("1") => of_parameter,
                    Some("Air::Rich") => of_enum,
                    Some("usualTries()") => of_integer,
                    _ => continue,
                };
                record["defaultValue"] = json!(default);
            }
        })
    };
    for integer in ["-010", "-1u"] {
        let (_, report) = with_defaults("usualHandles()", "usualAir()", integer);
        assert!(report.contains("the default of `handles` is the C++ `usualHandles()`"), "{report}");
        assert!(report.contains("the default of `air` (`usualAir()`)"), "{report}");
        assert!(report.contains(&format!("the default of `tries` (`{integer}`)")), "{report}");
    }
    let (spec, report) = with_defaults("unsigned()", "::kiln::Air()", "-1L");
    assert!(!report.contains("the default of"), "{report}");
    assert!(spec.contains("handles: u32 = 0") && spec.contains("tries: I32Attr = -1"), "{spec}");
}

#[test]
fn a_list_that_is_stored_empty_is_optional() {
    let (spec, _) = imported(|dump| {
        let is_handles = |record: &&mut Value| record["defaultValue"] == "1";
        let handles =
            dump.as_object_mut().unwrap().values_mut().filter(|record| record.is_object()).find(is_handles).unwrap();
        handles["cppType"] = json!("::llvm::ArrayRef<int64_t>");
        handles["defaultValue"] = json!("::llvm::SmallVector<int64_t>()");
    });
    assert!(spec.contains("handles: List<i64> = []"), "{spec}");
}

#[test]
fn effects_that_stay_in_cpp_are_unknown() {
    let (spec, report) = imported(|dump| {
        dump["Effects"] =
            json!({ "!superclasses": ["Trait"], "cppInterfaceName": "MemoryEffectOpInterface", "cppNamespace": "x" });
        dump["Recursive"] = json!({ "!superclasses": ["Trait"], "trait": "RecursiveMemoryEffects" });
        dump["Kiln_CrackOp"]["traits"] = json!([{ "def": "Recursive" }, { "def": "Pure" }, { "def": "Effects" }]);
        dump["Kiln_CrackOp"]["odsDeprecated"] = json!("glue it");
    });
    assert!(report.contains("memory effects"), "{report}");
    let crack = spec.split("\n\n").find(|table| table.contains("[ops.crack]")).unwrap();
    assert!(!crack.contains("Pure") && !crack.contains("Recursive") && !crack.contains("NoMemory"), "{crack}");
    assert!(crack.contains(r#"deprecated = "glue it""#), "{crack}");
}

#[test]
fn a_case_that_is_given_up_moves_no_other() {
    let (spec, report) = imported(|dump| {
        let cases = dump["Kiln_Air"]["enumerants"].clone();
        dump[cases[0]["def"].as_str().unwrap()]["value"] = json!(-1);
        dump[cases[1]["def"].as_str().unwrap()]["value"] = json!(1);
    });
    assert!(spec.contains(r#"cases = ["poor = 1"]"#), "{spec}");
    assert!(report.contains("enums.Air: not imported: the case `rich`"), "{report}");
    assert!(report.contains("ops.fire: not imported: the default of `air`"), "{report}");
}

#[test]
fn a_predicate_that_holds_itself_is_loosened() {
    let (_, report) = imported(|dump| {
        dump["IsGlazed"] =
            json!({ "!superclasses": ["And"], "children": [{ "def": "IsGlazed" }, { "def": "IsGlazed" }] });
    });
    assert!(
        report.contains("constraints.Glazed: loosened: it is not checked for a predicate that is too large"),
        "{report}"
    );
}

#[test]
fn one_of_several_dialects_must_be_chosen() {
    let two = |dump: &mut Value| dump["Kiln_CrackOp"]["opDialect"] = json!({ "def": "Clay_Dialect" });
    import(two, &[]).1.assert_refused("has the dialects `kiln`, `clay`: choose one with `--dialect`");
    import(two, &["--dialect", "sand"]).1.assert_refused("has no dialect `sand`, only `arith`, `kiln`, `clay`");
    assert!(
        import(two, &["--dialect", "clay"]).1.printed().contains("imported: ops 1 (with custom syntax 0), types 1")
    );
}

#[test]
fn input_that_is_no_dump_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let refused = |file: &str, text: &str, flags: &[&str], expected| {
        fs::write(folder.path().join(file), text).unwrap();
        tomlir(folder.path(), &[&["import", file, "-o", "out.toml"], flags].concat(), "").assert_refused(expected);
        assert!(!folder.path().join("out.toml").exists());
    };
    refused("a.json", "{", &[], "`a.json` is not JSON");
    refused("a.json", "[]", &[], "is not what `llvm-tblgen --dump-json` writes");
    refused("a.json", "\u{feff}{\"!instanceof\": {}}", &[], "`a.json` defines no dialect");
    refused("a.json", "{}", &["-D", "HOT"], "`-D` is for a `.td` file");
    refused("a.td", "", &["--tblgen", "./absent"], "cannot run `./absent`");
    tomlir(folder.path(), &["import", "b.td", "-o", "out.toml"], "").assert_refused("cannot read `b.td`");
    tomlir(folder.path(), &["import", "a.td", "-o", "./a.td"], "").assert_refused("is the file to import");
}

#[cfg(unix)]
#[test]
fn tblgen_is_found_on_the_path_under_a_versioned_name() {
    let folder = tempfile::tempdir().unwrap();
    let run = || {
        let mut command =
            crate::command(folder.path(), &["import", "kiln.td", "-I", "more", "-D", "HOT", "-o", "kiln.toml"]);
        command.env("PATH", folder.path()).env("DUMP", fixture("kiln.json")).output().unwrap()
    };
    fs::write(folder.path().join("kiln.td"), "").unwrap();
    assert!(String::from_utf8(run().stderr).unwrap().contains("there is no `llvm-tblgen` on PATH"));
    for (name, script) in [("llvm-tblgen", "old"), ("llvm-tblgen-9", "old"), ("llvm-tblgen-22", "new")] {
        std::os::unix::fs::symlink(fixture(&format!("{script}-tblgen")), folder.path().join(name)).unwrap();
    }
    let output = run();
    assert!(output.status.success() && Path::exists(&folder.path().join("kiln.toml")), "{output:?}");
}

#[test]
fn a_text_body_needs_its_parameters_and_room_for_its_type() {
    let folder = tempfile::tempdir().unwrap();
    let refused = |entries: &str, expected| {
        fs::write(folder.path().join("d.toml"), format!("dialect.name = 'd'\n{entries}")).unwrap();
        tomlir(folder.path(), &["check", "d.toml"], "").assert_refused(expected);
    };
    let typed = "parameters = ['body: str', 'type: Optional<AnyType>']\nformat = 'verbatim'\n";
    refused("[types.t]\nparameters = ['n: i64']\nformat = 'verbatim'", "`verbatim` needs one `str` parameter");
    refused(&format!("[types.t]\n{typed}"), "`verbatim` needs one `str` parameter");
    let op = "[ops.o]\nattributes = ['a: AAttr']\nresults = ['r: AnyType']\nformat = '$a `:` type($r) attr-dict'";
    refused(&format!("[attributes.a]\n{typed}{op}"), "would take `:`");
}
