//! `bracketed-struct`.

use super::{assert_refused, assert_stay, reprinted};
use crate::rules::{assert_mistake, load};

#[test]
fn lists_have_brackets_and_a_comma_may_follow() {
    let dialect = load(
        r#"
        ops.a = { attributes = ["value: AnyAttr"], format = "`(` $value `)` attr-dict" }
        [attributes.dot]
        parameters = ["lhs: List<i64> = []", "rhs: List<i64> = []", "types: Optional<List<AnyType>>", "axis: i64 = 0"]
        format = "`<` bracketed-struct(params) `>`"
        [attributes.pad]
        parameters = ["low: List<i64>", "shape: List<i64>"]
        format = "`<` bracketed-struct(sizes($low), dimensions($shape)) `>`""#,
    );
    assert_stay(
        dialect,
        &["t.a(#t.dot<lhs = [0, 1], rhs = [2]>)", "t.a(#t.dot<>)", "t.a(#t.dot<types = [], axis = 1>)"],
    );
    assert_stay(dialect, &["t.a(#t.pad<low = [?, 1], shape = 2x3>)", "t.a(#t.pad<low = [], shape = []>)"]);
    assert_eq!(reprinted(dialect, "t.a(#t.dot<axis = 2, rhs = [], lhs = [1],>)"), "t.a(#t.dot<lhs = [1], axis = 2>)");
    assert_refused(dialect, "t.a(#t.dot<lhs = 1>)", "expected '['");
    assert_refused(dialect, "t.a(#t.dot<,>)", "expected '>'");
    assert_refused(dialect, "t.a(#t.dot<lhs = [1], lsh = [2]>)", "duplicate or unknown struct parameter name: lsh");
}

#[test]
fn a_trailing_comma_must_not_be_what_follows() {
    let with = |rest: &str| {
        let parameters = "['xs: List<i64>', 'm: Optional<i64>', 'n: Optional<i64>']";
        format!("attributes.a = {{ parameters = {parameters}, format = '`<` bracketed-struct($xs) {rest} `>`' }}")
    };
    load(&with("(`m` $m^)? (`,` `n` $n^)?"));
    assert_mistake(&with("($m^)? (`,` $n^)?"), &["the parser cannot tell where this list ends"]);
}
