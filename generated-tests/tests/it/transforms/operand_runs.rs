//! Editing all the operands of an op keeps each in its field.

use tomlir::{Builder, InsertPoint, MutableOperands, Type};

use crate::support::{ir_with, module_with};

tomlir::dialect!(
    spec = r#"
        dialect.name = "r"
        ops.both.operands = ["flat: Variadic<AnyType>", "lists: VariadicOfVariadic<AnyType, sizes>"]
    "#
);

#[test]
fn a_splice_changes_the_fields_that_it_touches() {
    let mut ir = ir_with(&[DIALECT]);
    let (module, body, [a, b, c, d, n]) = module_with(&mut ir, [Type::I32; 5]);
    for (range, new, flat, lists) in [
        (0..1, vec![], vec![b], [vec![c], vec![d]]),
        (1..3, vec![], vec![a], [vec![], vec![d]]),
        (1..4, vec![n], vec![a, n], [vec![], vec![]]),
        (0..4, vec![], vec![], [vec![], vec![]]),
        (1..1, vec![n], vec![a, n, b], [vec![c], vec![d]]),
        (4..4, vec![n, n], vec![a, b], [vec![c], vec![d, n, n]]),
    ] {
        let op = BothOp::build(&mut Builder::at(&mut ir, InsertPoint::End(body)), &[a, b], &[&[c], &[d]]);
        MutableOperands::all(*op).splice(&mut ir, range, &new);
        module.verify(&ir).unwrap();
        assert_eq!(op.flat(&ir), flat);
        assert_eq!(op.lists(&ir), lists);
    }
}
