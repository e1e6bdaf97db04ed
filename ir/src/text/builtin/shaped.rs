//! The text of vectors, tensors and memrefs.

use crate::context::{Attribute, Type};
use crate::prelude::builtin::*;
use crate::support::diagnostic::{Result, refuse};
use crate::text::{Form, Parser, Printer};
use std::borrow::Cow;

/// Reads `*x` as `None`, or else the sizes before an element type.
fn parse_shape(parser: &mut Parser<'_>) -> Result<Option<Vec<i64>>> {
    if parser.eat("*") { parser.dimension_separator().map(|()| None) } else { parser.dimensions().map(Some) }
}

/// Reads a tensor type, ranked or not.
pub(crate) fn parse_tensor(parser: &mut Parser<'_>) -> Result<Type> {
    parser.expect("tensor")?;
    parser.expect_with("<", "in tensor type")?;
    let (cx, shape, element_type) = (parser.context(), parse_shape(parser)?, parser.ty()?);
    let encoding = if parser.eat(",") && parser.at_attribute() { Some(parser.attribute()?) } else { None };
    parser.expect_with(">", "in tensor type")?;
    match (shape, encoding) {
        (Some(shape), _) => RankedTensorType::try_new(cx, &shape, element_type, encoding).map(Type::from),
        (None, None) => UnrankedTensorType::try_new(cx, element_type).map(Type::from),
        (None, Some(_)) => refuse("cannot apply encoding to unranked tensor"),
    }
}

impl VectorTypeHooks for VectorType {
    forward!(verify(shape: &[i64], element_type: Type, scalable_dims: &[i64]) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("vector")?;
        parser.expect_with("<", "in vector type")?;
        let (mut shape, mut scalable_dims) = (Vec::new(), Vec::new());
        while matches!(parser.byte(), b'[' | b'0'..=b'9') {
            let is_scalable = parser.eat("[");
            scalable_dims.extend(is_scalable.then_some(shape.len() as i64));
            shape.push(parser.dimension()?);
            if is_scalable && !parser.eat("]") {
                return Err(parser.missing("missing ']' closing scalable dimension"));
            }
            parser.dimension_separator()?;
        }
        let element_type = parser.ty()?;
        parser.expect_with(">", "in vector type")?;
        Self::try_new(parser.context(), &shape, element_type, &scalable_dims)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("vector<");
        for (position, size) in (0..).zip(self.shape(cx)) {
            if self.scalable_dims(cx).binary_search(&position).is_ok() {
                write!(printer, "[{size}]x");
            } else {
                write!(printer, "{size}x");
            }
        }
        printer.ty(self.element_type(cx));
        printer.text(">");
    }
}

impl RankedTensorTypeHooks for RankedTensorType {
    forward!(verify(shape: &[i64], element_type: Type, encoding: Option<Attribute>) -> Result<()>);
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("tensor<");
        printer.dimensions(self.shape(cx));
        printer.ty(self.element_type(cx));
        if let Some(encoding) = self.encoding(cx) {
            printer.text(", ");
            printer.attribute(encoding);
        }
        printer.text(">");
    }
}

impl UnrankedTensorTypeHooks for UnrankedTensorType {
    forward!(verify(element_type: Type) -> Result<()>);
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("tensor<*x");
        printer.ty(self.element_type(printer.context()));
        printer.text(">");
    }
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
    forward! {
        normalize(
            shape: &mut Cow<'_, [i64]>, element_type: &mut Type, layout: &mut Option<Attribute>, space: &mut Option<Attribute>
        )
    }
    forward! {
        verify(
            shape: &[i64], element_type: Type, layout: Option<Attribute>, space: Option<Attribute>
        ) -> Result<()>
    }
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("memref<");
        printer.dimensions(self.shape(cx));
        print_tail(printer, self.element_type(cx), [self.layout(cx), self.memory_space(cx)]);
    }
}

impl UnrankedMemRefTypeHooks for UnrankedMemRefType {
    forward!(normalize(element_type: &mut Type, space: &mut Option<Attribute>));
    forward!(verify(element_type: Type, space: Option<Attribute>) -> Result<()>);
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("memref<*x");
        print_tail(printer, self.element_type(cx), [None, self.memory_space(cx)]);
    }
}
