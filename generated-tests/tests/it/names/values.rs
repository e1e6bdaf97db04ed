//! SSA names that attributes keep, and that hooks read.

use tomlir::Dialect;

use crate::rules::{assert_mistake, load, printed, read};

const SPEC: &str = r#"
    [ops.wire]
    attributes = ["name: Optional<StrAttr>"]
    results = [{ name = "result", is = "I1", name_from = "name" }]
    format = "attr-dict"

    [ops.bus]
    attributes = ["names: StrArrayAttr"]
    results = ["valid: I1", { name = "bits", is = "Variadic<I1>", name_from = "names" }]
    regions = ["body: AnyRegion"]
    traits = ["NoTerminator", "SingleBlock"]
    format = "$body attr-dict `:` type($bits)"

    [ops.circuit]
    attributes = ["ports: Optional<StrArrayAttr>"]
    regions = [{ name = "body", is = "SizedRegion<1>", names_from = "ports" }]
    traits = ["NoTerminator", "SingleBlock"]
    format = "`(` typed-arguments($body) `)` attr-dict-with-keyword $body"
"#;

mod hw {
    use tomlir::builtin::StringAttr;
    use tomlir::text::{Argument, Delimiter, OpParser, OpPrinter};
    use tomlir::{Op, OpState, Result, Type, Value};

    tomlir::dialect!(
        spec = r#"
        dialect.name = "hw"

        [ops.module]
        attributes = ["sym_name: SymbolNameAttr", "ports: StrArrayAttr"]
        regions = [{ name = "body", is = "SizedRegion<1>", names_from = "ports" }]
        traits = ["NoTerminator", "SingleBlock"]
        format = "$sym_name custom<Ports>(arguments($body)) attr-dict-with-keyword $body"

        [ops.probe]
        attributes = ["seen: StrAttr"]
        results = ["result: I1"]
        hooks = ["syntax"]
        "#,
        ops = [RegOp]
    );

    #[derive(Op)]
    #[op(format = "attr-dict")]
    struct Reg {
        name: String,
        #[result("I1", name_from = "name")]
        result: Value,
    }

    impl PortsDirective for Ports {
        fn parse(parser: &mut OpParser<'_>) -> Result<Vec<Argument>> {
            parser.list(Delimiter::Paren, |parser| parser.expect("in").and_then(|()| parser.typed_argument()))
        }

        fn print(printer: &mut OpPrinter<'_>, arguments: &[Value]) {
            printer.text("(");
            printer.list(arguments, |printer, &argument| {
                printer.text("in ");
                printer.typed_argument(argument);
            });
            printer.text(")");
        }
    }

    impl ProbeOpHooks for ProbeOp {
        fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
            let (cx, argument) = (parser.context(), parser.argument()?);
            let seen = format!("{:?} {}", parser.result_name(0), parser.name_of(argument));
            state.set_attribute(cx, "seen", StringAttr::of(cx, &seen));
            state.add_result_types([Type::I1]);
            Ok(())
        }

        fn print(self, printer: &mut OpPrinter<'_>) {
            let ir = printer.ir();
            let name = printer.name_of(self.result(ir));
            printer.text(&format!(" {}, printed as {name:?}", self.seen(ir)));
        }
    }
}

/// `text` prints as `expected`, which reads back as the same ops with the same attributes.
#[track_caller]
fn assert_prints(dialect: Dialect, text: &str, expected: &str) {
    let written = printed(dialect, text);
    let words = written.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words, format!("module {{ {expected} }}"));
    assert_eq!(attributes(dialect, &written), attributes(dialect, text));
}

/// The names that the ops directly in the module keep.
fn attributes(dialect: Dialect, text: &str) -> Vec<String> {
    let (ir, module) = read(dialect, text).unwrap();
    let ops = module.regions(&ir)[0].entry(&ir).unwrap().ops(&ir);
    let kept = ops.map(|op| ["name", "names", "ports"].into_iter().find_map(|name| op.attribute(&ir, name)));
    kept.map(|kept| kept.map_or("absent".to_owned(), |kept| kept.display(&ir).to_string())).collect()
}

#[test]
fn the_parser_keeps_names() {
    let text = "%clock = t.wire\n%7 = t.wire\nt.wire\n%ok, %a, %b:2 = t.bus { %in = t.wire } : i1, i1, i1
        t.circuit(%x: i1, %arg1: i1) {}\nt.circuit(%arg0: i1) {}";
    let expected = [r#""clock""#, "absent", "absent", r#"["a", "b", ""]"#, r#"["x", ""]"#, "absent"];
    assert_eq!(attributes(load(SPEC), text), expected);
}

#[test]
fn an_attribute_is_printed_only_if_the_names_do_not_imply_it() {
    let dialect = load(SPEC);
    for text in [
        "%clock = t.wire %0 = t.wire",
        r#"%a = t.wire %a_0 = t.wire {name = "a"}"#,
        r#"%a_b = t.wire {name = "a b"}"#,
        r#"%0 = t.wire {name = ""}"#,
        r#"%arg0 = t.wire {name = "arg0"} t.circuit(%arg0_0: i1) { }"#,
        "%0, %a, %b:2 = t.bus { %in = t.wire } : i1, i1, i1",
        r#"%0, %a = t.bus { } {names = ["a", "spare"]} : i1"#,
        "t.circuit(%x: i1, %arg0: i1) { }",
        r#"%x = t.wire t.circuit(%x_0: i1) attributes {ports = ["x"]} { }"#,
    ] {
        assert_prints(dialect, text, text);
    }
    assert_prints(dialect, r#"%x = t.wire {name = "y"}"#, "%y = t.wire");
    assert_prints(dialect, r#"%x = "t.wire"() : () -> i1"#, "%0 = t.wire");
}

#[test]
fn in_a_custom_directive_and_a_derived_op() {
    let text = "hw.module @m(in %a: i1, in %b: i1) { %state = hw.reg %0 = hw.reg }";
    let written = printed(hw::DIALECT, text).replace("@m (", "@m(");
    assert!(written.contains("@m(in %a: i1, in %b: i1) {") && written.contains("%state = hw.reg\n"), "{written}");
    assert_eq!(attributes(hw::DIALECT, text), [r#"["a", "b"]"#]);
}

#[test]
fn hooks_read_names() {
    let written = printed(hw::DIALECT, "%out = hw.probe %in\nhw.probe %1");
    assert!(written.contains(r#"Some("out") in, printed as Some("0")"#), "{written}");
    assert!(written.contains(r#"None 1, printed as Some("1")"#), "{written}");
}

#[test]
fn mistakes() {
    for (from, to, expected) in [
        (r#"name_from = "name""#, r#"name_from = "nam""#, &["t.toml:5:59", "did you mean `name`?"][..]),
        ("Optional<StrAttr>", "I64Attr", &["`name` keeps SSA names, so it must be a `StrAttr`"]),
        ("Optional<StrAttr>", "StrAttr = \\\"x\\\"", &["so it cannot have a default"]),
        ("Optional<StrArrayAttr>", "StrAttr", &["so it must be a `StrArrayAttr`"]),
        (r#"name_from = "name""#, r#"name_from = "name", hint = "x""#, &["`name_from` excludes a `hint`"]),
        (r#""body: AnyRegion""#, "{ name = 'body', is = 'AnyRegion', names_from = 'names' }", &["of another field"]),
    ] {
        assert_mistake(&SPEC.replace(from, to), expected);
    }
}
