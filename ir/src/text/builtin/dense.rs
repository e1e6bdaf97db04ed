//! The text of elements: nested lists, a splat, or hexadecimal data.
//!
//! The type comes after the elements. So a literal is read twice: once for its shape, and once
//! more, straight into its final bytes.

use std::borrow::Cow;

use super::number::optional_boolean;
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::dense::static_shaped;
use crate::prelude::builtin::element::{Element, IntegerKind, Scalar};
use crate::prelude::builtin::*;
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::{Result, refuse, require};
use crate::support::number::Integer;
use crate::text::{Checkpoint, Parser, Printer, decode_hex};

/// More elements than this are written in hexadecimal.
const MOST_DECIMAL_ELEMENTS: usize = 100;
/// More bytes than this go straight to the output, and not through the printer's draft.
const LARGEST_DRAFTED: usize = 1 << 12;

/// Elements that were checked for their form, and wait for their type.
pub(super) struct Literal<'a> {
    start: Checkpoint,
    /// Empty for a splat, for hexadecimal data and for nothing at all.
    pub(super) shape: Vec<i64>,
    count: usize,
    /// The string that is all of it, if one is.
    string: Option<Cow<'a, [u8]>>,
}

impl<'a> Literal<'a> {
    /// One with no elements.
    pub(super) fn empty(parser: &Parser<'a>) -> Self {
        Self { start: parser.checkpoint(), shape: Vec::new(), count: 0, string: None }
    }

    pub(super) fn scan(parser: &mut Parser<'a>) -> Result<Self> {
        let mut literal = Self { count: 1, ..Self::empty(parser) };
        match parser.byte() {
            b'"' => literal.string = Some(parser.string()?),
            b'[' => literal.scan_lists(parser)?,
            _ => skip_element(parser)?,
        }
        Ok(literal)
    }

    fn scan_lists(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        let uneven =
            |parser: &Parser<'_>| parser.refuse("tensor literal is invalid; ranks are not consistent between elements");
        // The items so far in each list that is open.
        let mut open = Vec::<i64>::new();
        self.count = 0;
        loop {
            while parser.eat("[") {
                open.push(0);
            }
            if self.shape.is_empty() {
                self.shape = vec![DYNAMIC; open.len()];
            }
            let rank = open.len();
            if !(open[rank - 1] == 0 && parser.at("]")) {
                skip_element(parser)?;
                (self.count, open[rank - 1]) = (self.count + 1, open[rank - 1] + 1);
            }
            if rank != self.shape.len() {
                return Err(uneven(parser));
            }
            while !parser.eat(",") {
                parser.expect("]")?;
                let (len, size) = (open.pop().unwrap_or(0), &mut self.shape[open.len()]);
                if ![DYNAMIC, len].contains(&std::mem::replace(size, len)) {
                    return Err(uneven(parser));
                }
                let Some(outer) = open.last_mut() else { return Ok(()) };
                *outer += 1;
            }
        }
    }

    /// The elements as an attribute of type `ty`. The parser stays where it is.
    pub(super) fn finish(self, parser: &mut Parser<'_>, ty: Type) -> Result<Attribute> {
        let cx = parser.context();
        let shaped = static_shaped(cx, ty)?;
        self.check_shape(cx, shaped)?;
        let Some(element) = Element::of(cx, shaped.element_type(cx)) else {
            let mut strings = Vec::with_capacity(self.count);
            self.reread(parser, |parser| parse_string_element(parser).map(|string| strings.push(string)))?;
            return DenseStringElementsAttr::try_new(cx, ty, &strings).map(Attribute::from);
        };
        element.scalar.check_width()?;
        let mut data = Vec::new();
        match &self.string {
            Some(text) => data = hex_elements(cx, shaped, element, text)?,
            None => self.reread(parser, |parser| parse_element(parser, element, &mut data))?,
        }
        DenseElementsAttr::from_data(cx, ty, data).map(Attribute::from)
    }

    fn check_shape(&self, cx: &Context, ty: ShapedType) -> Result<()> {
        let (found, wanted) = (&self.shape, ty.shape(cx).unwrap_or_default());
        require(
            found.is_empty() || found == wanted,
            format_args!("inferred shape of elements literal ({found:?}) does not match type ({wanted:?})"),
        )?;
        require(
            self.count > 0 || ty.element_count(cx) == Some(0),
            format_args!("parsed zero elements, but type ('{}') expected at least 1", ty.display(cx)),
        )
    }

