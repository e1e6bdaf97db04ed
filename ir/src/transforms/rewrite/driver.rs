//! The worklist driver.
//!
//! A round visits every op in [`order`], and again each op that a rewrite touches. Rounds repeat
//! until one changes nothing, which catches what a rewrite made possible further away.

use std::collections::BTreeSet;

use hashbrown::HashSet;

use super::checkpoint::Checkpoint;
use super::constants::Constants;
use super::dispatch::{Candidate, Dispatch};
use super::failure;
use super::trace::Trace;
use super::worklist::Worklist;
use super::{Failure, Options, RegionSimplification, Report, Rewrite, dead_code, merge_blocks, order};
use crate::context::{Location, OpName};
use crate::graph::{Block, Builder, Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::fold::Outcome;

/// By default, patterns are looping after this many rewrites, and [`LIMIT_PER_OP`] more for each op.
const BASE_LIMIT: usize = 10_000;
const LIMIT_PER_OP: usize = 32;
/// How many of the last rewrites before the limit are named in the error.
const WATCHED: usize = 256;

/// One run of the driver.
pub(super) struct Run<'p> {
    root: Op,
    patterns: Dispatch<'p>,
    options: Options,
    worklist: Worklist,
    /// The blocks that have lost a branch in this round, and so may have become unreachable.
    cut_off: HashSet<Block>,
    /// The blocks that could not be reached at the start of this round, if they are not erased.
    unreachable: HashSet<Block>,
    rewrites: usize,
    limit: usize,
    culprits: BTreeSet<String>,
    /// The patterns that have changed the IR and declined.
    warned_of: HashSet<&'p str>,
}

/// What rewrote an op.
#[derive(Clone, Copy)]
enum Cause<'p> {
    Fold,
    Pattern(&'p str),
}

impl<'p> Run<'p> {
    pub(super) fn all(
        ir: &mut Ir,
        root: Op,
        patterns: Dispatch<'p>,
        limit: Option<usize>,
        options: Options,
    ) -> Result<Report> {
        let mut driver = Self {
            root,
            patterns,
            options,
            worklist: Worklist::new(Vec::new(), options.is_top_down),
            cut_off: HashSet::new(),
            unreachable: HashSet::new(),
            rewrites: 0,
            limit: limit.unwrap_or_else(|| BASE_LIMIT + LIMIT_PER_OP * root.walk(ir).count()),
            culprits: BTreeSet::new(),
            warned_of: HashSet::new(),
        };
        // A pattern of an outer driver may be what called this one.
        let outer_journal = ir.journal.replace(Vec::new());
        let outcome = driver.run_rounds(ir);
        ir.journal = outer_journal;
        if !matches!(outcome, Ok(Report { has_changed: false, .. })) {
            root.repair_nested(ir);
        }
        outcome
    }

    fn run_rounds(&mut self, ir: &mut Ir) -> Result<Report> {
        let (mut has_changed, mut has_converged) = (false, false);
        let rounds = if self.options.is_one_walk { 1 } else { self.options.max_rounds };
        for _ in 0..rounds {
            has_changed |= self.set_unreachable_aside(ir)?;
            self.cut_off.clear();
            has_changed |= self.fill_worklist(ir)?;
            has_converged = !(self.empty_worklist(ir)? | self.simplify_regions(ir)?);
            if has_converged {
                break;
            }
            has_changed = true;
        }
        if self.options.must_converge && !has_converged {
            return Err(self.root.error(ir, format_args!("did not converge within max-iterations={rounds}")));
        }
        Ok(Report { has_changed, has_converged, rewrites: self.rewrites })
    }

    /// Unreachable code need not obey dominance, so no pattern should have to look at it. Says whether it erased any.
    fn set_unreachable_aside(&mut self, ir: &mut Ir) -> Result<bool> {
        if self.options.erases_dead_code {
            return dead_code::erase_unreachable_blocks(ir, self.root);
        }
        let regions = dead_code::branching_regions(ir, self.root).into_iter();
        self.unreachable = regions.flat_map(|region| dead_code::unreachable_blocks(ir, region)).collect();
        Ok(false)
    }

