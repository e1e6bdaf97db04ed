//! An op's attribute in its short form, which leaves out what the field's encoding says.

use super::read::Reading;
use super::write::Writing;
use crate::context::def::{AttributeId, Defined, Encoding, EnumDef, EnumStorage, ParametricDef};
use crate::context::{Attribute, Type};
use crate::prelude::builtin::{ArrayAttr, DenseArrayAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr};
use crate::support::diagnostic::Result;
use crate::text::format::kinds::{attribute_of_kind, check_attribute};
use crate::text::{Delimiter, Parser};

impl Reading<'_, '_> {
    pub(super) fn attribute(&mut self, slot: AttributeId, is_stripped: bool) -> Result<()> {
        let (field, cx) = (&self.parsed.def.attributes[slot], self.parser.context());
        let parser: &mut Parser<'_> = self.parser;
        let value = match field.encoding {
            Encoding::Bool => untyped(parser, IntegerAttr::DEF, Type::I1),
            Encoding::Number(ty) if ty.build(cx).float_kind(cx).is_some() => {
                untyped(parser, FloatAttr::DEF, ty.build(cx))
            }
            Encoding::Integer(ty) | Encoding::Number(ty) => untyped(parser, IntegerAttr::DEF, ty.build(cx)),
            Encoding::Float(ty) => untyped(parser, FloatAttr::DEF, ty.build(cx)),
            Encoding::String => untyped(parser, StringAttr::DEF, Type::NONE),
            Encoding::FlatSymbolRef => attribute_of_kind(parser, SymbolRefAttr::DEF, false),
            Encoding::Type => attribute_of_kind(parser, TypeAttr::DEF, false),
            Encoding::SymbolName => parser.symbol_name().map(Attribute::from),
            Encoding::IntArray(element) | Encoding::Array(element) if is_stripped && parser.at("[") => {
                DenseArrayAttr::parse_list(parser, element.build(cx)).map(Attribute::from)
            }
            Encoding::Of(def) => attribute_of_kind(parser, def, is_stripped),
            Encoding::Enum(&EnumDef { storage: EnumStorage::Attribute(def), .. }) => {
                attribute_of_kind(parser, def.get(), is_stripped)
            }
            Encoding::Enum(def) => def.read_field(parser, field.name).map(|value| def.to_attribute(cx, value)),
            Encoding::Attribute | Encoding::Unit | Encoding::IntArray(_) | Encoding::Array(_) => parser.attribute(),
        };
        self.parsed.fill(self.parser, slot, value?)
    }

    pub(super) fn property(&mut self, slot: AttributeId) -> Result<()> {
        let Some(kind) = self.parsed.def.attributes[slot].property else { return Ok(()) };
        kind.read(self.parser)?.map_or(Ok(()), |value| self.parsed.fill(self.parser, slot, value))
    }

    pub(super) fn cases(&mut self, slot: AttributeId, def: &'static EnumDef) -> Result<()> {
        let (name, cx) = (self.parsed.def.attributes[slot].name, self.parser.context());
        let cases =
            self.parser.list(Delimiter::Square, |parser| Ok(def.to_attribute(cx, def.read_field(parser, name)?)))?;
        self.parsed.fill(self.parser, slot, ArrayAttr::new(cx, &cases).into())
    }

    pub(super) fn keyword(&mut self, slot: AttributeId, words: &[&str]) -> Result<()> {
        let field = &self.parsed.def.attributes[slot];
        let Some(index) = words.iter().position(|word| self.parser.eat(word)) else {
            return Err(self.parser.error(format_args!("expected '{}'", words.join("' or '"))));
        };
        let value = match field.encoding {
            Encoding::Bool => [Attribute::FALSE, Attribute::TRUE][index],
            _ => StringAttr::of(self.parser.context(), words[index]).into(),
        };
        self.parsed.fill(self.parser, slot, value)
    }
}

fn untyped(parser: &mut Parser<'_>, def: &'static ParametricDef, ty: Type) -> Result<Attribute> {
    let (start, attr) = (parser.mark(), parser.attribute_with_type(ty)?);
    check_attribute(parser, start, def, attr)
}

impl Writing<'_, '_> {
    pub(super) fn cases(&mut self, slot: AttributeId, def: &'static EnumDef) {
        let cx = self.printer.context();
        let array = self.view.attribute_or_default(slot).and_then(|array| array.cast::<ArrayAttr>(cx));
        let Some(array) = array else { return self.printer.decline() };
        self.printer.text("[");
        self.printer.list(array.elements(cx), |printer, &case| match def.value_of(cx, case) {
            Some(value) => def.write_field(printer, value),
            None => printer.decline(),
        });
        self.printer.text("]");
    }

    pub(super) fn property(&mut self, slot: AttributeId) {
        if let Some(kind) = self.view.def.attributes[slot].property {
            kind.write(self.printer, self.view.attribute_or_default(slot));
        }
    }

    pub(super) fn attribute(&mut self, slot: AttributeId, is_stripped: bool) {
        let (cx, printer) = (self.printer.context(), &mut **self.printer);
        let Some(attr) = self.view.attribute_or_default(slot) else { return };
        match self.view.def.attributes[slot].encoding {
            Encoding::Bool | Encoding::Integer(_) | Encoding::Float(_) | Encoding::Number(_) | Encoding::String => {
                printer.attribute_without_type(attr)
            }
            Encoding::SymbolName if attr.is::<StringAttr>(cx) => {
                printer.symbol_name(StringAttr::from_raw(attr).bytes(cx))
            }
            Encoding::IntArray(_) | Encoding::Array(_) if is_stripped && attr.is::<DenseArrayAttr>(cx) => {
                printer.text("[");
                DenseArrayAttr::from_raw(attr).print_elements(printer);
                printer.text("]");
            }
            Encoding::Enum(def @ EnumDef { storage: EnumStorage::Integer(_), .. }) => match def.value_of(cx, attr) {
                Some(value) => def.write_field(printer, value),
                None => printer.attribute(attr),
            },
            _ if is_stripped => printer.stripped_attribute(attr),
            _ => printer.attribute(attr),
        }
    }
}
