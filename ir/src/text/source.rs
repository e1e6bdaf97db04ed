//! The text of a file.

use std::fmt;

use crate::support::diagnostic::{Diagnostic, Position, Result};

/// MLIR text and the name of its file. The text is bytes, since its strings need not be UTF-8.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    name: &'a str,
    text: &'a [u8],
    first_line: u32,
}

impl<'a> Source<'a> {
    /// The text of the file called `name`. A UTF-8 byte order mark is skipped.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        Self { name, text: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), first_line: 1 }
    }

    /// The same text as a part of its file, whose first line has this number.
    #[must_use]
    pub fn starting_at_line(self, first_line: u32) -> Self {
        Self { first_line, ..self }
    }

    /// The file's name.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// The text.
    pub fn text(self) -> &'a [u8] {
        self.text
    }

    /// The number of its first line.
    pub fn first_line(self) -> u32 {
        self.first_line
    }

    /// Refuses what is plainly not text in UTF-8, and says what it is.
    pub(super) fn check_encoding(self) -> Result<()> {
        let message = match self.text {
            [b'M', b'L', 0xef, b'R', ..] => "this is MLIR bytecode, and only text is supported",
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, ..] => {
                "the file is in UTF-32; save it as UTF-8"
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
                "the file is in UTF-16; save it as UTF-8"
            }
            _ => return Ok(()),
        };
        Err(Diagnostic::error(message).at_position(Some(Position::new(self.name, self.first_line, 1))))
    }
}

impl fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).field("first_line", &self.first_line).finish_non_exhaustive()
    }
}
