//! From the records of one dialect to a draft of its spec.
//!
//! Nothing here knows what the checker will accept. It writes down what the records say, and notes
//! what they leave to C++.

mod builder;
mod constraint;
mod cpp;
mod enums;
mod format;
mod leaf;
mod op;
mod parametric;
mod property;
mod term;
mod traits;

use std::collections::{BTreeSet, HashMap, HashSet};

use heck::ToUpperCamelCase;
use tomlir_ods::Library;
use tomlir_ods::catalog::Catalog;

use super::draft::{Entry, Item, Section, Subject};
use super::dump::{Dump, Record};
use constraint::Converted;

/// The fields of a record that stand for C++, and what a note calls them.
type CppParts = &'static [(&'static str, &'static str)];

const DIALECT_CPP: CppParts = &[
    ("hasConstantMaterializer", "constant materializer"),
    ("hasCanonicalizer", "canonicalizer"),
    ("hasOperationAttrVerify", "verifier of op attributes"),
    ("hasRegionArgAttrVerify", "verifier of argument attributes"),
    ("hasRegionResultAttrVerify", "verifier of result attributes"),
    ("hasOperationInterfaceFallback", "interface fallback"),
    ("isExtensible", "extension at run time"),
    ("extraClassDeclaration", "extra declarations"),
];

struct Importer<'a> {
    dump: &'a Dump,
    dialect: Record<'a>,
    library: &'a Library,
    prelude: Catalog,
    /// The other dialects that were asked for, with their names if they are shipped.
    others: HashMap<&'a str, Option<Catalog>>,
    uses: BTreeSet<&'a str>,
    /// The Rust names that are given out.
    taken: HashSet<String>,
    /// What each record is called in the spec, for those that have an entry.
    known: HashMap<&'a str, Converted>,
    /// Types, attributes, enums and interfaces, by their C++ name.
    classes: HashMap<String, Record<'a>>,
    /// The best-known constraint that has each predicate.
    by_predicate: HashMap<(Subject, &'a str), Record<'a>>,
    /// The names of this dialect's ops, by their C++ name.
    ops: HashMap<String, &'a str>,
    /// What the constraint being converted leaves to C++.
    unknown: Vec<String>,
    /// How deep the conversion of a constraint is, and how many records it has visited.
    depth: usize,
    visits: usize,
    entries: Vec<Entry>,
}

pub(super) fn dialect(dump: &Dump, dialect: Record<'_>, library: &Library) -> Vec<Entry> {
    let prelude = Catalog::prelude();
    let mut importer = Importer {
        dump,
        dialect,
        library,
        taken: prelude.constraints.union(&prelude.traits).cloned().collect(),
        prelude,
        others: HashMap::new(),
        uses: BTreeSet::new(),
        known: HashMap::new(),
        classes: HashMap::new(),
        by_predicate: HashMap::new(),
        ops: HashMap::new(),
        unknown: Vec::new(),
        depth: 0,
        visits: 0,
        entries: Vec::new(),
    };
    importer.index();
    importer.types_attributes_and_enums();
    importer.ops();
    importer.finish()
}

impl<'a> Importer<'a> {
    fn name(&self) -> &'a str {
        self.dialect.text("name")
    }

    /// The records of `class` whose `field` is this dialect.
    fn own(&self, class: &str, field: &str) -> Vec<Record<'a>> {
        let mut records = self.dump.instances(class);
        records.retain(|record| record.record(field).is_some_and(|dialect| dialect.text("name") == self.name()));
        records
    }

    /// The names in another dialect, if it is shipped.
    fn shipped(&mut self, dialect: &'a str) -> Option<&Catalog> {
        self.others.entry(dialect).or_insert_with(|| Catalog::dialect(self.library, dialect)).as_ref()
    }

    /// `wanted` as a Rust name, or something like it if that is taken. So are its forms with `suffixes`.
    fn claim(&mut self, wanted: &str, suffixes: &[&str]) -> String {
        let prefix = self.name().to_upper_camel_case();
        let is_legal =
            wanted.starts_with(|c: char| c.is_ascii_uppercase()) && wanted.chars().all(|c| c.is_ascii_alphanumeric());
        let wanted = if is_legal { wanted.to_owned() } else { wanted.to_upper_camel_case() };
        let forms =
            |name: &str| suffixes.iter().chain(&[""]).map(|suffix| format!("{name}{suffix}")).collect::<Vec<_>>();
        let numbered = (2..).map(|number| format!("{prefix}{wanted}{number}"));
        let plain = Some(wanted.clone()).filter(|name| name.starts_with(char::is_uppercase));
        let mut candidates = plain.into_iter().chain([format!("{prefix}{wanted}")]).chain(numbered);
        let name =
            candidates.find(|name| forms(name).iter().all(|form| !self.taken.contains(form))).unwrap_or_default();
        self.taken.extend(forms(&name));
        name
    }

    fn finish(mut self) -> Vec<Entry> {
        let mut head = documented(Section::Dialect, self.name(), self.dialect);
        head.set_text("name", self.name());
        self.uses.iter().for_each(|name| head.push("uses", Item::Text((*name).to_owned())));
        for (key, class) in [("types", "DialectType"), ("attributes", "DialectAttr")] {
            // Only C++ knows the names of these.
            if self.own(class, "dialect").iter().any(|record| !record.is("AttrOrTypeDef")) {
                head.push("open", Item::Text(key.to_owned()));
            }
        }
        let mut missing = cpp_parts(self.dialect, DIALECT_CPP);
        let discardable = self.dialect.arguments("discardableAttrs").into_iter().filter_map(|attribute| attribute.name);
        missing.extend(discardable.map(|name| format!("accessors of the discardable attribute `{name}`")));
        head.note_missing(&missing);
        self.entries.push(head);
        self.entries.sort_by_key(|entry| entry.section);
        self.entries
    }
}

/// An entry with the record's summary and description.
fn documented(section: Section, name: &str, record: Record<'_>) -> Entry {
    let mut entry = Entry::new(section, name);
    entry.set_text("summary", &cpp::one_line(record.text("summary")));
    entry.set_text("description", &cpp::dedent(record.verbatim("description").unwrap_or_default()));
    entry
}

fn cpp_parts(record: Record<'_>, parts: CppParts) -> Vec<String> {
    parts.iter().filter(|part| record.has(part.0)).map(|part| part.1.to_owned()).collect()
}

/// The name of a def without the prefix that stands for its dialect, as ODS names an op's class.
fn without_prefix(def: &str) -> &str {
    def.split_once('_').filter(|(prefix, rest)| !prefix.is_empty() && !rest.is_empty()).map_or(def, |parts| parts.1)
}
