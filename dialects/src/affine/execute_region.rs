//! `affine.execute_region`.

use std::collections::HashSet;

use tomlir::builtin::{MemRefType, UnrankedMemRefType};
use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::{Builder, Ir, Region, Result, Type, Value};

use super::{ExecuteRegionOp, ExecuteRegionOpHooks};

impl ExecuteRegionOp {
    /// Builds one whose region has an empty entry block, with an argument for each of `memrefs`.
    pub fn build(b: &mut Builder<'_>, memrefs: &[Value], result_types: &[Type]) -> Self {
        let types: Vec<_> = memrefs.iter().map(|memref| memref.ty(b)).collect();
        Self::raw_builder(memrefs, result_types).region(&types, |_, _| {}).build(b)
    }

    fn verify_captures(self, ir: &Ir) -> Result<()> {
        let region = self.region(ir);
        let is_memref = |ty: Type| ty.is::<MemRefType>(ir) || ty.is::<UnrankedMemRefType>(ir);
        let mut inside = HashSet::from([region]);
        // The walk is in pre-order, so a region is known before any op that can see its values.
        for op in region.walk(ir) {
            let is_outside = |memref: &Value| memref.parent_region(ir).is_none_or(|home| !inside.contains(&home));
            if op.operands(ir).iter().filter(|operand| is_memref(operand.ty(ir))).any(is_outside) {
                let error = self.error(ir, "used memref not explicitly captured");
                return Err(error.note_at(ir, op.location(ir), "used here"));
            }
            inside.extend(op.regions(ir));
        }
        Ok(())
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
        self.verify_captures(ir)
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
