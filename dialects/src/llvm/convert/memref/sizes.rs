//! Arithmetic on sizes, strides and offsets, which builds no op for what is known.

use tomlir::convert::Adaptor;
use tomlir::rewrite::Failure;
use tomlir::{Builder, Value};

use crate::llvm;
use crate::llvm::convert::build::Build;
use crate::mixed::Mixed::{self, Dynamic, Static};

/// An `i64` of that value.
pub(super) fn value(b: &mut Builder<'_>, number: Mixed) -> Value {
    match number {
        Static(number) => b.index(number),
        Dynamic(value) => value,
    }
}

pub(super) fn values(b: &mut Builder<'_>, numbers: &[Mixed]) -> Vec<Value> {
    numbers.iter().map(|&number| value(b, number)).collect()
}

/// A list of the root, with its operands converted.
pub(super) fn list(adaptor: &Adaptor<'_>, numbers: &[i64], operands: &[Value]) -> Result<Vec<Mixed>, Failure> {
    Ok(Mixed::join(numbers, &adaptor.all(operands)?))
}

pub(super) fn add(b: &mut Builder<'_>, left: Mixed, right: Mixed) -> Mixed {
    match (left, right) {
        (Static(left), Static(right)) => Static(left.wrapping_add(right)),
        (Static(0), other) | (other, Static(0)) => other,
        _ => apply(b, llvm::AddOp::NAME, left, right),
    }
}

pub(super) fn multiply(b: &mut Builder<'_>, left: Mixed, right: Mixed) -> Mixed {
    match (left, right) {
        (Static(left), Static(right)) => Static(left.wrapping_mul(right)),
        (Static(0), _) | (_, Static(0)) => Static(0),
        (Static(1), other) | (other, Static(1)) => other,
        _ => apply(b, llvm::MulOp::NAME, left, right),
    }
}

/// The result of the op `name` on the two.
pub(super) fn apply(b: &mut Builder<'_>, name: &str, left: Mixed, right: Mixed) -> Mixed {
    let (left, right) = (value(b, left), value(b, right));
    Dynamic(b.binary(name, left, right))
}

pub(super) fn product(b: &mut Builder<'_>, factors: &[Mixed]) -> Mixed {
    factors.iter().fold(Static(1), |product, &factor| multiply(b, product, factor))
}

/// `offset`, plus each index times its stride.
pub(super) fn position(b: &mut Builder<'_>, offset: Mixed, indices: &[Mixed], strides: &[Mixed]) -> Mixed {
    indices.iter().zip(strides).fold(offset, |sum, (&index, &stride)| {
        let distance = multiply(b, index, stride);
        add(b, sum, distance)
    })
}

/// The strides of elements that follow each other in row-major order, `step` apart.
pub(super) fn row_major(b: &mut Builder<'_>, sizes: &[Mixed], step: Mixed) -> Vec<Mixed> {
    let mut strides = vec![step; sizes.len()];
    for dimension in (1..sizes.len()).rev() {
        strides[dimension - 1] = multiply(b, strides[dimension], sizes[dimension]);
    }
    strides
}