    fn reread(&self, parser: &mut Parser<'_>, mut element: impl FnMut(&mut Parser<'_>) -> Result<()>) -> Result<()> {
        let end = parser.checkpoint();
        parser.rewind(self.start);
        for _ in 0..self.count {
            while matches!(parser.byte(), b'[' | b']' | b',') {
                parser.advance(1);
            }
            element(parser)?;
        }
        parser.rewind(end);
        Ok(())
    }
}

fn skip_element(parser: &mut Parser<'_>) -> Result<()> {
    if !parser.eat("(") {
        return skip_scalar(parser);
    }
    skip_scalar(parser)?;
    parser.expect_with(",", "between complex elements")?;
    skip_scalar(parser)?;
    parser.expect_with(")", "after complex elements")
}

fn skip_scalar(parser: &mut Parser<'_>) -> Result<()> {
    if parser.at_number() {
        parser.number().map(drop).ok_or_else(|| parser.refuse("expected integer or floating point literal"))
    } else if parser.byte() == b'"' {
        parser.string().map(drop)
    } else if optional_boolean(parser).is_some() {
        Ok(())
    } else {
        Err(parser.refuse("expected element literal of primitive type"))
    }
}

fn parse_string_element(parser: &mut Parser<'_>) -> Result<Attribute> {
    if parser.byte() != b'"' {
        return Err(parser.refuse("expected string token, as the elements are not of a type of numbers"));
    }
    Ok(StringAttr::new(parser.context(), &parser.string()?, None).into())
}

fn parse_element(parser: &mut Parser<'_>, element: Element, data: &mut Vec<u8>) -> Result<()> {
    if !element.is_complex {
        return parse_scalar(parser, element.scalar, data);
    }
    for before in ["(", ","] {
        parser.expect_with(before, "in a complex element")?;
        parse_scalar(parser, element.scalar, data)?;
    }
    parser.expect(")")
}

fn parse_scalar(parser: &mut Parser<'_>, scalar: Scalar, data: &mut Vec<u8>) -> Result<()> {
    match scalar {
        Scalar::Float(kind) => Scalar::push_float(parser.float(kind)?, data),
        Scalar::Integer(kind) => scalar.push_integer(&parse_integer(parser, kind)?, data),
    }
    Ok(())
}

fn parse_integer(parser: &mut Parser<'_>, kind: IntegerKind) -> Result<Integer> {
    let start = parser.mark();
    let refusal = match parser.number() {
        Some(number) if number.negative && kind.is_unsigned() => {
            "expected unsigned integer elements, but parsed negative value"
        }
        Some(number) if number.is_float => "expected integer elements, but parsed floating-point",
        Some(number) => match kind.literal(parser, number)? {
            Some(value) => return Ok(value),
            None => "integer constant out of range for type",
        },
        None => match optional_boolean(parser) {
            Some(value) if kind.width == 1 => return Ok(value.into()),
            Some(_) => "expected i1 type for 'true' or 'false' values",
            None => "expected integer elements",
        },
    };
    Err(parser.refuse_at(start, refusal))
}

fn hex_elements(cx: &Context, ty: ShapedType, element: Element, text: &[u8]) -> Result<Vec<u8>> {
    let Some(data) = decode_hex(text) else {
        return refuse("expected string containing hex digits starting with `0x`");
    };
    if let Some(data) = element.unpack(data.into(), ty.element_count(cx)) {
        return Ok(data.into_owned());
    }
    refuse(format_args!("elements hex data size is invalid for provided type: '{}'", ty.display(cx)))
}

