//! The canonicalizations of `memref` that `patterns.toml` cannot state, a file for each family of ops.
//!
//! Many make a result's type more static. Its users then get a `memref.cast` back to the old type, which they may
//! fold in turn.

mod alloca_scope;
mod allocation;
pub(super) mod metadata;
pub(super) mod reassociation;
pub(super) mod window;

pub(super) use alloca_scope::simplify_scope;
pub(super) use allocation::{erase_unread, fold_constant_sizes};
use tomlir::builtin::MemRefType;
use tomlir::{Builder, InsertPoint, Ir, Op, Rewrite, Value};

use super::CastOp;
use super::casts::can_cast;

/// Gives the one result of `op` the type `ty`, and its users a cast back. Changes nothing if there is no such cast.
fn refine_result(ir: &mut Ir, op: Op, ty: MemRefType) -> Option<Rewrite> {
    let result = op.results(ir)[0];
    let old = Some(result.ty(ir)).filter(|&old| can_cast(ir, *ty, old))?;
    if old != *ty {
        result.set_type(ir, ty);
        let b = &mut Builder::before(ir, op);
        b.set_insert_point(InsertPoint::After(op));
        let cast = CastOp::build(b, result, old);
        let dest = cast.dest(b);
        result.replace_uses_if(b, dest, |_, found| found.op != *cast);
    }
    Some(Rewrite::DONE)
}

/// Replaces the one result of `op`, which `b` stands before, with `source`, and casts that if need be.
fn replace_with_cast(b: &mut Builder<'_>, op: Op, source: Value) -> Option<Rewrite> {
    // In a graph region a view can be of itself.
    let ty = Some(op.results(b)[0]).filter(|&result| result != source)?.ty(b);
    if source.ty(b) == ty {
        return Some(source.into());
    }
    can_cast(b, source.ty(b), ty).then(|| CastOp::build(b, source, ty).into())
}
