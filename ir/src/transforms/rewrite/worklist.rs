//! The ops that the driver has yet to visit. Each is listed at most once.
//!
//! Ops that are visited again go in the order of the round, definitions before uses. In any other
//! order each op of a chain could be rewritten once for each op before it.
//!
//! Visiting an op with regions, or with many operands or results, costs as much as the op is large,
//! and any number of rewrites can touch it. So its later visits wait for those of all other ops, and
//! the ops that have waited most often go last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use hashbrown::HashMap;

use crate::graph::{Ir, Op};

/// An op with more operands and results than this is large.
const FEW_VALUES: usize = 16;

pub(super) struct Worklist {
    is_top_down: bool,
    /// The ops that were there at the start, in the order of the round.
    ops: Vec<Op>,
    /// The positions of those that have not had their first visit.
    unvisited: Range<usize>,
    touched: BinaryHeap<Reverse<Turn>>,
    times_waited: HashMap<Op, usize>,
    /// A table by storage slot would be as large as the whole `Ir`, for each function that is rewritten. This is
    /// filled at the first rewrite, which in the last round never comes.
    entries: HashMap<Op, Entry>,
    /// That of the op being visited, which new ops share.
    position: usize,
    turns: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    /// In the order of the round.
    position: usize,
    is_listed: bool,
}

/// The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    times_waited: usize,
    position: usize,
    number: Reverse<usize>,
    op: Op,
}

impl Worklist {
    /// Lists `ops`, which are in the order of the round, for their first visits.
    pub(super) fn new(ops: Vec<Op>, is_top_down: bool) -> Self {
        let (touched, times_waited, entries) = Default::default();
        Self { is_top_down, unvisited: 0..ops.len(), ops, touched, times_waited, entries, position: 0, turns: 0 }
    }

    /// Lists an op that a rewrite touched.
    pub(super) fn push(&mut self, ir: &Ir, op: Op) {
        if self.entries.is_empty() {
            let entry = |position| Entry { position, is_listed: self.unvisited.contains(&position) };
            self.entries = self.ops.iter().enumerate().map(|(position, &op)| (op, entry(position))).collect();
        }
        let earlier = self.entries.get(&op).copied();
        if earlier.is_some_and(|entry| entry.is_listed) {
            return;
        }
        let position = earlier.map_or(self.position, |entry| entry.position);
        self.entries.insert(op, Entry { position, is_listed: true });
        let is_large = !op.regions(ir).is_empty() || op.operands(ir).len() + op.results(ir).len() > FEW_VALUES;
        let times_waited = if is_large { *self.times_waited.entry(op).and_modify(|n| *n += 1).or_insert(1) } else { 0 };
        self.turns += 1;
        self.touched.push(Reverse(Turn { times_waited, position, number: Reverse(self.turns), op }));
    }

    /// The next op, which may have been erased since it was listed.
    pub(super) fn pop(&mut self) -> Option<Op> {
        // Bottom up, following a rewrite at once would walk a chain from each of its ops.
        let is_urgent = self.is_top_down && self.touched.peek().is_some_and(|next| next.0.times_waited == 0);
        let first_visit = match (is_urgent, self.is_top_down) {
            (true, _) => None,
            (false, true) => self.unvisited.next(),
            (false, false) => self.unvisited.next_back(),
        };
        self.position = first_visit.unwrap_or(self.position);
        let op = first_visit.map(|position| self.ops[position]).or_else(|| Some(self.touched.pop()?.0.op))?;
        if let Some(entry) = self.entries.get_mut(&op) {
            (entry.is_listed, self.position) = (false, entry.position);
        }
        Some(op)
    }
}
