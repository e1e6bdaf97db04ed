//! The Rust value of an attribute holds all of it.

use tomlir::builtin::{DenseArrayAttr, FloatAttr, IntegerAttr};
use tomlir::number::Integer;
use tomlir::{Ir, OpView};

use crate::support::{ir_with, parse};

tomlir::dialect!(
    spec = r#"
        dialect.name = "n"
        constraints.Byte = { is = "I8Attr", value = "u8" }
        constraints.Small = { parameters = ["width: int"], is = "IntegerAttrOf<I<width>>", value = "i8" }

        [ops.wide]
        attributes = [
          "integer: IntegerAttrOf<I128>",
          "float: FloatAttrOf<F128>",
          "list: DenseArrayAttrOf<I128>",
          "hidden: IntegerAttrOf<ExactType<'i65'>> = '-7 : i65'",
        ]
        format = "$integer `,` $float `,` $list (`,` $hidden^)? attr-dict"

        [ops.lists]
        attributes = ["unsigned: DenseArrayAttrOf<UI64>", "floats: DenseArrayAttrOf<F80>", "bits: DenseBoolArrayAttr"]
        format = "$unsigned $floats $bits attr-dict"

        [enums.Sides]
        flags = true
        cases = ["left", "right"]

        [ops.defaults]
        attributes = [
          { name = "text", is = "StrAttr", default = 'say "1"' },
          { name = "ty", is = "TypeAttr", default = "i32" },
          { name = "sides", is = "Sides", default = "left | right" },
          { name = "list", is = "DenseI64ArrayAttr", default = "[1, 2]" },
        ]

        [ops.narrow]
        attributes = ["unsigned: IntegerAttrOf<UI64>", "byte: Byte", "nibble: Small<4> = -8"]
        format = "$unsigned `,` $byte attr-dict"
    "#
);

mod generated {
    tomlir::dialect_tests!(crate::attribute_values);
}

fn read<T: OpView>(text: &str) -> (Ir, T) {
    let mut ir = ir_with(&[DIALECT]);
    let op = parse(&mut ir, text).unwrap().walk(&ir).find_map(|op| ir.cast(op)).unwrap();
    (ir, op)
}

#[test]
fn a_number_that_no_primitive_holds_is_its_handle() {
    const TEXT: &str = "n.wide 18446744073709551617, 1.000000e-01, [18446744073709551617, -1]";
    let (mut ir, op) = read::<WideOp>(TEXT);
    let (integer, float, list): (IntegerAttr, FloatAttr, DenseArrayAttr) =
        (op.integer(&ir), op.float(&ir), op.list(&ir));
    assert_eq!(integer.value(&ir), Integer::from(u64::MAX) + Integer::from(2));
    assert_eq!((list.len(&ir), op.hidden(&ir).to_i64(&ir)), (2, Some(-7)));
    op.set_integer(&mut ir, integer);
    op.set_float(&mut ir, float);
    op.set_list(&mut ir, list);
    assert_eq!(op.display(&ir).to_string().trim_end(), TEXT);
}

#[test]
fn a_number_is_the_primitive_that_holds_it() {
    let (ir, op) = read::<NarrowOp>("n.narrow 18446744073709551615, 200");
    assert_eq!((op.unsigned(&ir), op.byte(&ir), op.nibble(&ir)), (u64::MAX, 200_u8, -8_i8));
}

#[test]
fn the_short_form_of_an_array_keeps_each_element() {
    let (ir, op) = read::<ListsOp>("n.lists [18446744073709551615] [1.5, -2.0] [true, 0, 1]");
    let expected = "n.lists [18446744073709551615] [1.500000e+00, -2.000000e+00] [true, false, true]";
    assert_eq!(op.display(&ir).to_string().trim_end(), expected);
    let error = parse(&mut ir_with(&[DIALECT]), "n.lists [] [] [2]").unwrap_err();
    assert_eq!(error.to_string(), "test:1:16: error: integer constant out of range");
}

#[test]
fn a_default_in_a_table_needs_no_quotes_of_its_own() {
    let (ir, op) = read::<DefaultsOp>(r#""n.defaults"() : () -> ()"#);
    assert_eq!((op.text(&ir), op.ty(&ir)), (r#"say "1""#, tomlir::Type::I32));
    assert_eq!((op.sides(&ir), op.list(&ir)), (Sides::LEFT | Sides::RIGHT, &[1, 2][..]));
}
