//! Between bit patterns and the values they stand for. All rounding of floats happens here.
//!
//! Leaving out the sign (and `f80`'s stored leading bit), a pattern is a *rank*: the exponent and
//! fraction read as one number. Ranks count a format's magnitudes in order, so a carry out of the
//! fraction lands in the exponent by itself.

use num_bigint::BigUint;

use super::kind::Specials;
use super::{Float, FloatKind, Rounded, Rounding};

/// The magnitude `significand * 2^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Binary {
    pub significand: u128,
    pub exponent: i64,
}

impl Binary {
    /// Bits enough that rounding to any format drops at least two. The lowest is then *sticky*:
    /// setting it stands for whatever was lost below.
    pub const WORKING_BITS: u64 = 120;

    /// Cuts `significand * 2^exponent` down to the working precision.
    pub fn from_big(significand: &BigUint, exponent: i64) -> Self {
        let excess = significand.bits().saturating_sub(Self::WORKING_BITS);
        let sticky = significand.trailing_zeros().is_some_and(|zeros| zeros < excess);
        let top = u128::try_from(significand >> excess).expect("the working bits fit");
        Self { significand: top | u128::from(sticky), exponent: exponent + excess as i64 }
    }

    /// `dividend / divisor * 2^exponent`, to the working precision.
    pub fn from_ratio(dividend: BigUint, divisor: &BigUint, exponent: i64) -> Self {
        let shift = (Self::WORKING_BITS + divisor.bits()).saturating_sub(dividend.bits());
        let dividend = dividend << shift;
        let quotient = &dividend / divisor;
        let sticky = &quotient * divisor != dividend;
        let mut ratio = Self::from_big(&quotient, exponent - shift as i64);
        ratio.significand |= u128::from(sticky);
        ratio
    }

    /// The exponent of the highest bit, which must exist.
    pub fn log2(self) -> i64 {
        self.exponent + i64::from(self.significand.ilog2())
    }

    /// The magnitude as a whole multiple of `2^unit`, which must fit.
    pub fn round_to(self, unit: i64, negative: bool, rounding: Rounding) -> Rounded<u128> {
        if unit <= self.exponent {
            return Rounded::exact(self.significand << (self.exponent - unit));
        }
        // Significands stay below 2^126, so any longer shift rounds the same way.
        let shift = (unit - self.exponent).min(127) as u32;
        let (kept, lost) = (self.significand >> shift, self.significand & ones(shift));
        let half = 1 << (shift - 1);
        let up = match rounding {
            Rounding::NearestEven => lost > half || (lost == half && kept & 1 == 1),
            Rounding::NearestAway => lost >= half,
            _ => lost != 0 && !rounding.truncates(negative),
        };
        Rounded { value: kept + u128::from(up), exact: lost == 0 }
    }
}

/// What a pattern stands for, apart from its sign.
#[derive(Clone, Copy)]
pub(super) enum Class {
    Zero,
    Finite(Binary),
    Infinite,
    /// The payload is the fraction, moved up so that the quiet bit is [`QUIET`].
    Nan(u128),
}

/// The bit of a NaN's payload that is clear in a signaling NaN.
pub(super) const QUIET: u128 = 1 << 127;

/// A mask of the low `count` bits, for `count` below 128.
const fn ones(count: u32) -> u128 {
    (1 << count) - 1
}

impl FloatKind {
    /// The sign bit, or 0 if there is none.
    pub(super) fn sign_mask(self) -> u128 {
        u128::from(!self.is_exponent_only()) << (self.width() - 1)
    }

    /// The rank of the greatest finite magnitude.
    fn greatest_rank(self) -> u128 {
        let format = self.format();
        let all_ones = ones(format.exponent_bits + format.fraction_bits);
        match format.specials {
            Specials::Ieee => all_ones - (1 << format.fraction_bits),
            Specials::NanIsAllOnes => all_ones - 1,
            Specials::NanIsNegativeZero | Specials::Absent => all_ones,
        }
    }

    /// The least exponent field that implies a leading one.
    fn least_normal_field(self) -> i64 {
        i64::from(!self.is_exponent_only())
    }

    fn pack(self, negative: bool, rank: u128) -> Float {
        let mut bits = rank;
        if self.stores_leading_bit() {
            let fraction_bits = self.format().fraction_bits;
            let field = rank >> fraction_bits;
            bits = (field << 1 | u128::from(field != 0)) << fraction_bits;
            bits |= rank & ones(fraction_bits);
        }
        Float::from_bits(self, if negative { bits | self.sign_mask() } else { bits })
    }

