//! Printing floats, byte for byte as MLIR does.
//!
//! MLIR tries three forms in turn: six digits in scientific notation, if they read back as the
//! same value; enough digits for any value of the kind, if that text has a point in it; the bits in
//! hexadecimal. Its digits are not always the nearest ones, because it cuts the exact expansion
//! short before it rounds: `0.7 : f32` prints as `0.699999988`. The same cut is made here.

use std::io::Write;

use num_bigint::BigUint;

use super::encoding::{Binary, Class};
use super::float_read::{POWERS_OF_FIVE, to_binary};
use super::{Float, FloatKind, Rounding, digits};

/// Significant digits in the short form.
const SHORT_DIGITS: u32 = 6;

/// The most zeros that the long form adds to avoid an exponent.
const MAX_PADDING: i64 = 3;

impl Float {
    /// Appends the text that MLIR prints.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        // Weights are mostly `f32`, which gets a copy of the code with its layout folded in.
        match self.kind() {
            FloatKind::F32 => Self::from_bits(FloatKind::F32, self.to_bits()).write_inlined(out),
            _ => self.write_inlined(out),
        }
    }

    #[inline(always)]
    fn write_inlined(self, out: &mut Vec<u8>) {
        let start = out.len();
        // Signs are unpredictable in bulk data, and this takes no branch.
        out.push(b'-');
        out.truncate(start + usize::from(self.is_sign_negative()));
        let is_decimal = match self.class() {
            Class::Zero => {
                out.extend_from_slice(b"0.000000e+00");
                true
            }
            Class::Finite(magnitude) => self.write_decimal(magnitude, out),
            Class::Infinite | Class::Nan(_) => false,
        };
        if !is_decimal {
            out.truncate(start);
            write!(out, "{:#X}", self.to_bits()).expect("a vector takes any write");
        }
    }

    /// Appends the magnitude in a decimal form, and returns whether there is one.
    #[inline(always)]
    fn write_decimal(self, magnitude: Binary, out: &mut Vec<u8>) -> bool {
        let expansion = Expansion::new(magnitude);
        let short = expansion.round(SHORT_DIGITS);
        if short.reads_back_as(self) {
            short.write_short(out);
            return true;
        }
        let precision = 2 + digits_within(self.kind().precision());
        expansion.round(precision).write_long(precision, out)
    }
}

// The next two take log2(10) as 196/59, which decides where MLIR's cut falls.

fn digits_within(bits: u32) -> u32 {
    bits * 59 / 196
}

fn bits_to_hold(digits: u32) -> u32 {
    (digits * 196).div_ceil(59)
}

fn power_of_ten(exponent: u32) -> u128 {
    POWERS_OF_FIVE[exponent as usize] << exponent
}

fn digit_count(value: u128) -> u32 {
    // The bit count leaves two candidates.
    let fewer = ((u128::BITS - value.leading_zeros()) * 1233) >> 12;
    fewer + u32::from(value >= power_of_ten(fewer))
}

/// `value / 10`, avoiding a 128-bit division where it can.
fn tenth(value: u128) -> u128 {
    u64::try_from(value).map_or_else(|_| value / 10, |small| (small / 10).into())
}

/// The exact decimal expansion `odd * 2^twos * 5^fives / 10^fives`, left unmultiplied.
struct Expansion {
    odd: u128,
    twos: u32,
    fives: u32,
    /// The bit count of the numerator.
    bits: u32,
}

impl Expansion {
    #[inline(always)]
    fn new(value: Binary) -> Self {
        let zeros = value.significand.trailing_zeros();
        let (odd, exponent) = (value.significand >> zeros, value.exponent + i64::from(zeros));
        let (twos, fives) = (exponent.max(0) as u32, (-exponent).max(0) as u32);
        let bits = estimate_bits(odd, fives).unwrap_or_else(|| exact_bits(odd, fives)) + twos;
        Self { odd, twos, fives, bits }
    }

    /// At most `precision` digits: cut by bit count, then rounded half up.
    #[inline(always)]
    fn round(&self, precision: u32) -> Decimal {
        let cut = digits_within(self.bits.saturating_sub(bits_to_hold(precision)));
        let mut digits = self.cut_small(cut).unwrap_or_else(|| self.cut_big(cut));
        let mut exponent = i64::from(cut) - i64::from(self.fives);
        let limit = power_of_ten(precision);
        while digits >= limit {
            let is_last = digits < limit * 10;
            digits = tenth(digits + if is_last { 5 } else { 0 });
            exponent += 1;
        }
        Decimal { digits, exponent }
    }

    /// The numerator without its last `cut` digits, if 128 bits are enough to work it out.
    #[inline(always)]
    fn cut_small(&self, cut: u32) -> Option<u128> {
        let power = *POWERS_OF_FIVE.get(self.fives.abs_diff(cut) as usize)?;
        if self.twos > self.odd.leading_zeros() {
            None
        } else if self.fives >= cut {
            (self.odd << self.twos).checked_mul(power)?.checked_shr(cut)
        } else {
            Some((self.odd << self.twos).checked_shr(cut)? / power)
        }
    }

