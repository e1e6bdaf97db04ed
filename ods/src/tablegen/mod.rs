//! The TableGen back end: a spec as ODS, with the C++ and the CMake that make it a plugin of `mlir-opt`.
//!
//! What it writes always builds. A part that ODS can say becomes ODS. Checks and the other relations become C++
//! verifiers, on the headers in `support/`. All that is left gets a note: a hook becomes a function to fill in, and an
//! op whose format ODS cannot take has only the generic form.

mod constraint;
mod dialect;
mod enums;
mod fields;
mod files;
mod format;
mod names;
mod op;
mod parameters;
mod parametric;
mod predicate;
mod record;
mod relations;
mod rule;
mod text;
mod traits;
mod verifier;

use std::collections::HashMap;

use crate::model::Dialect;
use crate::tables::Entry;

/// The files of an exported dialect, and what they leave out.
pub struct Export {
    pub files: Vec<ExportedFile>,
    /// Each starts with the entry that it is about, as in `ops.add: `.
    pub notes: Vec<String>,
}

pub struct ExportedFile {
    /// From the folder of the export.
    pub path: String,
    pub text: String,
    /// Whether users fill it in, so that a later export must leave it alone.
    pub is_for_users: bool,
}

pub(crate) fn export(dialect: &Dialect) -> Export {
    let mut exporter = Exporter::new(dialect);
    let mut records = vec![exporter.dialect_record()];
    records.extend(dialect.enums.iter().map(|def| exporter.enum_record(def)));
    for def in &dialect.parametrics {
        records.extend(exporter.parametric_records(def));
    }
    let ops: Vec<_> = dialect.ops.iter().map(|op| exporter.op_record(op)).collect();
    // The ops have asked for the constraints, which must stand before them.
    records.append(&mut exporter.constraints);
    records.extend(ops);
    Export { files: exporter.files(&records), notes: exporter.notes }
}

/// What the parts of an export add to as they are written.
struct Exporter<'d> {
    dialect: &'d Dialect,
    /// What the names of its files and records start with, as in `Poly`.
    prefix: String,
    /// As in `::mlir::poly`.
    namespace: String,
    /// The constraints that ODS has no name for, each after those that it names.
    constraints: Vec<record::Record>,
    /// Their names, by the text that follows the name.
    constraint_names: HashMap<String, String>,
    /// The C++ functions that follow from the spec.
    functions: Vec<String>,
    /// The fields that the rules of the function at hand read, each as a C++ variable and its value.
    variables: Vec<(String, String)>,
    stubs: Vec<Stub>,
    notes: Vec<String>,
}

/// A C++ function for users to fill in.
struct Stub {
    signature: String,
    /// What it is to do.
    task: String,
    /// What it does until then.
    body: String,
    /// Whether ODS declares it, as it does a method.
    is_method: bool,
}

impl<'d> Exporter<'d> {
    fn new(dialect: &'d Dialect) -> Self {
        let (constraints, constraint_names, functions, variables, stubs, notes) = Default::default();
        let (prefix, namespace) = (names::prefix(&dialect.name), names::namespace(&dialect.name));
        Self { dialect, prefix, namespace, constraints, constraint_names, functions, variables, stubs, notes }
    }

    fn note(&mut self, entry: &Entry, text: impl std::fmt::Display) {
        let note = format!("{}s.{}: {text}", entry.section.noun(), entry.name);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Adds a function to fill in, and its note. `name` has the class in it if it is a method.
    fn stub(&mut self, entry: &Entry, task: &str, [returns, name, parameters]: [&str; 3], body: &str) {
        let signature = format!("{returns} {name}({parameters})");
        if self.stubs.iter().all(|stub| stub.signature != signature) {
            self.note(entry, format!("to fill in: `{name}`, for {task}"));
            self.stubs.push(Stub { signature, task: task.into(), body: body.into(), is_method: name.contains("::") });
        }
    }
}
