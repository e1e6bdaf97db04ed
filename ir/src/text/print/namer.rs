//! Giving out the names of values and blocks, as MLIR does.
//!
//! A region is named whole before the regions inside it, which all go on from its last number. In
//! the generic form no number is used twice, and there the last region of an op comes first.

use foldhash::fast::RandomState;

use super::names::{Name, Names, Stem, Table, WordId, Words};
use crate::context::def::{AttributeId, OpDef};
use crate::graph::field::Groups;
use crate::graph::{Ir, Op, Region, Value};
use crate::prelude::builtin::{ArrayAttr, StringAttr};
use crate::support::number::write_u64;
use crate::support::parallel::{self, Threads};
use crate::support::storage::{HashIndex, KeyHash};
use crate::text::spelling::{continues_suffix, sanitize};

/// Threads are started for this many regions side by side.
const FEWEST_SHARED: usize = 1024;

/// The op that is printed, and the regions between it and the root of its names.
#[derive(Clone, Copy)]
pub(super) struct Focus<'a> {
    pub(super) op: Op,
    pub(super) around: &'a [Region],
}

impl Names {
    pub(super) fn new(ir: &Ir, root: Op, focus: Focus<'_>, generic: bool, threads: Threads) -> Self {
        let table = Table::new(ir, root);
        let mut namer = Namer::new(ir, &table, generic, threads);
        namer.name_results(root);
        if generic || focus.op == root {
            namer.name_all(root.regions(ir).iter().map(|&region| namer.pending(region)).collect());
        } else {
            namer.name_around(focus);
        }
        let Namer { mut words, workers, .. } = namer;
        for worker in &workers {
            let first = words.append(&worker.words);
            for &value in &worker.worded {
                if let Name { stem: Stem::Word(word), member } = table.get(value) {
                    table.set(value, Stem::Word(WordId(first + word.0)), member);
                }
            }
        }
        Self { table, words }
    }
}

/// The words that another thread gave out in one run of regions, and the values that have them.
struct WorkerWords {
    words: Words,
    worded: Vec<Value>,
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
    ids: HashIndex,
    hasher: RandomState,
    is_taken: Vec<bool>,
    stack: Vec<WordId>,
    /// Whether a hint has looked like `arg0`. Until one does, arguments need no check.
    has_argument_lookalike: bool,
}

/// A region that is still to be named, and how far the naming of the one around it came.
#[derive(Clone, Copy)]
struct Pending {
    region: Region,
    next: Counters,
    taken: usize,
}

struct Namer<'a> {
    ir: &'a Ir,
    generic: bool,
    threads: Threads,
    table: &'a Table,
    words: Words,
    worded: Vec<Value>,
    workers: Vec<WorkerWords>,
    next: Counters,
    taken: Taken,
    hint: String,
    word: Vec<u8>,
}

impl<'a> Namer<'a> {
    fn new(ir: &'a Ir, table: &'a Table, generic: bool, threads: Threads) -> Self {
        let (words, worded, workers, next, taken, hint, word) = Default::default();
        Self { ir, generic, threads, table, words, worded, workers, next, taken, hint, word }
    }

    fn name_all(&mut self, mut pending: Vec<Pending>) {
        while let Some(Pending { region, next, taken }) = pending.pop() {
            if !self.generic {
                self.next = next;
            }
            for &word in &self.taken.stack[taken..] {
                self.taken.is_taken[word.0 as usize] = false;
            }
            self.taken.stack.truncate(taken);
            let outer = pending.len();
            self.name_region(region, &mut pending);
            for inner in &mut pending[outer..] {
                *inner = self.pending(inner.region);
            }
            if !self.generic {
                // Any order gives the same names, and this is the one in memory.
                pending[outer..].reverse();
                if pending.len() - outer >= FEWEST_SHARED && self.taken.stack.is_empty() && self.threads != Threads::ONE
                {
                    self.share_out(pending.split_off(outer));
                }
            }
        }
    }

    /// In the custom form a region's names depend only on the regions around it, so the others are left out.
    fn name_around(&mut self, Focus { op, around }: Focus<'_>) {
        for &region in around.iter().rev() {
            self.name_region(region, &mut Vec::new());
        }
        self.name_all(op.regions(self.ir).iter().map(|&region| self.pending(region)).collect());
    }

    /// Names regions on several threads. The regions around them must have used no word, so that none can clash.
    fn share_out(&mut self, regions: Vec<Pending>) {
        let (ir, table) = (self.ir, self.table);
        let name_run = |(): &mut (), run: &[Pending]| {
            let mut namer = Namer::new(ir, table, false, Threads::ONE);
            ir.silently(|| namer.name_all(run.iter().rev().copied().collect()));
            WorkerWords { words: namer.words, worded: namer.worded }
        };
        self.workers.extend(parallel::map_runs(
            self.threads.count(),
            &mut regions.into_iter().rev(),
            &|_| (),
            &name_run,
        ));
    }

    fn set(&mut self, value: Value, stem: Stem, member: u32) {
        self.table.set(value, stem, member);
        if let Stem::Word(_) = stem {
            self.worded.push(value);
        }
    }

    /// Whether a hint has named `value`. `earlier` is the length of `worded` before the hooks ran, and if they gave no
    /// hint the table is not read: to read a new page and then write it takes two page faults.
    fn was_hinted(&self, value: Value, earlier: usize) -> bool {
        self.worded.len() > earlier && self.table.is_named(value)
    }

