//! `scf.parallel` and its reductions.
//!
//! Its results come from the regions of `scf.reduce`, so no value is passed from one iteration to the next.

use tomlir::interfaces::{
    LoopBound, LoopLikeImpl, RegionBranchImpl, RegionBranchTerminatorImpl, RegionSuccessor, RepairableImpl,
};
use tomlir::text::{Argument, Delimiter, Elide, OpParser, OpPrinter, Operand};
use tomlir::{Builder, Ir, MutableOperands, Region, Result, Rewrite, Type, Value};

use super::{
    ExecuteRegionOp, ParallelOp, ParallelOpHooks, ReduceOp, ReduceOpHooks, ReduceReturnOp, ReduceReturnOpHooks,
    Reductions, ReductionsDirective, WholeBody, WholeBodyDirective, YieldOp, canonicalize, first_type_mismatch,
};

/// A body whose terminator may be left out, but is always printed.
impl WholeBodyDirective for WholeBody {
    fn parse(parser: &mut OpParser<'_>, arguments: &[Argument]) -> Result<Region> {
        parser.region(arguments)
    }

    fn print(printer: &mut OpPrinter<'_>, _: &[Value], body: Region) {
        printer.region(body, Elide::Arguments);
    }
}

/// Regions follow only where there are values to reduce, so any other brace opens the attributes.
impl ReductionsDirective for Reductions {
    fn parse(parser: &mut OpParser<'_>, values: &[Operand]) -> Result<Vec<Region>> {
        if values.is_empty() { Ok(Vec::new()) } else { parser.list(Delimiter::None, |parser| parser.region(&[])) }
    }

    fn print(printer: &mut OpPrinter<'_>, _: &[Value], regions: &[Region]) {
        printer.list(regions, |printer, &region| printer.region(region, Elide::Nothing));
    }
}

impl ParallelOp {
    fn verify_dimensions(self, ir: &Ir) -> Result<()> {
        let (steps, counters) = (self.step(ir), self.region(ir).arguments(ir));
        if steps.is_empty() {
            return Err(self.error(ir, "needs at least one tuple element for lowerBound, upperBound and step"));
        }
        if self.needs_repair(ir) {
            return Err(self.error(ir, "constant step operand must be positive"));
        }
        let counts = [steps, self.lower_bound(ir), self.upper_bound(ir)].map(<[_]>::len);
        if let Some(count) = counts.into_iter().find(|&count| count != counters.len()) {
            let rule = "expects the same number of induction variables";
            return Err(self.error(ir, format_args!("{rule}: {} as bound and step values: {count}", counters.len())));
        }
        if counters.iter().any(|counter| counter.ty(ir) != Type::INDEX) {
            return Err(self.error(ir, "expects arguments for the induction variable to be of index type"));
        }
        Ok(())
    }

    fn verify_reductions(self, ir: &Ir, reduce: ReduceOp) -> Result<()> {
        let results = self.finals(ir);
        for (what, count) in [("reductions", reduce.regions(ir).len()), ("initial values", self.init_vals(ir).len())] {
            if count != results.len() {
                let results = results.len();
                let message =
                    format!("expects number of results: {results} to be the same as number of {what}: {count}");
                return Err(self.error(ir, message));
            }
        }
        if let Some(index) = first_type_mismatch(ir, self.init_vals(ir), results) {
            return Err(self.error(ir, format_args!("expects the {index}-th initial value to have its result's type")));
        }
        let Some(index) = first_type_mismatch(ir, reduce.values(ir), results) else { return Ok(()) };
        let (given, needed) = (reduce.values(ir)[index].ty(ir).display(ir), results[index].ty(ir).display(ir));
        let operand = format!("type of {index}-th reduction operand: '{given}'");
        Err(reduce
            .error(ir, format_args!("expects {operand} to be the same as the {index}-th result type: '{needed}'")))
    }
}

