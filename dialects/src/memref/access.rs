//! Loads, stores, copies and atomic updates.

use tomlir::builtin::{FloatType, IntegerType, MemRefType};
use tomlir::{Fold, Ir, Op, Result, Value};

use super::casts::{cast_source, fold_casts};
use super::layout::{all_may_equal, plain_error};
use super::{
    AtomicRmwOp, AtomicRmwOpConstants, AtomicRmwOpHooks, AtomicYieldOp, AtomicYieldOpHooks, CopyOp, CopyOpConstants,
    CopyOpHooks, GenericAtomicRmwOp, GenericAtomicRmwOpHooks, LoadOp, LoadOpConstants, LoadOpHooks, PrefetchOp,
    PrefetchOpConstants, PrefetchOpHooks, StoreOp, StoreOpConstants, StoreOpHooks,
};
use crate::arith::AtomicRMWKind;

fn verify_rank(ir: &Ir, op: Op, ty: MemRefType, indices: &[Value], fault: &str) -> Result<()> {
    if indices.len() == ty.shape(ir).len() { Ok(()) } else { Err(op.error(ir, fault)) }
}

impl LoadOpHooks for LoadOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (rank, given) = (self.memref_type(ir).shape(ir).len(), self.indices(ir).len());
        if given != rank {
            return Err(
                self.error(ir, format!("incorrect number of indices for load, expected {rank} but got {given}"))
            );
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, _: LoadOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl StoreOpHooks for StoreOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let fault = "store index operand count not equal to memref rank";
        verify_rank(ir, *self, self.memref_type(ir), self.indices(ir), fault)
    }

    fn fold(self, ir: &mut Ir, _: StoreOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 1)
    }
}

impl CopyOpHooks for CopyOp {
    /// Casts can hide that the two shapes differ, and then they have to stay.
    fn fold(self, ir: &mut Ir, _: CopyOpConstants) -> Option<Fold> {
        let shape = |value: Value| {
            let uncast = cast_source(ir, value).unwrap_or(value);
            uncast.ty(ir).cast::<MemRefType>(ir).map(|ty| ty.shape(ir))
        };
        let shapes = shape(self.source(ir)).zip(shape(self.target(ir)));
        shapes.is_none_or(|(source, target)| all_may_equal(source, target)).then(|| fold_casts(ir, *self, 0))?
    }
}

impl PrefetchOpHooks for PrefetchOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_rank(ir, *self, self.memref_type(ir), self.indices(ir), "too few indices")
    }

    fn fold(self, ir: &mut Ir, _: PrefetchOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl AtomicRmwOpHooks for AtomicRmwOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        use AtomicRMWKind::{Addf, Assign, Maximumf, Maxnumf, Minimumf, Minnumf, Mulf};
        let fault = "expects the number of subscripts to be equal to memref rank";
        verify_rank(ir, *self, self.memref_type(ir), self.indices(ir), fault)?;
        let (kind, ty) = (self.kind(ir), self.value(ir).ty(ir));
        let (fits, needed) = match kind {
            Assign => return Ok(()),
            Addf | Mulf | Maximumf | Minimumf | Maxnumf | Minnumf => (ty.is::<FloatType>(ir), "a floating-point"),
            _ => (ty.is::<IntegerType>(ir), "an integer"),
        };
        if !fits {
            return Err(self.error(ir, format_args!("with kind '{kind}' expects {needed} type")));
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, _: AtomicRmwOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl GenericAtomicRmwOpHooks for GenericAtomicRmwOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let &[element] = self.atomic_body(ir).arguments(ir) else {
            return Err(self.error(ir, "expected single number of entry block arguments"));
        };
        if element.ty(ir) != self.result(ir).ty(ir) {
            return Err(self.error(ir, "expected block argument of the same type result type"));
        }
        Ok(())
    }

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

impl AtomicYieldOpHooks for AtomicYieldOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let given = self.value(ir).ty(ir);
        match self.parent_op(ir).and_then(|parent| parent.result_types(ir).next()) {
            Some(needed) if needed != given => {
                let (given, needed) = (given.display(ir), needed.display(ir));
                Err(self.error(ir, format!("types mismatch between yield op: '{given}' and its parent: '{needed}'")))
            }
            _ => Ok(()),
        }
    }
}
