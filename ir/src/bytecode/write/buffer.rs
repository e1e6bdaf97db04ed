//! The primitives of the format, written to a buffer that borrows large data and does not copy it.

use std::io::{self, Read, Write};

use crate::bytecode::format::{PADDING, section};

/// Shorter data is copied, which costs less than keeping track of it.
const SHORTEST_BORROWED: usize = 128;

#[derive(Default)]
pub(super) struct Buffer<'a> {
    pub(super) bytes: Vec<u8>,
    /// What belongs among the bytes, each with its position there.
    inserts: Vec<(usize, Insert<'a>)>,
    inserted_len: usize,
}

enum Insert<'a> {
    Data(&'a [u8]),
    Padding(usize),
}

impl<'a> Buffer<'a> {
    pub(super) fn len(&self) -> usize {
        self.bytes.len() + self.inserted_len
    }

    /// A number in one to nine bytes. The first has a trailing zero for each that follows.
    #[inline]
    pub(super) fn unsigned(&mut self, value: u64) {
        if value < 0x80 { self.bytes.push((value as u8) << 1 | 1) } else { self.long_unsigned(value) }
    }

    fn long_unsigned(&mut self, value: u64) {
        let len = value.ilog2() as usize / 7 + 1;
        if len > 8 {
            self.bytes.push(0);
            self.bytes.extend_from_slice(&value.to_le_bytes());
        } else {
            self.bytes.extend_from_slice(&((value << 1 | 1) << (len - 1)).to_le_bytes()[..len]);
        }
    }

    pub(super) fn number(&mut self, value: usize) {
        self.unsigned(value as u64);
    }

    /// A number with a flag in its low bit.
    pub(super) fn flagged(&mut self, value: usize, flag: bool) {
        self.unsigned((value as u64) << 1 | u64::from(flag));
    }

    /// The same if the version `has_flag`, and else just the number.
    pub(super) fn flagged_if(&mut self, has_flag: bool, value: usize, flag: bool) {
        if has_flag { self.flagged(value, flag) } else { self.number(value) }
    }

    pub(super) fn borrow(&mut self, data: &'a [u8]) {
        if data.len() < SHORTEST_BORROWED {
            return self.bytes.extend_from_slice(data);
        }
        self.inserts.push((self.bytes.len(), Insert::Data(data)));
        self.inserted_len += data.len();
    }

    pub(super) fn pad(&mut self, alignment: usize) {
        let len = self.len().next_multiple_of(alignment) - self.len();
        self.inserts.push((self.bytes.len(), Insert::Padding(len)));
        self.inserted_len += len;
    }

    pub(super) fn append(&mut self, other: Self) {
        for (position, insert) in other.inserts {
            self.inserts.push((self.bytes.len() + position, insert));
        }
        self.bytes.extend_from_slice(&other.bytes);
        self.inserted_len += other.inserted_len;
    }

    /// Appends a section. One with an `alignment` over 1 must be directly in the file.
    pub(super) fn section(&mut self, id: u8, alignment: usize, contents: Self) {
        self.bytes.push(if alignment > 1 { id | section::IS_ALIGNED } else { id });
        self.number(contents.len());
        if alignment > 1 {
            self.number(alignment);
            self.pad(alignment);
        }
        self.append(contents);
    }

    pub(super) fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut written = 0;
        for (position, insert) in &self.inserts {
            out.write_all(&self.bytes[std::mem::replace(&mut written, *position)..*position])?;
            match *insert {
                Insert::Data(data) => out.write_all(data)?,
                Insert::Padding(len) => _ = io::copy(&mut io::repeat(PADDING).take(len as u64), out)?,
            }
        }
        out.write_all(&self.bytes[written..])
    }
}
