//! The code of the runtime and of the generator names only its own layer and those before it.

use std::fs;
use std::path::{Path, PathBuf};

struct Layering {
    /// The crate's folder in the workspace.
    folder: &'static str,
    /// The top-level modules, lowest first. Those that are listed together are one layer, and may use each other.
    layers: &'static [&'static [&'static str]],
    /// Modules that may not use each other, whatever their order.
    independent: &'static [&'static str],
    /// The files under the first may name the paths that start with the second.
    exceptions: &'static [(&'static str, &'static str)],
}

const IR: Layering = Layering {
    folder: "ir",
    layers: &[
        &["support"],
        &["context"],
        &["graph"],
        &["prelude"],
        &["verify", "text"],
        &["bytecode"],
        &["transforms"],
        &["reflect"],
        &["testing"],
    ],
    independent: &[],
    exceptions: &[
        // The signatures of hooks.
        ("context/def/hooks.rs", "graph"),
        ("context/def/hooks.rs", "text"),
        ("context/def/hooks.rs", "bytecode"),
        ("context/def/hooks.rs", "transforms"),
        // Names, dictionaries, locations and segment sizes are builtin attributes.
        ("context", "prelude::builtin"),
        ("graph", "prelude::builtin"),
        // The traits and interfaces that the meaning of an op, a location, a rule and a relation rests on.
        ("context/op_name.rs", "prelude::traits"),
        ("context/location.rs", "prelude::traits::LocationAttr"),
        ("context/rule/functions.rs", "prelude::interfaces::ShapedType"),
        ("graph/field/types.rs", "prelude::interfaces"),
        // An exported macro has no path but the one at the root.
        ("testing/mod.rs", "dialect_tests"),
    ],
};

const ODS: Layering = Layering {
    folder: "ods",
    layers: &[
        &["support"],
        &["syntax"],
        &["tables"],
        &["model"],
        &["check"],
        &["lower"],
        &["json", "markdown", "rust", "tablegen"],
        &["driver"],
        &["editor"],
    ],
    independent: &["json", "markdown", "rust", "tablegen"],
    exceptions: &[],
};

impl Layering {
    /// The paths in `code` that `file` may not name, from the crate's root. One that goes through a
    /// re-export at the root is among them, since it hides its layer.
    fn violations(&self, file: &Path, code: &str) -> Vec<String> {
        let module: Vec<_> = file.iter().map(|name| name.to_str().unwrap().trim_end_matches(".rs")).collect();
        let module = module.strip_suffix(&["mod"]).unwrap_or(&module);
        let layer = |top: &str| self.layers.iter().position(|layer| layer.contains(&top));
        let own = layer(module[0]).unwrap_or_else(|| panic!("{} is in no layer", file.display()));
        let is_allowed = |path: &String| {
            let top = path.split("::").next().unwrap();
            let are_independent = top != module[0] && [top, module[0]].iter().all(|it| self.independent.contains(it));
            (layer(top).is_some_and(|used| used <= own) && !are_independent)
                || self.exceptions.iter().any(|(under, start)| file.starts_with(under) && path.starts_with(start))
        };
        paths(module, code).into_iter().filter(|path| !is_allowed(path)).collect()
    }

    fn check(&self) {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(self.folder).join("src");
        // These two gather what all the layers export.
        let facade = [root.join("lib.rs"), root.join("private")];
        let mut found = Vec::new();
        for path in rust_files(&root).into_iter().filter(|path| !facade.iter().any(|part| path.starts_with(part))) {
            let file = path.strip_prefix(&root).unwrap();
            for named in self.violations(file, &fs::read_to_string(&path).unwrap()) {
                found.push(format!("{}/src/{} names crate::{named}", self.folder, file.display()));
            }
        }
        assert!(
            found.is_empty(),
            "name the defining module, in the same layer or an earlier one:\n{}",
            found.join("\n")
        );
    }
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each path in the `code` of `module` that starts with `crate` or `super`, from the crate's root.
fn paths(module: &[&str], code: &str) -> Vec<String> {
    let lines: Vec<_> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join("\n");
    // In a module of unit tests, `super` is the file itself.
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut found = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        // In quotes it is text, such as that of generated code.
        if !code[..start].ends_with(|before: char| before.is_alphanumeric() || "_:\"".contains(before)) {
            expand(module.to_vec(), &mut &code[start..], &mut found);
        }
    }
    found
}

/// Reads `a::b` or `a::{b, c::d}` from the start of `rest`, and adds each whole path to `found`.
fn expand<'a>(mut path: Vec<&'a str>, rest: &mut &'a str, found: &mut Vec<String>) {
    let eat = |rest: &mut &'a str, token| rest.trim_start().strip_prefix(token).map(|after| *rest = after).is_some();
    loop {
        if eat(rest, "{") {
            while !eat(rest, "}") {
                expand(path.clone(), rest, found);
                *rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
            }
            return;
        }
        let text = rest.trim_start();
        let (name, after) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        *rest = after;
        match name {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            _ => path.push(name),
        }
        if !eat(rest, "::") {
            return found.push(path.join("::"));
        }
    }
}

#[test]
fn the_runtime_imports_one_way() {
    IR.check();
}

#[test]
fn the_generator_imports_one_way() {
    ODS.check();
}

#[test]
fn a_path_in_the_wrong_direction_is_found() {
    let in_ir = |file, code| IR.violations(Path::new(file), code);
    assert_eq!(
        in_ir("graph/op.rs", "use crate::{context::Type, text::{Parser as P, parse}};"),
        ["text::Parser", "text::parse"]
    );
    assert_eq!(in_ir("graph/op.rs", "fn f() { super::super::verify::run(super::Ir) }"), ["verify::run"]);
    assert_eq!(in_ir("graph/mod.rs", "use super::transforms::fold;"), ["transforms::fold"]);
    assert_eq!(in_ir("testing/mod.rs", "use crate::Ir;"), ["Ir"]);
    assert_eq!(in_ir("support/sort.rs", "use crate::prelude::builtin::UnitAttr;"), ["prelude::builtin::UnitAttr"]);
    assert_eq!(ODS.violations(Path::new("rust/op.rs"), "use crate::{json, model, rust::spell};"), ["json"]);
}
