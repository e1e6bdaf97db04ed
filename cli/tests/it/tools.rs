//! `check`, `expand`, `schema` and `new`.

use std::fs;

use crate::{tomlir, workspace};

const BASE: &str = "[dialect]\nname = 'base'\ninclude = ['parts/more.toml']\n[types.thing]";
const USER: &str =
    "[dialect]\nname = 'loop'\nuses = ['base', 'arith']\n[ops.a]\noperands = ['x: base.ThingType']\nhooks = ['verify']";

fn folder_with_specs() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    for (name, text) in [("first.toml", BASE), ("parts/more.toml", "[ops.b]"), ("second.toml", USER)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn check_reports_the_mistakes_of_every_file() {
    let folder = folder_with_specs();
    assert_eq!(tomlir(folder.path(), &["check", "second.toml", "first.toml"], "").printed(), "");
    let finished = tomlir(folder.path(), &["check", "second.toml", "absent.toml"], "");
    assert!(
        finished.stderr.contains("error: cannot read `absent.toml`") && !finished.stderr.contains('\x1b'),
        "{finished:#?}"
    );
    finished.assert_refused("second.toml:3:10: error: unknown dialect `base`");
}

#[test]
fn check_takes_folders() {
    let folder = folder_with_specs();
    assert_eq!(tomlir(folder.path(), &["check", "."], "").printed(), "");
    tomlir(folder.path(), &["check", "parts"], "").assert_refused("`parts` has no .toml file with a `[dialect]` table");
    fs::write(folder.path().join("third.toml"), "[dialect]\nname = 'third'\n[ops.a]\ntraits = ['Puer']").unwrap();
    tomlir(folder.path(), &["check", "."], "").assert_refused("unknown trait `Puer`");
}

#[test]
fn check_says_where_it_looked_for_a_dialect() {
    let folder = folder_with_specs();
    let errors = tomlir(folder.path(), &["check", "second.toml"], "").stderr;
    assert!(errors.contains("there is no `base.toml` beside this spec"), "{errors}");
    assert!(errors.contains("follows from the error about `base`") && !errors.contains("add it to"), "{errors}");

    fs::write(folder.path().join("base.toml"), "[dialect]\nname = 'base'\nuses = ['loop']").unwrap();
    let errors = tomlir(folder.path(), &["check", "second.toml"], "").stderr;
    assert!(errors.contains("`loop` uses itself, through `base`") && !errors.contains("help:"), "{errors}");
}

#[test]
fn check_reports_a_mistake_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.toml"), "[dialect]\nname = 'p'\nuses = ['q']").unwrap();
    fs::write(folder.path().join("q.toml"), "[dialect]\nname = 'q'\nuses = ['absent']").unwrap();
    let errors = tomlir(folder.path(), &["check", "p.toml", "q.toml"], "").stderr;
    assert_eq!(errors.matches("unknown dialect `absent`").count(), 1, "{errors}");
}

#[test]
fn expand_prints_formatted_rust() {
    let folder = folder_with_specs();
    let rust = tomlir(folder.path(), &["expand", "second.toml", "--use", "first.toml"], "").printed();
    assert!(rust.contains("\npub struct AOp(::tomlir::Op);\n"), "{rust}");
}

