//! IEEE arithmetic on [`Float`], the same for every kind: compute exactly, then round once.
//!
//! A NaN operand is passed on quieted, the left one first. An invalid operation gives a positive
//! quiet NaN with an empty payload. Neither depends on the host.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use num_bigint::{BigInt, BigUint, Sign};

use super::encoding::{Binary, Class, QUIET};
use super::kind::Specials;
use super::{Float, Rounding};

impl Float {
    fn nearest(self, negative: bool, magnitude: Binary) -> Self {
        self.kind().round(negative, magnitude, Rounding::NearestEven).value
    }

    /// The NaN that an operation on these operands gives, if the kind has one.
    fn nan_from(self, other: Self) -> Option<Self> {
        match (self.class(), other.class()) {
            (Class::Nan(payload), _) => self.kind().nan(self.is_sign_negative(), payload),
            (_, Class::Nan(payload)) => self.kind().nan(other.is_sign_negative(), payload),
            _ => self.kind().nan(false, QUIET),
        }
    }

    /// For operations that reach NaN only from a NaN or an infinity. A kind that has neither meets
    /// one only in an operand of another kind, and answers zero as `from_f64` does.
    fn nan_or_zero(self, other: Self) -> Self {
        self.nan_from(other).unwrap_or_else(|| self.kind().zero(false).value)
    }

    /// `self` plus the magnitude of `other` with the given sign.
    fn add_signed(self, other: Self, other_negative: bool) -> Self {
        let (kind, negative) = (self.kind(), self.is_sign_negative());
        match (self.class(), other.class()) {
            (Class::Nan(_), _) | (_, Class::Nan(_)) => self.nan_or_zero(other),
            (Class::Infinite, Class::Infinite) if negative != other_negative => self.nan_or_zero(other),
            (Class::Infinite, _) | (Class::Finite(_), Class::Zero) => self,
            (_, Class::Infinite) => kind.infinity(other_negative).value,
            (Class::Zero, Class::Zero) => kind.zero(negative && other_negative).value,
            (Class::Zero, Class::Finite(right)) => self.nearest(other_negative, right),
            (Class::Finite(left), Class::Finite(right)) => {
                let (left, right, unit) = align(left, right);
                let sum = signed(negative, left) + signed(other_negative, right);
                self.nearest(sum.sign() == Sign::Minus, Binary::from_big(sum.magnitude(), unit))
            }
        }
    }

