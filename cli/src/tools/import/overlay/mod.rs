//! Overlays: hand-written parts of a spec, which are merged over an import.
//!
//! The import passes the checker before an overlay touches it. So whatever is wrong afterwards is the overlay's to
//! mend, and is reported there.

mod merge;
mod supply;
mod table;

use std::path::PathBuf;
use std::{fs, slice};

use tomlir_ods::catalog::{self, Excerpt, Findings};
use tomlir_ods::{Error, Errors, Library};

use super::draft::Entry;
use super::render::Rendered;
use crate::tools::Failure;
use table::{Origin, Reader, Table, Traced, Value};

/// The sections in which an entry must match an imported one, unless it says `new = true`.
const MATCHED: [&str; 5] = ["ops", "types", "attributes", "enums", "constraints"];
/// The sections whose entries have no effect unless another entry names them.
const SHARED: [&str; 4] = ["directives", "functions", "templates", "traits"];

const MERGED_FILE: &str = "<merged>";

/// The entries of all the overlay's files, in order.
pub(super) struct Overlay {
    tables: Vec<Table>,
}

/// An entry of the merged spec.
struct Merged {
    /// `None` if it was left out.
    table: Option<Table>,
    /// Its text as it was imported.
    imported: Option<Excerpt>,
    /// Where the overlay names it.
    named_at: Option<Excerpt>,
}

impl Overlay {
    pub(super) fn read(paths: &[PathBuf]) -> Result<Self, Failure> {
        let (mut tables, mut findings) = (Vec::new(), Findings::default());
        for path in paths {
            let name = path.display().to_string();
            let text = fs::read_to_string(path).map_err(|error| format!("cannot read `{name}`: {error}"))?;
            let file = Excerpt::file(&name, &text);
            tables.extend(Reader { file: &file, is_imported: false, findings: &mut findings }.tables());
        }
        findings.finish()?;
        Ok(Self { tables })
    }

    /// The text of the spec, which passes the checker.
    pub(super) fn merge(&self, entries: &[Entry], library: &Library) -> Result<String, Errors> {
        if self.tables.is_empty() {
            return Ok(Rendered::new(entries).text);
        }
        let mut findings = Findings::default();
        let mut merged: Vec<_> = entries.iter().map(|entry| Merged::imported(entry, &mut findings)).collect();
        for table in &self.tables {
            lay_over(&mut merged, table.clone(), &mut findings);
        }
        findings.finish()?;

        let (mut spec, mut starts, mut findings) = (Traced::default(), Vec::new(), Findings::default());
        for entry in &merged {
            spec.text += if starts.is_empty() { "" } else { "\n" };
            starts.push(spec.text.len());
            entry.write(&mut spec);
        }
        self.report_unused(&merged, &mut findings);
        for error in library.load_str(MERGED_FILE, &spec.text).err().iter().flatten() {
            let offset = error.position().map_or(0, |position| catalog::range(position).start);
            let entry = &merged[starts.partition_point(|&start| start <= offset) - 1];
            self.report(error, &spec, entry, &mut findings);
        }
        findings.finish().map(|()| spec.text)
    }

    fn report_unused(&self, merged: &[Merged], findings: &mut Findings) {
        for table in self.tables.iter().filter(|table| SHARED.contains(&&*table.section.name)) {
            let mut others = merged.iter().filter_map(|entry| entry.table.as_ref());
            if !others.any(|other| other.path() != table.path() && mentions(other, &table.title().name)) {
                findings.add(&table.title().at, &format!("nothing uses `{}`", table.path()), None);
            }
        }
    }

