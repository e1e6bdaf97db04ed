//! Counts, segment sizes, constraints, relations and hooks.

use super::{accepts, applied, refuses};

#[track_caller]
fn op_refuses(name: &str, operands: &[&str], rest: &str, results: &str, message: &str) {
    refuses(&applied(name, operands, rest, results), &format!("'t.{name}' op {message}"));
}

#[test]
fn counts() {
    op_refuses("add", &["i32"], "", "i32", "expected 2 operands, but found 1");
    op_refuses("add", &["i32"], "", "", "requires one result");
    op_refuses("add", &["i32"], "({})", "", "requires zero regions");
    op_refuses("named", &["i32"], "", "", "requires zero operands");
    op_refuses("named", &[], "", "i32", "requires zero results");
    op_refuses("groups", &[], "", "", "expected 1 or more operands, but found 0");
    op_refuses("func", &[], "", "", "requires one region");
    op_refuses("once", &[], "({})", "", "expected 2 regions");
    op_refuses("sized", &[], "", "", "expected 1 or more regions");
    op_refuses("jump", &[], "", "", "requires 1 successor but found 0");
}

#[test]
fn segments() {
    let sizes = |sizes| format!("{{operandSegmentSizes = array<i32: {sizes}>}}");
    let refused = |rest: &str, message| op_refuses("groups", &["i32"; 3], rest, "", message);
    accepts(&applied("groups", &["i32"; 3], &sizes("1, 0, 2"), ""));
    refused(
        "",
        "operand count (3) does not match with the total size (0) specified in attribute 'operandSegmentSizes'",
    );
    refused(&sizes("1, -1, 3"), "'operandSegmentSizes' attribute cannot have negative elements");
    refused(&sizes("1, 2, 0"), "operand group starting at #1 requires 0 or 1 element, but found 2");
    refused(&sizes("0, 0, 3"), "operand group starting at #0 requires 1 element, but found 0");
    refused(
        &sizes("1, 2"),
        "'operandSegmentSizes' attribute for specifying operand segments must have 3 elements, but got 2",
    );
    refused("{operandSegmentSizes = [1, 1, 1]}", "requires dense i32 array attribute 'operandSegmentSizes'");

    accepts(&applied("twins", &["i32"; 4], "", ""));
    op_refuses("twins", &["i32"; 3], "", "", "requires its operand groups of variable length to have the same length");
    let message = "lists count (1) does not match with the total size (2) specified in attribute 'lengths'";
    op_refuses("lists", &["i32"], "{lengths = array<i32: 1, 1>}", "", message);
}

#[test]
fn constraints() {
    op_refuses("named", &[], "", "", "requires attribute 'height'");
    op_refuses("named", &[], "{height}", "", "requires attribute 'width'");
    op_refuses(
        "twins",
        &["i32", "f32"],
        "",
        "",
        "operand #1 must be variadic of 32-bit signless integer, but got 'f32'",
    );
    op_refuses("add", &["f32"; 2], "", "f32", "result #0 must be integer, but got 'f32'");
    let fault = "failed to verify constraint: region with";
    op_refuses("once", &[], "({}, {})", "", &format!("region #0 ('first') {fault} 1 blocks"));
    op_refuses("sized", &[], "({})", "", &format!("region #0 ('least') {fault} at least 1 blocks"));
    op_refuses("sized", &[], "({^a:}, {}, {^a: ^b:})", "", &format!("region #2 ('most') {fault} at most 1 blocks"));
}

#[test]
fn agreement() {
    op_refuses("add", &["i32", "i8"], "", "i32", "requires the same type for all operands and results");
    let good = ["tensor<2x3xi8>", "i8", "memref<?x?xi1>", "vector<6xi1>", "tensor<?x3xi1>"];
    accepts(&applied("alike", &good, "", ""));
    for (index, name, aspect) in
        [(1, "b", "element type"), (2, "c", "rank"), (3, "d", "element count"), (4, "e", "shape")]
    {
        let mut types = good;
        types[index] = "tensor<5xf32>";
        op_refuses("alike", &types, "", "", &format!("failed to verify that all of {{a, {name}}} have same {aspect}"));
    }
}

