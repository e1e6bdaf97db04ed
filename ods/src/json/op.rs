//! Ops, their fields and their relations. A field is referred to by its name.

use serde_json::{Value, json};

use super::constraint::{constraint, fixed_type};
use super::entry::{check, each, entry, literal, position, reference, texts, words};
use super::traits::trait_use;
use crate::model::{AttrField, Op, PropertyKind, RegionField, SuccessorField, ValueField};
use crate::support::Text;
use crate::tables::{
    Arity, Aspect, AttrRole, AttributeId, Derivation, Place, Presence, Relation, RelationKind, Sizing, TypeExpr,
};

pub(super) fn op(op: &Op) -> Value {
    let attribute_name = |slot: Option<AttributeId>| slot.map(|slot| &*op.attributes[slot].name);
    let value = |field: &ValueField| {
        let sizes = if let Arity::Nested(sizes) = field.arity { Some(&*op.attributes[sizes].name) } else { None };
        let own = json!({ "constraint": constraint(&field.constraint), "hint": field.hint, "name_from": attribute_name(field.name_from), "sizes": sizes });
        self::field(&field.name, field.doc.as_ref(), field.arity, own)
    };
    let region = |field: &RegionField| {
        let own = json!({ "constraint": constraint(&field.constraint), "hints": field.argument_hints, "names_from": attribute_name(field.names_from) });
        self::field(&field.name, field.doc.as_ref(), field.arity, own)
    };
    let successor = |field: &SuccessorField| self::field(&field.name, field.doc.as_ref(), field.arity, json!({}));
    let segment_sizes = |sizing| match sizing {
        Sizing::Even => None,
        Sizing::Segments(sizes) => Some(&*op.attributes[sizes].name),
    };
    let own = json!({
        "full_name": op.full_name,
        "former_names": texts(&op.former_names),
        "operands": each(&op.operands, value),
        "results": each(&op.results, value),
        "attributes": each(&op.attributes, attribute),
        "regions": each(&op.regions, region),
        "successors": each(&op.successors, successor),
        "operand_segment_sizes": segment_sizes(op.operand_sizing),
        "result_segment_sizes": segment_sizes(op.result_sizing),
        "traits": each(&op.traits, |used| trait_use(used, &|place| json!(op.field_name(place)))),
        "interfaces": each(&op.interfaces, |def| reference(&def.entry)),
        "relations": each(&op.relations, |it| relation(op, it)),
        "let": each(&op.shorthands, |def| json!({ "name": *def.name, "rule": *def.rule.text })),
        "checks": each(&op.checks, check),
        "inferred_results": each(&op.built_results, |it| derivation(op, it)),
        "format": op.format_text.as_deref(),
        "default_dialect": op.default_dialect,
        "default_builders": op.default_builders,
        "deprecated": op.deprecated,
        "examples": texts(&op.examples),
        "hooks": words(&op.hooks),
    });
    entry(&op.entry, own)
}

/// The keys that every field has, and those of the object `own`.
fn field(name: &Text, doc: Option<&String>, arity: Arity, mut own: Value) -> Value {
    own["name"] = json!(**name);
    own["doc"] = json!(doc);
    own["position"] = position(name);
    own["arity"] = json!(match arity {
        Arity::Single => "single",
        Arity::Optional => "optional",
        Arity::Variadic => "variadic",
        Arity::Nested(_) => "variadic_of_variadic",
    });
    own
}

fn attribute(attribute: &AttrField) -> Value {
    let (arity, default) = match &attribute.presence {
        Presence::Required => (Arity::Single, None),
        Presence::Optional => (Arity::Optional, None),
        Presence::Defaulted(default) => (Arity::Single, Some(default)),
        Presence::OptionalDefaulted(default) => (Arity::Optional, Some(default)),
    };
    let role = match attribute.role {
        AttrRole::Attribute => "attribute",
        AttrRole::Property => "property",
        AttrRole::SegmentSizes => "segment_sizes",
    };
    let default = default.map(|default| literal(default, attribute.default_spelling.as_ref()));
    let mut own = json!({ "constraint": constraint(&attribute.constraint), "default": default, "role": role });
    if let Some(kind) = &attribute.property {
        own["property"] = property(kind);
    }
    field(&attribute.name, attribute.doc.as_ref(), arity, own)
}

fn property(kind: &PropertyKind) -> Value {
    match kind {
        PropertyKind::Unit => json!({ "kind": "unit" }),
        PropertyKind::Bool => json!({ "kind": "bool" }),
        PropertyKind::Integer(bits) => json!({ "kind": "integer", "bits": bits }),
        PropertyKind::String => json!({ "kind": "string" }),
        PropertyKind::Enum { def, bits, mnemonic } => {
            json!({ "kind": "enum", "enum": def.entry.full_name(), "bits": bits, "mnemonic": mnemonic })
        }
        PropertyKind::Array(element) => json!({ "kind": "array", "element": property(element) }),
        PropertyKind::IntArray(bits) => json!({ "kind": "int_array", "bits": bits }),
        PropertyKind::Optional(value) => json!({ "kind": "optional", "value": property(value) }),
    }
}

fn relation(op: &Op, relation: &Relation) -> Value {
    let mut own = match &relation.kind {
        RelationKind::Derived(rule) => derivation(op, rule),
        RelationKind::Same(aspect, places) => {
            let kind = match aspect {
                Aspect::Type => "same_type",
                Aspect::ElementType => "same_element_type",
                Aspect::Shape => "same_shape",
                Aspect::Rank => "same_rank",
                Aspect::ElementCount => "same_element_count",
            };
            json!({ "kind": kind, "places": each(places, |&it| place(op, it)) })
        }
    };
    own["message"] = json!(relation.message);
    own["verify"] = json!(relation.is_verified);
    own
}

fn derivation(op: &Op, Derivation { target, source, for_each }: &Derivation) -> Value {
    json!({ "kind": "equals", "place": place(op, *target), "types": types(op, source), "for_each": for_each })
}

fn types(op: &Op, expr: &TypeExpr) -> Value {
    match expr {
        TypeExpr::Place(it) => place(op, *it),
        TypeExpr::Fixed(ty) => json!({ "kind": "fixed", "type": fixed_type(ty) }),
        TypeExpr::ElementType(of) => json!({ "kind": "element_type", "of": types(op, of) }),
        TypeExpr::I1Like(of) => json!({ "kind": "i1_like", "of": types(op, of) }),
        TypeExpr::Parameter(of, it) => {
            json!({ "kind": "parameter", "of": types(op, of), "entry": reference(&it.kind.0), "index": it.parameter.0 })
        }
        TypeExpr::Computed(types) => json!({ "kind": "rule", "rule": types.text }),
        TypeExpr::Concat(parts) => json!({ "kind": "list", "parts": each(parts, |part| types(op, part)) }),
    }
}

fn place(op: &Op, place: Place) -> Value {
    let kind = match place {
        Place::Operand(_) => "operand",
        Place::Result(_) => "result",
        Place::Attribute(_) => "attribute",
        Place::Arguments(_) => "arguments",
        Place::Yields(_) => "yields",
    };
    json!({ "kind": kind, "field": op.field_name(place) })
}
