//! Reading decimal literals, correctly rounded into any kind in one step.
//!
//! Time is linear in the length of the text, whatever its exponent says.

use num_bigint::BigUint;

use super::encoding::Binary;
use super::{Float, FloatKind, Rounding, digits};

/// No value of any kind, nor any midpoint between two, has this many significant digits. Later
/// digits matter only in not being all zero.
const DECISIVE_DIGITS: usize = 11_600;

/// Every kind overflows above ten to this power, and underflows below its reciprocal.
const DECISIVE_EXPONENT: i64 = 5_000;

/// Up to this length `f32` and `f64` are left to the standard library, which caps an exponent
/// without counting the digits that might offset it.
const SHORT_LITERAL: usize = 1_000;

/// The powers of five that fit `u128`.
pub(super) static POWERS_OF_FIVE: [u128; 56] = {
    let mut powers = [1; 56];
    let mut n = 1;
    while n < powers.len() {
        powers[n] = powers[n - 1] * 5;
        n += 1;
    }
    powers
};

/// A literal of the form `1.234567e+01`, which is how most weights are written, if its power of ten is exact in an
/// `f32`. Its digits are too, so one multiplication or division rounds correctly.
fn plain_f32(text: &[u8]) -> Option<f32> {
    const POWERS_OF_TEN: [f32; 11] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10];
    let [whole, b'.', a, b, c, d, e, f, b'e', sign @ (b'+' | b'-'), b'0', exponent @ b'0'..=b'9'] = *text else {
        return None;
    };
    let append = |value: u32, digit: u8| digit.is_ascii_digit().then(|| value * 10 + u32::from(digit - b'0'));
    let digits = [whole, a, b, c, d, e, f].into_iter().try_fold(0, append)? as f32;
    let power = i32::from(exponent - b'0') * if sign == b'-' { -1 } else { 1 } - 6;
    let scale = POWERS_OF_TEN.get(power.unsigned_abs() as usize)?;
    Some(if power < 0 { digits / scale } else { digits * scale })
}

impl Float {
    /// The value of `kind` nearest to a decimal literal such as `-1.5e3`, `2.` or `7`, or `None`
    /// if `text` is anything else.
    pub fn from_decimal(kind: FloatKind, text: impl AsRef<[u8]>) -> Option<Self> {
        let text = text.as_ref();
        let unsigned = text.strip_prefix(b"-").unwrap_or(text);
        if !unsigned.first()?.is_ascii_digit() {
            return None;
        }
        if kind == FloatKind::F32
            && let Some(magnitude) = plain_f32(unsigned)
        {
            return Some(Self::from(if unsigned.len() < text.len() { -magnitude } else { magnitude }));
        }
        let short = text.len() <= SHORT_LITERAL;
        match kind {
            FloatKind::F32 if short => str::from_utf8(text).ok()?.parse::<f32>().ok().map(Self::from),
            FloatKind::F64 if short => str::from_utf8(text).ok()?.parse::<f64>().ok().map(Self::from),
            _ => {
                let negative = unsigned.len() < text.len();
                let magnitude = Literal::split(unsigned)?.magnitude(kind);
                Some(kind.round(negative, magnitude, Rounding::NearestEven).value)
            }
        }
    }
}

/// An unsigned decimal literal, taken apart.
struct Literal<'a> {
    whole: &'a [u8],
    fraction: &'a [u8],
    exponent: i64,
}

impl<'a> Literal<'a> {
    fn split(text: &'a [u8]) -> Option<Self> {
        let (whole, rest) = split_digits(text);
        let (fraction, rest) = split_digits(rest.strip_prefix(b".").unwrap_or(rest));
        let exponent = match rest {
            [] => 0,
            [b'e' | b'E', b'-', digits @ ..] => -read_exponent(digits)?,
            [b'e' | b'E', b'+', digits @ ..] | [b'e' | b'E', digits @ ..] => read_exponent(digits)?,
            _ => return None,
        };
        Some(Self { whole, fraction, exponent })
    }

    /// The value, to enough bits for rounding to `kind`.
    fn magnitude(&self, kind: FloatKind) -> Binary {
        let exponent = self.exponent - self.fraction.len() as i64;
        if self.whole.len() + self.fraction.len() <= digits::U64_DIGITS {
            let whole = digits::read_u64(self.whole) * 10u64.pow(self.fraction.len() as u32);
            return to_binary(whole + digits::read_u64(self.fraction), exponent, kind);
        }
        let all = self.whole.iter().chain(self.fraction).copied();
        let mut significant: Vec<u8> = all.skip_while(|&digit| digit == b'0').collect();
        let count = significant.len();
        if count > DECISIVE_DIGITS {
            let sticky = significant.drain(DECISIVE_DIGITS..).any(|digit| digit != b'0');
            significant.push(b'0' + u8::from(sticky));
        }
        let dropped = (count - significant.len()) as i64;
        big_to_binary(digits::read_big(&significant), exponent + dropped)
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// Reads an exponent's digits, capped at more than any count of digits could offset.
fn read_exponent(text: &[u8]) -> Option<i64> {
    let append = |value: i64, digit: &u8| (value * 10 + i64::from(digit - b'0')).min(1 << 56);
    (!text.is_empty() && text.iter().all(u8::is_ascii_digit)).then(|| text.iter().fold(0, append))
}

/// `digits * 10^exponent`, to enough bits for rounding to `kind`.
pub(super) fn to_binary(digits: u64, exponent: i64, kind: FloatKind) -> Binary {
    small_to_binary(digits.into(), exponent, kind).unwrap_or_else(|| big_to_binary(digits.into(), exponent))
}

fn small_to_binary(digits: u128, exponent: i64, kind: FloatKind) -> Option<Binary> {
    let power = *POWERS_OF_FIVE.get(usize::try_from(exponent.unsigned_abs()).ok()?)?;
    if exponent >= 0 || digits == 0 {
        let significand = digits.checked_mul(power)?;
        return (significand >> Binary::WORKING_BITS == 0).then_some(Binary { significand, exponent });
    }
    // Rounding must drop two bits of the quotient, for the lower one to be sticky.
    let top_bit = power.ilog2() + kind.precision() + 2;
    if top_bit >= u128::BITS {
        return None;
    }
    let shift = top_bit.saturating_sub(digits.ilog2());
    let dividend = digits << shift;
    let quotient = dividend / power;
    Some(Binary {
        significand: quotient | u128::from(quotient * power != dividend),
        exponent: exponent - i64::from(shift),
    })
}

fn big_to_binary(digits: BigUint, exponent: i64) -> Binary {
    let most_digits = digits.bits() as i64 / 3 + 1;
    let exponent = exponent.clamp(-DECISIVE_EXPONENT - most_digits, DECISIVE_EXPONENT);
    let power = BigUint::from(5u32).pow(exponent.unsigned_abs() as u32);
    if exponent >= 0 {
        Binary::from_big(&(digits * power), exponent)
    } else {
        Binary::from_ratio(digits, &power, exponent)
    }
}
