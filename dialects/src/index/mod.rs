//! The `index` dialect: arithmetic on integers as wide as the target's pointers.

mod fold;

use std::fmt::Write;

use tomlir::builtin::IntegerAttr;
use tomlir::{Attribute, Builder, Ir, Op, Type, Value};

tomlir::dialect!("src/index/index.toml");

impl IndexDialectHooks for IndexDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        let number = value.cast::<IntegerAttr>(b).filter(|number| number.ty(b) == ty)?.to_i64(b)?;
        match ty {
            Type::INDEX => Some(ConstantOp::build(b, number).into()),
            Type::I1 => Some(BoolConstantOp::build(b, number != 0).into()),
            _ => None,
        }
    }
}

impl IndexPatternsHooks for IndexPatterns {
    /// Three constants that do not fold would be regrouped for ever.
    fn is_constant(ir: &Ir, value: Value) -> bool {
        value.constant(ir).is_some()
    }
}

impl ConstantOpHooks for ConstantOp {
    fn result_name(self, ir: &Ir, _: usize, name: &mut String) {
        let _ = write!(name, "idx{}", self.value(ir));
    }
}

impl BoolConstantOpHooks for BoolConstantOp {
    fn result_name(self, ir: &Ir, _: usize, name: &mut String) {
        name.push_str(if self.value(ir) { "true" } else { "false" });
    }
}