    fn is_in_scope(&self, ir: &Ir, op: Op) -> bool {
        let blocks_around = || op.parent_block(ir).into_iter().flat_map(|block| block.and_ancestors(ir));
        op.is_live(ir)
            && op != self.root
            && self.root.contains(ir, op)
            && (self.unreachable.is_empty() || !blocks_around().any(|block| self.unreachable.contains(&block)))
    }

    /// Says whether it changed anything.
    fn empty_worklist(&mut self, ir: &mut Ir) -> Result<bool> {
        let (mut has_changed, earlier_rewrites) = (false, self.rewrites);
        while self.rewrites - earlier_rewrites < self.options.max_rewrites_per_round
            && let Some(op) = self.worklist.pop()
        {
            if self.is_in_scope(ir, op) {
                let visit = if op.successors(ir).is_empty() { Self::visit } else { Self::visit_branch };
                if visit(self, ir, op)? {
                    has_changed = true;
                    self.read_journal(ir);
                }
                // What a pattern built and took back must not bring the op up again.
                ir.journal.iter_mut().for_each(Vec::clear);
            }
        }
        Ok(has_changed)
    }

    /// Says whether it changed anything.
    fn simplify_regions(&self, ir: &mut Ir) -> Result<bool> {
        let (level, mut has_changed) = (self.options.region_simplification, false);
        if level >= RegionSimplification::Normal && self.options.erases_dead_code {
            has_changed |= dead_code::erase_dead_cycles(ir, self.root)?;
        }
        if level >= RegionSimplification::Aggressive {
            has_changed |= dead_code::erase_unreachable_blocks(ir, self.root)?;
            has_changed |= merge_blocks::merge_equal_blocks(ir, self.root)?;
            has_changed |= merge_blocks::forward_arguments(ir, self.root);
        }
        Ok(has_changed)
    }

    /// Says whether it moved or merged a constant.
    fn fill_worklist(&mut self, ir: &mut Ir) -> Result<bool> {
        if self.options.hoists_constants {
            let ops: Vec<Op> = self.root.walk(ir).skip(1).filter(|op| op.core_traits(ir).constant_like).collect();
            let mut constants = Constants::new(self.root, ops.len());
            for op in ops {
                constants.gather(ir, op)?;
            }
        }
        self.worklist = Worklist::new(order::definitions_first(ir, self.root), self.options.is_top_down);
        Ok(ir.journal.replace(Vec::new()).is_some_and(|touched| !touched.is_empty()))
    }

    /// The last branch to a block that was cut off waits for the next round. It may close a loop that
    /// nothing enters, and merging the two blocks would then make ops use their own results.
    fn visit_branch(&mut self, ir: &mut Ir, op: Op) -> Result<bool> {
        let (block, targets) = (op.parent_block(ir), op.successors(ir).to_vec());
        let must_wait = |target: &Block| self.cut_off.contains(target) && target.uses(ir).nth(1).is_none();
        if matches!(&targets[..], [only] if must_wait(only)) || !self.visit(ir, op)? {
            return Ok(false);
        }
        let kept: HashSet<&Block> = block.iter().filter(|it| it.is_live(ir)).flat_map(|it| it.successors(ir)).collect();
        self.cut_off.extend(targets.iter().filter(|target| !kept.contains(target)));
        Ok(true)
    }

