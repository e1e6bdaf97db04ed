//! The exact words of each mistake, as the compiler shows them. `TRYBUILD=overwrite` updates them.

#[test]
fn mistakes() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
