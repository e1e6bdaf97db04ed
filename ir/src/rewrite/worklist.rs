//! The ops that the driver has yet to visit. Each is listed at most once.
//!
//! Visiting an op with regions, or with many operands or results, costs as much as the op is large,
//! and any number of rewrites can touch it. So its later visits wait for those of all other ops, and
//! the ops that have waited most often go last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use crate::storage::Handle;
use crate::{Ir, Op};

/// An op with more operands and results than this is large.
const FEW_VALUES: usize = 16;

#[derive(Default)]
pub(super) struct Worklist {
    /// The latest goes first.
    ready: Vec<Op>,
    waiting: BinaryHeap<(Reverse<usize>, Op)>,
    times_waited: HashMap<Op, usize>,
    /// By storage slot.
    listed: Vec<Option<Op>>,
}

impl Worklist {
    /// Lists an op for its first visit of a round.
    pub(super) fn push(&mut self, op: Op) {
        if self.mark(op) {
            self.ready.push(op);
        }
    }

    /// Lists an op that a rewrite touched.
    pub(super) fn push_again(&mut self, ir: &Ir, op: Op) {
        if op.regions(ir).is_empty() && op.operands(ir).len() + op.results(ir).len() <= FEW_VALUES {
            self.push(op);
        } else if self.mark(op) {
            let times = self.times_waited.entry(op).or_default();
            *times += 1;
            self.waiting.push((Reverse(*times), op));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Op> {
        let op = self.ready.pop().or_else(|| self.waiting.pop().map(|(_, op)| op))?;
        self.listed[op.index()].take_if(|listed| *listed == op);
        Some(op)
    }

    /// Says whether `op` was not listed before.
    fn mark(&mut self, op: Op) -> bool {
        if self.listed.len() <= op.index() {
            self.listed.resize(op.index() + 1, None);
        }
        self.listed[op.index()].replace(op) != Some(op)
    }
}
