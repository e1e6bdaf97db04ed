//! The names of values and blocks, given out as MLIR does.
//!
//! A region is named whole before the regions inside it, which all go on from its last number. In
//! the generic form no number is used twice, and there the last region of an op comes first.

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::context::interner::KeyHash;
use crate::def::OpDef;
use crate::field::Groups;
use crate::number::write_u64;
use crate::storage::Handle;
use crate::text::spelling::{Spelt, continues_suffix, same_short, sanitize};
use crate::{Block, Ir, Op, Region, Value};

/// What follows the `%`.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stem {
    #[default]
    Unknown,
    Number(u32),
    /// `arg` and a number.
    Argument(u32),
    /// An index into [`Names::words`].
    Word(u32),
}

#[derive(Clone, Copy, Default)]
struct Name {
    stem: Stem,
    /// One more than its position among the results that share its stem, or 0 if none does.
    member: u32,
}

/// The names of all that is in one op.
pub(super) struct Names {
    values: Vec<Name>,
    /// One more than each block's number, or 0.
    blocks: Vec<u32>,
    words: Words,
}

/// Each name that came from a hint, stored once.
#[derive(Default)]
struct Words {
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Words {
    #[inline]
    fn get(&self, word: u32) -> &[u8] {
        let start = word.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.text[start..self.ends[word as usize]]
    }
}

impl Names {
    pub(super) fn new(ir: &Ir, root: Op, generic: bool) -> Self {
        let names = Self {
            values: vec![Name::default(); ir.values.slot_count()],
            blocks: vec![0; ir.blocks.slot_count()],
            words: Words::default(),
        };
        let mut namer = Namer {
            ir,
            generic,
            names,
            next: Counters::default(),
            taken: Taken::default(),
            hint: String::new(),
            word: Vec::new(),
        };
        namer.name_all(root);
        namer.names
    }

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

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    /// The suffix for a word that is taken.
    conflict: u32,
}

/// The words that the regions around the current one have used.
#[derive(Default)]
struct Taken {
    ids: HashTable<(KeyHash, u32)>,
    hasher: RandomState,
    is_taken: Vec<bool>,
    stack: Vec<u32>,
    /// Whether a hint has looked like `arg0`. Until one does, arguments need no check.
    has_argument_lookalike: bool,
}

struct Namer<'a> {
    ir: &'a Ir,
    generic: bool,
    names: Names,
    next: Counters,
    taken: Taken,
    hint: String,
    word: Vec<u8>,
}

