//! Between an op's attribute and the Rust value that it stands for.

use std::borrow::Cow;

use crate::context::def::{AttrField, Encoding, EnumDef, EnumStorage, Literal, Presence};
use crate::context::{Attribute, Context, FromParam, Interned, Param, Type};
use crate::prelude::builtin::{
    DenseArrayAttr, FloatAttr, FloatType, IntegerAttr, IntegerType, Signedness, StringAttr, SymbolRefAttr, TypeAttr,
};
use crate::support::bytes::utf8_prefix;
use crate::support::number::{Float, Integer};

impl Encoding {
    /// `None` for an attribute that is to be absent. A number that is too large for the field's type is kept
    /// whole in a wider one, which the verifier then refuses.
    pub(crate) fn encode(self, cx: &Context, value: Param<'_>) -> Option<Attribute> {
        Some(match (self, value) {
            (_, Param::Absent) | (Self::Unit, Param::Int(0)) => return None,
            (_, Param::Attr(attr)) => attr,
            (Self::Unit, _) => Attribute::UNIT,
            (Self::Bool, Param::Int(0)) => Attribute::FALSE,
            (Self::Bool, _) => Attribute::TRUE,
            (Self::Integer(ty), Param::Int(value)) => {
                IntegerAttr::new(cx, wide_enough(cx, ty.build(cx), &[value]), value).into()
            }
            (Self::Float(ty), bits) => {
                let (ty, value) = (ty.build(cx).cast::<FloatType>(cx)?, f64::from_param(&bits));
                let rounded = Float::from_f64(ty.kind(cx), value);
                let overflows = value.is_finite() && !rounded.to_f64().is_finite();
                FloatAttr::of(cx, if overflows { value.into() } else { rounded }).into()
            }
            (Self::String | Self::SymbolName, Param::Bytes(bytes)) => StringAttr::new(cx, &bytes, None).into(),
            (Self::FlatSymbolRef, Param::Bytes(bytes)) => {
                SymbolRefAttr::new(cx, StringAttr::new(cx, &bytes, None), &[]).into()
            }
            (Self::Type, Param::Type(ty)) => TypeAttr::new(cx, ty).into(),
            (Self::IntArray(element), Param::Ints(words)) => {
                DenseArrayAttr::new(cx, wide_enough(cx, element.build(cx), &words), &words).into()
            }
            (Self::Enum(def), Param::Int(value)) => def.to_attribute(cx, value.cast_unsigned()),
            _ => return None,
        })
    }

    /// `Absent` if the attribute is of another kind.
    pub(crate) fn decode(self, cx: &Context, attr: Attribute) -> Param<'_> {
        let decoded = match self {
            Self::Attribute | Self::Of(_) | Self::Number(_) | Self::Array(_) => Some(Param::Attr(attr)),
            Self::Unit => Some(Param::Int(1)),
            Self::Bool | Self::Integer(_) => {
                attr.cast::<IntegerAttr>(cx).and_then(|attr| low_word(&attr.value(cx))).map(Param::Int)
            }
            Self::Float(_) => attr.cast::<FloatAttr>(cx).and_then(|attr| {
                let float = Float::from_bits(attr.ty(cx).kind(cx), attr.bits(cx).to_u128()?);
                Some(Param::Int(float.to_f64().to_bits().cast_signed()))
            }),
            Self::String | Self::SymbolName => {
                attr.cast::<StringAttr>(cx).map(|attr| Param::Bytes(attr.bytes(cx).into()))
            }
            Self::FlatSymbolRef => {
                attr.cast::<SymbolRefAttr>(cx).map(|attr| Param::Bytes(attr.root(cx).bytes(cx).into()))
            }
            Self::Type => attr.cast::<TypeAttr>(cx).map(|attr| Param::Type(attr.value(cx))),
            Self::IntArray(_) => attr.cast::<DenseArrayAttr>(cx).map(|attr| Param::Ints(attr.words(cx).into())),
            Self::Enum(def) => def.value_of(cx, attr).map(|value| Param::Int(value.cast_signed())),
        };
        decoded.unwrap_or_default()
    }
}

