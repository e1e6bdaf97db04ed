//! The generator behind [tomlir](https://docs.rs/tomlir): it checks a dialect's spec, and turns it
//! into Rust.
//!
//! ```
//! let spec = tomlir_ods::Library::new().load_str("toy.toml", "dialect.name = 'toy'\n[ops.nop]")?;
//! assert_eq!(spec.name(), "toy");
//! # Ok::<(), tomlir_ods::Errors>(())
//! ```
//!
//! A spec passes through these stages. Each is a folder that imports only those declared before it.
//!
//! ```text
//! TOML, derive ─▶ syntax ─▶ check ─▶ model ─▶ lower ─▶ tables ─┬─▶ rust
//!                                      │                       └─▶ the linker, in tomlir-load
//!                                      └─▶ markdown, json, tablegen
//! ```

mod support;

mod syntax;

#[doc(hidden)]
pub mod tables;

mod model;

mod check;

mod lower;

#[cfg(feature = "tools")]
mod json;
#[cfg(feature = "tools")]
mod markdown;
mod rust;
#[cfg(feature = "tools")]
mod tablegen;

mod driver;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod editor;

#[cfg(feature = "tools")]
#[doc(hidden)]
pub use driver::catalog;
#[doc(hidden)]
pub use driver::macros;
pub use driver::{Library, Spec};
#[cfg(feature = "tools")]
pub use json::json_schema;
pub use support::{Error, Errors, Position};
