//! The standard traits of generated handles.

use std::collections::HashSet;

use tomlir::builtin::DictionaryAttr;
use tomlir::{Builder, Context, Ir};

tomlir::dialect!(spec = "dialect.name = 'outer'\nops.mark = {}\ntypes.token = {}");

#[test]
fn handles_compare_hash_and_print_as_what_they_wrap() {
    let mut ir = Ir::new(&Context::new([DIALECT]));
    let b = &mut Builder::new(&mut ir);
    let (first, second) = (MarkOp::build(b), MarkOp::build(b));
    assert_ne!(first, second);
    assert_eq!(HashSet::from([first, second, first]).len(), 2);
    assert_eq!(format!("{first:?}"), format!("MarkOp({:?})", *first));

    let token = TokenType::new(&ir);
    assert_eq!(HashSet::from([token, TokenType::new(&ir)]).len(), 1);
    assert_eq!(format!("{token:?}"), format!("TokenType({:?})", *token));
}

#[test]
fn a_constant_handle_can_be_a_pattern() {
    assert!(matches!(DictionaryAttr::new(&Context::new([]), &[]), DictionaryAttr::EMPTY));
}

#[test]
fn a_dialect_can_be_declared_in_a_function_beside_another() {
    let outer = self::DIALECT;
    tomlir::dialect!(spec = "dialect.name = 'inner'\nops.mark = {}");

    let mut ir = Ir::new(&Context::new([outer, DIALECT]));
    let op = *MarkOp::build(&mut Builder::new(&mut ir));
    assert!(op.is::<MarkOp>(&ir) && !op.is::<self::MarkOp>(&ir));
}
