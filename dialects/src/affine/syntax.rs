//! The custom directives: maps and sets with their operands, loop bounds, and subscripts.

use tomlir::affine::{AffineExprKind, AffineInput};
use tomlir::builtin::{AffineMap, IntegerAttr, IntegerSet};
use tomlir::text::{Delimiter, Mark, OpParser, OpPrinter, Operand, Token};
use tomlir::{Attribute, Result, Type, Value};

use super::{AppliedMap, AppliedMapDirective, Bound, BoundDirective, Condition, ConditionDirective, ReducedMap};
use super::{ReducedMapDirective, Step, StepDirective, Subscripts, SubscriptsDirective, index_attribute};

/// `(%i, %j)[%n]`, as the operands of a map or set are written.
struct InputList {
    operands: Vec<Operand>,
    dims: usize,
}

impl InputList {
    fn parse(parser: &mut OpParser<'_>) -> Result<Self> {
        let mut operands = parser.operands(Delimiter::Paren)?;
        let dims = operands.len();
        if parser.at("[") {
            operands.extend(parser.operands(Delimiter::Square)?);
        }
        Ok(Self { operands, dims })
    }

    /// The operands, if they suit `what`, which has these numbers of dimensions and symbols.
    fn expect(self, parser: &OpParser<'_>, what: &str, dims: u32, symbols: u32) -> Result<Vec<Operand>> {
        let wrong = if self.dims != dims as usize {
            "dim"
        } else if self.operands.len() - self.dims != symbols as usize {
            "symbol"
        } else {
            return Ok(self.operands);
        };
        let message = format_args!("{wrong} operand count and {what} {wrong} count must match");
        Err(parser.error_at(parser.name_mark(), message))
    }
}

fn print_applied(printer: &mut OpPrinter<'_>, map_or_set: impl Into<Attribute>, dims: u32, operands: &[Value]) {
    let (dims, symbols) = operands.split_at(operands.len().min(dims as usize));
    printer.attribute(map_or_set);
    printer.text("(");
    printer.operands(dims);
    printer.text(")");
    if !symbols.is_empty() {
        printer.text("[");
        printer.operands(symbols);
        printer.text("]");
    }
}

impl AppliedMapDirective for AppliedMap {
    fn parse(parser: &mut OpParser<'_>) -> Result<(AffineMap, Vec<Operand>)> {
        let (map, inputs) = (parser.attribute_of::<AffineMap>()?, InputList::parse(parser)?);
        let cx = parser.context();
        if inputs.dims != map.dims(cx) as usize || inputs.operands.len() != map.input_count(cx) {
            return Err(parser.error_at(parser.name_mark(), "dimension or symbol index mismatch"));
        }
        Ok((map, inputs.operands))
    }

    fn print(printer: &mut OpPrinter<'_>, map: AffineMap, operands: &[Value]) {
        print_applied(printer, map, map.dims(printer.context()), operands);
    }
}

/// As in MLIR, only the total number of operands matters here, and the verifier checks that.
impl ReducedMapDirective for ReducedMap {
    fn parse(parser: &mut OpParser<'_>) -> Result<(AffineMap, Vec<Operand>)> {
        Ok((parser.attribute_of()?, InputList::parse(parser)?.operands))
    }

    fn print(printer: &mut OpPrinter<'_>, map: AffineMap, operands: &[Value]) {
        AppliedMap::print(printer, map, operands);
    }
}

impl ConditionDirective for Condition {
    fn parse(parser: &mut OpParser<'_>) -> Result<(IntegerSet, Vec<Operand>, Vec<Type>)> {
        let (set, cx) = (parser.attribute_of::<IntegerSet>()?, parser.context());
        let operands = InputList::parse(parser)?.expect(parser, "integer set", set.dims(cx), set.symbols(cx))?;
        let types = vec![Type::INDEX; operands.len()];
        Ok((set, operands, types))
    }

    fn print(printer: &mut OpPrinter<'_>, set: IntegerSet, operands: &[Value], _: &[Type]) {
        print_applied(printer, set, set.dims(printer.context()), operands);
    }
}

