//! What the language server asks about a spec. Only `tomlir-lsp` may depend on it.
//!
//! Mistakes come from the checker. The other answers must also come while a line is half typed, so they start from
//! the tokens of the file: the keys around a string say what language it is in, and a word of it is then looked up in
//! the checker's own scopes.
//!
//! Offsets are in a file's text as the checker has it: with no byte order mark, and with `\n` for `\r\n`.

mod analysis;
mod fields;
mod glossary;
mod items;
mod names;
mod queries;
mod site;
mod symbol;

pub use analysis::{Analysis, Finding, Place, prelude_files};
pub use items::{Header, closed};
pub use queries::Outline;
pub use symbol::{Kind, Symbol};

pub use crate::syntax::{Overlay, beside};
