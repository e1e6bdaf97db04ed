//! Properties that are not attributes. The expected text is that of the code that `mlir-tblgen` generates for them.

use tomlir::pass::{Canonicalize, Pipeline};
use tomlir::text::PrintOptions;
use tomlir::{Builder, Dialect};

use crate::formats::{assert_refused, assert_stay, in_function, reprinted};
use crate::rules::{assert_mistake, load, read};
use crate::support::{ir_with, module_with};

const ENUMS: &str = r#"
    enums.Mode = { cases = ["fast", "exact"], stored_as = "i8" }
    enums.Overflow = { cases = ["none = 0", "nsw", "nuw"], flags = true, separator = ", " }
"#;

fn with(properties: &str, format: &str) -> String {
    format!("{ENUMS}\n[ops.a]\nproperties = [{properties}]\nformat = '{format} attr-dict'")
}

#[track_caller]
fn assert_generic(dialect: Dialect, op: &str, expected: &str) {
    assert_stay(dialect, &[op]);
    let (ir, module) = read(dialect, &in_function(op)).unwrap();
    let text = PrintOptions::new().generic(true).display(&ir, module).to_string();
    assert!(text.contains(&format!("\"t.a\"() <{{{expected}}}> :")), "{text}");
}

#[test]
fn each_kind_has_a_text_in_a_format_and_one_in_a_dictionary() {
    for (kind, text, entry) in [
        ("UnitProp", "unit", "p"),
        ("UnitProp", "unit_absent", "p = false"),
        ("BoolProp", "true", "p = true"),
        ("I32Prop", "-3", "p = -3 : i32"),
        ("StringProp", r#""a""#, r#"p = "a""#),
        ("EnumProp<Mode>", "exact", "p = 1 : i8"),
        ("EnumProp<Overflow>", "nsw, nuw", "p = 3 : i32"),
        (r#"NamedEnumProp<Overflow, "overflow">"#, "overflow<nsw, nuw>", "p = 3 : i32"),
        ("Optional<I64Prop>", "none", "p = []"),
        ("Optional<I64Prop>", "4", "p = [4]"),
        ("Optional<ArrayProp<I64Prop>>", "[]", "p = [[]]"),
        ("IntArrayProp<I32Prop>", "[1, -2]", "p = array<i32: 1, -2>"),
        ("ArrayProp<I32Prop>", "[1, -2]", "p = [1 : i32, -2 : i32]"),
        ("ArrayProp<StringProp>", r#"["a", "b"]"#, r#"p = ["a", "b"]"#),
        ("ArrayProp<ArrayProp<EnumProp<Mode>>>", "[[fast], []]", "p = [[0 : i8], []]"),
    ] {
        assert_generic(load(&with(&format!("'p: {kind}'"), "$p")), &format!("t.a {text}"), entry);
    }
}

#[test]
fn groups_and_dictionaries_leave_out_defaults() {
    let properties = r#"'u: UnitProp', 'o: Optional<I64Prop>', 'f: NamedEnumProp<Overflow, "overflow"> = none'"#;
    let grouped = load(&with(properties, "(`exact` $u^)? (`by` $o^)? ($f^)?"));
    assert_generic(grouped, "t.a", "f = 0 : i32, o = [], u = false");
    assert_generic(grouped, "t.a exact by 2 overflow<nuw>", "f = 2 : i32, o = [2], u");
    assert_eq!(reprinted(grouped, "t.a by none overflow<none>"), "t.a");

    let listed = load(&with(properties, "prop-dict"));
    assert_stay(listed, &["t.a <{f = 1 : i32, o = [2], u}>"]);
    assert_eq!(reprinted(listed, "t.a <{f = #t.overflow<nsw>, o = [], u = true}>"), "t.a <{f = 1 : i32, u}>");
    assert_eq!(reprinted(listed, "t.a <{f = 0, o = [2 : i8], u = false}>"), "t.a <{o = [2]}>");
    assert_refused(listed, "t.a <{o = 2}>", "expected optional properties to materialize as arrays, for 'o'");
    assert_refused(listed, "t.a <{o = [1, 2]}>", "expected optional properties to become 0- or 1-element arrays");
    assert_refused(listed, "t.a <{u = 1}>", "expected 'unit', 'true' or 'false'");
    assert_refused(listed, "t.a <{f = 4 : i32}>", "expected a value of its enum (none = 0, nsw = 1, nuw = 2)");
    assert_refused(listed, "t.a <{f = \"nsw\"}>", "expected an integer (none = 0, nsw = 1, nuw = 2)");
}

#[test]
fn what_does_not_fit_is_never_cut() {
    let dialect = load(&with("'n: I32Prop', 's: ArrayProp<StringProp>'", "$n $s"));
    assert_refused(dialect, "t.a 4294967296 []", "integer value too large");
    assert_refused(dialect, r#""t.a"() <{n = 4294967296, s = []}> : () -> ()"#, "integer value too large");
    assert_stay(dialect, &[r#""t.a"() <{n = 1 : i32, s = ["a" : i8]}> : () -> ()"#]);
}

#[test]
fn rules_and_patterns_see_the_values() {
    let dialect = load(
        r#"
        [ops.a]
        operands = ["x: I8"]
        results = ["r: I8"]
        properties = ["exact: UnitProp", "by: Optional<I64Prop>", "axes: ArrayProp<I64Prop>"]
        checks = ["len(axes) < 3", "exact or not present(by)"]
        format = "$x $exact $by $axes attr-dict"
        [patterns.fold]
        match = "a($x, exact = true, by = $n, axes = [])"
        replace = "a($x, exact = false, axes = [7])""#,
    );
    assert_refused(dialect, "%0 = t.a %arg0 unit none [1, 2, 3]", "len(axes) < 3");
    assert_refused(dialect, "%0 = t.a %arg0 unit_absent 1 []", "exact or not present(by)");
    let (mut ir, module) = read(dialect, &in_function("%0 = t.a %arg0 unit 2 []")).unwrap();
    Pipeline::default().then(Canonicalize).run(&mut ir, module).unwrap();
    assert!(module.display(&ir).to_string().contains("t.a %arg0 unit_absent none [7]"), "{}", module.display(&ir));
}

#[test]
fn mistakes() {
    for (property, expected) in [
        ("UnitsProp", "did you mean `UnitProp`?"),
        ("OptionalProp<I64Prop>", "this is written as in `Optional<I64Prop>`"),
        ("Optional<UnitProp>", "a `UnitProp` cannot be optional"),
        ("Optional<I64Prop> = 1", "an optional property"),
        ("ArrayProp<Optional<I64Prop>>", "only a whole property can be optional"),
        ("IntArrayProp<BoolProp>", "expected `I32Prop` or `I64Prop`"),
        ("EnumProp<I32Attr>", "`I32Attr` is not an enum"),
        ("Optional<EnumProp<Overflow>>", "whether `none` is a value of this, or its absence"),
        ("ArrayProp<EnumProp<Overflow>>", "where an element of this array ends"),
    ] {
        assert_mistake(&with(&format!("'p: {property}'"), "$p"), &[expected]);
    }
    assert_mistake(&with("'p: Optional<I64Prop>', 'q: I64Prop = 1'", "($p^)? ($q^)?"), &["the parser cannot tell"]);
}

#[test]
fn a_constraint_of_the_same_name_comes_first() {
    let dialect = load(&format!("constraints.UnitProp.is = 'I8Attr'\n{}", with("'p: UnitProp'", "$p")));
    assert_generic(dialect, "t.a 1", "p = 1 : i8");
}

mod compiled {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "t"
        enums.Mode = { cases = ["fast", "exact"] }
        "#,
        ops = [ScanOp]
    );

    use super::derived::ScanOp;
}

mod derived {
    use super::compiled::{self, Mode};

    #[derive(tomlir::Op)]
    #[op(dialect = compiled, format = "$mode $axes (`by` $step^)? prop-dict attr-dict")]
    pub struct Scan {
        #[property("EnumProp<Mode>")]
        pub mode: Mode,
        #[property("ArrayProp<I64Prop>")]
        pub axes: Vec<i64>,
        #[property("I32Prop")]
        pub step: Option<i32>,
        #[property("UnitProp")]
        pub reverse: bool,
    }
}

#[test]
fn accessors_and_builders_are_typed() {
    let mut ir = ir_with(&[compiled::DIALECT]);
    let (_, body, []) = module_with(&mut ir, []);
    let b = &mut Builder::at(&mut ir, tomlir::InsertPoint::End(body));
    let scan = derived::ScanOp::builder(compiled::Mode::Exact, &[0, 2]).reverse(true).build(b);
    assert_eq!((scan.mode(&ir), scan.axes(&ir), scan.step(&ir)), (compiled::Mode::Exact, &[0, 2][..], None));
    assert_eq!(scan.display(&ir).to_string().trim(), "t.scan exact [0, 2] <{reverse}>");
    scan.set_step(&mut ir, Some(3));
    scan.set_reverse(&mut ir, false);
    assert_eq!(scan.display(&ir).to_string().trim(), "t.scan exact [0, 2] by 3");
}
