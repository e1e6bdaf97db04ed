//! LLVM's spelling of names and strings, and the tables whose entries are referred to by number.

use std::fmt::{self, Display, Formatter, Write};

use hashbrown::HashMap;
use tomlir::Result;

/// A string for which `write!` gives no `Result`.
#[derive(Default)]
pub(super) struct Text(pub(super) String);

impl Text {
    pub(super) fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.0.write_fmt(arguments).expect("a string takes any text");
    }

    pub(super) fn push(&mut self, text: &str) {
        self.0.push_str(text);
    }

    /// Writes a comma before each item of a list but the first.
    pub(super) fn separate(&mut self, index: usize) {
        self.push(if index > 0 { ", " } else { "" });
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Items with commas between them.
pub(super) struct List<'a, T>(pub(super) &'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            f.write_str(if index > 0 { ", " } else { "" })?;
            item.fmt(f)?;
        }
        Ok(())
    }
}

/// Any bytes, as a string literal.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0 {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    }
}

/// What follows a `@`, `%` or `$`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Name<'a>(&'a [u8]);

impl<'a> Name<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self> {
        require!(!bytes.is_empty() && !bytes.contains(&0), "a name cannot be empty, or hold a zero byte");
        Ok(Self(bytes))
    }

    pub(super) fn bytes(self) -> &'a [u8] {
        self.0
    }

    /// Whether LLVM keeps it for its intrinsics and its own globals.
    pub(super) fn is_reserved(self) -> bool {
        self.0.starts_with(b"llvm.")
    }
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_');
        match str::from_utf8(self.0) {
            Ok(name) if !self.0[0].is_ascii_digit() && self.0.iter().all(is_plain) => f.write_str(name),
            _ => Quoted(self.0).fmt(f),
        }
    }
}

/// Metadata nodes or groups of attributes. Each is written once, after the functions.
#[derive(Default)]
pub(super) struct Numbered(HashMap<String, usize>);

impl Numbered {
    pub(super) fn number(&mut self, entry: String) -> usize {
        let next = self.0.len();
        *self.0.entry(entry).or_insert(next)
    }

    pub(super) fn in_order(&self) -> Vec<&str> {
        let mut entries = vec![""; self.0.len()];
        for (entry, &number) in &self.0 {
            entries[number] = entry;
        }
        entries
    }
}
