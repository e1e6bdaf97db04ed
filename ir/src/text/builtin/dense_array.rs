//! The text of flat lists of numbers: `array<i32: 1, 2>`.

use super::number::optional_boolean;
use crate::context::Type;
use crate::prelude::builtin::dense_array::{array_scalar, words_in};
use crate::prelude::builtin::element::{IntegerKind, Scalar};
use crate::prelude::builtin::*;
use crate::support::diagnostic::Result;
use crate::support::number::Integer;
use crate::text::{Delimiter, Parser, Printer, Token};
use smallvec::SmallVec;
use std::borrow::Cow;

type WordList = SmallVec<[i64; 8]>;

impl DenseArrayAttrHooks for DenseArrayAttr {
    forward!(normalize(element_type: &mut Type, words: &mut Cow<'_, [i64]>));
    forward!(verify(element_type: Type, words: &[i64]) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("array")?;
        parser.expect_with("<", "after 'array'")?;
        let (cx, element_type, mut words) = (parser.context(), parser.ty()?, WordList::new());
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
}

impl DenseArrayAttr {
    /// Reads `[1, 2]`.
    pub(crate) fn parse_list(parser: &mut Parser<'_>, element_type: Type) -> Result<Self> {
        let (cx, mut words) = (parser.context(), WordList::new());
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

fn parse_element(parser: &mut Parser<'_>, scalar: Scalar, words: &mut WordList) -> Result<()> {
    let value = match scalar {
        Scalar::Integer(kind) => parse_integer(parser, kind)?,
        Scalar::Float(kind) => parser.float(kind)?.to_bits().into(),
    };
    let mut bytes = vec![0; words_in(scalar) * size_of::<i64>()];
    value.write_le_bytes(&mut bytes);
    words.extend(bytes.as_chunks().0.iter().copied().map(i64::from_le_bytes));
    Ok(())
}
