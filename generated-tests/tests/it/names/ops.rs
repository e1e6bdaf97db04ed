//! An op can have any name that the generic form can quote.

use crate::rules::{assert_mistake, load, printed, refusal};

mod hlo {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "hlo"
        ops.cross-replica-sum.results = ["sum: I32"]
        ops.'a "b" */ {c}' = {}
        "#,
        ops = [AllToAllOp]
    );

    #[derive(tomlir::Op)]
    #[op(name = "all-to-all")]
    struct AllToAll {}
}

tomlir::dialect_tests!(hlo);

#[test]
fn it_is_read_verified_and_printed_in_the_generic_form() {
    assert_eq!(hlo::CrossReplicaSumOp::NAME, "hlo.cross-replica-sum");
    assert_eq!(hlo::AllToAllOp::NAME, "hlo.all-to-all");
    assert!(printed(hlo::DIALECT, r#""hlo.a \"b\" */ {c}"() : () -> ()"#).contains(r#""hlo.a \22b\22 */ {c}"()"#));
    let dialect = load("ops.a-b.results = ['x: I32']");
    assert!(printed(dialect, r#"%x = "t.a-b"() : () -> i32"#).contains(r#"%0 = "t.a-b"() : () -> i32"#));
    assert!(refusal(dialect, r#"%x = "t.a-b"() : () -> f32"#).starts_with("'t.a-b' op result #0 must be"));
}

#[test]
fn mistakes() {
    assert_mistake("ops.a-b.format = 'attr-dict'", &["t.toml:2:19", "`t.a-b` is not one word in MLIR"]);
    assert_mistake("ops.a-b.hooks = ['syntax']", &["it has only the generic form"]);
    assert_mistake("ops.'' = {}", &["an op's name cannot be empty"]);
    assert_mistake("ops.a-b = {}\nops.a_b = {}", &["both need the Rust name `ABOp`"]);
}
