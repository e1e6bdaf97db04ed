//! What the entries of a spec have in common.

use serde_json::{Value, json};

use crate::model::Check;
use crate::support::{Position, Text};
use crate::syntax::Keyword;
use crate::tables::{Entry, Literal, Section};

/// The keys that every entry has, and those of the object `own`.
pub(super) fn entry(entry: &Entry, mut own: Value) -> Value {
    own["name"] = json!(entry.name());
    own["rust_name"] = json!(entry.rust_name);
    own["summary"] = json!(entry.docs.summary);
    own["description"] = json!(entry.docs.description);
    own["position"] = position(&entry.name);
    own
}

/// Where to find an entry: in the dump of its dialect, in the list of its kind, by its name.
pub(super) fn reference(entry: &Entry) -> Value {
    let kind = match entry.section {
        Section::Op => "op",
        Section::Type => "type",
        Section::Attribute => "attribute",
        Section::Enum => "enum",
        Section::Constraint => "constraint",
        Section::Trait => "trait",
        Section::Interface => "interface",
        Section::Pattern => "pattern",
        Section::Directive => "directive",
        Section::PatternHook => "pattern_hook",
    };
    json!({ "kind": kind, "dialect": entry.dialect_name(), "name": entry.name() })
}

pub(super) fn position(of: &Text) -> Value {
    let position = Position::of(of.span());
    json!({ "file": position.file(), "line": position.line(), "column": position.column() })
}

/// A value that a spec gives, with the text that it is written as.
pub(super) fn literal(literal: &Literal, spelling: Option<&String>) -> Value {
    let (kind, value) = match literal {
        Literal::Int(value) => ("integer", json!(value)),
        Literal::Float(value) if value.is_finite() => ("float", json!(value)),
        // JSON has no such numbers, so they are `"inf"`, `"-inf"` and `"nan"`.
        Literal::Float(value) => ("float", json!(value.to_string().to_lowercase())),
        Literal::Str(text) => ("string", json!(text)),
        Literal::Ints(values) => ("integers", json!(values)),
        Literal::Type(text) => ("type", json!(text)),
        Literal::Attribute(text) => ("attribute", json!(text)),
    };
    json!({ "kind": kind, "value": value, "spelling": spelling })
}

pub(super) fn check(check: &Check) -> Value {
    json!({ "rule": check.table.text, "message": check.message_text.as_deref(), "prefix": check.table.has_prefix })
}

pub(super) fn each<T>(items: impl IntoIterator<Item = T>, item: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(item).collect()
}

pub(super) fn words(keywords: &[impl Keyword]) -> Value {
    each(keywords, |keyword| json!(keyword.word()))
}

pub(super) fn texts(texts: &[Text]) -> Value {
    each(texts, |text| json!(**text))
}

/// The parameters of a constraint or a trait.
pub(super) fn parameters(parameters: &[(Text, impl Keyword)]) -> Value {
    each(parameters, |(name, kind)| json!({ "name": **name, "kind": kind.word() }))
}
