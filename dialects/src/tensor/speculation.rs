//! Which ops may run where the program would not have run them: those whose sizes and indices are known to be right.

use tomlir::builtin::DYNAMIC;
use tomlir::interfaces::{ConditionallySpeculatableImpl, ShapedType, Speculatability};
use tomlir::{Ir, Op, Value};

use super::{
    BitcastOp, CastOp, CollapseShapeOp, ConcatOp, DimOp, EmptyOp, ExpandShapeOp, ExtractOp, ExtractSliceOp, InsertOp,
    InsertSliceOp, SplatOp, position, shape,
};

macro_rules! safe_if {
    ($($op:ident => $is_safe:expr;)*) => {$(
        impl ConditionallySpeculatableImpl for $op {
            fn speculatability(self, ir: &Ir) -> Speculatability {
                let is_safe: fn(Self, &Ir) -> bool = $is_safe;
                if is_safe(self, ir) { Speculatability::Yes } else { Speculatability::No }
            }
        }
    )*};
}

safe_if! {
    EmptyOp => |op, ir| op.dynamic_sizes(ir).is_empty();
    SplatOp => |op, ir| op.dynamic_sizes(ir).is_empty();
    DimOp => |op, ir| op.known_dimension(ir).is_some();
    ExtractOp => |op, ir| position(ir, op.tensor(ir), op.indices(ir)).is_some();
    InsertOp => |op, ir| position(ir, op.dest(ir), op.indices(ir)).is_some();
    CastOp => |op, ir| claims_nothing_new(ir, op.source(ir), op.dest(ir));
    BitcastOp => |op, ir| claims_nothing_new(ir, op.source(ir), op.dest(ir));
    ConcatOp => |op, ir| op.inputs(ir).iter().all(|&input| element_count(ir, input).is_some());
    ExpandShapeOp => |op, ir| keeps_count(ir, op.src(ir), op.result(ir));
    CollapseShapeOp => |op, ir| !op.reassociation(ir).elements(ir).is_empty() || keeps_count(ir, op.src(ir), op.result(ir));
    ExtractSliceOp => |op, ir| is_inside(ir, *op, op.source(ir), op.static_strides(ir), 1);
    InsertSliceOp => |op, ir| is_inside(ir, *op, op.dest(ir), op.static_strides(ir), 2);
}

fn element_count(ir: &Ir, tensor: Value) -> Option<i64> {
    tensor.ty(ir).cast::<ShapedType>(ir)?.element_count(ir)
}

fn keeps_count(ir: &Ir, from: Value, to: Value) -> bool {
    element_count(ir, from).is_some_and(|count| element_count(ir, to) == Some(count))
}

/// Whether the type of `from` says all that that of `to` does about the shape.
pub(super) fn claims_nothing_new(ir: &Ir, from: Value, to: Value) -> bool {
    let Some(after) = shape(ir, to) else { return true };
    shape(ir, from).is_some_and(|before| before.iter().zip(after).all(|(&old, &new)| old == new || new == DYNAMIC))
}

/// Whether the verifier has proved a slice of `whole` to be in bounds. It does so if `op` has no operands but its
/// `tensors`, unless the slice runs backwards.
fn is_inside(ir: &Ir, op: Op, whole: Value, strides: &[i64], tensors: usize) -> bool {
    op.operands(ir).len() == tensors && element_count(ir, whole).is_some() && strides.iter().all(|&stride| stride >= 0)
}
