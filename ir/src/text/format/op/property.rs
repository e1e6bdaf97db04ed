//! The text of a property that is not an attribute, in a format.

use crate::context::def::property::{elements, sized};
use crate::context::def::{EnumDef, PropertyKind};
use crate::context::{Attribute, Context};
use crate::prelude::builtin::StringAttr;
use crate::support::diagnostic::Result;
use crate::text::{Delimiter, Parser, Printer};

impl PropertyKind {
    /// Gives the attribute that stores it, or `None` for one that the text says is absent.
    pub(super) fn read(self, parser: &mut Parser<'_>) -> Result<Option<Attribute>> {
        let (start, cx) = (parser.mark(), parser.context());
        Ok(Some(match self {
            Self::Unit if parser.eat("unit") => Attribute::UNIT,
            Self::Unit if parser.eat("unit_absent") => return Ok(None),
            Self::Unit => return Err(parser.error("expected 'unit' or 'unit_absent'")),
            Self::Bool if parser.eat("true") => Attribute::TRUE,
            Self::Bool if parser.eat("false") => Attribute::FALSE,
            Self::Bool => return Err(parser.error("expected 'true' or 'false'")),
            Self::Integer(bits) => {
                sized(cx, bits, parser.integer()?).ok_or_else(|| parser.error_at(start, "integer value too large"))?
            }
            Self::String => StringAttr::new(cx, &parser.string()?, None).into(),
            Self::Enum(def, _, None) => def.to_attribute(cx, read_cases(parser, def)?),
            Self::Enum(def, _, Some(mnemonic)) => {
                parser.expect(mnemonic)?;
                parser.expect("<")?;
                let value = read_cases(parser, def)?;
                parser.expect(">")?;
                def.to_attribute(cx, value)
            }
            Self::IntArray(bits) => Self::Integer(bits).read_array(parser)?,
            Self::Array(element) => element.read_array(parser)?,
            Self::Optional(_) if parser.eat("none") => return Ok(None),
            Self::Optional(value) => return value.read(parser),
        }))
    }

    fn read_array(self, parser: &mut Parser<'_>) -> Result<Attribute> {
        let mut elements = Vec::new();
        parser.each(Delimiter::Square, "", |parser| self.read(parser).map(|element| elements.extend(element)))?;
        Ok(self.array_of(parser.context(), &elements))
    }

    pub(super) fn write(self, printer: &mut Printer<'_>, stored: Option<Attribute>) {
        let cx = printer.context();
        match (self, stored) {
            (Self::Unit, None | Some(Attribute::FALSE)) => printer.text("unit_absent"),
            (_, None) => printer.text("none"),
            (Self::Optional(value), _) => value.write(printer, stored),
            (Self::Enum(def, _, mnemonic), Some(attr)) => match (def.value_of(cx, attr), mnemonic) {
                (Some(value), None) => def.write_parameter(printer, value),
                (Some(value), Some(mnemonic)) => {
                    write!(printer, "{mnemonic}<");
                    def.write_parameter(printer, value);
                    printer.text(">");
                }
                (None, _) => printer.attribute(attr),
            },
            (Self::IntArray(bits), Some(array)) => Self::Integer(bits).write_array(printer, array),
            (Self::Array(element), Some(array)) => element.write_array(printer, array),
            (Self::Unit | Self::Bool | Self::Integer(_) | Self::String, Some(attr)) => {
                printer.attribute_without_type(attr)
            }
        }
    }

    fn write_array(self, printer: &mut Printer<'_>, array: Attribute) {
        let elements = elements(printer.context(), array).unwrap_or_default();
        printer.text("[");
        printer.list(elements, |printer, element| self.write(printer, Some(element)));
        printer.text("]");
    }
}

/// One case, or the flags of a flag enum.
fn read_cases(parser: &mut Parser<'_>, def: &EnumDef) -> Result<u64> {
    let mut value = def.read_case(parser)?;
    while def.separator.is_some_and(|separator| parser.eat(separator.trim())) {
        value |= def.read_case(parser)?;
    }
    Ok(value)
}

/// Whether a string in `stored` has a type, which a property's text would drop.
pub(super) fn has_typed_string(cx: &Context, stored: Attribute) -> bool {
    match stored.cast::<StringAttr>(cx) {
        Some(string) => string.ty(cx).is_some(),
        None => elements(cx, stored).is_some_and(|all| all.into_iter().any(|element| has_typed_string(cx, element))),
    }
}
