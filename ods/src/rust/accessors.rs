//! Reading and changing an op's fields.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::value::RustValue;
use super::{Emitter, docs, index};
use crate::model::{AttrField, Encoding, Op, RegionField, SuccessorField, ValueField};
use crate::support::{Text, names};
use crate::tables::{Arity, AttrRole, AttributeId, OperandId, Presence, ResultId};

/// Where an operand or result field is.
struct FieldPosition {
    /// `operands` or `results`.
    kind: Ident,
    position: usize,
    /// Its `OperandId` or `ResultId`.
    id: TokenStream,
    /// Whether only single fields come before it, so that its position is that of its value.
    is_fixed: bool,
}

impl Emitter<'_> {
    pub(super) fn accessors(&self, op: &Op) -> TokenStream {
        let mut out = TokenStream::new();
        for (kind, fields) in [("operands", &op.operands), ("results", &op.results)] {
            for (position, field) in fields.iter().enumerate() {
                let is_fixed = fields[..=position].iter().all(|field| field.arity == Arity::Single);
                let id = if kind == "operands" {
                    OperandId(position).into_token_stream()
                } else {
                    ResultId(position).into_token_stream()
                };
                let group = FieldPosition { kind: names::ident(kind), position, id, is_fixed };
                out.extend(value_getter(field, &group));
                out.extend(self.type_getter(op, field));
                out.extend((kind == "operands").then(|| operand_setter(field, &group)));
            }
        }
        for (slot, field) in AttributeId::all(&op.attributes).zip(&op.attributes) {
            out.extend((field.role != AttrRole::SegmentSizes).then(|| self.attribute_accessors(field, slot)));
        }
        for (position, field) in op.regions.iter().enumerate() {
            out.extend(region_getter(field, position));
        }
        for (position, field) in op.successors.iter().enumerate() {
            out.extend(successor_accessors(field, position));
        }
        out
    }

    /// Left out where a field has its name.
    fn type_getter(&self, op: &Op, field: &ValueField) -> Option<TokenStream> {
        let name = names::affixed("", &field.name, "_type");
        let value = self.handle_value(&field.constraint);
        if field.arity != Arity::Single
            || matches!(value, RustValue::Convertible(_))
            || op.field_names().any(|other| names::accessor(other) == name)
        {
            return None;
        }
        let name = names::ident(&name);
        let accessor = accessor(&field.name);
        let doc = format!(" The type of `{}`.", field.name);
        let output = value.output(false);
        let load = value.load(&quote!(self.#accessor(ir).ty(ir)), false, &names::ident("ir"));
        Some(quote!(#[doc = #doc] #[inline] pub fn #name(self, ir: &__tomlir::Ir) -> #output { #load }))
    }

    fn attribute_accessors(&self, field: &AttrField, slot: AttributeId) -> TokenStream {
        let value = self.attribute_value(&field.constraint);
        let is_unit = matches!(field.constraint.encoding, Encoding::Unit);
        let optional = matches!(field.presence, Presence::Optional) && !is_unit;
        let decoded = quote!(__rt::attribute(ir, self.0, #slot));
        let or_empty = (!optional).then(|| quote!(.unwrap_or_default()));
        let body = match &value {
            RustValue::Str => quote!(#decoded.text() #or_empty),
            RustValue::Slice(_) => quote!(#decoded.integers() #or_empty),
            _ => {
                let stored = value.stored(optional);
                let read = match field.constraint.encoding {
                    Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => {
                        quote!(__rt::attribute_handle::<#stored>(ir, self.0, #slot))
                    }
                    _ => quote!(#decoded.value::<#stored>()),
                };
                value.load(&read, optional, &names::ident("ir"))
            }
        };
        let getter = getter(&field.name, field.doc.as_ref(), "attribute", &value.output(optional), &body);
        let store = value.store(&names::ident("value"), optional);
        let setter = setter(
            &field.name,
            &value.input(optional, &TokenStream::new()),
            &quote!(__rt::set_attribute(ir, self.0, #slot, #store)),
        );
        quote!(#getter #setter)
    }
}

fn accessor(field: &str) -> Ident {
    names::ident(&names::accessor(field))
}

fn getter(field: &Text, doc: Option<&String>, noun: &str, output: &TokenStream, body: &TokenStream) -> TokenStream {
    let name = accessor(field);
    let doc = docs::of_field(doc, &format!("The `{field}` {noun}."));
    quote!(#doc #[inline] pub fn #name(self, ir: &__tomlir::Ir) -> #output { #body })
}

fn setter(field: &Text, input: &TokenStream, body: &TokenStream) -> TokenStream {
    let name = names::ident(&names::affixed("set_", field, ""));
    let doc = format!(" Changes `{field}`.");
    quote!(#[doc = #doc] #[inline] pub fn #name(self, ir: &mut __tomlir::Ir, value: #input) { #body; })
}

fn value_getter(field: &ValueField, FieldPosition { kind, position, id, is_fixed }: &FieldPosition) -> TokenStream {
    let (position, value) = (index(*position), quote!(__tomlir::Value));
    let (group, plural) = (quote!(__rt::#kind(ir, self.0, #id)), kind.to_string());
    let single = names::own(plural.trim_end_matches('s'));
    let (output, body) = match field.arity {
        Arity::Single if *is_fixed => (value, quote!(__rt::#single(ir, self.0, #position))),
        Arity::Single => (value, quote!(#group[0])),
        Arity::Optional => (quote!(::core::option::Option<#value>), quote!(#group.first().copied())),
        Arity::Variadic => (quote!(&[#value]), group),
        Arity::Nested(sizes) => {
            (quote!(::std::vec::Vec<&[#value]>), quote!(__rt::nested_operands(ir, self.0, #id, #sizes)))
        }
    };
    let noun =
        if matches!(field.arity, Arity::Single | Arity::Optional) { plural.trim_end_matches('s') } else { &plural };
    getter(&field.name, field.doc.as_ref(), noun, &output, &body)
}

fn operand_setter(field: &ValueField, group: &FieldPosition) -> TokenStream {
    let (position, operands) = (index(group.position), quote!(__tomlir::MutableOperands));
    let name = names::ident(&names::affixed("", &field.name, "_mut"));
    let (spelt, id) = (&field.name, &group.id);
    let whole = quote!(#operands::of_field(self.0, #id));
    let (doc, list, body) = match field.arity {
        Arity::Single if group.is_fixed => {
            return setter(
                spelt,
                &quote!(__tomlir::Value),
                &quote!(__tomlir::Op::set_operand(self.0, ir, #position, value)),
            );
        }
        Arity::Single => return setter(spelt, &quote!(__tomlir::Value), &quote!(#whole.set(ir, 0, value))),
        Arity::Optional | Arity::Variadic => (format!(" `{spelt}`, for editing."), None, whole),
        Arity::Nested(_) => (
            format!(" One of the lists of `{spelt}`, for editing."),
            Some(quote!(list: usize)),
            quote!(#operands::of_nested_field(self.0, #id, list)),
        ),
    };
    quote!(#[doc = #doc] #[inline] pub fn #name(self, #list) -> #operands { #body })
}

fn region_getter(field: &RegionField, position: usize) -> TokenStream {
    let (position, doc) = (index(position), field.doc.as_ref());
    if field.arity == Arity::Single {
        getter(&field.name, doc, "region", &quote!(__tomlir::Region), &quote!(self.0.regions(ir)[#position]))
    } else {
        getter(
            &field.name,
            doc,
            "regions",
            &quote!(&[__tomlir::Region]),
            &quote!(__rt::regions_from(ir, self.0, __rt::RegionId(#position))),
        )
    }
}

fn successor_accessors(field: &SuccessorField, position: usize) -> TokenStream {
    let position = index(position);
    let doc = field.doc.as_ref();
    let block = quote!(__tomlir::Block);
    if field.arity != Arity::Single {
        return getter(
            &field.name,
            doc,
            "successors",
            &quote!(&[#block]),
            &quote!(__rt::successors_from(ir, self.0, __rt::SuccessorId(#position))),
        );
    }
    let getter = getter(&field.name, doc, "successor", &block, &quote!(self.0.successors(ir)[#position]));
    let setter = setter(&field.name, &block, &quote!(self.0.set_successor(ir, #position, value)));
    quote!(#getter #setter)
}
