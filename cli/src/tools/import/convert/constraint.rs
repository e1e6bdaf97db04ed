//! Constraints. A record keeps its name where the prelude has it, and is else read off its predicate.
//!
//! The result accepts all that the record does. Where C++ decides, it accepts more, and is not exact.

use super::super::draft::{Entry, Section, Subject};
use super::super::dump::Record;
use super::term::{ELEMENTS, Term};
use super::{Cpp, Importer, cpp, without_prefix};

const MAX_DEPTH: usize = 64;
const MAX_VISITS: usize = 5000;

/// The files of ODS whose constraints the prelude has under the same names.
const ODS_FILES: &[&str] = &[
    "BuiltinAttributeInterfaces.td",
    "BuiltinTypeInterfaces.td",
    "CommonAttrConstraints.td",
    "CommonTypeConstraints.td",
    "OpBase.td",
];

#[derive(Clone)]
pub(super) struct Converted {
    pub(super) term: Term,
    pub(super) is_exact: bool,
}

impl Converted {
    pub(super) fn exact(term: Term) -> Self {
        Self { term, is_exact: true }
    }

    pub(super) fn map(self, wrap: impl FnOnce(Term) -> Term) -> Self {
        Self { term: wrap(self.term), ..self }
    }

    pub(super) fn join(parts: Vec<Self>, join: fn(Vec<Term>) -> Term) -> Self {
        Self {
            is_exact: parts.iter().all(|part| part.is_exact),
            term: join(parts.into_iter().map(|part| part.term).collect()),
        }
    }
}

impl<'a> Importer<'a> {
    /// Fills `ops`, `classes` and `by_predicate`.
    pub(super) fn index(&mut self) {
        for record in self.dump.instances("Op") {
            let path = format!("{}::{}", record.text("cppNamespace"), without_prefix(record.name));
            self.ops.insert(cpp::normalize(&path), record);
        }
        for record in ["TypeInterface", "AttrInterface"].into_iter().flat_map(|class| self.dump.instances(class)) {
            let path = format!("{}::{}", record.text("cppNamespace"), record.text("cppInterfaceName"));
            self.classes.insert(cpp::normalize(&path), record);
        }
        for record in self.dump.instances("EnumInfo").into_iter().chain(self.dump.instances("EnumAttrInfo")) {
            let path = format!("{}::{}", record.text("cppNamespace"), record.text("className"));
            self.classes.insert(cpp::normalize(&path), record);
        }
        for record in self.dump.instances("AttrOrTypeDef").into_iter().filter(|record| !is_builtin(*record)) {
            self.classes.insert(cpp::normalize(record.text("cppType")), record);
        }
        for (class, subject) in [("Type", Subject::Type), ("Attr", Subject::Attribute)] {
            let mut records = self.dump.instances(class);
            // An attribute constraint says how a value is written too, which its predicate does not.
            records.retain(|&record| {
                self.is_in_prelude(record)
                    || (subject == Subject::Type && !record.is_anonymous() && !is_builtin(record))
            });
            records
                .sort_by_key(|&record| (!self.is_in_prelude(record), !record.is("AttrOrTypeDef"), record.name.len()));
            for record in records {
                if let Some(predicate) = record.record("predicate") {
                    self.by_predicate.entry((subject, predicate.name)).or_insert(record);
                }
            }
        }
    }

    pub(super) fn is_in_prelude(&self, record: Record<'_>) -> bool {
        self.prelude.constraints.contains(record.name)
            && record.place().is_none_or(|place| ODS_FILES.contains(&place.0))
    }

    /// The constraint of the field `name`. What it leaves to C++ is noted in `entry`.
    pub(super) fn field_constraint(
        &mut self,
        entry: &mut Entry,
        name: &str,
        record: Record<'a>,
        subject: Subject,
    ) -> String {
        self.visits = 0;
        let converted = self.constraint(record, subject);
        let Converted { term, is_exact } = self.admitting_implementers(converted);
        let spelling = term.spell(subject);
        if !is_exact && self.unknown.is_empty() && self.cpp == Cpp::GivenUp {
            entry.note_loosened(name);
        }
        self.note_unknown(entry, &format!("`{name}`"));
        spelling
    }

    /// What `convert` gives, unless that accepts more than its source.
    pub(super) fn exactly(&mut self, convert: impl FnOnce(&mut Self) -> Option<Converted>) -> Option<Term> {
        self.visits = 0;
        let converted = convert(self).map(|converted| self.admitting_implementers(converted));
        self.unknown.clear();
        converted.filter(|converted| converted.is_exact).map(|converted| converted.term)
    }

    pub(super) fn note_unknown(&mut self, entry: &mut Entry, what: &str) {
        let mut unknown = std::mem::take(&mut self.unknown);
        unknown.sort();
        unknown.dedup();
        if !unknown.is_empty() {
            entry.note(format!("loosened: {what} is not checked for {}", unknown.join(", ")));
        }
    }