/// The type that is `implied`, or else the one after a colon.
pub(super) fn parse_elements_type(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Type> {
    implied.map_or_else(|| parser.colon_type(), Ok)
}

/// Reads `dense<...>` and, unless it is `implied`, its type.
pub(crate) fn parse_dense(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    parser.expect("dense")?;
    parser.expect_with("<", "after 'dense'")?;
    let literal = if parser.at(">") { Literal::empty(parser) } else { Literal::scan(parser)? };
    parser.expect(">")?;
    let (start, ty) = (parser.mark(), parse_elements_type(parser, implied)?);
    parser.locate(start, static_shaped(parser.context(), ty))?;
    literal.finish(parser, ty)
}

/// Reads `dense_resource<key>` and, unless it is `implied`, its type.
pub(crate) fn parse_dense_resource(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    parser.expect("dense_resource")?;
    parser.expect_with("<", "after 'dense_resource'")?;
    let (start, key) = (parser.mark(), parser.resource_key()?);
    let key = str::from_utf8(&key).map_err(|_| parser.refuse_at(start, "the key of a resource must be UTF-8"))?;
    parser.expect(">")?;
    let (cx, ty) = (parser.context(), parse_elements_type(parser, implied)?);
    require(ty.is::<ShapedType>(cx), "`dense_resource` expected a shaped type")?;
    DenseResourceElementsAttr::try_new(cx, ty, key).map(Attribute::from)
}

/// The number of elements that a dense attribute stores, which is 1 for a splat.
fn stored_count(cx: &Context, elements: Attribute) -> usize {
    let numbers = elements.cast::<DenseElementsAttr>(cx).map(|dense| dense.data(cx).len() / dense.element(cx).size());
    numbers.or_else(|| Some(elements.cast::<DenseStringElementsAttr>(cx)?.strings(cx).len())).unwrap_or(0)
}

/// Writes `opening`, the `body` and `>`, unless one of `parts` is too large to be shown.
pub(super) fn print_unless_elided(
    printer: &mut Printer<'_>,
    opening: &str,
    parts: &[Attribute],
    body: impl FnOnce(&mut Printer<'_>),
) {
    let most = parts.iter().map(|&part| stored_count(printer.context(), part)).max().unwrap_or(0);
    if printer.options.largest_elements.is_some_and(|limit| most > limit.max(1)) {
        return printer.text("dense_resource<__elided__>");
    }
    printer.text(opening);
    body(printer);
    printer.text(">");
}

pub(super) fn print_numbers(printer: &mut Printer<'_>, dense: DenseElementsAttr) {
    let cx = printer.context();
    let (element, data) = (dense.element(cx), dense.data(cx));
    if data.len() > LARGEST_DRAFTED && printer.postpone() {
        return;
    }
    if data.len() / element.size() <= MOST_DECIMAL_ELEMENTS {
        let elements = data.chunks_exact(element.size());
        print_nested(printer, dense.ty(cx), elements, |printer, bytes| element.print(printer, bytes));
    } else if element.is_bit() {
        printer.hex_string(&[&Element::pack_bits(data)]);
    } else {
        printer.hex_string(&[data]);
    }
}

pub(super) fn print_strings(printer: &mut Printer<'_>, dense: DenseStringElementsAttr) {
    let cx = printer.context();
    let strings = dense.strings(cx).iter().map(|&string| StringAttr::from_raw(string).bytes(cx));
    print_nested(printer, dense.ty(cx), strings, |printer, bytes| printer.string(bytes));
}

/// Writes all the elements of `ty` in nested lists, or just one with no brackets.
pub(super) fn print_nested<T>(
    printer: &mut Printer<'_>,
    ty: ShapedType,
    elements: impl ExactSizeIterator<Item = T>,
    mut print: impl FnMut(&mut Printer<'_>, T),
) {
    let shape = if elements.len() > 1 { ty.shape(printer.context()).unwrap_or_default() } else { &[] };
    let (mut index, mut closed) = (vec![0; shape.len()], shape.len());
    printer.list(elements, |printer, element| {
        (0..closed).for_each(|_| printer.text("["));
        print(printer, element);
        closed = 0;
        for (position, &size) in index.iter_mut().zip(shape).rev() {
            *position = (*position + 1) % size;
            if *position > 0 {
                break;
            }
            printer.text("]");
            closed += 1;
        }
    });
}

impl DenseElementsAttrHooks for DenseElementsAttr {
    forward!(normalize(ty: &mut Type, data: &mut Cow<'_, [u8]>));
    forward!(verify(ty: ShapedType, data: &[u8]) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        print_unless_elided(printer, "dense<", &[self.into()], |printer| print_numbers(printer, self));
    }
}

impl DenseStringElementsAttrHooks for DenseStringElementsAttr {
    forward!(normalize(ty: &mut Type, strings: &mut Cow<'_, [Attribute]>));
    forward!(verify(ty: ShapedType, strings: &[Attribute]) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        print_unless_elided(printer, "dense<", &[self.into()], |printer| print_strings(printer, self));
    }
}

impl DenseResourceElementsAttrHooks for DenseResourceElementsAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let key = self.key(printer.context());
        printer.use_resource(key);
        printer.text("dense_resource<");
        printer.keyword_or_string(key);
        printer.text(">");
    }
}
