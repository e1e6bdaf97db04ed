//! `cases`, which writes an array of an enum's cases.

use super::{assert_refused, assert_stay};
use crate::rules::{assert_mistake, load, printed};

const SPEC: &str = r#"
    enums.Way.cases = ["up", "down", "far off"]
    [ops.walk]
    attributes = ["ways: Optional<ArrayAttrOf<Way>>"]
    format = "(`going` cases($ways)^)? attr-dict""#;

#[test]
fn the_cases_are_keywords() {
    for dialect in [load(SPEC), load(&format!("enums.Way.stored_as = 'i32'{SPEC}"))] {
        assert_stay(dialect, &["t.walk", "t.walk going []", r#"t.walk going [down, up, "far off"]"#]);
        assert_refused(dialect, "t.walk going [left]", "enum values for attribute 'ways'");
    }
    assert!(printed(load(SPEC), r#""t.walk"() <{ways = [#t.way<up>]}> : () -> ()"#).contains("t.walk going [up]"));
}

#[test]
fn mistakes() {
    assert_mistake(&SPEC.replace("<Way>", "<I64Attr>"), &["expected an `ArrayAttrOf` an enum"]);
    assert_mistake(&SPEC.replace("(`going` cases($ways)^)?", "cases($ways)"), &["must be in an optional group"]);
}