    /// Accepts anything in place of `what`.
    pub(super) fn loosen(&mut self, what: String) -> Converted {
        self.unknown.push(what);
        Converted { term: Term::Anything, is_exact: false }
    }

    /// Accepts any type or attribute of `dialect` in place of `what`, so that a union that holds it keeps its other parts.
    pub(super) fn loosen_to_dialect(&mut self, what: String, dialect: &str, subject: Subject) -> Converted {
        let name = if subject == Subject::Type { "TypeOfDialect" } else { "AttrOfDialect" };
        self.in_cpp_only.extend((dialect == self.name()).then_some(subject));
        self.loosen(what).map(|_| Term::Applied(name, vec![Term::Word(format!("{dialect:?}"))]))
    }

    pub(super) fn constraint(&mut self, record: Record<'a>, subject: Subject) -> Converted {
        self.within_limits(|this| {
            if let Some(known) = this.known.get(record.name) {
                known.clone()
            } else if this.is_in_prelude(record) {
                Converted::exact(Term::word(record.name))
            } else if record.is("AttrOrTypeDef") && !is_builtin(record) {
                this.foreign_class(record)
            } else if record.is("EnumAttrInfo") {
                this.integer_enum(record)
            } else if record.is_anonymous() || record.is("Interface") || is_builtin(record) || is_wrapper(record) {
                this.definition(record, subject)
            } else {
                this.named(record, subject)
            }
        })
    }

    fn within_limits(&mut self, convert: impl FnOnce(&mut Self) -> Converted) -> Converted {
        self.visits += 1;
        if self.depth == MAX_DEPTH || self.visits > MAX_VISITS {
            return self.loosen("a predicate that is too large to follow".to_owned());
        }
        self.depth += 1;
        let converted = convert(self);
        self.depth -= 1;
        converted
    }

    /// Gives the record an entry of `[constraints]`.
    fn named(&mut self, record: Record<'a>, subject: Subject) -> Converted {
        let outer = std::mem::take(&mut self.unknown);
        let definition = self.definition(record, subject);
        let definition = self.admitting_implementers(definition);
        let name = self.claim(without_prefix(record.name), &[]);
        self.implementers.add_constraint(&name, &definition.term.spell(subject));
        let mut entry = super::documented(Section::Constraints, &name, record);
        entry.subject = Some(subject);
        entry.set_text("is", &definition.term.spell(subject));
        if self.cpp == Cpp::AsHooks && !self.unknown.is_empty() {
            entry.add_hook("check");
        }
        self.note_unknown(&mut entry, "it");
        self.unknown = outer;
        self.entries.push(entry);
        let converted = definition.map(|_| Term::Word(name));
        self.known.insert(record.name, converted.clone());
        converted
    }

    fn definition(&mut self, record: Record<'a>, subject: Subject) -> Converted {
        if let Some(base) = record.record("baseAttr") {
            let mut parts = vec![self.constraint(base, subject)];
            let own = record
                .record("predicate")
                .filter(|own| base.record("predicate").is_none_or(|base| base.name != own.name));
            let is_of_base = |part: &Record<'_>| base.record("predicate").is_some_and(|base| base.name == part.name);
            let further: Vec<_> = match own {
                Some(own) if own.is("And") => own.records("children").filter(|part| !is_of_base(part)).collect(),
                own => own.into_iter().collect(),
            };
            parts.extend(further.into_iter().map(|part| self.predicate(part, subject)));
            return Converted::join(parts, Term::all);
        }
        if let Some(blocks) = record.integer("blocks").filter(|_| record.is("SizedRegion")) {
            return Converted::exact(Term::Applied("SizedRegion", vec![Term::Word(blocks.to_string())]));
        }
        let Some(predicate) = record.record("predicate") else { return Converted::exact(Term::Anything) };
        let is_its_own =
            self.by_predicate.get(&(subject, predicate.name)).is_some_and(|owner| owner.name == record.name);
        let converted = if is_its_own { self.expand(predicate, subject) } else { self.predicate(predicate, subject) };
        // ODS leaves out the name of the class that the record declares, so the spec must know it too.
        let class = self
            .declared_class(record, subject)
            .and_then(|class| self.known.get(class.name))
            .map(|known| known.term.clone());
        let converted = converted.map(|term| Term::all(class.into_iter().chain([term])));
        // A number of one type is written without that type, so that must come first.
        let number = record.record("valueType").map(|ty| format!("{}Attr", ty.name));
        let is_number = ["IntegerAttr", "FloatAttr"].contains(&&*cpp::normalize(record.text("storageType")));
        match number.filter(|name| is_number && self.prelude.constraints.contains(name)) {
            Some(number) => converted.map(|term| Term::all([Term::Word(number), term])),
            None => converted,
        }
    }

