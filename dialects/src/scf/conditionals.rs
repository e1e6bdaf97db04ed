//! The ops that run one of their regions once: `scf.if`, `scf.index_switch` and `scf.execute_region`.

use std::collections::HashSet;

use tomlir::builtin::DenseArrayAttr;
use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::text::{Elide, OpParser, OpPrinter};
use tomlir::{Builder, Ir, Region, Result, Rewrite, Type};

use super::{
    Cases, CasesDirective, ExecuteRegionOp, ExecuteRegionOpHooks, IfOp, IfOpHooks, IndexSwitchOp, IndexSwitchOpHooks,
    YieldOp, canonicalize, first_type_mismatch,
};

impl IfOpHooks for IfOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::conditionals::simplify_if(self, b)
    }
}

impl RegionBranchImpl for IfOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        let after = || RegionSuccessor::parent(self.outputs(ir));
        let branch =
            |&region: &Region| if region.is_empty(ir) { after() } else { RegionSuccessor::region(region, &[]) };
        if from.is_some() { vec![after()] } else { self.regions(ir).iter().map(branch).collect() }
    }
}

/// `case 1 { ... }` for each case, on lines of their own.
impl CasesDirective for Cases {
    fn parse(parser: &mut OpParser<'_>) -> Result<(DenseArrayAttr, Vec<Region>)> {
        let (mut numbers, mut regions) = (Vec::new(), Vec::new());
        while parser.eat("case") {
            numbers.push(parser.integer::<i64>()?);
            regions.push(parser.region_as_written(&[])?);
        }
        Ok((DenseArrayAttr::new(parser.context(), Type::I64, &numbers), regions))
    }

    fn print(printer: &mut OpPrinter<'_>, numbers: DenseArrayAttr, regions: &[Region]) {
        for (number, &region) in numbers.words(printer.context()).iter().zip(regions) {
            printer.newline();
            write!(printer, "case {number} ");
            printer.region(region, Elide::Nothing);
        }
    }
}

impl IndexSwitchOp {
    /// Checks that `region` yields the results. `case` is its place among the cases, if it is one.
    fn verify_yield(self, ir: &Ir, region: Region, case: Option<usize>) -> Result<()> {
        let Some(last) = region.entry(ir).and_then(|block| block.last_op(ir)) else { return Ok(()) };
        if !last.is::<YieldOp>(ir) {
            let found = last.name(ir).as_str(ir);
            return Err(self.error(ir, format_args!("expected region to end with scf.yield, but got {found}")));
        }
        let name = || case.map_or("default region".to_owned(), |case| format!("case region #{case}"));
        let (needed, given) = (self.outputs(ir), last.operands(ir));
        if needed.len() != given.len() {
            let message = format!(
                "expected each region to return {} values, but {} returns {}",
                needed.len(),
                name(),
                given.len()
            );
            return Err(self.error(ir, message).note_at(ir, last.location(ir), "see yield operation here"));
        }
        let Some(index) = first_type_mismatch(ir, needed, given) else { return Ok(()) };
        let (needed, given) = (needed[index].ty(ir).display(ir), given[index].ty(ir).display(ir));
        let error = self.error(ir, format_args!("expected result #{index} of each region to be '{needed}'"));
        Err(error.note_at(ir, last.location(ir), format_args!("{} returns '{given}' here", name())))
    }
}

impl IndexSwitchOpHooks for IndexSwitchOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (numbers, regions) = (self.cases(ir), self.case_regions(ir));
        if numbers.len() != regions.len() {
            return Err(self.error(ir, format!("has {} case regions but {} case values", regions.len(), numbers.len())));
        }
        let mut seen = HashSet::new();
        if let Some(repeated) = numbers.iter().find(|&number| !seen.insert(number)) {
            return Err(self.error(ir, format_args!("has duplicate case value: {repeated}")));
        }
        self.verify_yield(ir, self.default_region(ir), None)?;
        regions.iter().enumerate().try_for_each(|(case, &region)| self.verify_yield(ir, region, Some(case)))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::conditionals::simplify_switch(self, b)
    }
}

impl RegionBranchImpl for IndexSwitchOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        match from {
            None => self.regions(ir).iter().map(|&region| RegionSuccessor::region(region, &[])).collect(),
            Some(_) => vec![RegionSuccessor::parent(self.outputs(ir))],
        }
    }
}

impl ExecuteRegionOpHooks for ExecuteRegionOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::execute_region::simplify(self, b)
    }
}

impl RegionBranchImpl for ExecuteRegionOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        vec![match from {
            None => RegionSuccessor::region(self.region(ir), &[]),
            Some(_) => RegionSuccessor::parent(self.outputs(ir)),
        }]
    }
}
