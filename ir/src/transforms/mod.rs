//! Transformations: folding, renaming symbols, analyses, patterns, conversion and passes. Each expects IR that
//! verifies.

#[cfg(feature = "passes")]
pub mod analysis;
#[cfg(feature = "conversion")]
pub mod convert;
pub(crate) mod fold;
#[cfg(feature = "passes")]
mod inline;
mod outcome;
#[cfg(feature = "passes")]
pub mod pass;
#[cfg(feature = "passes")]
pub mod rewrite;
/// What a `canonicalize` hook returns. Patterns and their driver need the feature `passes`.
#[cfg(not(feature = "passes"))]
pub mod rewrite {
    pub use crate::transforms::outcome::Rewrite;
}
mod symbol_text;
mod symbol_uses;
