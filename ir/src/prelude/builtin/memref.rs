//! Memrefs, ranked and unranked, and their memory spaces.

use std::borrow::Cow;

use super::shaped::{are_valid_sizes, is_dialect_type};
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::support::diagnostic::{Result, refuse, require};

impl MemRefType {
    /// The number of dimensions.
    pub fn rank(self, cx: &Context) -> usize {
        self.shape(cx).len()
    }

    /// The memory space as a number, which is 0 for the default one. `None` for any other kind of
    /// space, and for a number that does not fit.
    pub fn integer_memory_space(self, cx: &Context) -> Option<i64> {
        integer_space(cx, self.memory_space(cx))
    }

    pub(crate) fn normalize(
        cx: &Context,
        shape: &mut Cow<'_, [i64]>,
        _: &mut Type,
        layout: &mut Option<Attribute>,
        space: &mut Option<Attribute>,
    ) {
        let map = layout.and_then(|layout| layout.cast::<AffineMap>(cx));
        if map.is_some_and(|map| map.dims(cx) as usize == shape.len() && map.is_identity(cx)) {
            *layout = None;
        }
        drop_default_space(cx, space);
    }

    pub(crate) fn verify(
        cx: &Context,
        shape: &[i64],
        element_type: Type,
        layout: Option<Attribute>,
        space: Option<Attribute>,
    ) -> Result<()> {
        check_element_and_space(cx, element_type, space)?;
        require(are_valid_sizes(shape), "invalid memref size")?;
        let (Some(layout), rank) = (layout, shape.len()) else { return Ok(()) };
        match (layout.cast::<AffineMap>(cx).map(|map| map.dims(cx)), layout.cast::<StridedLayoutAttr>(cx)) {
            (Some(dims), _) => require(
                dims as usize == rank,
                format_args!("memref layout mismatch between rank and affine map: {rank} != {dims}"),
            ),
            (_, Some(strided)) => {
                require(strided.strides(cx).len() == rank, "expected the number of strides to match the rank")
            }
            _ => refuse("a memref's layout is an affine map or a strided layout"),
        }
    }
}

impl UnrankedMemRefType {
    /// As [`MemRefType::integer_memory_space`].
    pub fn integer_memory_space(self, cx: &Context) -> Option<i64> {
        integer_space(cx, self.memory_space(cx))
    }

    pub(crate) fn normalize(cx: &Context, _: &mut Type, space: &mut Option<Attribute>) {
        drop_default_space(cx, space);
    }

    pub(crate) fn verify(cx: &Context, element_type: Type, space: Option<Attribute>) -> Result<()> {
        check_element_and_space(cx, element_type, space)
    }
}

fn integer_space(cx: &Context, space: Option<Attribute>) -> Option<i64> {
    space.map_or(Some(0), |space| space.cast::<IntegerAttr>(cx)?.to_i64(cx))
}

fn drop_default_space(cx: &Context, space: &mut Option<Attribute>) {
    if integer_space(cx, *space) == Some(0) {
        *space = None;
    }
}

fn check_element_and_space(cx: &Context, ty: Type, space: Option<Attribute>) -> Result<()> {
    let is_builtin_element =
        ty.is_number(cx) || ty.is::<ComplexType>(cx) || ty.is::<VectorType>(cx) || ty.is_memref(cx);
    require(is_builtin_element || ty.is::<OpaqueType>(cx) || is_dialect_type(cx, ty), "invalid memref element type")?;
    let is_supported = |space: Attribute| {
        let is_plain = space.is::<IntegerAttr>(cx) || space.is::<StringAttr>(cx) || space.is::<DictionaryAttr>(cx);
        is_plain || space.dialect(cx) != "builtin"
    };
    require(space.is_none_or(is_supported), "unsupported memory space Attribute")
}
