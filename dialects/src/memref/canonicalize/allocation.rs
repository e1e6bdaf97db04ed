//! Simplifying allocations.

use tomlir::builtin::MemRefType;
use tomlir::{Ir, MutableOperands, Op, Rewrite, Use};

use super::refine_result;
use crate::memref::{DeallocOp, StoreOp};
use crate::mixed::Mixed;

/// An allocation is looked at again whenever it loses a use, so one with more uses than this is left alone.
const MAX_USES: usize = 256;

/// Moves the constants among `sizes`, which stand for the `?`s of their op's result, into its type.
pub(in crate::memref) fn fold_constant_sizes(ir: &mut Ir, sizes: MutableOperands) -> Option<Rewrite> {
    sizes.values(ir).iter().find(|size| size.constant(ir).is_some())?;
    let old = sizes.op().results(ir)[0].ty(ir).cast::<MemRefType>(ir)?;
    let entries = Mixed::join(old.shape(ir), sizes.values(ir)).into_iter().map(|size| size.folded_from(ir, 0));
    let (shape, operands) = Mixed::split(&entries.collect::<Vec<_>>());
    let new = MemRefType::try_new(ir, &shape, old.element_type(ir), old.layout(ir), old.memory_space(ir)).ok();
    let rewrite = refine_result(ir, sizes.op(), new.filter(|&new| new != old)?)?;
    sizes.assign(ir, &operands);
    Some(rewrite)
}

/// Erases an allocation that is only stored to and freed, along with those ops.
pub(in crate::memref) fn erase_unread(ir: &mut Ir, op: Op) -> Option<Rewrite> {
    let is_unobserved = |Use { op, index, .. }| op.is::<DeallocOp>(ir) || (op.is::<StoreOp>(ir) && index == 1);
    let uses = op.results(ir)[0].uses(ir).enumerate();
    let users = uses.map(|(seen, found)| (seen < MAX_USES && is_unobserved(found)).then_some(found.op));
    for user in users.collect::<Option<Vec<_>>>()? {
        user.erase(ir).expect("the op has no results to be used");
    }
    Some(Rewrite::ERASE)
}
