//! Byte strings, which MLIR's names and strings are.

/// `==` for names and keywords, which are shorter than a call to `memcmp` is long.
pub(crate) fn same_short(left: &[u8], right: &[u8]) -> bool {
    fn ends<const N: usize>(text: &[u8]) -> (Option<&[u8; N]>, Option<&[u8; N]>) {
        (text.first_chunk(), text.last_chunk())
    }
    left.len() == right.len()
        && match left.len() {
            ..2 => left.first() == right.first(),
            2..4 => ends::<2>(left) == ends(right),
            4..8 => ends::<4>(left) == ends(right),
            8..=16 => ends::<8>(left) == ends(right),
            _ => left == right,
        }
}

/// MLIR's strings are bytes. As a `&str`, one ends before its first byte that is not UTF-8.
pub(crate) fn utf8_prefix(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
