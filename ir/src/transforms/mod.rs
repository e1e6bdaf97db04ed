//! What changes IR and keeps its meaning: folding, patterns and passes.

pub(crate) mod fold;
#[cfg(feature = "passes")]
pub mod pass;
pub mod rewrite;
mod symbol_text;
mod symbol_uses;
