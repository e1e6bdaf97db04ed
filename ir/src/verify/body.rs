//! The second pass over one unit: an isolated op, without the isolated ops inside it.
//!
//! Its ops and blocks are visited in source order, by parent links, with no recursion. A check that must see
//! valid inner units is [`Postponed`] until those are verified.

use super::operands::{Faults, Operands};
use super::plan::Checks;
use super::precheck::Unchecked;
use super::units::is_unit;
use super::{error_at, plan};
use crate::graph::{Block, Ir, Op, Region};
use crate::prelude::traits::HasOnlyGraphRegion;
use crate::support::diagnostic::Result;
use crate::support::parallel::Threads;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hooks {
    Run,
    /// Some op that a hook could reach does not meet its table. It is reported when its turn comes.
    Skip,
}

/// The checks of a unit that come after the units inside it.
pub(super) struct Postponed {
    /// The position of its first op in [`Body::exits`].
    first_exit: usize,
    faults: Faults,
}

pub(super) struct Body<'a> {
    ir: &'a Ir,
    unit: Option<Op>,
    hooks: Hooks,
    checks: Checks,
    threads: Threads,
    unchecked: Option<Unchecked>,
    operands: Operands<'a>,
    /// The units directly inside the one that was last checked.
    pub(super) inner: Vec<Op>,
    /// Of the units that are not finished, the ops whose checks after their regions are still to run.
    exits: Vec<Op>,
}

/// Where the walk is.
enum Step {
    /// Before the region at this index of an op, or after its last.
    Region(Op, usize),
    Block(Block),
    /// After the regions of an op in a block.
    After(Block, Op),
}

impl<'a> Body<'a> {
    pub(super) fn new(ir: &'a Ir, checks: Checks, threads: Threads) -> Self {
        let (operands, inner, exits) = (Operands::new(ir), Vec::new(), Vec::new());
        Self { ir, unit: None, hooks: Hooks::Run, checks, threads, unchecked: None, operands, inner, exits }
    }

    /// Checks `unit`, and gives the checks that must wait for the units inside it. The caller finishes or
    /// abandons these in the reverse of the order in which it got them.
    pub(super) fn check(&mut self, unit: Op, hooks: Hooks) -> Result<Postponed> {
        (self.unit, self.hooks, self.unchecked) = (Some(unit), hooks, None);
        self.inner.clear();
        let (first_exit, walked) = (self.exits.len(), self.walk(unit));
        let faults = self.operands.finish();
        walked.map(|()| Postponed { first_exit, faults }).inspect_err(|_| self.exits.truncate(first_exit))
    }

    pub(super) fn finish(&mut self, Postponed { first_exit, faults }: Postponed) -> Result<()> {
        let after_regions = |&op: &Op| plan::check_after_regions(self.ir, op).err();
        let fault = faults.isolation.or_else(|| self.exits[first_exit..].iter().find_map(after_regions));
        self.exits.truncate(first_exit);
        fault.or(faults.dominance).map_or(Ok(()), Err)
    }

    pub(super) fn abandon(&mut self, postponed: Postponed) {
        self.exits.truncate(postponed.first_exit);
    }

    fn walk(&mut self, unit: Op) -> Result<()> {
        let ir = self.ir;
        self.enter_op(unit)?;
        let mut step = Step::Region(unit, 0);
        loop {
            step = match step {
                Step::Region(op, index) => match op.regions(ir).get(index).map(|region| region.entry(ir)) {
                    Some(Some(entry)) => Step::Block(entry),
                    Some(None) => Step::Region(op, index + 1),
                    None => {
                        self.exit_op(op)?;
                        let Some(block) = op.parent_block(ir).filter(|_| op != unit) else { return Ok(()) };
                        self.operands.leave(block);
                        Step::After(block, op)
                    }
                },
                Step::Block(block) => {
                    let first = self.first_in(block);
                    self.visit_from(unit, block, first)?
                }
                Step::After(block, op) => {
                    let next = self.next_in(block, op);
                    self.visit_from(unit, block, next)?
                }
            };
        }
    }

