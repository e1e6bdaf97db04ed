//! Constraints: as they are declared, and with their arguments applied.

use serde_json::{Value, json};

use super::entry::{each, entry, parameters, reference, words};
use crate::model::{Constraint, Encoding, NamedConstraint};
use crate::syntax::{Keyword, Subject};
use crate::tables::{AttributeCheck, ConstraintArg, Predicate, TypeBuilder, TypeCheck};

pub(super) fn declaration(def: &NamedConstraint) -> Value {
    let sample = def.sample.get();
    let own = json!({
        "on": sample.map(|sample| sample.subject.word()),
        "parameters": parameters(&def.parameters),
        "is": def.base.as_ref().map(|base| &*base.text),
        // The sample of one that has parameters was made from placeholders.
        "constraint": sample.filter(|_| def.parameters.is_empty()).map(|sample| constraint(sample)),
        "hooks": words(&def.hooks),
    });
    entry(&def.entry, own)
}

pub(super) fn constraint(constraint: &Constraint) -> Value {
    json!({
        "on": constraint.subject.word(),
        "spelling": constraint.spelling,
        "summary": constraint.summary,
        "predicate": predicate(&constraint.predicate),
        "class": constraint.class.as_deref().map(reference),
        "only_type": constraint.build.as_ref().map(fixed_type),
        "encoding": (constraint.subject == Subject::Attribute).then(|| encoding(&constraint.encoding)),
    })
}

fn predicate(of: &Predicate) -> Value {
    match of {
        Predicate::Always => json!({ "kind": "always" }),
        Predicate::Is(kind) => json!({ "kind": "is", "entry": reference(&kind.0) }),
        Predicate::HasTrait(def) => json!({ "kind": "has_trait", "entry": reference(&def.0) }),
        Predicate::Implements(def) => json!({ "kind": "implements", "entry": reference(&def.0) }),
        Predicate::Enum(def) => json!({ "kind": "holds_enum", "entry": reference(&def.0) }),
        Predicate::Hook(def, args) => {
            json!({ "kind": "hook", "entry": reference(&def.0), "arguments": each(args, argument) })
        }
        Predicate::All(parts) => json!({ "kind": "all", "parts": each(parts, predicate) }),
        Predicate::Any(parts) => json!({ "kind": "any", "parts": each(parts, predicate) }),
        Predicate::Not(inner) => json!({ "kind": "not", "of": predicate(inner) }),
    }
}

fn argument(argument: &ConstraintArg) -> Value {
    match argument {
        ConstraintArg::Int(value) => json!(value),
        ConstraintArg::Ints(values) => json!(values),
        ConstraintArg::Str(text) => json!(text),
        ConstraintArg::Type(TypeCheck(check)) | ConstraintArg::Attribute(AttributeCheck(check)) => json!({
            "spelling": check.constraint.spelling,
            "summary": check.constraint.summary,
            "predicate": predicate(&check.constraint.predicate),
        }),
    }
}

pub(super) fn fixed_type(ty: &TypeBuilder) -> Value {
    match ty {
        TypeBuilder::Plain(kind) => json!({ "entry": reference(&kind.0), "arguments": [] }),
        TypeBuilder::Hook(def, args) => json!({ "entry": reference(&def.0), "arguments": each(args, argument) }),
    }
}

fn encoding(encoding: &Encoding) -> Value {
    match encoding {
        Encoding::Handle => json!({ "kind": "attribute" }),
        Encoding::Unit => json!({ "kind": "unit" }),
        Encoding::Bool => json!({ "kind": "bool" }),
        Encoding::Integer(ty, value) => json!({ "kind": "integer", "type": fixed_type(ty), "value": value.word() }),
        Encoding::Float(ty, value) => json!({ "kind": "float", "type": fixed_type(ty), "value": value.word() }),
        Encoding::Number(ty) => json!({ "kind": "number", "type": fixed_type(ty) }),
        Encoding::String => json!({ "kind": "string" }),
        Encoding::SymbolName => json!({ "kind": "symbol_name" }),
        Encoding::FlatSymbolRef => json!({ "kind": "flat_symbol_ref" }),
        Encoding::Type(of) => json!({ "kind": "type", "constraint": of.as_deref().map(constraint) }),
        Encoding::IntArray(element) => json!({ "kind": "dense_array", "type": fixed_type(element), "value": "i64" }),
        Encoding::Array(element) => json!({ "kind": "dense_array", "type": fixed_type(element), "value": null }),
        Encoding::Enum(def) => json!({ "kind": "enum", "entry": reference(&def.entry) }),
    }
}
