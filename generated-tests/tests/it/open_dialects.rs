//! What a dialect says of attributes, types and ops that stand outside its own ops.

use tomlir::Dialect;
use tomlir::text::{ParseOptions, Source};

use crate::rules::{assert_mistake, load, read, refusal};
use crate::support::ir_with;

mod abi {
    use tomlir::{Ir, NamedAttribute, Op, Result};

    tomlir::dialect!(
        spec = r#"
        [dialect]
        name = "abi"
        open = ["types"]
        discardable_attributes = ["align: I64Attr"]
        hooks = ["verify_op_attribute", "verify_argument_attribute", "verify_result_attribute"]
        "#
    );

    fn check(ir: &Ir, op: Op, holder: &str, attribute: NamedAttribute) -> Result<()> {
        match attribute.name.as_str(ir) {
            "abi.align" => Ok(()),
            name => Err(op.error(ir, format!("has {name} on {holder}"))),
        }
    }

    impl AbiDialectHooks for AbiDialect {
        fn verify_op_attribute(ir: &Ir, op: Op, attribute: NamedAttribute) -> Result<()> {
            check(ir, op, "itself", attribute)
        }

        fn verify_argument_attribute(ir: &Ir, op: Op, index: usize, attribute: NamedAttribute) -> Result<()> {
            check(ir, op, &format!("argument {index}"), attribute)
        }

        fn verify_result_attribute(ir: &Ir, op: Op, index: usize, attribute: NamedAttribute) -> Result<()> {
            check(ir, op, &format!("result {index}"), attribute)
        }
    }
}

/// `entry` in each place, with the start of an error there, and what the hooks above call the place.
fn in_each_place(entry: &str) -> [(String, &'static str, &'static str); 4] {
    [
        (format!("module attributes {{{entry}}} {{}}"), "'builtin.module' op", "itself"),
        (format!("\"x.y\"() {{{entry}}} : () -> ()"), "'x.y' op", "itself"),
        (format!("func.func private @f(i1, i1 {{{entry}}})"), "'func.func' op argument #1", "argument 1"),
        (format!("func.func private @f() -> (i1 {{{entry}}})"), "'func.func' op result #0", "result 0"),
    ]
}

#[test]
fn a_discardable_attribute_meets_its_constraint() {
    for dialect in [abi::DIALECT, load("dialect.discardable_attributes = ['align: I64Attr']")] {
        let name = format!("{}.align", dialect.name());
        for (text, ..) in in_each_place(&format!("{name} = 8, other.align")) {
            read(dialect, &text).unwrap();
        }
        for (text, start, _) in in_each_place(&name) {
            let fault = "failed to satisfy constraint: 64-bit signless integer attribute";
            assert_eq!(refusal(dialect, &text), format!("{start} attribute '{name}' {fault}"));
        }
    }
}

#[test]
fn hooks_check_the_rest() {
    for (text, _, holder) in in_each_place("abi.packed") {
        assert!(refusal(abi::DIALECT, &text).ends_with(&format!("op has abi.packed on {holder}")));
    }
}

/// What `text` prints as where unregistered dialects are not allowed, and how many warnings it gets.
fn strictly(dialect: Dialect, text: &str) -> Result<(String, usize), String> {
    let mut ir = ir_with(&[dialect]);
    let (op, warnings) = ir.cx().collect_diagnostics(|| ParseOptions::new().parse(&mut ir, Source::new("test", text)));
    op.map(|op| (op.display(&ir).to_string(), warnings.len())).map_err(|error| error.message().to_owned())
}

#[test]
fn an_open_dialect_keeps_what_it_does_not_declare() {
    let open_to = |what: &str| load(&format!("dialect.open = [{what}]\ntypes.ptr.parameters = ['space: i64']"));
    let (types, attributes) = (open_to("'types'"), open_to("'attributes'"));
    let function = |ty: &str| format!("func.func private @f({ty})");
    for (read, written) in [
        ("!t.async.token", "!t.async.token"),
        ("!t<vec<4 x f32>>", "!t.vec<4 x f32>"),
        ("!t<\"text\">", "!t<\"text\">"),
        ("!t<ptr< 0x1 >>", "!t.ptr<1>"),
    ] {
        assert!(strictly(types, &function(read)).unwrap().0.contains(&function(written)), "{read}");
    }
    assert!(strictly(abi::DIALECT, &function("!abi.any")).is_ok());
    assert!(strictly(types, &function("!t.ptr<far>")).unwrap_err().contains("expected integer"));
    assert_eq!(strictly(attributes, &function("!t.vec")).unwrap_err(), "unknown type `vec` in dialect `t`");

    let bounds = "module attributes {x.y = #t.bounds<?, 4> : i32} {";
    assert!(strictly(attributes, &format!("{bounds}}}")).unwrap().0.starts_with(bounds));
    assert_eq!(strictly(types, &format!("{bounds}}}")).unwrap_err(), "unknown attribute `bounds` in dialect `t`");

    let op = "\"t.other\"() : () -> ()";
    assert_eq!([types, open_to("'ops'")].map(|dialect| strictly(dialect, op).unwrap().1), [1, 0]);
}

#[test]
fn a_constraint_names_a_dialect_that_need_not_be_loaded() {
    let dialect = load(
        r#"types.own = {}
        [ops.make]
        attributes = ['kind: Optional<AttrOfDialect<"far">>']
        results = ['made: AnyTypeOf<TypeOfDialect<"far">, TypeOfDialect<"t">>']
        format = "attr-dict `:` type($made)""#,
    );
    for text in ["t.make : !far.thing<1>", "t.make {kind = #far.kind} : !t.own"] {
        read(dialect, text).unwrap();
    }
    for ty in ["i32", "!farther.thing"] {
        assert!(refusal(dialect, &format!("t.make : {ty}")).contains("must be type of the far dialect or"));
    }
    assert!(refusal(dialect, "t.make {kind = #near.kind} : !t.own").ends_with("attribute of the far dialect"));
}

#[test]
fn mistakes() {
    assert_mistake("dialect.open = ['type']", &["t.toml:2:18", "did you mean `types`?"]);
    for (list, expected) in [
        ("'a: I32'", "a discardable attribute needs an attribute constraint"),
        ("'a: I32Attr = 1'", "a discardable attribute cannot have a default"),
        ("'a: I32Attr', 'a: StrAttr'", "`a` is defined twice"),
    ] {
        assert_mistake(&format!("dialect.discardable_attributes = [{list}]"), &[expected]);
    }
}
