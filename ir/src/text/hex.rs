//! Hexadecimal data. The loops have no branches, so that they are vectorised.

/// The bytes that `0x` and pairs of digits stand for.
pub(crate) fn decode_hex(text: &[u8]) -> Option<Vec<u8>> {
    let (pairs, []) = text.strip_prefix(b"0x")?.as_chunks::<2>() else { return None };
    let all_digits = pairs.as_flattened().iter().fold(true, |all, digit| all & digit.is_ascii_hexdigit());
    all_digits.then(|| pairs.iter().map(|&pair| decode_pair(pair)).collect())
}

pub(super) fn decode_pair(pair: [u8; 2]) -> u8 {
    let digits = u16::from_le_bytes(pair);
    // Letters have bit 6 set, and their low bits count from one.
    let nibbles = (digits & 0x0f0f) + (digits >> 6 & 0x0101) * 9;
    (nibbles << 4 | nibbles >> 8) as u8
}

/// Appends two upper-case digits for each byte.
pub(super) fn encode_hex(bytes: &[u8], out: &mut Vec<u8>) {
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
    let start = out.len();
    out.resize(start + 2 * bytes.len(), 0);
    for (pair, byte) in out[start..].as_chunks_mut().0.iter_mut().zip(bytes) {
        *pair = [digit(byte >> 4), digit(byte & 15)];
    }
}