    /// Reports an error of the merged spec at the part of the overlay that is behind it.
    fn report(&self, error: &Error, spec: &Traced, entry: &Merged, findings: &mut Findings) {
        let origin = |position: &tomlir_ods::Position| {
            spec.origin(catalog::range(position)).filter(|_| position.file() == MERGED_FILE)
        };
        let mut notes: Vec<_> = error.notes().filter_map(|(at, note)| Some((origin(at)?.at, note))).collect();
        let at = match error.position().and_then(origin) {
            Some(Origin { at, is_imported: false }) => at,
            imported => {
                let named_in = |excerpt: &Excerpt| {
                    let mut titles = self.tables.iter().map(Table::title);
                    titles.find(|title| has_word(excerpt.text(), &title.name)).map(|title| title.at.clone())
                };
                let cause = (imported.as_ref().and_then(|origin| named_in(&origin.at)))
                    .filter(|_| entry.named_at.is_none())
                    .or_else(|| entry.named_at.clone())
                    .or_else(|| entry.imported.as_ref().and_then(named_in));
                notes.splice(..0, imported.map(|origin| (origin.at, "in this part of the import")));
                cause.unwrap_or_else(|| self.tables[0].title().at.clone())
            }
        };
        findings.add_moved(error, &at, notes);
    }
}

impl Merged {
    fn imported(entry: &Entry, findings: &mut Findings) -> Self {
        let file = Excerpt::file(&format!("<{}>", entry.path()), &Rendered::new(slice::from_ref(entry)).text);
        let table = Reader { file: &file, is_imported: true, findings }.tables().pop();
        Self { table, imported: Some(file), named_at: None }
    }

    fn write(&self, out: &mut Traced) {
        match (&self.table, &self.imported) {
            (Some(table), imported) if self.named_at.is_some() => {
                let lines = imported.iter().flat_map(|text| text.text().split_inclusive('\n').skip(1));
                table.write(&lines.take_while(|line| line.starts_with('#')).collect::<String>(), out);
            }
            (_, imported) => imported.iter().for_each(|text| out.push("", &Traced::of(text.clone(), true))),
        }
    }
}

fn lay_over(merged: &mut Vec<Merged>, mut table: Table, findings: &mut Findings) {
    let (path, at) = (table.path(), table.title().at.clone());
    if table.section.name == "directives" && table.get("hooks").is_some() {
        // A spec declares a directive that is written in Rust by using it, so this entry is not written.
        if !matches!(table.items("hooks"), [hook] if hook.name == "syntax") || table.pairs.len() > 1 {
            findings.add(&at, "a directive that is written in Rust has only `hooks = [\"syntax\"]`", None);
        }
        return;
    }
    if let Some((key, _)) = table.take("include") {
        findings.add(&key.at, "an overlay cannot include files", Some("pass each file with `--overlay`"));
    }
    let is_new = match table.take("new") {
        Some((_, Value::One(flag))) if flag.text == "true" => true,
        Some((key, _)) => return findings.add(&key.at, "`new` can only be `true`", None),
        None => false,
    };
    let found = merged.iter_mut().find(|entry| entry.table.as_ref().is_some_and(|base| base.path() == path));
    match found {
        Some(_) if is_new => findings.add(&at, &format!("`{path}` is there already"), Some("take out `new`")),
        Some(Merged { table: Some(base), named_at, .. }) => {
            merge::merge(base, table, findings);
            named_at.get_or_insert(at);
        }
        _ if is_new || !MATCHED.contains(&&*table.section.name) => {
            merged.push(Merged { table: Some(table), imported: None, named_at: Some(at) });
        }
        _ => {
            let tables = merged.iter().filter_map(|entry| entry.table.as_ref());
            let peers = tables.filter(|other| other.section.name == table.section.name);
            let known: Vec<_> = peers.map(|other| &*other.title().name).collect();
            let (message, help) = (format!("the import has no `{path}`"), "to add it, write `new = true`");
            findings.add_unknown(&at, &message, &table.title().name, &known, help);
        }
    }
}

/// Whether anything but the table's documentation has the word.
fn mentions(table: &Table, word: &str) -> bool {
    table.pairs.iter().any(|(key, value)| match value {
        Value::One(written) => !["summary", "description"].contains(&&*key.name) && has_word(&written.text, word),
        Value::List(items) => items.iter().any(|item| has_word(&item.written.text, word)),
    })
}

fn has_word(text: &str, word: &str) -> bool {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    text.match_indices(word)
        .any(|(start, _)| !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word))
}
