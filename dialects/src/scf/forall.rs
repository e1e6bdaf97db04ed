//! `scf.forall` and its terminator.

use std::collections::HashSet;

use tomlir::builtin::{ArrayAttr, DYNAMIC, DenseArrayAttr, OpaqueAttr};
use tomlir::interfaces::{LoopBound, LoopLikeImpl, RegionBranchImpl, RegionSuccessor};
use tomlir::text::{Argument, Delimiter, Elide, OpParser, OpPrinter, Operand};
use tomlir::{Attribute, Builder, Context, Ir, MutableOperands, Region, Result, Rewrite, Type, Value};

use super::{
    DeviceMapping, DeviceMappingArrayAttr, DeviceMappingArrayAttrHooks, DeviceMasking, ForallInParallelOp,
    ForallInParallelOpHooks, ForallOp, ForallOpHooks, IterationSpace, IterationSpaceDirective, ParallelCombining,
    ThreadBody, ThreadBodyDirective, canonicalize,
};

/// A number for each dimension, where `DYNAMIC` stands for the next operand.
#[derive(Clone, Copy)]
pub(super) struct Mixed<'a> {
    numbers: &'a [i64],
    operands: &'a [Value],
}

impl Mixed<'_> {
    pub(super) fn bounds(self) -> impl Iterator<Item = LoopBound> {
        let mut operands = self.operands.iter().map(|&operand| operand.into());
        self.numbers
            .iter()
            .map_while(move |&number| if number == DYNAMIC { operands.next() } else { Some(number.into()) })
    }

    fn is_all(self, number: i64) -> bool {
        self.numbers.iter().all(|&each| each == number)
    }

    fn print(self, printer: &mut OpPrinter<'_>, before: &str) {
        write!(printer, " {before} (");
        printer.list(self.bounds(), |printer, bound| match bound {
            LoopBound::Constant(number) => printer.integer(number),
            LoopBound::Value(value) => printer.operand(value),
        });
        printer.text(")");
    }
}

/// A [`Mixed`] list as it was read.
type ParsedList = (Vec<i64>, Vec<Operand>);

/// Reads `(4, %n)`.
fn parse_list(parser: &mut OpParser<'_>) -> Result<ParsedList> {
    let mut operands = Vec::new();
    let numbers = parser.list(Delimiter::Paren, |parser| {
        if parser.at("%") {
            operands.push(parser.operand()?);
            return Ok(DYNAMIC);
        }
        let mark = parser.mark();
        let number = parser.integer()?;
        if number == DYNAMIC { Err(parser.error_at(mark, "integer value too large")) } else { Ok(number) }
    })?;
    Ok((numbers, operands))
}

/// Reads `in (sizes)` or `= (lower) to (upper) step (steps)`.
fn parse_space(parser: &mut OpParser<'_>, rank: usize) -> Result<[ParsedList; 3]> {
    if parser.eat("in") {
        return Ok([(vec![0; rank], Vec::new()), parse_list(parser)?, (vec![1; rank], Vec::new())]);
    }
    let mut after = |token| parser.expect(token).and_then(|()| parse_list(parser));
    Ok([after("=")?, after("to")?, after("step")?])
}

impl ForallOp {
    /// The lower bounds, the upper bounds and the steps.
    pub(super) fn space(self, ir: &Ir) -> [Mixed<'_>; 3] {
        [
            Mixed { numbers: self.static_lower_bound(ir), operands: self.dynamic_lower_bound(ir) },
            Mixed { numbers: self.static_upper_bound(ir), operands: self.dynamic_upper_bound(ir) },
            Mixed { numbers: self.static_step(ir), operands: self.dynamic_step(ir) },
        ]
    }

    /// The body's arguments: the induction variables, and the shared outputs.
    pub(super) fn arguments(self, ir: &Ir) -> (&[Value], &[Value]) {
        let arguments = self.region(ir).arguments(ir);
        arguments.split_at(self.static_lower_bound(ir).len().min(arguments.len()))
    }
}

