//! Memrefs, ranked and unranked, and their memory spaces.

use std::borrow::Cow;

use super::shaped::{are_valid_sizes, is_dialect_type, parse_shape};
use super::*;
use crate::context::{Attribute, Context, Type};
use crate::support::diagnostic::Result;
use crate::text::{Form, Parser, Printer};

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
}

impl UnrankedMemRefType {
    /// As [`MemRefType::integer_memory_space`].
    pub fn integer_memory_space(self, cx: &Context) -> Option<i64> {
        integer_space(cx, self.memory_space(cx))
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

/// Reads a memref type, ranked or not.
pub(crate) fn parse_memref(parser: &mut Parser<'_>) -> Result<Type> {
    parser.expect("memref")?;
    parser.expect_with("<", "in memref type")?;
    let (cx, shape, element_type) = (parser.context(), parse_shape(parser)?, parser.ty()?);
    let (mut layout, mut space) = (None, None);
    while parser.eat(",") {
        let (start, attribute) = (parser.mark(), parser.attribute()?);
        let is_layout = attribute.is::<AffineMap>(cx) || attribute.is::<StridedLayoutAttr>(cx);
        let earlier = if is_layout { layout.replace(attribute) } else { space.replace(attribute) };
        if let Some(mistake) = misplaced(is_layout, earlier.is_some(), shape.is_some(), space.is_some()) {
            return Err(parser.refuse_at(start, mistake));
        }
    }
    if !parser.eat(">") {
        return Err(parser.missing("expected ',' or '>' in memref type"));
    }
    match shape {
        Some(shape) => MemRefType::try_new(cx, &shape, element_type, layout, space).map(Type::from),
        None => UnrankedMemRefType::try_new(cx, element_type, space).map(Type::from),
    }
}

/// Why a layout or a memory space cannot stand where it does.
fn misplaced(is_layout: bool, is_repeated: bool, is_ranked: bool, has_space: bool) -> Option<&'static str> {
    match is_layout {
        false if is_repeated => Some("multiple memory spaces specified in memref type"),
        true if !is_ranked => Some("cannot have affine map for unranked memref type"),
        true if has_space => Some("expected memory space to be last in memref type"),
        true if is_repeated => Some("multiple layouts specified in memref type"),
        _ => None,
    }
}

fn print_tail(printer: &mut Printer<'_>, element_type: Type, attributes: [Option<Attribute>; 2]) {
    printer.ty(element_type);
    for attribute in attributes.into_iter().flatten() {
        printer.text(", ");
        printer.attribute_in(attribute, Form::Element);
    }
    printer.text(">");
}

impl MemRefTypeHooks for MemRefType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("memref<");
        printer.dimensions(self.shape(cx));
        print_tail(printer, self.element_type(cx), [self.layout(cx), self.memory_space(cx)]);
    }

    fn normalize(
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

    fn verify(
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

impl UnrankedMemRefTypeHooks for UnrankedMemRefType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("memref<*x");
        print_tail(printer, self.element_type(cx), [None, self.memory_space(cx)]);
    }

    fn normalize(cx: &Context, _: &mut Type, space: &mut Option<Attribute>) {
        drop_default_space(cx, space);
    }

    fn verify(cx: &Context, element_type: Type, space: Option<Attribute>) -> Result<()> {
        check_element_and_space(cx, element_type, space)
    }
}