    /// Says whether it changed anything.
    fn visit(&mut self, ir: &mut Ir, op: Op) -> Result<bool> {
        let mut trace = Trace::new(ir, op);
        if self.options.erases_dead_code && op.is_trivially_dead(ir) {
            trace.report(ir, format_args!("is dead, and is erased"));
            return op.erase(ir).map(|()| true);
        }
        let (name, location) = (op.name(ir), op.location(ir));
        if self.options.folds
            && let Some(outcome) = op.try_fold(ir)
        {
            trace.report(ir, format_args!("is folded"));
            match outcome {
                Outcome::Values(values) => op.replace_with(ir, &values)?,
                Outcome::InPlace => self.revisit(ir, op),
            }
            return self.count(ir, name, location, Cause::Fold).map(|()| true);
        }
        let mut tried = 0;
        while let Some(pattern) = self.patterns.next(ir, op, tried) {
            tried += 1;
            // A trace gives the first reason why a pattern does not apply, which takes running it.
            if !ir.traces_patterns() && pattern.is_ruled_out(ir, op) {
                continue;
            }
            match self.try_pattern(ir, op, pattern, &mut trace)? {
                Some(rewrite) => {
                    trace.report(ir, format_args!("is rewritten by '{}'", pattern.name()));
                    if op.is_live(ir) {
                        rewrite.finish(ir, op).map_err(|error| blame(error, pattern))?;
                    }
                    self.revisit(ir, op);
                    return self.count(ir, name, location, Cause::Pattern(pattern.name())).map(|()| true);
                }
                None if op.is_live(ir) => {}
                None => return Ok(true),
            }
        }
        trace.unchanged(ir);
        Ok(false)
    }

    /// `None` if the pattern declines.
    fn try_pattern(
        &mut self,
        ir: &mut Ir,
        op: Op,
        pattern: Candidate<'p>,
        trace: &mut Trace,
    ) -> Result<Option<Rewrite>> {
        let (before, location) = (Checkpoint::new(ir), op.location(ir));
        match pattern.apply(op, &mut Builder::before(ir, op)) {
            Ok(rewrite) => Ok(Some(rewrite)),
            Err(Failure(failure::Cause::Error(error))) => {
                Err(blame(if op.is_live(ir) { error.or_at_op(ir, op) } else { error }, pattern))
            }
            Err(failure) => {
                trace.declined(pattern.name(), &failure);
                if before.has_changed(ir) {
                    self.warn_of_change(ir, pattern.name(), location);
                }
                Ok(None)
            }
        }
    }

    fn warn_of_change(&mut self, ir: &Ir, pattern: &'p str, location: Location) {
        if self.warned_of.insert(pattern) {
            let message = format!("the pattern '{pattern}' changed the IR, and then did not apply");
            ir.emit(Diagnostic::warning(message).at(ir, location));
        }
    }

    /// Queues an op that was changed where it stands, and its users.
    fn revisit(&mut self, ir: &Ir, op: Op) {
        if op.is_live(ir) && !self.options.is_one_walk {
            let uses = op.results(ir).iter().flat_map(|result| result.uses(ir));
            uses.map(|found| found.op).chain([op]).for_each(|op| self.worklist.push(ir, op));
        }
    }

    fn read_journal(&mut self, ir: &Ir) {
        if self.options.is_one_walk {
            return;
        }
        for &(op, _) in ir.journal.iter().flatten().rev().filter(|(op, _)| op.is_live(ir)) {
            // Patterns often wait for a value to have one use.
            if let [result] = op.results(ir)
                && result.has_one_use(ir)
            {
                result.uses(ir).for_each(|only| self.worklist.push(ir, only.op));
            }
            self.worklist.push(ir, op);
        }
    }

    fn count(&mut self, ir: &Ir, name: OpName, location: Location, cause: Cause<'_>) -> Result<()> {
        self.rewrites += 1;
        if self.rewrites + WATCHED.min(self.limit / 2) > self.limit {
            self.culprits.insert(match cause {
                Cause::Fold => format!("the folder of '{}'", name.as_str(ir)),
                Cause::Pattern(pattern) => format!("'{pattern}'"),
            });
        }
        if self.rewrites <= self.limit {
            return Ok(());
        }
        let culprits = Vec::from_iter(std::mem::take(&mut self.culprits)).join(", ");
        let message = format!("patterns are looping: after {} rewrites, these still apply: {culprits}", self.limit);
        Err(Diagnostic::error(message).at(ir, location))
    }
}

fn blame(error: Diagnostic, pattern: Candidate<'_>) -> Diagnostic {
    error.note(format_args!("in the pattern '{}'", pattern.name()))
}
