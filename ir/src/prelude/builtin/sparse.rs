//! Sparse elements: `sparse<[[0, 1]], [7]> : tensor<2x2xi32>`.

use super::dense::static_shaped;
use super::dense_syntax::{
    Literal, parse_elements_type, print_nested, print_numbers, print_strings, print_unless_elided,
};
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::Result;
use crate::support::number::Integer;
use crate::text::{Parser, Printer};

typed_by_parameter!(SparseElementsAttr);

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

    fn verify(cx: &Context, ty: ShapedType, indices: DenseElementsAttr, values: Attribute) -> Result<()> {
        let shape = static_shaped(cx, ty.into())?.shape(cx).unwrap_or_default();
        let values_type = dense_type(cx, values).filter(|values| values.element_type(cx) == ty.element_type(cx));
        let Some(&[count]) = values_type.and_then(|ty| ty.shape(cx)) else {
            return refuse("expected 1-d tensor for sparse element values");
        };
        let found = indices.ty(cx).shape(cx).unwrap_or_default();
        require(
            found == [count, shape.len() as i64] || (found == [count] && shape.len() == 1),
            format_args!(
                "expected shape ({shape:?}); inferred shape of indices literal ({found:?}); \
                 inferred shape of values literal ([{count}])"
            ),
        )?;
        require(indices.ty(cx).element_type(cx) == Type::I64, "sparse indices are of type i64")?;
        let Some(number) = first_index_outside(cx, indices, shape) else { return Ok(()) };
        let ty = ty.display(cx);
        refuse(format_args!("sparse index #{number} is not contained within the value shape, with type='{ty}'"))
    }
}

/// The type of dense numbers or strings.
fn dense_type(cx: &Context, elements: Attribute) -> Option<ShapedType> {
    let numbers = elements.cast::<DenseElementsAttr>(cx).map(|numbers| numbers.ty(cx));
    numbers.or_else(|| Some(elements.cast::<DenseStringElementsAttr>(cx)?.ty(cx)))
}

fn first_index_outside(cx: &Context, indices: DenseElementsAttr, shape: &[i64]) -> Option<usize> {
    // The first index of a splat stands for them all.
    let checked = if indices.is_splat(cx) { shape.len() } else { usize::MAX };
    let mut coordinates = indices.integers(cx)?.take(checked).zip(shape.iter().cycle());
    let position = coordinates.position(|(index, &size)| index.is_negative() || index >= size.into())?;
    Some(position / shape.len())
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