impl ParallelOpHooks for ParallelOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::parallel_loops::simplify_parallel(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        self.verify_dimensions(ir)?;
        let last = self.region(ir).entry(ir).and_then(|body| body.last_op(ir));
        if let Some(reduce) = last.and_then(|last| ir.cast::<ReduceOp>(last)) {
            return self.verify_reductions(ir, reduce);
        }
        let error = self.error(ir, "expects body to terminate with 'scf.reduce'");
        Err(error.note_at(ir, last.unwrap_or(*self).location(ir), "terminator here"))
    }
}

fn is_refused_step(ir: &Ir, step: Value) -> bool {
    step.constant_i64(ir).is_some_and(|step| step <= 0)
}

/// A step may turn out to be a constant that is not positive, in a program that is right since it never gets there.
impl RepairableImpl for ParallelOp {
    fn needs_repair(self, ir: &Ir) -> bool {
        self.step(ir).iter().any(|&step| is_refused_step(ir, step))
    }

    /// The step keeps its value, but is no longer the result of a constant.
    fn repair(self, ir: &mut Ir) {
        let first = self.lower_bound(ir).len() + self.upper_bound(ir).len();
        for (index, step) in (first..).zip(self.step(ir).to_vec()) {
            if is_refused_step(ir, step) {
                let wrapper = ExecuteRegionOp::builder(&[Type::INDEX]).region(&[], |b, _| {
                    YieldOp::build(b, &[step]);
                });
                let hidden = wrapper.build(&mut Builder::before(ir, *self)).results(ir)[0];
                self.set_operand(ir, index, hidden);
            }
        }
    }
}

impl LoopLikeImpl for ParallelOp {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.region(ir).arguments(ir)
    }

    fn lower_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.lower_bound(ir).get(dimension).map(|&bound| bound.into())
    }

    fn upper_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.upper_bound(ir).get(dimension).map(|&bound| bound.into())
    }

    fn step(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.step(ir).get(dimension).map(|&step| step.into())
    }
}

impl RegionBranchImpl for ParallelOp {
    fn region_successors(self, ir: &Ir, _: Option<Region>) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::region(self.region(ir), &[]), RegionSuccessor::parent(&[])]
    }
}

impl RegionBranchTerminatorImpl for ReduceOp {
    fn forwarded_mut(self, _: &Ir, _: Option<Region>) -> MutableOperands {
        MutableOperands::empty(*self)
    }
}

impl ReduceOpHooks for ReduceOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        let (regions, values) = (self.reductions(ir), self.values(ir));
        if regions.len() != values.len() {
            let regions = format!("number of reduction regions: {}", regions.len());
            let message = format!("expects {regions} to be the same as number of reduction operands: {}", values.len());
            return Err(self.error(ir, message));
        }
        for (index, (region, ty)) in regions.iter().zip(self.operand_types(ir)).enumerate() {
            let Some(last) = region.entry(ir).and_then(|block| block.last_op(ir)) else {
                return Err(self.error(ir, format_args!("{index}-th reduction has an empty body")));
            };
            if !region.arguments(ir).iter().map(|argument| argument.ty(ir)).eq([ty; 2]) {
                let ty = ty.display(ir);
                let message =
                    format!("expected two block arguments with type '{ty}' in the {index}-th reduction region");
                return Err(self.error(ir, message));
            }
            if !last.is::<ReduceReturnOp>(ir) {
                return Err(self.error(ir, "reduction bodies must be terminated with an 'scf.reduce.return' op"));
            }
        }
        Ok(())
    }
}

impl ReduceReturnOpHooks for ReduceReturnOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let input = self.parent_block(ir).and_then(|block| block.arguments(ir).first());
        match input.map(|input| input.ty(ir)).filter(|&ty| ty != self.value(ir).ty(ir)) {
            Some(ty) => {
                Err(self.error(ir, format!("must have type '{}' (the type of the reduction inputs)", ty.display(ir))))
            }
            None => Ok(()),
        }
    }
}
