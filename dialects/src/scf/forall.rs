//! `scf.forall` and its terminator.

use std::collections::HashSet;

use tomlir::builtin::{ArrayAttr, DYNAMIC, DenseArrayAttr, OpaqueAttr};
use tomlir::interfaces::{LoopBound, LoopLikeImpl, RegionBranchImpl, RegionSuccessor};
use tomlir::text::{Delimiter, Elide, OpParser, OpPrinter, Operand};
use tomlir::{Attribute, Context, Diagnostic, Ir, MutableOperands, OpState, Region, Result, Type, Value};

use super::{
    DeviceMapping, DeviceMappingArrayAttr, DeviceMappingArrayAttrHooks, DeviceMasking, ForallInParallelOp,
    ForallInParallelOpHooks, ForallOp, ForallOpHooks, ParallelCombining, first_type_mismatch,
};

const STATIC_LISTS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// A number for each dimension, where `DYNAMIC` stands for the next operand.
#[derive(Clone, Copy)]
struct Mixed<'a> {
    numbers: &'a [i64],
    operands: &'a [Value],
}

impl Mixed<'_> {
    fn bounds(self) -> impl Iterator<Item = LoopBound> {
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

    /// How it fails to have `rank` entries, if it does.
    fn fault(self, noun: &str, rank: usize) -> Option<String> {
        if self.numbers.len() != rank {
            return Some(format!("expected {rank} {noun} values, got {}", self.numbers.len()));
        }
        let needed = self.numbers.iter().filter(|&&number| number == DYNAMIC).count();
        (self.operands.len() != needed).then(|| format!("expected {needed} dynamic {noun} values"))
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
    fn space(self, ir: &Ir) -> [Mixed<'_>; 3] {
        [
            Mixed { numbers: self.static_lower_bound(ir), operands: self.dynamic_lower_bound(ir) },
            Mixed { numbers: self.static_upper_bound(ir), operands: self.dynamic_upper_bound(ir) },
            Mixed { numbers: self.static_step(ir), operands: self.dynamic_step(ir) },
        ]
    }

    /// The body's arguments: the induction variables, and the shared outputs.
    fn arguments(self, ir: &Ir) -> (&[Value], &[Value]) {
        let arguments = self.region(ir).arguments(ir);
        arguments.split_at(self.static_lower_bound(ir).len().min(arguments.len()))
    }

    fn verify_arguments(self, ir: &Ir, rank: usize) -> Result<()> {
        let ((counters, shared), outputs) = (self.arguments(ir), self.outputs(ir));
        if counters.len() + shared.len() != rank + outputs.len() {
            return Err(self.error(ir, format_args!("region expects {rank} arguments")));
        }
        if let Some(index) = counters.iter().position(|counter| counter.ty(ir) != Type::INDEX) {
            return Err(self.error(ir, format_args!("expects {index}-th block argument to be an index")));
        }
        if let Some(index) = first_type_mismatch(ir, outputs, shared) {
            let message = format!("type mismatch between {index}-th output and corresponding block argument");
            return Err(self.error(ir, message));
        }
        Ok(())
    }

    fn verify_results(self, ir: &Ir) -> Result<()> {
        let (outputs, results) = (self.outputs(ir), self.finals(ir));
        if results.len() != outputs.len() {
            let message = format!("produces {} results, but has only {} outputs", results.len(), outputs.len());
            return Err(self.error(ir, message));
        }
        let Some(index) = first_type_mismatch(ir, outputs, results) else { return Ok(()) };
        let (output, result) = (outputs[index].ty(ir).display(ir), results[index].ty(ir).display(ir));
        let operand = format!("operand #{} ('{output}')", self.outputs_mut().range(ir).start + index);
        Err(self.error(ir, format!("expected type of {operand} to match type of corresponding result ('{result}')")))
    }

    fn verify_mapping(self, ir: &Ir, rank: usize) -> Result<()> {
        let entries = self.mapping(ir).map(|mapping| mapping.elements(ir)).unwrap_or_default();
        if entries.is_empty() || entries.iter().any(|entry| entry.is::<OpaqueAttr>(ir)) {
            return Ok(());
        }
        if entries.iter().filter(|entry| entry.has_trait::<DeviceMapping>(ir)).count() != rank {
            return Err(self.error(ir, "mapping attribute size must match op rank"));
        }
        if entries.iter().filter(|entry| entry.has_trait::<DeviceMasking>(ir)).count() > 1 {
            return Err(self.error(ir, "mapping supports at most one device masking attribute"));
        }
        Ok(())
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

impl ForallOpHooks for ForallOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let mut arguments = parser.list(Delimiter::Paren, |parser| Ok(parser.argument()?.with_type(Type::INDEX)))?;
        let space = parse_space(parser, arguments.len())?;
        for (name, (numbers, operands)) in STATIC_LISTS.into_iter().zip(&space) {
            state.set_attribute(cx, name, DenseArrayAttr::new(cx, Type::I64, numbers));
            parser.add_operands(state, operands, Type::INDEX)?;
        }
        if parser.eat("shared_outs") {
            let ((shared, outputs), types) = (parser.assignments()?, parser.optional_arrow_types()?);
            parser.add_typed_operands(state, &outputs, &types)?;
            arguments.extend(shared.into_iter().zip(&types).map(|(argument, &ty)| argument.with_type(ty)));
            state.add_result_types(types);
        }
        let [lower, upper, step] = space.map(|(_, operands)| operands.len());
        state.set_operand_group_sizes(cx, &[lower, upper, step, state.result_types().len()]);
        state.add_region(parser.region(&arguments)?);
        parser.attr_dict(state)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        let ((counters, shared), [lower, upper, step]) = (self.arguments(ir), self.space(ir));
        printer.text(" (");
        printer.operands(counters);
        printer.text(")");
        if lower.is_all(0) && step.is_all(1) {
            upper.print(printer, "in");
        } else {
            lower.print(printer, "=");
            upper.print(printer, "to");
            step.print(printer, "step");
        }
        if !shared.is_empty() {
            printer.text(" shared_outs");
            printer.assignments(shared, self.outputs(ir));
            printer.text(" -> (");
            printer.types_of(self.finals(ir));
            printer.text(")");
        }
        printer.text(" ");
        printer
            .region(self.region(ir), if shared.is_empty() { Elide::ArgumentsAndTerminator } else { Elide::Arguments });
        printer.attr_dict(*self, &STATIC_LISTS);
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let rank = self.static_lower_bound(ir).len();
        self.verify_results(ir)?;
        self.verify_arguments(ir, rank)?;
        self.verify_mapping(ir, rank)?;
        let mut lists = self.space(ir).into_iter().zip(["lower bound", "upper bound", "step"]);
        let fault = lists.find_map(|(list, noun)| list.fault(noun, rank));
        fault.map_or(Ok(()), |fault| Err(Diagnostic::error(fault).at(ir, self.location(ir))))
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
