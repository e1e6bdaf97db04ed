//! The `tensor` dialect: arrays as values.

mod canonicalize;
mod fold;
mod speculation;

use tomlir::builtin::RankedTensorType;
use tomlir::{Attribute, Builder, Ir, Op, Type, Value};

use crate::arith::{self, ArithDialect, ArithDialectHooks};
use crate::scf::{self, ParallelCombiningImpl};

tomlir::dialect!("src/tensor/tensor.toml");

impl TensorDialectHooks for TensorDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        ArithDialect::materialize_constant(b, value, ty)
    }
}

impl ParallelCombiningImpl for ParallelInsertSliceOp {
    fn destinations(self, ir: &Ir) -> &[Value] {
        &Op::from(self).operands(ir)[1..2]
    }
}

/// The shape of `tensor`, if it is ranked.
fn shape(ir: &Ir, tensor: Value) -> Option<&[i64]> {
    Some(tensor.ty(ir).cast::<RankedTensorType>(ir)?.shape(ir))
}

/// The place in row-major order of the element at `indices`, if it is known to be inside `tensor`.
fn position(ir: &Ir, tensor: Value, indices: &[Value]) -> Option<usize> {
    let place = shape(ir, tensor)?.iter().zip(indices).try_fold(0_i64, |place, (&size, index)| {
        let index = index.constant_i64(ir).filter(|index| (0..size).contains(index))?;
        place.checked_mul(size)?.checked_add(index)
    });
    usize::try_from(place?).ok()
}

impl DimOp {
    /// The source's shape and the dimension asked for, if both are known and the one has the other.
    fn known_dimension(self, ir: &Ir) -> Option<(&[i64], usize)> {
        let (shape, dimension) = (shape(ir, self.source(ir))?, usize::try_from(self.index(ir).constant_i64(ir)?).ok()?);
        (dimension < shape.len()).then_some((shape, dimension))
    }
}
