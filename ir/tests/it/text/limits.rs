use std::fmt::Write;

use tomlir::text::limits::{AFFINE_DEPTH, ATTRIBUTE_DEPTH, REGION_DEPTH};

use super::{refusal, reprint};

fn nest(open: &str, inner: &str, close: &str, depth: u32) -> String {
    format!("{}{inner}{}", open.repeat(depth as usize), close.repeat(depth as usize))
}

fn with_attribute(attribute: &str) -> String {
    format!("\"t.op\"() {{a = {attribute}}} : () -> ()")
}

fn regions(inner: &str, depth: u32) -> String {
    nest("\"t.op\"() ({", inner, "}) : () -> ()", depth)
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let refusal = refusal(text);
    assert!(refusal.contains(expected), "{refusal}");
}

const NESTS: [(&str, &str, &str); 6] = [
    ("[", "1", "]"),
    ("{a = ", "1", "}"),
    ("tuple<", "i1", ">"),
    ("(", "i1", ") -> ()"),
    ("memref<", "i1", ">"),
    ("loc(fused<", "1", ">[\"a\"])"),
];

#[test]
fn all_the_limits_at_once_fit_a_small_stack() {
    let run = || {
        let map = format!("affine_map<(i) -> ({})>", nest("(", "i", ")", AFFINE_DEPTH));
        let deepest = NESTS.map(|(open, inner, close)| nest(open, inner, close, ATTRIBUTE_DEPTH - 3));
        for attribute in deepest.into_iter().chain([nest("{a = ", &map, "}", ATTRIBUTE_DEPTH - 3)]) {
            let printed = reprint(&regions(&with_attribute(&attribute), REGION_DEPTH));
            assert_eq!(printed.matches("t.op").count(), REGION_DEPTH as usize + 1);
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn types_and_attributes_tell_their_depth() {
    let cx = &tomlir::Context::new([]);
    assert_eq!(tomlir::Type::parse(cx, "tuple<i1, tuple<f32>>").unwrap().depth(cx), 3);
    assert_eq!(tomlir::Attribute::parse(cx, &nest("[", "unit", "]", 9)).unwrap().depth(cx), 10);
}

#[test]
fn deeper_nesting_is_refused() {
    assert_refused(&regions("", REGION_DEPTH + 1), "regions are nested deeper than the limit");
    for (open, inner, close) in NESTS {
        assert_refused(&with_attribute(&nest(open, inner, close, 100_000)), "types and attributes are nested deeper");
    }
    for expr in [nest("(", "i", ")", 100_000), nest("-", "i", "", 100_000), nest("", "i", " floordiv n", 100_000)] {
        assert_refused(
            &with_attribute(&format!("affine_map<(i)[n] -> ({expr})>")),
            "affine expressions are nested deeper",
        );
    }
}

/// Each alias is `step` with the one before it for `_`.
fn chain(first: &str, step: &str, count: u32) -> String {
    (0..count).fold(format!("#a0 = {first}\n"), |mut text, index| {
        writeln!(text, "#a{} = {}", index + 1, step.replace('_', &format!("#a{index}"))).unwrap();
        text
    })
}

#[test]
fn aliases_do_not_get_around_the_limits() {
    for step in ["[_]", "#t.a<_>", "loc(\"n\"(_))"] {
        assert_refused(&chain("loc(unknown)", step, 1000), "types and attributes are nested deeper");
    }
    for step in ["[_, _]", "loc(callsite(_ at _))"] {
        assert_refused(&chain("loc(unknown)", step, 60), "aliases expand to more than the limit");
    }
}

#[test]
fn a_graph_of_unregistered_aliases_stays_a_graph() {
    let text = chain("#t.leaf", "#t.pair<_, _>", 60) + &with_attribute("#t.root<#a60>");
    assert_eq!(reprint(&text), text + "\n");
}

#[test]
fn huge_literals_are_refused() {
    assert_refused(
        &with_attribute(&format!("{} : i16777215", "9".repeat(1 << 20))),
        "integer literal is over the limit",
    );
    assert_refused(&with_attribute("dense<[1, 2]> : tensor<2xi16777215>"), "elements are wider than the limit");
}

#[test]
fn what_is_only_claimed_costs_nothing() {
    for attribute in [
        "dense<1> : tensor<4611686018427387904x4611686018427387904xi64>".to_owned(),
        format!("dense<{}> : tensor<{}2xi8>", nest("[", "1, 2", "]", 50_001), "1x".repeat(50_000)),
    ] {
        let text = with_attribute(&attribute) + "\n";
        assert_eq!(reprint(&text), text);
    }
}
