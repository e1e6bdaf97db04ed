//! `tomlir import`: a TableGen dialect as a spec that compiles with no Rust written.
//!
//! `dump` reads the records, `convert` makes a `draft` of them, `repair` gives up what the checker
//! refuses, `templates` factors it, `render` writes it, and `overlay` merges hand-written parts over it.
//! Each loss is a note on its entry, which is both a comment in the spec and a line of the report.

mod convert;
mod draft;
mod dump;
mod overlay;
mod render;
mod repair;
mod templates;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tomlir_ods::Library;

use super::Failure;
use crate::{atomic, terminal};
use convert::Cpp;
use draft::{Entry, Section};
use dump::{Dump, Record, Tblgen};
use overlay::Overlay;

const EXAMPLES: &str = "\
Examples:
  tomlir import ToyOps.td -I include -o toy.toml
  llvm-tblgen --dump-json ToyOps.td -o toy.json && tomlir import toy.json -o toy.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A `.td` file, or the `.json` that `llvm-tblgen --dump-json` makes of one
    file: PathBuf,
    #[command(flatten)]
    tblgen: Tblgen,
    /// The dialect to import, if the file has the ops of several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// The spec of a dialect that this one refers to, if that is not shipped
    #[arg(long = "use", value_name = "SPEC")]
    uses: Vec<PathBuf>,
    /// Declare hooks for the verifiers, folders, parsers and directives that are C++
    #[arg(long)]
    hooks: bool,
    /// A partial spec to merge over the import; several are merged in order
    #[arg(long = "overlay", value_name = "FILE")]
    overlays: Vec<PathBuf>,
    /// The spec to write; another one that is there is kept as SPEC.1.bak
    #[arg(short, long, value_name = "SPEC")]
    output: PathBuf,
}

impl Arguments {
    /// Writes the spec, and prints the report.
    pub(super) fn run(&self) -> Result<(), Failure> {
        let shown = self.output.display();
        let is_output = |path: &PathBuf| {
            self.output.canonicalize().is_ok_and(|output| path.canonicalize().is_ok_and(|path| path == output))
        };
        if is_output(&self.file) {
            return Err(format!("`{shown}` is the file to import").into());
        }
        if self.overlays.iter().any(is_output) {
            return Err(format!("`{shown}` is an overlay").into());
        }
        if self.output == Path::new("-") {
            return Err("the spec goes to a file, since the report goes to standard output".to_owned().into());
        }
        let overlay = Overlay::read(&self.overlays)?;
        let dump = Dump::read(&self.file, &self.tblgen)?;
        let library = self.library()?;
        let cpp = if self.hooks { Cpp::AsHooks } else { Cpp::GivenUp };
        let mut entries = convert::dialect(&dump, self.choose_dialect(&dump)?, &library, cpp);
        repair::until_sound(&mut entries, &library)?;
        overlay.supply(&mut entries);
        let report = report(&entries);
        templates::extract(&mut entries);
        let text = overlay.merge(&entries, &library)?;
        write_keeping_old(&self.output, &text).map_err(|error| format!("cannot write `{shown}`: {error}"))?;
        Ok(terminal::print(&report)?)
    }

    /// The shipped dialects, and those of `--use`.
    fn library(&self) -> Result<Library, String> {
        let mut library = super::shipped::library(&[&self.uses[..], std::slice::from_ref(&self.output)].concat());
        let refuse = |errors| format!("a spec of `--use` has mistakes:\n{errors}");
        for spec in &self.uses {
            library.add(spec).map_err(refuse)?;
        }
        library.load_all(&self.uses).map_err(refuse)?;
        Ok(library)
    }

    /// The dialect that was named, or else the one that the file is about.
    fn choose_dialect<'a>(&self, dump: &'a Dump) -> Result<Record<'a>, String> {
        let shown = self.file.display();
        let all = dump.instances("Dialect");
        let names = |dialects: &[Record<'_>]| {
            dialects.iter().map(|dialect| format!("`{}`", dialect.text("name"))).collect::<Vec<_>>().join(", ")
        };
        if all.is_empty() {
            return Err(format!("`{shown}` defines no dialect"));
        }
        if let Some(name) = &self.dialect {
            let found = all.iter().copied().find(|dialect| dialect.text("name") == name);
            return found.ok_or_else(|| format!("`{shown}` has no dialect `{name}`, only {}", names(&all)));
        }
        let file = self.file.file_name().and_then(|name| name.to_str());
        let owners = |class, field, only_here: bool| {
            let mut records = dump.instances(class);
            records.retain(|record| !only_here || record.place().map(|place| place.0) == file);
            let owns = |dialect: &Record<'_>| {
                records.iter().filter_map(|record| record.record(field)).any(|owner| owner.name == dialect.name)
            };
            all.iter().copied().filter(owns).collect::<Vec<_>>()
        };
        let clues = [
            ("Op", "opDialect", true),
            ("AttrOrTypeDef", "dialect", true),
            ("Op", "opDialect", false),
            ("AttrOrTypeDef", "dialect", false),
        ];
        let found = clues
            .into_iter()
            .map(|(class, field, only_here)| owners(class, field, only_here))
            .find(|found| !found.is_empty());
        match found.as_deref().unwrap_or(&all) {
            [dialect] => Ok(*dialect),
            several => Err(format!("`{shown}` has the dialects {}: choose one with `--dialect`", names(several))),
        }
    }
}

/// An imported spec is finished by hand, so what `path` holds may be the only copy of that work.
fn write_keeping_old(path: &Path, text: &str) -> io::Result<()> {
    let old = if path.is_file() { fs::read(path)? } else { Vec::new() };
    if !old.is_empty() && old != text.as_bytes() {
        let numbered = |number: u32| {
            let mut name = path.as_os_str().to_owned();
            name.push(format!(".{number}.bak"));
            PathBuf::from(name)
        };
        let backup = (1..).map(numbered).find(|backup| !backup.exists()).unwrap_or_default();
        atomic::write(&backup, &old)?;
        terminal::report(format_args!("The old `{}` is now `{}`.", path.display(), backup.display()));
    }
    atomic::write(path, text.as_bytes())
}

fn report(entries: &[Entry]) -> String {
    let mut report = String::new();
    for entry in entries {
        for note in &entry.notes {
            let _ = writeln!(report, "{}: {note}", entry.path());
        }
    }
    let kept = |section| entries.iter().filter(move |entry| entry.section == section && !entry.is_left_out);
    let custom = kept(Section::Ops)
        .filter(|op| op.format().is_some() || op.has_hook("syntax") || op.has_overlaid_syntax)
        .count();
    let [ops, types, attributes, enums] =
        [Section::Ops, Section::Types, Section::Attributes, Section::Enums].map(|section| kept(section).count());
    let patterns = Some(kept(Section::Patterns).count()).filter(|count| *count > 0);
    let patterns = patterns.map(|count| format!(", patterns {count}")).unwrap_or_default();
    let _ = writeln!(
        report,
        "imported: ops {ops} (with custom syntax {custom}), types {types}, attributes {attributes}, enums {enums}{patterns}"
    );
    report
}
