//! The generator behind [tomlir](https://docs.rs/tomlir): it checks a dialect's spec, and turns it
//! into Rust.
//!
//! ```
//! let spec = tomlir_ods::Library::new().load_str("toy.toml", "dialect.name = 'toy'\n[ops.nop]")?;
//! assert_eq!(spec.name(), "toy");
//! # Ok::<(), tomlir_ods::Errors>(())
//! ```
//!
//! A spec passes through `files` and `node` (TOML with spans), `schema` (its keys), `lower` and
//! `format` (names and checks), `model`, and `emit`.

mod derive;
mod emit;
mod expr;
mod files;
mod format;
mod library;
mod lists;
mod lower;
mod mistake;
mod model;
mod names;
mod node;
mod pattern;
mod report;
mod schema;
mod source;
#[cfg(feature = "tools")]
mod tools;

#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod macros;

use std::rc::Rc;

pub use library::Library;
pub use report::Errors;
#[cfg(feature = "tools")]
pub use tools::json_schema;

/// A spec that has no mistakes.
#[derive(Clone)]
pub struct Spec(Rc<model::Dialect>);

impl Spec {
    /// The dialect's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }
}

impl std::fmt::Debug for Spec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Spec").field(&self.name()).finish()
    }
}
