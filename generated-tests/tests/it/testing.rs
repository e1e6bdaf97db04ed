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
    assert_fails("fussy", &["'faulty.fussy' is not tested", "add an example"]);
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
