//! The `arith` dialect: arithmetic on integers and floats.

use tomlir::builtin::IntegerAttr;
use tomlir::interfaces::TypedAttr;
use tomlir::number::Integer;
use tomlir::{Attribute, Builder, Op, Type};

mod casts;
mod compare;
#[cfg(feature = "cf")]
mod conditions;
mod constant;
mod converted;
mod float;
pub(crate) mod int;
mod integer;
pub(crate) mod lanes;
mod patterns;
mod select;

#[cfg(feature = "cf")]
pub(crate) use conditions::assume;

tomlir::dialect!("src/arith/arith.toml");

impl ConstantOp {
    /// Builds a constant of an integer or index type, wrapped to that type's width.
    /// One of a signed or unsigned type does not verify.
    ///
    /// # Panics
    ///
    /// If `ty` is any other type.
    pub fn integer(b: &mut Builder<'_>, ty: impl Into<Type>, value: impl Into<Integer>) -> Self {
        let value = IntegerAttr::new(b, ty.into(), value.into());
        Self::build(b, value)
    }

    /// Builds a constant of type `index`.
    pub fn index(b: &mut Builder<'_>, value: i64) -> Self {
        Self::integer(b, Type::INDEX, value)
    }

    pub(crate) fn boolean(b: &mut Builder<'_>, value: bool) -> Self {
        Self::integer(b, Type::I1, i64::from(value))
    }
}

impl ArithDialectHooks for ArithDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        let typed = value.cast::<TypedAttr>(b)?;
        let fits = typed.ty(b) == ty && constant::fault(b, value, ty).is_none();
        fits.then(|| ConstantOp::build(b, typed).into())
    }
}
