//! Random rules on random IR: a spec that is accepted never panics or hangs, and what it accepts reads back.

use super::{read, try_load};

struct Random(u64);

impl Random {
    fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        items[(self.0 >> 33) as usize % items.len()]
    }

    /// Replaces `#i`, `#c`, `#l` and `#t` by a rule for an integer, a condition, a list and a type.
    fn expand(&mut self, pattern: &str, depth: usize) -> String {
        let mut pieces = pattern.split('#');
        let mut text = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let (leaves, others): (&[&str], &[&str]) = match &piece[..1] {
                "i" => (
                    &["n", "0", "1", "-1", "9223372036854775807", "any", "maybe"],
                    &[
                        "#i + #i",
                        "#i - #i",
                        "#i * #i",
                        "#i / #i",
                        "#i % #i",
                        "-#i",
                        "#l[#i]",
                        "len(#l)",
                        "sum(#l)",
                        "product(#l)",
                        "min(#l)",
                        "rank(#t)",
                        "bit_width(#t)",
                        "dynamic_count(#t)",
                        "#i if #c else #i",
                    ],
                ),
                "c" => (
                    &["true", "present(maybe)"],
                    &[
                        "#i < #i",
                        "#l == #l",
                        "#t != #t",
                        "#i in #l",
                        "#c and #c",
                        "#c or #c",
                        "not #c",
                        "distinct(#l)",
                        "all([#c for n in #l])",
                        "is(#t, AnyTensor)",
                        "distinct([#l for n in #l])",
                    ],
                ),
                "l" => (
                    &["ns", "[]", "shape(x)"],
                    &[
                        "shape(#t)",
                        "range(#i)",
                        "range(#i, #i)",
                        "#l + #l",
                        "#l[#i:#i]",
                        "[#i for n in #l if #c]",
                        "[#i, #i]",
                    ],
                ),
                _ => (
                    &["x", "y", "type(any)"],
                    &[
                        "with_shape(x, #l)",
                        "with_element_type(#t, #t)",
                        "element_type(#t)",
                        "i1_like(#t)",
                        "operands[#i]",
                    ],
                ),
            };
            let is_leaf = depth == 0 || self.pick(&["leaf", "", "", ""]) == "leaf";
            let choice = self.pick(if is_leaf { leaves } else { others });
            text += &format!("({}){}", self.expand(choice, depth.saturating_sub(1)), &piece[1..]);
        }
        text
    }
}

const TYPES: &[&str] = &[
    "i8",
    "index",
    "tensor<f32>",
    "tensor<*xi1>",
    "tensor<?x0xf32>",
    "tensor<9223372036854775807x4xi8>",
    "vector<[4]x2xf16>",
    "memref<2x?xf32, strided<[?, 1]>>",
    "memref<*xi8, 3>",
    "!u.t",
    "tuple<>",
];
const INTEGERS: &[&str] = &["0", "1", "2", "-1", "-9223372036854775808", "9223372036854775807", "4294967296"];
const ATTRIBUTES: &[&str] =
    &["3", "true", "\"s\"", "1.5", "dense<2> : tensor<2xi8>", "99999999999999999999 : i128", "[]"];

#[test]
fn random_rules_on_random_ir() {
    let (mut random, mut accepted, mut refused) = (Random(1), 0, 0);
    for _ in 0..150 {
        let [condition, shown, ty] = ["#c", "#l", "#t"].map(|kind| random.expand(kind, 3));
        let spec = format!(
            r#"[ops.a]
            operands = ["x: AnyType", "y: AnyType"]
            attributes = ["n: I64Attr", "ns: DenseI64ArrayAttr", "any: AnyAttr", "maybe: Optional<I64Attr>"]
            results = [{{ name = "z", is = "AnyType", type = "{ty}" }}]
            checks = [{{ rule = "{condition}", message = "{{{shown}}}" }}]
            format = "$x `,` $y attr-dict `:` type($x) `,` type($y)""#
        );
        // An attribute among integers has no one type until it is compared with one.
        let Ok(dialect) = try_load(&spec).inspect_err(|errors| assert!(errors.contains("any"), "{errors}")) else {
            continue;
        };
        for _ in 0..6 {
            let [x, y, z] = [(); 3].map(|()| random.pick(TYPES));
            let [n, a, b] = [(); 3].map(|()| random.pick(INTEGERS));
            let attributes = format!("{{n = {n}, ns = array<i64: {a}, {b}>, any = {}}}", random.pick(ATTRIBUTES));
            for op in [
                format!("t.a %x, %y {attributes} : {x}, {y}"),
                format!("\"t.a\"(%x, %y) <{attributes}> : ({x}, {y}) -> ({z})"),
            ] {
                match read(dialect, &format!("func.func @f(%x: {x}, %y: {y}) {{\n%z = {op}\nreturn\n}}")) {
                    Ok((ir, module)) => {
                        let generic =
                            |ir, op| tomlir::text::PrintOptions::new().generic(true).display(ir, op).to_string();
                        let (other, again) = read(dialect, &module.display(&ir).to_string()).unwrap();
                        assert_eq!(generic(&ir, module), generic(&other, again), "{spec}");
                        accepted += 1;
                    }
                    Err(message) => {
                        assert!(message.starts_with("'t.a' op "), "{message}\n{spec}");
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted} accepted, {refused} refused");
}
