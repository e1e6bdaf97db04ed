//! Putting right the ops that a pass has made invalid from afar.

use super::Repairable;
use crate::graph::{Ir, MemoScope, Op};

impl Op {
    /// Repairs the [`Repairable`] ops inside it that need that. A pass calls this last, if it has
    /// moved ops or replaced values by other means than patterns.
    pub fn repair_nested(self, ir: &mut Ir) {
        let memos = MemoScope::new(ir);
        let repairable = self.walk(ir).skip(1).filter_map(|op| ir.cast::<Repairable>(op));
        let broken: Vec<_> = repairable.filter(|op| op.needs_repair(ir)).collect();
        drop(memos);
        for op in broken {
            if op.is_live(ir) {
                op.repair(ir);
            }
        }
    }
}
