//! Allocating and freeing.

use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::traits::AutomaticAllocationScope;
use tomlir::{Fold, Ir, Region, Result};

use super::{AllocaOp, AllocaOpHooks, AllocaScopeOp, DeallocOp, DeallocOpConstants, DeallocOpHooks, fold_casts};

impl AllocaOpHooks for AllocaOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let mut enclosing = std::iter::successors(self.parent_op(ir), |op| op.parent_op(ir));
        if !enclosing.any(|op| op.has_trait::<AutomaticAllocationScope>(ir)) {
            return Err(self.error(ir, "requires an ancestor op with AutomaticAllocationScope trait"));
        }
        Ok(())
    }
}

impl DeallocOpHooks for DeallocOp {
    fn fold(self, ir: &mut Ir, _: DeallocOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl RegionBranchImpl for AllocaScopeOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        vec![match from {
            None => RegionSuccessor::region(self.body_region(ir), &[]),
            Some(_) => RegionSuccessor::parent(self.outputs(ir)),
        }]
    }
}
