//! The driver, which comes to each op once.
//!
//! What a pattern makes is converted next, before any other op. No pattern is applied to what it has made, directly
//! or through others, more often than it allows, so a conversion always ends.

use std::cmp::Reverse;
use std::rc::Rc;

use hashbrown::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use super::casts::{Casts, Values, have_types, is_cast};
use super::pattern::Body;
use super::reconcile::reconcile;
use super::target::Legality;
use super::types::Types;
use super::{Adaptor, Conversion, ConversionPattern, listed};
use crate::context::OpName;
use crate::graph::{Builder, Change, InsertPoint, Ir, Op, Value};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::rewrite::checkpoint::Checkpoint;
use crate::transforms::rewrite::failure::Cause;
use crate::transforms::rewrite::trace::Trace;
use crate::transforms::rewrite::{Failure, Rewrite, order};

/// Whether an op that the target says nothing of may stay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Partial,
    Full,
}

pub(super) fn run(conversion: &Conversion<'_>, mode: Mode, ir: &mut Ir, root: Op) -> Result<()> {
    let ops = order::with_unreachable(ir, root);
    let casts = &Casts::new(&conversion.types);
    let mut driver = Driver {
        conversion,
        mode,
        root,
        casts,
        plans: HashMap::new(),
        seen: ops.iter().copied().chain([root]).collect(),
        skipped: HashSet::new(),
        pending: ops.into_iter().rev().map(|op| (op, None)).collect(),
        stuck: Vec::new(),
        casts_to_resolve: Vec::new(),
    };
    // A pattern of an outer driver may be what called this one.
    let outer_journal = ir.journal.replace(Vec::new());
    let outcome = driver.convert_all(ir);
    ir.journal = outer_journal;
    outcome?;
    driver.resolve_casts(ir)?;
    root.repair_nested(ir);
    Ok(())
}

struct Driver<'c> {
    conversion: &'c Conversion<'c>,
    mode: Mode,
    root: Op,
    casts: &'c Casts<'c>,
    plans: HashMap<OpName, Rc<Plan<'c>>>,
    /// All the ops that were ever pending. Any other op in the journal is new.
    seen: HashSet<Op>,
    /// The ops inside those that are recursively legal.
    skipped: HashSet<Op>,
    /// The next op is the last.
    pending: Vec<(Op, History<'c>)>,
    /// The ops that must not stay, and that no pattern took. The pattern of another op may yet erase one.
    stuck: Vec<(Op, Diagnostic)>,
    casts_to_resolve: Vec<Op>,
}

/// What holds for all ops of one name.
struct Plan<'c> {
    is_cast: bool,
    legality: Option<&'c Legality>,
    /// By falling benefit.
    patterns: Vec<&'c ConversionPattern<'c>>,
}

/// The rewrites that led to an op, the latest first.
type History<'c> = Option<Rc<Step<'c>>>;

struct Step<'c> {
    pattern: &'c ConversionPattern<'c>,
    from: OpName,
    earlier: History<'c>,
}

fn steps<'h, 'c>(history: &'h History<'c>) -> impl Iterator<Item = &'h Step<'c>> {
    std::iter::successors(history.as_deref(), |step| step.earlier.as_deref())
}

/// What came of trying a pattern.
enum Attempt {
    Applied,
    Declined(Failure),
}

impl<'c> Driver<'c> {
    fn convert_all(&mut self, ir: &mut Ir) -> Result<()> {
        while let Some((op, history)) = self.pending.pop() {
            if op.is_live(ir) && op.parent_block(ir).is_some() && !self.skipped.contains(&op) {
                self.visit(ir, op, history)?;
            }
        }
        let mut stuck = std::mem::take(&mut self.stuck).into_iter();
        stuck.find(|&(op, _)| op.is_live(ir) && !self.may_stay(ir, op)).map_or(Ok(()), |(_, error)| Err(error))
    }

