//! All that a spec can state works with no compiler.

use tomlir::pass::{Inline, Pipeline};

use crate::{assert_reads_back, assert_refused, body, canonical, context, given, printed, read};

const SPEC: &str = r#"
    dialect.name = "t"

    [types.box]
    parameters = ["item: AnyFloat", "size: u8 = 1"]

    [attributes.pen]
    parameters = ["width: i64", "sides: Sides = left"]
    format = "`<` struct(params) `>`"
    alias = "pen"

    [enums]
    Mode.cases = ["fast", "exact"]
    Sides = { flags = true, cases = ["left", "right"], stored_as = "i32" }

    [constraints.Small]
    summary = "small integer"
    is = "AnyTypeOf<I8, I16>"

    [traits.Mirrors]
    parameters = ["image: field", "source: field"]
    implies = ["Pure"]
    relations = [{ rule = "image = source", summary = "{image} mirrors {source}" }]

    [interfaces.Cheap]

    [ops.open]
    operands = ["box: BoxType"]
    attributes = ["mode: Mode = fast", "pen: Optional<PenAttr>"]
    results = [{ name = "item", is = "AnyFloat", type = "box.item", hint = "item" }]
    interfaces = ["Cheap"]
    format = "$box (`mode` $mode^)? attr-dict `:` type($box)"

    [ops.flip]
    operands = ["input: Small"]
    results = ["output: Small"]
    traits = ["Mirrors<output, input>"]
    format = "$input attr-dict `:` type($input)"

    [ops.each]
    operands = ["inits: Variadic<AnyType>", "limit: Optional<Index>"]
    regions = ["body: SizedRegion<1>"]
    relations = ["arguments(body) = inits"]
    traits = ["SingleBlockImplicitTerminator<next>"]
    format = "assignments($body, $inits) `:` type($inits) (`until` $limit^)? $body attr-dict"

    [ops.next]
    traits = ["Terminator", "HasParent<each>"]
    former_names = ["t.end"]
    format = "attr-dict"

    [patterns.twice]
    match = "flip(flip($x))"
    replace = "$x"
"#;

#[test]
fn types_attributes_and_enums() {
    let cx = context(SPEC);
    assert_reads_back(&cx, &given("!t.box<f32, 3>", "%item = t.open %0 mode <exact> : <f32, 3>"));
    let with_pen = given("!t.box<f32>", "t.open %0 {pen = #t.pen<sides = right | left, width = 2>} : <f32, 1>");
    let (ir, module) = crate::read(&cx, &with_pen).unwrap();
    assert!(module.display(&ir).to_string().starts_with("#pen = #t.pen<width = 2, sides = left | right>\n"));
    assert_refused(&cx, &given("!t.box<i1>", ""), "invalid kind of type specified");
    assert_refused(&cx, &given("!t.box<f32, 256>", ""), "integer value too large");
    assert_refused(&cx, &given("!t.box<f32>", "t.open %0 mode <slow> : <f32>"), "fast, exact");
}

#[test]
fn constraints_relations_and_traits() {
    let cx = context(SPEC);
    assert_refused(&cx, &given("i32", "t.flip %0 : i32"), "operand #0 must be small integer, but got 'i32'");
    assert_refused(&cx, &given("i8", r#""t.flip"(%0) : (i8) -> i16"#), "failed to verify that output mirrors input");
    assert_refused(&cx, "t.next", "expects parent op 't.each'");
    assert_refused(&cx, r#""t.end"() : () -> ()"#, "t.next");
}

#[test]
fn regions_and_segments() {
    let cx = context(SPEC);
    let generic = r#""t.each"(%0, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({ ^bb0(%a: index): t.next })
        : (index, index) -> ()"#;
    let custom = printed(&cx, &given("index", generic));
    assert!(custom.ends_with("t.each %arg0 = %0 : index until %0 {\n}"), "{custom}");
    assert_reads_back(&cx, &custom);
    assert_refused(&cx, &given("index", &generic.replace("%a: index", "%a: i1")), "'t.each' op");
}

#[test]
fn patterns_and_dead_code() {
    let text = "%1 = t.flip %0 : i8\n%2 = t.flip %1 : i8\n\"x.use\"(%2) : (i8) -> ()";
    assert_eq!(canonical(&context(SPEC), &given("i8", text)), given("i8", "\"x.use\"(%0) : (i8) -> ()"));
}

#[test]
fn types_that_refer_to_each_other() {
    let cx = context(
        r#"
        dialect.name = "t"
        types.list.parameters = ["rest: Optional<ListType>"]
        types.even.parameters = ["label: LabelAttr", "next: Optional<OddType>"]
        types.odd.parameters = ["next: EvenType"]
        attributes.label.parameters = ["size: u8", "about: Optional<OddType>"]
        "#,
    );
    for ty in ["!t.list<<<>>>", "!t.even<<1>, <<<2, <<<3>>>>>>>"] {
        let read = |text: &str| tomlir::Type::parse(&cx, text).unwrap();
        assert_eq!(read(&read(ty).display(&cx).to_string()), read(ty));
    }
    assert_refused(&cx, &given("!t.odd<!t.list<>>", ""), "invalid kind of type");
}

#[test]
fn two_loads_of_a_spec_are_two_dialects() {
    let [first, second] = [(); 2].map(|()| crate::loader().load_str("t.toml", SPEC).unwrap());
    assert!(first.name() == second.name() && first != second);
}

#[test]
fn a_loaded_spec_says_whether_its_ops_can_be_inlined() {
    let text = r#"
        func.func private @g() { "t.step"() : () -> ()  return }
        func.func @f() { call @g() : () -> ()  return }"#;
    for (traits, is_inlined) in [("['Inlinable']", true), ("[]", false)] {
        let cx = context(&format!("dialect = {{ name = 't', traits = {traits} }}\nops.step = {{}}"));
        let (mut ir, module) = read(&cx, text).unwrap();
        Pipeline::default().then(Inline::default()).run(&mut ir, module).unwrap();
        assert_eq!(!body(&ir, module).contains("@g"), is_inlined);
    }
}
