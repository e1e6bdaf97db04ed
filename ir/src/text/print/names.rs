//! The names of values and blocks, and writing them.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::graph::{Block, Ir, Value};
use crate::support::number::write_u64;
use crate::support::storage::Handle;

/// The position of a word among the [`Words`].
#[derive(Clone, Copy)]
pub(super) struct WordId(pub(super) u32);

/// What follows the `%`.
#[derive(Clone, Copy)]
pub(super) enum Stem {
    Unknown,
    Number(u32),
    /// `arg` and a number.
    Argument(u32),
    Word(WordId),
}

#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) stem: Stem,
    /// One more than its position among the results that share its stem, or 0 if none does.
    pub(super) member: u32,
}

/// Atomic only so that threads can name different regions at once.
pub(super) struct Table {
    /// The kind of stem in the two highest bits, then the member, and the stem's number in the low half.
    values: Vec<AtomicU64>,
    /// One more than each block's number, or 0.
    blocks: Vec<AtomicU32>,
}

impl Table {
    pub(super) fn new(ir: &Ir) -> Self {
        Self {
            values: (0..ir.values.slot_count()).map(|_| AtomicU64::new(0)).collect(),
            blocks: (0..ir.blocks.slot_count()).map(|_| AtomicU32::new(0)).collect(),
        }
    }

    /// Makes room for what `ir` has gained since, which has no names.
    pub(super) fn grow(&mut self, ir: &Ir) {
        self.values.resize_with(ir.values.slot_count(), AtomicU64::default);
        self.blocks.resize_with(ir.blocks.slot_count(), AtomicU32::default);
    }

    pub(super) fn get(&self, value: Value) -> Name {
        let packed = self.values[value.index()].load(Relaxed);
        let stem = match packed >> 62 {
            0 => Stem::Unknown,
            1 => Stem::Number(packed as u32),
            2 => Stem::Argument(packed as u32),
            _ => Stem::Word(WordId(packed as u32)),
        };
        Name { stem, member: (packed << 2 >> 34) as u32 }
    }

    pub(super) fn set(&self, value: Value, stem: Stem, member: u32) {
        let (kind, number) = match stem {
            Stem::Unknown => (0, 0),
            Stem::Number(number) => (1, number),
            Stem::Argument(number) => (2, number),
            Stem::Word(word) => (3, word.0),
        };
        assert!(member < 1 << 30, "an op that is printed has under 2^30 results");
        self.values[value.index()].store(kind << 62 | u64::from(member) << 32 | u64::from(number), Relaxed);
    }

    pub(super) fn is_named(&self, value: Value) -> bool {
        !matches!(self.get(value).stem, Stem::Unknown)
    }

    pub(super) fn number_block(&self, block: Block, number: u32) {
        self.blocks[block.index()].store(number + 1, Relaxed);
    }
}

/// The names of all that is in one op.
pub(crate) struct Names {
    pub(super) table: Table,
    pub(super) words: Words,
}

/// The names that came from hints.
#[derive(Default)]
pub(super) struct Words {
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Words {
    pub(super) fn get(&self, WordId(word): WordId) -> &[u8] {
        let start = word.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.text[start..self.ends[word as usize]]
    }

    /// Gives what must be added to an index into `other`.
    pub(super) fn append(&mut self, other: &Self) -> u32 {
        let (first, start) = (self.ends.len() as u32, self.text.len());
        self.text.extend_from_slice(&other.text);
        self.ends.extend(other.ends.iter().map(|end| start + end));
        first
    }

    pub(super) fn add(&mut self, word: &[u8]) -> WordId {
        self.text.extend_from_slice(word);
        self.ends.push(self.text.len());
        WordId(self.ends.len() as u32 - 1)
    }
}

impl Names {
    #[inline(always)]
    fn write_stem(&self, stem: Stem, out: &mut Vec<u8>) {
        match stem {
            Stem::Unknown => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
            Stem::Number(number) => {
                out.push(b'%');
                write_u64(u64::from(number), out);
            }
            Stem::Argument(number) => {
                out.extend_from_slice(b"%arg");
                write_u64(u64::from(number), out);
            }
            Stem::Word(word) => {
                out.push(b'%');
                out.extend_from_slice(self.words.get(word));
            }
        }
    }

    /// What follows the `%` where `value` is defined. Of a group of results, only the first has a name.
    pub(crate) fn name_of(&self, value: Value) -> Option<String> {
        let (Name { stem, member }, mut text) = (self.table.get(value), Vec::new());
        self.write_stem(stem, &mut text);
        text.strip_prefix(b"%").filter(|_| member < 2).map(|name| String::from_utf8_lossy(name).into_owned())
    }

    pub(super) fn write_use(&self, value: Value, out: &mut Vec<u8>) {
        let Name { stem, member } = self.table.get(value);
        self.write_stem(stem, out);
        if member > 0 {
            out.push(b'#');
            write_u64(u64::from(member - 1), out);
        }
    }

    /// Writes `%a, %0:2 = `, or nothing if there are no results.
    pub(super) fn write_results(&self, results: &[Value], out: &mut Vec<u8>) {
        match results {
            [] => {}
            [only] => {
                self.write_stem(self.table.get(*only).stem, out);
                out.extend_from_slice(b" = ");
            }
            _ => self.write_groups(results, out),
        }
    }

    fn write_groups(&self, results: &[Value], out: &mut Vec<u8>) {
        let name = |value: &Value| self.table.get(*value);
        let mut groups = results.chunk_by(|_, next| name(next).member > 1).peekable();
        while let Some(group) = groups.next() {
            self.write_stem(name(&group[0]).stem, out);
            if group.len() > 1 {
                out.push(b':');
                write_u64(group.len() as u64, out);
            }
            if groups.peek().is_some() { out.extend_from_slice(b", ") } else { out.extend_from_slice(b" = ") }
        }
    }

    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.table.blocks[block.index()].load(Relaxed).checked_sub(1)
    }

    pub(super) fn write_block(&self, block: Block, out: &mut Vec<u8>) {
        let Some(number) = self.block_number(block) else { return out.extend_from_slice(b"^INVALIDBLOCK") };
        out.extend_from_slice(b"^bb");
        write_u64(u64::from(number), out);
    }
}
