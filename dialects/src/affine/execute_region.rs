//! `affine.execute_region`.

use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::{Builder, Ir, Region, Type, Value};

use super::ExecuteRegionOp;

impl ExecuteRegionOp {
    /// Builds one whose region has an empty entry block, with an argument for each of `memrefs`.
    pub fn build(b: &mut Builder<'_>, memrefs: &[Value], result_types: &[Type]) -> Self {
        let types: Vec<_> = memrefs.iter().map(|memref| memref.ty(b)).collect();
        Self::raw_builder(memrefs, result_types).region(&types, |_, _| {}).build(b)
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
