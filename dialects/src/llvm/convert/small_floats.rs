//! Floats of 8 bits or fewer. LLVM has no types for them, so each is held as an integer, and computed with as an `f32`.
//!
//! The rounding here also serves wider floats, in the modes that LLVM has no instruction for.

use tomlir::builtin::{FloatType, IntegerType};
use tomlir::number::{Float, FloatKind};
use tomlir::{Context, Type};

use super::number::Number;
use crate::arith::RoundingMode;
use crate::llvm::{self, FCmpPredicate, ICmpPredicate};

/// The kind of `ty`, or of its elements, if that is a small float.
pub(super) fn kind_of(cx: &Context, ty: Type) -> Option<FloatKind> {
    ty.element_type_or_self(cx).float_kind(cx).filter(|kind| kind.width() <= 8)
}

/// `held` stands for a value of the type `original`. Gives it as a number that LLVM can compute with.
pub(super) fn widen(held: Number<'_>, original: Type) -> Number<'_> {
    kind_of(&held.cx(), original).map_or(held, |kind| decode(held, kind))
}

/// Rounds a float, of any width, to what stands for a value of the type `original`. An integer stays as it is.
pub(super) fn narrow(number: Number<'_>, original: Type, rounding: Option<RoundingMode>) -> Number<'_> {
    let cx = &number.cx();
    let element = original.element_type_or_self(cx);
    match (element.float_kind(cx), rounding) {
        (None, _) => number,
        (Some(kind), _) if kind_of(cx, element).is_some() => encode(number, kind, rounding),
        (_, None | Some(RoundingMode::ToNearestEven)) => number.to_float(element),
        // LLVM's own ops can be told which mode the processor is in, but do not set it.
        (Some(kind), _) => encode(number, kind, rounding).cast(llvm::BitcastOp::NAME, element),
    }
}

/// How a kind of float is laid out.
struct Format {
    kind: FloatKind,
    fraction_bits: u32,
    bias: i128,
    sign_bit: i128,
}

impl Format {
    fn of(kind: FloatKind) -> Self {
        let fraction_bits = kind.precision() - 1;
        let bias = (Float::from_f64(kind, 1.0).to_bits() >> fraction_bits) as i128;
        Self { kind, fraction_bits, bias, sign_bit: 1 << (kind.width() - 1) }
    }

    /// The bits that `number` is rounded to.
    fn bits_of(&self, number: f64) -> i128 {
        Float::from_f64(self.kind, number).to_bits() as i128
    }

    /// The bits of the largest finite number. An infinity or a NaN comes next, if there is one.
    fn largest(&self) -> i128 {
        let beyond = Float::from_f64(self.kind, f64::INFINITY);
        if beyond.is_infinite() || beyond.is_nan() { beyond.to_bits() as i128 - 1 } else { self.sign_bit - 1 }
    }

    fn has_negative_zero(&self) -> bool {
        self.bits_of(-0.0) != 0
    }
}

/// The `f32` that equals the small float with these bits.
pub(super) fn decode(bits: Number<'_>, kind: FloatKind) -> Number<'_> {
    let bits = bits.cast(llvm::ZExtOp::NAME, Type::I32);
    let as_float = |bits| Number::cast(bits, llvm::BitcastOp::NAME, Type::F32);
    let equals = |other: i128| bits.icmp(ICmpPredicate::Eq, bits.integer(other));
    if kind == FloatKind::F8E8M0FNU {
        let power = as_float(bits << bits.integer(23));
        return equals(0xFF).select(power.float(f64::NAN), equals(0).select(power.float(2f64.powi(-127)), power));
    }
    let format = Format::of(kind);
    let magnitude = bits & bits.integer(format.sign_bit - 1);
    // With the fractions lined up, only the bias differs. That holds for subnormal numbers too.
    let aligned = as_float(magnitude << bits.integer(23 - format.fraction_bits));
    let mut number = aligned * aligned.float(2f64.powi(127 - format.bias as i32));
    for special in format.largest() + 1..format.sign_bit {
        let value = Float::from_bits(kind, special as u128).to_f64();
        number = magnitude.icmp(ICmpPredicate::Sge, bits.integer(special)).select(number.float(value), number);
        if value.is_nan() {
            break;
        }
    }
    let signed = bits.icmp(ICmpPredicate::Eq, magnitude).select(number, -number);
    if format.has_negative_zero() { signed } else { equals(format.sign_bit).select(signed.float(f64::NAN), signed) }
}

/// The bits of the narrower float that `number` is rounded to.
pub(super) fn encode(number: Number<'_>, kind: FloatKind, rounding: Option<RoundingMode>) -> Number<'_> {
    let cx = &number.cx();
    let number = match number.float_kind() {
        _ if kind == FloatKind::F8E8M0FNU => number.to_float(Type::F32),
        // Its leading bit is stored, unlike that of the others.
        Some(FloatKind::F80) => number.to_float(FloatType::new(cx, FloatKind::F128).into()),
        _ => number.at_least_f32(),
    };
    let bits = number.cast(llvm::BitcastOp::NAME, IntegerType::signless(cx, number.width()).into());
    let magnitude = (bits << bits.integer(1)) >> bits.integer(1);
    let rounded = if kind == FloatKind::F8E8M0FNU {
        // Such a number is a scale, which is by default the exponent alone.
        let exponent = shift_rounding(magnitude, bits.integer(23), bits, rounding.unwrap_or(RoundingMode::TowardZero));
        exponent.apply(llvm::UMinOp::NAME, &[bits.integer(0xFF)])
    } else {
        round(number, bits, magnitude, &Format::of(kind), rounding.unwrap_or(RoundingMode::ToNearestEven))
    };
    rounded.cast(llvm::TruncOp::NAME, IntegerType::signless(cx, kind.width()).into())
}

/// `bits` are those of `number`, and `magnitude` is the same without the sign.
fn round<'s>(
    number: Number<'s>,
    bits: Number<'s>,
    magnitude: Number<'s>,
    to: &Format,
    mode: RoundingMode,
) -> Number<'s> {
    let from = Format::of(number.float_kind().expect("it is a float"));
    let (constant, max) = (|it: i128| bits.integer(it), |a: Number<'s>, b| a.apply(llvm::SMaxOp::NAME, &[b]));
    let [from_fraction, to_fraction] = [from.fraction_bits, to.fraction_bits].map(i128::from);

    // Exponents here count from that of the least normal number, which subnormal numbers share.
    let exponent = max(magnitude >> constant(from_fraction), constant(1)) - constant(1);
    let significand = magnitude - (exponent << constant(from_fraction));
    let wanted = exponent - constant(from.bias - to.bias);
    let new_exponent = max(wanted, constant(0));
    // A subnormal result loses more bits. Past a point all are lost, and the shift must stay below the width.
    let more_lost = (new_exponent - wanted).apply(llvm::SMinOp::NAME, &[constant(to_fraction + 2)]);
    let kept = shift_rounding(significand, more_lost + constant(from_fraction - to_fraction), bits, mode);
    // The leading bit, and any carry, go on into the exponent.
    let rounded = (new_exponent << constant(to_fraction)) + kept;

    let (largest, infinity) = (constant(to.largest()), constant(to.bits_of(f64::INFINITY)));
    let too_large = match mode {
        RoundingMode::TowardZero => largest,
        RoundingMode::Upward => bits.is_negative().select(largest, infinity),
        RoundingMode::Downward => bits.is_negative().select(infinity, largest),
        _ => infinity,
    };
    let too_large = number.abs().is(f64::INFINITY).select(infinity, too_large);
    let unsigned = rounded.icmp(ICmpPredicate::Sgt, largest).select(too_large, rounded);
    let unsigned = number.fcmp(FCmpPredicate::Uno, number).select(constant(to.bits_of(f64::NAN)), unsigned);
    let signed = bits.is_negative().select(unsigned | constant(to.sign_bit), unsigned);
    if to.has_negative_zero() { signed } else { unsigned.is_zero().select(unsigned, signed) }
}

/// `magnitude >> shift`, rounded for a number that has the sign of the integer `signed`.
fn shift_rounding<'s>(magnitude: Number<'s>, shift: Number<'s>, signed: Number<'s>, mode: RoundingMode) -> Number<'s> {
    let (zero, one) = (shift.integer(0), shift.integer(1));
    let unit = one << shift;
    let increment = match mode {
        RoundingMode::ToNearestEven => (unit >> one) - one + ((magnitude >> shift) & one),
        RoundingMode::ToNearestAway => unit >> one,
        RoundingMode::Upward => signed.is_negative().select(zero, unit - one),
        RoundingMode::Downward => signed.is_negative().select(unit - one, zero),
        RoundingMode::TowardZero => zero,
    };
    (magnitude + increment) >> shift
}
