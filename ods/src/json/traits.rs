//! Traits and interfaces.

use serde_json::{Value, json};

use super::entry::{each, entry, parameters, position, reference, words};
use crate::model::{Interface, Method, MethodKind, Trait, TraitUse};
use crate::syntax::{CheckSource, Keyword, RelationSource};
use crate::tables::{Place, TraitArg};

/// What a trait implies and its relations name its parameters, so they are text here. Each op has them resolved.
pub(super) fn trait_declaration(def: &Trait) -> Value {
    let relation =
        |it: &RelationSource| json!({ "rule": it.spelling(), "message": it.message, "verify": it.is_verified });
    let check = |it: &CheckSource| json!({ "rule": *it.condition.text, "message": it.message_text.as_deref(), "prefix": it.has_prefix });
    let own = json!({
        "on": def.host.word(),
        "parameters": parameters(&def.parameters),
        "implies": each(&def.implies, |implied| json!(*implied.text)),
        "relations": each(&def.relations, relation),
        "checks": each(&def.checks, check),
        "hooks": words(&def.hooks),
    });
    entry(&def.entry, own)
}

pub(super) fn trait_use(used: &TraitUse, field_name: &dyn Fn(Place) -> Value) -> Value {
    let argument = |argument: &TraitArg| match argument {
        TraitArg::Int(value) => json!(value),
        TraitArg::Str(text) => json!(text),
        TraitArg::Strs(texts) => json!(texts),
        TraitArg::Field(field) => field_name(field.0),
        TraitArg::Fields(fields) => each(fields, |field| field_name(field.0)),
    };
    json!({ "entry": reference(&used.def.entry), "arguments": each(&used.args, argument), "spelling": used.spelling })
}

pub(super) fn interface(def: &Interface) -> Value {
    let own = json!({
        "on": def.host.word(),
        "extends": each(&def.bases, |base| reference(&base.entry)),
        "methods": each(&def.methods, method),
        "hooks": words(&def.hooks),
    });
    entry(&def.entry, own)
}

fn method(Method { kind, doc, source, signature }: &Method) -> Value {
    let kind = match kind {
        MethodKind::Required => "required",
        MethodKind::Default => "default",
        MethodKind::Shared => "shared",
    };
    json!({
        "name": signature.name,
        "kind": kind,
        "doc": doc,
        "position": position(source),
        "signature": **source,
        "arguments": each(&signature.arguments, |(name, ty)| json!({ "name": name, "type": ty })),
        "result": signature.output.strip_prefix("->").map(str::trim),
    })
}
