//! Folding the ops on constants.
//!
//! What has an exact answer folds in every float type. The rest is computed in `f64` by the host's library, and folds
//! only in `f32` and `f64`.

use tomlir::number::{Float, FloatKind, Integer, Rounding};
use tomlir::{Fold, Ir};

use crate::arith::int::Int;
use crate::arith::lanes::{self, Binary, binary_folders};

/// Implements the `fold` hook of ops with one operand, each by a function of one element.
macro_rules! unary_folders {
    ($($op:ident, $hooks:ident, $constants:ident => $compute:expr;)*) => {$(
        impl super::$hooks for super::$op {
            fn fold(self, ir: &mut Ir, constants: super::$constants) -> Option<Fold> {
                lanes::map(ir, self.result(ir).ty(ir), constants.operand, $compute).map(Into::into)
            }
        }
    )*};
}

unary_folders! {
    AbsFOp, AbsFOpHooks, AbsFOpConstants => |a: &Float| Some(with_sign(*a, false));
    CeilOp, CeilOpHooks, CeilOpConstants => whole(Rounding::Up);
    FloorOp, FloorOpHooks, FloorOpConstants => whole(Rounding::Down);
    TruncOp, TruncOpHooks, TruncOpConstants => whole(Rounding::TowardZero);
    RoundOp, RoundOpHooks, RoundOpConstants => whole(Rounding::NearestAway);
    RoundEvenOp, RoundEvenOpHooks, RoundEvenOpConstants => whole(Rounding::NearestEven);

    SqrtOp, SqrtOpHooks, SqrtOpConstants => on_host(f64::sqrt);
    ExpOp, ExpOpHooks, ExpOpConstants => on_host(f64::exp);
    Exp2Op, Exp2OpHooks, Exp2OpConstants => on_host(f64::exp2);
    ExpM1Op, ExpM1OpHooks, ExpM1OpConstants => on_host(f64::exp_m1);
    LogOp, LogOpHooks, LogOpConstants => on_host(f64::ln);
    Log2Op, Log2OpHooks, Log2OpConstants => on_host(f64::log2);
    Log10Op, Log10OpHooks, Log10OpConstants => on_host(f64::log10);
    Log1pOp, Log1pOpHooks, Log1pOpConstants => on_host(f64::ln_1p);
    SinOp, SinOpHooks, SinOpConstants => on_host(f64::sin);
    CosOp, CosOpHooks, CosOpConstants => on_host(f64::cos);
    TanOp, TanOpHooks, TanOpConstants => on_host(f64::tan);
    AsinOp, AsinOpHooks, AsinOpConstants => on_host(f64::asin);
    AcosOp, AcosOpHooks, AcosOpConstants => on_host(f64::acos);
    AtanOp, AtanOpHooks, AtanOpConstants => on_host(f64::atan);
    SinhOp, SinhOpHooks, SinhOpConstants => on_host(f64::sinh);
    CoshOp, CoshOpHooks, CoshOpConstants => on_host(f64::cosh);
    TanhOp, TanhOpHooks, TanhOpConstants => on_host(f64::tanh);
    AsinhOp, AsinhOpHooks, AsinhOpConstants => roughly_on_host(f64::asinh);
    AcoshOp, AcoshOpHooks, AcoshOpConstants => roughly_on_host(f64::acosh);
    AtanhOp, AtanhOpHooks, AtanhOpConstants => roughly_on_host(f64::atanh);

    IsFiniteOp, IsFiniteOpHooks, IsFiniteOpConstants => |a: &Float| Some(is_finite(*a));
    IsInfOp, IsInfOpHooks, IsInfOpConstants => |a: &Float| Some(a.is_infinite());
    IsNaNOp, IsNaNOpHooks, IsNaNOpConstants => |a: &Float| Some(a.is_nan());
    IsNormalOp, IsNormalOpHooks, IsNormalOpConstants => is_normal;

    AbsIOp, AbsIOpHooks, AbsIOpConstants => |a: &Int| Some(a.signed().abs());
    CountLeadingZerosOp, CountLeadingZerosOpHooks, CountLeadingZerosOpConstants =>
        count(|bits, width| bits.leading_zeros() - (u128::BITS - width));
    CountTrailingZerosOp, CountTrailingZerosOpHooks, CountTrailingZerosOpConstants =>
        count(|bits, width| bits.trailing_zeros().min(width));
    CtPopOp, CtPopOpHooks, CtPopOpConstants => count(|bits, _| bits.count_ones());
}