    /// Zero, or the nearest thing that the format has.
    pub(super) fn zero(self, negative: bool) -> Rounded<Float> {
        let signed = self.format().specials != Specials::NanIsNegativeZero;
        Rounded { value: self.pack(negative && signed, 0), exact: !self.is_exponent_only() && (signed || !negative) }
    }

    /// Infinity; failing that NaN; failing that the greatest magnitude.
    pub(super) fn infinity(self, negative: bool) -> Rounded<Float> {
        if self.format().specials == Specials::Ieee {
            return Rounded::exact(self.pack(negative, self.greatest_rank() + 1));
        }
        let nan = self.nan(negative, QUIET);
        Rounded::inexact(nan.unwrap_or_else(|| self.pack(negative, self.greatest_rank())))
    }

    /// A quiet NaN with as much of `payload` as fits, if the format has NaNs.
    pub(super) fn nan(self, negative: bool, payload: u128) -> Option<Float> {
        let format = self.format();
        let first_special = self.greatest_rank() + 1;
        match format.specials {
            Specials::Ieee => {
                let fraction = (payload | QUIET) >> (128 - format.fraction_bits);
                Some(self.pack(negative, first_special | fraction))
            }
            Specials::NanIsAllOnes => Some(self.pack(negative, first_special)),
            Specials::NanIsNegativeZero => Some(self.pack(true, 0)),
            Specials::Absent => None,
        }
    }

    /// The value of this kind that a signed magnitude rounds to.
    pub(super) fn round(self, negative: bool, value: Binary, rounding: Rounding) -> Rounded<Float> {
        if value.significand == 0 {
            return self.zero(negative);
        }
        if negative && self.is_exponent_only() {
            return self.infinity(negative);
        }
        let fraction_bits = self.format().fraction_bits;
        let bias = i64::from(self.format().bias);
        let field = (value.log2() + bias).max(self.least_normal_field());
        if field >> self.format().exponent_bits != 0 {
            return self.overflow(negative, rounding);
        }
        let rounded = value.round_to(field - bias - i64::from(fraction_bits), negative, rounding);
        if rounded.value == 0 {
            return Rounded::inexact(self.zero(negative).value);
        }
        let rank = ((field as u128) << fraction_bits) + rounded.value - (1 << fraction_bits);
        if rank > self.greatest_rank() {
            return self.overflow(negative, rounding);
        }
        Rounded { value: self.pack(negative, rank), exact: rounded.exact }
    }

    fn overflow(self, negative: bool, rounding: Rounding) -> Rounded<Float> {
        Rounded::inexact(if rounding.truncates(negative) {
            self.pack(negative, self.greatest_rank())
        } else {
            self.infinity(negative).value
        })
    }
}

impl Float {
    #[inline(always)]
    pub(super) fn class(self) -> Class {
        let (kind, bits) = (self.kind(), self.to_bits());
        let format = kind.format();
        let fraction = bits & ones(format.fraction_bits);
        let field = bits >> kind.exponent_offset() & ones(format.exponent_bits);
        let is_top = field == ones(format.exponent_bits);
        let is_normal = field as i64 >= kind.least_normal_field();
        let leading = match kind.stores_leading_bit() {
            true => bits >> format.fraction_bits & 1 == 1,
            false => is_normal,
        };
        let significand = u128::from(leading) << format.fraction_bits | fraction;
        let payload = || fraction << 1 << (127 - format.fraction_bits);
        match format.specials {
            // The x87 refuses a normal number whose leading bit is clear.
            Specials::Ieee if is_normal && !leading => Class::Nan(payload()),
            Specials::Ieee if is_top && fraction == 0 => Class::Infinite,
            Specials::Ieee if is_top => Class::Nan(payload()),
            Specials::NanIsAllOnes if is_top && fraction == ones(format.fraction_bits) => Class::Nan(payload() | QUIET),
            Specials::NanIsNegativeZero if bits == kind.sign_mask() => Class::Nan(QUIET),
            _ if significand == 0 => Class::Zero,
            _ => Class::Finite(Binary {
                significand,
                exponent: (field as i64).max(kind.least_normal_field())
                    - i64::from(format.bias)
                    - i64::from(format.fraction_bits),
            }),
        }
    }
}
