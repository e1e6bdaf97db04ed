//! The second pass over one unit: its ops and blocks in source order, by parent links.

use smallvec::SmallVec;

use super::operands::{Faults, Operands};
use super::units::is_unit;
use super::{error_at, plan};
use crate::text::PrintOptions;
use crate::{Block, Ir, Op, Region, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hooks {
    Run,
    /// Some op in sight does not meet its table. It is reported when its turn comes.
    Skip,
}

/// The checks of a unit that come after the units inside it.
#[derive(Default)]
pub(super) struct Postponed {
    /// The ops whose checks after their regions are still to run, in order.
    pub(super) exits: SmallVec<[Op; 2]>,
    pub(super) faults: Faults,
}

pub(super) struct Body<'a> {
    ir: &'a Ir,
    unit: Option<Op>,
    hooks: Hooks,
    operands: Operands<'a>,
    inner: Vec<Op>,
    exits: SmallVec<[Op; 2]>,
}

/// Where the walk is.
enum Step {
    /// Before the region at this index of an op, or after its last.
    Region(Op, usize),
    /// Before an op of a block, or after its last.
    Op(Block, Option<Op>),
}

impl<'a> Body<'a> {
    pub(super) fn new(ir: &'a Ir) -> Self {
        let (inner, exits) = Default::default();
        Self { ir, unit: None, hooks: Hooks::Run, operands: Operands::new(ir), inner, exits }
    }

    /// Gives the units directly inside `unit`, and what must wait for them.
    pub(super) fn check(&mut self, unit: Op, hooks: Hooks) -> Result<(Vec<Op>, Postponed)> {
        (self.unit, self.hooks) = (Some(unit), hooks);
        let walked = self.walk(unit);
        let postponed = Postponed { exits: std::mem::take(&mut self.exits), faults: self.operands.finish() };
        let inner = std::mem::take(&mut self.inner);
        walked.map(|()| (inner, postponed))
    }

    fn walk(&mut self, unit: Op) -> Result<()> {
        let ir = self.ir;
        self.enter_op(unit)?;
        let mut step = Step::Region(unit, 0);
        loop {
            step = match step {
                Step::Region(op, index) => match op.regions(ir).get(index).map(|region| region.entry(ir)) {
                    Some(Some(entry)) => Step::Op(entry, entry.first_op(ir)),
                    Some(None) => Step::Region(op, index + 1),
                    None => {
                        self.exit_op(op)?;
                        let Some(block) = op.parent_block(ir).filter(|_| op != unit) else { return Ok(()) };
                        self.operands.leave(block);
                        Step::Op(block, op.next(ir))
                    }
                },
                Step::Op(block, Some(op)) => self.visit(unit, block, op)?,
                Step::Op(block, None) => after_block(ir, block)?,
            };
        }
    }

    #[inline]
    fn visit(&mut self, unit: Op, block: Block, op: Op) -> Result<Step> {
        let ir = self.ir;
        let next = op.next(ir);
        if next.is_some() && !op.successors(ir).is_empty() {
            return Err(error_at(ir, op, "operation with block successors must terminate its parent block"));
        }
        self.operands.check(unit, block, op);
        if !op.has_regions(ir) {
            match self.hooks {
                Hooks::Run => plan::check_whole(ir, op)?,
                Hooks::Skip => plan::check_without_hooks(ir, op)?,
            }
        } else if is_unit(ir, op) {
            self.inner.push(op);
        } else {
            self.enter_op(op)?;
            self.operands.enter(block, op);
            return Ok(Step::Region(op, 0));
        }
        Ok(Step::Op(block, next))
    }

    #[inline]
    fn enter_op(&self, op: Op) -> Result<()> {
        match self.hooks {
            Hooks::Run => plan::check_before_regions(self.ir, op)?,
            Hooks::Skip => plan::check_without_hooks(self.ir, op)?,
        }
        op.regions(self.ir).iter().try_for_each(|&region| check_region(self.ir, op, region))
    }

    #[inline]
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
    if entry.next(ir).is_some() && op.core_traits(ir).graph_regions {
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
    let needs_terminator =
        || region.single_block(ir).is_none() || !(owner.core_traits(ir).no_terminator || is_unknown(owner));
    match block.last_op(ir) {
        None if needs_terminator() => return Err(error_at(ir, owner, "empty block: expect at least a terminator")),
        Some(last) if last.successors(ir).iter().any(|target| target.parent_region(ir) != Some(region)) => {
            return Err(last.error(ir, "branching to block of a different region"));
        }
        Some(last) if !last.core_traits(ir).terminator && !is_unknown(last) && needs_terminator() => {
            let options = PrintOptions::new().generic(true).local_scope(true).elide_elements_over(Some(16));
            let text = options.display(ir, last);
            return Err(error_at(ir, last, format_args!("block with no terminator, has {text}")));
        }
        _ => {}
    }
    Ok(match block.next(ir) {
        Some(next) => Step::Op(next, next.first_op(ir)),
        None => Step::Region(owner, region.index_in_op(ir) + 1),
    })
}
