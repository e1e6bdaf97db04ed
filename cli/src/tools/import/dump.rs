//! TableGen's records, as `llvm-tblgen --dump-json` writes them.
//!
//! A missing or mistyped field reads as empty, so a dump of any shape can be walked.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub(super) struct Dump(Value);

/// How a `.td` file is read.
#[derive(clap::Args)]
pub(super) struct Tblgen {
    /// Where to look for included files
    #[arg(short = 'I', value_name = "DIR")]
    includes: Vec<PathBuf>,
    /// A macro to define, for `#ifdef`
    #[arg(short = 'D', value_name = "MACRO")]
    macros: Vec<String>,
    /// The `llvm-tblgen` to run, in place of the one on PATH
    #[arg(long = "tblgen", value_name = "PROGRAM")]
    program: Option<PathBuf>,
}

impl Dump {
    /// Reads a `.json` file, or runs `tblgen` on any other.
    pub(super) fn read(file: &Path, tblgen: &Tblgen) -> Result<Self, String> {
        let shown = file.display();
        let source = std::fs::read(file).map_err(|error| format!("cannot read `{shown}`: {error}"))?;
        let is_json = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        if is_json && !tblgen.macros.is_empty() {
            return Err(format!("`-D` is for a `.td` file, and `{shown}` is a dump"));
        }
        let json = if is_json { source } else { run_tblgen(file, tblgen)? };
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
        let root: Value = serde_json::from_slice(json).map_err(|error| format!("`{shown}` is not JSON: {error}"))?;
        if !root["!instanceof"].is_object() {
            return Err(format!("`{shown}` is not what `llvm-tblgen --dump-json` writes"));
        }
        Ok(Self(root))
    }

    /// The records of a class, in the order of their files and lines where the dump tells those.
    pub(super) fn instances(&self, class: &str) -> Vec<Record<'_>> {
        let names = self.0["!instanceof"][class].as_array().into_iter().flatten();
        let mut records: Vec<_> = names.filter_map(|name| self.record(name.as_str()?)).collect();
        records.sort_by_cached_key(|record| record.place());
        records
    }

    fn record(&self, name: &str) -> Option<Record<'_>> {
        let (name, fields) = self.0.as_object()?.get_key_value(name)?;
        Some(Record { dump: self, name, fields })
    }

    fn referred_to_by(&self, value: &Value) -> Option<Record<'_>> {
        self.record(value["def"].as_str()?)
    }

    fn dag<'a>(&'a self, fields: &'a Value) -> Option<Dag<'a>> {
        fields["args"].is_array().then_some(Dag { dump: self, fields })
    }
}

/// Runs `tblgen`, or else those on PATH until one can read the file: an old one fails on newer ODS.
fn run_tblgen(file: &Path, tblgen: &Tblgen) -> Result<Vec<u8>, String> {
    let mut outcome = Err("there is no `llvm-tblgen` on PATH: name it with `--tblgen`, or import the output of \
                           `llvm-tblgen --dump-json`"
        .to_owned());
    for program in tblgen.program.clone().map_or_else(find_tblgens, |program| vec![program]) {
        outcome = outcome.or_else(|_| dump_json(&program, file, tblgen));
    }
    outcome
}

fn dump_json(program: &Path, file: &Path, tblgen: &Tblgen) -> Result<Vec<u8>, String> {
    // MLIR's own files are found with no `-I` where they are installed with the program.
    let installed = program.canonicalize().ok().and_then(|path| Some(path.parent()?.parent()?.join("include")));
    let beside = file.parent().map(|folder| Path::new(".").join(folder));
    let mut command = Command::new(program);
    for folder in tblgen.includes.iter().chain(&beside).chain(&installed) {
        command.arg("-I").arg(folder);
    }
    command.args(tblgen.macros.iter().map(|name| format!("-D{name}")));
    let output = command.arg("--dump-json").arg(file).output();
    let output = output.map_err(|error| format!("cannot run `{}`: {error}", program.display()))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(format!("`{}` failed on `{}`:\n{}", program.display(), file.display(), said.trim_end()));
    }
    Ok(output.stdout)
}

/// The first `llvm-tblgen` on PATH, and then the `llvm-tblgen-N` with the greatest `N`.
fn find_tblgens() -> Vec<PathBuf> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let files = folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let found = files.filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let version = match name.strip_suffix(std::env::consts::EXE_SUFFIX)?.strip_prefix("llvm-tblgen")? {
            "" => None,
            suffix => Some(suffix.strip_prefix('-')?.parse::<u32>().ok()?),
        };
        Some((version, file.path()))
    });
    let (plain, versioned): (Vec<_>, Vec<_>) = found.partition(|found| found.0.is_none());
    let newest = versioned.into_iter().rev().max_by_key(|found| found.0);
    plain.into_iter().take(1).chain(newest).map(|found| found.1).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    dump: &'a Dump,
    pub(super) name: &'a str,
    fields: &'a Value,
}

