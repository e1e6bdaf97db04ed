//! Floats of every kind: storage and conversions.

use std::fmt;

use num_bigint::BigInt;

use super::encoding::{Binary, Class, QUIET};
use super::{FloatKind, Integer};

/// A value of one of MLIR's float types.
///
/// `==` and `Hash` go by kind and bits, so NaN equals itself and the two zeros differ; use
/// [`compare`](Self::compare) for the numeric order. `Display` gives the text that MLIR prints.
///
/// Arithmetic rounds to nearest, ties to even, into the kind of the left operand. In arithmetic and
/// conversions alike, a result beyond a kind with no infinity is NaN, or the greatest value if there is
/// no NaN either.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    kind: FloatKind,
    bits: u128,
}

/// Which neighbour stands in for a value that cannot be represented.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// The nearer one; on a tie, the even one.
    #[default]
    NearestEven,
    /// The nearer one; on a tie, the one further from zero.
    NearestAway,
    /// The one nearer to zero.
    TowardZero,
    /// The greater one.
    Up,
    /// The lesser one.
    Down,
}

impl Rounding {
    /// Whether a magnitude with this sign never grows.
    pub(super) fn truncates(self, negative: bool) -> bool {
        matches!((self, negative), (Self::TowardZero, _) | (Self::Up, true) | (Self::Down, false))
    }
}

/// The result of a conversion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rounded<T> {
    /// The converted value.
    pub value: T,
    /// Whether the conversion lost nothing.
    pub exact: bool,
}

impl<T> Rounded<T> {
    pub(super) fn exact(value: T) -> Self {
        Self { value, exact: true }
    }

    pub(super) fn inexact(value: T) -> Self {
        Self { value, exact: false }
    }

    /// The value, if the conversion lost nothing.
    pub fn if_exact(self) -> Option<T> {
        self.exact.then_some(self.value)
    }
}

impl Float {
    /// The float with this bit pattern. Bits beyond the kind's width are dropped.
    pub const fn from_bits(kind: FloatKind, bits: u128) -> Self {
        Self { kind, bits: bits & (u128::MAX >> (128 - kind.width())) }
    }

    /// The bit pattern, in the low [`width`](FloatKind::width) bits.
    pub const fn to_bits(self) -> u128 {
        self.bits
    }

    /// The format of the value.
    pub const fn kind(self) -> FloatKind {
        self.kind
    }

    /// The value of `kind` nearest to `value`. NaN gives zero in a kind that has no NaN;
    /// [`convert`](Self::convert) tells what is lost.
    pub fn from_f64(kind: FloatKind, value: f64) -> Self {
        let converted = Self::from(value).convert(kind, Rounding::NearestEven);
        converted.unwrap_or_else(|| kind.zero(false)).value
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        let converted = self.convert(FloatKind::F64, Rounding::NearestEven);
        converted.map_or(f64::NAN, |rounded| f64::from_bits(rounded.value.bits as u64))
    }

    /// The value in another kind, or `None` for a NaN if `kind` has none.
    ///
    /// In another kind a NaN comes out quiet, and is exact if it was quiet and keeps its whole payload.
    pub fn convert(self, kind: FloatKind, rounding: Rounding) -> Option<Rounded<Self>> {
        if kind == self.kind {
            return Some(Rounded::exact(self));
        }
        let negative = self.is_sign_negative();
        Some(match self.class() {
            Class::Zero => kind.zero(negative),
            Class::Finite(magnitude) => kind.round(negative, magnitude, rounding),
            Class::Infinite => kind.infinity(negative),
            Class::Nan(payload) => {
                let value = kind.nan(negative, payload)?;
                let exact =
                    payload & QUIET != 0 && matches!(value.class(), Class::Nan(kept) if kept & payload == payload);
                Rounded { value, exact }
            }
        })
    }

    /// The value of `kind` that an integer rounds to.
    pub fn from_integer(kind: FloatKind, value: &Integer, rounding: Rounding) -> Rounded<Self> {
        let magnitude = Binary::from_big(value.to_big().magnitude(), 0);
        kind.round(value.is_negative(), magnitude, rounding)
    }

    /// The integer that the value rounds to, or `None` for an infinity or NaN.
    pub fn to_integer(self, rounding: Rounding) -> Option<Rounded<Integer>> {
        let negative = self.is_sign_negative();
        match self.class() {
            Class::Zero => Some(Rounded::exact(Integer::ZERO)),
            Class::Finite(magnitude) => {
                let unit = magnitude.exponent.max(0);
                let Rounded { value, exact } = magnitude.round_to(unit, negative, rounding);
                let value = Integer::from_big(BigInt::from(value) << unit);
                Some(Rounded { value: if negative { -value } else { value }, exact })
            }
            Class::Infinite | Class::Nan(_) => None,
        }
    }

    /// Whether the value is zero, of either sign.
    pub fn is_zero(self) -> bool {
        matches!(self.class(), Class::Zero)
    }

    /// Whether the value is an infinity, of either sign.
    pub fn is_infinite(self) -> bool {
        matches!(self.class(), Class::Infinite)
    }

    /// Whether the value is a NaN.
    pub fn is_nan(self) -> bool {
        matches!(self.class(), Class::Nan(_))
    }

    /// Whether the value has a minus sign, as a zero or a NaN may too.
    pub fn is_sign_negative(self) -> bool {
        let sign = self.kind.sign_mask();
        self.bits & sign != 0 && (self.bits != sign || self.is_zero())
    }
}

impl From<f32> for Float {
    fn from(value: f32) -> Self {
        Self::from_bits(FloatKind::F32, value.to_bits().into())
    }
}

impl From<f64> for Float {
    fn from(value: f64) -> Self {
        Self::from_bits(FloatKind::F64, value.to_bits().into())
    }
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.kind)
    }
}
