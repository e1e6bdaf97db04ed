//! `(%i, %j) = (0, max(%a, 1)) to (8, %b) step (1, 2) reduce ("addf") -> (f32) { ... }`

use tomlir::affine::{AffineExpr, AffineInput};
use tomlir::builtin::{AffineMap, ArrayAttr, DenseElementsAttr, IntegerAttr, RankedTensorType};
use tomlir::text::{Delimiter, Elide, OpParser, OpPrinter};
use tomlir::{Attribute, Context, OpState, Result, Type};

use super::Bounds;
use crate::affine::ParallelOp;
use crate::affine::applied::{Inputs, operand_for};
use crate::arith::AtomicRMWKind;

const LOWER: [&str; 2] = ["lowerBoundsMap", "lowerBoundsGroups"];
const UPPER: [&str; 2] = ["upperBoundsMap", "upperBoundsGroups"];

pub(super) fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
    let cx = parser.context();
    let counters = parser.list(Delimiter::Paren, |parser| Ok(parser.argument()?.with_type(Type::INDEX)))?;
    parser.expect("=")?;
    parse_bounds(parser, state, "max", LOWER)?;
    parser.expect("to")?;
    parse_bounds(parser, state, "min", UPPER)?;
    let steps = if parser.eat("step") { parse_steps(parser)? } else { vec![1; counters.len()] };
    let reductions = if parser.eat("reduce") { parser.list(Delimiter::Paren, parse_reduction)? } else { Vec::new() };
    state.set_attribute(cx, "steps", numbers(cx, &steps)).set_attribute(
        cx,
        "reductions",
        ArrayAttr::new(cx, &reductions),
    );
    state.add_result_types(parser.optional_arrow_types()?).add_region(parser.region(&counters)?);
    parser.attr_dict(state)
}

fn numbers(cx: &Context, values: &[i64]) -> ArrayAttr {
    let elements: Vec<Attribute> = values.iter().map(|&value| IntegerAttr::new(cx, Type::I64, value).into()).collect();
    ArrayAttr::new(cx, &elements)
}

/// Reads a bound for each dimension, and joins them into one map.
fn parse_bounds(parser: &mut OpParser<'_>, state: &mut OpState, prefix: &str, names: [&str; 2]) -> Result<()> {
    let cx = parser.context();
    let groups = parser.list(Delimiter::Paren, |parser| {
        if parser.eat(prefix) { parser.affine_subscripts(Delimiter::Paren) } else { parser.affine_subscript() }
    })?;
    let (mut inputs, mut results, mut sizes) = (Inputs::default(), Vec::new(), Vec::new());
    for (map, operands) in groups {
        let mut renumbered = Vec::new();
        for (position, operand) in (0..).zip(operands) {
            let value = parser.resolve(operand, Type::INDEX)?;
            renumbered.push(if position < map.dims(cx) { inputs.dim(cx, value) } else { inputs.symbol(cx, value) });
        }
        let renumber = |input: AffineInput| Some(operand_for(input, map.dims(cx), &renumbered));
        results.extend(map.results(cx).iter().map(|result| result.substitute_with(cx, renumber)));
        sizes.push(map.results(cx).len() as i64);
    }
    let (map, operands): (AffineMap, _) = inputs.finish(cx, &results);
    let ty = RankedTensorType::new(cx, &[sizes.len() as i64], Type::I32, None);
    let sizes = DenseElementsAttr::from_integers(cx, ty, sizes)?;
    state.add_operands(operands).set_attribute(cx, names[0], map).set_attribute(cx, names[1], sizes);
    Ok(())
}

fn parse_steps(parser: &mut OpParser<'_>) -> Result<Vec<i64>> {
    let (cx, (map, _)) = (parser.context(), parser.affine_subscripts(Delimiter::Paren)?);
    let steps: Option<_> = map.results(cx).iter().map(|step| step.as_constant(cx)).collect();
    steps.ok_or_else(|| parser.error_at(parser.name_mark(), "steps must be constant integers"))
}

fn parse_reduction(parser: &mut OpParser<'_>) -> Result<Attribute> {
    let (start, name) = (parser.mark(), parser.string()?);
    let name = String::from_utf8_lossy(&name);
    let kinds = || (0..).map_while(AtomicRMWKind::from_value);
    kinds().find(|kind| kind.to_string() == name).map(|kind| kind.to_attribute(parser.context())).ok_or_else(|| {
        let cases = kinds().map(|kind| kind.to_string()).collect::<Vec<_>>().join(", ");
        parser.error_at(start, format_args!("invalid reduction value: {name:?}; expected one of [{cases}]"))
    })
}

pub(super) fn print(printer: &mut OpPrinter<'_>, op: ParallelOp) {
    let ir = printer.ir();
    printer.text(" (");
    printer.operands(op.region(ir).arguments(ir));
    printer.text(") = (");
    print_bounds(printer, op.lower(ir), "max(");
    printer.text(") to (");
    print_bounds(printer, op.upper(ir), "min(");
    printer.text(")");
    if op.step_sizes(ir).any(|step| step != 1) {
        printer.text(" step (");
        printer.list(op.step_sizes(ir), |printer, step| {
            printer.affine_subscript(AffineExpr::constant(ir, step), &[], &[])
        });
        printer.text(")");
    }
    if !op.results(ir).is_empty() {
        printer.text(" reduce (");
        printer.list(op.reduction_kinds(ir), |printer, kind| write!(printer, "\"{kind}\""));
        printer.text(") -> (");
        printer.types_of(op.results(ir));
        printer.text(")");
    }
    printer.text(" ");
    printer.region(op.region(ir), Elide::ArgumentsAndTerminator);
    printer.attr_dict(*op, &[LOWER[0], LOWER[1], UPPER[0], UPPER[1], "steps", "reductions"]);
}

fn print_bounds(printer: &mut OpPrinter<'_>, bounds: Bounds<'_>, opening: &str) {
    let ir = printer.ir();
    let (dims, symbols) = bounds.operands.split_at(bounds.map.dims(ir) as usize);
    printer.list(bounds.results(ir), |printer, results| {
        let (opening, closing) = if results.len() == 1 { ("", "") } else { (opening, ")") };
        printer.text(opening);
        printer.list(results, |printer, &result| printer.affine_subscript(result, dims, symbols));
        printer.text(closing);
    });
}
