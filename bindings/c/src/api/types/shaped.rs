//! Vectors, tensors and memrefs.

use tomlir::affine::{AffineExpr, Expr};
use tomlir::builtin::*;
use tomlir::interfaces::ShapedType;
use tomlir::{Attribute, Context};

use crate::api::prelude::*;

fn shape(ty: ShapedType, cx: &Context) -> &[i64] {
    ty.shape(cx).or_misuse("the type has no rank")
}

fn size(ty: MlirType, dimension: isize) -> i64 {
    ty.read_as(|ty, cx| at(shape(ty, cx), dimension))
}

fn vector(location: MlirLocation, shape: &[i64], are_scalable: &[bool], element: MlirType) -> MlirType {
    let scalable: Vec<i64> = (0..).zip(are_scalable).filter(|flag| *flag.1).map(|flag| flag.0).collect();
    element.read(|element, cx| cx.wrap_checked(location, VectorType::try_new(cx, shape, element, &scalable)))
}

fn ranked_tensor(location: MlirLocation, shape: &[i64], element: MlirType, encoding: MlirAttribute) -> MlirType {
    let (cx, element) = element.open();
    cx.wrap_checked(location, RankedTensorType::try_new(&cx, shape, element, cx.get_optional(encoding)))
}

fn unranked_tensor(location: MlirLocation, element: MlirType) -> MlirType {
    element.read(|element, cx| cx.wrap_checked(location, UnrankedTensorType::try_new(cx, element)))
}

fn memref(
    location: MlirLocation,
    element: MlirType,
    shape: &[i64],
    layout: MlirAttribute,
    space: MlirAttribute,
) -> MlirType {
    let (cx, element) = element.open();
    cx.wrap_checked(location, MemRefType::try_new(&cx, shape, element, cx.get_optional(layout), cx.get_optional(space)))
}

fn unranked_memref(location: MlirLocation, element: MlirType, space: MlirAttribute) -> MlirType {
    let (cx, element) = element.open();
    cx.wrap_checked(location, UnrankedMemRefType::try_new(&cx, element, cx.get_optional(space)))
}

/// The core keeps no layout for the identity, where MLIR keeps that map.
fn layout(ty: MemRefType, cx: &Context) -> Attribute {
    ty.layout(cx).unwrap_or_else(|| AffineMap::identity(cx, ty.rank(cx) as u32).into())
}

/// The map that does what `layout` does, with a symbol for each `?`.
fn strided_map(layout: StridedLayoutAttr, cx: &Context) -> AffineMap {
    let mut symbols = 0;
    let mut term = |number| match number {
        DYNAMIC => {
            symbols += 1;
            AffineExpr::symbol(cx, symbols - 1)
        }
        _ => AffineExpr::constant(cx, number),
    };
    let mut address = Expr::new(cx, term(layout.offset(cx)));
    for (dimension, &stride) in (0..).zip(layout.strides(cx)) {
        address = address + Expr::dim(cx, dimension) * term(stride);
    }
    AffineMap::new(cx, layout.strides(cx).len() as u32, symbols, &[address.finish()])
}