    /// A type or attribute that has no entry here.
    fn foreign_class(&mut self, record: Record<'a>) -> Converted {
        let dialect = record.record("dialect").map_or("", |dialect| dialect.text("name"));
        let (sigil, subject) = if record.is("TypeDef") { ('!', Subject::Type) } else { ('#', Subject::Attribute) };
        let mnemonic = record.text("mnemonic");
        let found = (dialect != self.name())
            .then(|| self.catalog(dialect)?.mnemonics.get(&format!("{sigil}{mnemonic}")).cloned());
        match found.flatten() {
            Some(name) => self.used(dialect, &name),
            None if mnemonic.is_empty() => {
                self.loosen_to_dialect(format!("being a `{}`", record.text("cppType")), dialect, subject)
            }
            None => self.loosen_to_dialect(format!("being a `{sigil}{dialect}.{mnemonic}`"), dialect, subject),
        }
    }

    pub(super) fn used(&mut self, dialect: &str, name: &str) -> Converted {
        self.uses.insert(dialect.to_owned());
        Converted::exact(Term::Word(format!("{dialect}.{name}")))
    }

    pub(super) fn predicate(&mut self, predicate: Record<'a>, subject: Subject) -> Converted {
        match self.by_predicate.get(&(subject, predicate.name)).copied() {
            Some(record) if record.name == subject.anything() => Converted::exact(Term::Anything),
            Some(record) => self.constraint(record, subject),
            None => self.within_limits(|this| this.expand(predicate, subject)),
        }
    }

    fn expand(&mut self, predicate: Record<'a>, subject: Subject) -> Converted {
        if predicate.is("CPred") {
            let code = predicate.text("predExpr");
            return self.leaf(&cpp::normalize(code), subject).unwrap_or_else(|| self.loosen(cpp::excerpt(code)));
        }
        if predicate.is("And") || predicate.is("Or") {
            let parts: Vec<_> = predicate.records("children").map(|part| self.predicate(part, subject)).collect();
            return Converted::join(parts, if predicate.is("And") { Term::all } else { Term::any });
        }
        let Some(child) = predicate.records("children").next() else {
            return self.loosen(predicate.title().to_owned());
        };
        if predicate.is("Neg") {
            let before = self.unknown.len();
            let inner = self.predicate(child, subject);
            // The opposite of something looser would be stricter.
            if inner.is_exact {
                return inner.map(|term| Term::Applied("Not", vec![term]));
            }
            let mut parts = self.unknown.split_off(before.min(self.unknown.len()));
            parts.extend((inner.term != Term::Anything).then(|| inner.term.spell(subject)));
            return self.loosen(format!("the opposite of {}", parts.join(" and ")));
        }
        let (place, inner) = match child.records("children").next() {
            Some(inner) if predicate.is("Concat") && child.is("SubstLeaves") => (
                format!("{}{}{}", predicate.text("prefix"), child.text("replacement"), predicate.text("suffix")),
                inner,
            ),
            _ if predicate.text("pattern") == "$_self" => (predicate.text("replacement").to_owned(), child),
            _ => {
                return self.loosen(cpp::excerpt(&format!(
                    "{}...{}",
                    predicate.text("prefix"),
                    predicate.text("suffix")
                )));
            }
        };
        match part_of_self(&cpp::normalize(&place)) {
            Some((name, subject)) => self.predicate(inner, subject).map(|term| holding(name, term)),
            None => self.loosen(format!("a constraint on {}", cpp::excerpt(&place))),
        }
    }
}

/// For C++ that reaches into `$_self`: the constraint that does the same, and what it reaches.
fn part_of_self(code: &str) -> Option<(&'static str, Subject)> {
    let code =
        code.strip_prefix("[](TypeelementType){returnelementType;}").map_or_else(|| code.to_owned(), cpp::normalize);
    if code == "all_of(cast<ArrayAttr>($_self),[&](Attributeattr){returnattr&&(attr);})" {
        return Some(("ArrayAttrOf", Subject::Attribute));
    }
    match cpp::hole(&code, "all_of(@,[](Typet){returnt&&(t);})") {
        Some("cast<TupleType>($_self).getTypes()") => return Some(("TupleOf", Subject::Type)),
        Some("getFlattenedTypes(cast<TupleType>($_self))") => return Some(("NestedTupleOf", Subject::Type)),
        _ => {}
    }
    let name = match cpp::cast(&code)? {
        ("TypeAttr", "getValue()") => "TypeAttrOf",
        ("ComplexType", "getElementType()") => "Complex",
        (class, "getElementType()") if super::leaf::is_shaped(class) => ELEMENTS,
        _ => return None,
    };
    Some((name, Subject::Type))
}

fn holding(name: &'static str, term: Term) -> Term {
    Term::Applied(
        name,
        if [ELEMENTS, "TupleOf", "NestedTupleOf"].contains(&name) { term.alternatives() } else { vec![term] },
    )
}

pub(super) fn is_builtin(record: Record<'_>) -> bool {
    record.record("dialect").is_some_and(|dialect| dialect.text("name") == "builtin")
}

/// Whether it only makes another attribute constraint optional, or gives it a default.
fn is_wrapper(record: Record<'_>) -> bool {
    ["OptionalAttr", "DefaultValuedAttr", "DefaultValuedOptionalAttr"].iter().any(|class| record.is(class))
}
