//! Constraints on vectors, tensors and memrefs.

use super::*;
use crate::context::{Context, Type};
use crate::prelude::builtin::{MemRefType, StridedLayoutAttr, VectorType};
use crate::prelude::interfaces::ShapedType;

checks! {
    HasElementTypeHooks for HasElementType(cx: &Context, ty: Type, element: Check<Type>) =
        ty.cast::<ShapedType>(cx).is_some_and(|ty| element(cx, ty.element_type(cx)));
    TypeOrValueSemanticsContainerHooks for TypeOrValueSemanticsContainer(cx: &Context, ty: Type, scalar: Check<Type>) =
        scalar(cx, ty) || (ty.is_vector_or_tensor(cx) && scalar(cx, ty.element_type_or_self(cx)));

    HasAnyRankOfHooks for HasAnyRankOf(cx: &Context, ty: Type, ranks: &[i64]) =
        shape(cx, ty).is_some_and(|shape| ranks.contains(&(shape.len() as i64)));
    HasRankAtLeastHooks for HasRankAtLeast(cx: &Context, ty: Type, min: i64) =
        shape(cx, ty).is_some_and(|shape| shape.len() as i64 >= min);
    HasStaticShapeHooks for HasStaticShape(cx: &Context, ty: Type) =
        ty.cast::<ShapedType>(cx).is_some_and(|ty| ty.has_static_shape(cx));
    HasShapeHooks for HasShape(cx: &Context, ty: Type, sizes: &[i64]) = shape(cx, ty) == Some(sizes);
    ShapedTypeWithNthDimOfSizeHooks for ShapedTypeWithNthDimOfSize(cx: &Context, ty: ShapedType, n: i64, of: &[i64]) =
        ty.shape(cx).and_then(|shape| nth_size(shape, n)).is_some_and(|size| of.contains(size));

    HasAnyLengthOfHooks for HasAnyLengthOf(cx: &Context, ty: Type, lengths: &[i64]) =
        length(cx, ty).is_some_and(|length| lengths.contains(&length));
    HasLengthAtLeastHooks for HasLengthAtLeast(cx: &Context, ty: Type, min: i64) =
        length(cx, ty).is_some_and(|length| length >= min);
    HasLengthAtMostHooks for HasLengthAtMost(cx: &Context, ty: Type, max: i64) =
        length(cx, ty).is_some_and(|length| length <= max);

    HasStridesHooks for HasStrides(cx: &Context, ty: MemRefType) =
        ty.layout(cx).is_none_or(|layout| layout.is::<StridedLayoutAttr>(cx) || ty.strides_and_offset(cx).is_some());

    AnyScalableVectorOfAnyRankHooks for AnyScalableVectorOfAnyRank(cx: &Context, ty: VectorType) =
        !ty.scalable_dims(cx).is_empty();
    AnyVectorWithTrailingDimScalableHooks for AnyVectorWithTrailingDimScalable(cx: &Context, ty: VectorType) =
        ty.scalable_dims(cx) == [ty.shape(cx).len() as i64 - 1];
    AnyVectorWithAllDimsScalableHooks for AnyVectorWithAllDimsScalable(cx: &Context, ty: VectorType) =
        !ty.shape(cx).is_empty() && ty.scalable_dims(cx).len() == ty.shape(cx).len();
}

fn shape(cx: &Context, ty: Type) -> Option<&[i64]> {
    ty.cast::<ShapedType>(cx)?.shape(cx)
}

fn length(cx: &Context, ty: Type) -> Option<i64> {
    ty.cast::<ShapedType>(cx)?.element_count(cx)
}

/// A negative `n` counts from the end.
fn nth_size(shape: &[i64], n: i64) -> Option<&i64> {
    shape.get(usize::try_from(if n < 0 { shape.len() as i64 + n } else { n }).ok()?)
}
