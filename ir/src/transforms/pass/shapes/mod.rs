//! Shape inference, in three steps.
//!
//! 1. The data-flow solver finds the shape that each value is sure to have ([`shape`]).
//! 2. Values that are passed to each other must keep one type. Each such class gets the shape that holds for all of
//!    it ([`classes`]).
//! 3. Where an op is not valid with the new types, classes go back to their old ones. That happens at most once to
//!    each, and the old types were valid, so it ends.

mod classes;
mod shape;

use hashbrown::HashSet;

use super::{Pass, PassOption};
use crate::graph::field::leaving_terminators;
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::FunctionType;
use crate::prelude::interfaces::{Callable, FunctionLike};
use crate::support::diagnostic::{Diagnostic, Result, Severity};
use crate::transforms::analysis::dataflow::OpQueue;
use classes::Classes;

/// Gives values the ranks and sizes that follow from the types that their specs compute.
///
/// It follows casts, branches, regions and calls, changes the signatures of functions to match, and erases the casts
/// that no longer change a type. A value keeps its type where an op would not be valid otherwise.
///
/// ```
/// use tomlir::pass::{InferShapes, Pass};
/// use tomlir::{Context, Ir};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///
///     [ops.repeat]
///     operands = ["row: AnyTensor"]
///     results = [{ name = "rows", is = "AnyTensor", type = "with_shape(row, [2] + shape(row))" }]
///     format = "$row attr-dict `:` type($row) `to` type($rows)"
/// "#);
///
/// fn main() -> tomlir::Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "
///         toy.program {
///         ^entry(%row: tensor<3xf32>):
///           %rows = toy.repeat %row : tensor<3xf32> to tensor<*xf32>
///         }")?;
///     InferShapes::default().run(&mut ir, program)?;
///     assert!(program.display(&ir).to_string().contains("to tensor<2x3xf32>"));
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy, Default, Debug)]
pub struct InferShapes {
    is_strict: bool,
}

impl InferShapes {
    /// Sets whether it is an error if the shapes that reach an op break a rule of its spec. By default it is a warning.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict }
    }
}

impl Pass for InferShapes {
    fn name(&self) -> &str {
        "infer-shapes"
    }

    fn summary(&self) -> &str {
        "Refine ranks and sizes by the types that specs compute"
    }

    fn options(&self) -> Vec<PassOption> {
        vec![PassOption::flag(self, "strict", "Fail if inferred shapes break a rule", |pass| &mut pass.is_strict)]
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let solver = shape::solve(ir, root);
        let mut classes = Classes::new(ir, root, solver);
        let changed: HashSet<Op> = classes.refine(ir).iter().flat_map(|&value| ops_near(ir, value)).collect();
        if changed.is_empty() {
            return Ok(());
        }
        let changed: Vec<Op> = root.walk(ir).filter(|op| changed.contains(op)).collect();
        for &op in &changed {
            let Some(conflict) = conflict(ir, op) else { continue };
            if self.is_strict {
                classes.restore_all(ir);
                return Err(explained(&conflict, Severity::Error, ir, op));
            }
            ir.emit(explained(&conflict, Severity::Warning, ir, op));
        }
        // Hooks may read any op near theirs, and expect it to meet its constraints.
        for is_valid in [Op::meets_its_table, is_valid_with_terminators] {
            ir.cx().silently(|| restore_where_invalid(ir, &mut classes, &changed, is_valid));
        }
        let update_signatures = |ir: &mut Ir, classes: &Classes| {
            classes.functions().iter().try_for_each(|&function| update_signature(ir, function))
        };
        // A verifier may depend on types that are further away than those that were looked at.
        if update_signatures(ir, &classes).and_then(|()| ir.silently(|| root.find_faults(ir))).is_err() {
            classes.restore_all(ir);
            return update_signatures(ir, &classes);
        }
        changed.into_iter().filter(|&op| op != root).try_for_each(|op| erase_if_idle_cast(ir, op))?;
        root.repair_nested(ir);
        Ok(())
    }
}

/// The verifier's error, if the shapes that `op` now has are known to break a rule of its spec.
fn conflict(ir: &Ir, op: Op) -> Option<Diagnostic> {
    let is_suspect = op.meets_its_table(ir) && shape::has_conflict(ir, op);
    is_suspect.then(|| ir.silently(|| op.verify_alone(ir)).err())?
}

fn explained(conflict: &Diagnostic, severity: Severity, ir: &Ir, op: Op) -> Diagnostic {
    let message = format_args!("with the shapes that are inferred, {}", conflict.message());
    Diagnostic::new(severity, message).at(ir, op.location(ir))
}

/// The ops whose validity depends on the type of `value`.
fn ops_near(ir: &Ir, value: Value) -> impl Iterator<Item = Op> {
    let users = value.uses(ir).flat_map(|found| {
        let is_leaving = found.op.core_traits(ir).terminator && found.op.successors(ir).is_empty();
        [Some(found.op), found.op.parent_op(ir).filter(|_| is_leaving)]
    });
    users.flatten().chain(value.defining_op(ir).or_else(|| value.parent_op(ir)))
}

fn terminators(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    op.regions(ir).iter().flat_map(|&region| leaving_terminators(ir, region))
}

/// Functions and returns agree with their signatures only at the end, so they are not held against those.
fn is_valid_with_terminators(op: Op, ir: &Ir) -> bool {
    let is_function = |op: Op| op.is::<Callable>(ir);
    let is_return = op.core_traits(ir).terminator && op.successors(ir).is_empty();
    is_function(op)
        || (is_return && op.parent_op(ir).is_some_and(is_function))
        || std::iter::once(op).chain(terminators(ir, op)).all(|op| op.verify_alone(ir).is_ok())
}

fn restore_where_invalid(ir: &mut Ir, classes: &mut Classes, ops: &[Op], is_valid: fn(Op, &Ir) -> bool) {
    let mut queue = OpQueue::default();
    ops.iter().for_each(|&op| queue.push(ir, op));
    while let Some(op) = queue.pop() {
        if is_valid(op, ir) {
            continue;
        }
        // The results go first, since operands have other users that gain from their shapes.
        let mut restored = classes.restore(ir, op.results(ir).to_vec());
        if restored.is_empty() {
            let arguments = op.regions(ir).iter().flat_map(|region| region.arguments(ir));
            let yielded = terminators(ir, op).flat_map(|terminator| terminator.operands(ir));
            restored = classes.restore(ir, op.operands(ir).iter().chain(arguments).chain(yielded).copied().collect());
        }
        restored.into_iter().flat_map(|value| ops_near(ir, value)).for_each(|op| queue.push(ir, op));
    }
}

fn update_signature(ir: &mut Ir, function: FunctionLike) -> Result<()> {
    let old = function.as_callable(ir).signature(ir);
    let inputs: Vec<_> = function.arguments(ir).iter().map(|argument| argument.ty(ir)).collect();
    let returned = terminators(ir, *function).next().map(|last| last.operand_types(ir).collect());
    let new = FunctionType::new(ir, &inputs, &returned.unwrap_or_else(|| old.results(ir).to_vec()));
    if new == old { Ok(()) } else { function.store_signature(ir, new) }
}

fn erase_if_idle_cast(ir: &mut Ir, op: Op) -> Result<()> {
    let operands = op.operands(ir).to_vec();
    let is_idle = shape::is_cast(ir, op)
        && !op.has_regions(ir)
        && op.operand_types(ir).eq(op.result_types(ir))
        && operands.iter().all(|value| value.defining_op(ir) != Some(op));
    if is_idle { op.replace_with(ir, &operands) } else { Ok(()) }
}
