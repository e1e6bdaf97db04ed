//! MLIR's float formats, and the few facts that tell them apart.

use std::fmt;

/// Which bit patterns of a format are not numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The top exponent is for infinities and NaNs.
    Ieee,
    /// No infinity; the exponent and fraction are all ones in NaN.
    NanIsAllOnes,
    /// No infinity; NaN takes the place of negative zero.
    NanIsNegativeZero,
    /// Every pattern is a number.
    Absent,
}

/// The layout of a format: from the top, a sign, a biased exponent and a fraction.
#[derive(Clone, Copy)]
pub(super) struct Format {
    name: &'static str,
    pub exponent_bits: u32,
    /// Without the leading bit of the significand, even where that is stored.
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

macro_rules! float_kinds {
    ($($(#[$doc:meta])* $kind:ident = $name:literal,
       $exponent:literal, $fraction:literal, $bias:literal, $specials:ident;)*) => {
        /// A floating-point format: one of MLIR's builtin float types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatKind {
            $($(#[$doc])* $kind,)*
        }

        impl FloatKind {
            /// Every kind, from the narrowest to the widest.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub(super) const fn format(self) -> &'static Format {
                match self {
                    $(Self::$kind => &Format {
                        name: $name,
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        specials: Specials::$specials,
                    },)*
                }
            }
        }
    };
}

// Name, exponent bits, fraction bits, bias, special values.
float_kinds! {
    /// `f4E2M1FN`: no infinity or NaN.
    F4E2M1FN = "f4E2M1FN", 2, 1, 1, Absent;
    /// `f6E2M3FN`: no infinity or NaN.
    F6E2M3FN = "f6E2M3FN", 2, 3, 1, Absent;
    /// `f6E3M2FN`: no infinity or NaN.
    F6E3M2FN = "f6E3M2FN", 3, 2, 3, Absent;
    /// `f8E3M4`: IEEE rules in 8 bits.
    F8E3M4 = "f8E3M4", 3, 4, 3, Ieee;
    /// `f8E4M3`: IEEE rules in 8 bits.
    F8E4M3 = "f8E4M3", 4, 3, 7, Ieee;
    /// `f8E4M3FN`: no infinity.
    F8E4M3FN = "f8E4M3FN", 4, 3, 7, NanIsAllOnes;
    /// `f8E4M3FNUZ`: no infinity or negative zero.
    F8E4M3FNUZ = "f8E4M3FNUZ", 4, 3, 8, NanIsNegativeZero;
    /// `f8E4M3B11FNUZ`: no infinity or negative zero, and an exponent bias of 11.
    F8E4M3B11FNUZ = "f8E4M3B11FNUZ", 4, 3, 11, NanIsNegativeZero;
    /// `f8E5M2`: IEEE rules in 8 bits.
    F8E5M2 = "f8E5M2", 5, 2, 15, Ieee;
    /// `f8E5M2FNUZ`: no infinity or negative zero.
    F8E5M2FNUZ = "f8E5M2FNUZ", 5, 2, 16, NanIsNegativeZero;
    /// `f8E8M0FNU`: positive powers of two, and NaN. Zero rounds to the least of them, and a
    /// negative number to NaN.
    F8E8M0FNU = "f8E8M0FNU", 8, 0, 127, NanIsAllOnes;
    /// `bf16`: the top half of an `f32`.
    BF16 = "bf16", 8, 7, 127, Ieee;
    /// `f16`: IEEE half precision.
    F16 = "f16", 5, 10, 15, Ieee;
    /// `tf32`: the range of `f32` and the precision of `f16`, in 19 bits.
    TF32 = "tf32", 8, 10, 127, Ieee;
    /// `f32`: IEEE single precision.
    F32 = "f32", 8, 23, 127, Ieee;
    /// `f64`: IEEE double precision.
    F64 = "f64", 11, 52, 1023, Ieee;
    /// `f80`: x87 extended precision.
    F80 = "f80", 15, 63, 16383, Ieee;
    /// `f128`: IEEE quadruple precision.
    F128 = "f128", 15, 112, 16383, Ieee;
}

impl FloatKind {
    /// The type's name in MLIR text, such as `bf16`.
    pub const fn name(self) -> &'static str {
        self.format().name
    }

    /// The kind with this [`name`](Self::name).
    pub fn from_name(name: impl AsRef<[u8]>) -> Option<Self> {
        // The usual kinds come last.
        Self::ALL.iter().copied().rfind(|kind| kind.name().as_bytes() == name.as_ref())
    }

    /// The number of bits in a value.
    pub const fn width(self) -> u32 {
        !self.is_exponent_only() as u32 + self.format().exponent_bits + self.exponent_offset()
    }

    /// The number of bits in the significand, counting the leading one.
    pub const fn precision(self) -> u32 {
        self.format().fraction_bits + 1
    }

    /// Whether the format has no sign, no fraction and no zero.
    pub(super) const fn is_exponent_only(self) -> bool {
        matches!(self, Self::F8E8M0FNU)
    }

    /// Whether the significand's leading bit is stored, rather than implied by the exponent.
    pub(super) const fn stores_leading_bit(self) -> bool {
        matches!(self, Self::F80)
    }

    /// The position of the exponent's lowest bit.
    pub(super) const fn exponent_offset(self) -> u32 {
        self.format().fraction_bits + self.stores_leading_bit() as u32
    }
}

impl fmt::Display for FloatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
