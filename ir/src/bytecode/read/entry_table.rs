//! The bytes of each type and attribute of a file.
//!
//! Nearly every op has a location of its own, so most entries are a few bytes long. What says where such an entry is
//! must not be much longer.

use super::cursor::{Cursor, Span};
use super::stream::{Left, Stream};
use crate::support::diagnostic::Result;

/// A type or an attribute.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Short(ShortEntry),
    /// Any that a [`ShortEntry`] cannot describe. This is its position in [`EntryTable::long`].
    Long(u32),
}

const _: () = assert!(size_of::<Entry>() == 8);

#[derive(Clone, Copy)]
pub(super) struct ShortEntry {
    /// In [`EntryTable::short`].
    start: u32,
    len: u8,
    dialect: u16,
    is_binary: bool,
}

struct LongEntry {
    /// In [`EntryTable::all`].
    index: usize,
    header: Header,
    /// The offset of a short entry after it, less that entry's `start`.
    shift_after: usize,
}

/// What the file says of an entry, beside its bytes.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) offset: usize,
    pub(super) dialect: u32,
    pub(super) is_binary: bool,
}

#[derive(Default)]
pub(super) struct EntryTable {
    /// The attributes, then the types.
    pub(super) all: Vec<Entry>,
    pub(super) attribute_count: usize,
    /// The offset of the first entry.
    offset: usize,
    /// The bytes of the short entries, back to back.
    short: Vec<u8>,
    long: Vec<LongEntry>,
}

impl EntryTable {
    /// Also gives the bytes of each long entry, in memory of their own.
    pub(super) fn cut(mut sizes: Cursor<'_>, stream: &mut Stream<'_>, left: &mut Left) -> Result<(Self, Vec<Span>)> {
        let (attribute_count, type_count) = (sizes.count()?, sizes.count()?);
        let expected = sizes.at_most_the_rest((attribute_count + type_count) as u64)?;
        let (all, offset) = (Vec::with_capacity(expected), stream.offset);
        let (mut table, mut spans) = (Self { all, attribute_count, offset, ..Self::default() }, Vec::new());
        // A run of short entries is read at once.
        let mut unread = 0;
        while !sizes.rest.is_empty() {
            let dialect = sizes.u32()?;
            for _ in 0..sizes.count()? {
                let (len, is_binary) = sizes.flagged()?;
                left.claim(len, &sizes)?;
                if let (Ok(start), Ok(len), Ok(dialect)) =
                    ((table.short.len() + unread).try_into(), len.try_into(), dialect.try_into())
                {
                    table.all.push(Entry::Short(ShortEntry { start, len, dialect, is_binary }));
                    unread += usize::from(len);
                    continue;
                }
                stream.append(std::mem::take(&mut unread) as u64, &mut table.short)?;
                let position = spans.len().try_into().map_err(|_| sizes.error(&"too many attributes and types"))?;
                let header = Header { offset: stream.offset, dialect, is_binary };
                spans.push(stream.span(len)?);
                let (index, shift_after) = (table.all.len(), stream.offset - table.short.len());
                table.long.push(LongEntry { index, header, shift_after });
                table.all.push(Entry::Long(position));
            }
        }
        if table.all.len() != expected {
            let found = table.all.len();
            return Err(sizes.error(&format_args!("expected {expected} attributes and types, but found {found}")));
        }
        stream.append(unread as u64, &mut table.short).map(|()| (table, spans))
    }

    pub(super) fn header(&self, index: usize) -> Header {
        match self.all[index] {
            Entry::Long(position) => self.long[position as usize].header,
            Entry::Short(ShortEntry { start, dialect, is_binary, .. }) => {
                let earlier = &self.long[..self.long.partition_point(|long| long.index < index)];
                let shift = earlier.last().map_or(self.offset, |long| long.shift_after);
                Header { offset: shift + start as usize, dialect: dialect.into(), is_binary }
            }
        }
    }

    #[inline]
    pub(super) fn bytes(&self, entry: ShortEntry) -> &[u8] {
        &self.short[entry.start as usize..][..entry.len.into()]
    }

    /// The bytes of the entry `index`, if it is short and in the encoding of `dialect`.
    #[inline]
    pub(super) fn short_in(&self, index: usize, dialect: usize) -> Option<&[u8]> {
        match self.all[index] {
            Entry::Short(entry) if entry.is_binary && usize::from(entry.dialect) == dialect => Some(self.bytes(entry)),
            _ => None,
        }
    }
}
