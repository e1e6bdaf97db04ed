//! Reading and changing an op's fields.

use super::value::RustValue;
use super::{Emitter, code_if, docs};
use crate::model::{AttrField, Encoding, Op, RegionField, SuccessorField, ValueField};
use crate::support::names;
use crate::tables::{Arity, AttrRole, Presence};

/// Where an operand or result field is.
struct FieldPosition {
    /// `operand` or `result`.
    noun: &'static str,
    position: usize,
    /// Its `OperandId` or `ResultId`.
    id: String,
    /// Whether only single fields come before it, so that its position is that of its value.
    is_fixed: bool,
}

impl Emitter<'_> {
    pub(super) fn accessors(&self, op: &Op) -> String {
        let mut out = String::new();
        for (noun, id, fields) in [("operand", "OperandId", &op.operands), ("result", "ResultId", &op.results)] {
            let mut is_fixed = true;
            for (position, field) in fields.iter().enumerate() {
                is_fixed &= field.arity == Arity::Single;
                let place = FieldPosition { noun, position, id: format!("__rt::{id}({position})"), is_fixed };
                out += &value_getter(field, &place);
                out.extend(self.type_getter(op, field));
                if noun == "operand" {
                    out += &operand_setter(field, &place);
                }
            }
        }
        for (position, field) in op.attributes.iter().enumerate() {
            if field.role != AttrRole::SegmentSizes {
                out += &self.attribute_accessors(field, position);
            }
        }
        for (position, field) in op.regions.iter().enumerate() {
            out += &region_getter(field, position);
        }
        for (position, field) in op.successors.iter().enumerate() {
            out += &successor_accessors(field, position);
        }
        out
    }

    /// Left out where a field has its name.
    fn type_getter(&self, op: &Op, field: &ValueField) -> Option<String> {
        let value = self.handle_value(&field.constraint);
        if field.arity != Arity::Single || matches!(value, RustValue::Convertible(_)) {
            return None;
        }
        let name = names::affixed("", &field.name, "_type");
        if op.field_names().any(|other| names::accessor(other) == name) {
            return None;
        }
        let (doc, output) = (docs::comment(&format!("The type of `{}`.", field.name)), value.output(false));
        let load = value.load(&format!("self.{}(ir).ty(ir)", accessor(&field.name)), false, "ir");
        Some(format!("{doc} #[inline] pub fn {name}(self, ir: &__tomlir::Ir) -> {output} {{ {load} }}"))
    }

    fn attribute_accessors(&self, field: &AttrField, position: usize) -> String {
        let value = self.attribute_value(&field.constraint);
        let is_unit = matches!(field.constraint.encoding, Encoding::Unit);
        let optional = matches!(field.presence, Presence::Optional) && !is_unit;
        let slot = format!("ir, self.0, __rt::AttributeId({position})");
        let or_empty = code_if(!optional, ".unwrap_or_default()");
        let body = match &value {
            RustValue::Str => format!("__rt::attribute({slot}).text(){or_empty}"),
            RustValue::Slice(_) => format!("__rt::attribute({slot}).integers(){or_empty}"),
            _ => {
                let stored = value.stored(optional);
                let read = match field.constraint.encoding {
                    Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => {
                        format!("__rt::attribute_handle::<{stored}>({slot})")
                    }
                    _ => format!("__rt::attribute({slot}).value::<{stored}>()"),
                };
                value.load(&read, optional, "ir")
            }
        };
        let store = format!("__rt::set_attribute({slot}, {})", value.store("value", optional));
        getter(&field.name, field.doc.as_ref(), "attribute", &value.output(optional), &body)
            + &setter(&field.name, &value.input(optional, ""), &store)
    }
}

fn accessor(field: &str) -> String {
    names::ident(&names::accessor(field))
}

fn getter(field: &str, doc: Option<&String>, noun: &str, output: &str, body: &str) -> String {
    let (name, doc) = (accessor(field), docs::of_field(doc, &format!("The `{field}` {noun}.")));
    format!("{doc} #[inline] pub fn {name}(self, ir: &__tomlir::Ir) -> {output} {{ {body} }}")
}

fn setter(field: &str, input: &str, body: &str) -> String {
    let (name, doc) = (names::affixed("set_", field, ""), docs::comment(&format!("Changes `{field}`.")));
    format!("{doc} #[inline] pub fn {name}(self, ir: &mut __tomlir::Ir, value: {input}) {{ {body}; }}")
}

fn value_getter(field: &ValueField, FieldPosition { noun, position, id, is_fixed }: &FieldPosition) -> String {
    let group = format!("__rt::{noun}s(ir, self.0, {id})");
    let (plural, output, body) = match field.arity {
        Arity::Single if *is_fixed => ("", "__tomlir::Value", format!("__rt::{noun}(ir, self.0, {position})")),
        Arity::Single => ("", "__tomlir::Value", format!("{group}[0]")),
        Arity::Optional => ("", "::core::option::Option<__tomlir::Value>", format!("{group}.first().copied()")),
        Arity::Variadic => ("s", "&[__tomlir::Value]", group),
        Arity::Nested(sizes) => {
            let body = format!("__rt::nested_operands(ir, self.0, {id}, __rt::AttributeId({}))", sizes.0);
            ("s", "::std::vec::Vec<&[__tomlir::Value]>", body)
        }
    };
    getter(&field.name, field.doc.as_ref(), &format!("{noun}{plural}"), output, &body)
}

fn operand_setter(field: &ValueField, FieldPosition { position, id, is_fixed, .. }: &FieldPosition) -> String {
    let (spelt, operands) = (&field.name, "__tomlir::MutableOperands");
    let whole = format!("{operands}::of_field(self.0, {id})");
    let (doc, list, body) = match field.arity {
        Arity::Single if *is_fixed => {
            let body = format!("__tomlir::Op::set_operand(self.0, ir, {position}, value)");
            return setter(spelt, "__tomlir::Value", &body);
        }
        Arity::Single => return setter(spelt, "__tomlir::Value", &format!("{whole}.set(ir, 0, value)")),
        Arity::Optional | Arity::Variadic => (format!("`{spelt}`, for editing."), "", whole),
        Arity::Nested(_) => (
            format!("One of the lists of `{spelt}`, for editing."),
            "list: usize",
            format!("{operands}::of_nested_field(self.0, {id}, list)"),
        ),
    };
    let (name, doc) = (names::affixed("", spelt, "_mut"), docs::comment(&doc));
    format!("{doc} #[inline] pub fn {name}(self, {list}) -> {operands} {{ {body} }}")
}

fn region_getter(field: &RegionField, position: usize) -> String {
    let (name, doc) = (&field.name, field.doc.as_ref());
    if field.arity != Arity::Single {
        let body = format!("__rt::regions_from(ir, self.0, __rt::RegionId({position}))");
        return getter(name, doc, "regions", "&[__tomlir::Region]", &body);
    }
    getter(name, doc, "region", "__tomlir::Region", &format!("self.0.regions(ir)[{position}]"))
}

fn successor_accessors(field: &SuccessorField, position: usize) -> String {
    let (name, doc) = (&field.name, field.doc.as_ref());
    if field.arity != Arity::Single {
        let body = format!("__rt::successors_from(ir, self.0, __rt::SuccessorId({position}))");
        return getter(name, doc, "successors", "&[__tomlir::Block]", &body);
    }
    getter(name, doc, "successor", "__tomlir::Block", &format!("self.0.successors(ir)[{position}]"))
        + &setter(name, "__tomlir::Block", &format!("self.0.set_successor(ir, {position}, value)"))
}
