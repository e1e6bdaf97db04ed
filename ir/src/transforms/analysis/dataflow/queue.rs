//! Ops that wait for a visit. Each is listed at most once.
//!
//! A visit costs as much as the op is large, and each of its operands can ask for one. So large ops wait
//! for all others, and those that have been visited most often go last.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use hashbrown::{HashMap, HashSet};

use crate::graph::{Ir, Op};

/// An op with regions, or with more operands and results than this, is large.
const FEW_VALUES: usize = 16;

#[derive(Default)]
pub(crate) struct OpQueue {
    listed: HashSet<Op>,
    small: VecDeque<Op>,
    /// By the number of earlier visits, and then in the order of arrival.
    large: BinaryHeap<Reverse<(usize, usize, Op)>>,
    visits: HashMap<Op, usize>,
    arrivals: usize,
}

impl OpQueue {
    pub(crate) fn push(&mut self, ir: &Ir, op: Op) {
        if !self.listed.insert(op) {
            return;
        }
        if op.has_regions(ir) || op.operands(ir).len() + op.results(ir).len() > FEW_VALUES {
            let visits = self.visits.entry(op).and_modify(|visits| *visits += 1).or_default();
            self.arrivals += 1;
            self.large.push(Reverse((*visits, self.arrivals, op)));
        } else {
            self.small.push_back(op);
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Op> {
        let op = self.small.pop_front().or_else(|| self.large.pop().map(|Reverse((_, _, op))| op))?;
        self.listed.remove(&op);
        Some(op)
    }
}
