//! Blocks, terminators, parents and isolation.

use super::{accepts, end, holder, new_ir, refuses};

pub(super) const END: &str = r#""t.end"() : () -> ()"#;
const STOP: &str = r#""t.stop"() : () -> ()"#;

/// An op with one region, or several if `body` has `}, {` in it.
pub(super) fn around(name: &str, body: &str) -> String {
    format!("\"{name}\"() ({{\n{body}\n}}) : () -> ()\n")
}

#[test]
fn terminators() {
    let plain = r#""t.value"() : () -> ()"#;
    refuses(&around("t.func", plain), &format!("block with no terminator, has {plain}"));
    refuses(&around("t.func", "^a:"), "empty block: expect at least a terminator");
    refuses(&around("t.func", &format!("{END} {END}")), "'t.end' op must be the last operation in the parent block");
    refuses(
        &around("t.func", &format!(r#""x.br"()[^b] : () -> () {END} ^b: {END}"#)),
        "operation with block successors must terminate its parent block",
    );
    refuses(&around("t.func", r#"^a: "t.end"()[^a] : () -> ()"#), "entry block of region may not have predecessors");
}

#[test]
fn an_unknown_op_may_end_a_block_or_need_no_terminator() {
    accepts(&around("t.func", r#""x.op"() : () -> ()"#));
    accepts(&around("x.op", "^a:"));
    refuses(&around("x.op", "^a: ^b:"), "empty block: expect at least a terminator");
}

#[test]
fn a_branch_stays_in_its_region() {
    let mut ir = new_ir();
    let (func, blocks) = holder(&mut ir, "t.func", 1);
    let (_, elsewhere) = holder(&mut ir, "t.func", 2);
    end(&mut ir, blocks[0], [elsewhere[1]]);
    assert_eq!(func.verify(&ir).unwrap_err().message(), "'t.end' op branching to block of a different region");
}

#[test]
fn parents() {
    refuses(STOP, "'t.stop' op expects parent op to be one of 't.once, t.each'");
    refuses(
        &around("t.scope", &format!(r#""t.jump"()[^b] : () -> () ^b: {END}"#)),
        "'t.jump' op expects parent op 't.func'",
    );
}

#[test]
fn single_blocks() {
    let once = |first: &str, second: &str| around("t.once", &format!("{first} }}, {{ {second}"));
    accepts(&once(STOP, ""));
    refuses(&once("^a: ^b:", ""), "'t.once' op expects region #0 to have 0 or 1 blocks");
    refuses(&once(STOP, "^a:"), "'t.once' op expects a non-empty block");
    refuses(&once(STOP, &format!("^a(%x: i1): {STOP}")), "'t.once' op region #1 should have no arguments");
    refuses(
        &once(STOP, END),
        "'t.once' op expects regions to end with 't.stop', found 't.end'\n\
         in custom textual format, the absence of terminator implies 't.stop'",
    );
    refuses(&around("t.graph", "^a: ^b:"), "'t.graph' op expects graph region #0 to have 0 or 1 blocks");
}

#[test]
fn isolation() {
    let inner = around("t.scope", r#""t.end"(%x) : (i1) -> ()"#);
    refuses(
        &format!(r#"{} %x = "t.value"() : () -> i1"#, around("t.func", &format!("{inner} {END}"))),
        "'t.end' op using value defined outside the region\nrequired by region isolation constraints",
    );
}

#[test]
fn each_isolated_op_reports_its_first_error() {
    let malformed = r#""t.add"() : () -> ()"#;
    let funcs =
        [STOP, END, &format!("{malformed} {malformed}"), &format!("{END} {END}")].map(|body| around("t.func", body));
    refuses(
        &funcs.concat(),
        "'t.stop' op expects parent op to be one of 't.once, t.each'\n\
         't.add' op requires one result\n\
         't.end' op must be the last operation in the parent block",
    );
}
