//! Loads the specs of [tomlir](https://docs.rs/tomlir) dialects at run time, with no compiler.
//!
//! ```
//! use tomlir::{Context, Ir};
//!
//! let spec = r#"
//!     dialect.name = "toy"
//!
//!     [ops.constant]
//!     attributes = ["value: I64Attr"]
//!     results = ["result: I64"]
//!     format = "$value attr-dict"
//! "#;
//! let toy = tomlir_load::Loader::new().load_str("toy.toml", spec)?;
//!
//! let mut ir = Ir::new(&Context::new([toy]));
//! let op = tomlir::text::parse(&mut ir, "%answer = toy.constant 42")?;
//! assert_eq!(op.display(&ir).to_string(), "%0 = toy.constant 42\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A loaded dialect has the same tables as a compiled one, so it reads, verifies and prints the same. It has no
//! Rust handles: [`tomlir::reflect`] reaches its ops by name. Its tables are never freed.

mod error;
mod hooks;
mod link;
mod loader;
mod relay;

pub use error::{Error, MissingHook};
pub use loader::Loader;
