//! The dialect's own shaped types, floats and typed attributes.
//!
//! Such an interface needs Rust, so an import lacks it. What asks for the interface must then admit its implementers by
//! name, and must not ask for their shape, their elements or their type.

use super::super::draft::{Entry, Item};
use super::super::dump::Record;
use super::constraint::Converted;
use super::term::Term;
use super::{Importer, cpp};

/// Builtin interfaces and traits, and the constraints of the prelude that admit some of their implementers.
#[rustfmt::skip]
const ADMITTED_BY: &[(&str, &[&str])] = &[
    ("ShapedType", &["AnyShaped", "ShapedOf"]),
    ("ValueSemantics", &[
        "HasValueSemantics", "ValueSemanticsContainerOf", "BoolLike", "SignlessIntegerLike",
        "SignlessIntegerOrIndexLike", "FloatLike", "SignlessIntegerOrFloatLike", "SignlessIntegerOrIndexOrFloatLike",
    ]),
    ("FloatType", &["AnyFloat", "FloatLike", "SignlessIntegerOrFloatLike", "SignlessIntegerOrIndexOrFloatLike"]),
    ("TypedAttr", &["TypedAttr"]),
    ("ElementsAttr", &["ElementsAttr"]),
];

/// Words in the names of the traits that look into shaped types.
const SHAPE_WORDS: &[&str] = &["Shape", "Element", "Rank"];

#[derive(Default)]
pub(super) struct Implementers {
    /// Each constraint of the prelude that misses an implementer, with that implementer.
    missed: Vec<(&'static str, String)>,
    /// The shaped types and typed attributes, and the named constraints that admit one.
    with_hidden_parts: Vec<String>,
}

impl Implementers {
    /// Takes note of the type or attribute `name`.
    pub(super) fn add(&mut self, name: &str, record: Record<'_>) {
        for listed in super::traits::flattened(record) {
            let interface = listed.verbatim("cppInterfaceName").unwrap_or(listed.text("trait"));
            let Some((_, constraints)) = ADMITTED_BY.iter().find(|known| known.0 == interface) else { continue };
            self.missed.extend(constraints.iter().map(|constraint| (*constraint, name.to_owned())));
            self.with_hidden_parts.extend((interface != "FloatType").then(|| name.to_owned()));
        }
    }

    /// Takes note of the constraint `name`, which is spelled `definition`.
    pub(super) fn add_constraint(&mut self, name: &str, definition: &str) {
        if self.hides_parts(definition) {
            self.with_hidden_parts.push(name.to_owned());
        }
    }

    fn hides_parts(&self, constraint: &str) -> bool {
        self.with_hidden_parts.iter().any(|name| cpp::has_word(constraint, name))
    }

    /// Takes out the op's traits, relations and checks that would look into an implementer, and gives them.
    pub(super) fn spare(&self, op: &mut Entry) -> Vec<String> {
        let hiding = |keys: &[&str]| -> Vec<String> {
            let fields = keys.iter().flat_map(|key| op.fields(key));
            fields.filter(|field| self.hides_parts(&field.constraint)).map(|field| field.name.clone()).collect()
        };
        let (values, attributes) = (hiding(&["operands", "results"]), hiding(&["attributes"]));
        let names = |text: &str, fields: &[String]| fields.iter().any(|field| cpp::has_word(text, field));
        let looks_inside = |item: &Item| match item {
            Item::Text(text) => {
                let (name, arguments) = text.split_once('<').unwrap_or((text, ""));
                let is_on_values = if arguments.is_empty() { !values.is_empty() } else { names(arguments, &values) };
                (is_on_values && SHAPE_WORDS.iter().any(|word| name.contains(word))) || names(arguments, &attributes)
            }
            _ => (item.title().contains('(') && names(&item.title(), &values)) || names(&item.title(), &attributes),
        };
        let mut taken = Vec::new();
        for key in ["traits", "relations", "checks"] {
            let items = op.items_mut(key).into_iter();
            taken.extend(
                items.flat_map(|items| items.extract_if(.., |item| looks_inside(item))).map(|item| item.title()),
            );
        }
        taken
    }
}

impl Importer<'_> {
    /// `converted`, such that it admits the implementers that its source does.
    pub(super) fn admitting_implementers(&mut self, converted: Converted) -> Converted {
        let before = self.unknown.len();
        let term = self.widened(converted.term);
        Converted { term, is_exact: converted.is_exact && self.unknown.len() == before }
    }

    fn widened(&mut self, term: Term) -> Term {
        let missed = self.implementers.missed.iter().filter(|missed| Some(missed.0) == term.name());
        let missed: Vec<_> = missed.map(|missed| missed.1.clone()).collect();
        let is_plain = matches!(&term, Term::Word(word) if !word.ends_with("Like"));
        self.unknown.extend(missed.iter().filter(|_| !is_plain).map(|name| format!("the elements of `{name}`")));
        let term = match term {
            Term::All(parts) => {
                let mut parts: Vec<_> = parts.into_iter().map(|part| self.widened(part)).collect();
                let hides_parts = |part: &Term| part.name().is_some_and(|name| self.implementers.hides_parts(name));
                let is_hidden =
                    parts.iter().flat_map(|part| part.clone().alternatives()).any(|part| hides_parts(&part));
                let is_on_shape =
                    |part: &mut Term| is_hidden && part.name().is_some_and(|name| name.starts_with("Has"));
                let dropped =
                    parts.extract_if(.., is_on_shape).map(|part| format!("`{}`", part.name().unwrap_or_default()));
                self.unknown.extend(dropped);
                Term::all(parts)
            }
            Term::Any(parts) => Term::any(parts.into_iter().map(|part| self.widened(part))),
            // To widen what is negated would refuse more.
            Term::Applied(name, parts) if name != "Not" => {
                Term::Applied(name, parts.into_iter().map(|part| self.widened(part)).collect())
            }
            Term::List(parts) => Term::List(parts.into_iter().map(|part| self.widened(part)).collect()),
            term => term,
        };
        if missed.is_empty() { term } else { Term::any([term].into_iter().chain(missed.into_iter().map(Term::Word))) }
    }
}
