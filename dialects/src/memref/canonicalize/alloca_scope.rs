//! Inlining `memref.alloca_scope`, and hoisting allocations out of it.

use tomlir::interfaces::{Effect, EffectKind};
use tomlir::traits::{AutomaticAllocationScope, CapturesMemRefs, IsolatedFromAbove, RecursiveMemoryEffects};
use tomlir::{InsertPoint, Ir, Op, Rewrite};

use crate::memref::{AllocOp, AllocaOp, AllocaScopeOp, ReallocOp};

pub(in crate::memref) fn simplify_scope(op: AllocaScopeOp, ir: &mut Ir) -> Option<Rewrite> {
    inline(op, ir).or_else(|| hoist_allocations(op, ir))
}

/// The ops whose stack buffers `scope` would free, in order.
fn ops_in_scope(ir: &Ir, scope: Op) -> Vec<Op> {
    let (mut found, mut pending) = (Vec::new(), vec![scope]);
    while let Some(op) = pending.pop() {
        found.push(op);
        if op == scope || !op.has_trait::<AutomaticAllocationScope>(ir) {
            let start = pending.len();
            pending.extend(op.children(ir));
            pending[start..].reverse();
        }
    }
    found
}

/// Whether `op` itself, and not only an op inside it, may allocate on the stack.
fn may_use_stack(ir: &Ir, op: Op) -> bool {
    let allocates = |effects: Vec<Effect>| effects.iter().any(|effect| effect.kind == EffectKind::Allocate);
    let is_exempt = op.has_trait::<RecursiveMemoryEffects>(ir) || op.is::<AllocOp>(ir) || op.is::<ReallocOp>(ir);
    !is_exempt && op.effects(ir).is_none_or(allocates)
}

/// Whether only a terminator follows `op` in its region.
fn is_last(ir: &Ir, op: Op) -> bool {
    let only_block = op.parent_region(ir).and_then(|region| region.single_block(ir));
    let terminator = only_block.and_then(|block| block.last_op(ir));
    terminator.is_some() && op.next(ir) == terminator
}

/// The scope is of no use if it frees nothing, or if the one around it ends right after it.
fn inline(op: AllocaScopeOp, ir: &mut Ir) -> Option<Rewrite> {
    let ends_with_parent = op.parent_op(ir)?.has_trait::<AutomaticAllocationScope>(ir) && is_last(ir, *op);
    if !ends_with_parent && ops_in_scope(ir, *op).into_iter().any(|inner| may_use_stack(ir, inner)) {
        return None;
    }
    let body = op.body_region(ir).entry(ir)?;
    let end = body.last_op(ir).filter(|end| body.can_replace_parent(ir, end.operands(ir)))?;
    let values = Rewrite::values(end.operands(ir));
    end.erase(ir).ok()?;
    body.inline_at(ir, InsertPoint::Before(*op), &[]).expect("nothing branches to an entry block");
    Some(values)
}

/// Where nothing runs between the end of the scope and that of the next one out, an allocation can move there.
fn hoist_allocations(op: AllocaScopeOp, ir: &mut Ir) -> Option<Rewrite> {
    let mut outermost = *op;
    loop {
        let parent = outermost.parent_op(ir).filter(|_| is_last(ir, outermost))?;
        if parent.has_trait::<AutomaticAllocationScope>(ir) {
            break;
        } else if parent.has_trait::<IsolatedFromAbove>(ir) || parent.has_trait::<CapturesMemRefs>(ir) {
            return None;
        }
        outermost = parent;
    }
    let can_leave = |alloca: &Op| {
        let mut owners = alloca.operands(ir).iter().filter_map(|size| size.parent_block(ir)?.parent_op(ir));
        let mut crossed = alloca.ancestors(ir).take_while(|&around| around != *op);
        !owners.any(|owner| outermost.contains(ir, owner))
            && !crossed.any(|it| it.has_trait::<IsolatedFromAbove>(ir) || it.has_trait::<CapturesMemRefs>(ir))
    };
    let allocas = ops_in_scope(ir, *op).into_iter().filter(|inner| inner.is::<AllocaOp>(ir));
    let hoisted: Vec<Op> = allocas.filter(|it| outermost != *op && can_leave(it)).collect();
    hoisted.iter().for_each(|alloca| alloca.move_to(ir, InsertPoint::Before(outermost)));
    (!hoisted.is_empty()).then_some(Rewrite::DONE)
}