impl DeviceMappingArrayAttrHooks for DeviceMappingArrayAttr {
    /// An attribute of a dialect that is not loaded, such as `#gpu.thread<x>`, may have either trait.
    fn check(cx: &Context, mapping: ArrayAttr) -> bool {
        let fits = |entry: &Attribute| {
            entry.has_trait::<DeviceMapping>(cx) || entry.has_trait::<DeviceMasking>(cx) || entry.is::<OpaqueAttr>(cx)
        };
        mapping.elements(cx).iter().all(fits)
    }
}

/// `(%i, %j) in (4, %n)`, or `(%i) = (%a) to (%b) step (2)`.
impl IterationSpaceDirective for IterationSpace {
    fn parse(
        parser: &mut OpParser<'_>,
    ) -> Result<(Vec<Argument>, Vec<Operand>, DenseArrayAttr, Vec<Operand>, DenseArrayAttr, Vec<Operand>, DenseArrayAttr)>
    {
        let counters = parser.list(Delimiter::Paren, |parser| Ok(parser.argument()?.with_type(Type::INDEX)))?;
        let [lower, upper, step] = parse_space(parser, counters.len())?
            .map(|(numbers, operands)| (operands, DenseArrayAttr::new(parser.context(), Type::I64, &numbers)));
        Ok((counters, lower.0, lower.1, upper.0, upper.1, step.0, step.1))
    }

    fn print(
        printer: &mut OpPrinter<'_>,
        counters: &[Value],
        dynamic_lower: &[Value],
        static_lower: DenseArrayAttr,
        dynamic_upper: &[Value],
        static_upper: DenseArrayAttr,
        dynamic_step: &[Value],
        static_step: DenseArrayAttr,
    ) {
        let cx = printer.context();
        let [lower, upper, step] =
            [(dynamic_lower, static_lower), (dynamic_upper, static_upper), (dynamic_step, static_step)]
                .map(|(operands, numbers)| Mixed { numbers: numbers.words(cx), operands });
        printer.text("(");
        printer.operands(counters);
        printer.text(")");
        if lower.is_all(0) && step.is_all(1) {
            upper.print(printer, "in");
        } else {
            lower.print(printer, "=");
            upper.print(printer, "to");
            step.print(printer, "step");
        }
    }
}

/// A body whose terminator is printed only if there are shared outputs for it to write.
impl ThreadBodyDirective for ThreadBody {
    fn parse(parser: &mut OpParser<'_>, arguments: &[Argument], _: &[Operand]) -> Result<Region> {
        parser.region(arguments)
    }

    fn print(printer: &mut OpPrinter<'_>, _: &[Value], outputs: &[Value], body: Region) {
        printer.region(body, if outputs.is_empty() { Elide::ArgumentsAndTerminator } else { Elide::Arguments });
    }
}

impl ForallOpHooks for ForallOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::parallel_loops::simplify_forall(self, b)
    }
}

impl LoopLikeImpl for ForallOp {
    fn inits_mut(self, _: &Ir) -> MutableOperands {
        self.outputs_mut()
    }

    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.arguments(ir).0
    }

    fn lower_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.space(ir)[0].bounds().nth(dimension)
    }

    fn upper_bound(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.space(ir)[1].bounds().nth(dimension)
    }

    fn step(self, ir: &Ir, dimension: usize) -> Option<LoopBound> {
        self.space(ir)[2].bounds().nth(dimension)
    }
}

impl RegionBranchImpl for ForallOp {
    /// The shared outputs are written in place, so no value is passed along any edge.
    fn region_successors(self, ir: &Ir, _: Option<Region>) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::region(self.region(ir), &[]), RegionSuccessor::parent(&[])]
    }
}

impl ForallInParallelOpHooks for ForallInParallelOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        let forall = self.parent_op(ir).and_then(|parent| ir.cast::<ForallOp>(parent));
        let shared: HashSet<_> = forall.iter().flat_map(|forall| forall.arguments(ir).1).collect();
        for op in self.children(ir) {
            let Some(combining) = ir.cast::<ParallelCombining>(op) else {
                return Err(self.error(ir, "expected only ParallelCombiningOpInterface ops"));
            };
            if !combining.destinations(ir).iter().all(|destination| shared.contains(destination)) {
                return Err(op.error(ir, "may only insert into an output block argument"));
            }
        }
        Ok(())
    }
}