/// `4`, `%n`, or a map with its operands. If that has several results, `min` or `max` comes first.
impl BoundDirective for Bound {
    fn parse(parser: &mut OpParser<'_>, prefix: &'static str) -> Result<(AffineMap, Vec<Operand>)> {
        let (cx, has_prefix) = (parser.context(), parser.eat(prefix));
        if parser.at("%") {
            let operand = parser.operand()?;
            if parser.at(",") {
                return Err(parser.error_at(parser.name_mark(), "expected only one loop bound operand"));
            }
            return Ok((AffineMap::symbol_identity(cx), vec![operand]));
        }
        let start = parser.mark();
        // The usual bound need not become an attribute first.
        if parser.peek() == Token::Integer {
            let value =
                parser.integer().map_err(|_| parser.error_at(start, "integer constant out of range for attribute"));
            return Ok((AffineMap::constant(cx, value?), Vec::new()));
        }
        let bound = parser.attribute_with_type(Type::INDEX)?;
        if let Some(number) = bound.cast::<IntegerAttr>(cx) {
            return Ok((AffineMap::constant(cx, small(parser, start, number)?), Vec::new()));
        }
        let Some(map) = bound.cast::<AffineMap>(cx) else {
            return Err(parser.error_at(parser.name_mark(), "expected valid affine map representation for loop bounds"));
        };
        let operands = InputList::parse(parser)?.expect(parser, "affine map", map.dims(cx), map.symbols(cx))?;
        if map.results(cx).len() > 1 && !has_prefix {
            let side = if prefix == "max" { "lower" } else { "upper" };
            let message = format_args!("{side} loop bound affine map with multiple results requires '{prefix}' prefix");
            return Err(parser.error_at(start, message));
        }
        Ok((map, operands))
    }

    fn print(printer: &mut OpPrinter<'_>, prefix: &'static str, map: AffineMap, operands: &[Value]) {
        let cx = printer.context();
        if let [result] = map.results(cx) {
            match (result.kind(cx), operands) {
                (AffineExprKind::Constant(value), []) => return printer.integer(value),
                (AffineExprKind::Input(AffineInput::Symbol(_)), &[operand]) => return printer.operand(operand),
                _ => {}
            }
        } else {
            printer.text(prefix);
            printer.text(" ");
        }
        print_applied(printer, map, map.dims(cx), operands);
    }
}

fn small(parser: &OpParser<'_>, start: Mark, number: IntegerAttr) -> Result<i64> {
    number.value(parser.context()).to_i64().ok_or_else(|| parser.error_at(start, "integer value too large"))
}

/// ` step 4`, or nothing for 1. The generic form has no such default.
impl StepDirective for Step {
    fn parse(parser: &mut OpParser<'_>) -> Result<IntegerAttr> {
        if !parser.eat("step") {
            return Ok(index_attribute(parser.context(), 1));
        }
        let (start, step) = (parser.mark(), parser.attribute_with_type(Type::INDEX)?);
        match step.cast::<IntegerAttr>(parser.context()) {
            Some(step) if small(parser, start, step)? >= 0 => Ok(step),
            _ => Err(parser.error_at(start, "expected step to be representable as a positive signed integer")),
        }
    }

    fn print(printer: &mut OpPrinter<'_>, step: IntegerAttr) {
        if step.value(printer.context()).to_i64() != Some(1) {
            printer.text(" step ");
            printer.attribute_without_type(step);
        }
    }
}

/// `[%i + 1, symbol(%n)]`: a map's results, with its operands in place of its inputs.
impl SubscriptsDirective for Subscripts {
    #[inline]
    fn parse(parser: &mut OpParser<'_>) -> Result<(AffineMap, Vec<Operand>)> {
        parser.affine_subscripts(Delimiter::Square)
    }

    #[inline]
    fn print(printer: &mut OpPrinter<'_>, map: AffineMap, operands: &[Value]) {
        printer.text("[");
        printer.affine_subscripts(map, operands);
        printer.text("]");
    }
}
