//! The reader. It trusts nothing in the file: each index is checked, and each count is held against the bytes that
//! are really there.

mod builtin;
mod cursor;
mod entries;
mod entry_table;
mod ops;
mod properties;
mod resources;
mod sections;
mod stream;
mod tables;

use std::io::Read;

pub use entries::Reader;

use super::format::section;
use crate::context::Location;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Position, Result};
use crate::text::ParseOptions;
use cursor::{Offset, placed};
use entries::Decoded;
use sections::Sections;
use tables::Tables;

/// Reads and verifies `bytes`, with the default [`ReadOptions`], and gives their top-level op.
pub fn read(ir: &mut Ir, mut bytes: &[u8]) -> Result<Op> {
    ReadOptions::new().read(ir, "<bytes>", &mut bytes)
}

/// How bytecode is read. Each option means what it does for [text](ParseOptions), and can be taken from there.
#[derive(Clone, Copy, Default, Debug)]
#[must_use]
pub struct ReadOptions(ParseOptions);

impl From<ParseOptions> for ReadOptions {
    fn from(options: ParseOptions) -> Self {
        Self(options)
    }
}

impl ReadOptions {
    /// Only loaded dialects, in a top-level op, and verified.
    pub const fn new() -> Self {
        Self(ParseOptions::new())
    }

    /// Whether the ops, types and attributes of dialects that are not loaded pass through. What such a dialect wrote in
    /// an encoding of its own is an error all the same.
    pub const fn allow_unregistered(self, allow_unregistered: bool) -> Self {
        Self(self.0.allow_unregistered(allow_unregistered))
    }

    /// Whether the file's op is put in a [`TopLevel`](crate::prelude::traits::TopLevel) op, unless it is one.
    pub const fn implicit_top_level(self, implicit_top_level: bool) -> Self {
        Self(self.0.implicit_top_level(implicit_top_level))
    }

    /// Whether what was read is verified.
    pub const fn verify(self, verify: bool) -> Self {
        Self(self.0.verify(verify))
    }

    /// Reads `input` to its end, and gives its top-level op, which is in no block. Errors call it `name`.
    ///
    /// `input` needs no buffer of its own. Dense elements and resources go straight from it to where they stay, so a
    /// file of weights takes little more memory than its size. Resources are kept as [`ParseOptions::parse`] keeps
    /// them. An op is read under the names that it once had too.
    ///
    /// # Errors
    /// The first thing in the file that is wrong or cannot be understood, with its offset, or what the verifier finds.
    pub fn read(self, ir: &mut Ir, name: &str, input: &mut dyn Read) -> Result<Op> {
        let op = read_file(ir, name, input, self.0).map_err(|error| with_offset(name, error));
        self.0.end_file(ir, op)
    }
}

fn read_file(ir: &mut Ir, name: &str, input: &mut dyn Read, options: ParseOptions) -> Result<Op> {
    let Sections { version, len, whole, entries, long_entries, resources } = Sections::read(input)?;
    let (cx, cursor) = (&ir.cx(), |id: u8| whole[id as usize].cursor());
    let mut decoded = Decoded::new(&entries, long_entries, len, options)?;
    let tables = &Tables::read(cx, version, &whole, entries)?;
    let mut reader = Reader::new(cx, tables, &mut decoded, cursor(section::OPS));
    resources::read(ir, &mut reader, cursor(section::RESOURCE_SIZES), resources)?;
    let block = ops::read(ir, reader)?;
    let root = options.top_level_op(ir, block, Location::file_line_column(cx, name, 0, 0));
    let root = root.map_err(|error| placed(cursor(section::OPS).offset(), error))?;
    for dialect in &tables.dialects {
        if let Some(hooks) = dialect.hooks.filter(|hooks| *dialect.version < *hooks.version()) {
            hooks.upgrade(ir, root, &dialect.version)?;
        }
    }
    Ok(root)
}

/// Bytecode has no lines, so the place goes in the message.
fn with_offset(name: &str, error: Diagnostic) -> Diagnostic {
    let Some(Offset(offset)) = error.attachment() else { return error };
    let message = format!("{} (at offset {offset})", error.message());
    let placed = Diagnostic::error(message).at_position(Some(Position::new(name, 0, 0)));
    error.notes().iter().cloned().fold(placed, Diagnostic::with_note)
}
