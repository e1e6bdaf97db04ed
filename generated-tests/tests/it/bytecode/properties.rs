//! The layout of properties. `.ci/check-export` exchanges it with the code that `mlir-tblgen` generates.

use tomlir::bytecode::VERSION;

use super::{assert_unreadable, assert_unwritable, bytes_of, text_of, written};
use crate::rules::{load, read};

const ENUMS: &str = "enums.Mode.cases = ['fast', 'exact']";

/// The bytes of the last op's properties, which end the file, after their length.
#[track_caller]
fn assert_ends_with(bytes: &[u8], properties: &[u8]) {
    let expected = [&[properties.len() as u8 * 2 + 1], properties].concat();
    assert_eq!(bytes[bytes.len() - expected.len()..], expected);
}

#[test]
fn each_kind_has_its_native_layout() {
    let minus_one = &[0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff][..];
    for (kind, text, bytes) in [
        ("UnitProp", "unit", &[1][..]),
        ("UnitProp", "unit_absent", &[0]),
        ("UnitAttrProp", "unit", &[1]),
        ("UnitAttrProp", "unit_absent", &[0]),
        ("BoolProp", "true", &[1]),
        ("I32Prop", "-1", minus_one),
        ("I64Prop", "200", &[0x22, 3]),
        ("EnumProp<Mode>", "exact", &[3]),
        ("Optional<I64Prop>", "none", &[0]),
        ("Optional<I64Prop>", "4", &[1, 9]),
        ("IntArrayProp<I32Prop>", "[1, 2]", &[5, 3, 5]),
        ("ArrayProp<ArrayProp<BoolProp>>", "[[true], []]", &[5, 3, 1, 1]),
        ("ArrayProp<StringProp>", r#"["a", "b", "a"]"#, &[7, 1, 3, 1]),
    ] {
        let dialect = load(&format!("{ENUMS}\nops.a = {{ properties = ['p: {kind}'], format = '$p attr-dict' }}"));
        let written = bytes_of(&[dialect], &format!("t.a {text}"));
        assert_ends_with(&written, bytes);
        assert_eq!(text_of(&[dialect], &written), format!("module {{\n  t.a {text}\n}}\n"));
    }
}

#[test]
fn attributes_are_in_the_order_of_their_names_and_segment_sizes_move_in_version_6() {
    let dialect = load(
        "[ops.a]
        operands = ['w: Variadic<I8>', 'x: Variadic<I8>', 'y: Variadic<I8>', 'z: Variadic<I8>']
        attributes = ['zeta: I8Attr', 'alpha: Optional<I8Attr>', 'beta: I8Attr = 1']
        properties = ['native: BoolProp']",
    );
    let op = r#""t.a"(%0, %0) <{beta = 1 : i8, native = true, operandSegmentSizes = array<i32: 0, 0, 2, 0>, zeta = 2 : i8}>"#;
    let (ir, root) = read(dialect, &format!("%0 = arith.constant 1 : i8\n{op} : (i8, i8) -> ()")).unwrap();
    // Attribute 2 is the constant, and 0, 1 and 3 are locations. An optional one has a flag in its low bit.
    let [absent, beta, fourth, fifth] = [1, 11, 9, 11];
    let (one_is_not_zero, position_bits, two_at_two) = (7, 5, 21);
    for (version, properties) in [
        (5, &[absent, beta, fourth, fifth, 1][..]),
        (6, &[absent, beta, fourth, 1, one_is_not_zero, position_bits, two_at_two]),
    ] {
        let bytes = written(&ir, root, version);
        assert_ends_with(&bytes, properties);
        assert!(text_of(&[dialect], &bytes).contains(op.split_once(")").unwrap().1));
    }
}

#[test]
fn those_of_an_op_that_is_not_declared_are_refused_and_never_guessed() {
    let dialect = load("ops.a.attributes = ['n: I8Attr']\nops.plain = {}");
    let bytes = bytes_of(&[dialect], r#""t.a"() <{n = 1 : i8}> : () -> ()"#);
    assert_unreadable(&[], &bytes, "cannot read the properties of 't.a': the dialect 't' is not loaded");
    assert_unreadable(&[load("dialect.open = ['ops']")], &bytes, "the dialect 't' does not declare that op");
    assert_unreadable(&[load("ops.a = {}")], &bytes, "unexpected bytes after the end of the properties");
    assert!(text_of(&[], &bytes_of(&[dialect], r#""t.plain"() : () -> ()"#)).contains("t.plain"));
}

#[test]
fn those_that_a_tool_passed_through_reach_the_declared_op() {
    let dialect =
        load("ops.a = { attributes = ['n: I8Attr'], properties = ['u: UnitProp'], format = '$n $u attr-dict' }");
    let bytes = bytes_of(&[], r#""t.a"() <{n = 1 : i8, u}> {more} : () -> ()"#);
    assert_eq!(text_of(&[dialect], &bytes), "module {\n  t.a 1 unit {more}\n}\n");
}

#[test]
fn a_version_with_no_properties_drops_none() {
    let dialect = load("ops.a = { properties = ['n: I32Prop = 3'], format = '$n attr-dict' }");
    let (ir, op) = read(dialect, "t.a 3\n\"demo.a\"() <{x}> {y} : () -> ()").unwrap();
    assert_eq!(text_of(&[dialect], &written(&ir, op, 4)), "module {\n  t.a 3\n  \"demo.a\"() {x, y} : () -> ()\n}\n");
    for (text, what) in [
        ("t.a 4", "the property 'n'"),
        (r#""demo.a"() <1> : () -> ()"#, "properties that are no dictionary"),
        (r#""demo.a"() <{x}> {x} : () -> ()"#, "a property and an attribute of one name"),
    ] {
        let (ir, op) = read(dialect, text).unwrap();
        assert_unwritable(&ir, op, 4, &format!("has {what}, which bytecode holds only from version 5"));
    }
}

#[test]
fn an_op_that_lacks_a_required_attribute_is_not_written() {
    let (mut ir, root) = read(load("ops.a.attributes = ['n: I8Attr']"), r#""t.a"() {n = 1 : i8} : () -> ()"#).unwrap();
    let op = root.children(&ir).next().unwrap();
    op.remove_attribute(&mut ir, "n");
    assert_unwritable(&ir, root, VERSION, "'t.a' op cannot be written as bytecode: it has no valid 'n'");
}
