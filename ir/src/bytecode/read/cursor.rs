//! The primitives of the format, read from bytes whose place in the file is known.

use std::fmt::Display;

use crate::bytecode::format::{PADDING, section};
use crate::support::diagnostic::{Attachment, Diagnostic, Result};

/// Where in the file an error is.
#[derive(Clone, Copy)]
pub(super) struct Offset(pub(super) usize);

impl Attachment for Offset {}

/// Places `error` at `offset`, unless it has one.
#[cold]
pub(super) fn placed(offset: usize, error: Diagnostic) -> Diagnostic {
    if error.attachment::<Offset>().is_some() { error } else { error.with_attachment(Offset(offset)) }
}

#[cold]
pub(super) fn error_at(offset: usize, message: &dyn Display) -> Diagnostic {
    placed(offset, Diagnostic::error(message))
}

/// A part of the file.
#[derive(Default)]
pub(super) struct Span {
    pub(super) offset: usize,
    pub(super) bytes: Vec<u8>,
}

impl Span {
    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.bytes, self.offset)
    }

    /// Its last `len` bytes, in the memory that it has.
    pub(super) fn into_tail(mut self, len: usize) -> Vec<u8> {
        self.bytes.drain(..self.bytes.len() - len);
        self.bytes
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a [u8],
    /// The offset of the end of `rest`.
    end: usize,
    /// How long `rest` was before the last number was read. An error is most likely about that.
    marked: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(bytes: &'a [u8], offset: usize) -> Self {
        Self { rest: bytes, end: offset + bytes.len(), marked: bytes.len() }
    }

    pub(super) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The offset of the number that was read last.
    pub(super) fn mark(&self) -> usize {
        self.end - self.marked
    }

    #[cold]
    pub(super) fn error(&self, message: &dyn Display) -> Diagnostic {
        error_at(self.mark(), message)
    }

    /// Refuses bytes that are left over after `what`.
    pub(super) fn finish(&self, what: &str) -> Result<()> {
        if self.rest.is_empty() {
            return Ok(());
        }
        Err(error_at(self.offset(), &format_args!("unexpected bytes after the end of {what}")))
    }

    pub(super) fn bytes(&mut self, len: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..len).ok_or_else(|| self.cut_short(len as u64))
    }

    #[cold]
    fn cut_short(&self, wanted: u64) -> Diagnostic {
        self.error(&format_args!("expected at least {wanted} more bytes, but only {} remain", self.rest.len()))
    }

    #[inline]
    pub(super) fn byte(&mut self) -> Result<u8> {
        self.marked = self.rest.len();
        self.rest.split_off_first().copied().ok_or_else(|| self.cut_short(1))
    }

    pub(super) fn boolean(&mut self) -> Result<bool> {
        match self.byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            other => Err(self.error(&format_args!("expected a boolean, but found {other}"))),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn unsigned(&mut self) -> Result<u64> {
        self.marked = self.rest.len();
        take_unsigned(&mut self.rest).ok_or_else(|| self.cut_short(number_len(self.rest) as u64))
    }

    pub(super) fn signed(&mut self) -> Result<i64> {
        self.unsigned().map(|zigzag| (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    /// A number with a flag in its low bit.
    #[inline]
    pub(super) fn flagged(&mut self) -> Result<(u64, bool)> {
        self.unsigned().map(|both| (both >> 1, both & 1 == 1))
    }

    /// The same if the version `has_flag`, and else just a number, with the flag that is `implied`.
    pub(super) fn flagged_if(&mut self, has_flag: bool, implied: bool) -> Result<(u64, bool)> {
        if has_flag { self.flagged() } else { Ok((self.unsigned()?, implied)) }
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        let number = self.unsigned()?;
        u32::try_from(number).map_err(|_| self.error(&format_args!("{number} does not fit in 32 bits")))
    }

    /// The length of a list whose items follow, each in at least one byte.
    #[inline]
    pub(super) fn count(&mut self) -> Result<usize> {
        let claimed = self.unsigned()?;
        self.at_most_the_rest(claimed)
    }

    #[inline]
    pub(super) fn at_most_the_rest(&self, claimed: u64) -> Result<usize> {
        if claimed <= self.rest.len() as u64 { Ok(claimed as usize) } else { Err(self.cut_short(claimed)) }
    }

    /// Reads a position in a table of `len` items.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn index(&mut self, len: usize, noun: &str) -> Result<usize> {
        let index = self.unsigned()?;
        self.below(index, len, noun)
    }

    #[inline]
    pub(super) fn below(&self, index: u64, len: usize, noun: &str) -> Result<usize> {
        if index < len as u64 { Ok(index as usize) } else { Err(self.bad_index(index, len, noun)) }
    }

    #[cold]
    fn bad_index(&self, index: u64, len: usize, noun: &str) -> Diagnostic {
        self.error(&format_args!("invalid {noun} index {index}: there are {len}"))
    }

    /// A length, and that many bytes.
    pub(super) fn blob(&mut self) -> Result<&'a [u8]> {
        let len = self.count()?;
        self.bytes(len)
    }

    pub(super) fn alignment(&mut self) -> Result<u32> {
        match self.u32()? {
            alignment if alignment.is_power_of_two() => Ok(alignment),
            other => Err(self.error(&format_args!("the alignment {other} is not a power of two"))),
        }
    }

    pub(super) fn skip_padding(&mut self, alignment: u32) -> Result<()> {
        while !self.offset().is_multiple_of(alignment as usize) {
            if self.byte()? != PADDING {
                return Err(self.error(&"expected a byte of padding"));
            }
        }
        Ok(())
    }

    /// The contents of the section `id`, which is nested here.
    pub(super) fn section(&mut self, id: u8) -> Result<Self> {
        let first = self.byte()?;
        if first & !section::IS_ALIGNED != id {
            return Err(self.error(&format_args!("expected a nested {} section", section::NAMES[id as usize])));
        }
        let len = self.count()?;
        if first != id {
            let alignment = self.alignment()?;
            self.skip_padding(alignment)?;
        }
        let offset = self.offset();
        Ok(Self::new(self.bytes(len)?, offset))
    }
}

/// A number has one to nine bytes. The first has a trailing zero for each that follows.
fn number_len(bytes: &[u8]) -> usize {
    bytes.first().map_or(0, |first| first.trailing_zeros() as usize) + 1
}

/// Takes a number off the start of `rest`, unless that ends too early.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn take_unsigned(rest: &mut &[u8]) -> Option<u64> {
    let (number, len) = match **rest {
        [first, ..] if first & 1 == 1 => (u64::from(first >> 1), 1),
        _ => long_unsigned(rest)?,
    };
    *rest = &rest[len..];
    Some(number)
}

/// Gives its length too.
fn long_unsigned(rest: &[u8]) -> Option<(u64, usize)> {
    let len = number_len(rest);
    let number = match *rest.get(..len)? {
        [first, second] => u64::from(u16::from_le_bytes([first, second]) >> 2),
        [first, second, third] => u64::from(u32::from_le_bytes([first, second, third, 0]) >> 3),
        // The first byte of the longest form has no bits of the number.
        [0, ref rest @ ..] => little_endian(rest),
        ref bytes => little_endian(bytes) >> len,
    };
    Some((number, len))
}

pub(super) fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
