//! Allocating and freeing.

use tomlir::interfaces::{RegionBranchImpl, RegionSuccessor};
use tomlir::traits::AutomaticAllocationScope;
use tomlir::{Builder, Fold, Ir, Region, Result, Rewrite};

use super::canonicalize::{erase_unread, fold_constant_sizes, simplify_scope};
use super::{
    AllocOp, AllocOpHooks, AllocaOp, AllocaOpHooks, AllocaScopeOp, AllocaScopeOpHooks, DeallocOp, DeallocOpConstants,
    DeallocOpHooks, ReallocOp, ReallocOpHooks, fold_casts,
};

impl AllocaOpHooks for AllocaOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        fold_constant_sizes(b, self.dynamic_sizes_mut()).or_else(|| erase_unread(b, *self))
    }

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

impl AllocOpHooks for AllocOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        fold_constant_sizes(b, self.dynamic_sizes_mut()).or_else(|| erase_unread(b, *self))
    }
}

impl ReallocOpHooks for ReallocOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        erase_unread(b, *self)
    }
}

impl AllocaScopeOpHooks for AllocaScopeOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        simplify_scope(self, b)
    }
}
