//! Splitting, merging and inlining blocks and regions.

use crate::context::Location;
use crate::graph::{Block, InsertPoint, Ir, Op, Region, Value};
use crate::support::diagnostic::{Diagnostic, Result};

impl Op {
    /// Moves this op and those after it to a new block, which follows their old one and has no
    /// arguments. The old block is left without a terminator.
    ///
    /// # Panics
    /// If the op is in no block.
    pub fn split_block(self, ir: &mut Ir) -> Block {
        let old = self.parent_block(ir).expect("a block is split at an op that is in it");
        let new = Block::new(ir);
        match (old.next(ir), old.parent_region(ir)) {
            (Some(next), _) => new.move_before(ir, next),
            (None, Some(region)) => new.move_to_end(ir, region),
            (None, None) => {}
        }
        let mut moved = Some(self);
        while let Some(op) = moved {
            moved = op.next(ir);
            op.detach(ir);
            op.link_into(ir, new, None);
        }
        new
    }

    /// Moves the ops before this one to a new block, which precedes their old one and takes over its arguments and
    /// its predecessors. The new block has no terminator.
    ///
    /// To split a block at many ops, from first to last, takes linear time in this way. With
    /// [`split_block`](Self::split_block) it is quadratic.
    ///
    /// # Panics
    /// If the op is in no block.
    pub fn split_off_head(self, ir: &mut Ir) -> Block {
        let old = self.parent_block(ir).expect("a block is split at an op that is in it");
        let new = Block::new(ir);
        if old.parent_region(ir).is_some() {
            new.move_before(ir, old);
        }
        new.take_arguments(ir, old);
        for branch in old.uses(ir).collect::<Vec<_>>() {
            branch.op.set_successor(ir, branch.index, new);
        }
        while let Some(op) = old.first_op(ir).filter(|&first| first != self) {
            op.detach(ir);
            op.link_into(ir, new, None);
        }
        new
    }
}

impl Block {
    /// Moves all its ops to `point`, with `arguments` in place of its own, and erases it.
    ///
    /// At the end of another block this merges the two; before an op it inlines a body. A
    /// terminator moves like any other op, so the caller erases the one that is not needed.
    ///
    /// # Errors
    /// If something branches to the block, `point` is inside it, or `arguments` do not stand for its
    /// own. Nothing changes then.
    pub fn inline_at(self, ir: &mut Ir, point: InsertPoint, arguments: &[Value]) -> Result<()> {
        let (target, next) = point.resolve(ir);
        self.check_inlining(ir, target, arguments)?;
        for (index, &value) in arguments.iter().enumerate() {
            self.arguments(ir)[index].replace_uses_with(ir, value);
        }
        while let Some(op) = self.first_op(ir) {
            op.detach(ir);
            op.link_into(ir, target, next);
        }
        self.erase(ir)
    }

    fn check_inlining(self, ir: &Ir, target: Block, arguments: &[Value]) -> Result<()> {
        let location = self.first_op(ir).map_or(Location::UNKNOWN, |op| op.location(ir));
        let error = |why: &str| Diagnostic::error(format!("cannot inline a block {why}")).at(ir, location);
        let holds = |inner: Block| inner.and_ancestors(ir).any(|block| block == self);
        let (needed, given) = (self.arguments(ir).len(), arguments.len());
        if let Some(branch) = self.uses(ir).next() {
            Err(error("that is branched to").note_at(ir, branch.op.location(ir), "used here"))
        } else if holds(target) {
            Err(error("into itself"))
        } else if needed != given {
            Err(error(&format!("of {needed} arguments with {given} values")))
        } else if arguments.iter().any(|value| value.parent_block(ir).is_some_and(holds)) {
            Err(error("with a value that it defines"))
        } else {
            Ok(())
        }
    }
}

impl Region {
    /// Moves all its blocks to just before `block`, which leaves it empty.
    ///
    /// # Panics
    /// If `block` is in no region, or is inside this one.
    pub fn inline_before(self, ir: &mut Ir, block: Block) {
        let target = block.parent_region(ir).expect("a region is inlined before a block that is in a region");
        assert!(!self.contains(ir, target), "a region cannot be inlined into itself");
        while let Some(first) = self.entry(ir) {
            first.move_before(ir, block);
        }
    }

    /// Moves all its blocks to the end of `other`, which leaves it empty.
    ///
    /// # Panics
    /// If `other` is this region, or is inside it.
    pub fn move_blocks_to(self, ir: &mut Ir, other: Region) {
        assert!(!self.contains(ir, other), "a region cannot be moved into itself");
        while let Some(first) = self.entry(ir) {
            first.move_to_end(ir, other);
        }
    }
}
