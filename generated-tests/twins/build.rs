//! Finds every spec in the repository, so that no list of them has to be kept: in TOML files, in the code blocks of
//! the manual, and in Rust's raw strings. Where a spec lists hooks, it takes a copy without those lists.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tomlir_ods::Library;

fn main() -> io::Result<()> {
    let [here, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var(name).unwrap()));
    let root = here.ancestors().nth(2).unwrap();
    let mut files = Vec::new();
    for path in entries(root)? {
        println!("cargo::rerun-if-changed={}", path.display());
        add_files(path, &mut files)?;
    }

    // Each text once, with the file that it is in.
    let (mut library, mut found) = (Library::new(), BTreeMap::new());
    for path in &files {
        if path.starts_with(root.join("dialects/src")) || path.ends_with("specs/geo.toml") {
            let _ = path.extension().is_some_and(|end| end == "toml") && library.add(path).is_ok();
        }
        found.extend(specs_in(path)?.into_iter().filter(|text| names_a_dialect(text)).map(|text| (text, path)));
    }

    let (mut modules, mut list) = (String::new(), String::new());
    for (index, (text, origin)) in found.into_iter().enumerate() {
        let plain = without_hooks(&text);
        let is_in_place = plain == text && origin.extension().is_some_and(|end| end == "toml");
        let path = if is_in_place { origin.clone() } else { out.join(format!("{index}.toml")) };
        if !is_in_place {
            fs::write(&path, &plain)?;
        }
        let skeletons = library.load(&path).ok().map(|spec| spec.hook_skeletons());
        let compiled = match skeletons.filter(|skeletons| plain == text || !skeletons.contains("todo!")) {
            Some(skeletons) => {
                let imports = "use generated_tests::geo; use tomlir_dialects::*;";
                let _ =
                    writeln!(modules, "pub mod spec{index} {{ {imports} tomlir::dialect!({path:?}); {skeletons} }}");
                format!("Some(spec{index}::DIALECT)")
            }
            None if plain == text => "None".to_owned(),
            None => continue,
        };
        let origin = origin.strip_prefix(root).unwrap();
        let _ = writeln!(list, "super::Found {{ origin: {origin:?}, path: {path:?}, compiled: {compiled} }},");
    }
    fs::write(out.join("found.rs"), format!("{modules}pub const ALL: &[super::Found] = &[\n{list}];"))
}

/// Without what is hidden, and what tools write.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    let is_left_out = |name: &str| name.starts_with('.') || ["target", "fuzz"].contains(&name);
    paths.retain(|path| !is_left_out(&path.file_name().unwrap().to_string_lossy()) && !path.is_symlink());
    paths.sort();
    Ok(paths)
}

fn add_files(path: PathBuf, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if path.is_dir() {
        return entries(&path)?.into_iter().try_for_each(|path| add_files(path, files));
    }
    files.push(path);
    Ok(())
}

fn specs_in(path: &Path) -> io::Result<Vec<String>> {
    let read = || fs::read_to_string(path).map(|text| text.replace("\r\n", "\n"));
    Ok(match path.extension().and_then(|end| end.to_str()) {
        Some("toml") => vec![read()?],
        Some("rs") => raw_strings(&read()?),
        Some("md") => [code_blocks(&read()?), raw_strings(&read()?)].concat(),
        _ => Vec::new(),
    })
}

/// Without those that have a signature, which can name any type of the Rust around it.
fn raw_strings(rust: &str) -> Vec<String> {
    let strings = rust.split("r#\"").skip(1).filter_map(|rest| rest.split_once("\"#"));
    strings
        .filter(|(text, _)| !text.contains("fn "))
        .map(|(text, _)| text.replace("//!", "").replace("///", ""))
        .collect()
}

/// A block that names a dialect starts a spec, and any other continues the last one.
fn code_blocks(page: &str) -> Vec<String> {
    let mut specs = vec![String::new()];
    for block in page.split("\n```").skip(1).step_by(2).filter_map(|block| block.strip_prefix("toml")) {
        specs.extend(names_a_dialect(block).then(String::new));
        specs.last_mut().unwrap().push_str(block);
    }
    specs
}

fn names_a_dialect(text: &str) -> bool {
    text.lines().any(|line| ["[dialect]", "dialect.", "dialect ="].iter().any(|start| line.trim().starts_with(start)))
}

/// The generated tests have a dialect called `testing` themselves, so that name is changed too.
fn without_hooks(spec: &str) -> String {
    let lines = spec.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("hooks = ["));
    lines.collect::<String>().replace("name = \"testing\"", "name = \"wrapper\"")
}