    fn pending(&self, region: Region) -> Pending {
        Pending { region, next: self.next, taken: self.taken.stack.len() }
    }

    fn name_region(&mut self, region: Region, inner: &mut Vec<Pending>) {
        let (ir, earlier) = (self.ir, self.worded.len());
        if let Some((op, def)) = region.parent_op(ir).filter(|_| !self.generic).and_then(|op| Some((op, op.def(ir)?))) {
            self.name_hinted_arguments(region, op, def);
        }
        for (number, block) in (0..).zip(region.blocks(ir)) {
            self.table.number_block(block, number);
            for &argument in block.arguments(ir) {
                if !self.was_hinted(argument, earlier) {
                    let stem = if number == 0 { self.next_argument() } else { self.next_number() };
                    self.set(argument, stem, 0);
                }
            }
            for op in block.ops(ir) {
                self.name_results(op);
                for &region in op.regions(ir) {
                    inner.push(self.pending(region));
                }
            }
        }
    }

    fn name_hinted_arguments(&mut self, region: Region, op: Op, def: &OpDef) {
        let ir = self.ir;
        let field = def.regions.get(region.index_in_op(ir)).or(def.regions.last());
        let hints = field.map_or(&[][..], |field| field.argument_hints);
        if let Some(slot) = field.and_then(|field| field.names_from) {
            return self.name_from(op, slot, region.arguments(ir));
        }
        if hints.is_empty() && def.hooks.argument_name.is_none() {
            return;
        }
        for block in region.blocks(ir) {
            let hints = if block.previous(ir).is_none() { hints } else { &[] };
            for (index, &argument) in block.arguments(ir).iter().enumerate() {
                self.hint.clear();
                def.hooks.argument_name.inspect(|hook| hook(ir, op, argument, &mut self.hint));
                if let Some(stem) = self.hinted(hints.get(index).or(hints.last()).copied()) {
                    self.set(argument, stem, 0);
                }
            }
        }
    }

    /// A result with a hint starts a group, which the results after it with no hint belong to.
    #[inline(always)]
    fn name_results(&mut self, op: Op) {
        let results = op.results(self.ir);
        let Some(&first) = results.first() else { return };
        let (info, earlier) = (op.name(self.ir).info(self.ir), self.worded.len());
        if let Some(def) = info.def.filter(|_| info.hints_results && !self.generic) {
            self.name_hinted_results(op, def);
        }
        if !self.was_hinted(first, earlier) {
            let stem = self.next_number();
            self.set(first, stem, 0);
        }
        if results.len() > 1 {
            self.group_results(results);
        }
    }

    #[inline(never)]
    fn group_results(&mut self, results: &[Value]) {
        for pair in results.windows(2) {
            if !self.table.is_named(pair[1]) {
                let Name { stem, member } = self.table.get(pair[0]);
                self.table.set(pair[0], stem, member.max(1));
                self.set(pair[1], stem, member.max(1) + 1);
            }
        }
    }

    #[inline(never)]
    fn name_hinted_results(&mut self, op: Op, def: &'static OpDef) {
        let (ir, results) = (self.ir, op.results(self.ir));
        for (field, range) in def.results.iter().zip(Groups::of_results(ir, op, def)) {
            if let Some(slot) = field.name_from {
                self.name_from(op, slot, &results[range]);
                continue;
            }
            for index in range.clone() {
                self.hint.clear();
                def.hooks.result_name.inspect(|hook| hook(ir, op, index, &mut self.hint));
                if let Some(stem) = self.hinted(field.hint.filter(|_| index == range.start)) {
                    self.set(results[index], stem, 0);
                }
            }
        }
    }

    /// Gives `values` the names that the attribute in `slot` keeps: a string, or an array of them.
    fn name_from(&mut self, op: Op, slot: AttributeId, values: &[Value]) {
        let ir = self.ir;
        let Some(kept) = op.slots(ir)[slot] else { return };
        let names = kept.cast::<ArrayAttr>(ir).map_or(std::slice::from_ref(&kept), |array| array.elements(ir));
        self.hint.clear();
        for (&value, name) in values.iter().zip(names) {
            if let Some(stem) = self.hinted(name.cast::<StringAttr>(ir).map(|name| name.as_str(ir))) {
                self.set(value, stem, 0);
            }
        }
    }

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
            if !std::mem::take(&mut is_argument) && !std::mem::replace(&mut self.taken.is_taken[word.0 as usize], true)
            {
                self.taken.stack.push(word);
                return Stem::Word(word);
            }
            self.word.truncate(len);
            self.word.push(b'_');
            write_u64(u64::from(self.next.conflict), &mut self.word);
            self.next.conflict += 1;
        }
    }

    fn intern_word(&mut self) -> WordId {
        let (Taken { ids, hasher, is_taken, .. }, words) = (&mut self.taken, &mut self.words);
        let hash = KeyHash::new(hasher, &self.word);
        if let Some(word) = ids.find(hash, &|word| words.get(WordId(word)) == self.word) {
            return WordId(word);
        }
        let word = words.add(&self.word);
        is_taken.push(false);
        ids.add(hash, word.0);
        word
    }
}
