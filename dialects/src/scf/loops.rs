//! The sequential loops: `scf.for` and `scf.while`.

use tomlir::builtin::{IntegerAttr, IntegerType};
use tomlir::interfaces::{
    ConditionallySpeculatableImpl, LoopBound, LoopLikeImpl, RegionBranchImpl, RegionBranchTerminatorImpl,
    RegionSuccessor, Speculatability,
};
use tomlir::{Builder, Ir, MutableOperands, OpView, Region, Result, Rewrite, Value};

use super::{ConditionOp, ForOp, ForOpHooks, WhileOp, WhileOpHooks, YieldOp, canonicalize};
use crate::arith::{AddIOp, IntegerOverflowFlags};

impl ForOp {
    /// The counter, as the body sees it.
    ///
    /// # Panics
    /// If the body has no arguments, which the verifier refuses.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.region(ir).arguments(ir)[0]
    }

    /// The values that it carries, as the body sees them.
    pub fn iter_args(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir).get(1..).unwrap_or_default()
    }

    /// The number that `bound` is, as the loop's comparison reads it.
    pub(super) fn constant_bound(self, ir: &Ir, bound: Value) -> Option<i128> {
        let number = bound.constant(ir)?.cast::<IntegerAttr>(ir)?.value(ir);
        let width = bound.ty(ir).cast::<IntegerType>(ir).map_or(i64::BITS, |ty| ty.width(ir));
        if self.unsigned_cmp(ir) { number.wrap_unsigned(width) } else { number.wrap_signed(width) }.to_i128()
    }

    /// How far the upper bound lies above the lower, if both are constants, or it is the lower plus a constant.
    fn extent(self, ir: &Ir) -> Option<i128> {
        let (lower, upper) = (self.lower_bound(ir), self.upper_bound(ir));
        if lower == upper {
            return Some(0);
        }
        let no_wrap = if self.unsigned_cmp(ir) { IntegerOverflowFlags::NUW } else { IntegerOverflowFlags::NSW };
        match upper.defining_op(ir).and_then(|op| ir.cast::<AddIOp>(op)) {
            Some(sum) if sum.lhs(ir) == lower && sum.overflow_flags(ir).contains(no_wrap) => {
                self.constant_bound(ir, sum.rhs(ir))
            }
            _ => Some(self.constant_bound(ir, upper)?.saturating_sub(self.constant_bound(ir, lower)?)),
        }
    }
}

impl ForOpHooks for ForOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::for_loops::simplify(self, b)
    }
}

impl LoopLikeImpl for ForOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.init_args_mut()
    }

    fn yielded_values_mut(self, ir: &Ir) -> MutableOperands {
        MutableOperands::of_terminator(ir, self, self.region(ir))
    }

    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir).get(..1).unwrap_or_default()
    }

    fn lower_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        (dimension == 0).then(|| self.lower_bound(ir).into())
    }

    fn upper_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        (dimension == 0).then(|| self.upper_bound(ir).into())
    }

    fn step(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        (dimension == 0).then(|| self.step(ir).into())
    }

    fn trip_count(self, ir: &Ir) -> Option<u64> {
        let extent = self.extent(ir).filter(|&extent| extent < i128::MAX)?;
        if extent <= 0 {
            return Some(0);
        }
        let step = self.constant_bound(ir, self.step(ir)).filter(|&step| step > 0)?;
        extent.unsigned_abs().div_ceil(step.unsigned_abs()).try_into().ok()
    }
}

impl ConditionallySpeculatableImpl for ForOp {
    /// With any other step the counter might wrap around, and the loop never end.
    fn speculatability(self, ir: &Ir) -> Speculatability {
        if self.step(ir).constant_i64(ir) == Some(1) { Speculatability::IfNestedOpsAre } else { Speculatability::No }
    }
}

impl RegionBranchImpl for ForOp {
    fn region_successors(self, ir: &Ir, _: Option<Region>) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::region(self.region(ir), self.iter_args(ir)), RegionSuccessor::parent(self.finals(ir))]
    }

    fn entry_operands(self, ir: &Ir, _: Option<Region>) -> &[Value] {
        self.init_args(ir)
    }
}

impl WhileOp {
    fn verify_terminator<T: OpView>(self, ir: &Ir, region: Region, rule: &str) -> Result<()> {
        match region.entry(ir).and_then(|block| block.last_op(ir)) {
            Some(last) if last.is::<T>(ir) => Ok(()),
            Some(last) => Err(self.error(ir, rule).note_at(ir, last.location(ir), "terminator here")),
            None => Err(self.error(ir, rule)),
        }
    }
}

impl WhileOpHooks for WhileOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::while_loops::simplify(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let (before, after) = (self.before(ir), self.after(ir));
        self.verify_terminator::<ConditionOp>(
            ir,
            before,
            "expects the 'before' region to terminate with 'scf.condition'",
        )?;
        self.verify_terminator::<YieldOp>(ir, after, "expects the 'after' region to terminate with 'scf.yield'")
    }
}

impl LoopLikeImpl for WhileOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.inits_mut()
    }

    fn yielded_values_mut(self, ir: &Ir) -> MutableOperands {
        MutableOperands::of_terminator(ir, self, self.after(ir))
    }

    /// Its results are what `scf.condition` passes, which need not be what it carries.
    fn loop_results(self, _: &Ir) -> Option<&[Value]> {
        None
    }
}

impl RegionBranchImpl for WhileOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        let enter = |region: Region| RegionSuccessor::region(region, region.arguments(ir));
        if from == Some(self.before(ir)) {
            vec![RegionSuccessor::parent(self.finals(ir)), enter(self.after(ir))]
        } else {
            vec![enter(self.before(ir))]
        }
    }

    fn entry_operands(self, ir: &Ir, _: Option<Region>) -> &[Value] {
        self.inits(ir)
    }
}

impl RegionBranchTerminatorImpl for ConditionOp {
    fn forwarded_mut(self, _: &Ir, _: Option<Region>) -> MutableOperands {
        self.args_mut()
    }
}
