use tomlir::text::PrintOptions;
use tomlir::{Attribute, Context};

use super::{reprint, reprint_with};

#[test]
fn attributes_print_as_they_are_written() {
    let cx = Context::new([]);
    for text in [
        "unit",
        "true",
        "-128 : i8",
        "255 : ui8",
        "-1 : si1",
        "-170141183460469231731687303715884105728 : i128",
        "7 : index",
        "1.500000e+00 : f32",
        "0x7FC00001 : f32",
        "[1, 2.000000e+00, 0x7FF0000000000000 : f64, 3 : i32]",
        r#""a\22\0A\\\FF" : i8"#,
        r#"@a::@"b c""#,
        r#"@"""#,
        r#"{a, "b c" = {}}"#,
        "() -> i1",
        "array<i1: true, false>",
        "array<ui8: 255>",
        "array<f16>",
        "array<i128: -1, 18446744073709551616>",
        "array<f80: -1.500000e+00>",
        "dense<> : tensor<0x2xi8>",
        "dense<[[1, 2], [3, -4]]> : vector<2x2xi4>",
        "dense<[true, false]> : tensor<2xi1>",
        "dense<(1,-2)> : tensor<9xcomplex<i8>>",
        r#"dense<["a", "b"]> : tensor<2x!a.s>"#,
        "dense_resource<k> : tensor<?xf32>",
        "sparse<> : tensor<2xi8>",
        "sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>",
        "sparse<[[0], [0]], 5> : tensor<2xi8>",
        "sparse<1, 5> : tensor<2x2xi8>",
        "distinct[0]<>",
        "[distinct[0]<1 : i8>, distinct[1]<1 : i8>, distinct[0]<1 : i8>]",
        "#a.b<1> : i8",
        "affine_map<(d0)[s0] -> (d0 * s0 - 1, (-9223372036854775807 - 1))>",
        "affine_set<(d0) : (d0 == 0, -d0 + 4 >= 0)>",
        "strided<[]>",
        "loc(unknown)",
        r#"loc(callsite("f"("a":1:2 to :5) at fused<1 : i8>["a":1:2 to 3:4, "g"]))"#,
    ] {
        assert_eq!(Attribute::parse(&cx, text).unwrap().display(&cx).to_string(), text);
    }
}

