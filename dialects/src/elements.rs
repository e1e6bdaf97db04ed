//! What MLIR calls an `ElementsAttr`.

use tomlir::builtin::{DenseElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr, SparseElementsAttr};
use tomlir::interfaces::{ShapedType, TypedAttr};
use tomlir::{Attribute, Context};

/// The type of `value`, if it is a list of elements.
pub(crate) fn elements_type(cx: &Context, value: Attribute) -> Option<ShapedType> {
    let has_elements = value.is::<DenseElementsAttr>(cx)
        || value.is::<DenseResourceElementsAttr>(cx)
        || value.is::<DenseStringElementsAttr>(cx)
        || value.is::<SparseElementsAttr>(cx);
    value.cast::<TypedAttr>(cx).filter(|_| has_elements)?.ty(cx).cast(cx)
}
