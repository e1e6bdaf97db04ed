//! Folding.

/// What a `fold` hook found.
pub struct Fold;
