//! What the passes and the driver may not do, on ops that have just the traits in question.

use std::sync::{Arc, Mutex};

use tomlir::interfaces::LoopLikeImpl;
use tomlir::pass::{Canonicalize, LoopInvariantCodeMotion, Pass};
use tomlir::rewrite::{Pattern, Patterns};
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Op};

mod toy {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "toy"

        [templates.holder]
        regions = ["body: AnyRegion"]
        traits = ["NoTerminator"]

        [ops]
        top = { extends = ["holder"] }
        group = { extends = ["holder"], operands = ["inputs: Variadic<I1>"], results = ["result: I1"], traits = ["Pure"] }
        captor = { extends = ["holder"], traits = ["CapturesMemRefs"], interfaces = ["LoopLike"] }
        island = { extends = ["holder"], traits = ["IsolatedFromAbove"], interfaces = ["LoopLike"] }
        constant = { attributes = ["value: AnyAttr"], results = ["result: AnyType"], traits = ["ConstantLike", "Pure"] }
        wrap = { operands = ["input: AnyType"], results = ["result: AnyType"], traits = ["Pure"] }
        unwrap = { operands = ["input: AnyType"], results = ["result: AnyType"], traits = ["Pure"] }
        touch = { operands = ["input: AnyType"] }

        [patterns]
        cancel = { match = "unwrap(wrap($x))", replace = "$x" }
        rewrap = { match = "wrap(wrap($x))", replace = "wrap($x)" }
        "#
    );
}

impl LoopLikeImpl for toy::CaptorOp {}
impl LoopLikeImpl for toy::IslandOp {}

fn read(body: &str) -> (Ir, Op) {
    let (mut ir, text) = (Ir::new(&Context::new([toy::DIALECT])), format!(r#""toy.top"() ({{ {body} }}) : () -> ()"#));
    let top = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", &text)).unwrap();
    (ir, top)
}

/// The names of the ops that `pass` leaves inside, in order, without their dialect.
#[track_caller]
fn ops_after(pass: impl Pass, body: &str) -> String {
    let (mut ir, top) = read(body);
    pass.run(&mut ir, top).unwrap();
    top.verify(&ir).unwrap();
    let names: Vec<_> = top.walk(&ir).skip(1).map(|op| op.name(&ir).as_str(&ir).split_once('.').unwrap().1).collect();
    names.join(" ")
}

#[test]
fn nothing_is_hoisted_out_of_an_op_that_could_then_not_use_it() {
    for (holder, ty, expected) in [
        ("captor", "i1", "constant captor touch"),
        ("captor", "memref<i1>", "captor constant touch"),
        ("island", "i1", "island constant touch"),
    ] {
        let body = format!(
            r#""toy.{holder}"() ({{
                %c = "toy.constant"() <{{value}}> : () -> {ty}
                "toy.touch"(%c) : ({ty}) -> ()
            }}) : () -> ()"#
        );
        assert_eq!(ops_after(Canonicalize, &body), expected);
        assert_eq!(ops_after(LoopInvariantCodeMotion, &body), expected);
    }
}

#[test]
fn a_pattern_of_a_spec_takes_no_memref_past_a_captor() {
    for (inner, ty, expected) in [
        ("unwrap", "i8", "source captor touch"),
        ("unwrap", "memref<i1>", "source wrap captor unwrap touch"),
        ("wrap", "i8", "source captor wrap touch"),
        ("wrap", "memref<i1>", "source wrap captor wrap touch"),
    ] {
        let body = format!(
            r#"%x = "other.source"() : () -> {ty}
            %w = "toy.wrap"(%x) : ({ty}) -> i1
            "toy.captor"() ({{
                %y = "toy.{inner}"(%w) : (i1) -> {ty}
                "toy.touch"(%y) : ({ty}) -> ()
            }}) : () -> ()"#
        );
        assert_eq!(ops_after(Canonicalize, &body), expected);
    }
}

/// The name of the op at each of the driver's visits, apart from those that find it dead.
fn visited(body: &str) -> Vec<String> {
    let ((mut ir, top), names) = (read(body), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&names);
    let watch = Pattern::new("watch", move |op: Op, b| {
        log.lock().unwrap().push(op.name(b).as_str(b).to_owned());
        None
    });
    Patterns::default().with(watch).apply(&mut ir, top).unwrap();
    names.lock().unwrap().clone()
}

#[test]
fn definitions_are_visited_before_their_uses() {
    let blocks = r#""t.holder"() ({
        "t.entry"()[^early, ^last] : () -> ()
    ^late: "t.late"(%v) : (i1) -> ()
    ^early: %v = "t.early"()[^late] : () -> i1
    ^last: "t.last"() : () -> ()
    }) : () -> ()"#;
    assert_eq!(visited(blocks), ["t.holder", "t.entry", "t.early", "t.late", "t.last"]);

    let graph = r#""t.holder"() ({
        %c = "t.c"(%b) : (i1) -> i1
        %b = "t.b"(%a) : (i1) -> i1
        %a = "t.a"(%a) : (i1) -> i1
        "t.d"(%c) : (i1) -> ()
    }) : () -> ()"#;
    assert_eq!(visited(graph), ["t.holder", "t.a", "t.b", "t.c", "t.d"]);
}

#[test]
fn a_large_op_is_not_visited_again_for_each_rewrite_that_touches_it() {
    let visits = |name: &str, body: &str| visited(body).iter().filter(|visited| *visited == name).count();
    let link = |n: usize| format!(r#"%v{} = "toy.group"(%v{n}) ({{}}) : (i1) -> i1 "#, n + 1);
    let chain: String = (0..100).map(link).collect();
    let around = format!(r#""toy.captor"() ({{ %v0 = "toy.group"() ({{}}) : () -> i1 {chain} }}) : () -> ()"#);
    assert!((1..=5).contains(&visits("toy.captor", &around)));

    let users: String = (0..100).map(|n| format!(r#"%w{n} = "toy.wrap"(%r#{n}) : (i1) -> i1 "#)).collect();
    let wide = format!(r#"%r:100 = "other.wide"() : () -> ({}) {users}"#, ["i1"; 100].join(", "));
    assert!((1..=5).contains(&visits("other.wide", &wide)));
}
