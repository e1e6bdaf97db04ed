//! Loads, stores and prefetches.

use tomlir::builtin::AffineMap;
use tomlir::rewrite::Rewrite;
use tomlir::{Attribute, Builder, Fold, Ir, MutableOperands, Result};

use super::applied::Applied;
use super::scope::{Role, verified_role_is, verify_inputs};
use super::{LoadOp, LoadOpConstants, LoadOpHooks, PrefetchOp, PrefetchOpConstants, PrefetchOpHooks};
use super::{StoreOp, StoreOpConstants, StoreOpHooks, VectorLoadOp, VectorLoadOpConstants, VectorLoadOpHooks};
use super::{VectorStoreOp, VectorStoreOpConstants, VectorStoreOpHooks};
use crate::memref::{constant_contents, fold_casts};

fn canonicalize_subscripts(ir: &mut Ir, map: AffineMap, indices: MutableOperands) -> Option<Rewrite> {
    let old = Applied::new(map, indices.values(ir));
    let new = old.canonical_in_loops(ir, indices.op());
    (new != old).then(|| {
        indices.op().set_attribute(ir, "map", new.map);
        indices.assign(ir, &new.operands);
        Rewrite::DONE
    })
}

/// What `op` reads, if its memref is a constant global, and either the subscripts or the elements do not vary.
fn constant_element(ir: &Ir, op: LoadOp, indices: &[Option<Attribute>]) -> Option<Attribute> {
    let contents = constant_contents(ir, op.memref(ir))?;
    contents.splat_value(ir).or_else(|| {
        let subscripts = Applied::new(op.map(ir), op.indices(ir)).constants_given(ir, indices);
        let mut position = 0;
        for (subscript, &size) in subscripts.into_iter().zip(contents.ty(ir).shape(ir)?) {
            position = position * size + subscript.filter(|subscript| (0..size).contains(subscript))?;
        }
        contents.get(ir, usize::try_from(position).ok()?)
    })
}

/// The hooks that differ only in where an op's memref is. A stored value keeps its type.
macro_rules! rewrites {
    ($constants:ident, memref at $position:literal) => {
        fn fold(self, ir: &mut Ir, _: $constants) -> Option<Fold> {
            fold_casts(ir, *self, $position)
        }

        fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
            let map = self.map(b);
            canonicalize_subscripts(b, map, self.indices_mut())
        }
    };
}

impl LoadOpHooks for LoadOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_inputs(ir, *self, self.indices(ir), self.map(ir).dims(ir))
    }

    fn fold(self, ir: &mut Ir, constants: LoadOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0).or_else(|| constant_element(ir, self, constants.indices).map(Fold::from))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let map = self.map(b);
        canonicalize_subscripts(b, map, self.indices_mut())
    }
}

impl StoreOpHooks for StoreOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_inputs(ir, *self, self.indices(ir), self.map(ir).dims(ir))
    }

    rewrites!(StoreOpConstants, memref at 1);
}

impl VectorLoadOpHooks for VectorLoadOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_inputs(ir, *self, self.indices(ir), self.map(ir).dims(ir))
    }

    rewrites!(VectorLoadOpConstants, memref at 0);
}

impl VectorStoreOpHooks for VectorStoreOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_inputs(ir, *self, self.indices(ir), self.map(ir).dims(ir))
    }

    rewrites!(VectorStoreOpConstants, memref at 1);
}

impl PrefetchOpHooks for PrefetchOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        if !self.indices(ir).iter().all(|&index| verified_role_is(ir, index, *self, Role::Dimension)) {
            return Err(self.error(ir, "index must be a valid dimension or symbol identifier"));
        }
        Ok(())
    }

    rewrites!(PrefetchOpConstants, memref at 0);
}
