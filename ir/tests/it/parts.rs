//! Working on a part of what is there: one more dialect, one block's text, one use, one symbol's references.

use tomlir::builtin::StringAttr;
use tomlir::text::{AsmState, ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op, OpName, Type};

mod late {
    tomlir::dialect!(
        spec = r#"
            dialect.name = "late"
            types.token = {}
            ops.halt = { format = "attr-dict" }
        "#
    );
}

mod namesake {
    tomlir::dialect!(name = "late");
}

fn read(text: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new([]));
    let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("test.mlir", text)).unwrap();
    (ir, op)
}

const SCOPE: &str = r#""a.scope"() ({
^bb0(%x: i1):
  %y = "a.use"(%x, %x) {to = [@f, @f::@g, @g::@f]} : (i1, i1) -> i1
  "a.jump"(%x)[^bb1] : (i1) -> ()
^bb1:
  "a.end"(%y) : (i1) -> ()
}) : () -> ()"#;

#[test]
fn a_dialect_that_is_loaded_later_leaves_all_handles_valid() {
    let (mut ir, op) = read(SCOPE);
    let (before, early) = (op.display(&ir).to_string(), OpName::new(&ir, "late.halt"));
    let token = |ir: &Ir| ParseOptions::new().parse_type(ir, Source::new("type", "!late.token"));
    assert!(token(&ir).unwrap_err().message().contains("unregistered dialect"));

    ir.load_dialect(late::DIALECT).unwrap();
    ir.load_dialect(late::DIALECT).unwrap();
    assert_eq!(op.display(&ir).to_string(), before);
    assert_eq!(OpName::new(&ir, "a.scope"), op.name(&ir));
    assert_eq!(OpName::new(&ir, "a.new").as_str(&ir), "a.new");
    assert!(!early.is_registered(&ir) && OpName::new(&ir, "late.halt").is_registered(&ir));
    assert_eq!(token(&ir), Ok(Type::from(late::TokenType::new(&ir))));
}

#[test]
fn a_dialect_is_not_loaded_into_a_shared_context_or_over_a_namesake() {
    let mut ir = Ir::new(&Context::new([]));
    let clone = ir.cx();
    let refusal = ir.load_dialect(late::DIALECT).unwrap_err();
    assert_eq!(refusal.message(), "a dialect cannot be loaded into a context that has a clone");
    drop(clone);
    ir.load_dialect(namesake::DIALECT).unwrap();
    assert_eq!(ir.load_dialect(late::DIALECT).unwrap_err().message(), "the context has another dialect called 'late'");
}

#[test]
fn a_block_is_written_with_the_names_that_it_has_in_the_whole() {
    let (ir, scope) = read(SCOPE);
    let (last, mut text) = (scope.regions(&ir)[0].last_block(&ir).unwrap(), Vec::new());
    AsmState::new(&ir, scope, PrintOptions::new()).write_block(&ir, last, &mut text).unwrap();
    assert_eq!(String::from_utf8(text).unwrap(), "^bb1:  // pred: ^bb0\n  \"a.end\"(%0) : (i1) -> ()\n");
}

#[test]
fn regions_and_large_resources_can_be_left_out() {
    let (ir, op) = read(
        r#""a.op"() ({}) {data = dense_resource<blob> : tensor<1xi8>} : () -> ()
        {-# dialect_resources: { builtin: { blob: "0x0100000007" } } #-}"#,
    );
    let shown = |largest| PrintOptions::new().skip_regions(true).elide_resources_over(Some(largest)).display(&ir, op);
    assert_eq!(shown(13).to_string(), "\"a.op\"() ({...}) {data = dense_resource<blob> : tensor<1xi8>} : () -> ()\n");
    assert!(shown(14).to_string().contains(r#"blob: "0x0100000007""#));
}

#[test]
fn uses_can_be_followed_one_by_one() {
    let (ir, scope) = read(SCOPE);
    let x = scope.regions(&ir)[0].arguments(&ir)[0];
    let followed = std::iter::successors(x.uses(&ir).next(), |last| x.use_after(&ir, last.op, last.index));
    assert_eq!(followed.collect::<Vec<_>>(), x.uses(&ir).collect::<Vec<_>>());
    assert_eq!(x.uses(&ir).count(), 3);
}

#[test]
fn references_can_be_replaced_with_no_symbol() {
    let (mut ir, scope) = read(SCOPE);
    let (old, new) = (StringAttr::of(&ir, "f"), StringAttr::of(&ir, "h"));
    scope.replace_symbol_uses(&mut ir, old, new).unwrap();
    assert!(scope.display(&ir).to_string().contains("{to = [@h, @h::@g, @g::@f]}"));
}