    /// The quotient, or `None` for a division by zero in a kind with no NaN.
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        let kind = self.kind();
        let negative = self.is_sign_negative() != divisor.is_sign_negative();
        match (self.class(), divisor.class()) {
            (Class::Nan(_), _)
            | (_, Class::Nan(_))
            | (Class::Zero, Class::Zero)
            | (Class::Infinite, Class::Infinite) => self.nan_from(divisor),
            (Class::Infinite, _) | (_, Class::Zero) => {
                (kind.format().specials != Specials::Absent).then(|| kind.infinity(negative).value)
            }
            (Class::Zero, _) | (_, Class::Infinite) => Some(kind.zero(negative).value),
            (Class::Finite(left), Class::Finite(right)) => {
                let exponent = left.exponent - right.exponent;
                let (left, right) = (left.significand.into(), right.significand.into());
                Some(self.nearest(negative, Binary::from_ratio(left, &right, exponent)))
            }
        }
    }

    /// The remainder with the sign of `self`, as C's `fmod` gives it, or `None` for a division by
    /// zero in a kind with no NaN.
    pub fn checked_rem(self, divisor: Self) -> Option<Self> {
        match (self.class(), divisor.class()) {
            (Class::Nan(_) | Class::Infinite, _) | (_, Class::Nan(_) | Class::Zero) => self.nan_from(divisor),
            (Class::Zero, _) | (_, Class::Infinite) => Some(self),
            (Class::Finite(left), Class::Finite(right)) => {
                let (left, right, unit) = align(left, right);
                let remainder = Binary::from_big(&(left % right), unit);
                Some(self.nearest(self.is_sign_negative(), remainder))
            }
        }
    }

    /// The value without its minus sign.
    #[must_use]
    pub fn abs(self) -> Self {
        if self.is_sign_negative() { -self } else { self }
    }

    /// The numeric order, in which the zeros are equal, or `None` if either value is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        if self.is_zero() && other.is_zero() {
            return Some(Ordering::Equal);
        }
        self.compare_with_signed_zeros(other)
    }

    fn compare_with_signed_zeros(self, other: Self) -> Option<Ordering> {
        let magnitude = |value: Self| match value.class() {
            Class::Zero => Some((i64::MIN, 0)),
            Class::Finite(finite) => Some((finite.log2(), finite.significand << finite.significand.leading_zeros())),
            Class::Infinite => Some((i64::MAX, 0)),
            Class::Nan(_) => None,
        };
        let by_magnitude = magnitude(self)?.cmp(&magnitude(other)?);
        Some(match (self.is_sign_negative(), other.is_sign_negative()) {
            (false, false) => by_magnitude,
            (true, true) => by_magnitude.reverse(),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
        })
    }

    /// The lesser value, with -0 below +0. A NaN operand gives NaN.
    #[must_use]
    pub fn minimum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Less)
    }

    /// The greater value, with -0 below +0. A NaN operand gives NaN.
    #[must_use]
    pub fn maximum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Greater)
    }

    /// The lesser value, with -0 below +0. A NaN yields to a number, except that (as in MLIR's
    /// folds) a signaling `self` comes out as a quiet NaN.
    #[must_use]
    pub fn min_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Less)
    }

    /// The greater value, with -0 below +0. A NaN yields to a number, except that (as in MLIR's
    /// folds) a signaling `self` comes out as a quiet NaN.
    #[must_use]
    pub fn max_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Greater)
    }

    fn extreme(self, other: Self, wanted: Ordering) -> Self {
        match other.compare_with_signed_zeros(self) {
            Some(order) if order == wanted => other,
            Some(_) => self,
            None => self.nan_or_zero(other),
        }
    }

    fn extreme_number(self, other: Self, wanted: Ordering) -> Self {
        match (self.class(), other.class()) {
            (_, Class::Nan(_)) => self,
            (Class::Nan(payload), _) if payload & QUIET == 0 => self.nan_or_zero(other),
            (Class::Nan(_), _) => other,
            _ => self.extreme(other, wanted),
        }
    }
}

/// Two magnitudes as whole multiples of one power of two, and its exponent.
fn align(left: Binary, right: Binary) -> (BigUint, BigUint, i64) {
    let unit = left.exponent.min(right.exponent);
    let scale = |value: Binary| BigUint::from(value.significand) << (value.exponent - unit);
    (scale(left), scale(right), unit)
}

fn signed(negative: bool, magnitude: BigUint) -> BigInt {
    BigInt::from_biguint(if negative { Sign::Minus } else { Sign::Plus }, magnitude)
}

impl Add for Float {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.add_signed(other, other.is_sign_negative())
    }
}

impl Sub for Float {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add_signed(other, !other.is_sign_negative())
    }
}

impl Mul for Float {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let negative = self.is_sign_negative() != other.is_sign_negative();
        match (self.class(), other.class()) {
            (Class::Nan(_), _)
            | (_, Class::Nan(_))
            | (Class::Zero, Class::Infinite)
            | (Class::Infinite, Class::Zero) => self.nan_or_zero(other),
            (Class::Infinite, _) | (_, Class::Infinite) => self.kind().infinity(negative).value,
            (Class::Zero, _) | (_, Class::Zero) => self.kind().zero(negative).value,
            (Class::Finite(left), Class::Finite(right)) => {
                let product = BigUint::from(left.significand) * right.significand;
                self.nearest(negative, Binary::from_big(&product, left.exponent + right.exponent))
            }
        }
    }
}

impl Neg for Float {
    type Output = Self;

    fn neg(self) -> Self {
        let (kind, bits) = (self.kind(), self.to_bits());
        if kind.is_exponent_only() {
            kind.infinity(true).value
        } else if kind.format().specials == Specials::NanIsNegativeZero && bits & !kind.sign_mask() == 0 {
            // Flipping the sign would swap zero and NaN.
            self
        } else {
            Self::from_bits(kind, bits ^ kind.sign_mask())
        }
    }
}
