//! Types, attributes and enums.

use serde_json::{Value, json};

use super::constraint::constraint;
use super::entry::{check, each, entry, literal, position, reference, words};
use super::traits::trait_use;
use crate::model::{Case, Enum, ParamKind, Parameter, Parametric};
use crate::syntax::Keyword;
use crate::tables::EnumStorage;

pub(super) fn parametric(def: &Parametric) -> Value {
    let own = json!({
        "full_name": def.entry.full_name(),
        "parameters": each(&def.parameters, parameter),
        "checks": each(def.checks.get().into_iter().flatten(), check),
        "format": def.format_text.as_deref(),
        "alias": def.alias,
        // Only an op has fields to give a trait.
        "traits": each(&def.traits, |used| trait_use(used, &|_| Value::Null)),
        "interfaces": each(&def.interfaces, |def| reference(&def.entry)),
        "hooks": words(&def.hooks),
    });
    entry(&def.entry, own)
}

fn parameter(parameter: &Parameter) -> Value {
    let mut own = match &parameter.kind {
        ParamKind::Scalar(scalar) => json!({ "kind": scalar.word() }),
        ParamKind::Integer => json!({ "kind": "int" }),
        ParamKind::Str => json!({ "kind": "str" }),
        ParamKind::Bytes => json!({ "kind": "bytes" }),
        ParamKind::Enum(def) => json!({ "kind": "enum", "entry": reference(&def.entry) }),
        ParamKind::Constraint(it) => json!({ "kind": it.subject.word(), "constraint": constraint(it) }),
        ParamKind::FloatKind => json!({ "kind": "float_kind" }),
        ParamKind::AffineExpr => json!({ "kind": "affine_expr" }),
        ParamKind::NamedAttribute => json!({ "kind": "named_attribute" }),
    };
    own["name"] = json!(*parameter.name);
    own["doc"] = json!(parameter.doc);
    own["position"] = position(&parameter.name);
    own["list"] = json!(parameter.list);
    own["optional"] = json!(parameter.optional);
    own["default"] = json!(parameter.default.as_ref().map(|it| literal(&it.value, Some(&it.spelling))));
    own
}

pub(super) fn enumeration(def: &Enum) -> Value {
    let case = |case: &Case| {
        let (name, position) = (&*case.keyword, position(&case.keyword));
        json!({ "name": name, "rust_name": case.rust_name, "value": case.value, "doc": case.doc, "position": position })
    };
    let stored_as = match def.storage {
        EnumStorage::Integer(bits) => format!("i{bits}"),
        EnumStorage::Attribute(_) => "attribute".to_owned(),
    };
    let own = json!({
        "cases": each(&def.cases, case),
        "flags": def.separator.is_some(),
        "separator": def.separator,
        "quoted": def.is_quoted,
        "primary_groups": def.has_primary_groups,
        "stored_as": stored_as,
        "attribute": def.attribute().map(|it| reference(it)),
    });
    entry(&def.entry, own)
}
