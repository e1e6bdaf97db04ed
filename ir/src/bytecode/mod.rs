//! Reading and writing MLIR bytecode, of every version that MLIR 22 reads.
//!
//! [`read()`] and [`write()`] cover the usual cases; [`ReadOptions`] and [`WriteOptions`] have the rest. A dialect
//! needs no code for its ops, types or attributes. With [`DialectEncoding`] it can have a version, and binary
//! encodings in place of text.
//!
//! ```
//! use tomlir::bytecode::{self, ReadOptions};
//! use tomlir::text::{ParseOptions, Source};
//! use tomlir::{Context, Ir};
//!
//! let mut ir = Ir::new(&Context::new([]));
//! let source = Source::new("hello.mlir", r#""demo.hello"() {times = 16} : () -> ()"#);
//! let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, source)?;
//!
//! let bytes = bytecode::write(&ir, op)?;
//! assert!(bytecode::is_bytecode(&bytes));
//! let copy = ReadOptions::new().allow_unregistered(true).read(&mut ir, "hello.mlirbc", &mut &bytes[..])?;
//! assert_eq!(copy.display(&ir).to_string(), op.display(&ir).to_string());
//! # Ok::<(), tomlir::Diagnostic>(())
//! ```

pub mod limits;

mod builtin;
mod expansion;
mod format;
mod hooks;
mod properties;
mod read;
mod write;

pub use format::{VERSION, is_bytecode};
pub use hooks::DialectEncoding;
pub use read::{ReadOptions, Reader, read};
pub use write::{Encoded, WriteOptions, Writer, write};
