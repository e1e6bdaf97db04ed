//! What the reader refuses, so that no input can exhaust the stack, the memory or the clock. The writer refuses
//! the same, so that all it writes can be read. Nesting and the width of numbers have the
//! [limits of text](crate::text::limits).

/// The most bytes that a file can stand for once each use of a shared type, attribute or string is spelled out,
/// beyond [`EXPANSION_FACTOR`] times its own size. A location that is made of others counts once, however many ops
/// have it.
pub const EXPANSION_BYTES: u64 = 512 << 20;

/// See [`EXPANSION_BYTES`].
pub const EXPANSION_FACTOR: u64 = 64;
