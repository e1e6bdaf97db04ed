//! Exact arithmetic on [`Integer`]. Each operation tries `i64` first.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use num_bigint::BigInt;

use super::Integer;

impl Integer {
    /// Applies `small` if the operands and its result fit `i64`, and `big` otherwise.
    fn combine(&self, other: &Self, small: fn(i64, i64) -> Option<i64>, big: fn(&BigInt, &BigInt) -> BigInt) -> Self {
        let operands = self.to_i64().zip(other.to_i64());
        match operands.and_then(|(left, right)| small(left, right)) {
            Some(result) => result.into(),
            None => Self::from_big(big(&self.to_big(), &other.to_big())),
        }
    }

    /// The absolute value.
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The quotient rounded toward zero, or `None` if `divisor` is 0.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.combine(divisor, i64::checked_div, |a, b| a / b))
    }

    /// The remainder with the sign of `self`, or `None` if `divisor` is 0.
    pub fn checked_rem(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.combine(divisor, i64::checked_rem, |a, b| a % b))
    }

    /// The quotient rounded down, or `None` if `divisor` is 0.
    pub fn checked_floor_div(&self, divisor: &Self) -> Option<Self> {
        let quotient = self.checked_div(divisor)?;
        let rounded_up = self.is_negative() != divisor.is_negative() && &quotient * divisor != *self;
        Some(quotient - Self::from(rounded_up))
    }

    /// The remainder with the sign of `divisor`, or `None` if `divisor` is 0.
    pub fn checked_floor_rem(&self, divisor: &Self) -> Option<Self> {
        Some(self - self.checked_floor_div(divisor)? * divisor)
    }

    /// The quotient rounded up, or `None` if `divisor` is 0.
    pub fn checked_ceil_div(&self, divisor: &Self) -> Option<Self> {
        Some(-(-self).checked_floor_div(divisor)?)
    }
}

macro_rules! binary_operator {
    ($trait:ident, $method:ident, $small:expr) => {
        binary_operator!($trait, $method, $small, &Integer, &Integer);
        binary_operator!($trait, $method, $small, &Integer, Integer);
        binary_operator!($trait, $method, $small, Integer, &Integer);
        binary_operator!($trait, $method, $small, Integer, Integer);
    };
    ($trait:ident, $method:ident, $small:expr, $left:ty, $right:ty) => {
        impl $trait<$right> for $left {
            type Output = Integer;

            fn $method(self, other: $right) -> Integer {
                self.combine(&other, $small, |a, b| a.$method(b))
            }
        }
    };
}

binary_operator!(Add, add, i64::checked_add);
binary_operator!(Sub, sub, i64::checked_sub);
binary_operator!(Mul, mul, i64::checked_mul);
binary_operator!(BitAnd, bitand, |a, b| Some(a & b));
binary_operator!(BitOr, bitor, |a, b| Some(a | b));
binary_operator!(BitXor, bitxor, |a, b| Some(a ^ b));

macro_rules! unary_operators {
    ($operand:ty) => {
        impl Neg for $operand {
            type Output = Integer;

            fn neg(self) -> Integer {
                Integer::ZERO - self
            }
        }

        impl Not for $operand {
            type Output = Integer;

            fn not(self) -> Integer {
                Integer::from(-1) - self
            }
        }

        impl Shl<u32> for $operand {
            type Output = Integer;

            fn shl(self, amount: u32) -> Integer {
                match self.to_i64() {
                    Some(value) if amount < 64 => (i128::from(value) << amount).into(),
                    _ => Integer::from_big(&*self.to_big() << amount),
                }
            }
        }

        /// An arithmetic shift, which rounds down.
        impl Shr<u32> for $operand {
            type Output = Integer;

            fn shr(self, amount: u32) -> Integer {
                match self.to_i64() {
                    Some(value) => (value >> amount.min(63)).into(),
                    None => Integer::from_big(&*self.to_big() >> amount),
                }
            }
        }
    };
}

unary_operators!(Integer);
unary_operators!(&Integer);
