//! How enum cases are spelt. The expected text is what the C++ that ODS generates prints.

use crate::rules::{assert_mistake, load, printed, refusal};

mod compiled {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "c"
        enums.Visibility = { cases = ["", "hidden"], stored_as = "i64" }
        enums.Sides = { flags = true, quoted = true, primary_groups = false, cases = ["= 0", "a", "b", "ab = a | b"] }
        ops.global = { attributes = ["visibility: Visibility", "sides: Sides"], format = "$visibility $sides attr-dict" }
        "#
    );
}

tomlir::dialect_tests!(compiled);

#[test]
fn the_empty_case() {
    assert_eq!(compiled::Visibility::Empty.to_string(), "");
    assert!(compiled::Sides::EMPTY.is_empty());
    assert!(printed(compiled::DIALECT, r#"c.global "" <"">"#).contains(r#"c.global "" <"">"#));
    assert!(refusal(compiled::DIALECT, "c.global shown <a>").ends_with(r#"["", hidden]"#));
}

#[test]
fn flags_in_each_style() {
    for (keys, read, written) in [
        ("", "a | b | c", "bc | a"),
        ("primary_groups = false", "ab", "a | b | ab"),
        ("primary_groups = false", "ab | c", "a | b | ab | c | bc"),
        ("quoted = true", r#""c|a""#, r#""a | c""#),
        ("quoted = true", r#""a | b""#, "ab"),
        ("quoted = true", "none", "none"),
        ("quoted = true\nseparator = ', '", r#""a, c""#, r#""a, c""#),
        ("quoted = true\nprimary_groups = false", "ab", r#""a | b | ab""#),
    ] {
        let dialect = load(&format!(
            "types.set.parameters = ['flags: Flags', 'count: i64']
            [enums.Flags]\nflags = true\ncases = ['none = 0', 'a', 'b', 'ab = a | b', 'c', 'bc = b | c']\n{keys}"
        ));
        for flags in [read, written] {
            let text = printed(dialect, &format!("func.func private @f(!t.set<{flags}, 1>)"));
            assert!(text.contains(&format!("!t.set<{written}, 1>")), "{keys}: {text}");
        }
    }
}

#[test]
fn mistakes() {
    assert_mistake("enums.E = { cases = ['a'], quoted = true }", &["only a flag enum has a `quoted`"]);
    assert_mistake("enums.E = { cases = ['a', ''], flags = true }", &["only the case of value 0 can be spelt"]);
}