export!(
    fn mlirTypeIsAShaped(type_: MlirType) -> bool {
        type_.is::<ShapedType>()
    }

    fn mlirShapedTypeGetElementType(type_: MlirType) -> MlirType {
        type_.read_as(|ty: ShapedType, cx| cx.wrap(ty.element_type(cx)))
    }

    fn mlirShapedTypeHasRank(type_: MlirType) -> bool {
        type_.read_as(|ty: ShapedType, cx| ty.shape(cx).is_some())
    }

    fn mlirShapedTypeGetRank(type_: MlirType) -> i64 {
        type_.read_as(|ty, cx| shape(ty, cx).len() as i64)
    }

    fn mlirShapedTypeHasStaticShape(type_: MlirType) -> bool {
        type_.read_as(|ty: ShapedType, cx| ty.has_static_shape(cx))
    }

    fn mlirShapedTypeIsDynamicDim(type_: MlirType, dimension: isize) -> bool {
        size(type_, dimension) == DYNAMIC
    }

    fn mlirShapedTypeIsStaticDim(type_: MlirType, dimension: isize) -> bool {
        size(type_, dimension) != DYNAMIC
    }

    fn mlirShapedTypeGetDimSize(type_: MlirType, dimension: isize) -> i64 {
        size(type_, dimension)
    }

    fn mlirShapedTypeIsDynamicSize(size: i64) -> bool {
        size == DYNAMIC
    }

    fn mlirShapedTypeIsStaticSize(size: i64) -> bool {
        size != DYNAMIC
    }

    fn mlirShapedTypeGetDynamicSize() -> i64 {
        DYNAMIC
    }

    fn mlirShapedTypeIsDynamicStrideOrOffset(number: i64) -> bool {
        number == DYNAMIC
    }

    fn mlirShapedTypeIsStaticStrideOrOffset(number: i64) -> bool {
        number != DYNAMIC
    }

    fn mlirShapedTypeGetDynamicStrideOrOffset() -> i64 {
        DYNAMIC
    }

    fn mlirVectorTypeGet(rank: isize, shape: Array<i64>, element: MlirType) -> MlirType {
        vector(Ref::NULL, shape.items(rank), &[], element)
    }

    fn mlirVectorTypeGetChecked(location: MlirLocation, rank: isize, shape: Array<i64>, element: MlirType) -> MlirType {
        vector(location, shape.items(rank), &[], element)
    }

    fn mlirVectorTypeGetScalable(rank: isize, shape: Array<i64>, scalable: Array<bool>, element: MlirType) -> MlirType {
        vector(Ref::NULL, shape.items(rank), scalable.items(rank), element)
    }

    fn mlirVectorTypeGetScalableChecked(
        location: MlirLocation,
        rank: isize,
        shape: Array<i64>,
        scalable: Array<bool>,
        element: MlirType,
    ) -> MlirType {
        vector(location, shape.items(rank), scalable.items(rank), element)
    }

    fn mlirVectorTypeIsScalable(type_: MlirType) -> bool {
        type_.read_as(|ty: VectorType, cx| !ty.scalable_dims(cx).is_empty())
    }

    fn mlirVectorTypeIsDimScalable(type_: MlirType, dimension: isize) -> bool {
        type_.read_as(|ty: VectorType, cx| ty.scalable_dims(cx).contains(&(dimension as i64)))
    }

    fn mlirTypeIsATensor(type_: MlirType) -> bool {
        type_.read(|ty, cx| ty.is_tensor(cx))
    }

    fn mlirRankedTensorTypeGet(rank: isize, shape: Array<i64>, element: MlirType, encoding: MlirAttribute) -> MlirType {
        ranked_tensor(Ref::NULL, shape.items(rank), element, encoding)
    }

    fn mlirRankedTensorTypeGetChecked(
        location: MlirLocation,
        rank: isize,
        shape: Array<i64>,
        element: MlirType,
        encoding: MlirAttribute,
    ) -> MlirType {
        ranked_tensor(location, shape.items(rank), element, encoding)
    }

    fn mlirRankedTensorTypeGetEncoding(type_: MlirType) -> MlirAttribute {
        type_.read_as(|ty: RankedTensorType, cx| cx.wrap_or_null(ty.encoding(cx)))
    }

    fn mlirUnrankedTensorTypeGet(element: MlirType) -> MlirType {
        unranked_tensor(Ref::NULL, element)
    }

    fn mlirUnrankedTensorTypeGetChecked(location: MlirLocation, element: MlirType) -> MlirType {
        unranked_tensor(location, element)
    }

    fn mlirMemRefTypeGet(
        element: MlirType,
        rank: isize,
        shape: Array<i64>,
        layout: MlirAttribute,
        memory_space: MlirAttribute,
    ) -> MlirType {
        memref(Ref::NULL, element, shape.items(rank), layout, memory_space)
    }

    fn mlirMemRefTypeGetChecked(
        location: MlirLocation,
        element: MlirType,
        rank: isize,
        shape: Array<i64>,
        layout: MlirAttribute,
        memory_space: MlirAttribute,
    ) -> MlirType {
        memref(location, element, shape.items(rank), layout, memory_space)
    }

    fn mlirMemRefTypeContiguousGet(
        element: MlirType,
        rank: isize,
        shape: Array<i64>,
        memory_space: MlirAttribute,
    ) -> MlirType {
        memref(Ref::NULL, element, shape.items(rank), Ref::NULL, memory_space)
    }

    fn mlirMemRefTypeContiguousGetChecked(
        location: MlirLocation,
        element: MlirType,
        rank: isize,
        shape: Array<i64>,
        memory_space: MlirAttribute,
    ) -> MlirType {
        memref(location, element, shape.items(rank), Ref::NULL, memory_space)
    }

    fn mlirUnrankedMemRefTypeGet(element: MlirType, memory_space: MlirAttribute) -> MlirType {
        unranked_memref(Ref::NULL, element, memory_space)
    }

    fn mlirUnrankedMemRefTypeGetChecked(
        location: MlirLocation,
        element: MlirType,
        memory_space: MlirAttribute,
    ) -> MlirType {
        unranked_memref(location, element, memory_space)
    }

    fn mlirMemRefTypeGetLayout(type_: MlirType) -> MlirAttribute {
        type_.read_as(|ty, cx| cx.wrap(layout(ty, cx)))
    }

    fn mlirMemRefTypeGetAffineMap(type_: MlirType) -> MlirAffineMap {
        type_.read_as(|ty, cx| {
            let layout = layout(ty, cx);
            cx.wrap(layout.cast(cx).map_or(layout, |strided| strided_map(strided, cx).into()))
        })
    }

    fn mlirMemRefTypeGetMemorySpace(type_: MlirType) -> MlirAttribute {
        type_.read_as(|ty: MemRefType, cx| cx.wrap_or_null(ty.memory_space(cx)))
    }

    /// `strides` has room for one for each dimension.
    fn mlirMemRefTypeGetStridesAndOffset(
        type_: MlirType,
        strides: MutArray<i64>,
        offset: MutArray<i64>,
    ) -> MlirLogicalResult {
        let Some(found) = type_.read_as(|ty: MemRefType, cx| ty.strides_and_offset(cx)) else { return false.into() };
        strides.fill(&found.0);
        offset.fill(&[found.1]);
        true.into()
    }

    fn mlirUnrankedMemrefGetMemorySpace(type_: MlirType) -> MlirAttribute {
        type_.read_as(|ty: UnrankedMemRefType, cx| cx.wrap_or_null(ty.memory_space(cx)))
    }
);
