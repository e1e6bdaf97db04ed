//! `affine.execute_region`.

use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::{Builder, Ir, Region, Result, Type, Value};

use super::{ExecuteRegionOp, ExecuteRegionOpHooks};

impl ExecuteRegionOp {
    /// Builds one whose region has an empty entry block, with an argument for each of `memrefs`.
    pub fn build(b: &mut Builder<'_>, memrefs: &[Value], result_types: &[Type]) -> Self {
        let types: Vec<_> = memrefs.iter().map(|memref| memref.ty(b)).collect();
        Self::raw_builder(memrefs, result_types).region(&types, |_, _| {}).build(b)
    }
}

impl ExecuteRegionOpHooks for ExecuteRegionOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (captures, arguments) = (self.memref_captures(ir), self.region(ir).arguments(ir));
        if arguments.len() != captures.len() {
            return Err(self.error(ir, "region argument count does not match operand count"));
        }
        if let Some(index) = captures.iter().zip(arguments).position(|(a, b)| a.ty(ir) != b.ty(ir)) {
            return Err(self.error(ir, format_args!("region argument {index} does not match corresponding operand")));
        }
        Ok(())
    }
}

impl RegionBranchImpl for ExecuteRegionOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        let region = self.region(ir);
        vec![match from {
            None => RegionSuccessor::region(region, region.arguments(ir)),
            Some(_) => RegionSuccessor::parent(self.results(ir)),
        }]
    }

    fn entry_operands(self, ir: &Ir, _: Option<Region>) -> &[Value] {
        self.memref_captures(ir)
    }
}
