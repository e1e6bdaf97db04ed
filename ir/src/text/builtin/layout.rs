//! The text of affine maps, integer sets and strided layouts.

use crate::context::affine::AffineExpr;
use crate::prelude::builtin::*;
use crate::support::diagnostic::Result;
use crate::text::{Delimiter, Parser, Printer};

impl AffineMapHooks for AffineMap {
    forward!(verify(dims: u32, symbols: u32, results: &[AffineExpr]) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("affine_map")?;
        parser.expect_with("<", "in affine map")?;
        let map = parser.affine_map()?;
        parser.expect_with(">", "in affine map").map(|()| map)
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("affine_map<");
        printer.affine_map(self);
        printer.text(">");
    }
}

impl IntegerSetHooks for IntegerSet {
    forward!(verify(dims: u32, symbols: u32, constraints: &[AffineExpr], equalities: &[i64]) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("affine_set")?;
        parser.expect_with("<", "in integer set")?;
        let set = parser.integer_set()?;
        parser.expect_with(">", "in integer set").map(|()| set)
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("affine_set<");
        printer.integer_set(self);
        printer.text(">");
    }
}

impl StridedLayoutAttrHooks for StridedLayoutAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("strided")?;
        parser.expect_with("<", "after 'strided'")?;
        let (strides, mut offset) = (parser.list(Delimiter::Square, parse_stride)?, 0);
        if !parser.eat(">") {
            parser.expect(",")?;
            parser.expect_with("offset", "after comma")?;
            parser.expect_with(":", "after 'offset'")?;
            offset = parse_stride(parser)?;
            parser.expect(">")?;
        }
        Self::try_new(parser.context(), offset, &strides)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("strided<[");
        printer.list(self.strides(cx), |printer, &stride| printer.size(stride));
        printer.text("]");
        if self.offset(cx) != 0 {
            printer.text(", offset: ");
            printer.size(self.offset(cx));
        }
        printer.text(">");
    }
}

fn parse_stride(parser: &mut Parser<'_>) -> Result<i64> {
    if parser.eat("?") {
        return Ok(DYNAMIC);
    }
    let (start, sign) = (parser.mark(), if parser.eat("-") { -1 } else { 1 });
    let magnitude = parser.optional_unsigned::<i64>();
    magnitude
        .map(|magnitude| sign * magnitude)
        .ok_or_else(|| parser.refuse_at(start, "expected a 64-bit signed integer or '?'"))
}