    fn plan(&mut self, ir: &Ir, op: Op) -> Rc<Plan<'c>> {
        let conversion = self.conversion;
        let plan = self.plans.entry(op.name(ir)).or_insert_with(|| {
            let mut patterns: Vec<_> = conversion.patterns.iter().filter(|pattern| pattern.is_for(ir, op)).collect();
            crate::support::sort::by_key(&mut patterns, |pattern| Reverse(pattern.benefit));
            Rc::new(Plan { is_cast: is_cast(ir, op), legality: conversion.target.legality(ir, op), patterns })
        });
        Rc::clone(plan)
    }

    fn may_stay(&mut self, ir: &Ir, op: Op) -> bool {
        match self.plan(ir, op).legality {
            // A cast has an illegal type by its nature, so only a rule that ignores types speaks of it.
            Some(Legality::LegalIf(_) | Legality::LegalIfConverted) if is_cast(ir, op) => self.mode == Mode::Partial,
            Some(legality) => legality.allows(ir, op, self.casts.types),
            None => self.mode == Mode::Partial,
        }
    }

    fn visit(&mut self, ir: &mut Ir, op: Op, history: History<'c>) -> Result<()> {
        let plan = self.plan(ir, op);
        if plan.is_cast {
            // One that was there before is left alone, if it may be.
            if !self.may_stay(ir, op) {
                self.casts_to_resolve.push(op);
            }
            return Ok(());
        }
        if let Some(Legality::RecursivelyLegal) = plan.legality {
            self.skipped.extend(op.walk(ir));
        }
        if plan.legality.is_some_and(|legality| legality.allows(ir, op, self.casts.types)) {
            return Ok(());
        }
        let (from, mut reasons, mut trace) = (op.name(ir), Vec::new(), Trace::new(ir, op));
        for &pattern in &plan.patterns {
            let repeats = steps(&history).filter(|step| std::ptr::eq(step.pattern, pattern)).count();
            let attempt = if repeats > pattern.recursion {
                Attempt::Declined("it has led to this op, and is not applied again".into())
            } else {
                self.attempt(ir, op, pattern)?
            };
            match attempt {
                Attempt::Declined(why) => {
                    trace.declined(pattern.name(), &why);
                    reasons.push((pattern, why));
                }
                Attempt::Applied => {
                    trace.report(ir, format_args!("is rewritten by '{}'", pattern.name()));
                    let history = Some(Rc::new(Step { pattern, from, earlier: history }));
                    self.pending.extend(op.is_live(ir).then(|| (op, history.clone())));
                    self.read_journal(ir, &history);
                    return Ok(());
                }
            }
        }
        trace.unchanged(ir);
        // Trying a pattern may have made casts of the operands.
        self.read_journal(ir, &None);
        if !self.may_stay(ir, op) {
            let mut error = failure(ir, op, plan.legality.is_some(), &history, reasons);
            if let Some(Legality::LegalIfConverted) = plan.legality
                && let Some(why) = self.casts.types.why_not_converted(ir, op)
            {
                error.add_hint(None, format_args!("{why}"));
            }
            self.stuck.push((op, error));
        }
        Ok(())
    }

    fn attempt(&self, ir: &mut Ir, op: Op, pattern: &ConversionPattern<'_>) -> Result<Attempt> {
        let blame = |error: Diagnostic| error.note(format_args!("in the pattern '{}'", pattern.name()));
        let declined = |failure: Failure| match failure.0 {
            Cause::Error(error) => Err(blame(error)),
            _ => Ok(Attempt::Declined(failure)),
        };
        let adaptor;
        let apply: &dyn Fn(&mut Builder<'_>) -> Result<Rewrite, Failure> = match &pattern.body {
            Body::Converting(_, convert) => {
                adaptor = match Adaptor::new(self.casts, ir, op) {
                    Ok(adaptor) => adaptor,
                    Err(failure) => return declined(failure),
                };
                &|b| convert(op, &adaptor, b)
            }
            Body::Ordinary(pattern) => &|b| (pattern.apply)(op, b),
        };
        let (before, kept, location) = (Checkpoint::new(ir), op.previous(ir), op.location(ir));
        let failure = match apply(&mut Builder::before(ir, op)) {
            Ok(rewrite) if op.is_live(ir) => {
                return self.finish(ir, op, rewrite).map(|()| Attempt::Applied).map_err(blame);
            }
            Ok(_) => return Ok(Attempt::Applied),
            Err(failure) => failure,
        };
        while op.is_live(ir)
            && let Some(built) = op.previous(ir).filter(|&it| Some(it) != kept && !self.seen.contains(&it))
            && built.erase(ir).is_ok()
        {}
        match declined(failure)? {
            Attempt::Declined(why) if before.has_changed(ir) => {
                let message = format!("the pattern '{}' changed the IR, and then declined: {why}", pattern.name());
                Err(Diagnostic::error(message).at(ir, location))
            }
            attempt => Ok(attempt),
        }
    }

    /// Replaces `op`. Its users get values of the types that they had.
    fn finish(&self, ir: &mut Ir, op: Op, rewrite: Rewrite) -> Result<()> {
        let Some(values) = rewrite.replacement(ir).map(Values::from_slice) else { return rewrite.finish(ir, op) };
        let is_own = |ir: &Ir, value: &Value| value.defining_op(ir) == Some(op);
        if values.iter().any(|value| is_own(ir, value) && !op.operands(ir).contains(value)) {
            return Err(op.error(ir, "is replaced with its own result"));
        }
        let counts = self.values_per_result(ir, op, &values)?;
        let definitions = values.iter().filter_map(|value| value.defining_op(ir));
        let last = definitions.fold(op, |last, next| if last.comes_before(ir, next) { next } else { last });
        let b = &mut Builder::before(ir, op);
        b.set_insert_point(InsertPoint::After(last));
        let mut rest = &values[..];
        for (index, count) in counts.into_iter().enumerate() {
            let new = rest.split_off(..count).expect("the values were counted");
            // In a graph region or in unreachable code an op can pass on its own result, which then has no value.
            let is_circular = |value: &Value| {
                let cast = value.defining_op(b).filter(|&cast| is_cast(b, cast));
                is_own(b, value) || cast.is_some_and(|cast| matches!(cast.operands(b), [input] if is_own(b, input)))
            };
            let new = if new.iter().any(is_circular) { &[] } else { new };
            self.casts.replace_uses(b, op.results(b)[index], new)?;
        }
        op.erase(ir)
    }

    /// A pattern gives one value for each result, or one for each type that the results become.
    fn values_per_result(&self, ir: &Ir, op: Op, values: &[Value]) -> Result<SmallVec<[usize; 4]>> {
        let (results, given) = (op.results(ir).len(), values.len());
        let types = self.casts.types;
        let count = |values| types.parts_of(ir, values).ok().map(|parts| parts.iter().map(Types::len).sum::<usize>());
        // A value of an illegal type is yet to be converted, and counts as what it becomes.
        if !op.result_types(ir).all(|ty| types.is_legal(ty))
            && let (Some(needed), Some(found)) = (count(op.results(ir)), count(values))
            && needed != found
        {
            let own = listed(ir, &op.result_types(ir).collect::<Vec<_>>());
            let message =
                format!("has results of the types {own}, which become {needed} values, but is replaced with {found}");
            return Err(op.error(ir, message));
        }
        if results == 1 {
            return Ok(smallvec![given]);
        }
        match self
            .casts
            .types
            .parts_of(ir, op.results(ir))
            .ok()
            .filter(|parts| parts.iter().map(Types::len).sum::<usize>() == given)
        {
            Some(parts) if given != results || have_types(ir, values, parts.concat()) => {
                Ok(parts.iter().map(Types::len).collect())
            }
            _ if given == results => Ok(smallvec![1; results]),
            _ => Err(op.error(ir, format_args!("has {results} results, but is replaced with {given} values"))),
        }
    }

    /// Queues the new ops, in the order in which they were built, but each before those inside it.
    fn read_journal(&mut self, ir: &mut Ir, history: &History<'c>) {
        let mut journal = ir.journal.take().unwrap_or_default();
        let start = self.pending.len();
        for (op, change) in journal.drain(..) {
            if change != Change::Edited || !op.is_live(ir) || !self.seen.insert(op) {
                continue;
            }
            if is_cast(ir, op) {
                self.casts_to_resolve.push(op);
            } else if self.root.contains(ir, op) {
                self.pending.push((op, history.clone()));
            }
        }
        ir.journal = Some(journal);
        let new = &mut self.pending[start..];
        if new.iter().any(|(op, _)| op.has_regions(ir)) {
            new.sort_by_cached_key(|(op, _)| op.ancestors(ir).count());
        }
        new.reverse();
    }

    fn resolve_casts(&mut self, ir: &mut Ir) -> Result<()> {
        for cast in reconcile(ir, std::mem::take(&mut self.casts_to_resolve)) {
            let (inputs, types): (_, Vec<_>) = (cast.operands(ir).to_vec(), cast.result_types(ir).collect());
            match self.casts.types.materialize(&mut Builder::before(ir, cast), &inputs, &types) {
                Some(values) if have_types(ir, &values, types.iter().copied()) => cast.replace_with(ir, &values)?,
                Some(values) => {
                    let given = listed(ir, &values.iter().map(|value| value.ty(ir)).collect::<Vec<_>>());
                    let message = format!("a materialization gave {given} in place of {}", listed(ir, &types));
                    return Err(Diagnostic::error(message).at_op(ir, cast));
                }
                None if self.may_stay(ir, cast) => {}
                None => return Err(unresolved(ir, cast)),
            }
        }
        Ok(())
    }
}