binary_folders! {
    CopySignOp, CopySignOpHooks, CopySignOpConstants =>
        |op| op.evaluate(|a: &Float, b| Some(with_sign(*a, b.is_sign_negative())));
    PowFOp, PowFOpHooks, PowFOpConstants => |op| op.evaluate(|a: &Float, b| on_host(|a| a.powf(b.to_f64()))(a));
    Atan2Op, Atan2OpHooks, Atan2OpConstants => |op| op.evaluate(|a: &Float, b| on_host(|a| a.atan2(b.to_f64()))(a));
    IPowIOp, IPowIOpHooks, IPowIOpConstants => |op| op.evaluate(power);
}

fn with_sign(value: Float, is_negative: bool) -> Float {
    if value.is_sign_negative() == is_negative { value } else { -value }
}

fn is_finite(value: Float) -> bool {
    !value.is_infinite() && !value.is_nan()
}

/// In the IEEE layouts, which these widths have, a number is subnormal or zero if its exponent's bits are clear.
fn is_normal(value: &Float) -> Option<bool> {
    let has_exponent = with_sign(*value, false).to_bits() >> (value.kind().precision() - 1) != 0;
    matches!(value.kind().width(), 16 | 32 | 64 | 128).then_some(is_finite(*value) && has_exponent)
}

/// Rounds to a whole number. A zero keeps the operand's sign.
fn whole(rounding: Rounding) -> impl Fn(&Float) -> Option<Float> {
    move |value| {
        if value.is_infinite() {
            return Some(*value);
        }
        let rounded = Float::from_integer(value.kind(), &value.to_integer(rounding)?.value, rounding).if_exact()?;
        Some(with_sign(rounded, value.is_sign_negative()))
    }
}

/// A NaN is not folded, since its sign and payload are the target's to choose.
fn on_host(function: impl Fn(f64) -> f64) -> impl Fn(&Float) -> Option<Float> {
    move |value| {
        let result = matches!(value.kind(), FloatKind::F32 | FloatKind::F64).then(|| function(value.to_f64()))?;
        (!result.is_nan()).then(|| Float::from_f64(value.kind(), result))
    }
}

/// For a function that Rust computes by a formula, which can lose the last digits of an `f64`, or overflow it.
fn roughly_on_host(function: fn(f64) -> f64) -> impl Fn(&Float) -> Option<Float> {
    move |value| on_host(function)(value).filter(|_| value.kind() == FloatKind::F32)
}

/// Counts in the bits of an integer, given with its width.
fn count(counter: fn(u128, u32) -> u32) -> impl Fn(&Int) -> Option<Integer> {
    move |value| {
        let bits = value.unsigned().to_u128().filter(|_| value.width() <= u128::BITS)?;
        Some(i64::from(counter(bits, value.width())).into())
    }
}

fn power(base: &Int, exponent: &Int) -> Option<Integer> {
    let (mut base, mut exponent) =
        (base.signed().to_i128().filter(|_| base.width() <= 128)?, exponent.signed().to_i128()?);
    if exponent < 0 {
        match base {
            0 => return None,
            1 | -1 => exponent &= 1,
            _ => return Some(0.into()),
        }
    }
    let mut result = 1_i128;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = result.wrapping_mul(base);
        }
        base = base.wrapping_mul(base);
        exponent >>= 1;
    }
    Some(result.into())
}
