//! An op's table.

use super::{hooks, interface_uses, trait_uses};
use crate::model::{
    AttrField, Constraint, Dialect, Encoding, Op, PropertyKind, RegionField, SuccessorField, ValueField,
};
use crate::support::{CollectVec, Text};
use crate::tables::{self, OpDef, Ref};

pub(super) fn table(op: &Op, dialect: &Dialect) -> OpDef {
    let successor = |field: &SuccessorField| tables::SuccessorField {
        name: field.name.to_string(),
        doc: field.doc.clone(),
        arity: field.arity,
    };
    OpDef {
        name: op.full_name.clone(),
        docs: op.entry.docs.clone(),
        former_names: op.former_names.iter().map(Text::to_string).collect_vec(),
        examples: op.examples.iter().map(Text::to_string).collect_vec(),
        operands: op.operands.iter().map(value_field).collect_vec(),
        results: op.results.iter().map(value_field).collect_vec(),
        attributes: op.attributes.iter().map(attribute_field).collect_vec(),
        regions: op.regions.iter().map(region_field).collect_vec(),
        successors: op.successors.iter().map(successor).collect_vec(),
        operand_sizing: op.operand_sizing,
        result_sizing: op.result_sizing,
        traits: trait_uses(&op.traits),
        interfaces: interface_uses(&op.interfaces, &op.entry),
        relations: op.relations.clone(),
        checks: op.checks.iter().map(|check| check.table.clone()).collect(),
        built_results: op.built_results.clone(),
        format: dialect.formats.ops.get(&op.entry.rust_name).cloned(),
        default_dialect: op.default_dialect.clone(),
        hooks: hooks(&op.entry, &op.hooks),
    }
}

fn value_field(field: &ValueField) -> tables::ValueField {
    tables::ValueField {
        name: field.name.to_string(),
        doc: field.doc.clone(),
        arity: field.arity,
        constraint: field.constraint.table(),
        hint: field.hint.clone(),
        name_from: field.name_from,
    }
}

fn attribute_field(field: &AttrField) -> tables::AttrField {
    tables::AttrField {
        name: field.name.to_string(),
        doc: field.doc.clone(),
        constraint: field.constraint.table(),
        encoding: encoding(&field.constraint),
        presence: field.presence.clone(),
        role: field.role,
        property: field.property.as_ref().map(property_kind),
    }
}

fn property_kind(kind: &PropertyKind) -> Box<tables::PropertyKind> {
    use tables::PropertyKind as Table;
    Box::new(match kind {
        PropertyKind::Unit => Table::Unit,
        PropertyKind::Bool => Table::Bool,
        PropertyKind::Integer(bits) => Table::Integer(*bits),
        PropertyKind::String => Table::String,
        PropertyKind::Enum { def, bits, mnemonic } => Table::Enum(Ref::to(&def.entry), *bits, mnemonic.clone()),
        PropertyKind::Array(element) => Table::Array(property_kind(element)),
        PropertyKind::IntArray(bits) => Table::IntArray(*bits),
        PropertyKind::Optional(value) => Table::Optional(property_kind(value)),
    })
}

fn region_field(field: &RegionField) -> tables::RegionField {
    tables::RegionField {
        name: field.name.to_string(),
        doc: field.doc.clone(),
        arity: field.arity,
        constraint: field.constraint.table(),
        argument_hints: field.argument_hints.clone(),
        names_from: field.names_from,
    }
}

/// The table leaves out what only the Rust types need.
fn encoding(constraint: &Constraint) -> tables::Encoding {
    use tables::Encoding as Table;
    match constraint.encoding.clone() {
        Encoding::Handle => constraint.concrete_class().map(Ref::to).map_or(Table::Attribute, Table::Of),
        Encoding::Unit => Table::Unit,
        Encoding::Bool => Table::Bool,
        Encoding::Integer(ty, _) => Table::Integer(ty),
        Encoding::Float(ty, _) => Table::Float(ty),
        Encoding::Number(ty) => Table::Number(ty),
        Encoding::String => Table::String,
        Encoding::SymbolName => Table::SymbolName,
        Encoding::FlatSymbolRef => Table::FlatSymbolRef,
        Encoding::Type(_) => Table::Type,
        Encoding::IntArray(element) => Table::IntArray(element),
        Encoding::Array(element) => Table::Array(element),
        Encoding::Enum(def) => Table::Enum(Ref::to(&def.entry)),
    }
}
