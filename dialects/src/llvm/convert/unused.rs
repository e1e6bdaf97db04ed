//! Erasing the structs that nothing reads.
//!
//! A pattern takes a field from where it was put into a struct, so most descriptors end up with no user.

use std::collections::HashSet;

use tomlir::{Ir, Op};

use crate::llvm::{self, InsertValueOp, LLVMStructType};

/// The `llvm` ops that were there before the pass. They stay, used or not.
pub(super) struct Original(HashSet<Op>);

impl Original {
    pub(super) fn new(ir: &Ir, root: Op) -> Self {
        Self(root.walk(ir).filter(|&op| is_llvm(ir, op)).collect())
    }

    /// Erases each new struct that has no user, and what was computed only for it.
    pub(super) fn erase_unused_structs(&self, ir: &mut Ir, root: Op) {
        let is_unused_struct = |op: &Op| {
            op.is::<InsertValueOp>(ir) && !op.is_used(ir) && op.results(ir)[0].ty(ir).is::<LLVMStructType>(ir)
        };
        let mut pending: Vec<_> = root.walk(ir).filter(is_unused_struct).collect();
        while let Some(op) = pending.pop() {
            if op.is_live(ir) && !op.is_used(ir) && is_llvm(ir, op) && op.has_no_effects(ir) && !self.0.contains(&op) {
                pending.extend(op.operands(ir).iter().filter_map(|operand| operand.defining_op(ir)));
                op.erase(ir).expect("it is unused");
            }
        }
    }
}

fn is_llvm(ir: &Ir, op: Op) -> bool {
    op.name(ir).dialect(ir) == llvm::DIALECT.name()
}
