//! Integer and float attributes, and the `: type` that follows typed attributes.

use super::element::IntegerKind;
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::interfaces::TypedAttr;
use crate::support::diagnostic::Result;
use crate::support::number::{Float, Integer};
use crate::text::{Form, Parser, Printer};

typed_by_parameter!(IntegerAttr FloatAttr);

impl From<bool> for Attribute {
    fn from(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl IntegerAttr {
    /// The value, if it fits.
    pub fn to_i64(self, cx: &Context) -> Option<i64> {
        self.value(cx).to_i64()
    }
}

impl FloatAttr {
    /// `value`, in the type of its kind.
    pub fn of(cx: &Context, value: impl Into<Float>) -> Self {
        let value = value.into();
        Self::new(cx, FloatType::new(cx, value.kind()), value.to_bits())
    }

    /// The number.
    pub fn value(self, cx: &Context) -> Float {
        Float::from_bits(self.ty(cx).kind(cx), self.bits(cx).to_u128().unwrap_or_default())
    }
}

impl IntegerAttrHooks for IntegerAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        match self.into() {
            Attribute::TRUE => printer.text("true"),
            Attribute::FALSE => printer.text("false"),
            _ => printer.integer(self.value(printer.context())),
        }
    }

    fn normalize(cx: &Context, ty: &mut Type, value: &mut Integer) {
        if let Some(kind) = IntegerKind::of(cx, *ty) {
            *value = kind.wrap(value);
        }
    }

    fn verify(cx: &Context, ty: Type, _: Integer) -> Result<()> {
        require(IntegerKind::of(cx, ty).is_some(), "expected integer or index type")
    }
}

impl FloatAttrHooks for FloatAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.float(self.value(printer.context()));
    }

    fn verify(cx: &Context, ty: FloatType, bits: Integer) -> Result<()> {
        require(bits.fits_unsigned(ty.kind(cx).width()), "the bits of a float do not fit its type")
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
