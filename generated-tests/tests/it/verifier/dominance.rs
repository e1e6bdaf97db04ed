//! Dominance: the verifier's errors, and the queries against a naive model.

use std::hash::{DefaultHasher, Hash, Hasher};

use tomlir::{Dominance, Ir};

use super::structure::{END, around};
use super::{accepts, define, end, holder, new_ir, read, refuses};

const DEFINE: &str = r#"%x = "t.value"() : () -> i1"#;
const USE: &str = r#""t.value"(%x) : (i1) -> ()"#;
const FORK: &str = r#""t.end"()[^a, ^b] : () -> ()"#;

#[track_caller]
fn body_refuses(body: &str, note: &str) {
    refuses(&around("t.func", body), &format!("operand #0 does not dominate this use\noperand defined {note}"));
}

#[test]
fn a_note_says_where_the_value_is() {
    let nested = |op| around("t.scope", &format!("{op} {END}"));
    body_refuses(&format!("{USE} {DEFINE} {END}"), "here (op in the same block)");
    body_refuses(&format!("{FORK} ^a: {DEFINE} {END} ^b: {USE} {END}"), "here (op in the same region)");
    body_refuses(&format!("{} {DEFINE} {END}", nested(USE)), "here (op in a parent region)");
    body_refuses(&format!(r#"%x = "t.scope"() ({{ {USE} {END} }}) : () -> i1 {END}"#), "here (op in a parent region)");
    body_refuses(&format!("{USE} {} {END}", nested(DEFINE)), "here (op in a child region)");
    body_refuses(
        &format!("{} {} {END}", nested(USE), nested(DEFINE)),
        "here (op is neither in a parent nor in a child region)",
    );
    body_refuses(
        &format!("{FORK} ^a(%x: i1): {END} ^b: {USE} {END}"),
        "as a block argument (block #1 in the same region)",
    );
}

#[test]
fn order_is_free_in_graphs_and_in_code_that_never_runs() {
    accepts(&around("t.graph", &format!("{USE} {DEFINE}")));
    accepts(&around("x.op", &format!("{USE} {DEFINE}")));
    accepts(&around("t.func", &format!("{END} ^dead: {USE} {DEFINE} {END}")));
}

#[test]
fn an_inner_op_is_verified_with_the_values_around_it() {
    let scope = around("t.scope", &format!("{USE} {END}"));
    let (ir, root) = read(&around("t.func", &format!("{scope} {DEFINE} {scope} {END}")));
    let [early, definition, late, _] = root.children(&ir).next().unwrap().children(&ir).collect::<Vec<_>>()[..] else {
        panic!("four ops")
    };
    assert_eq!(early.verify(&ir).unwrap_err().message(), "operand #0 does not dominate this use");
    assert_eq!(late.verify(&ir), Ok(()));
    let user = late.children(&ir).next().unwrap();
    let mut dominance = Dominance::default();
    assert_eq!([definition, late, user].map(|op| dominance.op_dominates(&ir, op, user)), [true; 3]);
    assert_eq!([definition, late, early].map(|op| dominance.op_dominates(&ir, user, op)), [false; 3]);
}

/// Which blocks a path from the entry reaches without entering `removed`.
fn reached(edges: &[Vec<usize>], removed: Option<usize>) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; edges.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != removed && !std::mem::replace(&mut reached[block], true) {
            pending.extend(&edges[block]);
        }
    }
    reached
}

fn hold_against_model(ir: &mut Ir, edges: &[Vec<usize>], (source, user): (usize, usize)) {
    let (func, blocks) = holder(ir, "t.func", edges.len());
    let value = define(ir, blocks[source], []);
    define(ir, blocks[user], [value]);
    for (&block, targets) in blocks.iter().zip(edges) {
        end(ir, block, targets.iter().map(|&target| blocks[target]));
    }
    let live = reached(edges, None);
    let without: Vec<_> = (0..edges.len()).map(|block| reached(edges, Some(block))).collect();
    let dominates = |a: usize, b: usize| !without[a][b];
    assert_eq!(func.verify(ir).is_ok(), dominates(source, user), "{edges:?}");

    let mut dominance = Dominance::default();
    for (b, &block) in blocks.iter().enumerate() {
        assert_eq!(dominance.is_reachable(ir, block), live[b], "{edges:?}");
        for (a, &other) in blocks.iter().enumerate() {
            assert_eq!(dominance.block_dominates(ir, other, block), dominates(a, b), "{a} over {b} in {edges:?}");
            let is_between = |c| c != a && c != b && dominates(a, c) && dominates(c, b);
            let is_parent = live[b] && a != b && dominates(a, b) && !(0..edges.len()).any(is_between);
            assert_eq!(dominance.immediate_dominator(ir, block) == Some(other), is_parent, "{edges:?}");
            assert_eq!(dominance.children(ir, other).any(|child| child == block), is_parent, "{edges:?}");
        }
    }
}

#[test]
fn random_graphs_agree_with_the_model() {
    let mut ir = new_ir();
    let mut state = DefaultHasher::new();
    let mut below = |bound: usize| {
        bound.hash(&mut state);
        state.finish() as usize % bound
    };
    for _ in 0..1000 {
        let count = 2 + below(14);
        let edges: Vec<Vec<_>> =
            (0..count).map(|_| (0..1 + below(3)).map(|_| 1 + below(count - 1)).collect()).collect();
        hold_against_model(&mut ir, &edges, (below(count), below(count)));
    }
}
