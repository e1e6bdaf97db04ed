//! Loads, stores, copies and atomic updates.

use tomlir::builtin::MemRefType;
use tomlir::{Fold, Ir, Result};

use super::casts::{fold_casts, more_static_source};
use super::layout::{all_may_equal, plain_error};
use super::{
    AtomicRmwOp, AtomicRmwOpConstants, AtomicRmwOpHooks, CopyOp, CopyOpConstants, CopyOpHooks, GenericAtomicRmwOp,
    GenericAtomicRmwOpHooks, LoadOp, LoadOpConstants, LoadOpHooks, PrefetchOp, PrefetchOpConstants, PrefetchOpHooks,
    StoreOp, StoreOpConstants, StoreOpHooks,
};

impl LoadOpHooks for LoadOp {
    fn fold(self, ir: &mut Ir, _: LoadOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl StoreOpHooks for StoreOp {
    fn fold(self, ir: &mut Ir, _: StoreOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 1)
    }
}

impl CopyOpHooks for CopyOp {
    /// Casts can hide that the two shapes differ, and then they have to stay.
    fn fold(self, ir: &mut Ir, _: CopyOpConstants) -> Option<Fold> {
        let old = [self.source(ir), self.target(ir)];
        let new = old.map(|value| more_static_source(ir, value).unwrap_or(value));
        let [source, target] = new.map(|value| value.ty(ir).cast::<MemRefType>(ir).map(|ty| ty.shape(ir)));
        (new != old && source.zip(target).is_none_or(|(source, target)| all_may_equal(source, target))).then(|| {
            self.splice_operands(ir, 0..2, &new);
            Fold::IN_PLACE
        })
    }
}

impl PrefetchOpHooks for PrefetchOp {
    fn fold(self, ir: &mut Ir, _: PrefetchOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl AtomicRmwOpHooks for AtomicRmwOp {
    fn fold(self, ir: &mut Ir, _: AtomicRmwOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl GenericAtomicRmwOpHooks for GenericAtomicRmwOp {
    /// An op's effects can only be asked for once it is verified.
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        let mut ops = self.children(ir);
        match ops.find(|op| !op.has_no_effects(ir)) {
            None => Ok(()),
            Some(op) => Err(plain_error(
                ir,
                op,
                "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects",
            )),
        }
    }
}
