//! Patterns, as trees of terms. The steps that they compile to may change between releases, so they stay inside.

use serde_json::{Value, json};

use super::entry::{each, entry, position, reference};
use crate::model::{Condition, HookInput, HookOutput, Pattern, PatternHook};
use crate::syntax::pattern::{Argument, Term, TermKind};

pub(super) fn pattern(pattern: &Pattern) -> Value {
    let condition = |it: &Condition| match it {
        Condition::Call { is_negated, call } => json!({ "kind": "call", "negated": is_negated, "term": term(call) }),
        Condition::Rule(text) => json!({ "kind": "rule", "rule": **text }),
    };
    json!({
        "name": pattern.entry.name(),
        "summary": pattern.entry.docs.summary,
        "description": pattern.entry.docs.description,
        "position": position(&pattern.entry.name),
        "root": reference(&pattern.table.root.0),
        "benefit": pattern.table.benefit,
        "canonical": pattern.table.is_canonical,
        "conversion": pattern.table.conversion,
        "match": term(&pattern.matched),
        "where": each(&pattern.conditions, condition),
        "replace": term(&pattern.replacement),
    })
}

fn term(of: &Term) -> Value {
    let argument = |argument: &Argument| json!({ "name": argument.name.as_deref(), "term": term(&argument.term) });
    let mut own = match &of.kind {
        TermKind::Variable(name) => json!({ "kind": "variable", "name": **name }),
        TermKind::Wildcard => json!({ "kind": "wildcard" }),
        TermKind::Call(name, args) => json!({ "kind": "call", "name": **name, "arguments": each(args, argument) }),
        TermKind::List(parts) => json!({ "kind": "list", "parts": each(parts, term) }),
        TermKind::Literal => json!({ "kind": "literal" }),
        TermKind::Rule => json!({ "kind": "rule" }),
    };
    own["spelling"] = json!(*of.text);
    own["binding"] = json!(of.binding.as_deref());
    own["result"] = json!(of.result.as_deref());
    own["is"] = json!(of.constraint.as_ref().map(|constraint| &*constraint.text));
    own["types"] = json!(of.types.as_deref().map(term));
    own
}

pub(super) fn hook(hook: &PatternHook) -> Value {
    let input = |input: &HookInput| {
        json!(match input {
            HookInput::Value => "value",
            HookInput::Values => "values",
            HookInput::Attribute => "attribute",
            HookInput::OptionalAttribute => "optional_attribute",
            HookInput::Type => "type",
        })
    };
    let result = match hook.output {
        HookOutput::Condition => "bool",
        HookOutput::Attribute => "attribute",
    };
    entry(&hook.entry, json!({ "arguments": each(&hook.inputs, input), "result": result }))
}
