//! What every spec can name, expanded from the prelude's own specs, with its hooks.

pub mod builtin;
pub(crate) mod constraints;
pub mod interfaces;
pub mod traits;
