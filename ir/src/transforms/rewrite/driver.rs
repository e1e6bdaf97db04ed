//! The worklist driver.
//!
//! A round visits every op in [`order`], and again each op that a rewrite touches. Rounds repeat
//! until one changes nothing, which catches what a rewrite made possible further away.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use hashbrown::{HashMap, HashSet};

use super::checkpoint::Checkpoint;
use super::constants::Constants;
use super::worklist::Worklist;
use super::{Options, Pattern, Patterns, RegionSimplification, dead_code, merge_blocks, order};
use crate::context::{Location, OpName};
use crate::graph::{Block, Builder, Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::fold::Outcome;

/// By default, patterns are looping after this many rewrites, and [`LIMIT_PER_OP`] more for each op.
const BASE_LIMIT: usize = 10_000;
const LIMIT_PER_OP: usize = 32;
/// How many of the last rewrites before the limit are named in the error.
const WATCHED: usize = 256;

pub(super) struct Driver<'p> {
    root: Op,
    patterns: &'p [Pattern],
    options: Options,
    /// By falling benefit.
    by_op: HashMap<OpName, Rc<[&'p Pattern]>>,
    worklist: Worklist,
    /// The blocks that have lost a branch in this round, and so may have become unreachable.
    cut_off: HashSet<Block>,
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
    Pattern(&'p Pattern),
}

impl<'p> Driver<'p> {
    pub(super) fn run(ir: &mut Ir, root: Op, patterns: &'p Patterns, options: Options) -> Result<bool> {
        let mut driver = Self {
            root,
            patterns: &patterns.all,
            options,
            by_op: HashMap::new(),
            worklist: Worklist::new(Vec::new(), options.is_top_down),
            cut_off: HashSet::new(),
            rewrites: 0,
            limit: patterns.limit.unwrap_or_else(|| BASE_LIMIT + LIMIT_PER_OP * root.walk(ir).count()),
            culprits: BTreeSet::new(),
            warned_of: HashSet::new(),
        };
        // A pattern of an outer driver may be what called this one.
        let outer_journal = ir.journal.replace(Vec::new());
        let outcome = driver.run_rounds(ir);
        ir.journal = outer_journal;
        if !matches!(outcome, Ok(false)) {
            root.repair_nested(ir);
        }
        outcome
    }

    fn run_rounds(&mut self, ir: &mut Ir) -> Result<bool> {
        let mut has_ever_changed = false;
        for _ in 0..self.options.max_rounds {
            // Unreachable code need not obey dominance, so no pattern should have to look at it.
            has_ever_changed |= dead_code::erase_unreachable_blocks(ir, self.root)?;
            self.cut_off.clear();
            has_ever_changed |= self.fill_worklist(ir)?;
            let has_changed = self.empty_worklist(ir)? | self.simplify_regions(ir)?;
            if !has_changed {
                return Ok(has_ever_changed);
            }
            has_ever_changed = true;
        }
        if self.options.must_converge {
            let rounds = self.options.max_rounds;
            return Err(self.root.error(ir, format_args!("did not converge within max-iterations={rounds}")));
        }
        Ok(has_ever_changed)
    }

    /// Says whether it changed anything.
    fn empty_worklist(&mut self, ir: &mut Ir) -> Result<bool> {
        let (mut has_changed, earlier_rewrites) = (false, self.rewrites);
        while self.rewrites - earlier_rewrites < self.options.max_rewrites_per_round
            && let Some(op) = self.worklist.pop()
        {
            if op.is_live(ir) && op != self.root && self.root.contains(ir, op) {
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
        if level >= RegionSimplification::Normal {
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
        let ops: Vec<Op> = self.root.walk(ir).skip(1).collect();
        let mut constants = Constants::new(self.root);
        for op in ops {
            constants.gather(ir, op)?;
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
        if op.is_trivially_dead(ir) {
            return op.erase(ir).map(|()| true);
        }
        let (name, location) = (op.name(ir), op.location(ir));
        if let Some(outcome) = op.try_fold(ir) {
            match outcome {
                Outcome::Values(values) => op.replace_with(ir, &values)?,
                Outcome::InPlace => self.revisit(ir, op),
            }
            return self.count(ir, name, location, Cause::Fold).map(|()| true);
        }
        for &pattern in self.patterns_for(ir, op).iter() {
            let before = Checkpoint::new(ir);
            let Some(rewrite) = (pattern.apply)(op, &mut Builder::before(ir, op)) else {
                if before.has_changed(ir) {
                    self.warn_of_change(ir, pattern, location);
                }
                if op.is_live(ir) { continue } else { return Ok(true) }
            };
            if op.is_live(ir) {
                let blame = |error: Diagnostic| error.note(format_args!("in the pattern '{}'", pattern.name()));
                rewrite.finish(ir, op).map_err(blame)?;
            }
            self.revisit(ir, op);
            return self.count(ir, name, location, Cause::Pattern(pattern)).map(|()| true);
        }
        Ok(false)
    }

    fn warn_of_change(&mut self, ir: &Ir, pattern: &'p Pattern, location: Location) {
        if self.warned_of.insert(pattern.name()) {
            let message = format!("the pattern '{}' changed the IR, and then returned `None`", pattern.name());
            ir.emit(Diagnostic::warning(message).at(ir, location));
        }
    }

    fn patterns_for(&mut self, ir: &Ir, op: Op) -> Rc<[&'p Pattern]> {
        let all = self.patterns;
        let found = self.by_op.entry(op.name(ir)).or_insert_with(|| {
            let mut chosen: Vec<_> = all.iter().filter(|pattern| pattern.is_for(ir, op)).collect();
            crate::support::sort::by_key(&mut chosen, |pattern| Reverse(pattern.benefit()));
            chosen.into()
        });
        Rc::clone(found)
    }

    /// Queues an op that was changed where it stands, and its users.
    fn revisit(&mut self, ir: &Ir, op: Op) {
        if op.is_live(ir) {
            let uses = op.results(ir).iter().flat_map(|result| result.uses(ir));
            uses.map(|found| found.op).chain([op]).for_each(|op| self.worklist.push(ir, op));
        }
    }

    fn read_journal(&mut self, ir: &Ir) {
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
                Cause::Pattern(pattern) => format!("'{}'", pattern.name()),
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
