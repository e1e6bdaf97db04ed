//! The `affine` dialect: loops, conditions and memory accesses whose indices are affine functions.

/// Whether an op is of one of several kinds.
macro_rules! is_any {
    ($ir:expr, $op:expr, $($kind:ident)|*) => { $($op.is::<$kind>($ir))||* };
}

mod applied;
mod basis;
mod condition;
mod dma;
mod execute_region;
mod extremum;
mod known;
mod linearization;
mod loops;
#[cfg(feature = "scf")]
mod lower;
mod memory;
mod parallel;
mod ranges;
mod scope;
mod speculation;
mod syntax;
mod values;

use tomlir::builtin::IntegerAttr;
use tomlir::{Attribute, Builder, Context, Op, Type};

use crate::arith;
pub use dma::{DmaAccess, DmaStride};
#[cfg(feature = "scf")]
pub use lower::LowerAffine;
pub use scope::{is_valid_dimension, is_valid_symbol};

tomlir::dialect!("src/affine/affine.toml");

impl AffineDialectHooks for AffineDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        <arith::ArithDialect as arith::ArithDialectHooks>::materialize_constant(b, value, ty)
    }
}

fn index_attribute(cx: &Context, value: i64) -> IntegerAttr {
    IntegerAttr::new(cx, Type::INDEX, value)
}

/// The value of a constant that a folder is given.
fn number(cx: &Context, constant: Option<Attribute>) -> Option<i64> {
    constant?.cast::<IntegerAttr>(cx)?.to_i64(cx)
}
