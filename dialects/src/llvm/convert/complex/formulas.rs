//! The functions of complex numbers, in terms of those of real ones.

use std::ops::{Add, Div, Mul, Sub};

use tomlir::rewrite::Failure;

use crate::llvm::convert::number::Number;
use crate::llvm::{self, FCmpPredicate};

/// The real part and the imaginary one.
#[derive(Clone, Copy)]
pub(super) struct Complex<'s>(pub(super) Number<'s>, pub(super) Number<'s>);

fn exp(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::ExpOp::NAME, &[])
}

fn log(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::LogOp::NAME, &[])
}

fn sin(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::SinOp::NAME, &[])
}

fn cos(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::CosOp::NAME, &[])
}

fn sinh(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::SinhOp::NAME, &[])
}

fn cosh(x: Number<'_>) -> Number<'_> {
    x.apply(llvm::CoshOp::NAME, &[])
}

fn copysign<'s>(magnitude: Number<'s>, sign: Number<'s>) -> Number<'s> {
    magnitude.apply(llvm::CopySignOp::NAME, &[sign])
}

/// The product, which is zero if `exact` is, even where `large` has overflowed.
fn times<'s>(exact: Number<'s>, large: Number<'s>) -> Number<'s> {
    exact * exact.is_zero().select(copysign(large.float(1.0), large), large)
}

impl<'s> Complex<'s> {
    fn real(self, number: f64) -> Self {
        Self(self.0.float(number), self.0.float(0.0))
    }

    /// `other` where `condition` holds.
    fn or_if(self, condition: Number<'s>, other: Self) -> Self {
        Self(condition.select(other.0, self.0), condition.select(other.1, self.1))
    }

    pub(super) fn compare(
        self,
        test: FCmpPredicate,
        other: Self,
        join: fn(Number<'s>, Number<'s>) -> Number<'s>,
    ) -> Number<'s> {
        join(self.0.fcmp(test, other.0), self.1.fcmp(test, other.1))
    }

    fn is_zero(self) -> Number<'s> {
        self.0.is_zero() & self.1.is_zero()
    }

    pub(super) fn times_i(self) -> Self {
        Self(-self.1, self.0)
    }

    pub(super) fn over_i(self) -> Self {
        Self(self.1, -self.0)
    }

    /// The square of its magnitude.
    pub(super) fn norm(self) -> Number<'s> {
        self.0 * self.0 + self.1 * self.1
    }

    /// Its magnitude, with no overflow on the way.
    fn hypot(self) -> Result<Number<'s>, Failure> {
        self.0.call_libm("hypot", &[self.1])
    }

    pub(super) fn angle(self) -> Number<'s> {
        self.1.apply(llvm::ATan2Op::NAME, &[self.0])
    }

    pub(super) fn sign(self) -> Result<Self, Failure> {
        let magnitude = self.hypot()?;
        Ok(Self(self.0 / magnitude, self.1 / magnitude).or_if(self.is_zero(), self))
    }

    /// The larger part of the root comes from a sum, and the smaller from that by a division, so nothing cancels.
    pub(super) fn sqrt(self) -> Result<Self, Failure> {
        let Self(re, im) = self;
        // A large number is scaled down so that the sum does not overflow, and a small one up to keep its bits.
        let is_large = (re.abs() + im.abs()).fcmp(FCmpPredicate::Ogt, re.float(1.0));
        let scale = is_large.select(re.float(0.25), re.float(2f64.powi(32)));
        let scaled = Self(re * scale, im * scale);
        let larger = ((scaled.0.abs() + scaled.hypot()?) * re.float(0.5)).sqrt() / scale.sqrt();
        let smaller = im.abs() / (larger + larger);
        let root = Self(larger, copysign(smaller, im));
        let root = root.or_if(re.fcmp(FCmpPredicate::Olt, re.float(0.0)), Self(smaller, copysign(larger, im)));
        Ok(root.or_if(self.is_zero() | im.abs().is(f64::INFINITY), Self(im.abs(), im)))
    }

    pub(super) fn rsqrt(self) -> Result<Self, Failure> {
        let root = self.sqrt()?;
        let magnitude = root.hypot()?;
        let [re, im] = [root.0, -root.1].map(|part| part / magnitude / magnitude);
        let at_infinity = Self(re.float(0.0), copysign(re.float(0.0), -self.1));
        let at_zero = Self(re.float(f64::INFINITY), re.float(f64::NAN));
        Ok(Self(re, im).or_if(magnitude.is(f64::INFINITY), at_infinity).or_if(self.is_zero(), at_zero))
    }

    pub(super) fn exp(self) -> Self {
        let Self(re, im) = self;
        // The parts may fit where the magnitude does not, so that is then applied in two halves.
        let (magnitude, one) = (exp(re), re.float(1.0));
        let overflows = magnitude.is(f64::INFINITY);
        let half = exp(re * re.float(0.5));
        let (first, second) = (overflows.select(half, magnitude), overflows.select(half, one));
        let power = Self(cos(im) * first * second, im.is_zero().select(im, sin(im) * first * second));
        power.or_if(
            re.is(f64::NEG_INFINITY) & im.abs().fcmp(FCmpPredicate::Uge, im.float(f64::INFINITY)),
            self.real(0.0),
        )
    }

    /// Near zero the real part is `expm1(re) cos(im) + (cos(im) - 1)`, with the last term from a sine.
    pub(super) fn expm1(self) -> Result<Self, Failure> {
        let (Self(re, im), power) = (self, self.exp());
        let sine = sin(im * im.float(0.5));
        let near_zero = re.call_libm("expm1", &[])? * cos(im) - (sine + sine) * sine;
        let is_near = re.abs().fcmp(FCmpPredicate::Olt, re.float(1.0));
        Ok(Self(is_near.select(near_zero, power.0 - re.float(1.0)), power.1))
    }

    pub(super) fn log(self) -> Result<Self, Failure> {
        Ok(Self(log(self.hypot()?), self.angle()))
    }

    /// Near zero, adding 1 would lose the low bits.
    pub(super) fn log1p(self) -> Result<Self, Failure> {
        let Self(re, im) = self;
        let (plain, half) = (Self(re + re.float(1.0), im).log()?, re.float(0.5));
        let near_zero = (re + re + self.norm()).call_libm("log1p", &[])? * half;
        Ok(Self((re.abs() + im.abs()).fcmp(FCmpPredicate::Olt, half).select(near_zero, plain.0), plain.1))
    }

    pub(super) fn sin(self) -> Self {
        Self(times(sin(self.0), cosh(self.1)), cos(self.0) * sinh(self.1))
    }

    pub(super) fn cos(self) -> Self {
        Self(cos(self.0) * cosh(self.1), -times(sin(self.0), sinh(self.1)))
    }

    /// The addition theorem, on `tanh(re)` and `tan(im)`, neither of which overflows.
    pub(super) fn tanh(self) -> Self {
        let Self(re, im) = self;
        let (a, b) = (re.apply(llvm::TanhOp::NAME, &[]), im.apply(llvm::TanOp::NAME, &[]));
        let (one, secant, product) = (re.float(1.0), re.float(1.0) / cosh(re), a * b);
        let divisor = one + product * product;
        let quotient = Self(a * (one + b * b) / divisor, im.is_zero().select(im, b * secant * secant / divisor));
        quotient.or_if(re.abs().is(f64::INFINITY), Self(a, copysign(re.float(0.0), b)))
    }

    pub(super) fn pow(self, exponent: Self) -> Result<Self, Failure> {
        let power = (exponent * self.log()?).exp();
        let is_positive = exponent.0.fcmp(FCmpPredicate::Ogt, exponent.0.float(0.0));
        let is_one = exponent.is_zero() | (self.0.is(1.0) & self.1.is_zero());
        Ok(power.or_if(self.is_zero() & is_positive, self.real(0.0)).or_if(is_one, self.real(1.0)))
    }

    pub(super) fn atan2(self, x: Self) -> Result<Self, Failure> {
        Ok(((x + self.times_i()) / (x * x + self * self).sqrt()?).log()?.over_i())
    }
}

impl Add for Complex<'_> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Complex<'_> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul for Complex<'_> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 - self.1 * other.1, self.1 * other.0 + self.0 * other.1)
    }
}

impl Div for Complex<'_> {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let norm = other.norm();
        Self((self.0 * other.0 + self.1 * other.1) / norm, (self.1 * other.0 - self.0 * other.1) / norm)
    }
}
