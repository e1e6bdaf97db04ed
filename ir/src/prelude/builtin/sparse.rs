//! What makes sparse elements valid.

use super::dense::static_shaped;
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::{Result, refuse, require};

typed_by_parameter!(SparseElementsAttr);

impl SparseElementsAttr {
    pub(crate) fn verify(cx: &Context, ty: ShapedType, indices: DenseElementsAttr, values: Attribute) -> Result<()> {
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
