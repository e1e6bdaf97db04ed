//! The custom directives of `affine.parallel`.

use std::collections::HashMap;

use tomlir::affine::{AffineExpr, AffineInput};
use tomlir::builtin::{AffineMap, ArrayAttr, DenseElementsAttr, IntegerAttr, RankedTensorType};
use tomlir::text::{Argument, Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Attribute, Result, Type, Value};

use super::{Bounds, GroupedMap, number};
use crate::affine::applied::{Inputs, operand_for};
use crate::affine::{
    BoundGroups, BoundGroupsDirective, Counters, CountersDirective, ReductionKinds, ReductionKindsDirective, Steps,
    StepsDirective,
};
use crate::arith::AtomicRMWKind;

/// `(%i, %j)`
impl CountersDirective for Counters {
    fn parse(parser: &mut OpParser<'_>) -> Result<Vec<Argument>> {
        parser.list(Delimiter::Paren, |parser| Ok(parser.argument()?.with_type(Type::INDEX)))
    }

    fn print(printer: &mut OpPrinter<'_>, counters: &[Value]) {
        printer.text("(");
        printer.operands(counters);
        printer.text(")");
    }
}

/// `(0, max(%a, 1)) to (8, %b)`
impl BoundGroupsDirective for BoundGroups {
    fn parse(
        parser: &mut OpParser<'_>,
    ) -> Result<(AffineMap, DenseElementsAttr, AffineMap, DenseElementsAttr, Vec<Operand>)> {
        let mut operands = Vec::new();
        let (lower, lower_groups) = parse_bounds(parser, "max", &mut operands)?;
        parser.expect("to")?;
        let (upper, upper_groups) = parse_bounds(parser, "min", &mut operands)?;
        Ok((lower, lower_groups, upper, upper_groups, operands))
    }

    fn print(
        printer: &mut OpPrinter<'_>,
        lower: AffineMap,
        lower_groups: DenseElementsAttr,
        upper: AffineMap,
        upper_groups: DenseElementsAttr,
        operands: &[Value],
    ) {
        let [lower, upper] = Bounds::pair(printer.context(), (lower, lower_groups), (upper, upper_groups), operands);
        printer.text("(");
        print_bounds(printer, lower, "max(");
        printer.text(") to (");
        print_bounds(printer, upper, "min(");
        printer.text(")");
    }
}

/// Reads a bound for each dimension, joins them into one map, and appends that map's operands to `all_operands`.
fn parse_bounds(parser: &mut OpParser<'_>, prefix: &str, all_operands: &mut Vec<Operand>) -> Result<GroupedMap> {
    let cx = parser.context();
    let groups = parser.list(Delimiter::Paren, |parser| {
        if parser.eat(prefix) { parser.affine_subscripts(Delimiter::Paren) } else { parser.affine_subscript() }
    })?;
    let (mut inputs, mut results, mut sizes, mut written) = (Inputs::default(), Vec::new(), Vec::new(), HashMap::new());
    for (map, operands) in groups {
        let mut renumbered = Vec::new();
        for (position, operand) in (0..).zip(operands) {
            let value = parser.resolve(operand, Type::INDEX)?;
            written.entry(value).or_insert(operand);
            renumbered.push(if position < map.dims(cx) { inputs.dim(cx, value) } else { inputs.symbol(cx, value) });
        }
        let renumber = |input: AffineInput| Some(operand_for(input, map.dims(cx), &renumbered));
        results.extend(map.results(cx).iter().map(|result| result.substitute_with(cx, renumber)));
        sizes.push(map.results(cx).len() as i64);
    }
    let (map, values) = inputs.finish(cx, &results);
    all_operands.extend(values.iter().map(|value| written[value]));
    let ty = RankedTensorType::new(cx, &[sizes.len() as i64], Type::I32, None);
    Ok((map, DenseElementsAttr::from_integers(cx, ty, sizes)?))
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

/// ` step (1, 2)`, or nothing if each is 1.
impl StepsDirective for Steps {
    fn parse(parser: &mut OpParser<'_>, counters: &[Argument]) -> Result<ArrayAttr> {
        let cx = parser.context();
        let steps = if parser.eat("step") { parse_steps(parser)? } else { vec![1; counters.len()] };
        let steps: Vec<Attribute> =
            steps.into_iter().map(|step| IntegerAttr::new(cx, Type::I64, step).into()).collect();
        Ok(ArrayAttr::new(cx, &steps))
    }

    fn print(printer: &mut OpPrinter<'_>, _: &[Value], steps: ArrayAttr) {
        let cx = printer.context();
        let steps = || steps.elements(cx).iter().filter_map(|&step| number(cx, step));
        if steps().any(|step| step != 1) {
            printer.text(" step (");
            printer.list(steps(), |printer, step| printer.affine_subscript(AffineExpr::constant(cx, step), &[], &[]));
            printer.text(")");
        }
    }
}

fn parse_steps(parser: &mut OpParser<'_>) -> Result<Vec<i64>> {
    let (cx, (map, _)) = (parser.context(), parser.affine_subscripts(Delimiter::Paren)?);
    let steps: Option<_> = map.results(cx).iter().map(|step| step.as_constant(cx)).collect();
    steps.ok_or_else(|| parser.error_at(parser.name_mark(), "steps must be constant integers"))
}

/// ` reduce ("addf", "muli")`, or nothing if there are none.
impl ReductionKindsDirective for ReductionKinds {
    fn parse(parser: &mut OpParser<'_>) -> Result<ArrayAttr> {
        let kinds = if parser.eat("reduce") { parser.list(Delimiter::Paren, parse_reduction)? } else { Vec::new() };
        Ok(ArrayAttr::new(parser.context(), &kinds))
    }

    fn print(printer: &mut OpPrinter<'_>, kinds: ArrayAttr) {
        let cx = printer.context();
        if !kinds.elements(cx).is_empty() {
            let kinds = kinds.elements(cx).iter().filter_map(|&kind| AtomicRMWKind::from_attribute(cx, kind));
            printer.text(" reduce (");
            printer.list(kinds, |printer, kind| write!(printer, "\"{kind}\""));
            printer.text(")");
        }
    }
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
