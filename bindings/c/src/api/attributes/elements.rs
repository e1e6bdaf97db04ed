//! What all attributes of elements share, and the sparse ones.

use tomlir::builtin::*;
use tomlir::interfaces::{ShapedType, TypedAttr};
use tomlir::number::Integer;
use tomlir::{Attribute, Context, Type};

use crate::api::prelude::*;

/// Its type, if it is an attribute of elements.
fn shaped_type(attribute: Attribute, cx: &Context) -> Option<ShapedType> {
    let has_elements = attribute.is::<DenseElementsAttr>(cx)
        || attribute.is::<DenseStringElementsAttr>(cx)
        || attribute.is::<DenseResourceElementsAttr>(cx)
        || attribute.is::<SparseElementsAttr>(cx);
    attribute.cast::<TypedAttr>(cx).filter(|_| has_elements)?.ty(cx).cast(cx)
}

fn type_of_elements(attribute: Attribute, cx: &Context) -> ShapedType {
    shaped_type(attribute, cx).or_misuse("the attribute has no elements")
}

/// Where the element at `index` is in row-major order, if there is one.
fn position_of(index: &[u64], ty: ShapedType, cx: &Context) -> Option<u64> {
    let shape = ty.shape(cx)?;
    // As in MLIR, the one element of a shape of rank 0 is also at `[0]`.
    let index = if shape.is_empty() && index == [0] { &[] } else { index };
    let step = |position: u64, (&coordinate, &size): (&u64, &i64)| {
        let size = u64::try_from(size).ok().filter(|&size| coordinate < size)?;
        position.checked_mul(size)?.checked_add(coordinate)
    };
    index.iter().zip(shape).try_fold(0, step).filter(|_| index.len() == shape.len())
}

/// The bytes that dense data has for each number of type `ty`.
pub(super) fn scalar_size(ty: Type, cx: &Context) -> usize {
    ty.bit_width(cx).unwrap_or(64).div_ceil(8).max(1) as usize
}

/// The number of type `ty` that is stored as `bytes`. A complex one is an array of its parts.
fn number(ty: Type, bytes: &[u8], cx: &Context) -> Attribute {
    if let Some(complex) = ty.cast::<ComplexType>(cx) {
        let (real, imaginary) = bytes.split_at(bytes.len() / 2);
        ArrayAttr::new(cx, &[real, imaginary].map(|part| number(complex.element_type(cx), part, cx))).into()
    } else if let Some(float) = ty.cast::<FloatType>(cx) {
        FloatAttr::new(cx, float, Integer::from_le_bytes(bytes).wrap_unsigned(float.kind(cx).width())).into()
    } else {
        IntegerAttr::new(cx, ty, Integer::from_le_bytes(bytes)).into()
    }
}

/// The bytes that dense data has for each element of type `ty`.
pub(super) fn element_size(ty: Type, cx: &Context) -> usize {
    ty.cast::<ComplexType>(cx).map_or(scalar_size(ty, cx), |complex| 2 * scalar_size(complex.element_type(cx), cx))
}

/// The element of a dense attribute at `position` in row-major order.
pub(super) fn dense_element(attribute: Attribute, position: isize, cx: &Context) -> Attribute {
    let ty = type_of_elements(attribute, cx).element_type(cx);
    if let Some(strings) = attribute.cast::<DenseStringElementsAttr>(cx).map(|dense| dense.strings(cx)) {
        let string = at(strings, if strings.len() == 1 { 0 } else { position }).cast::<StringAttr>(cx);
        return StringAttr::new(cx, string.map_or(&[][..], |string| string.bytes(cx)), Some(ty)).into();
    }
    let dense = attribute.cast::<DenseElementsAttr>(cx).or_misuse("the elements are not dense");
    let bytes = nth(dense.data(cx).chunks_exact(element_size(ty, cx)), if dense.is_splat(cx) { 0 } else { position });
    number(ty, bytes, cx)
}

fn sparse_element(sparse: SparseElementsAttr, position: u64, cx: &Context) -> Attribute {
    let (ty, values) = (sparse.ty(cx), sparse.values(cx));
    let coordinates = sparse.indices(cx).integers(cx).into_iter().flatten();
    let coordinates: Vec<u64> = coordinates.filter_map(|coordinate| coordinate.to_u64()).collect();
    let mut indices = coordinates.chunks(ty.rank(cx).unwrap_or(0).max(1));
    let element = ty.element_type(cx);
    match indices.position(|index| position_of(index, ty, cx) == Some(position)) {
        Some(stored) => dense_element(values, stored as isize, cx),
        None if values.is::<DenseStringElementsAttr>(cx) => StringAttr::new(cx, b"", Some(element)).into(),
        None => number(element, &vec![0; element_size(element, cx)], cx),
    }
}

export!(
    fn mlirAttributeIsAElements(attribute: MlirAttribute) -> bool {
        attribute.read(|attribute, cx| shaped_type(attribute, cx).is_some())
    }

    fn mlirElementsAttrGetValue(attribute: MlirAttribute, rank: isize, index: MutArray<u64>) -> MlirAttribute {
        let (cx, attribute) = attribute.open();
        let position = position_of(index.items(rank), type_of_elements(attribute, &cx), &cx);
        let position = position.or_misuse("the index is out of range");
        cx.wrap(match attribute.cast(&cx) {
            Some(sparse) => sparse_element(sparse, position, &cx),
            None => dense_element(attribute, position as isize, &cx),
        })
    }

    fn mlirElementsAttrIsValidIndex(attribute: MlirAttribute, rank: isize, index: MutArray<u64>) -> bool {
        attribute.read(|attribute, cx| position_of(index.items(rank), type_of_elements(attribute, cx), cx).is_some())
    }

    fn mlirElementsAttrGetNumElements(attribute: MlirAttribute) -> i64 {
        attribute.read(|attribute, cx| type_of_elements(attribute, cx).element_count(cx).or_misuse("it has no count"))
    }

    fn mlirAttributeIsASparseElements(attribute: MlirAttribute) -> bool {
        attribute.is::<SparseElementsAttr>()
    }

    fn mlirSparseElementsAttribute(type_: MlirType, indices: MlirAttribute, values: MlirAttribute) -> MlirAttribute {
        type_.read_as(|ty: ShapedType, cx| {
            let indices: DenseElementsAttr = cx.attribute_as(indices);
            cx.wrap_valid(SparseElementsAttr::try_new(cx, ty, indices, cx.get(values)))
        })
    }

    fn mlirSparseElementsAttrGetIndices(attribute: MlirAttribute) -> MlirAttribute {
        attribute.read_as(|sparse: SparseElementsAttr, cx| cx.wrap(sparse.indices(cx)))
    }

    fn mlirSparseElementsAttrGetValues(attribute: MlirAttribute) -> MlirAttribute {
        attribute.read_as(|sparse: SparseElementsAttr, cx| cx.wrap(sparse.values(cx)))
    }

    fn mlirSparseElementsAttrGetTypeID() -> MlirTypeID {
        type_id("#builtin.sparse_elements")
    }
);