/// An argument of a dag such as `(ins I32:$x, "bool":$y)`.
pub(super) struct Argument<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) record: Option<Record<'a>>,
    /// Its value, if that is a string.
    pub(super) text: &'a str,
    pub(super) integer: Option<i64>,
    pub(super) dag: Option<Dag<'a>>,
}

/// A value such as `(AddOp:$sum $x, $y)`.
#[derive(Clone, Copy)]
pub(super) struct Dag<'a> {
    dump: &'a Dump,
    fields: &'a Value,
}

impl<'a> Dag<'a> {
    pub(super) fn operator(self) -> Option<Record<'a>> {
        self.dump.referred_to_by(&self.fields["operator"])
    }

    /// The name after its operator.
    pub(super) fn name(self) -> Option<&'a str> {
        self.fields["name"].as_str()
    }

    pub(super) fn arguments(self) -> Vec<Argument<'a>> {
        let argument = |pair: &'a Value| Argument {
            name: pair[1].as_str().filter(|name| !name.is_empty()),
            record: self.dump.referred_to_by(&pair[0]),
            text: pair[0].as_str().unwrap_or_default(),
            integer: pair[0].as_i64(),
            dag: self.dump.dag(&pair[0]),
        };
        self.fields["args"].as_array().into_iter().flatten().map(argument).collect()
    }
}

impl<'a> Record<'a> {
    pub(super) fn is(self, class: &str) -> bool {
        self.classes().any(|name| name == class)
    }

    /// Its classes, the most derived one last.
    pub(super) fn classes(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.texts("!superclasses")
    }

    pub(super) fn is_anonymous(self) -> bool {
        self.fields["!anonymous"] == true
    }

    /// What a reader knows it by: its name, or else its class.
    pub(super) fn title(self) -> &'a str {
        self.classes().next_back().filter(|_| self.is_anonymous()).unwrap_or(self.name)
    }

    /// The file and line where it is defined.
    pub(super) fn place(self) -> Option<(&'a str, u32)> {
        let (file, line) = self.texts("!locs").next_back()?.rsplit_once(':')?;
        Some((file, line.parse().ok()?))
    }

    /// A string as it was written.
    pub(super) fn verbatim(self, field: &str) -> Option<&'a str> {
        self.fields[field].as_str()
    }

    /// A string, trimmed.
    pub(super) fn text(self, field: &str) -> &'a str {
        self.verbatim(field).unwrap_or_default().trim()
    }

    pub(super) fn integer(self, field: &str) -> Option<i64> {
        self.fields[field].as_i64()
    }

    /// Whether a bit is set, or a string or a list has something in it.
    pub(super) fn has(self, field: &str) -> bool {
        self.integer(field).is_some_and(|bit| bit != 0) || !self.text(field).is_empty() || self.list(field).len() > 0
    }

    pub(super) fn record(self, field: &str) -> Option<Self> {
        self.dump.referred_to_by(&self.fields[field])
    }

    pub(super) fn records(self, field: &str) -> impl DoubleEndedIterator<Item = Self> + use<'a> {
        self.list(field).filter_map(move |value| self.dump.referred_to_by(value))
    }

    pub(super) fn texts(self, field: &str) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        self.list(field).filter_map(Value::as_str)
    }

    pub(super) fn arguments(self, field: &str) -> Vec<Argument<'a>> {
        self.dag(field).map(Dag::arguments).unwrap_or_default()
    }

    pub(super) fn dag(self, field: &str) -> Option<Dag<'a>> {
        self.dump.dag(&self.fields[field])
    }

    pub(super) fn dags(self, field: &str) -> impl Iterator<Item = Dag<'a>> + use<'a> {
        self.list(field).filter_map(move |value| self.dump.dag(value))
    }

    /// It, and the records that `field` leads to from one to the next.
    pub(super) fn chain(self, field: &'static str) -> impl Iterator<Item = Self> {
        const LONGEST: usize = 32;
        std::iter::successors(Some(self), move |record| record.record(field)).take(LONGEST)
    }

    fn list(self, field: &str) -> std::slice::Iter<'a, Value> {
        self.fields[field].as_array().map_or(&[][..], Vec::as_slice).iter()
    }
}
