//! Reading and writing MLIR text.
//!
//! [`parse`] and [`Op::display`](crate::Op::display) cover the usual cases; [`ParseOptions`] and
//! [`PrintOptions`] have the rest. Hand-written syntax and custom directives are written against
//! [`Parser`] and [`Printer`], or for ops [`OpParser`] and [`OpPrinter`].
//!
//! ```
//! use tomlir::text::{ParseOptions, Source};
//! use tomlir::{Context, Ir};
//!
//! let mut ir = Ir::new(&Context::new([]));
//! let source = Source::new("hello.mlir", r#""demo.hello"() {times = 0x10} : () -> ()"#);
//! let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, source)?;
//! assert_eq!(op.display(&ir).to_string(), "\"demo.hello\"() {times = 16 : i64} : () -> ()\n");
//! # Ok::<(), tomlir::Diagnostic>(())
//! ```

pub mod limits;

#[doc(hidden)]
pub(crate) mod format;

mod builtin;
mod hex;
mod parse;
mod print;
mod render;
mod source;
mod spelling;
mod syntax;

pub use crate::graph::resources::Blob;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub use parse::index::{Index, NameDefinition};
pub use parse::{Argument, Checkpoint, Delimiter, Mark, OpParser, Operand, ParseOptions, Parser, Token, parse};
pub use print::{AsmState, Elide, OpPrinter, PrintOptions, Printer};
pub use render::Renderer;
pub use source::Source;

pub(crate) use hex::decode_hex;
pub(crate) use parse::Number;
pub(crate) use print::Form;
#[cfg(feature = "bytecode")]
pub(crate) use print::print_standalone;

/// The dialect whose ops need no prefix outside all regions.
const OUTERMOST_DIALECT: &str = "builtin";
