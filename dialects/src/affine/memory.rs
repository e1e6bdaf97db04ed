//! Loads, stores and prefetches.

use tomlir::builtin::{AffineMap, MemRefType, VectorType};
use tomlir::rewrite::Rewrite;
use tomlir::{Builder, Fold, Ir, MutableOperands, Op, Result, Value};

use super::applied::Applied;
use super::scope::{Role, verified_role_is, verify_inputs};
use super::{LoadOp, LoadOpConstants, LoadOpHooks, PrefetchOp, PrefetchOpConstants, PrefetchOpHooks};
use super::{StoreOp, StoreOpConstants, StoreOpHooks, VectorLoadOp, VectorLoadOpConstants, VectorLoadOpHooks};
use super::{VectorStoreOp, VectorStoreOpConstants, VectorStoreOpHooks};
use crate::memref::fold_casts;

#[inline]
fn verify_subscripts(ir: &Ir, op: Op, memref: MemRefType, map: AffineMap, indices: &[Value]) -> Result<()> {
    if map.results(ir).len() != memref.shape(ir).len() {
        return Err(op.error(ir, "affine map num results must equal memref rank"));
    }
    if map.input_count(ir) != indices.len() {
        return Err(op.error(ir, "expects as many subscripts as affine map inputs"));
    }
    verify_inputs(ir, op, indices, map.dims(ir))
}

fn verify_vector(ir: &Ir, op: Op, memref: MemRefType, vector: VectorType) -> Result<()> {
    if memref.element_type(ir) != vector.element_type(ir) {
        return Err(op.error(ir, "requires memref and vector types of the same elemental type"));
    }
    Ok(())
}

fn canonicalize_subscripts(ir: &mut Ir, map: AffineMap, indices: MutableOperands) -> Option<Rewrite> {
    let old = Applied::new(map, indices.values(ir));
    let new = old.canonical(ir, indices.op());
    (new != old).then(|| {
        indices.op().set_attribute(ir, "map", new.map);
        indices.assign(ir, &new.operands);
        Rewrite::DONE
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
        verify_subscripts(ir, *self, self.memref_type(ir), self.map(ir), self.indices(ir))
    }

    rewrites!(LoadOpConstants, memref at 0);
}

impl StoreOpHooks for StoreOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_subscripts(ir, *self, self.memref_type(ir), self.map(ir), self.indices(ir))
    }

    rewrites!(StoreOpConstants, memref at 1);
}

impl VectorLoadOpHooks for VectorLoadOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_subscripts(ir, *self, self.memref_type(ir), self.map(ir), self.indices(ir))?;
        verify_vector(ir, *self, self.memref_type(ir), self.result_type(ir))
    }

    rewrites!(VectorLoadOpConstants, memref at 0);
}

impl VectorStoreOpHooks for VectorStoreOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        verify_subscripts(ir, *self, self.memref_type(ir), self.map(ir), self.indices(ir))?;
        verify_vector(ir, *self, self.memref_type(ir), self.value_type(ir))
    }

    rewrites!(VectorStoreOpConstants, memref at 1);
}

impl PrefetchOpHooks for PrefetchOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (map, indices) = (self.map(ir), self.indices(ir));
        if map.results(ir).len() != self.memref_type(ir).shape(ir).len() {
            return Err(self.error(ir, "affine.prefetch affine map num results must equal memref rank"));
        }
        if map.input_count(ir) != indices.len() {
            return Err(self.error(ir, "too few operands"));
        }
        if !indices.iter().all(|&index| verified_role_is(ir, index, *self, Role::Dimension)) {
            return Err(self.error(ir, "index must be a valid dimension or symbol identifier"));
        }
        Ok(())
    }

    rewrites!(PrefetchOpConstants, memref at 0);
}
