//! From the records of one dialect to a draft of its spec.
//!
//! Nothing here knows what the checker will accept. It writes down what the records say, and notes
//! what they leave to C++.

mod builder;
mod constraint;
mod cpp;
mod directive;
mod enums;
mod format;
mod implementers;
mod leaf;
mod op;
mod parametric;
mod pattern;
mod property;
mod rule;
mod term;
mod traits;
mod upstream;

use std::collections::{BTreeSet, HashMap, HashSet};

use heck::ToUpperCamelCase;
use tomlir_ods::Library;
use tomlir_ods::catalog::Catalog;

use super::draft::{Entry, Item, Section, Subject};
use super::dump::{Dump, Record};
use constraint::Converted;
use implementers::Implementers;

/// What becomes of C++ that a hook could stand for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cpp {
    GivenUp,
    AsHooks,
}

/// The fields of a record that stand for C++, what a note calls them, and their hooks.
type CppParts = &'static [(&'static str, &'static str, Option<&'static str>)];

const DIALECT_CPP: CppParts = &[
    ("hasConstantMaterializer", "constant materializer", Some("materialize_constant")),
    ("hasCanonicalizer", "canonicalizer", None),
    ("hasOperationAttrVerify", "verifier of op attributes", Some("verify_op_attribute")),
    ("hasRegionArgAttrVerify", "verifier of argument attributes", Some("verify_argument_attribute")),
    ("hasRegionResultAttrVerify", "verifier of result attributes", Some("verify_result_attribute")),
    ("hasOperationInterfaceFallback", "interface fallback", None),
    ("isExtensible", "extension at run time", None),
    ("extraClassDeclaration", "extra declarations", None),
];

struct Importer<'a> {
    dump: &'a Dump,
    dialect: Record<'a>,
    library: &'a Library,
    cpp: Cpp,
    prelude: Catalog,
    /// The other dialects that were asked for, with their names if they have a spec.
    others: HashMap<String, Option<Catalog>>,
    uses: BTreeSet<String>,
    /// The Rust names that are given out.
    taken: HashSet<String>,
    /// What each record is called in the spec, for those that have an entry.
    known: HashMap<&'a str, Converted>,
    /// Types, attributes, enums and interfaces, by their C++ name.
    classes: HashMap<String, Record<'a>>,
    /// The best-known constraint that has each predicate.
    by_predicate: HashMap<(Subject, &'a str), Record<'a>>,
    /// The ops of all dialects, by their C++ name.
    ops: HashMap<String, Record<'a>>,
    /// What the constraint being converted leaves to C++.
    unknown: Vec<String>,
    /// Whether a constraint names a type, or an attribute, of this dialect that has no record.
    in_cpp_only: HashSet<Subject>,
    implementers: Implementers,
    /// The records whose body is kept as text, and is not in angle brackets. It cannot be read without its name.
    unbracketed: HashSet<&'a str>,
    /// How deep the conversion of a constraint is, and how many records it has visited.
    depth: usize,
    visits: usize,
    entries: Vec<Entry>,
}

pub(super) fn dialect(dump: &Dump, dialect: Record<'_>, library: &Library, cpp: Cpp) -> Vec<Entry> {
    let prelude = Catalog::prelude();
    let mut importer = Importer {
        dump,
        dialect,
        library,
        cpp,
        taken: prelude.constraints.union(&prelude.traits).cloned().collect(),
        prelude,
        others: HashMap::new(),
        uses: BTreeSet::new(),
        known: HashMap::new(),
        classes: HashMap::new(),
        by_predicate: HashMap::new(),
        ops: HashMap::new(),
        unknown: Vec::new(),
        in_cpp_only: HashSet::new(),
        implementers: Implementers::default(),
        unbracketed: HashSet::new(),
        depth: 0,
        visits: 0,
        entries: Vec::new(),
    };
    importer.index();
    importer.types_attributes_and_enums();
    importer.ops();
    importer.patterns();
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

    /// The names in another dialect, if it is shipped or was given with `--use`.
    fn catalog(&mut self, dialect: &str) -> Option<&Catalog> {
        self.others.entry(dialect.to_owned()).or_insert_with(|| Catalog::dialect(self.library, dialect)).as_ref()
    }

    /// The Rust name that a shipped dialect of this name has for `!mnemonic` or `#mnemonic`. An import keeps it, so that
    /// the specs that use the shipped dialect work with the import in its place.
    fn shipped_name(&mut self, sigil: char, mnemonic: &str) -> Option<String> {
        self.catalog(self.name())?.mnemonics.get(&format!("{sigil}{mnemonic}")).cloned()
    }

    /// The dialect whose C++ is in `namespace`.
    fn dialect_in(&self, namespace: &str) -> Option<&'a str> {
        let mut dialects = std::iter::once(self.dialect).chain(self.dump.instances("Dialect"));
        dialects
            .find(|dialect| cpp::normalize(dialect.text("cppNamespace")) == namespace)
            .map(|found| found.text("name"))
    }

    /// Declares the hooks for the record's C++, and gives the parts that are left with none.
    fn cpp_parts(&self, entry: &mut Entry, record: Record<'_>, parts: CppParts) -> Vec<String> {
        let mut missing = Vec::new();
        for &(_, part, hook) in parts.iter().filter(|part| record.has(part.0)) {
            match hook.filter(|_| self.cpp == Cpp::AsHooks && !entry.has_text_body()) {
                Some(hook) => entry.add_hook(hook),
                None => missing.push(part.to_owned()),
            }
        }
        missing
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

    /// Whether the dialect may read types or attributes that have no entry.
    fn is_open(&self, subject: Subject) -> bool {
        let (class, parser, generated) = match subject {
            Subject::Type => ("DialectType", "parseType", "useDefaultTypePrinterParser"),
            _ => ("DialectAttr", "parseAttribute", "useDefaultAttributePrinterParser"),
        };
        let records = self.own(class, "dialect");

        // ODS writes the dialect's parser only if it is asked to and has something for it to read.
        let is_handwritten = self.dialect.has(generated) == records.is_empty()
            || self.dialect.text("extraClassDeclaration").contains(parser);
        is_handwritten
            || self.dialect.has("isExtensible")
            || self.in_cpp_only.contains(&subject)
            || records.iter().any(|record| !record.is("AttrOrTypeDef"))
    }

    fn finish(mut self) -> Vec<Entry> {
        let mut head = documented(Section::Dialect, self.name(), self.dialect);
        head.set_text("name", self.name());
        self.uses.iter().for_each(|name| head.push("uses", Item::Text(name.clone())));
        for (section, subject) in [(Section::Types, Subject::Type), (Section::Attributes, Subject::Attribute)] {
            if self.is_open(subject) {
                head.open_to(section);
            }
        }
        let mut missing = self.cpp_parts(&mut head, self.dialect, DIALECT_CPP);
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

/// The name of a def without the prefix that stands for its dialect, as ODS names an op's class.
fn without_prefix(def: &str) -> &str {
    def.split_once('_').filter(|(prefix, rest)| !prefix.is_empty() && !rest.is_empty()).map_or(def, |parts| parts.1)
}
