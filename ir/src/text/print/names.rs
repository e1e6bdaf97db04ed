//! The names of values and blocks, and writing them.

use crate::number::write_u64;
use crate::storage::Handle;
use crate::{Block, Value};

/// What follows the `%`.
#[derive(Clone, Copy, Default)]
pub(super) enum Stem {
    #[default]
    Unknown,
    Number(u32),
    /// `arg` and a number.
    Argument(u32),
    /// An index into [`Names::words`].
    Word(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Name {
    pub(super) stem: Stem,
    /// One more than its position among the results that share its stem, or 0 if none does.
    pub(super) member: u32,
}

/// The names of all that is in one op.
pub(super) struct Names {
    pub(super) values: Vec<Name>,
    /// One more than each block's number, or 0.
    pub(super) blocks: Vec<u32>,
    pub(super) words: Words,
}

/// Each name that came from a hint, stored once.
#[derive(Default)]
pub(super) struct Words {
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Words {
    #[inline]
    pub(super) fn get(&self, word: u32) -> &[u8] {
        let start = word.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.text[start..self.ends[word as usize]]
    }

    pub(super) fn add(&mut self, word: &[u8]) -> u32 {
        self.text.extend_from_slice(word);
        self.ends.push(self.text.len());
        self.ends.len() as u32 - 1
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

    pub(super) fn write_use(&self, value: Value, out: &mut Vec<u8>) {
        let Name { stem, member } = self.values[value.index()];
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
                self.write_stem(self.values[only.index()].stem, out);
                out.extend_from_slice(b" = ");
            }
            _ => self.write_groups(results, out),
        }
    }

    fn write_groups(&self, results: &[Value], out: &mut Vec<u8>) {
        let name = |value: &Value| self.values[value.index()];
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
        self.blocks[block.index()].checked_sub(1)
    }

    pub(super) fn write_block(&self, block: Block, out: &mut Vec<u8>) {
        let Some(number) = self.block_number(block) else { return out.extend_from_slice(b"^INVALIDBLOCK") };
        out.extend_from_slice(b"^bb");
        write_u64(u64::from(number), out);
    }
}
