//! The input, of which no more is reserved than has been seen to come.

use std::io::{BufReader, Read};

use super::cursor::{Cursor, Span, error_at};
use crate::support::diagnostic::Result;

/// The most that is reserved for bytes that have not come yet, unless more than that has come already.
const FIRST_RESERVE: usize = 1 << 16;

pub(super) struct Stream<'a> {
    input: BufReader<&'a mut dyn Read>,
    pub(super) offset: usize,
}

impl<'a> Stream<'a> {
    pub(super) fn new(input: &'a mut dyn Read, offset: usize) -> Self {
        Self { input: BufReader::new(input), offset }
    }

    /// Appends `len` bytes, or fewer at the end of the input.
    pub(super) fn append_up_to(&mut self, len: u64, out: &mut Vec<u8>) -> Result<u64> {
        let mut left = len;
        while left > 0 {
            let step = left.min(self.offset.max(FIRST_RESERVE) as u64);
            let read = out.try_reserve(step as usize).map_err(std::io::Error::from);
            let read = read.and_then(|()| self.input.by_ref().take(step).read_to_end(out));
            let read = read.map_err(|error| error_at(self.offset, &format_args!("cannot read the file: {error}")))?;
            (self.offset, left) = (self.offset + read, left - read as u64);
            if read < step as usize {
                break;
            }
        }
        Ok(len - left)
    }

    pub(super) fn append(&mut self, len: u64, out: &mut Vec<u8>) -> Result<()> {
        if self.append_up_to(len, out)? == len {
            Ok(())
        } else {
            Err(error_at(self.offset, &"the file ends too early"))
        }
    }

    pub(super) fn span(&mut self, len: u64) -> Result<Span> {
        let mut span = Span { offset: self.offset, bytes: Vec::new() };
        self.append(len, &mut span.bytes).map(|()| span)
    }
}

/// The bytes of a section that no piece has claimed yet.
pub(super) struct Left(pub(super) u64);

impl Left {
    #[inline]
    pub(super) fn claim(&mut self, len: u64, sizes: &Cursor<'_>) -> Result<()> {
        self.0 = self.0.checked_sub(len).ok_or_else(|| sizes.error(&"an entry goes past the end of its section"))?;
        Ok(())
    }
}