    fn first_in(&mut self, block: Block) -> Option<Op> {
        let may_precheck = self.threads != Threads::ONE && self.hooks == Hooks::Run && self.unchecked.is_none();
        if may_precheck && let Some(mut unchecked) = Unchecked::new(self.ir, block, self.checks, self.threads) {
            let first = unchecked.left.next();
            self.unchecked = first.and(Some(unchecked));
            return first;
        }
        block.first_op(self.ir)
    }

    fn next_in(&mut self, block: Block, op: Op) -> Option<Op> {
        let Some(unchecked) = self.unchecked.as_mut().filter(|unchecked| unchecked.block == block) else {
            return op.next(self.ir);
        };
        let next = unchecked.left.next();
        if next.is_none() {
            self.unchecked = None;
        }
        next
    }

    /// Goes along `block` up to an op whose regions are next, or past its end.
    fn visit_from(&mut self, unit: Op, block: Block, mut next: Option<Op>) -> Result<Step> {
        let ir = self.ir;
        while let Some(op) = next {
            if !op.successors(ir).is_empty() && op.next(ir).is_some() {
                return Err(error_at(ir, op, "operation with block successors must terminate its parent block"));
            }
            self.operands.check(unit, block, op);
            if !op.has_regions(ir) {
                match self.hooks {
                    Hooks::Run => plan::check_whole(ir, op, self.checks)?,
                    Hooks::Skip => plan::check_without_hooks(ir, op)?,
                }
            } else if is_unit(ir, op) {
                self.inner.push(op);
            } else {
                self.enter_op(op)?;
                self.operands.enter(block, op);
                return Ok(Step::Region(op, 0));
            }
            next = self.next_in(block, op);
        }
        after_block(ir, block)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enter_op(&self, op: Op) -> Result<()> {
        match self.hooks {
            Hooks::Run => plan::check_before_regions(self.ir, op)?,
            Hooks::Skip => plan::check_without_hooks(self.ir, op)?,
        }
        for &region in op.regions(self.ir) {
            check_region(self.ir, op, region)?;
        }
        Ok(())
    }

    fn exit_op(&mut self, op: Op) -> Result<()> {
        let is_unit = self.unit == Some(op);
        if self.hooks == Hooks::Skip {
            Ok(())
        } else if is_unit || !self.inner.is_empty() {
            self.exits.push(op);
            Ok(())
        } else {
            plan::check_after_regions(self.ir, op)
        }
    }
}

fn check_region(ir: &Ir, op: Op, region: Region) -> Result<()> {
    let Some(entry) = region.entry(ir) else { return Ok(()) };
    if entry.next(ir).is_some() && op.core_traits(ir).graph_regions && op.has_trait::<HasOnlyGraphRegion>(ir) {
        let index = region.index_in_op(ir);
        return Err(op.error(ir, format_args!("expects graph region #{index} to have 0 or 1 blocks")));
    }
    if entry.uses(ir).next().is_some() {
        return Err(error_at(ir, op, "entry block of region may not have predecessors"));
    }
    Ok(())
}

/// Checks how `block` ends, and steps past it.
fn after_block(ir: &Ir, block: Block) -> Result<Step> {
    let region = block.parent_region(ir).expect("the walk reaches a block through its region");
    let owner = region.parent_op(ir).expect("the walk reaches a region through its op");
    // An op that no dialect defines might have any trait.
    let is_unknown = |op: Op| op.def(ir).is_none();
    let may_end_freely = owner.core_traits(ir).no_terminator || is_unknown(owner);
    let needs_terminator = !may_end_freely || region.single_block(ir).is_none();
    match block.last_op(ir) {
        None if needs_terminator => return Err(error_at(ir, owner, "empty block: expect at least a terminator")),
        Some(last) if last.successors(ir).iter().any(|target| target.parent_region(ir) != Some(region)) => {
            return Err(last.error(ir, "branching to block of a different region"));
        }
        Some(last) if needs_terminator && !last.core_traits(ir).terminator && !is_unknown(last) => {
            return Err(error_at(ir, last, format_args!("block with no terminator, has {}", last.excerpt(ir))));
        }
        _ => {}
    }
    Ok(match block.next(ir) {
        Some(next) => Step::Block(next),
        None => Step::Region(owner, region.index_in_op(ir) + 1),
    })
}
