//! The generated tests can fail.

use tomlir::testing::Suite;

mod faulty {
    use tomlir::text::{OpParser, OpPrinter};
    use tomlir::{Ir, OpState, Result};

    tomlir::dialect!("specs/faulty.toml");

    impl ForgetfulOpHooks for ForgetfulOp {
        fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
            parser.attr_dict(state)
        }

        fn print(self, printer: &mut OpPrinter<'_>) {
            printer.attr_dict(*self, &["alignment"]);
        }
    }

    impl FussyOpHooks for FussyOp {
        fn verify(self, ir: &Ir) -> Result<()> {
            if self.password(ir) == "sesame" { Ok(()) } else { Err(self.error(ir, "has the wrong password")) }
        }
    }

    impl VouchedOpHooks for VouchedOp {
        fn verify(self, ir: &Ir) -> Result<()> {
            if self.password(ir) == "sesame" { Ok(()) } else { Err(self.error(ir, "has the wrong password")) }
        }
    }
}

#[track_caller]
fn assert_fails(op: &str, expected: &[&str]) {
    let error = Suite::new(faulty::DIALECT, &[]).test_op(op).unwrap_err().to_string();
    assert!(expected.iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_printer_that_drops_an_attribute_is_caught() {
    assert_fails("forgetful", &["'faulty.forgetful' does not round-trip", "<{alignment = ", "which reads back as"]);
}

#[test]
fn an_op_with_no_instance_needs_an_example() {
    assert_fails(
        "fussy",
        &["'faulty.fussy' is not tested", "has the wrong password", "{password = ", "add an example"],
    );
    assert_fails("exotic", &["no sample suits 'value' of 'faulty.exotic'"]);
    Suite::new(faulty::DIALECT, &[]).test_op("vouched").unwrap();
}

#[test]
fn a_wrong_example_is_caught() {
    assert_fails(
        "misquoted",
        &["an example of 'faulty.misquoted' is wrong", "operand #0 must be 32-bit signless integer"],
    );
}

#[test]
fn a_default_that_breaks_its_constraint_is_caught() {
    assert_fails("negative", &["the default of 'count' in 'faulty.negative' is not a valid"]);
}

mod nested {
    use tomlir::Ir;
    use tomlir::builtin::FunctionType;
    use tomlir::interfaces::{CallableImpl, FunctionLikeImpl};

    tomlir::dialect!(
        spec = r#"
        dialect.name = "nested"

        [ops.function]
        attributes = [
          "sym_name: SymbolNameAttr",
          "function_type: TypeAttrOf<FunctionType>",
          "arg_attrs: Optional<DictArrayAttr>",
          "res_attrs: Optional<DictArrayAttr>",
        ]
        regions = ["body: AnyRegion"]
        traits = ["Symbol", "IsolatedFromAbove"]
        interfaces = ["FunctionLike"]

        [ops.stop]
        traits = ["Terminator", "HasParent<function>"]

        [ops.give]
        operands = ["first: I32", "rest: Variadic<F32>"]
        traits = ["Terminator", "HasParent<function>"]

        [ops.island]
        regions = ["body: AnyRegion"]
        traits = ["IsolatedFromAbove"]

        [ops.signal]
        operands = ["value: I32"]
        traits = ["HasParent<island>"]
        "#
    );

    impl CallableImpl for FunctionOp {
        fn signature(self, ir: &Ir) -> FunctionType {
            self.function_type(ir)
        }
    }

    impl FunctionLikeImpl for FunctionOp {}
}

#[test]
fn an_op_in_a_function_or_an_isolated_parent_gets_instances() {
    let suite = Suite::new(nested::DIALECT, &[]);
    for op in ["stop", "give", "signal"] {
        suite.test_op(op).unwrap();
    }
    let instances = suite.instances().concat();
    assert!(instances.contains("function_type = (i32, f32, f32) -> (i32, f32, f32)"), "{instances}");
}
