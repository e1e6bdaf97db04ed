//! The ops of `math`.

use tomlir::Type;
use tomlir::number::{Float, FloatKind, Rounding};
use tomlir::rewrite::Failure;

use super::Patterns;
use super::build::Build;
use super::elementwise::Rule::{self, Formula, Libm, TotalOp, Unary};
use super::loops::Loop;
use super::number::Number;
use crate::llvm::{self, FCmpPredicate, ICmpPredicate};
use crate::math;

const MATH: &[(&str, Rule)] = &[
    (math::AbsFOp::NAME, Rule::Op(llvm::FAbsOp::NAME)),
    (math::CopySignOp::NAME, Rule::Op(llvm::CopySignOp::NAME)),
    (math::CeilOp::NAME, Rule::Op(llvm::FCeilOp::NAME)),
    (math::FloorOp::NAME, Rule::Op(llvm::FFloorOp::NAME)),
    (math::TruncOp::NAME, Rule::Op(llvm::FTruncOp::NAME)),
    (math::RoundOp::NAME, Rule::Op(llvm::RoundOp::NAME)),
    (math::RoundEvenOp::NAME, Rule::Op(llvm::RoundEvenOp::NAME)),
    (math::ClampFOp::NAME, Formula(|it| Ok(vec![clamp(it[0], it[1], it[2])]))),
    (math::FmaOp::NAME, Rule::Op(llvm::FMAOp::NAME)),
    (math::PowFOp::NAME, Rule::Op(llvm::PowOp::NAME)),
    (math::FPowIOp::NAME, Formula(|it| Ok(vec![float_power(it[0], it[1])?]))),
    (math::SqrtOp::NAME, Rule::Op(llvm::SqrtOp::NAME)),
    (math::RsqrtOp::NAME, Unary(|x| x.float(1.0) / x.sqrt())),
    (math::CbrtOp::NAME, Libm("cbrt")),
    (math::ExpOp::NAME, Rule::Op(llvm::ExpOp::NAME)),
    (math::Exp2Op::NAME, Rule::Op(llvm::Exp2Op::NAME)),
    (math::ExpM1Op::NAME, Unary(|x| x.apply(llvm::ExpOp::NAME, &[]) - x.float(1.0))),
    (math::LogOp::NAME, Rule::Op(llvm::LogOp::NAME)),
    (math::Log2Op::NAME, Rule::Op(llvm::Log2Op::NAME)),
    (math::Log10Op::NAME, Rule::Op(llvm::Log10Op::NAME)),
    (math::Log1pOp::NAME, Unary(|x| (x.float(1.0) + x).apply(llvm::LogOp::NAME, &[]))),
    (math::ErfOp::NAME, Libm("erf")),
    (math::ErfcOp::NAME, Libm("erfc")),
    (math::SinOp::NAME, Rule::Op(llvm::SinOp::NAME)),
    (math::CosOp::NAME, Rule::Op(llvm::CosOp::NAME)),
    (math::TanOp::NAME, Rule::Op(llvm::TanOp::NAME)),
    (
        math::SincosOp::NAME,
        Formula(|it| Ok([llvm::SinOp::NAME, llvm::CosOp::NAME].map(|op| it[0].apply(op, &[])).into())),
    ),
    (math::AsinOp::NAME, Rule::Op(llvm::ASinOp::NAME)),
    (math::AcosOp::NAME, Rule::Op(llvm::ACosOp::NAME)),
    (math::AtanOp::NAME, Rule::Op(llvm::ATanOp::NAME)),
    (math::Atan2Op::NAME, Rule::Op(llvm::ATan2Op::NAME)),
    (math::SinhOp::NAME, Rule::Op(llvm::SinhOp::NAME)),
    (math::CoshOp::NAME, Rule::Op(llvm::CoshOp::NAME)),
    (math::TanhOp::NAME, Rule::Op(llvm::TanhOp::NAME)),
    (math::AsinhOp::NAME, Libm("asinh")),
    (math::AcoshOp::NAME, Libm("acosh")),
    (math::AtanhOp::NAME, Libm("atanh")),
    (math::IsNaNOp::NAME, Unary(|x| x.fcmp(FCmpPredicate::Uno, x))),
    (math::IsInfOp::NAME, Unary(|x| x.abs().is(f64::INFINITY))),
    (math::IsFiniteOp::NAME, Unary(is_finite)),
    (math::IsNormalOp::NAME, Unary(is_normal)),
    (math::AbsIOp::NAME, TotalOp(llvm::AbsOp::NAME, "is_int_min_poison")),
    (math::CountLeadingZerosOp::NAME, TotalOp(llvm::CountLeadingZerosOp::NAME, "is_zero_poison")),
    (math::CountTrailingZerosOp::NAME, TotalOp(llvm::CountTrailingZerosOp::NAME, "is_zero_poison")),
    (math::CtPopOp::NAME, Rule::Op(llvm::CtPopOp::NAME)),
    (math::IPowIOp::NAME, Formula(|it| Ok(vec![integer_power(it[0], it[1])?]))),
];

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add_elementwise(MATH);
}

