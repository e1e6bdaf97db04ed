//! Flat lists of numbers: `array<i32: 1, 2>`.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::element::{IntegerKind, Scalar, optional_boolean};
use super::*;
use crate::context::{Context, Type};
use crate::support::diagnostic::Result;
use crate::support::number::{Float, Integer};
use crate::text::{Delimiter, Parser, Printer, Token};

type Words = SmallVec<[i64; 8]>;

impl DenseArrayAttr {
    /// An `array<i32: ...>` of lengths, as segment sizes are.
    pub(crate) fn of_sizes(cx: &Context, sizes: impl IntoIterator<Item = usize>) -> Self {
        let mut words = Words::new();
        for size in sizes {
            words.push(size as i64);
        }
        Self::new(cx, Type::I32, &words)
    }

    /// The number of elements.
    pub fn len(self, cx: &Context) -> usize {
        self.elements(cx).len()
    }

    /// The elements, if they are integers.
    pub fn integers(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = Integer>> {
        let kind = IntegerKind::of(cx, self.element_type(cx))?;
        Some(self.elements(cx).map(move |words| kind.wrap(&Integer::from_words(words))))
    }

    /// The elements, if they are floats.
    pub fn floats(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = Float>> {
        let kind = self.element_type(cx).float_kind(cx)?;
        let bits =
            |words: &[i64]| words.iter().rev().fold(0, |bits, word| bits << 64 | u128::from(word.cast_unsigned()));
        Some(self.elements(cx).map(move |words| Float::from_bits(kind, bits(words))))
    }

    /// Reads `[1, 2]`.
    pub(crate) fn parse_list(parser: &mut Parser<'_>, element_type: Type) -> Result<Self> {
        let (cx, mut words) = (parser.context(), Words::new());
        let scalar = array_scalar(cx, element_type)?;
        parser.each(Delimiter::Square, "", |parser| {
            match element_type {
                Type::I64 => words.push(parser.integer()?),
                // As in MLIR, this form takes a number for a boolean too.
                Type::I1 if parser.peek() == Token::Integer => match (parser.mark(), parser.integer()?) {
                    (_, bit @ (0 | 1)) => words.push(bit),
                    (start, _) => return Err(parser.refuse_at(start, "integer constant out of range")),
                },
                _ => parse_element(parser, scalar, &mut words)?,
            }
            Ok(())
        })?;
        Self::try_new(cx, element_type, &words)
    }

    pub(crate) fn print_elements(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        if self.element_type(cx) == Type::I64 {
            printer.list(self.words(cx), |printer, &word| printer.integer(word));
        } else if let Some(scalar) = Scalar::of(cx, self.element_type(cx)) {
            printer.list(self.elements(cx), |printer, words| {
                scalar.print(printer, &crate::support::number::bytes_of_words(words)[..scalar.size()]);
            });
        }
    }

    fn elements(self, cx: &Context) -> std::slice::ChunksExact<'_, i64> {
        self.words(cx).chunks_exact(Scalar::of(cx, self.element_type(cx)).map_or(1, words_in))
    }
}

fn words_in(scalar: Scalar) -> usize {
    scalar.size().div_ceil(size_of::<i64>())
}

fn array_scalar(cx: &Context, ty: Type) -> Result<Scalar> {
    let Some(scalar) = Scalar::of(cx, ty) else {
        return refuse(format_args!("expected integer or float type, got: '{}'", ty.display(cx)));
    };
    require(scalar.width() == 1 || scalar.width().is_multiple_of(8), "element type bitwidth must be a multiple of 8")?;
    scalar.check_width().map(|()| scalar)
}

fn parse_integer(parser: &mut Parser<'_>, kind: IntegerKind) -> Result<Integer> {
    let start = parser.mark();
    let refusal = match (optional_boolean(parser), kind.width) {
        (Some(value), 1) => return Ok(value.into()),
        (Some(_), _) => "expected i1 type for 'true' or 'false' values",
        (None, width) => match parser.number().filter(|number| !number.is_float) {
            None => "expected integer literal",
            Some(_) if width == 1 => "expected 'true' or 'false' values for i1 type",
            Some(number) => match kind.literal(parser, number)? {
                Some(value) => return Ok(value),
                None => "integer constant out of range",
            },
        },
    };
    Err(parser.refuse_at(start, refusal))
}

fn parse_element(parser: &mut Parser<'_>, scalar: Scalar, words: &mut Words) -> Result<()> {
    let value = match scalar {
        Scalar::Integer(kind) => parse_integer(parser, kind)?,
        Scalar::Float(kind) => parser.float(kind)?.to_bits().into(),
    };
    let mut bytes = vec![0; words_in(scalar) * size_of::<i64>()];
    value.write_le_bytes(&mut bytes);
    for &word in bytes.as_chunks().0 {
        words.push(i64::from_le_bytes(word));
    }
    Ok(())
}

impl DenseArrayAttrHooks for DenseArrayAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("array")?;
        parser.expect_with("<", "after 'array'")?;
        let (cx, element_type, mut words) = (parser.context(), parser.ty()?, Words::new());
        let scalar = array_scalar(cx, element_type)?;
        if !parser.eat(">") {
            parser.expect_with(":", "after dense array type")?;
            parser.each(Delimiter::None, "", |parser| parse_element(parser, scalar, &mut words))?;
            parser.expect_with(">", "to close an array attribute")?;
        }
        Self::try_new(cx, element_type, &words)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("array<");
        printer.ty(self.element_type(cx));
        if !self.words(cx).is_empty() {
            printer.text(": ");
            self.print_elements(printer);
        }
        printer.text(">");
    }

    /// The bits of an element's last word that are beyond its width follow from the rest.
    fn normalize(cx: &Context, element_type: &mut Type, words: &mut Cow<'_, [i64]>) {
        let Some(scalar) = Scalar::of(cx, *element_type) else { return };
        let (step, width) = (words_in(scalar), scalar.width() - (words_in(scalar) as u32 - 1) * 64);
        let last_word = match scalar {
            _ if width == 64 => return,
            Scalar::Integer(kind) => IntegerKind { width, ..kind },
            Scalar::Float(_) => IntegerKind { width, signedness: Signedness::Unsigned },
        };
        for index in (step - 1..words.len()).step_by(step) {
            if let Some(wrapped) =
                last_word.wrap(&words[index].into()).to_i64().filter(|&wrapped| wrapped != words[index])
            {
                words.to_mut()[index] = wrapped;
            }
        }
    }

    fn verify(cx: &Context, element_type: Type, words: &[i64]) -> Result<()> {
        let step = words_in(array_scalar(cx, element_type)?);
        require(words.len().is_multiple_of(step), format_args!("each element takes {step} words"))
    }
}
