//! Between offsets in a text and the protocol's positions.

use crate::protocol::{Encoding, Position, Range};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// `text` as the checker has it. Lines and columns stay as they are, but for the byte order mark.
pub(crate) fn normalized(text: &str) -> String {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).replace("\r\n", "\n")
}

pub(crate) fn has_byte_order_mark(text: &str) -> bool {
    text.starts_with(BYTE_ORDER_MARK)
}

/// What is outside the text or inside a character is moved to the nearest place before it.
pub(crate) struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
    encoding: Encoding,
    /// The columns that the editor has before the text.
    indent: u32,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, encoding: Encoding) -> Self {
        let (bytes, mut starts) = (text.as_bytes(), vec![0]);
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' || (byte == b'\r' && bytes.get(at + 1) != Some(&b'\n')) {
                starts.push(at + 1);
            }
        }
        Self { text, starts, encoding, indent: 0 }
    }

    /// For a [`normalized`] text whose mark the editor still has.
    pub(crate) fn after_byte_order_mark(self) -> Self {
        Self { indent: self.width(BYTE_ORDER_MARK), ..self }
    }

    fn width(&self, character: char) -> u32 {
        (if self.encoding == Encoding::Utf8 { character.len_utf8() } else { character.len_utf16() }) as u32
    }

    /// Where the line with this number starts. The first has the number 0.
    pub(crate) fn start(&self, line: u32) -> usize {
        self.starts.get(line as usize).copied().unwrap_or(self.text.len())
    }

    pub(crate) fn offset(&self, Position { line, character }: Position) -> usize {
        let (start, mut column) = (self.start(line), if line == 0 { self.indent } else { 0 });
        let found = self.text[start..].char_indices().find(|&(_, next)| {
            column = column.saturating_add(self.width(next));
            column > character || next == '\n' || next == '\r'
        });
        found.map_or(self.text.len(), |(at, _)| start + at)
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let start = self.starts[line];
        let before = self.text[start..].char_indices().take_while(|&(at, next)| start + at + next.len_utf8() <= offset);
        let indent = if line == 0 { self.indent } else { 0 };
        Position { line: line as u32, character: indent + before.map(|(_, next)| self.width(next)).sum::<u32>() }
    }

    /// The part of `range` that the text has.
    pub(crate) fn clamp(&self, Range { start, end }: Range) -> Range {
        self.range(self.offset(start)..self.offset(end))
    }

    pub(crate) fn range(&self, range: std::ops::Range<usize>) -> Range {
        Range { start: self.position(range.start), end: self.position(range.end.max(range.start)) }
    }
}
