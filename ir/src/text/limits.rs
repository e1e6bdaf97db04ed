//! What the parser refuses, so that no input can exhaust the stack, the memory or the clock.

/// How deep regions can nest, not counting that of a file's top-level op.
pub const REGION_DEPTH: u32 = 200;

/// How deep types, attributes and locations can nest, counting what their aliases stand for.
pub const ATTRIBUTE_DEPTH: u32 = 200;

/// How deep the operators and parentheses of an affine expression can nest. A sum of any length
/// is one level.
pub const AFFINE_DEPTH: u32 = 200;

/// The most bits in an integer literal.
pub const INTEGER_BITS: u32 = 1 << 18;

/// The most bits in an element of a `dense` or `array` attribute.
pub const ELEMENT_BITS: u32 = crate::prelude::builtin::element::MOST_BITS;

/// The most bytes that a file's uses of aliases can stand for, beyond [`EXPANSION_FACTOR`] times
/// the file's own size.
pub const EXPANSION_BYTES: u64 = 128 << 20;

/// See [`EXPANSION_BYTES`].
pub const EXPANSION_FACTOR: u64 = 32;
