use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir};

use super::{read, refusal, reprint, reprint_with};

const BRANCHES: &str = r#""t.top"() ({
^entry(%x: i1):
  "t.br"(%x)[^loop, ^loop] : (i1) -> ()
^dead:
  "t.br"(%b#1)[^loop] : (f32) -> ()
^loop(%y: i8):
  %a, %b:2 = "t.three"() <7> ({
    %inner = "t.use"(%y) : (i8) -> i8
  }, {}) {flag} : () -> (i1, i8, f32)
  "t.br"(%b#1)[^exit] : (f32) -> ()
^exit:
  "t.return"() : () -> ()
}) : () -> ()"#;

#[test]
fn values_and_blocks_are_renamed_in_order() {
    let expected = r#""t.top"() ({
^bb0(%arg0: i1):
  "t.br"(%arg0)[^bb2, ^bb2] : (i1) -> ()
^bb1:  // no predecessors
  "t.br"(%1#2)[^bb2] : (f32) -> ()
^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
  %1:3 = "t.three"() <7 : i64> ({
    %2 = "t.use"(%0) : (i8) -> i8
  }, {
  }) {flag} : () -> (i1, i8, f32)
  "t.br"(%1#2)[^bb3] : (f32) -> ()
^bb3:  // pred: ^bb2
  "t.return"() : () -> ()
}) : () -> ()
"#;
    assert_eq!(reprint(BRANCHES), expected);
}

#[test]
fn a_nested_op_has_the_names_of_its_place() {
    let (ir, top) = read(BRANCHES).unwrap();
    let user = top.walk(&ir).find(|op| op.name(&ir).as_str(&ir) == "t.use").unwrap();
    assert_eq!(user.display(&ir).to_string(), r#"%2 = "t.use"(%0) : (i8) -> i8"#);
}

#[test]
fn sibling_regions_share_numbers_except_in_the_generic_form() {
    let text = r#""t.top"() ({ %a = "t.a"() : () -> i1 }, { %a = "t.b"() : () -> i1 }) : () -> ()"#;
    let (custom, generic) = (reprint(text), reprint_with(PrintOptions::new().generic(true), text));
    assert!(custom.contains(r#"%0 = "t.a""#) && custom.contains(r#"%0 = "t.b""#), "{custom}");
    assert!(generic.contains(r#"%1 = "t.a""#) && generic.contains(r#"%0 = "t.b""#), "{generic}");
}

#[test]
fn locations_can_be_defined_after_their_uses() {
    let text = r#""t.top"() ({
^bb0(%x: i1 loc(#late), %y: i1):
  "t.op"() : () -> () loc(callsite("f" at "a.c":1:2))
}) : () -> ()
#late = loc("x")"#;
    let expected = r#"#loc1 = loc("x")
#loc2 = loc("in.mlir":2:25)
"t.top"() ({
^bb0(%arg0: i1 loc("x"), %arg1: i1 loc("in.mlir":2:25)):
  "t.op"() : () -> () loc(#loc5)
}) : () -> () loc(#loc)
#loc = loc("in.mlir":1:1)
#loc3 = loc("f")
#loc4 = loc("a.c":1:2)
#loc5 = loc(callsite(#loc3 at #loc4))
"#;
    assert_eq!(reprint_with(PrintOptions::new().debug_info(true), text), expected);
}

#[test]
fn bad_ops_are_refused_at_the_mistake() {
    for (body, expected) in [
        (r#""t.a"(%x) : (i1) -> ()"#, "2:7: use of undeclared SSA value name"),
        (r#""t.a"(%v) : (i8) -> ()"#, "2:7: use of value '%v' expects different type than prior uses: 'i8' vs 'i1'"),
        (r#""t.a"(%v#1) : (i1) -> ()"#, "2:7: reference to invalid result number"),
        (r#"%x = "t.a"(%x) : (i8) -> i1"#, "2:1: definition of SSA value '%x#0' has type 'i1'"),
        (r#"%v = "t.a"() : () -> i1"#, "2:1: redefinition of SSA value '%v'"),
        (r#"%x = "t.a"() : () -> ()"#, "2:1: cannot name an operation with no results"),
        (
            r#"%x:4000000000 = "t.a"() : () -> i1"#,
            "2:1: operation defines 1 results but was provided 4000000000 to bind",
        ),
        (r#"%x:0 = "t.a"() : () -> ()"#, "2:4: expected named operation to have at least 1 result"),
        (r#""t.a"(%v, %v) : (i1) -> ()"#, "2:17: expected 2 operand types but had 1"),
        (r#""t.a"() // a comment"#, "2:8: expected ':' followed by operation type"),
        (r#""t.a"() : i1"#, "2:11: expected function type"),
        (r#""t.a"()[^x] : () -> ()"#, "2:9: reference to an undefined block"),
        (r#""t.a"() ({ "t.b"()[^e] : () -> () }) : () -> ()"#, "2:20: reference to an undefined block"),
        ("^e:", "2:1: redefinition of block '^e'"),
        (r#"""() : () -> ()"#, "2:1: empty operation name is invalid"),
        ("t.a", "2:1: Dialect `t' not found for custom op 't.a'"),
        (r#""t.a"() : () -> () loc(#x)"#, "2:24: operation location alias was never defined"),
    ] {
        assert_eq!(refusal(&format!("\"t.top\"() ({{ ^e(%v: i1):\n{body}\n}}) : () -> ()")), expected);
    }
    assert_eq!(refusal("#a = 1\n#a = 2"), "2:1: redefinition of attribute alias id 'a'");
    assert_eq!(refusal(""), "0:0: source must contain a single top-level operation, found: 0");
}

#[test]
fn unregistered_dialects_are_refused_by_default() {
    let mut ir = Ir::new(&Context::new([]));
    let op = tomlir::text::parse(&mut ir, r#""t.a"() : () -> ()"#).unwrap_err();
    assert!(op.message().starts_with("operation being parsed with an unregistered dialect"), "{op}");
    let ty = ParseOptions::new().parse(&mut ir, Source::new("in.mlir", "!a = !t.b")).unwrap_err();
    assert!(ty.message().starts_with("type created with unregistered dialect 't'"), "{ty}");
}

#[test]
fn no_cut_or_missing_byte_makes_the_parser_panic() {
    let attributes = r#"#a = [dense<[[1.5], [-2.]]> : tensor<2x1xf32>, sparse<[[0]], ["s"]> : tensor<2x!a.b<"\"">>,
        affine_set<(i)[n] : (i mod n >= -(2))>, array<i8: 1>, distinct[0]<@a::@b>, loc(fused<1>["a":1:2 to :3])]
        {-# dialect_resources: {builtin: {k: "0x01000000"}} #-}"#;
    let text = format!("{attributes}\n{BRANCHES}");
    assert!(read(&text).is_ok());
    for cut in 0..text.len() {
        assert!(read(&text[..cut]).is_err(), "accepted {cut} bytes");
        let shorter = format!("{}{}", &text[..cut], &text[cut + 1..]);
        if read(&shorter).is_ok() {
            reprint(&shorter);
        }
    }
}
