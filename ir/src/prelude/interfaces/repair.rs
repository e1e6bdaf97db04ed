//! Putting right the ops that a pass has made invalid from afar.

use super::Repairable;
use crate::graph::{Ir, MemoScope, Op};

impl Op {
    /// Repairs the [`Repairable`] ops inside it that need that. A pass calls this last, if it has
    /// moved ops or replaced values by other means than patterns.
    pub fn repair_nested(self, ir: &mut Ir) {
        let mut broken = Vec::new();
        let memos = MemoScope::new(ir);
        for op in self.walk(ir).skip(1) {
            broken.extend(ir.cast::<Repairable>(op).filter(|op| op.needs_repair(ir)));
        }
        drop(memos);
        for op in broken {
            if op.is_live(ir) {
                op.repair(ir);
            }
        }
    }
}
