//! The `complex` dialect: arithmetic on complex numbers.

mod fold;

use tomlir::builtin::{ArrayAttr, ComplexType};
use tomlir::interfaces::TypedAttr;
use tomlir::{Attribute, Builder, Op, Type};

use crate::arith::{self, ArithDialect, ArithDialectHooks};

tomlir::dialect!("src/complex/complex.toml");

impl ComplexDialectHooks for ComplexDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        let Some(parts) = value.cast::<ArrayAttr>(b) else { return ArithDialect::materialize_constant(b, value, ty) };
        let element = ty.cast::<ComplexType>(b)?.element_type(b);
        let fits = |part: &Attribute| part.cast::<TypedAttr>(b).is_some_and(|part| part.ty(b) == element);
        let is_number = matches!(parts.elements(b), [real, imaginary] if fits(real) && fits(imaginary));
        is_number.then(|| ConstantOp::build(b, parts, ty).into())
    }
}
