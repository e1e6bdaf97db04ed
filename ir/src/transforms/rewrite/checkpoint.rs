//! Noticing that a pattern which declined has changed the IR.

use crate::graph::{Change, Ir};

/// Enough of the state of an [`Ir`] whose journal is kept to tell a later change, in constant space.
pub(crate) struct Checkpoint {
    journal_length: usize,
    counts: [usize; 3],
}

impl Checkpoint {
    pub(crate) fn new(ir: &Ir) -> Self {
        Self { journal_length: ir.journal.as_ref().map_or(0, Vec::len), counts: counts(ir) }
    }

    /// An op that was built and erased again is no change.
    pub(crate) fn has_changed(&self, ir: &Ir) -> bool {
        let journal = ir.journal.as_deref().and_then(|all| all.get(self.journal_length..)).unwrap_or_default();
        counts(ir) != self.counts || journal.iter().any(|&(op, change)| change == Change::Edited && op.is_live(ir))
    }
}

fn counts(ir: &Ir) -> [usize; 3] {
    [ir.ops.occupied(), ir.blocks.occupied(), ir.values.occupied()]
}
