//! `tomlir new`: a crate with dialects, an `opt` tool and tests of both.

mod dependencies;
mod files;
mod workspace;

use std::fs;
use std::path::{Component, Path, PathBuf};

use clap::Args;
use toml_writer::ToTomlValue;
use tomlir_ods::Spec;

use super::{Failure, shipped};
use crate::opt::shipped_beside;
use crate::terminal;
use files::Files;
use workspace::Workspace;

const SCHEMA_FILE: &str = "tomlir.schema.json";

#[derive(Args)]
#[command(after_help = "Examples:\n  tomlir new demo\n  tomlir new poly-opt --spec poly.toml")]
pub(super) struct Arguments {
    /// The folder to make, which also names the crate
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A spec to copy in, in place of the starter dialect
    #[arg(long = "spec", value_name = "FILE")]
    specs: Vec<PathBuf>,
    /// Where tomlir's crates come from [default: where this program came from]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    source: Option<String>,
}

pub(super) fn run(Arguments { folder, specs, source }: &Arguments) -> Result<(), Failure> {
    let name = crate_name(folder)?;
    let place = files::place(folder)?;
    let mut files = Files::default();
    let loaded = shipped::library(specs).load_all(specs)?;
    let modules =
        if specs.is_empty() { vec![add_starter(&mut files)?] } else { add_specs(&loaded, specs, &mut files)? };
    let library = name.replace('-', "_");
    let fill = |template: &str| template.replace("$crate_name", &name).replace("$library", &library);
    let for_each = |line: &str| modules.iter().map(|module| fill(line).replace("$module", module)).collect::<String>();

    let workspace = Workspace::around(&place);
    let root_settings = if workspace.is_none() { include_str!("../starter/root.toml") } else { "" };
    let manifest = fill(include_str!("../starter/manifest.toml.in")).replace("$root_settings", root_settings);
    files.add("Cargo.toml", manifest + &dependencies::lines(source.as_deref(), &features_for(&loaded))?)?;
    files.add("src/lib.rs", fill("//! The dialects of `$crate_name`.\n\n") + &for_each("pub mod $module;\n"))?;
    files.add(
        "src/main.rs",
        fill(include_str!("../starter/main.rs.in"))
            .replace("$dialects", &for_each("        .dialect($library::$module::DIALECT)\n")),
    )?;
    let own = modules.iter().map(|module| format!("::{library}::{module}::DIALECT")).collect::<Vec<_>>().join(", ");
    let tests =
        include_str!("../starter/tests.rs.in").replace("$shipped", &shipped_for(&modules)).replace("$own", &own);
    files.add("tests/generated.rs", tests + &for_each(include_str!("../starter/test_module.rs.in")))?;
    files.add("tests/lit.rs", fill(include_str!("../starter/lit.rs.in")))?;
    if specs.is_empty() {
        files.add("tests/lit/canonicalize.mlir", fill(include_str!("../starter/canonicalize.mlir.in")))?;
        files.add("tests/lit/invalid.mlir", fill(include_str!("../starter/invalid.mlir.in")))?;
    } else {
        files.add("tests/lit/first.mlir", fill(include_str!("../starter/first.mlir.in")))?;
    }
    files.add(SCHEMA_FILE, tomlir_ods::json_schema())?;
    files.add("taplo.toml", taplo_settings(&files))?;
    files.add(".gitignore", "/target\n")?;

    let cannot_write = |error| format!("cannot write to `{}`: {error}", folder.display());
    let staged = files.stage(&place).map_err(cannot_write)?;
    if let Some(workspace) = workspace {
        workspace.add_member(&place)?;
    }
    staged.move_into_place().map_err(cannot_write)?;
    let example = if specs.is_empty() { "example.mlir --canonicalize" } else { "--help" };
    terminal::report(format_args!(
        "Made `{name}`. In {}, try:\n  cargo test\n  cargo run -- {example}",
        folder.display()
    ));
    Ok(())
}

fn crate_name(folder: &Path) -> Result<String, String> {
    let absolute =
        std::path::absolute(folder).map_err(|error| format!("cannot use `{}`: {error}", folder.display()))?;
    let name = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let library = name.replace('-', "_");
    let is_taken = ["alloc", "build", "core", "deps", "examples", "incremental", "std", "test"].contains(&&*library)
        || dependencies::CRATES.iter().any(|dependency| dependency.0.replace('-', "_") == library)
        || tomlir_ods::catalog::identifier(&library) != library;
    if !is_word || is_taken {
        return Err(format!(
            "`{name}` cannot name a crate: start with a letter, use letters, digits, `-` and `_`, and avoid reserved names"
        ));
    }
    Ok(name)
}

