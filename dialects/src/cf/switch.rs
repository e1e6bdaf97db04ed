//! `cf.switch`: the text of its cases.

use tomlir::builtin::{DenseElementsAttr, IntegerType, Signedness, VectorType};
use tomlir::interfaces::BranchLikeImpl;
use tomlir::number::Integer;
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Block, Builder, Context, Ir, MutableOperands, Result, Type, Value};

use super::{SwitchCases, SwitchCasesDirective, SwitchOp};

impl SwitchOp {
    /// Builds a switch. Each case is a value, a block and the operands for that block.
    ///
    /// # Panics
    /// If there are cases, and `flag` is no integer.
    pub fn build(
        b: &mut Builder<'_>,
        flag: Value,
        default: Block,
        default_operands: &[Value],
        cases: &[(Integer, Block, &[Value])],
    ) -> Self {
        let blocks: Vec<_> = cases.iter().map(|case| case.1).collect();
        let operands: Vec<_> = cases.iter().map(|case| case.2).collect();
        let op = Self::raw_build(b, flag, default_operands, &operands, default, &blocks);
        if !cases.is_empty() {
            let ty = flag.ty(b).cast(b).expect("the flag of a switch is an integer");
            let values = case_values(b, ty, cases.iter().map(|case| case.0.clone()).collect());
            op.set_case_values(b, Some(values.expect("a vector holds integers of any type")));
        }
        op
    }
}

/// Reads `(%a, %b : i32, f32)` if it is next, and appends the types to `types`.
fn parse_operands(parser: &mut OpParser<'_>, types: &mut Vec<Type>) -> Result<Vec<Operand>> {
    if !parser.eat("(") {
        return Ok(Vec::new());
    }
    let (start, operands) = (parser.mark(), parser.operands(Delimiter::None)?);
    parser.expect(":")?;
    let own_types = parser.types()?;
    if operands.len() != own_types.len() {
        let counts = format_args!("got {} operands and {} types", operands.len(), own_types.len());
        return Err(parser.error_at(start, format_args!("number of operands and types do not match: {counts}")));
    }
    parser.expect(")")?;
    types.extend(own_types);
    Ok(operands)
}

fn parse_value(parser: &mut OpParser<'_>, flag: IntegerType) -> Result<Integer> {
    let (start, value, width) = (parser.mark(), parser.big_integer()?, flag.width(parser.context()));
    if !value.fits_signed(width) && !value.fits_unsigned(width) {
        let flag = Type::from(flag).display(parser.context());
        return Err(parser.error_at(start, format_args!("case value {value} does not fit in '{flag}'")));
    }
    Ok(value)
}

/// mlir-opt writes a case as unsigned, but reads only what fits an `i64`. Other cases are written by their type.
fn written_value(cx: &Context, value: &Integer, flag: IntegerType) -> Integer {
    let (width, unsigned) = (flag.width(cx), value.wrap_unsigned(flag.width(cx)));
    if unsigned.to_i64().is_some() || flag.signedness(cx) == Signedness::Unsigned {
        unsigned
    } else {
        value.wrap_signed(width)
    }
}

impl SwitchCasesDirective for SwitchCases {
    fn parse(
        parser: &mut OpParser<'_>,
        flag: Type,
    ) -> Result<(Option<DenseElementsAttr>, Vec<Block>, Vec<Vec<Operand>>, Vec<Type>)> {
        let cx = parser.context();
        let flag = flag.cast::<IntegerType>(cx).ok_or_else(|| parser.error("expected a flag of an integer type"))?;
        let (mut values, mut blocks, mut operands, mut types) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        while parser.eat(",") {
            values.push(parse_value(parser, flag)?);
            parser.expect(":")?;
            blocks.push(parser.successor()?);
            operands.push(parse_operands(parser, &mut types)?);
        }
        let values = (!values.is_empty()).then(|| case_values(cx, flag, values)).transpose()?;
        Ok((values, blocks, operands, types))
    }

    fn print(
        printer: &mut OpPrinter<'_>,
        flag: Type,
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
        let Some((values, flag)) = values.and_then(|values| values.integers(cx)).zip(flag.cast::<IntegerType>(cx))
        else {
            return;
        };
        for ((value, &block), operands) in values.zip(blocks).zip(operands) {
            printer.text(",");
            printer.newline();
            write!(printer, "  {}: ", written_value(cx, &value, flag));
            printer.successor_with_operands(block, operands);
        }
        printer.newline();
    }
}

fn case_values(cx: &Context, flag: IntegerType, values: Vec<Integer>) -> Result<DenseElementsAttr> {
    let ty = VectorType::try_new(cx, &[values.len() as i64], flag, &[])?;
    DenseElementsAttr::from_integers(cx, ty, values)
}

impl BranchLikeImpl for SwitchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        match successor.checked_sub(1) {
            Some(case) => self.case_operands_mut(case),
            None => self.default_operands_mut(),
        }
    }
}
