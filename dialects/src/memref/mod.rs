//! The `memref` dialect: buffers in memory, and views of them.

mod access;
mod allocation;
mod canonicalize;
mod casts;
mod dma;
mod global;
mod layout;
mod metadata;
mod reassociation;
mod views;
mod window;

use tomlir::{Attribute, Builder, Op, Type};

pub(crate) use casts::fold_casts;
#[cfg(feature = "affine")]
pub(crate) use global::constant_contents;

use crate::arith::{self, ArithDialect, ArithDialectHooks};

tomlir::dialect!("src/memref/memref.toml");

impl MemrefDialectHooks for MemrefDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        ArithDialect::materialize_constant(b, value, ty)
    }
}
