//! Where specs, and the dialects that they use, are found.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use tomlir::{Context, Dialect};
use tomlir_load::{Error, Loader};

use crate::{assert_reads_back, assert_refused, given, loader};

const BASE: &str = "[dialect]\nname = 'base'\ninclude = ['more.toml']\n[types.thing]\n";
const MORE: &str = "[ops.make]\nresults = ['x: ThingType']\nformat = '''\nattr-dict\n'''\n";
const USER: &str = "[dialect]\nname = 'user'\nuses = ['base']\n[ops.take]\noperands = ['x: base.ThingType']\nformat = '$x attr-dict'\n";
const PROGRAM: &str = "%0 = base.make\nuser.take %0";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn names(dialects: impl IntoIterator<Item = Dialect>) -> Vec<&'static str> {
    dialects.into_iter().map(Dialect::name).collect()
}

#[track_caller]
fn assert_runs_the_program(loader: &Loader) {
    assert_reads_back(&Context::new(loader.dialects()), PROGRAM);
}

#[test]
fn a_used_spec_is_found_beside_its_user() {
    let (folder, mut loader) = (folder(&[("base.toml", BASE), ("more.toml", MORE), ("u.toml", USER)]), loader());
    let user = loader.load(folder.path().join("u.toml")).unwrap();
    assert_runs_the_program(&loader);
    assert_reads_back(&Context::new([user, tomlir_dialects::builtin::DIALECT]), PROGRAM);
}

#[test]
fn a_used_dialect_may_have_been_loaded_before() {
    let (folder, mut loader) = (folder(&[("b.toml", BASE), ("more.toml", MORE)]), loader());
    let error = loader.load_str("user.toml", USER).unwrap_err();
    assert!(matches!(&error, Error::Spec(errors) if errors.iter().any(|it| it.message() == "unknown dialect `base`")));
    loader.load(folder.path().join("b.toml")).unwrap();
    // The loader keeps the text.
    drop(folder);
    loader.load_str("user.toml", USER).unwrap();
    assert_runs_the_program(&loader);
}

#[test]
fn specs_of_one_call_use_each_other_in_any_order() {
    let folder = folder(&[("one/b.toml", BASE), ("one/more.toml", MORE), ("two/u.toml", USER)]);
    for (paths, expected) in [(["one/b.toml", "two"], ["base", "user"]), (["two/u.toml", "one"], ["user", "base"])] {
        let mut loader = loader();
        assert_eq!(names(loader.load_all(paths.map(|path| folder.path().join(path))).unwrap()), expected);
        assert_runs_the_program(&loader);
    }
}

#[test]
fn a_spec_that_is_found_beside_another_can_use_one_of_the_call() {
    let top = "dialect = { name = 'top', uses = ['user'] }";
    let folder =
        folder(&[("one/top.toml", top), ("one/user.toml", USER), ("two/b.toml", BASE), ("two/more.toml", MORE)]);
    let mut loader = loader();
    loader.load_all(["one/top.toml", "two"].map(|path| folder.path().join(path))).unwrap();
    assert_runs_the_program(&loader);
}

#[test]
fn a_folder_stands_for_the_specs_directly_in_it() {
    let others = [("Cargo.toml", "[package]\nname = 'x'"), ("notes.txt", BASE), ("deep/again.toml", BASE)];
    let folder = folder(&[&[("z.toml", BASE), ("more.toml", MORE), ("a.toml", USER)], &others[..]].concat());
    let mut loader = loader();
    let twice = [folder.path().to_owned(), folder.path().join("a.toml")];
    assert_eq!(names(loader.load_all(twice).unwrap()), ["user", "base"]);
    assert_runs_the_program(&loader);
}

#[test]
fn what_cannot_be_loaded() {
    let folder = folder(&[
        ("empty/more.toml", MORE),
        ("twice/a.toml", "dialect.name = 'a'"),
        ("twice/b.toml", "dialect.name = 'a'"),
        ("cycle/a.toml", "dialect = { name = 'a', uses = ['b'] }"),
        ("cycle/b.toml", "dialect = { name = 'b', uses = ['a'] }"),
        ("broken/a.toml", "dialect.name = 'a'"),
        ("broken/b.toml", "[dialect\nname = 'b'"),
        ("builtin.toml", "dialect.name = 'builtin'\n[types.index]"),
    ]);
    for (path, expected) in [
        ("absent.toml", "cannot read `"),
        ("empty", "has no .toml file with a `[dialect]` table"),
        ("twice", "two specs declare the dialect `a`"),
        ("cycle", "uses itself"),
        ("broken", "b.toml:1:9: error: "),
        ("builtin.toml", "the prelude has the type `builtin.index` already"),
    ] {
        let mut loader = Loader::new();
        let error = loader.load_all([folder.path().join(path)]).unwrap_err().to_string();
        assert!(error.contains(expected), "no `{expected}` in:\n{error}");
        assert_eq!(loader.dialects().count(), 0);
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let ways: [fn(&str) -> String; 3] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end().replace(' ', "\t"),
    ];
    for saved in ways {
        let folder = folder(&[("b.toml", &saved(BASE)), ("more.toml", &saved(MORE))]);
        let mut loader = loader();
        loader.load_all([folder.path()]).unwrap();
        loader.load_str("user.toml", &saved(USER)).unwrap();
        assert_runs_the_program(&loader);
    }
}

#[test]
fn a_spec_replaces_a_dialect_and_all_that_use_it() {
    let mut loader = loader();
    loader.load(Path::new("../cli/tests/it/own_arith.toml")).unwrap();
    let left = names(loader.dialects());
    assert!(left.contains(&"func") && !left.contains(&"affine") && !left.contains(&"memref"), "{left:?}");
    let cx = Context::new(loader.dialects());
    assert_reads_back(&cx, "arith.constant mine");
    assert_refused(&cx, &given("i1", "arith.addi %0, %0 : i1"), "custom op 'arith.addi' is unknown");
}

#[test]
fn a_spec_cannot_use_what_another_displaces() {
    let top = "dialect = { name = 'top', uses = ['user'] }";
    let (folder, mut loader) = (folder(&[("b.toml", BASE), ("more.toml", MORE), ("top.toml", top)]), loader());
    loader.load(folder.path().join("b.toml")).unwrap();
    loader.load_str("user.toml", USER).unwrap();
    let error = loader.load_all([folder.path()]).unwrap_err().to_string();
    assert!(error.contains("`top` uses `user`, which uses a dialect that a loaded spec replaces"), "{error}");
    assert_runs_the_program(&loader);
}

#[test]
fn loading_again_gives_the_edited_spec() {
    let mut loader = loader();
    for keyword in ["old", "new"] {
        loader.load_str("t.toml", &format!("dialect.name = 't'\nops.a.format = '`{keyword}` attr-dict'")).unwrap();
        assert_reads_back(&Context::new(loader.dialects()), &format!("t.a {keyword}"));
    }
}
