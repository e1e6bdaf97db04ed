//! Integer and float attributes.

use super::element::IntegerKind;
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::support::diagnostic::{Result, require};
use crate::support::number::{Float, Integer};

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

    pub(crate) fn normalize(cx: &Context, ty: &mut Type, value: &mut Integer) {
        if let Some(kind) = IntegerKind::of(cx, *ty) {
            *value = kind.wrap(value);
        }
    }

    pub(crate) fn verify(cx: &Context, ty: Type, _: Integer) -> Result<()> {
        require(IntegerKind::of(cx, ty).is_some(), "expected integer or index type")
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

    pub(crate) fn verify(cx: &Context, ty: FloatType, bits: Integer) -> Result<()> {
        require(bits.fits_unsigned(ty.kind(cx).width()), "the bits of a float do not fit its type")
    }
}