fn clamp<'s>(x: Number<'s>, least: Number<'s>, most: Number<'s>) -> Number<'s> {
    x.apply(llvm::MinimumOp::NAME, &[most]).apply(llvm::MaximumOp::NAME, &[least])
}

fn is_finite(x: Number<'_>) -> Number<'_> {
    x.abs().fcmp(FCmpPredicate::Olt, x.float(f64::INFINITY))
}

/// What is normal goes by the operand's own type, which may be narrower than that of `x`.
fn is_normal(x: Number<'_>) -> Number<'_> {
    let operand = x.scope.root().operands(&x.scope.builder())[0];
    let kinds = x.scope.number(operand).float_kind().zip(x.float_kind());
    let (own, computed) = kinds.expect("both are floats");
    let least = match own {
        // It has no subnormal numbers.
        FloatKind::F8E8M0FNU => Float::from_bits(own, 0),
        // It has the same exponents, and stores its leading bit.
        FloatKind::F80 => Float::from_bits(FloatKind::F128, 1 << (FloatKind::F128.precision() - 1)),
        _ => Float::from_bits(own, 1 << (own.precision() - 1)),
    };
    let least = least.convert(computed, Rounding::NearestEven).and_then(|it| it.if_exact()).expect("it fits");
    x.abs().fcmp(FCmpPredicate::Oge, x.exact_float(least)) & is_finite(x)
}

/// With a negative exponent only 1 and -1 give other than 0. For those, only the exponent's lowest bit counts.
fn integer_power<'s>(base: Number<'s>, exponent: Number<'s>) -> Result<Number<'s>, Failure> {
    let power = unsigned_power(base, exponent, base.integer(1))?;
    let differs = |unit: i64| base.icmp(ICmpPredicate::Ne, base.integer(unit));
    Ok((exponent.is_negative() & differs(1) & differs(-1)).select(base.integer(0), power))
}

fn float_power<'s>(base: Number<'s>, exponent: Number<'s>) -> Result<Number<'s>, Failure> {
    // The intrinsic can be compiled only with one `i32` as its exponent.
    if !exponent.is_vector() && exponent.width() <= 32 {
        return Ok(base.apply(llvm::PowIOp::NAME, &[exponent.cast(llvm::SExtOp::NAME, Type::I32)]));
    }
    let (base, is_negative) = (base.at_least_f32(), exponent.is_negative());
    let one = base.float(1.0);
    let power = unsigned_power(base, is_negative.select(exponent.integer(0) - exponent, exponent), one)?;
    Ok(is_negative.select(one / power, power))
}

/// Squares the base for each bit of the exponent, and multiplies by it where that bit is set.
fn unsigned_power<'s>(base: Number<'s>, exponent: Number<'s>, one: Number<'s>) -> Result<Number<'s>, Failure> {
    let scope = base.scope;
    // A number stops at its highest set bit. A vector must go through all its bits, and this has as many.
    let rounds = match exponent.is_vector() {
        true => {
            let element = exponent.element_type();
            scope.builder().integer(element, (-1).into())
        }
        false => exponent.value,
    };
    let squaring = Loop::begin(&mut scope.builder(), &[one.value, base.value, exponent.value, rounds])?;
    let [power, base, exponent, rounds] = [0, 1, 2, 3].map(|index| scope.number(squaring.values[index]));
    let has_more = rounds.icmp(ICmpPredicate::Ne, rounds.integer(0));
    squaring.continue_if(&mut scope.builder(), has_more.value);
    let halve = |bits: Number<'s>| if bits.width() == 1 { bits.integer(0) } else { bits >> bits.integer(1) };
    let is_odd = exponent.cast(llvm::TruncOp::NAME, Type::I1);
    let next = [is_odd.select(power * base, power), base * base, halve(exponent), halve(rounds)];
    squaring.end(&mut scope.builder(), &next.map(|number| number.value));
    Ok(power)
}
