//! Which ops may run where the program would not have run them: those that end, and cannot divide by zero.

use tomlir::builtin::DYNAMIC;
use tomlir::interfaces::{ConditionallySpeculatable, ConditionallySpeculatableImpl, Speculatability};
use tomlir::traits::RecursivelySpeculatable;
use tomlir::{Ir, Op};

use super::applied::Applied;
use super::basis::{inner_sizes, product};
use super::{ApplyOp, DelinearizeIndexOp, ForOp, IfOp, MaxOp, MinOp, ParallelOp};
use crate::arith::{FloorDivSIOp, RemSIOp, RemUIOp};
use crate::memref::CastOp;

fn safe_if(condition: bool) -> Speculatability {
    if condition { Speculatability::Yes } else { Speculatability::No }
}

fn as_safe_as_its_regions_if(condition: bool) -> Speculatability {
    if condition { Speculatability::IfNestedOpsAre } else { Speculatability::No }
}

macro_rules! maps_of_operands {
    ($($op:ident),*) => {$(
        impl ConditionallySpeculatableImpl for $op {
            fn speculatability(self, ir: &Ir) -> Speculatability {
                safe_if(!Applied::new(self.map(ir), Op::from(self).operands(ir)).may_trap(ir))
            }
        }
    )*};
}

maps_of_operands!(ApplyOp, MinOp, MaxOp);

impl ConditionallySpeculatableImpl for DelinearizeIndexOp {
    fn speculatability(self, ir: &Ir) -> Speculatability {
        let mut dynamic = self.dynamic_basis(ir).iter().map(|size| size.constant_i64(ir).filter(|&size| size > 0));
        let known = |&size: &i64| if size == DYNAMIC { dynamic.next().flatten().unwrap_or(DYNAMIC) } else { size };
        let basis: Vec<i64> = self.static_basis(ir).iter().map(known).collect();
        let divisors = inner_sizes(&basis, self.multi_index(ir).len());
        safe_if(!divisors.contains(&DYNAMIC) && product(divisors).is_some())
    }
}

impl ConditionallySpeculatableImpl for IfOp {
    fn speculatability(self, ir: &Ir) -> Speculatability {
        as_safe_as_its_regions_if(!self.constraints(ir).may_trap(ir))
    }
}

impl ConditionallySpeculatableImpl for ForOp {
    /// With a greater step the counter could wrap around, and never reach the bound.
    fn speculatability(self, ir: &Ir) -> Speculatability {
        as_safe_as_its_regions_if(self.step(ir) == 1 && !self.lower(ir).may_trap(ir) && !self.upper(ir).may_trap(ir))
    }
}

impl ConditionallySpeculatableImpl for ParallelOp {
    /// A counter with a step over 1 could wrap around, unless a constant bound leaves room for that step.
    fn speculatability(self, ir: &Ir) -> Speculatability {
        let ends = self.step_sizes(ir).zip(self.upper(ir).results(ir)).all(|(step, bounds)| {
            let mut constants = bounds.iter().filter_map(|bound| bound.as_constant(ir));
            step == 1 || (step > 1 && constants.any(|bound| bound.checked_add(step).is_some()))
        });
        let may_trap = [self.lower(ir), self.upper(ir)].iter().any(|bounds| bounds.applied().may_trap(ir));
        as_safe_as_its_regions_if(ends && !may_trap)
    }
}

/// Whether MLIR takes `op` to be pure, which decides whether its results can be symbols. That
/// includes some ops that can trap.
pub(super) fn counts_as_pure(ir: &Ir, op: Op) -> bool {
    let mut pending = vec![op];
    while let Some(op) = pending.pop() {
        let depends_on_nested_ops = || match ir.cast::<ConditionallySpeculatable>(op) {
            Some(op) => op.speculatability(ir) == Speculatability::IfNestedOpsAre,
            None => op.has_trait::<RecursivelySpeculatable>(ir),
        };
        if is_trusted_by_mlir(ir, op) || depends_on_nested_ops() {
            pending.extend(op.children(ir));
        } else if !op.is_speculatable(ir) {
            return false;
        }
    }
    op.has_no_effects(ir)
}

fn is_trusted_by_mlir(ir: &Ir, op: Op) -> bool {
    #[cfg(feature = "math")]
    if op.is::<crate::math::IPowIOp>(ir) {
        return true;
    }
    is_any!(ir, op, ApplyOp | MinOp | MaxOp | DelinearizeIndexOp | IfOp | ParallelOp)
        || is_any!(ir, op, FloorDivSIOp | RemSIOp | RemUIOp | CastOp)
        || ir.cast::<ForOp>(op).is_some_and(|op| op.step(ir) == 1)
}
