//! The names of values and blocks, and writing them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashMap;

use crate::graph::{Block, Ir, Op, Value};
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

/// With more values and blocks in the `Ir` than this many for each op that is named, a hash table is the cheaper.
const MOST_SLOTS_PER_OP: usize = 256;

/// A number for each value, or for each block, which is 0 until it is set.
struct Column {
    /// By storage slot. Atomic only so that threads can name different regions at once.
    dense: Vec<AtomicU64>,
    /// For the slots beyond those.
    sparse: Mutex<HashMap<usize, u64>>,
}

impl Column {
    fn new(slots: usize) -> Self {
        Self { dense: (0..slots).map(|_| AtomicU64::new(0)).collect(), sparse: Mutex::default() }
    }

    #[inline]
    fn get(&self, slot: usize) -> u64 {
        self.dense.get(slot).map_or_else(|| self.access_sparse(slot, None), |number| number.load(Relaxed))
    }

    #[inline]
    fn set(&self, slot: usize, number: u64) {
        match self.dense.get(slot) {
            Some(place) => place.store(number, Relaxed),
            None => _ = self.access_sparse(slot, Some(number)),
        }
    }

    #[cold]
    fn access_sparse(&self, slot: usize, new: Option<u64>) -> u64 {
        let mut sparse = self.sparse.lock().unwrap_or_else(PoisonError::into_inner);
        sparse.extend(new.map(|number| (slot, number)));
        sparse.get(&slot).copied().unwrap_or(0)
    }
}

pub(super) struct Table {
    /// The kind of stem in the two highest bits, then the member, and the stem's number in the low half.
    values: Column,
    /// One more than each block's number.
    blocks: Column,
}

impl Table {
    /// Making it costs no more than `root` is large, however large the `Ir` is.
    pub(super) fn new(ir: &Ir, root: Op) -> Self {
        let (values, blocks) = (ir.values.slot_count(), ir.blocks.slot_count());
        let is_dense = root.walk(ir).nth((values + blocks) / MOST_SLOTS_PER_OP).is_some();
        let column = |slots| Column::new(if is_dense { slots } else { 0 });
        Self { values: column(values), blocks: column(blocks) }
    }

    #[inline]
    pub(super) fn get(&self, value: Value) -> Name {
        let packed = self.values.get(value.index());
        let stem = match packed >> 62 {
            0 => Stem::Unknown,
            1 => Stem::Number(packed as u32),
            2 => Stem::Argument(packed as u32),
            _ => Stem::Word(WordId(packed as u32)),
        };
        Name { stem, member: (packed << 2 >> 34) as u32 }
    }

    #[inline]
    pub(super) fn set(&self, value: Value, stem: Stem, member: u32) {
        let (kind, number) = match stem {
            Stem::Unknown => (0, 0),
            Stem::Number(number) => (1, number),
            Stem::Argument(number) => (2, number),
            Stem::Word(word) => (3, word.0),
        };
        assert!(member < 1 << 30, "an op that is printed has under 2^30 results");
        self.values.set(value.index(), kind << 62 | u64::from(member) << 32 | u64::from(number));
    }

    pub(super) fn is_named(&self, value: Value) -> bool {
        !matches!(self.get(value).stem, Stem::Unknown)
    }

    pub(super) fn number_block(&self, block: Block, number: u32) {
        self.blocks.set(block.index(), u64::from(number) + 1);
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
    #[inline]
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
        (self.table.blocks.get(block.index()) as u32).checked_sub(1)
    }

    pub(super) fn write_block(&self, block: Block, out: &mut Vec<u8>) {
        let Some(number) = self.block_number(block) else { return out.extend_from_slice(b"^INVALIDBLOCK") };
        out.extend_from_slice(b"^bb");
        write_u64(u64::from(number), out);
    }
}
