//! `same-or-functional-type`, `types-or-functional-type`, and directives with several numbers of arguments.

use super::{assert_refused, assert_stay, reprinted};
use crate::rules::{assert_mistake, load};

const SPEC: &str = r#"
    directives.Same = { parameters = ["types..."], format = "`:` same-or-functional-type($types)" }
    [ops.neg]
    operands = ["x: AnyType"]
    results = ["r: AnyType"]
    format = "$x attr-dict custom<Same>(type($x), type($r))"
    [ops.add]
    operands = ["x: AnyType", "ys: Variadic<AnyType>"]
    results = ["r: AnyType"]
    format = "$x `[` $ys `]` attr-dict custom<Same>($x, $ys, $r)"
    [ops.call]
    operands = ["xs: Variadic<AnyType>"]
    results = ["rs: Variadic<AnyType>"]
    format = "operands attr-dict custom<Same>(operands, results)""#;

#[test]
fn one_type_is_written_where_all_are_equal() {
    let dialect = load(SPEC);
    assert_stay(dialect, &["%0 = t.neg %arg0 : i8", "%0 = t.neg %arg0 : (i8) -> f32", "%0 = t.add %arg0[] : i8"]);
    assert_stay(
        dialect,
        &["%0 = t.add %arg0[%arg0, %arg1] : i8", "%0 = t.add %arg0[%arg2, %arg1] : (i8, f32, i8) -> i8"],
    );
    assert_stay(
        dialect,
        &["%0 = t.call %arg0, %arg1 : i8", "t.call %arg0 : (i8) -> ()", "%0:2 = t.call %arg0 : (i8) -> (i8, i8)"],
    );
    assert_stay(dialect, &["%0 = t.neg %arg3 : (() -> ()) -> (() -> ())"]);
    assert_eq!(reprinted(dialect, "%0 = t.neg %arg0 : (i8) -> i8"), "%0 = t.neg %arg0 : i8");
    assert_refused(dialect, "%0 = t.add %arg0[%arg1] : (i8) -> i8", "2 operands present, but expected 1");
}

#[test]
fn mistakes() {
    let op = |format: &str| {
        format!(
            "{SPEC}\n[ops.a]\noperands = ['xs: Variadic<AnyType>']\nresults = ['r: AnyType']\nformat = '{format} attr-dict'"
        )
    };
    assert_mistake(&op("same-or-functional-type($xs, $r) $xs"), &["how many operands have the one type"]);
    assert_mistake(&op("$xs `:` same-or-functional-type($r, $xs)"), &["expected an operand or `operands`"]);
    assert_mistake(&op("$xs `:` same-or-functional-type($r)"), &["($operand, ..., $result)"]);
    assert_mistake(&op("$xs custom<Same>()"), &["this is written `custom<Same>($types...)`"]);
}

#[test]
fn a_directive_in_rust_has_a_trait_for_each_number_of_arguments() {
    assert_stay(generated_tests::formats::DIALECT, &["fmt.joined %arg0 : %arg0 + %arg1"]);
}

const PICK: &str = r#"
    [ops.pick]
    operands = ["test: AnyType", "x: AnyType"]
    results = ["r: AnyType"]
    relations = [{ rule = "x = r", verify = false }]
    format = "operands attr-dict `:` types-or-functional-type($test, $r)""#;

#[test]
fn some_types_are_written_where_they_give_the_others() {
    let dialect = load(PICK);
    assert_stay(dialect, &["%0 = t.pick %arg0, %arg2 : i8, f32", "%0 = t.pick %arg0, %arg2 : (i8, f32) -> i8"]);
    assert_stay(dialect, &["%0 = t.pick %arg3, %arg0 : (() -> (), i8) -> i8"]);
    assert_eq!(reprinted(dialect, "%0 = t.pick %arg0, %arg1 : (i8, i8) -> i8"), "%0 = t.pick %arg0, %arg1 : i8, i8");
    assert_refused(dialect, "%0 = t.pick %arg0, %arg1 : (i8) -> (i8, i8)", "the types of 2 operands and 1 results");
    assert_refused(dialect, "%0 = t.pick %arg0, %arg1 : i8", "expected ','");

    assert_mistake(&PICK.replace("($test, $r)", "($r)"), &["the type of `test` does not follow from these"]);
    assert_mistake(&PICK.replace("($test, $r)", "(operands, $r)"), &["name each operand or result"]);
    assert_mistake(&PICK.replace("x: AnyType", "x: Variadic<AnyType>"), &["no optional or variadic"]);
}
