//! The types that have no shape: integers, floats, `index`, `none`, complex numbers, functions
//! and tuples.

use super::*;
use crate::context::{Context, Type};
use crate::support::diagnostic::{Result, require};
use crate::support::number::FloatKind;

impl Type {
    /// The number of bits in an integer or a float. `index` has none of its own.
    pub fn bit_width(self, cx: &Context) -> Option<u32> {
        let integer = self.cast::<IntegerType>(cx).map(|ty| ty.width(cx));
        integer.or_else(|| self.float_kind(cx).map(FloatKind::width))
    }

    /// Its format, if it is a float type.
    pub fn float_kind(self, cx: &Context) -> Option<FloatKind> {
        self.cast::<FloatType>(cx).map(|ty| ty.kind(cx))
    }

    /// Whether it is an integer type such as `i32`, and not `si32` or `ui32`.
    pub fn is_signless_integer(self, cx: &Context) -> bool {
        self.cast::<IntegerType>(cx).is_some_and(|ty| ty.signedness(cx) == Signedness::Signless)
    }

    /// Whether it is an integer type, a float type or `index`.
    pub fn is_number(self, cx: &Context) -> bool {
        self == Self::INDEX || self.bit_width(cx).is_some()
    }
}

impl IntegerType {
    /// The most bits that an integer type can have.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// `i32` for 32, and so on.
    ///
    /// # Panics
    /// If `width` is over [`MAX_WIDTH`](Self::MAX_WIDTH).
    pub fn signless(cx: &Context, width: u32) -> Self {
        Self::new(cx, width, Signedness::Signless)
    }

    pub(crate) fn verify(_: &Context, width: u32, _: Signedness) -> Result<()> {
        require(width <= Self::MAX_WIDTH, format_args!("integer bitwidth is limited to {} bits", Self::MAX_WIDTH))
    }
}

impl ComplexType {
    pub(crate) fn verify(cx: &Context, element_type: Type) -> Result<()> {
        require(element_type.bit_width(cx).is_some(), "invalid element type for complex")
    }
}
