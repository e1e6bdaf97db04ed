//! How the crate from `new` fits in with cargo.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{tomlir, workspace};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn new(folder: &Path, name: &str) {
    let finished = tomlir(folder, &["new", name], "");
    assert_eq!(finished.status, Some(0), "{finished:#?}");
}

/// The packages of the workspace that cargo finds from `folder`, where it must have nothing to warn of.
fn members(folder: &Path) -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(folder).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let mut names: Vec<_> = packages.iter().map(|package| package["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

/// A workspace with this manifest and the crate `old`.
fn workspace_with(manifest: &str) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("old/src")).unwrap();
    fs::write(root.path().join("old/src/lib.rs"), "").unwrap();
    fs::write(root.path().join("old/Cargo.toml"), "[package]\nname = 'old'\nedition = '2024'").unwrap();
    fs::write(root.path().join("Cargo.toml"), manifest).unwrap();
    root
}

#[test]
fn a_crate_joins_the_workspace_around_it() {
    let lists = [
        ("['old', './crates/*/']", "['old', './crates/*/']"),
        ("['old'] # all", "['old', \"crates/demo\"] # all"),
        ("[\n  'old', # first\n]", "[\n  'old', # first\n  \"crates/demo\",\n]"),
    ];
    for (before, after) in lists {
        for line_end in ["\n", "\r\n"] {
            let manifest = |list| format!("[workspace]\nresolver = '3'\nmembers = {list}\n").replace('\n', line_end);
            let root = workspace_with(&manifest(before));
            new(root.path(), "crates/demo");
            assert_eq!(fs::read_to_string(root.path().join("Cargo.toml")).unwrap(), manifest(after));
            assert_eq!(members(root.path()), ["demo", "old"]);
            assert_eq!(members(&root.path().join("crates/demo")), ["demo", "old"]);
        }
    }
}

#[test]
fn a_workspace_with_no_members_gets_the_list() {
    let root = workspace_with("[workspace.package]\nversion = '1.0.0'\n");
    new(root.path(), "demo");
    let manifest = fs::read_to_string(root.path().join("Cargo.toml")).unwrap();
    assert!(manifest.contains("[workspace]\nmembers = [\"demo\"]\n"), "{manifest}");
}

#[test]
fn an_excluded_crate_stands_alone() {
    let manifest = "[workspace]\nresolver = '3'\nmembers = ['old']\nexclude = ['apart']";
    let root = workspace_with(manifest);
    new(root.path(), "apart/demo");
    assert_eq!(fs::read_to_string(root.path().join("Cargo.toml")).unwrap(), manifest);
    assert_eq!(members(&root.path().join("apart/demo")), ["demo"]);
}

#[test]
fn a_crate_that_cannot_join_is_not_made() {
    let root = workspace_with("[workspace]\nmembers = 'old'");
    tomlir(root.path(), &["new", "demo"], "").assert_refused("`workspace.members` is not a list");
    assert_eq!(fs::read_dir(&root).unwrap().count(), 2);
}

#[test]
fn an_empty_folder_is_filled() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("demo");
    fs::create_dir(&folder).unwrap();
    new(&folder, ".");
    assert_eq!(members(&folder), ["demo"]);
    tomlir(root.path(), &["new", "absent/../demo"], "").assert_refused("already exists, and is not an empty folder");
}

#[test]
fn a_checkout_is_named_with_its_version() {
    let root = tempfile::tempdir().unwrap();
    let source = workspace().to_str().unwrap();
    assert_eq!(tomlir(root.path(), &["new", "demo", "--source", source], "").status, Some(0));
    let manifest = fs::read_to_string(root.path().join("demo/Cargo.toml")).unwrap();
    let dependencies: Vec<_> = manifest.lines().filter(|line| line.contains("{ path = ")).collect();
    assert_eq!(dependencies.len(), 3, "{manifest}");
    assert!(dependencies.iter().all(|line| line.contains(&format!("version = \"{VERSION}\""))), "{manifest}");
}

#[test]
fn a_command_that_was_installed_from_git_names_its_commit() {
    // A hard link needs the file system that the command is on.
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let installed = root.path().join(format!("bin/tomlir{}", std::env::consts::EXE_SUFFIX));
    fs::create_dir(root.path().join("bin")).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_tomlir"), &installed).unwrap();
    let package = format!("tomlir-cli {VERSION} (git+https://example.com/tomlir?branch=next#0123abc)");
    fs::write(root.path().join(".crates.toml"), format!("[v1]\n'{package}' = ['tomlir']")).unwrap();

    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new(installed).args(["new", "demo"]).current_dir(&folder).output().unwrap().status.success());
    let manifest = fs::read_to_string(folder.path().join("demo/Cargo.toml")).unwrap();
    let line = format!(r#"tomlir = {{ git = "https://example.com/tomlir", rev = "0123abc", version = "{VERSION}" }}"#);
    assert!(manifest.contains(&line), "{manifest}");
}