fn add_starter(files: &mut Files) -> Result<String, String> {
    files.add_spec("starter.toml", include_str!("../starter/starter.toml"))?;
    files.add("src/starter.rs", include_str!("../starter/starter.rs.in"))?;
    files.add("example.mlir", include_str!("../starter/example.mlir"))?;
    Ok("starter".to_owned())
}

/// Copies each spec in with a module for it, and gives the modules' names.
fn add_specs(specs: &[Spec], paths: &[PathBuf], files: &mut Files) -> Result<Vec<String>, Failure> {
    let is_given = |name: &str| specs.iter().any(|spec| spec.name() == name);
    let is_shipped = |name: &str| shipped::dialects(paths).any(|shipped| shipped.name() == name);
    let mut modules = Vec::new();
    for (spec, path) in specs.iter().zip(paths) {
        if let Some(missing) = spec.uses().find(|&used| !is_given(used) && !is_shipped(used)) {
            return Err(
                format!("`{}` uses the dialect `{missing}`: give its spec with --spec too", path.display()).into()
            );
        }
        copy_spec(spec, path, files)?;
        let module = tomlir_ods::catalog::identifier(spec.name());
        let import = |used| {
            format!(
                "use {}::{};\n",
                if is_given(used) { "crate" } else { "tomlir_dialects" },
                tomlir_ods::catalog::identifier(used)
            )
        };
        let imports: String = spec.uses().map(import).chain(spec.uses().next().map(|_| "\n".to_owned())).collect();
        let (name, file_name) = (spec.name(), path.file_name().unwrap_or_default().to_string_lossy());
        let text = format!(
            "//! The `{name}` dialect.\n\n{imports}tomlir::dialect!({file_name:?});\n{}",
            spec.hook_skeletons()
        );
        // In a folder of its own, a dialect called `main` or `lib` is no special file.
        let stem = module.trim_start_matches("r#");
        files.add(
            if ["lib", "main"].contains(&stem) { format!("src/{stem}/mod.rs") } else { format!("src/{stem}.rs") },
            text,
        )?;
        modules.push(module);
    }
    Ok(modules)
}

/// Rust for the slice of shipped dialects that the crate's own do not replace.
fn shipped_for(modules: &[String]) -> String {
    let kept = shipped_beside(&modules.iter().map(String::as_str).collect::<Vec<_>>());
    if kept.len() == tomlir_dialects::ALL.len() {
        return "tomlir_dialects::ALL".to_owned();
    }
    let paths: Vec<_> = kept.iter().map(|dialect| format!("tomlir_dialects::{}::DIALECT", dialect.name())).collect();
    format!("&[{}][..]", paths.join(", "))
}

/// The features of `tomlir-dialects` that `specs` need, beyond its default ones.
fn features_for(specs: &[Spec]) -> Vec<&'static str> {
    let is_needed = |&name: &&str| {
        specs.iter().all(|spec| spec.name() != name) && specs.iter().flat_map(Spec::uses).any(|used| used == name)
    };
    shipped::OPTIONAL.iter().map(|dialect| dialect.name()).filter(is_needed).collect()
}

fn copy_spec(spec: &Spec, main: &Path, files: &mut Files) -> Result<(), String> {
    for path in spec.files() {
        let inside = path.strip_prefix(main.parent().unwrap_or(main)).ok();
        let inside = inside
            .filter(|inside| inside.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)));
        let inside = inside.ok_or_else(|| {
            format!(
                "`{}` is outside the folder of `{}`, so it has no place in the crate",
                path.display(),
                main.display()
            )
        })?;
        files
            .add_spec(inside, fs::read(path).map_err(|error| format!("cannot read `{}`: {error}", path.display()))?)?;
    }
    Ok(())
}

/// The editor's settings, which apply the schema to the specs and to no other TOML file.
fn taplo_settings(files: &Files) -> String {
    let specs: Vec<_> = files.specs().map(|path| glob::Pattern::escape(&with_slashes(path))).collect();
    include_str!("../starter/taplo.toml.in").replace("$schema", SCHEMA_FILE).replace("$specs", &specs.to_toml_value())
}

/// A relative path as configuration files spell it on every system.
fn with_slashes(path: &Path) -> String {
    path.iter().filter(|&part| part != ".").map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
