//! Constraints that keep state.

use tomlir::{Context, Ir, Type};

mod exact {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "exact"
        ops.pair.results = ["result: ExactType<'vector<2xi32>'>"]
        "#
    );
}

#[test]
fn an_exact_type_is_known_in_each_context() {
    // The type has another handle in each.
    for earlier in ["i1", "tuple<i3>"] {
        let mut ir = Ir::new(&Context::new([exact::DIALECT]));
        Type::parse(&ir, earlier).unwrap();
        let mut read = |ty| tomlir::text::parse(&mut ir, &format!(r#"%0 = "exact.pair"() : () -> {ty}"#));
        read("vector<2xi32>").unwrap();
        assert_eq!(
            read("vector<3xi32>").unwrap_err().message(),
            "'exact.pair' op result #0 must be vector<2xi32>, but got 'vector<3xi32>'"
        );
    }
}