impl Namer<'_> {
    fn name_all(&mut self, root: Op) {
        self.name_results(root);
        let mut pending: Vec<_> =
            root.regions(self.ir).iter().map(|&region| (region, self.next, self.taken.stack.len())).collect();
        while let Some((region, next, taken)) = pending.pop() {
            if !self.generic {
                self.next = next;
            }
            for &word in &self.taken.stack[taken..] {
                self.taken.is_taken[word as usize] = false;
            }
            self.taken.stack.truncate(taken);
            let outer = pending.len();
            self.name_region(region, &mut pending);
            for inner in &mut pending[outer..] {
                (inner.1, inner.2) = (self.next, self.taken.stack.len());
            }
            if !self.generic {
                // Any order gives the same names, and this is the one in memory.
                pending[outer..].reverse();
            }
        }
    }

    fn name_region(&mut self, region: Region, inner: &mut Vec<(Region, Counters, usize)>) {
        let ir = self.ir;
        if let Some((op, def)) = region.parent_op(ir).filter(|_| !self.generic).and_then(|op| Some((op, op.def(ir)?))) {
            self.name_hinted_arguments(region, op, def);
        }
        for (number, block) in (0..).zip(region.blocks(ir)) {
            self.names.blocks[block.index()] = number + 1;
            for argument in block.arguments(ir) {
                if matches!(self.names.values[argument.index()].stem, Stem::Unknown) {
                    self.names.values[argument.index()].stem =
                        if number == 0 { self.next_argument() } else { self.next_number() };
                }
            }
            for op in block.ops(ir) {
                self.name_results(op);
                op.regions(ir).iter().for_each(|&region| inner.push((region, self.next, 0)));
            }
        }
    }

    fn name_hinted_arguments(&mut self, region: Region, op: Op, def: &OpDef) {
        let ir = self.ir;
        let field = def.regions.get(region.index_in_op(ir)).or(def.regions.last());
        let hints = field.map_or(&[][..], |field| field.argument_hints);
        if hints.is_empty() && def.argument_name.is_none() {
            return;
        }
        for block in region.blocks(ir) {
            let hints = if block.previous(ir).is_none() { hints } else { &[] };
            for (index, &argument) in block.arguments(ir).iter().enumerate() {
                self.hint.clear();
                def.argument_name.inspect(|hook| hook(ir, op, argument, &mut self.hint));
                if let Some(stem) = self.hinted(hints.get(index).or(hints.last()).copied()) {
                    self.names.values[argument.index()].stem = stem;
                }
            }
        }
    }

    /// A result with a hint starts a group, which the results after it with no hint belong to.
    #[inline(always)]
    fn name_results(&mut self, op: Op) {
        let results = op.results(self.ir);
        let Some(first) = results.first() else { return };
        let info = op.name(self.ir).info(self.ir);
        if let Some(def) = info.def.filter(|_| info.hints_results && !self.generic) {
            self.name_hinted_results(op, def);
        }
        if matches!(self.names.values[first.index()].stem, Stem::Unknown) {
            self.names.values[first.index()].stem = self.next_number();
        }
        if results.len() > 1 {
            self.group_results(results);
        }
    }

    #[inline(never)]
    fn group_results(&mut self, results: &[Value]) {
        for pair in results.windows(2) {
            let (values, previous, next) = (&mut self.names.values, pair[0].index(), pair[1].index());
            if values[next].stem == Stem::Unknown {
                values[previous].member = values[previous].member.max(1);
                values[next] = Name { stem: values[previous].stem, member: values[previous].member + 1 };
            }
        }
    }

    #[inline(never)]
    fn name_hinted_results(&mut self, op: Op, def: &'static OpDef) {
        let (ir, results) = (self.ir, op.results(self.ir));
        for (field, range) in def.results.iter().zip(Groups::of_results(ir, op, def)) {
            for index in range.clone() {
                self.hint.clear();
                def.result_name.inspect(|hook| hook(ir, op, index, &mut self.hint));
                if let Some(stem) = self.hinted(field.hint.filter(|_| index == range.start)) {
                    self.names.values[results[index].index()].stem = stem;
                }
            }
        }
    }

    #[inline]
    fn next_number(&mut self) -> Stem {
        self.next.value += 1;
        Stem::Number(self.next.value - 1)
    }

    fn next_argument(&mut self) -> Stem {
        let number = self.next.argument;
        let stem = if self.taken.has_argument_lookalike {
            self.word = format!("arg{number}").into_bytes();
            self.unique_word()
        } else {
            Stem::Argument(number)
        };
        self.next.argument += 1;
        stem
    }

    /// The name for what a hook wrote, or else for the spec's hint.
    fn hinted(&mut self, fallback: Option<&str>) -> Option<Stem> {
        let hint =
            Some(self.hint.as_str()).filter(|hint| !hint.is_empty()).or(fallback).filter(|hint| !hint.is_empty())?;
        self.word.clear();
        sanitize(hint.as_bytes(), continues_suffix, &mut self.word);
        Some(self.unique_word())
    }

    fn unique_word(&mut self) -> Stem {
        let len = self.word.len();
        let number = self.word.strip_prefix(b"arg").and_then(|digits| str::from_utf8(digits).ok()?.parse::<u32>().ok());
        self.taken.has_argument_lookalike |= number.is_some();
        let mut is_argument = number.is_some_and(|number| number < self.next.argument);
        loop {
            let word = self.intern_word();
            if !std::mem::take(&mut is_argument) && !std::mem::replace(&mut self.taken.is_taken[word as usize], true) {
                self.taken.stack.push(word);
                return Stem::Word(word);
            }
            self.word.truncate(len);
            self.word.push(b'_');
            write_u64(u64::from(self.next.conflict), &mut self.word);
            self.next.conflict += 1;
        }
    }

    fn intern_word(&mut self) -> u32 {
        let (Taken { ids, hasher, is_taken, .. }, words) = (&mut self.taken, &mut self.names.words);
        let hash = KeyHash::new(hasher, Spelt(&self.word));
        let matches = |&(other, word): &(KeyHash, u32)| other == hash && same_short(words.get(word), &self.word);
        if let Some(&(_, word)) = ids.find(hash.widened(), matches) {
            return word;
        }
        let word = words.ends.len() as u32;
        words.text.extend_from_slice(&self.word);
        words.ends.push(words.text.len());
        is_taken.push(false);
        ids.insert_unique(hash.widened(), (hash, word), |entry| entry.0.widened());
        word
    }
}