#[test]
fn new_copies_specs_in_and_never_overwrites() {
    let folder = folder_with_specs();
    let new = |more: &[&str]| tomlir(folder.path(), &[&["new", "my-opt", "--spec", "second.toml"], more].concat(), "");
    new(&["--spec", "first.toml", "--source", "parts"])
        .assert_refused("`parts` is neither a git URL with `://` nor a checkout");
    assert!(!folder.path().join("my-opt").exists());
    assert_eq!(new(&["--spec", "first.toml", "--source", "https://example.com/tomlir"]).status, Some(0));

    let read = |path: &str| fs::read_to_string(folder.path().join("my-opt").join(path)).unwrap();
    assert_eq!([read("first.toml"), read("parts/more.toml"), read("second.toml")], [BASE, "[ops.b]", USER]);
    assert!(
        read("Cargo.toml").contains(r#"tomlir-cli = { git = "https://example.com/tomlir", default-features = false }"#)
    );
    assert!(read("taplo.toml").contains(r#"include = ["second.toml", "first.toml", "parts/more.toml"]"#));
    assert!(read("src/main.rs").contains(".dialect(my_opt::r#loop::DIALECT)"));
    let module = read("src/loop.rs");
    assert!(
        module.contains("use crate::base;\nuse tomlir_dialects::arith;\n") && module.contains("impl AOpHooks for AOp"),
        "{module}"
    );
    new(&["--spec", "first.toml"]).assert_refused("`my-opt` already exists, and is not an empty folder");
}

#[test]
fn new_leaves_out_the_shipped_dialects_that_a_spec_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let spec = workspace().join("cli/tests/it/own_arith.toml");
    assert_eq!(tomlir(folder.path(), &["new", "mine", "--spec", spec.to_str().unwrap()], "").status, Some(0));
    let tests = fs::read_to_string(folder.path().join("mine/tests/generated.rs")).unwrap();
    let shipped = ["builtin", "cf", "func", "scf"].map(|name| format!("tomlir_dialects::{name}::DIALECT")).join(", ");
    assert!(tests.contains(&format!("[&[{shipped}][..], &[::mine::arith::DIALECT]].concat()")), "{tests}");
}

#[test]
fn new_asks_for_the_optional_dialects_that_a_spec_uses() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "dialect = { name = 'a', uses = ['ub', 'arith', 'index', 'math'] }")
        .unwrap();
    fs::write(folder.path().join("b.toml"), "dialect.name = 'index'").unwrap();
    let manifest = |arguments: &[&str]| {
        assert_eq!(tomlir(folder.path(), arguments, "").status, Some(0));
        fs::read_to_string(folder.path().join(arguments[1]).join("Cargo.toml")).unwrap()
    };
    let asking = manifest(&["new", "mine", "--spec", "a.toml", "--spec", "b.toml"]);
    assert!(asking.contains(r#", features = ["math", "ub"] }"#), "{asking}");
    assert!(!manifest(&["new", "plain"]).contains(", features"));
}

#[test]
fn new_refuses_what_cannot_name_a_crate() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["3d", "two words", "match", "tomlir", "test"] {
        tomlir(folder.path(), &["new", name], "").assert_refused(&format!("`{name}` cannot name a crate"));
    }
}

#[test]
fn the_schema_describes_each_key() {
    let schema: serde_json::Value = serde_json::from_str(&tomlir(workspace(), &["schema"], "").printed()).unwrap();
    let op = &schema["properties"]["ops"]["additionalProperties"];
    assert_eq!(op["properties"]["format"]["description"], "Its syntax after its name.");
    assert_eq!(op["additionalProperties"], false);
}

/// How many ops of these shipped dialects have a verifier in Rust, and how many a parser.
fn ops_with_rust(dialects: &[&str]) -> (usize, usize) {
    let mut hooks = Vec::new();
    for name in dialects {
        let dump = tomlir(workspace(), &["dump", &format!("dialects/src/{name}/{name}.toml")], "").printed();
        let dump: serde_json::Value = serde_json::from_str(&dump).unwrap();
        hooks.extend(dump["ops"].as_array().unwrap().iter().map(|op| op["hooks"].as_array().unwrap().clone()));
    }
    let count =
        |names: &[&str]| hooks.iter().filter(|own| names.iter().any(|&name| own.contains(&name.into()))).count();
    (count(&["verify", "verify_regions"]), count(&["syntax"]))
}

/// What a spec can say should not be written in Rust.
#[test]
fn few_shipped_ops_need_rust_to_be_verified_or_read() {
    let dialects =
        ["affine", "arith", "builtin", "cf", "complex", "func", "index", "math", "memref", "scf", "tensor", "ub"];
    let (verifiers, parsers) = ops_with_rust(&dialects);
    assert!((1..=28).contains(&verifiers), "{verifiers} ops have a verifier in Rust");
    assert!((1..=3).contains(&parsers), "{parsers} ops have a parser in Rust");
    let (verifiers, parsers) = ops_with_rust(&["llvm"]);
    assert!((1..=11).contains(&verifiers), "{verifiers} ops of llvm have a verifier in Rust");
    assert!((1..=6).contains(&parsers), "{parsers} ops of llvm have a parser in Rust");
}
