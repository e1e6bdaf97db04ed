//! The reference pages under `docs/`, and one expansion, are what the tools print. `BLESS=1` writes them.

use std::fs;

use crate::{tomlir, workspace};

fn assert_current(page: &str, text: &str) {
    let path = workspace().join(page);
    if std::env::var_os("BLESS").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == text, "{page} is out of date; run the tests with BLESS=1");
}

#[test]
fn the_dialects_pages_are_current() {
    let optional = ["complex", "index", "llvm", "math", "tensor", "ub"];
    for name in tomlir_dialects::ALL.iter().map(|dialect| dialect.name()).chain(optional) {
        let page = tomlir(workspace(), &["doc", &format!("dialects/src/{name}/{name}.toml")], "").printed();
        assert_current(&format!("docs/dialects/{name}.md"), &page);
    }
}

#[test]
fn the_dialects_python_stubs_are_current() {
    for name in tomlir_dialects::ALL.iter().chain(tomlir_dialects::OPTIONAL).map(|dialect| dialect.name()) {
        let stub = tomlir(workspace(), &["pyi", &format!("dialects/src/{name}/{name}.toml")], "").printed();
        assert_current(&format!("bindings/python/python/tomlir/dialects/{name}.pyi"), &stub);
    }
}

#[test]
fn the_preludes_page_is_current() {
    assert_current("docs/prelude.md", &tomlir_ods::Spec::prelude().to_markdown());
}

#[test]
fn the_starters_expansion_is_current() {
    let rust = tomlir(workspace(), &["expand", "cli/src/tools/starter/starter.toml"], "").printed();
    assert_current("cli/tests/starter.expanded", &rust);
}
