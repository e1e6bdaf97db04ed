//! The `math` dialect: the functions of a maths library.

mod fold;

use tomlir::{Attribute, Builder, Op, Type};

use crate::arith::{self, ArithDialect, ArithDialectHooks};

tomlir::dialect!("src/math/math.toml");

impl MathDialectHooks for MathDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        ArithDialect::materialize_constant(b, value, ty)
    }
}
