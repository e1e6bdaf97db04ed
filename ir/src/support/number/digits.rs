//! Decimal digits of unsigned numbers, in less than quadratic time for long ones.

use num_bigint::BigUint;

/// Any number with this many decimal digits fits `u64`.
pub(super) const U64_DIGITS: usize = 19;

/// The value of at most [`U64_DIGITS`] ASCII digits.
pub(super) fn read_u64(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))
}

/// The value of any number of ASCII digits. Neighbouring groups merge pairwise, so that the long
/// multiplications are few and balanced.
pub(super) fn read_big(digits: &[u8]) -> BigUint {
    let mut groups: Vec<BigUint> = digits.rchunks(U64_DIGITS).map(|group| read_u64(group).into()).collect();
    let mut base = BigUint::from(10u64.pow(U64_DIGITS as u32));
    while groups.len() > 1 {
        let merge = |pair: &[BigUint]| match pair {
            [low, high] => high * &base + low,
            _ => pair[0].clone(),
        };
        groups = groups.chunks(2).map(merge).collect();
        if groups.len() > 1 {
            base = &base * &base;
        }
    }
    groups.pop().unwrap_or_default()
}

const PAIRS: [[u8; 2]; 100] = {
    let mut pairs = [[0; 2]; 100];
    let mut n = 0;
    while n < 100 {
        pairs[n as usize] = [b'0' + n / 10, b'0' + n % 10];
        n += 1;
    }
    pairs
};

/// Fills `out` with the last digits of `value`, padded with zeros.
pub(super) fn fill(mut value: u64, out: &mut [u8]) {
    let (odd, pairs) = out.as_rchunks_mut();
    for pair in pairs.iter_mut().rev() {
        *pair = PAIRS[(value % 100) as usize];
        value /= 100;
    }
    if let [digit] = odd {
        *digit = b'0' + (value % 10) as u8;
    }
}

/// Appends the digits of `value`.
#[inline]
pub(crate) fn write_u64(value: u64, out: &mut Vec<u8>) {
    if value < 10 { out.push(b'0' + value as u8) } else { write_several(value, out) }
}

fn write_several(value: u64, out: &mut Vec<u8>) {
    if value >= 100_000_000 {
        return write_many(value, out);
    }
    let digits = eight_digits(value);
    let zeros = digits.trailing_zeros() as usize / 8;
    let end = out.len() + 8 - zeros;
    // Growing by a fixed amount and cutting back is quicker than growing by the count.
    out.extend_from_slice(&((digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros)).to_le_bytes());
    out.truncate(end);
}

#[inline(never)]
fn write_many(value: u64, out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + value.ilog10() as usize + 1, 0);
    fill(value, &mut out[start..]);
}

/// One digit in each byte, the first in the lowest. Each step halves all the lanes at once, and
/// divides by multiplying.
fn eight_digits(value: u64) -> u64 {
    let fours = (value / 10_000) | ((value % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let pairs = hundreds | ((fours - hundreds * 100) << 16);
    let tens = ((pairs * 103) >> 10) & 0xf_000f_000f_000f;
    tens | ((pairs - tens * 10) << 8)
}
