//! A spec's pattern does not apply where it would match or build something other than it says.

use tomlir::testing::Suite;
use tomlir::{Diagnostic, Ir, OpState, Result, Type};

use crate::support::{ir_with, parse};

tomlir::dialect!(
    spec = r#"
        dialect.name = "d"

        [ops]
        hit = { operands = ["values: Variadic<AnyType>"] }
        named = { attributes = ["name: StrAttr", "value: AnyAttr"], results = ["r: AnyType"], traits = ["ConstantLike"] }
        counted = { attributes = ["name: StrAttr", "n: I32Attr"], results = ["r: I32"], traits = ["ConstantLike"] }
        typed = { attributes = ["ty: Optional<TypeAttr>"] }
        minus_one = { operands = ["x: AnyType"] }
        large = { operands = ["x: AnyType"] }
        large_float = { operands = ["x: AnyType"] }
        list = { operands = ["values: Variadic<AnyType>"] }
        two = { operands = ["a: Variadic<AnyType>", "b: Variadic<AnyType>"] }
        zip = { operands = ["a: Variadic<AnyType>", "b: Variadic<AnyType>"], traits = ["SameVariadicOperandSize"] }
        wrap = { operands = ["x: AnyType"] }
        inferred = { operands = ["x: AnyType"], results = ["r: AnyType"], hooks = ["infer"] }
        many = { results = ["all: Variadic<AnyType>"] }
        few = { results = ["one: Optional<AnyType>"] }

        [patterns]
        typo = { match = 'typed(ty = "tensr<2xf32>")', replace = "hit(_)" }
        minus_one = { match = "minus_one(const(-1))", replace = "hit(_)" }
        large = { match = "large(const(100000))", replace = "hit(_)" }
        large_float = { match = "large_float(const(100000.1))", replace = "hit(_)" }
        list = { match = "list($a)", where = ["!is_float(type($a))"], replace = "hit(_)" }
        two = { match = "two($a, $b)", replace = "zip($a, $b)" }
        wrap = { match = "wrap($x)", replace = "hit(inferred($x))" }
        many = { match = "many()", replace = "few()" }
    "#
);

impl DPatternsHooks for DPatterns {
    fn is_float(ir: &Ir, ty: Type) -> bool {
        ty.float_kind(ir).is_some()
    }
}

impl InferredOpHooks for InferredOp {
    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        let ty = state.operands()[0].ty(ir);
        if ty == Type::I32 { Ok(vec![ty]) } else { Err(Diagnostic::error("needs an i32")) }
    }
}

/// Whether the last op is replaced. It can use `%i` and `%f`.
#[track_caller]
fn applies(ops: &str) -> bool {
    let mut ir = ir_with(&[DIALECT]);
    let module = parse(&mut ir, &format!("%i, %f = \"some.op\"() : () -> (i32, f32)\n{ops}")).unwrap();
    let root = module.walk(&ir).last().unwrap();
    DIALECT.patterns().apply(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    !root.is_live(&ir)
}

#[test]
fn text_that_cannot_be_read_matches_nothing_and_fails_the_generated_tests() {
    assert!(!applies(r#""d.typed"() : () -> ()"#));
    let ops = "hit named counted typed minus_one large large_float list two zip wrap inferred many few";
    let error = Suite::new(DIALECT, &[]).test_rest(&Vec::from_iter(ops.split(' '))).unwrap_err();
    assert_eq!(error.message(), "'tensr<2xf32>' in the pattern 'd.typo' is not valid MLIR");
}

#[test]
fn a_number_matches_only_in_a_type_that_holds_it() {
    for (op, number, ty, expected) in [
        ("minus_one", "255", "i8", true),
        ("minus_one", "-1", "si8", true),
        ("minus_one", "255", "ui8", false),
        ("large", "100000.0", "f32", true),
        ("large", "0x7C00", "f16", false),
        ("large", "6.0", "f4E2M1FN", false),
        ("large_float", "100000.1", "f32", true),
        ("large_float", "0x7C00", "f16", false),
        ("large_float", "6.0", "f4E2M1FN", false),
    ] {
        let ops = format!(
            r#"%k = "d.named"() <{{name = "k", value = {number} : {ty}}}> : () -> {ty}  "d.{op}"(%k) : ({ty}) -> ()"#
        );
        assert_eq!(applies(&ops), expected, "{ops}");
    }
}

#[test]
fn a_constants_label_is_not_its_value() {
    let mut ir = ir_with(&[DIALECT]);
    let module = parse(&mut ir, r#"%k = "d.counted"() <{name = "k", n = 3 : i32}> : () -> i32"#).unwrap();
    assert_eq!(module.walk(&ir).last().unwrap().results(&ir)[0].constant_i64(&ir), Some(3));
}

#[test]
fn a_hook_that_cannot_be_called_is_not_false() {
    assert!(applies(r#""d.list"(%i) : (i32) -> ()"#));
    assert!(!applies(r#""d.list"(%f, %f) : (f32, f32) -> ()"#));
}

#[test]
fn a_new_op_must_have_room_for_its_values() {
    let two =
        |sizes: &str| format!(r#""d.two"(%i, %f) <{{operandSegmentSizes = array<i32: {sizes}>}}> : (i32, f32) -> ()"#);
    assert!(applies(&two("1, 1")) && !applies(&two("2, 0")));
    assert!(applies(r#"%r = "d.many"() : () -> i32"#) && !applies(r#"%r:2 = "d.many"() : () -> (i32, i32)"#));
}

#[test]
fn a_new_op_must_have_its_types_inferred() {
    assert!(applies(r#""d.wrap"(%i) : (i32) -> ()"#) && !applies(r#""d.wrap"(%f) : (f32) -> ()"#));
}
