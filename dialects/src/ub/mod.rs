//! The `ub` dialect: undefined values and undefined behaviour.

use tomlir::{Attribute, Builder, Op, Type};

tomlir::dialect!("src/ub/ub.toml");

impl UbDialectHooks for UbDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        value.has_trait::<PoisonLike>(b).then(|| PoisonOp::builder(ty).value(value).build(b).into())
    }
}
