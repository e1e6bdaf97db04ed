//! The examples of `docs/formats.md` compile, and read back as they print.

#[allow(dead_code, unreachable_pub, reason = "only the syntax of these ops is used")]
mod demo {
    use tomlir::text::{OpParser, OpPrinter, Operand};
    use tomlir::{Result, Value};

    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

#[test]
fn the_examples_read_back() {
    assert_eq!(tomlir::testing::Suite::new(demo::DIALECT, &[]).test_rest(&[]), Ok(()));
}
