//! The text of sparse elements: `sparse<[[0, 1]], [7]> : tensor<2x2xi32>`.

use super::dense::{Literal, parse_elements_type, print_nested, print_numbers, print_strings, print_unless_elided};
use crate::context::{Attribute, Type};
use crate::prelude::builtin::dense::static_shaped;
use crate::prelude::builtin::*;
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::Result;
use crate::support::number::Integer;
use crate::text::{Parser, Printer};

/// Reads `sparse<...>` and, unless it is `implied`, its type.
pub(crate) fn parse_sparse(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    parser.expect("sparse")?;
    parser.expect_with("<", "after 'sparse'")?;
    let (mut indices, mut values, mut count) = (Literal::empty(parser), Literal::empty(parser), 0);
    if !parser.at(">") {
        if parser.byte() == b'"' {
            return Err(parser.refuse("expected integer elements"));
        }
        indices = Literal::scan(parser)?;
        parser.expect(",")?;
        (values, count) = (Literal::scan(parser)?, indices.shape.first().copied().unwrap_or(1));
    }
    parser.expect(">")?;
    let (cx, ty) = (parser.context(), parse_elements_type(parser, implied)?);
    let shaped = static_shaped(cx, ty)?;
    let mut finish = |literal: Literal<'_>, implied_shape: &[i64], element_type| {
        let shape = if literal.shape.is_empty() { implied_shape } else { &literal.shape };
        let ty = RankedTensorType::try_new(cx, shape, element_type, None)?;
        literal.finish(parser, ty.into())
    };
    let indices = finish(indices, &[count, shaped.rank(cx).unwrap_or(0) as i64], Type::I64)?;
    let values = finish(values, &[count], shaped.element_type(cx))?;
    SparseElementsAttr::try_new(cx, ty, DenseElementsAttr::from_raw(indices), values).map(Attribute::from)
}

impl SparseElementsAttrHooks for SparseElementsAttr {
    forward!(verify(ty: ShapedType, indices: DenseElementsAttr, values: Attribute) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        let (indices, values) = (self.indices(cx), self.values(cx));
        print_unless_elided(printer, "sparse<", &[indices.into(), values], |printer| {
            if indices.ty(cx).shape(cx).is_some_and(|shape| shape[0] > 0) {
                print_indices(printer, indices);
                printer.text(", ");
                match values.cast(cx) {
                    Some(numbers) => print_numbers(printer, numbers),
                    None => print_strings(printer, DenseStringElementsAttr::from_raw(values)),
                }
            }
        });
    }
}

/// A splat reads back as one index, so it is written only for one.
fn print_indices(printer: &mut Printer<'_>, indices: DenseElementsAttr) {
    let cx = printer.context();
    let (ty, mut all) = (indices.ty(cx), indices.integers(cx).into_iter().flatten().collect::<Vec<Integer>>());
    let count = ty.shape(cx).map_or(0, |shape| shape[0]);
    if all.is_empty() {
        // The indices into a type of rank 0 have no coordinates.
        printer.text("[");
        printer.list(0..count, |printer, _| printer.text("[]"));
        return printer.text("]");
    }
    if count == 1 && indices.is_splat(cx) {
        all.truncate(1);
    }
    print_nested(printer, ty, all.into_iter(), |printer, index| printer.integer(index));
}
