//! The macros work where `tomlir` is called `mlir`. An op that `ops` lists gives no warning.

#![deny(deprecated)]

use mlir::{Context, Ir};

mod base {
    mlir::dialect!(
        spec = r#"
        dialect.name = "base"
        types.token.parameters = ["size: u8"]
        enums.Mode.cases = ["fast", "exact"]
        interfaces.Cost.methods = [{ required = "fn cycles(self, ir: &Ir) -> Result<u32>" }]
        "#
    );
}

mod user {
    use mlir::{Ir, Op, Result, Value};
    use tomlir_dialects::arith;

    use super::base;

    mlir::dialect!(
        spec = r#"
        dialect = { name = "user", uses = ["base", "arith"] }

        [ops.make]
        attributes = ["mode: base.Mode = exact", "flags: arith.FastMathFlags = none"]
        results = ["token: base.TokenType"]
        interfaces = ["base.Cost", "MemoryEffects"]
        format = "attr-dict `:` type($token)"
        hooks = ["verify"]
        "#,
        ops = [BurnOp]
    );

    #[derive(Op)]
    #[op(format = "$token `times` $count attr-dict `:` type($token)")]
    struct Burn {
        #[operand("base.TokenType")]
        token: Value,
        count: i64,
    }

    impl MakeOpHooks for MakeOp {
        fn verify(self, _: &Ir) -> Result<()> {
            Ok(())
        }
    }

    impl base::CostImpl for MakeOp {
        fn cycles(self, ir: &Ir) -> Result<u32> {
            Ok(self.token_type(ir).size(ir).into())
        }
    }

    impl mlir::interfaces::MemoryEffectsImpl for MakeOp {
        fn memory_effects(self, _: &Ir) -> Vec<mlir::interfaces::Effect> {
            Vec::new()
        }
    }
}

mlir::dialect_tests!(user);

#[test]
fn both_kinds_of_op_are_read() {
    let mut ir = Ir::new(&Context::new([user::DIALECT, tomlir_dialects::builtin::DIALECT]));
    let text = "%t = user.make : !base.token<3>\nuser.burn %t times 2 : !base.token<3>";
    let ops: Vec<_> = mlir::text::parse(&mut ir, text).unwrap().walk(&ir).collect();
    assert_eq!(ops.iter().find_map(|&op| ir.cast::<base::Cost>(op)).unwrap().cycles(&ir), Ok(3));
    assert_eq!(ops.iter().find_map(|&op| ir.cast::<user::BurnOp>(op)).unwrap().count(&ir), 2);
}
