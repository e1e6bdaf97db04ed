//! Which values are valid dimensions and symbols.
//!
//! The answer for an op's result depends on its operands, so the search keeps its own stack and
//! remembers each op: a chain of any length is followed once.

use std::collections::HashMap;

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::traits::{AffineScope, ConstantLike, IsolatedFromAbove};
use tomlir::{Ir, Op, Region, Result, Type, Value};

use super::speculation::counts_as_pure;
use super::{ApplyOp, DelinearizeIndexOp, ForOp, LinearizeIndexOp, ParallelOp};
use crate::memref;

/// How many `memref.cast`s are looked through to find where a memref was made.
const MAX_CASTS: usize = 64;

/// How many ops a rewrite looks through, and how large each may be. Its findings go stale, so it
/// cannot share a longer search.
const MAX_SEARCH_IN_REWRITE: usize = 64;

/// What a value can stand for in a map or set. Each role includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Role {
    Neither,
    Dimension,
    Symbol,
}

/// Whether `user` may take `value`, which must be visible to it, as a dimension of a map or set.
pub fn is_valid_dimension(ir: &Ir, value: Value, user: impl Into<Op>) -> bool {
    Roles::default().of(ir, value, user.into()) >= Role::Dimension
}

/// Whether `user` may take `value`, which must be visible to it, as a symbol of a map or set.
pub fn is_valid_symbol(ir: &Ir, value: Value, user: impl Into<Op>) -> bool {
    Roles::default().of(ir, value, user.into()) == Role::Symbol
}

/// Checks that the first `dims` of `operands` are valid dimensions, and the rest valid symbols.
pub(super) fn verify_inputs(ir: &Ir, user: Op, operands: &[Value], dims: u32) -> Result<()> {
    let (dims, symbols) = operands.split_at(operands.len().min(dims as usize));
    if !dims.iter().all(|&value| verified_role_is(ir, value, user, Role::Dimension)) {
        return Err(user.error(ir, "operand cannot be used as a dimension id"));
    }
    if !symbols.iter().all(|&value| verified_role_is(ir, value, user, Role::Symbol)) {
        return Err(user.error(ir, "operand cannot be used as a symbol"));
    }
    Ok(())
}

/// Whether `value` has at least the role `wanted`. For verifiers, which share what they find.
#[inline]
pub(super) fn verified_role_is(ir: &Ir, value: Value, user: Op, wanted: Role) -> bool {
    obvious_role(ir, value) >= wanted || ir.with_verifier_memo(|roles: &mut Roles| roles.of(ir, value, user)) >= wanted
}

/// A role that `value` has in every scope that sees it. It may have a greater one.
#[inline]
fn obvious_role(ir: &Ir, value: Value) -> Role {
    if value.ty(ir) != Type::INDEX {
        Role::Neither
    } else if is_induction_variable(ir, value) {
        Role::Dimension
    } else if is_top_level(ir, value) {
        Role::Symbol
    } else {
        Role::Neither
    }
}

fn is_top_level(ir: &Ir, value: Value) -> bool {
    value.parent_block(ir).and_then(|block| block.parent_op(ir)).is_some_and(|op| op.has_trait::<AffineScope>(ir))
}

fn is_induction_variable(ir: &Ir, value: Value) -> bool {
    let Some(block) = value.parent_block(ir).filter(|_| value.defining_op(ir).is_none()) else { return false };
    let is_first = block.arguments(ir).first() == Some(&value);
    block.parent_op(ir).is_some_and(|op| (is_first && op.is::<ForOp>(ir)) || op.is::<ParallelOp>(ir))
}

/// The nearest region around `op` that belongs to an op with `AffineScope`.
fn scope_of(ir: &Ir, op: Op) -> Option<Region> {
    let mut regions = std::iter::successors(op.parent_region(ir), |region| region.parent_region(ir));
    regions.find(|region| region.parent_op(ir).is_some_and(|owner| owner.has_trait::<AffineScope>(ir)))
}

/// Whether `value` is defined directly in `scope`, or in a region around it that it can see.
fn is_fixed_in(ir: &Ir, value: Value, scope: Option<Region>) -> bool {
    let home = value.parent_region(ir);
    let outward = |region: &Region| {
        region.parent_op(ir).filter(|owner| !owner.has_trait::<IsolatedFromAbove>(ir))?.parent_region(ir)
    };
    std::iter::successors(scope, outward).any(|region| Some(region) == home)
}

/// The roles of ops' results that were worked out so far. Editing the IR makes them stale.
#[derive(Default)]
pub(super) struct Roles {
    known: HashMap<(Op, Option<Region>), Role>,
    /// After this many ops, any other is taken to have no role.
    limit: Option<usize>,
}

/// An op whose role waits for those of `inputs`.
struct Pending<'ir> {
    op: Op,
    inputs: &'ir [Value],
    /// The least role among the inputs that were looked at.
    least: Role,
}

impl Roles {
    /// A search of bounded cost, which may find no role for a value that has one.
    pub(super) fn for_rewrite() -> Self {
        Self { limit: Some(MAX_SEARCH_IN_REWRITE), ..Self::default() }
    }

