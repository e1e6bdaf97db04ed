//! The text of numbers, alone or as elements, and the `: type` that follows typed attributes.

use crate::context::{Attribute, Type};
use crate::prelude::builtin::element::{Element, IntegerKind, Scalar};
use crate::prelude::builtin::*;
use crate::prelude::interfaces::TypedAttr;
use crate::support::diagnostic::Result;
use crate::support::number::Integer;
use crate::text::{Form, Number, Parser, Printer};

impl IntegerAttrHooks for IntegerAttr {
    forward!(normalize(ty: &mut Type, value: &mut Integer));
    forward!(verify(ty: Type, value: Integer) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        match self.into() {
            Attribute::TRUE => printer.text("true"),
            Attribute::FALSE => printer.text("false"),
            _ => printer.integer(self.value(printer.context())),
        }
    }
}

impl FloatAttrHooks for FloatAttr {
    forward!(verify(ty: FloatType, bits: Integer) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.float(self.value(printer.context()));
    }
}

/// Reads a number and, unless it is `implied`, its optional type.
pub(crate) fn parse_number(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    let number = parser.number().ok_or_else(|| parser.missing("expected constant integer or floating point value"))?;
    let ty = parser.optional_type_suffix(implied)?.unwrap_or(if number.is_float { Type::F64 } else { Type::I64 });
    let (cx, refuse) = (parser.context(), |message| parser.refuse_at(number.mark, message));
    if let Some(kind) = ty.float_kind(cx) {
        return Ok(FloatAttr::new(cx, FloatType::from_raw(ty), parser.float_value(number, kind)?.to_bits()).into());
    }
    if number.is_float {
        return Err(parser.refuse("floating point value not valid for specified type"));
    }
    let kind = IntegerKind::of(cx, ty).ok_or_else(|| refuse("integer literal not valid for specified type"))?;
    if number.negative && kind.is_unsigned() {
        return Err(refuse("negative integer literal not valid for unsigned integer type"));
    }
    let value = kind.literal(parser, number)?.ok_or_else(|| refuse("integer constant out of range for attribute"))?;
    Ok(IntegerAttr::new(cx, ty, value).into())
}

/// Writes the `: type` of the builtin `attribute` whose text began at `start`, if it needs one.
pub(crate) fn print_type_suffix(printer: &mut Printer<'_>, attribute: Attribute, form: Form, start: usize) {
    let cx = printer.context();
    let Some(ty) = attribute.cast::<TypedAttr>(cx).map(|typed| typed.ty(cx)) else { return };
    let goes_without_saying = match ty {
        Type::I64 => attribute.is::<IntegerAttr>(cx),
        Type::F64 => attribute.is::<FloatAttr>(cx) && !printer.out[start..].starts_with(b"0x"),
        _ => false,
    };
    let is_left_out = form == Form::Untyped || (form == Form::Element && goes_without_saying);
    if !is_left_out && ty != Type::NONE && !matches!(attribute, Attribute::TRUE | Attribute::FALSE) {
        printer.text(" : ");
        printer.ty(ty);
    }
}

/// Reads `true` or `false` if one is next.
pub(super) fn optional_boolean(parser: &mut Parser<'_>) -> Option<bool> {
    if parser.eat("true") { Some(true) } else { parser.eat("false").then_some(false) }
}

impl IntegerKind {
    /// The value of a literal, or `None` if it is out of range. A signless type takes both ranges.
    pub(super) fn literal(self, parser: &Parser<'_>, number: Number<'_>) -> Result<Option<Integer>> {
        let magnitude = parser.magnitude(number)?;
        Ok(if number.negative {
            Some(-magnitude).filter(|value| value.is_negative() && value.fits_signed(self.width))
        } else if self.signedness == Signedness::Signed {
            Some(magnitude).filter(|value| value.fits_signed(self.width))
        } else {
            Some(magnitude).filter(|value| value.fits_unsigned(self.width))
        })
    }
}

impl Scalar {
    /// Writes the number in `bytes`. Bits beyond its width are ignored.
    pub(super) fn print(self, printer: &mut Printer<'_>, bytes: &[u8]) {
        match self {
            Self::Integer(IntegerKind { width: 1, .. }) => {
                printer.text(if bytes[0] & 1 == 0 { "false" } else { "true" })
            }
            Self::Integer(kind) => printer.integer(kind.wrap(&Integer::from_le_bytes(bytes))),
            Self::Float(kind) => printer.float(Self::load_float(kind, bytes)),
        }
    }
}

impl Element {
    pub(super) fn print(self, printer: &mut Printer<'_>, bytes: &[u8]) {
        if !self.is_complex {
            return self.scalar.print(printer, bytes);
        }
        for (before, part) in ["(", ","].into_iter().zip(bytes.chunks(self.scalar.size())) {
            printer.text(before);
            self.scalar.print(printer, part);
        }
        printer.text(")");
    }
}