    #[cold]
    fn cut_big(&self, cut: u32) -> u128 {
        let power = BigUint::from(5u32).pow(self.fives.abs_diff(cut));
        let scaled = BigUint::from(self.odd) << self.twos;
        let scaled = if self.fives >= cut { scaled * power } else { scaled / power };
        u128::try_from(scaled >> cut).expect("the cut leaves at most 38 digits")
    }
}

/// The bit count of `odd * 5^fives`, unless the product is too near a power of two to tell.
fn estimate_bits(odd: u128, fives: u32) -> Option<u32> {
    static POWERS: [f64; 256] = {
        let mut powers = [1.0; 256];
        let mut n = 1;
        while n < powers.len() {
            powers[n] = powers[n - 1] * 5.0;
            n += 1;
        }
        powers
    };
    if fives == 0 {
        return Some(odd.ilog2() + 1);
    }
    let product = i64::try_from(odd).ok()? as f64 * POWERS.get(fives as usize)?;
    // Far more units in the last place than the roundings above add up to.
    let margin = 1 << 12;
    let [low, high] = [product.to_bits() - margin, product.to_bits() + margin].map(|bits| bits >> 52);
    (low == high).then_some(low as u32 - 1022)
}

#[cold]
fn exact_bits(odd: u128, fives: u32) -> u32 {
    (BigUint::from(5u32).pow(fives) * odd).bits() as u32
}

/// The magnitude `digits * 10^exponent`.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u128,
    exponent: i64,
}

impl Decimal {
    /// Whether these few digits read as the magnitude of `value`.
    #[inline(always)]
    fn reads_back_as(self, value: Float) -> bool {
        let (kind, digits) = (value.kind(), self.digits as u32);
        let places = self.exponent.unsigned_abs() as u32;
        let power = || POWERS_OF_FIVE[places as usize] as i64 as f64 * f64::from(1u32 << places);
        // Where both the digits and the power of ten are exact, the hardware rounds just once.
        let read = match (kind, self.exponent) {
            (FloatKind::F32, -10..0) => Float::from(digits as f32 / power() as f32),
            (FloatKind::F64, -22..0) => Float::from(f64::from(digits) / power()),
            _ => {
                let magnitude = to_binary(digits.into(), self.exponent, kind);
                kind.round(false, magnitude, Rounding::NearestEven).value
            }
        };
        read.to_bits() == value.to_bits() & !kind.sign_mask()
    }

    /// Appends the form `1.250000e+02`.
    #[inline(always)]
    fn write_short(self, out: &mut Vec<u8>) {
        let count = digit_count(self.digits);
        let mut text = *b"0.000000e";
        digits::fill(self.digits as u64, &mut text[1..=count as usize]);
        text[0] = text[1];
        text[1] = b'.';
        out.extend_from_slice(&text);
        write_exponent(self.exponent + i64::from(count) - 1, 2, out);
    }

    /// Appends the form `12.5`, `0.00125` or `1.25E-4` and returns true, unless the value would be
    /// written as a whole number.
    #[inline(always)]
    fn write_long(self, precision: u32, out: &mut Vec<u8>) -> bool {
        let mut buffer = [0; 40];
        let text = &mut buffer[..digit_count(self.digits) as usize];
        fill_wide(self.digits, text);
        let whole_digits = self.exponent + text.len() as i64;
        let zeros = text.iter().rev().take_while(|&&digit| digit == b'0').count();
        let text = &text[..text.len() - zeros];
        let padding = whole_digits - text.len() as i64;

        if (0..=MAX_PADDING).contains(&padding) && whole_digits <= i64::from(precision) {
            return false;
        }
        if padding >= 0 || whole_digits <= -MAX_PADDING {
            out.extend_from_slice(&[text[0], b'.']);
            out.extend_from_slice(if text.len() > 1 { &text[1..] } else { b"0" });
            out.push(b'E');
            write_exponent(whole_digits - 1, 1, out);
        } else if whole_digits > 0 {
            let (whole, fraction) = text.split_at(whole_digits as usize);
            out.extend_from_slice(whole);
            out.push(b'.');
            out.extend_from_slice(fraction);
        } else {
            out.extend_from_slice(&b"0.00"[..(2 - whole_digits) as usize]);
            out.extend_from_slice(text);
        }
        true
    }
}

/// Fills `out` with the digits of a value that has just that many.
fn fill_wide(value: u128, out: &mut [u8]) {
    if let Ok(small) = u64::try_from(value) {
        return digits::fill(small, out);
    }
    let base = power_of_ten(digits::U64_DIGITS as u32);
    let (high, low) = out.split_at_mut(out.len() - digits::U64_DIGITS);
    digits::fill((value / base) as u64, high);
    digits::fill((value % base) as u64, low);
}

fn write_exponent(exponent: i64, least_digits: u32, out: &mut Vec<u8>) {
    out.push(if exponent < 0 { b'-' } else { b'+' });
    if exponent.unsigned_abs() < 10u64.pow(least_digits - 1) {
        out.push(b'0');
    }
    digits::write_u64(exponent.unsigned_abs(), out);
}
