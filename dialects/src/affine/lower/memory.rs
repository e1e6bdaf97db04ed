//! Memory accesses, with their subscripts computed first.

use tomlir::builtin::{AffineMap, MemRefType};
use tomlir::{Builder, Ir, Op, Result, Value};

use super::{build_by_name, expand};
use crate::affine::applied::Applied;
use crate::affine::{DmaAccess, DmaStartOp, DmaWaitOp, LoadOp, PrefetchOp, StoreOp};
use crate::affine::{VectorLoadOp, VectorStoreOp};
use crate::memref;

/// A memref, and the map and operands that give its subscripts.
struct Access(Value, Applied);

impl Access {
    fn new(memref: Value, map: AffineMap, indices: &[Value]) -> Self {
        Self(memref, Applied::new(map, indices))
    }

    fn expand(self, b: &mut Builder<'_>) -> (Value, Vec<Value>) {
        (self.0, expand::results(b, &self.1))
    }
}

impl From<DmaAccess<'_>> for Access {
    fn from(access: DmaAccess<'_>) -> Self {
        Self::new(access.memref, access.map, access.indices)
    }
}

pub(super) fn lower(b: &mut Builder<'_>, op: Op) -> Option<Vec<Value>> {
    let lowered = if let Some(load) = b.cast::<LoadOp>(op) {
        let (memref, indices) = Access::new(load.memref(b), load.map(b), load.indices(b)).expand(b);
        *memref::LoadOp::build(b, memref, &indices)
    } else if let Some(store) = b.cast::<StoreOp>(op) {
        let (memref, indices) = Access::new(store.memref(b), store.map(b), store.indices(b)).expand(b);
        let value = store.value(b);
        *memref::StoreOp::build(b, value, memref, &indices)
    } else if let Some(fetch) = b.cast::<PrefetchOp>(op) {
        let (memref, indices) = Access::new(fetch.memref(b), fetch.map(b), fetch.indices(b)).expand(b);
        let (is_write, locality, is_data) = (fetch.is_write(b), fetch.locality_hint(b), fetch.is_data_cache(b));
        *memref::PrefetchOp::build(b, memref, &indices, is_write, locality, is_data)
    } else if let Some(load) = b.cast::<VectorLoadOp>(op) {
        let access = Access::new(load.memref(b), load.map(b), load.indices(b));
        vector_access(b, op, None, access)
    } else if let Some(store) = b.cast::<VectorStoreOp>(op) {
        let (value, access) = (store.value(b), Access::new(store.memref(b), store.map(b), store.indices(b)));
        vector_access(b, op, Some(value), access)
    } else if let Some(wait) = b.cast::<DmaWaitOp>(op) {
        let (count, (tag, indices)) = (wait.count(b), Access::from(wait.tag(b)).expand(b));
        *memref::DmaWaitOp::build(b, tag, &indices, count)
    } else {
        let start = b.cast(op)?;
        dma_start(b, start)
    };
    Some(lowered.results(b).to_vec())
}

/// Unlike their `memref` counterparts, affine DMA ops may have any number of subscripts.
pub(super) fn check_dma(ir: &Ir, op: Op) -> Result<()> {
    let of_start = ir.cast::<DmaStartOp>(op).map(|start| [start.source(ir), start.destination(ir), start.tag(ir)]);
    let mut accesses = of_start.into_iter().flatten().chain(ir.cast::<DmaWaitOp>(op).map(|wait| wait.tag(ir)));
    let rank = |memref: Value| memref.ty(ir).cast::<MemRefType>(ir).map(|ty| ty.shape(ir).len());
    if accesses.any(|access| rank(access.memref) != Some(access.map.results(ir).len())) {
        return Err(op.error(ir, "cannot be lowered without a subscript for each dimension"));
    }
    Ok(())
}

fn dma_start(b: &mut Builder<'_>, op: DmaStartOp) -> Op {
    let accesses = [op.source(b), op.destination(b), op.tag(b)].map(Access::from);
    let [(source, from), (destination, to), (tag, at)] = accesses.map(|access| access.expand(b));
    let stride: Vec<_> = op.stride(b).into_iter().flat_map(|runs| [runs.stride, runs.elements_per_stride]).collect();
    let operands = [&[source][..], &from, &[destination], &to, &[op.count(b), tag], &at, &stride].concat();
    *memref::DmaStartOp::build(b, &operands)
}

/// `vector.store` of `stored`, or with `None`, `vector.load`.
fn vector_access(b: &mut Builder<'_>, op: Op, stored: Option<Value>, access: Access) -> Op {
    let (memref, indices) = access.expand(b);
    let operands: Vec<_> = stored.into_iter().chain([memref]).chain(indices).collect();
    let types: Vec<_> = op.result_types(b).collect();
    build_by_name(b, if stored.is_some() { "vector.store" } else { "vector.load" }, &operands, &types)
}
