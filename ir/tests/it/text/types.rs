use tomlir::{Context, Type};

#[test]
fn types_print_as_they_are_written() {
    let cx = Context::new([]);
    for text in [
        "i1",
        "i8",
        "i16",
        "i32",
        "i64",
        "index",
        "bf16",
        "f16",
        "f32",
        "f64",
        "none",
        "i0",
        "si7",
        "ui16777215",
        "f8E4M3FN",
        "tf32",
        "complex<f80>",
        "tuple<>",
        "tuple<i1, tuple<f32>>",
        "() -> ()",
        "(i1, f32) -> (i1, i1)",
        "() -> (() -> i1)",
        "vector<f32>",
        "vector<2x[4]x[8]xi8>",
        "tensor<0x?xindex>",
        "tensor<*x!a.b>",
        "tensor<2xf32, \"tag\">",
        "memref<f32>",
        "memref<*xi8, 3>",
        "memref<2xf32, 1 : i32>",
        "memref<?x4xf32, strided<[?, -1], offset: ?>, #a.b<c>>",
        "memref<4xmemref<?xf32>, affine_map<(d0)[s0] -> (d0 + s0)>>",
        "!a.b<(c) -> \"d>\">",
        "!a<b c>",
        "!a<b<1>, c<2>>",
    ] {
        assert_eq!(Type::parse(&cx, text).unwrap().display(&cx).to_string(), text);
    }
}

#[test]
fn types_have_one_form() {
    let cx = Context::new([]);
    for (text, usual) in [
        ("memref< 2 x ? x f32 , 0 >", "memref<2x?xf32>"),
        ("memref<2xf32, affine_map<(i) -> (i)>, 0 : i8>", "memref<2xf32>"),
        ("tensor<0xf32>", "tensor<0 x f32>"),
        ("(i1) -> (i1)", "(i1) -> i1"),
        ("!a<b<c>>", "!a.b<c>"),
    ] {
        assert_eq!(Type::parse(&cx, text).unwrap(), Type::parse(&cx, usual).unwrap(), "{text}");
    }
}

#[test]
fn bad_types_are_refused_at_the_mistake() {
    let cx = Context::new([]);
    for (text, column, message) in [
        ("i16777216", 1, "integer bitwidth is limited to 16777215 bits"),
        ("tuple<i1, foo>", 10, "expected non-function type"),
        ("(i1) i1", 5, "expected '->' in function type"),
        ("complex<index>", 1, "invalid element type for complex"),
        ("vector<0x4xf32>", 1, "vector types must have positive constant sizes but got 0, 4"),
        ("vector<[4xf32>", 10, "missing ']' closing scalable dimension"),
        ("tensor<4f32>", 9, "expected 'x' in dimension list"),
        ("tensor<9223372036854775808xf32>", 8, "invalid dimension"),
        ("tensor<2xtensor<f32>>", 1, "invalid tensor element type"),
        ("tensor<*xf32, 1>", 1, "cannot apply encoding to unranked tensor"),
        ("memref<2xnone>", 1, "invalid memref element type"),
        ("memref<2xi8, f32>", 1, "unsupported memory space Attribute"),
        ("memref<2xi8, 1, 2>", 17, "multiple memory spaces specified in memref type"),
        ("memref<2xi8, 1, strided<[1]>>", 17, "expected memory space to be last in memref type"),
        ("memref<*xi8, strided<[1]>>", 14, "cannot have affine map for unranked memref type"),
        ("memref<2xi8, strided<[1]>, strided<[2]>>", 28, "multiple layouts specified in memref type"),
        ("memref<2xi8, strided<[1, 1]>>", 1, "expected the number of strides to match the rank"),
        ("memref<2xi8, affine_map<(i, j) -> (i, j)>>", 1, "memref layout mismatch between rank and affine map: 1 != 2"),
        ("!a.b<(]>", 5, "unbalanced '(' character in pretty dialect name"),
        ("!builtin.tuple<i1>", 1, "unknown type `tuple` in dialect `builtin`"),
        ("!missing", 1, "undefined symbol alias id 'missing'"),
        ("i1 i1", 4, "found trailing characters: 'i1'"),
    ] {
        let error = Type::parse(&cx, text).unwrap_err();
        assert_eq!((error.position().unwrap().column, error.message()), (column, message), "{text}");
    }
}

#[test]
fn an_opaque_body_names_an_alias_from_its_definition_on() {
    let text = "#before = !t.a<!x>\n!x = i32\n\"t.op\"() {after = !t.a<!x>} : () -> ()";
    assert_eq!(super::reprint(text), "!x = i32\n\"t.op\"() {after = !t.a<!x>} : () -> ()\n");
}

#[test]
fn an_opaque_name_that_ends_in_a_dash_keeps_its_dot() {
    let text = "\"t.op\"() {a = !t.a-, b = #t.-, c = tuple<!t.a->, d = !t<a-b>} : () -> ()\n";
    assert_eq!(super::reprint(text), text);
}