fn low_word(value: &Integer) -> Option<i64> {
    value.to_i64().or_else(|| value.to_u64().map(u64::cast_signed))
}

/// The type that an enum or an integer property is stored as.
pub(super) fn signless(bits: u32) -> Type {
    match bits {
        8 => Type::I8,
        16 => Type::I16,
        32 => Type::I32,
        _ => Type::I64,
    }
}

/// `ty`, or `i64` if it cannot hold all of `values`.
fn wide_enough(cx: &Context, ty: Type, values: &[i64]) -> Type {
    let Some(integer) = ty.cast::<IntegerType>(cx).filter(|ty| ty.width(cx) < 64) else { return ty };
    let count = 1_i128 << integer.width(cx);
    let range = match integer.signedness(cx) {
        Signedness::Signed => -count / 2..(count + 1) / 2,
        Signedness::Unsigned => 0..count,
        _ => -count / 2..count,
    };
    if values.iter().all(|&value| range.contains(&value.into())) { ty } else { Type::I64 }
}

impl AttrField {
    pub(crate) fn default(&self, cx: &Context) -> Option<Attribute> {
        match self.presence {
            Presence::Required | Presence::Optional => None,
            Presence::Defaulted(literal) | Presence::OptionalDefaulted(literal) => {
                self.encoding.encode(cx, literal.to_param(cx))
            }
        }
    }
}

impl EnumDef {
    pub fn to_attribute(&self, cx: &Context, value: u64) -> Attribute {
        match self.storage {
            EnumStorage::Integer(bits) => IntegerAttr::new(cx, signless(bits), value).into(),
            EnumStorage::Attribute(def) => Attribute::intern(cx, def.get(), &mut [Param::Int(value.cast_signed())])
                .expect("an enum's attribute has no verifier"),
        }
    }

    /// The case or the flags that `attr` holds, if it is an attribute of this enum.
    pub fn value_of(&self, cx: &Context, attr: Attribute) -> Option<u64> {
        match self.storage {
            EnumStorage::Attribute(def) => {
                std::ptr::eq(attr.def(cx), def.get()).then(|| u64::from_param(&attr.params(cx)[0]))
            }
            EnumStorage::Integer(bits) => {
                let attr = attr.cast::<IntegerAttr>(cx).filter(|attr| attr.ty(cx) == signless(bits))?;
                attr.value(cx).wrap_unsigned(bits).to_u64().filter(|&value| self.admits(value))
            }
        }
    }
}

impl Literal {
    /// `Absent` for text that does not parse, which the generated tests report.
    pub(crate) fn to_param(self, cx: &Context) -> Param<'static> {
        match self {
            Self::Int(value) => Param::Int(value),
            Self::Float(value) => Param::Int(value.to_bits().cast_signed()),
            Self::Str(text) => Param::Bytes(text.as_bytes().into()),
            Self::Ints(values) => Param::Ints(values.into()),
            Self::Type(text) => Type::parse(cx, text).map_or(Param::Absent, Param::Type),
            Self::Attribute(text) => Attribute::parse(cx, text).map_or(Param::Absent, Param::Attr),
        }
    }
}

impl<'a> Param<'a> {
    /// A decoded value that borrows nothing.
    pub fn value<T: for<'p> FromParam<'p>>(self) -> T {
        T::from_param(&self)
    }

    /// A decoded string.
    pub fn text(self) -> Option<&'a str> {
        match self {
            Self::Bytes(Cow::Borrowed(bytes)) => Some(utf8_prefix(bytes)),
            _ => None,
        }
    }

    /// A decoded array of integers.
    pub fn integers(self) -> Option<&'a [i64]> {
        match self {
            Self::Ints(Cow::Borrowed(values)) => Some(values),
            _ => None,
        }
    }
}
