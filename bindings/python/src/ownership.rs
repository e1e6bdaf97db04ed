//! Freeing ops that Python has let go of.
//!
//! An op that is made in no block, such as a module, is a [`Root`]. Each handle to it or to something in it shares that
//! root. Once the last is dropped, the op is erased by the next call on its context: the drop itself cannot take the
//! lock, since the garbage collector may run it anywhere.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use tomlir::{Ir, Op};

pub(crate) struct Root {
    op: Op,
    dropped: Sender<Op>,
}

impl Drop for Root {
    fn drop(&mut self) {
        // If the context is gone, so is the op.
        let _ = self.dropped.send(self.op);
    }
}

/// The roots of one context.
pub(crate) struct Roots {
    dropped: (Sender<Op>, Receiver<Op>),
    /// Those that have never been in a block.
    owned: HashSet<Op>,
    /// For each root, those that something has moved to. A handle to what moved still shares the old one.
    destinations: HashMap<Op, HashMap<Op, Arc<Root>>>,
}

impl Roots {
    pub(crate) fn new() -> Self {
        Self { dropped: channel(), owned: HashSet::new(), destinations: HashMap::new() }
    }

    pub(crate) fn add(&mut self, op: Op) -> Arc<Root> {
        self.owned.insert(op);
        Arc::new(Root { op, dropped: self.dropped.0.clone() })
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
        while let Ok(op) = self.dropped.1.try_recv() {
            self.destinations.remove(&op);
            if self.owned.remove(&op) && op.is_live(ir) {
                // One that other ops still use stays, until the context goes.
                let _ = op.erase(ir);
            }
        }
    }
}