#[test]
fn relations_of_regions() {
    let refused = |region: &str, message| op_refuses("each", &["i8"], &format!("({{{region}}})"), "i8", message);
    accepts(&applied("each", &["i8"], "({})", "i8"));
    accepts(&applied(
        "each",
        &["i8"],
        r#"({^a(%x: i8): "t.end"()[^b] : () -> () ^b: "t.end"(%x) : (i8) -> ()})"#,
        "i8",
    ));
    op_refuses("each", &["i8"], "({})", "i1", "failed to verify that the type of 'finals' is inits");
    refused("^a:", "region argument count does not match operand count");
    refused("^a(%x: i1):", "region argument 0 does not match corresponding operand");
    refused(r#"^a(%x: i8): "t.end"() : () -> ()"#, "region 'body' yields 0 values, but expected 1\nyielded here");
    refused(
        r#"^a(%x: i8): "t.end"(%x) : (i8) -> () ^b(%y: i1): "t.end"(%y) : (i1) -> ()"#,
        "region 'body' yields 'i1' as value #0, but expected 'i8'\nyielded here",
    );
}

#[test]
fn elementwise() {
    let refused = |operand, results, message| op_refuses("map", &[operand], "", results, message);
    accepts(&applied("map", &["i1", "tensor<?xi8>", "memref<3xi8>"], "", "tensor<2xf32>"));
    refused("i8", "vector<2xi8>", "if a result is non-scalar, then at least one operand must be non-scalar");
    refused("vector<2xi8>", "i8", "if an operand is non-scalar, then there must be at least one non-scalar result");
    refused("vector<2xi8>", "vector<2xi8>, i8", "if an operand is non-scalar, then all results must be non-scalar");
    let mixed = "all non-scalar operands/results must have the same shape and base type";
    refused("vector<2xi8>", "tensor<2xi8>", mixed);
    refused("vector<2xi8>", "vector<[2]xi8>", mixed);
    refused("tensor<?xi8>", "tensor<2xi8>, tensor<3xi8>", mixed);
}

#[test]
fn broadcasting_and_kinds_of_scalar() {
    let operands = ["tensor<3xi8>", "tensor<?x1xi8>", "i8"];
    accepts(&applied("broadcast", &operands, "", "tensor<5x3xi8>"));
    let message = "result type '5x4' not broadcast compatible with broadcasted operands's shapes '?x3'";
    op_refuses("broadcast", &operands, "", "tensor<5x4xi8>", message);
    op_refuses("broadcast", &operands, "", "vector<3xi8>", "cannot broadcast vector with tensor");
    op_refuses(
        "broadcast",
        &["tensor<3xi8>", "tensor<2xi8>"],
        "",
        "",
        "operands don't have broadcast-compatible shapes",
    );

    accepts(&applied("compare", &["tensor<2xvector<2xf32>>"], "", "vector<2xi1>"));
    op_refuses("compare", &["memref<f32>"], "", "i1", "requires a float type");
    op_refuses("compare", &["f32"], "", "i8", "requires a bool result type");
}

#[test]
fn inference() {
    accepts(&applied("reverse", &["i8", "i1"], "", "i1, i8"));
    let failed = "'t.reverse' op failed to infer returned types";
    let message = "inferred type(s) 'i1', 'i8' are incompatible with return type(s) of operation 'i8'";
    op_refuses("reverse", &["i8", "i1"], "", "i8", &format!("{message}\n{failed}"));
    refuses(&applied("reverse", &[], "", ""), &format!("nothing to reverse\n{failed}"));
}

#[test]
fn hooks_run_around_the_regions_and_see_only_sound_ops() {
    let squares = |attributes| {
        format!(r#""t.squares"() ({{ "t.named"() {attributes} : () -> () "t.value"() : () -> () }}) : () -> ()"#)
    };
    refuses(&squares("{width = 1, height = 2}"), "'t.squares' op holds only squares");
    refuses(&squares("{width = 1, height = 1}"), "'t.squares' op holds at most one op");
    refuses(&squares("{width = 1}"), "'t.named' op requires attribute 'height'");
}
