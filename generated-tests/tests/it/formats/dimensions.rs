//! `dimensions`, `dimensions-with-x` and `sizes`.

use super::{assert_refused, assert_stay, reprinted};
use crate::rules::{assert_mistake, load};

#[test]
fn in_types_and_attributes() {
    let dialect = load(
        r#"
        types.tile = { parameters = ["shape: List<i64>", "element: AnyType"], format = "`<` dimensions-with-x($shape) $element `>`" }
        attributes.grid = { parameters = ["shape: List<i64>"], format = "`<` dimensions($shape) `>`" }
        attributes.bounds = { parameters = ["bounds: List<i64>"], format = "`<` sizes($bounds) `>`" }
        ops.a = { attributes = ["value: AnyAttr"], format = "`(` $value `)` attr-dict" }"#,
    );
    let types =
        ["tile<4x?x8xf32>", "tile<f32>", "tile<0xf32>", "tile<-2x!t.tile<?xi1>>"].map(|ty| format!("t.a(!t.{ty})"));
    let attributes =
        ["grid<0x4x?>", "grid<[]>", "grid<7>", "bounds<?, 5>", "bounds<>"].map(|attr| format!("t.a(#t.{attr})"));
    for op in types.iter().chain(&attributes) {
        assert_stay(dialect, &[op]);
    }
    assert_eq!(reprinted(dialect, "t.a(#t.grid<2 x ? x 3>)"), "t.a(#t.grid<2x?x3>)");
    assert_refused(dialect, "t.a(!t.tile<4 f32>)", "expected 'x' in dimension list");
    for size in ["4x", "-?", "9223372036854775808"] {
        assert_refused(dialect, &format!("t.a(#t.grid<{size}>)"), "invalid dimension");
    }
}

#[test]
fn in_ops() {
    let dialect = load(
        r#"
        ops.a = { attributes = ["shape: Optional<DenseI64ArrayAttr>"], format = "(dimensions($shape)^)? attr-dict" }
        [ops.b]
        attributes = ["shape: DenseI64ArrayAttr", "bounds: DenseI64ArrayAttr"]
        results = ["r: AnyType"]
        format = "(`in` sizes($bounds)^)? attr-dict `:` dimensions-with-x($shape) type($r)""#,
    );
    assert_stay(dialect, &["t.a", "t.a []", "t.a 4x?", "%0 = t.b : f32", "%0 = t.b in ?, 2 : 4x?xf32"]);
    assert_eq!(reprinted(dialect, r#""t.a"() <{shape = array<i64: 2, 3>}> : () -> ()"#), "t.a 2x3");
    // The next op's name is no part of the list.
    assert_refused(dialect, "t.a 4\nx86.nop", "x86.nop");
}

#[test]
fn mistakes() {
    let ty =
        |format: &str| format!("types.a = {{ parameters = ['s: List<i64>', 'n: i64'], format = '`<` {format} `>`' }}");
    assert_mistake(&ty("dimensions($n) `:` $s"), &["expected a `List<i64>` parameter"]);
    assert_mistake(&ty("dimensions-with-x($s) $n"), &["the parser cannot tell whether this is present"]);
    assert_mistake(&ty("dimensions($s) `x` $n"), &["would take `x` that follows as a part of this"]);
    assert_mistake(&ty("sizes($s) `,` $n"), &["would take `,` that follows as a part of this"]);
    let op =
        |field: &str, format: &str| format!("ops.a = {{ attributes = ['s: {field}'], format = '{format} attr-dict' }}");
    assert_mistake(&op("DenseI32ArrayAttr", "dimensions($s)"), &["expected a `DenseI64ArrayAttr`"]);
    assert_mistake(&op("Optional<DenseI64ArrayAttr>", "dimensions($s)"), &["must be in an optional group"]);
    assert_mistake(&op("Optional<DenseI64ArrayAttr>", "(sizes($s)^)?"), &["whether `s` is left out or empty"]);
}
