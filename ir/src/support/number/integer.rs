//! Unbounded integers: storage, conversions and widths.
//!
//! A value that fits `i64` is always stored inline, so equal values have equal representations.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, Sign};

use super::digits;
use crate::support::diagnostic::Diagnostic;

/// A signed integer of any size. Values that fit `i64` do not allocate.
///
/// Bit operators and shifts see two's complement with the sign bit repeated for ever. To compute
/// at a width, wrap the operands, compute exactly, and wrap the result:
///
/// ```
/// use tomlir::number::Integer;
///
/// let logical_shift = Integer::from(-2).wrap_unsigned(8) >> 1;
/// assert_eq!(logical_shift.wrap_signed(8), Integer::from(127));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Integer(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    Big(Box<BigInt>),
}

impl Integer {
    /// The integer 0.
    pub const ZERO: Self = Self(Repr::Small(0));
    /// The integer 1.
    pub const ONE: Self = Self(Repr::Small(1));

    pub(super) fn from_big(value: BigInt) -> Self {
        Self(match i64::try_from(&value) {
            Ok(small) => Repr::Small(small),
            Err(_) => Repr::Big(Box::new(value)),
        })
    }

    pub(super) fn to_big(&self) -> Cow<'_, BigInt> {
        match &self.0 {
            Repr::Small(value) => Cow::Owned(BigInt::from(*value)),
            Repr::Big(value) => Cow::Borrowed(value),
        }
    }

    /// Reads one or more decimal digits, with no sign. Anything else gives `None`.
    pub(crate) fn from_decimal(text: &[u8]) -> Option<Self> {
        if text.is_empty() || !text.iter().all(u8::is_ascii_digit) {
            return None;
        }
        Some(if text.len() <= digits::U64_DIGITS {
            digits::read_u64(text).into()
        } else {
            Self::from_big(digits::read_big(text).into())
        })
    }

    /// Reads one or more hexadecimal digits, with no sign or `0x`. Anything else gives `None`.
    pub(crate) fn from_hex(text: &[u8]) -> Option<Self> {
        if text.is_empty() || !text.iter().all(u8::is_ascii_hexdigit) {
            return None;
        }
        match u64::from_str_radix(str::from_utf8(text).ok()?, 16) {
            Ok(value) => Some(value.into()),
            Err(_) => BigInt::parse_bytes(text, 16).map(Self::from_big),
        }
    }

    /// Reads little-endian bytes as an unsigned number. Follow with
    /// [`wrap_signed`](Self::wrap_signed) for two's complement.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        let mut word = [0; 8];
        match word.get_mut(..bytes.len()) {
            Some(low) => {
                low.copy_from_slice(bytes);
                u64::from_le_bytes(word).into()
            }
            None => Self::from_big(BigInt::from_bytes_le(Sign::Plus, bytes)),
        }
    }

    /// Fills `out` with the value in little-endian two's complement, wrapped or sign-extended to
    /// that length.
    pub fn write_le_bytes(&self, out: &mut [u8]) {
        let mut copy = |bytes: &[u8]| {
            let (low, high) = out.split_at_mut(bytes.len().min(out.len()));
            low.copy_from_slice(&bytes[..low.len()]);
            high.fill(if self.is_negative() { 0xFF } else { 0 });
        };
        match &self.0 {
            Repr::Small(value) => copy(&value.to_le_bytes()),
            Repr::Big(value) => copy(&value.to_signed_bytes_le()),
        }
    }

    /// The fewest little-endian two's complement words that hold the value; at least one.
    pub(crate) fn to_words(&self) -> Vec<i64> {
        let mut bytes = vec![0; (self.magnitude_bits() / 64 + 1) as usize * 8];
        self.write_le_bytes(&mut bytes);
        let (words, _) = bytes.as_chunks();
        words.iter().copied().map(i64::from_le_bytes).collect()
    }

    /// The inverse of [`to_words`](Self::to_words).
    pub(crate) fn from_words(words: &[i64]) -> Self {
        if let [word] = words {
            return Self::from(*word);
        }
        Self::from_big(BigInt::from_signed_bytes_le(&bytes_of_words(words)))
    }

    /// Appends the value in decimal.
    pub(crate) fn write_decimal(&self, out: &mut Vec<u8>) {
        if self.is_negative() {
            out.push(b'-');
        }
        match &self.0 {
            Repr::Small(value) => digits::write_u64(value.unsigned_abs(), out),
            Repr::Big(value) => out.extend(value.magnitude().to_string().bytes()),
        }
    }

    /// The value, if it fits `i64`.
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The value, if it fits `u64`.
    pub fn to_u64(&self) -> Option<u64> {
        self.to_i128()?.try_into().ok()
    }

    /// The value, if it fits `i128`.
    pub fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Repr::Small(value) => Some((*value).into()),
            Repr::Big(value) => value.as_ref().try_into().ok(),
        }
    }

    /// The value, if it fits `u128`.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Small(value) => (*value).try_into().ok(),
            Repr::Big(value) => value.as_ref().try_into().ok(),
        }
    }

    /// Whether the value is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0))
    }

    /// Whether the value is below 0.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(value) => *value < 0,
            Repr::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// How many low bits it takes before all the rest repeat the sign.
    fn magnitude_bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => u64::from(64 - (value ^ (value >> 63)).leading_zeros()),
            Repr::Big(value) => {
                let bits = value.bits();
                bits - u64::from(self.is_negative() && value.trailing_zeros() == Some(bits - 1))
            }
        }
    }

    /// Whether `width` bits of two's complement hold the value. A width of 0 holds only 0.
    pub fn fits_signed(&self, width: u32) -> bool {
        self.magnitude_bits() < u64::from(width) || self.is_zero()
    }

    /// Whether `width` unsigned bits hold the value.
    pub fn fits_unsigned(&self, width: u32) -> bool {
        !self.is_negative() && self.magnitude_bits() <= u64::from(width)
    }

    /// The low `width` bits, read as two's complement.
    #[must_use]
    pub fn wrap_signed(&self, width: u32) -> Self {
        if self.fits_signed(width) {
            return self.clone();
        }
        let low = self.wrap_unsigned(width);
        if low.fits_signed(width) { low } else { low - (Self::ONE << width) }
    }

    /// The low `width` bits, read as an unsigned number.
    #[must_use]
    pub fn wrap_unsigned(&self, width: u32) -> Self {
        match self.0 {
            _ if self.fits_unsigned(width) => self.clone(),
            Repr::Small(value) if width < 64 => Self::from(value & !(-1 << width)),
            _ => self & ((Self::ONE << width) - Self::ONE),
        }
    }
}

