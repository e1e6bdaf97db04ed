//! What the prelude's constraints admit, and their words for what they do not.

use super::{accepts, refuses};

fn check_field(op: &str, name: &str, summary: &str, good: &[&str], bad: &[&str]) {
    let text = |value| format!(r#""t.{op}"() {{{name} = {value}}} : () -> ()"#);
    let error = format!("'t.{op}' op attribute '{name}' failed to satisfy constraint: {summary}");
    good.iter().for_each(|value| accepts(&text(value)));
    bad.iter().for_each(|value| refuses(&text(value), &error));
}

#[test]
fn on_types() {
    let check = |name, summary, good: &[&str], bad: &[&str]| {
        check_field("types", name, &format!("type attribute of {summary}"), good, bad);
    };
    check("any_i8", "8-bit integer", &["i8", "ui8"], &["i16", "f8E4M3"]);
    check("i32", "32-bit signless integer", &["i32"], &["si32", "i64", "f32"]);
    check("si8", "8-bit signed integer", &["si8"], &["i8", "si16"]);
    check("unsigned", "8/16-bit unsigned integer", &["ui8", "ui16"], &["i8", "ui32"]);
    check("signed", "signed integer", &["si3"], &["i3"]);
    check("half", "16-bit float", &["f16"], &["bf16"]);
    check("brain", "bfloat16 type", &["bf16"], &["f16"]);
    check("floats", "32/80-bit float", &["f32", "f80"], &["tf32", "f64"]);
    check("complex", "complex type with 32-bit float elements", &["complex<f32>"], &["complex<f64>", "f32"]);
    check(
        "tuple",
        "tuple with any combination of 1-bit signless integer or index values",
        &["tuple<>", "tuple<i1, index>"],
        &["tuple<tuple<i1>>"],
    );
    check(
        "nested",
        "nested tuple with any combination of index values",
        &["tuple<index, tuple<index>>"],
        &["tuple<tuple<i1>>"],
    );
    check("opaque", "!x.y", &["!x.y"], &["!x.z", "!z.y"]);
    check(
        "like",
        "signless-integer-like",
        &["index", "vector<2xi8>", "tensor<*xi1>"],
        &["ui8", "memref<2xi8>", "tensor<f32>"],
    );
    check(
        "ranks",
        "1D/2D memref of 32-bit float values",
        &["memref<?xf32>", "memref<1x1xf32>"],
        &["memref<f32>", "memref<1xf64>", "tensor<1xf32>"],
    );
    check(
        "static_shape",
        "statically shaped tensor of any type values",
        &["tensor<2xi1>"],
        &["tensor<?xi1>", "tensor<*xi1>"],
    );
    check("not_scalar", "non-0-ranked or unranked tensor", &["tensor<*xi1>", "tensor<1xi1>"], &["tensor<i1>"]);
    check(
        "strided",
        "strided memref of any type values",
        &["memref<4xi8>", "memref<4xi8, strided<[?]>>", "memref<4x4xi8, affine_map<(i, j)[s] -> (i * s + j * 2 + 1)>>"],
        &["memref<4xi8, affine_map<(i) -> (i mod 2)>>", "memref<*xi8>"],
    );
    check("length", "vector of index values of length 4", &["vector<2x2xindex>"], &["vector<2xindex>"]);
    check(
        "lengths",
        "vector of index values of at least length 2 of at most length 3",
        &["vector<2xindex>", "vector<3xindex>"],
        &["vector<1xindex>", "vector<4xindex>"],
    );
    check("fixed", "fixed-length vector of any type values", &["vector<2xi1>"], &["vector<[2]xi1>", "vector<i1>"]);
    check(
        "trailing",
        "trailing scalable vector of index values with dim -1 having a size of {4}",
        &["vector<2x[4]xindex>"],
        &["vector<[2]x[4]xindex>", "vector<4x[2]xindex>"],
    );
    check(
        "scalable",
        "fully scalable vector of any type values",
        &["vector<[2]x[4]xi1>"],
        &["vector<2x[4]xi1>", "vector<i1>"],
    );
}

#[test]
fn on_attributes() {
    let check = |name, summary, good: &[&str], bad: &[&str]| check_field("attributes", name, summary, good, bad);
    check("flag", "bool attribute", &["true"], &["1"]);
    check("single", "32-bit float attribute", &["1.0 : f32"], &["1.0"]);
    check(
        "range",
        "64-bit signless integer attribute whose minimum value is 1 whose maximum value is 3 whose value is not 2",
        &["1", "3"],
        &["0", "2", "4", "1 : i32"],
    );
    check(
        "alignment",
        "arbitrary integer attribute whose value is positive and whose value is a power of two > 0",
        &["1", "0x100000000000000000 : i99"],
        &["0", "6", "-8"],
    );
    check("flat", "flat symbol reference attribute", &["@a"], &["@a::@b", r#""a""#]);
    check("typed", "string attribute of index", &[r#""a" : index"#], &[r#""a""#, "1 : index"]);
    check("lists", "Array of 64-bit integer array attributes", &["[]", "[[1], []]"], &["[1]", "[[1 : i8]]"]);
    check(
        "pair",
        "array attribute with exactly 2 elements whose 1-th element must be 7",
        &["[unit, 7]"],
        &["[7]", "[7, 8]", "[7, 7, 7]"],
    );
    check(
        "dense_pair",
        "i64 dense array attribute with exactly 2 elements whose value is non-negative",
        &["array<i64: 0, 1>"],
        &["array<i32: 0, 1>", "array<i64: 0>", "array<i64: 0, 1, 2>", "array<i64: 0, -1>"],
    );
    check(
        "rising",
        "i64 dense array attribute whose value is positive should be in increasing order",
        &["array<i64: 1, 2>"],
        &["array<i64: 0, 1>", "array<i64: 1, 1>"],
    );
    check(
        "sorted",
        "f32 dense array attribute should be in non-decreasing order",
        &["array<f32: -2.0, -1.0, 0.0, -0.0, 1.0>"],
        &["array<f32: -1.0, -2.0>"],
    );
    check(
        "elements",
        "32-bit signless int elements attribute of shape [2]",
        &["dense<1> : tensor<2xi32>"],
        &["dense<1> : tensor<3xi32>", "dense<1> : tensor<2xi8>"],
    );
}
