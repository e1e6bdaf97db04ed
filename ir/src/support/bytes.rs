//! Byte strings, which MLIR's names and strings are.

/// MLIR's strings are bytes. As a `&str`, one ends before its first byte that is not UTF-8.
pub(crate) fn utf8_prefix(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