/// The least significant first, as the words are.
pub(crate) fn bytes_of_words(words: &[i64]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

macro_rules! from_primitives {
    (always small: $($small:ty)*; maybe big: $($wide:ty)*) => {
        $(impl From<$small> for Integer {
            fn from(value: $small) -> Self {
                Self(Repr::Small(value.into()))
            }
        })*
        $(impl From<$wide> for Integer {
            fn from(value: $wide) -> Self {
                i64::try_from(value).map_or_else(|_| Self::from_big(value.into()), Self::from)
            }
        })*
    };
}

from_primitives!(always small: bool i8 i16 i32 i64 u8 u16 u32; maybe big: isize i128 usize u64 u128);

impl Default for Integer {
    fn default() -> Self {
        Self::ZERO
    }
}

/// Reads a literal as MLIR writes it: an optional minus, then decimal digits, or `0x` and hexadecimal ones.
impl FromStr for Integer {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let unsigned = text.strip_prefix('-').unwrap_or(text).as_bytes();
        let magnitude = unsigned.strip_prefix(b"0x").map_or_else(|| Self::from_decimal(unsigned), Self::from_hex);
        let magnitude = magnitude.ok_or_else(|| Diagnostic::error("expected an integer literal"))?;
        Ok(if text.starts_with('-') { -magnitude } else { magnitude })
    }
}

impl Ord for Integer {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(left), Repr::Small(right)) => left.cmp(right),
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Integer {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => fmt::Display::fmt(value, f),
            Repr::Big(value) => fmt::Display::fmt(value, f),
        }
    }
}

impl fmt::Debug for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
