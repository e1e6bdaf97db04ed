//! Fortran's loops, which reach `LoopLike` with control operands and results of their own.

use tomlir::interfaces::{LoopBound, LoopLikeImpl};
use tomlir::{Ir, MutableOperands, Value};

tomlir::dialect!("specs/fortran.toml");

impl LoopLikeImpl for DoLoopOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.inits_mut()
    }

    fn yielded_values_mut(self, ir: &Ir) -> MutableOperands {
        MutableOperands::of_terminator(ir, self, self.body(ir))
    }

    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(..1).unwrap_or_default()
    }

    fn lower_bound(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        Some(self.lower(ir).into())
    }

    fn upper_bound(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        Some(self.upper(ir).into())
    }

    fn step(self, ir: &Ir, _: usize) -> Option<LoopBound> {
        Some(self.stride(ir).into())
    }

    fn trip_count(self, ir: &Ir) -> Option<u64> {
        let [lower, upper, stride] = [self.lower(ir), self.upper(ir), self.stride(ir)].map(|it| it.constant_i64(ir));
        let count = upper?.checked_sub(lower?)?.checked_add(stride?)?.checked_div(stride?)?;
        Some(count.max(0).unsigned_abs())
    }
}

impl LoopLikeImpl for IterateWhileOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.inits_mut()
    }

    fn yielded_values_mut(self, ir: &Ir) -> MutableOperands {
        MutableOperands::of_terminator(ir, self, self.body(ir)).skip(self.final_value(ir).into())
    }

    fn loop_results(self, ir: &Ir) -> Option<&[Value]> {
        Some(self.finals(ir).get(self.final_value(ir).into()..).unwrap_or_default())
    }

    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(..1).unwrap_or_default()
    }
}
