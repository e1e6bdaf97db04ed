//! Freeing ops that Python has let go of.
//!
//! An op that is made in no block, such as a module, is a [`Root`]. Each handle to it or to something in it shares that
//! root. Once the last is dropped, the op is erased by the next call on its context: the drop itself cannot take the
//! lock, since the garbage collector may run it anywhere.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use tomlir::{Ir, Op};

use crate::inbox::Inbox;

pub(crate) struct Root {
    op: Op,
    dropped: Arc<Inbox<Op>>,
}

impl Drop for Root {
    fn drop(&mut self) {
        self.dropped.push(self.op);
    }
}

/// The roots of one context.
pub(crate) struct Roots {
    dropped: Arc<Inbox<Op>>,
    /// Those that have never been in a block.
    owned: HashSet<Op>,
    /// For each root, those that something has moved to. A handle to what moved still shares the old one.
    destinations: HashMap<Op, HashMap<Op, Arc<Root>>>,
}

impl Roots {
    pub(crate) fn new() -> Self {
        Self { dropped: Arc::new(Inbox::new()), owned: HashSet::new(), destinations: HashMap::new() }
    }

    pub(crate) fn add(&mut self, op: Op) -> Arc<Root> {
        self.owned.insert(op);
        Arc::new(Root { op, dropped: self.dropped.clone() })
    }

    /// Leaves `op` to the block that it has been put in.
    pub(crate) fn release(&mut self, op: Op) {
        self.owned.remove(&op);
    }

    pub(crate) fn record_move(&mut self, from: Option<&Arc<Root>>, to: Option<&Arc<Root>>) {
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| from.op != to.op) {
            self.destinations.entry(from.op).or_default().insert(to.op, to.clone());
        }
    }

    pub(crate) fn collect(&mut self, ir: &mut Ir) {
        // Forgetting the destinations of one root may drop others.
        while !self.dropped.is_empty() {
            self.erase_dropped(ir);
        }
    }

    #[cold]
    fn erase_dropped(&mut self, ir: &mut Ir) {
        for op in self.dropped.take() {
            self.destinations.remove(&op);
            if self.owned.remove(&op) && op.is_live(ir) {
                // One that other ops still use stays, until the context goes.
                let _ = op.erase(ir);
            }
        }
    }
}
