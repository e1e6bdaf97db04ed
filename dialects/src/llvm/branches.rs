//! What branches pass to their successors, and the text of lists of successors.

use tomlir::builtin::{DenseElementsAttr, IntegerType, VectorType};
use tomlir::interfaces::BranchLikeImpl;
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Block, Ir, MutableOperands, Result, Type, Value};

use super::syntax::parse_typed_operands;
use super::*;

impl BranchLikeImpl for BrOp {
    fn successor_operands_mut(self, _: &Ir, _: usize) -> MutableOperands {
        self.dest_operands_mut()
    }
}

impl BranchLikeImpl for CondBrOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        [self.true_dest_operands_mut(), self.false_dest_operands_mut()][successor]
    }
}

impl BranchLikeImpl for SwitchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        successor.checked_sub(1).map_or(self.default_operands_mut(), |case| self.case_operands_mut(case))
    }
}

impl BranchLikeImpl for IndirectBrOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        self.succ_operands_mut(successor)
    }
}

/// Successors, with the operands of each and the types of them all.
#[derive(Default)]
struct Successors {
    blocks: Vec<Block>,
    operands: Vec<Vec<Operand>>,
    types: Vec<Type>,
}

impl Successors {
    fn parse_one(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        self.blocks.push(parser.successor()?);
        self.operands.push(if parser.at("(") { parse_typed_operands(parser, &mut self.types)? } else { Vec::new() });
        Ok(())
    }
}

impl SwitchCasesDirective for SwitchCases {
    fn parse(
        parser: &mut OpParser<'_>,
        ty: Type,
    ) -> Result<(Option<DenseElementsAttr>, Vec<Block>, Vec<Vec<Operand>>, Vec<Type>)> {
        let (cx, mut cases) = (parser.context(), Successors::default());
        let width = ty.cast::<IntegerType>(cx).ok_or_else(|| parser.error("expected an integer type"))?.width(cx);
        let values = parser.list(Delimiter::Square, |parser| {
            let (start, value) = (parser.mark(), parser.big_integer()?);
            if !value.fits_signed(width) && !value.fits_unsigned(width) {
                return Err(
                    parser.error_at(start, format_args!("case value {value} does not fit in '{}'", ty.display(cx)))
                );
            }
            parser.expect(":")?;
            cases.parse_one(parser).map(|()| value)
        })?;
        let values = match values.len() {
            0 => None,
            count => {
                Some(DenseElementsAttr::from_integers(cx, VectorType::try_new(cx, &[count as i64], ty, &[])?, values)?)
            }
        };
        Ok((values, cases.blocks, cases.operands, cases.types))
    }

    fn print(
        printer: &mut OpPrinter<'_>,
        ty: Type,
        values: Option<DenseElementsAttr>,
        blocks: &[Block],
        operands: &[&[Value]],
        _: &[Type],
    ) {
        let cx = printer.context();
        // With no cases, the text cannot say that there is an attribute.
        if values.is_some() && blocks.is_empty() {
            return printer.decline();
        }
        printer.text("[");
        let values = values.and_then(|values| values.integers(cx)).into_iter().flatten();
        for (index, ((value, &block), operands)) in values.zip(blocks).zip(operands).enumerate() {
            printer.text(if index == 0 { "" } else { "," });
            printer.newline();
            write!(printer, "  {}: ", value.wrap_signed(ty.bit_width(cx).unwrap_or(64)));
            printer.successor_with_operands(block, operands);
        }
        printer.newline();
        printer.text("]");
    }
}

impl DestinationsDirective for Destinations {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Vec<Block>, Vec<Vec<Operand>>, Vec<Type>)> {
        let mut all = Successors::default();
        parser.list(Delimiter::Square, |parser| all.parse_one(parser))?;
        Ok((all.blocks, all.operands, all.types))
    }

    fn print(printer: &mut OpPrinter<'_>, blocks: &[Block], operands: &[&[Value]], _: &[Type]) {
        printer.text("[");
        for (index, (&block, operands)) in blocks.iter().zip(operands).enumerate() {
            printer.text(if index == 0 { "" } else { "," });
            printer.newline();
            printer.successor_with_operands(block, operands);
        }
        if !blocks.is_empty() {
            printer.newline();
        }
        printer.text("]");
    }
}
