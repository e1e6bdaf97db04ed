//! `affine.if`.

use tomlir::builtin::{AffineMap, IntegerSet};
use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::rewrite::Rewrite;
use tomlir::{Builder, Fold, InsertPoint, Ir, Region, Result};

use super::applied::Applied;
use super::scope::verify_inputs;
use super::{ApplyOp, IfOp, IfOpConstants, IfOpHooks};

impl IfOp {
    /// The left sides of the constraints, as a map of the operands.
    pub(super) fn constraints(self, ir: &Ir) -> Applied {
        let set = self.condition(ir);
        Applied::new(AffineMap::new(ir, set.dims(ir), set.symbols(ir), set.constraints(ir)), self.inputs(ir))
    }

    /// Whether the condition holds, if constants decide that.
    fn known_outcome(self, ir: &Ir) -> Option<bool> {
        let conditions = self.condition(ir).conditions(ir).zip(self.constraints(ir).constants(ir));
        let holds = |((_, is_equality), value): ((_, bool), Option<i64>)| {
            value.map(|value| if is_equality { value == 0 } else { value >= 0 })
        };
        let outcomes: Vec<_> = conditions.map(holds).collect();
        if outcomes.contains(&Some(false)) { Some(false) } else { (!outcomes.contains(&None)).then_some(true) }
    }
}

impl IfOpHooks for IfOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_inputs(ir, *self, self.inputs(ir), self.condition(ir).dims(ir))
    }

    fn fold(self, ir: &mut Ir, _: IfOpConstants) -> Option<Fold> {
        let old = self.constraints(ir);
        let composes = old.operands.iter().any(|input| input.defining_op(ir).is_some_and(|op| op.is::<ApplyOp>(ir)));
        let new = if composes { old.canonical(ir, *self) } else { old.with_canonical_operands(ir, *self) };
        if new == old {
            return None;
        }
        let (map, equalities) = (new.map, self.condition(ir).equalities(ir));
        let set = IntegerSet::new(ir, map.dims(ir), map.symbols(ir), map.results(ir), equalities);
        self.set_condition(ir, set);
        self.inputs_mut().assign(ir, &new.operands);
        Some(Fold::IN_PLACE)
    }

    /// Replaces the op with the region that is sure to run, or drops an `else` that does nothing.
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let Some(holds) = self.known_outcome(b) else {
            let idle = self.else_region(b).entry(b).filter(|block| block.first_op(b) == block.last_op(b))?;
            return (self.results(b).is_empty() && idle.erase(b).is_ok()).then_some(Rewrite::DONE);
        };
        let taken = if holds { self.then_region(b) } else { self.else_region(b) };
        let Some(block) = taken.entry(b) else { return Some(Rewrite::ERASE) };
        let mut ops: Vec<_> = block.ops(b).collect();
        let terminator = ops.pop().filter(|last| block.can_replace_parent(b, last.operands(b)))?;
        ops.into_iter().for_each(|op| op.move_to(b, InsertPoint::Before(*self)));
        Some(Rewrite::values(terminator.operands(b)))
    }
}

impl RegionBranchImpl for IfOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        let leave = || RegionSuccessor::parent(self.results(ir));
        let enter = |region: Region| if region.is_empty(ir) { leave() } else { RegionSuccessor::region(region, &[]) };
        if from.is_some() { vec![leave()] } else { vec![enter(self.then_region(ir)), enter(self.else_region(ir))] }
    }
}