#[test]
fn attributes_have_one_form() {
    let cx = Context::new([]);
    for (text, usual) in [
        ("0xFF : i8", "-1 : i8"),
        ("1 : i1", "true"),
        ("{b = unit, a}", "{a, b}"),
        (r#""\n\t\"" : none"#, r#""\0A\09\22""#),
        ("array<i8: 255>", "array<i8: -1>"),
        ("dense<[3, 3]> : tensor<2xi8>", "dense<3> : tensor<2xi8>"),
        ("dense<[[], []]> : tensor<2x0xi8>", "dense<> : tensor<2x0xi8>"),
        (r#"dense<"0x0100fFff"> : tensor<2xi16>"#, "dense<[1, -1]> : tensor<2xi16>"),
        (r#"dense<"0x05"> : tensor<3xi1>"#, "dense<[true, false, true]> : tensor<3xi1>"),
        ("affine_set<(i) : ()>", "affine_set<(d0) : (0 == 0)>"),
        ("affine_set<(i) : (i <= 4)>", "affine_set<(d0) : (-d0 + 4 >= 0)>"),
        (r#"loc(fused["a", unknown, fused["a", "b"]])"#, r#"loc(fused["a", "b"])"#),
        // Just above a tie, which rounding through `f64` would take for one.
        ("1.00000005960464477539062500000001 : f32", "0x3F800001 : f32"),
    ] {
        assert_eq!(Attribute::parse(&cx, text).unwrap(), Attribute::parse(&cx, usual).unwrap(), "{text}");
    }
}

#[test]
fn bad_attributes_are_refused_at_the_mistake() {
    let cx = Context::new([]);
    for (text, column, message) in [
        ("256 : i8", 1, "integer constant out of range for attribute"),
        ("128 : si8", 1, "integer constant out of range for attribute"),
        ("-1 : ui8", 2, "negative integer literal not valid for unsigned integer type"),
        ("1 : f32", 1, "unexpected decimal integer literal for a floating point value"),
        ("0x10000 : f16", 1, "hexadecimal float constant out of range for type"),
        ("[1.5 : i8]", 10, "floating point value not valid for specified type"),
        (r#""a\q""#, 3, "unknown escape in string literal"),
        ("\"a", 3, "expected '\"' in string literal"),
        ("{a, b, a}", 8, "duplicate key 'a' in dictionary attribute"),
        ("{a = }", 5, "expected attribute value"),
        ("[1, $]", 5, "unexpected character"),
        ("array<i3: 1>", 1, "element type bitwidth must be a multiple of 8"),
        ("array<i8: 256>", 11, "integer constant out of range"),
        ("dense<[[1], 2]> : tensor<2xi8>", 14, "tensor literal is invalid; ranks are not consistent between elements"),
        (
            "dense<[[1], [2, 3]]> : tensor<2xi8>",
            19,
            "tensor literal is invalid; ranks are not consistent between elements",
        ),
        ("dense<[1, 2]> : tensor<3xi8>", 1, "inferred shape of elements literal ([2]) does not match type ([3])"),
        ("dense<[1, 2.0]> : tensor<2xi8>", 11, "expected integer elements, but parsed floating-point"),
        ("dense<[1, ]> : tensor<1xi8>", 11, "expected element literal of primitive type"),
        ("dense<1> : tensor<?xi8>", 10, "elements literal type must have static shape"),
        (
            r#"dense<"0x010203"> : tensor<2xi8>"#,
            1,
            "elements hex data size is invalid for provided type: 'tensor<2xi8>'",
        ),
        (
            "sparse<[[2]], [1]> : tensor<2xi8>",
            1,
            "sparse index #0 is not contained within the value shape, with type='tensor<2xi8>'",
        ),
        (r#"dense_resource<"\FF"> : tensor<1xi8>"#, 16, "the key of a resource must be UTF-8"),
        ("[distinct[0]<1>, distinct[0]<2>]", 18, "referenced attribute does not match previous definition: 1 : i64"),
        ("affine_map<(i, i) -> ()>", 16, "redefinition of identifier 'i'"),
        ("affine_map<(i) -> (j)>", 20, "use of undeclared identifier"),
        ("affine_map<(i) -> (i +)>", 23, "missing right operand of binary operator"),
        (
            "affine_map<(i) -> (2 mod i)>",
            22,
            "non-affine expression: right operand of mod has to be either a constant or symbolic",
        ),
        ("affine_set<(i) : (i > 0)>", 23, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint"),
        (r#"loc("a":x)"#, 9, "expected integer line number in FileLineColRange"),
    ] {
        let error = Attribute::parse(&cx, text).unwrap_err();
        assert_eq!((error.position().unwrap().column, error.message()), (column, message), "{text}");
    }
}

#[test]
fn many_elements_print_in_hexadecimal_or_are_elided() {
    let values: Vec<_> = (0..5000).map(|value| (value % 2).to_string()).collect();
    let op = |ty| format!("\"t.op\"() {{a = dense<[{}]> : tensor<5000x{ty}>}} : () -> ()", values.join(", "));
    assert!(reprint(&op("i8")).contains(&format!("dense<\"0x{}\">", "0001".repeat(2500))));
    assert!(reprint(&op("i1")).contains(&format!("dense<\"0x{}\">", "AA".repeat(625))));
    let elided = reprint_with(PrintOptions::new().elide_elements_over(Some(4999)), &op("i8"));
    assert_eq!(elided, "\"t.op\"() {a = dense_resource<__elided__> : tensor<5000xi8>} : () -> ()\n");
}

#[test]
fn aliases_are_defined_after_those_that_they_use() {
    let text = r#""t.op"() {a = distinct[7]<[affine_map<(i) -> (i + 1)>]>, b = affine_set<(i) : (i == 0)>}
        : () -> memref<2xi8, affine_map<(i) -> (i * 2)>>"#;
    let expected = r#"#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#set = affine_set<(d0) : (d0 == 0)>
#distinct = distinct[0]<[#map1]>
%0 = "t.op"() {a = #distinct, b = #set} : () -> memref<2xi8, #map>
"#;
    assert_eq!(reprint(text), expected);
}

#[test]
fn aliases_in_unregistered_bodies_are_kept() {
    let text = r##"!t = tuple<i8>
#unused = 1
#inner = #a.b<!t>
#m = affine_map<(i) -> (i + 1)>
"t.op"() <{p = #a.c<#inner, #m, "#unused", #undefined>}> : () -> ()"##;
    let expected = r##"!t = tuple<i8>
#map = affine_map<(d0) -> (d0 + 1)>
#inner = #a.b<!t>
"t.op"() <{p = #a.c<#inner, #map, "#unused", #undefined>}> : () -> ()
"##;
    assert_eq!(reprint(text), expected);
    let local = reprint_with(PrintOptions::new().local_scope(true), text);
    assert!(local.contains("#a.c<#a.b<tuple<i8>>, affine_map<(d0) -> (d0 + 1)>, "), "{local}");
}

#[test]
fn resources_follow_the_op() {
    let text = r#""t.op"() {a = dense_resource<"b 1"> : tensor<1xi8>, b = dense_resource<a> : tensor<1xi8>} : () -> ()

{-#
  dialect_resources: {
    builtin: {
      "b 1": "0x0100000007",
      a: "0x0800000009"
    },
    other: {
      k: "0x01000000"
    }
  },
  external_resources: {
    tool: {
      on: true,
      name: "x"
    }
  }
#-}
"#;
    assert_eq!(reprint(text), text);
    let (ir, _) = super::read(text).unwrap();
    let blob = ir.blob("a").unwrap();
    assert_eq!((blob.data(), blob.alignment()), (&[9][..], 8));
    assert_eq!(*blob, tomlir::text::Blob::new(vec![9], 8));
    let short = super::refusal(&text.replace("0x0800000009", "0x08"));
    assert_eq!(short, "7:7: expected hex string blob for key 'a' to encode alignment in first 4 bytes");
}