    /// Whether the limit was reached, so that an answer of no role may be wrong.
    pub(super) fn is_exhausted(&self) -> bool {
        self.limit.is_some_and(|limit| self.known.len() >= limit)
    }

    /// The greatest role that `value` has for `user`.
    pub(super) fn of(&mut self, ir: &Ir, value: Value, user: Op) -> Role {
        let scope = scope_of(ir, user);
        let mut stack: Vec<Pending<'_>> = Vec::new();
        let mut role = self.visit(ir, value, scope, &mut stack);
        while let Some(top) = stack.last_mut() {
            top.least = top.least.min(role);
            role = match top.inputs.split_first() {
                Some((&input, rest)) if top.least != Role::Neither => {
                    top.inputs = rest;
                    self.visit(ir, input, scope, &mut stack)
                }
                _ => {
                    let (op, role) = (top.op, role_of_results(ir, top.op, top.least));
                    stack.pop();
                    self.known.insert((op, scope), role);
                    role
                }
            };
        }
        role
    }

    /// The role of `value`. If that depends on other values, pushes its op and gives the greatest role.
    fn visit<'ir>(&mut self, ir: &'ir Ir, value: Value, scope: Option<Region>, stack: &mut Vec<Pending<'ir>>) -> Role {
        if value.ty(ir) != Type::INDEX {
            return Role::Neither;
        }
        if is_fixed_in(ir, value, scope) {
            return Role::Symbol;
        }
        let Some(op) = value.defining_op(ir) else { return obvious_role(ir, value) };
        if op.has_trait::<ConstantLike>(ir) {
            return Role::Symbol;
        }
        if let Some(&role) = self.known.get(&(op, scope)) {
            return role;
        }
        if self.limit.is_some_and(|limit| is_larger_than(ir, op, limit)) {
            self.limit = Some(0);
        }
        if self.is_exhausted() {
            return Role::Neither;
        }
        // Until its role is known an op has none, which also ends the search at a cycle.
        self.known.insert((op, scope), Role::Neither);
        let Some(inputs) = deciding_values(ir, op) else { return Role::Neither };
        stack.push(Pending { op, inputs, least: Role::Symbol });
        Role::Symbol
    }
}

/// Whether `op` has more operands than `limit`, or more ops inside it.
fn is_larger_than(ir: &Ir, op: Op, limit: usize) -> bool {
    op.operands(ir).len() > limit || (!op.regions(ir).is_empty() && op.walk(ir).nth(limit).is_some())
}

/// The values that make the results of `op` symbols if they all are symbols. `None` if nothing does.
///
/// `op` may not have been verified yet, so this reads it without its typed accessors.
fn deciding_values(ir: &Ir, op: Op) -> Option<&[Value]> {
    match op.operands(ir) {
        &[source, dimension] if op.is::<memref::DimOp>(ir) => size_of(ir, source, dimension),
        #[cfg(feature = "tensor")]
        &[source, _] if op.is::<crate::tensor::DimOp>(ir) => is_top_level(ir, source).then_some(&[]),
        operands => counts_as_pure(ir, op).then_some(operands),
    }
}

fn role_of_results(ir: &Ir, op: Op, least_of_inputs: Role) -> Role {
    let keeps_dimensions = || is_any!(ir, op, ApplyOp | DelinearizeIndexOp | LinearizeIndexOp);
    if least_of_inputs == Role::Dimension && !keeps_dimensions() { Role::Neither } else { least_of_inputs }
}

/// The value that gives `dimension` of `source` its size, or none at all if the size never changes.
fn size_of(ir: &Ir, source: Value, dimension: Value) -> Option<&[Value]> {
    if is_top_level(ir, source) {
        return Some(&[]);
    }
    let dimension = usize::try_from(dimension.constant_i64(ir)?).ok()?;
    let uncast = |value: &Value| {
        let cast = value.defining_op(ir).filter(|op| op.is::<memref::CastOp>(ir))?;
        cast.operands(ir).first().copied().filter(|source| source.ty(ir).is::<MemRefType>(ir))
    };
    let made = std::iter::successors(Some(source), uncast).take(MAX_CASTS).last()?;
    let sizes = dynamic_sizes(ir, made.defining_op(ir)?)?;
    let shape = made.ty(ir).cast::<MemRefType>(ir)?.shape(ir);
    if *shape.get(dimension)? != DYNAMIC {
        return Some(&[]);
    }
    let position = shape[..dimension].iter().filter(|&&size| size == DYNAMIC).count();
    sizes.get(position..=position)
}

fn dynamic_sizes(ir: &Ir, op: Op) -> Option<&[Value]> {
    let of_alloc = || ir.cast::<memref::AllocOp>(op).map(|alloc| alloc.dynamic_sizes(ir));
    let of_view = || ir.cast::<memref::ViewOp>(op).map(|view| view.sizes(ir));
    let of_subview = || ir.cast::<memref::SubviewOp>(op).map(|subview| subview.sizes(ir));
    of_alloc().or_else(of_view).or_else(of_subview)
}