/// The message has MLIR's words, and the reasons are hints, so that a test written for MLIR still passes.
fn failure(
    ir: &Ir,
    op: Op,
    is_illegal: bool,
    history: &History<'_>,
    reasons: Vec<(&ConversionPattern<'_>, Failure)>,
) -> Diagnostic {
    let marked = if is_illegal { " that was explicitly marked illegal" } else { "" };
    let message = format!("failed to legalize operation '{}'{marked}", op.name(ir).as_str(ir));
    let mut error = Diagnostic::error(message).at_op(ir, op);
    if reasons.is_empty() {
        error.add_hint(None, format_args!("there is no pattern for it"));
    }
    for (pattern, why) in reasons {
        error.add_hint(None, format_args!("the pattern '{}' declined: {why}", pattern.name()));
    }
    for Step { pattern, from, .. } in steps(history) {
        error.add_hint(None, format_args!("the pattern '{}' made it from a '{}'", pattern.name(), from.as_str(ir)));
    }
    error
}

fn unresolved(ir: &Ir, cast: Op) -> Diagnostic {
    let from = listed(ir, &cast.operand_types(ir).collect::<Vec<_>>());
    let to = listed(ir, &cast.result_types(ir).collect::<Vec<_>>());
    let message = format!(
        "failed to legalize unresolved materialization from {from} to {to} that remained live after conversion"
    );
    let users = cast.results(ir).iter().flat_map(|result| result.uses(ir)).take(1);
    users.fold(Diagnostic::error(message).at_op(ir, cast), |error, user| {
        error.note_at(ir, user.op.location(ir), "see existing live user here")
    })
}
