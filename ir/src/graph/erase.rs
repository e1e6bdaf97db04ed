//! Erasing. What is still used from outside is refused, so no operand ever dangles.

use hashbrown::HashSet;
use smallvec::SmallVec;

use super::{Block, Ir, Op, Region, Use, Value};
use crate::{Diagnostic, Location, Result};

impl Op {
    /// Erases the op and all that is nested in it.
    ///
    /// # Errors
    /// If something outside still uses a value or a block in it. Nothing changes then.
    pub fn erase(self, ir: &mut Ir) -> Result<()> {
        let doomed = Doomed::with_ops(ir, self.walk(ir));
        if let Some(user) = doomed.outside_user(ir) {
            return Err(self.error(ir, "cannot be erased: it is still used").note_at(
                ir,
                user.location(ir),
                "used here",
            ));
        }
        if let Some(parent) = self.parent_op(ir) {
            ir.touch(parent);
        }
        self.detach(ir);
        doomed.free(ir);
        Ok(())
    }
}

impl Block {
    /// Erases the block and all that is in it.
    ///
    /// # Errors
    /// If something outside still branches to it or uses a value in it. Nothing changes then.
    pub fn erase(self, ir: &mut Ir) -> Result<()> {
        Self::erase_all(ir, &[self])
    }

    /// Erases distinct blocks at once, which may use each other. None may be inside another.
    ///
    /// # Errors
    /// If something outside still branches to them or uses a value in them. Nothing changes then.
    pub fn erase_all(ir: &mut Ir, blocks: &[Block]) -> Result<()> {
        let mut doomed = Doomed::with_ops(ir, blocks.iter().flat_map(|block| block.walk(ir)));
        doomed.blocks.extend(blocks);
        if let Some(user) = doomed.outside_user(ir) {
            let location = blocks[0].first_op(ir).map_or(Location::UNKNOWN, |op| op.location(ir));
            let error = Diagnostic::error("cannot erase a block that is still used").at(ir, location);
            return Err(error.note_at(ir, user.location(ir), "used here"));
        }
        blocks.iter().for_each(|block| block.detach(ir));
        doomed.free(ir);
        Ok(())
    }
}

/// Everything that one erase removes.
struct Doomed {
    ops: SmallVec<[Op; 4]>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
}

impl Doomed {
    fn with_ops(ir: &Ir, ops: impl Iterator<Item = Op>) -> Self {
        let ops: SmallVec<_> = ops.collect();
        let regions: Vec<_> = ops.iter().flat_map(|op: &Op| op.regions(ir)).copied().collect();
        let blocks = regions.iter().flat_map(|region| region.blocks(ir)).collect();
        Self { ops, blocks, regions }
    }

    fn values<'a>(&'a self, ir: &'a Ir) -> impl Iterator<Item = Value> {
        let results = self.ops.iter().flat_map(|op| op.results(ir));
        results.chain(self.blocks.iter().flat_map(|block| block.arguments(ir))).copied()
    }

    fn outside_user(&self, ir: &Ir) -> Option<Op> {
        let branches = self.blocks.iter().flat_map(|block| block.uses(ir));
        let uses = self.values(ir).flat_map(|value| value.uses(ir)).chain(branches);
        let mut users = uses.map(|Use { op, .. }| op).peekable();
        users.peek()?;
        let inside: HashSet<Op> = self.ops.iter().copied().collect();
        users.find(|user| !inside.contains(user))
    }

    fn free(self, ir: &mut Ir) {
        // All uses go first, since unlinking one touches its target.
        for &op in &self.ops {
            for index in 0..op.operands(ir).len() {
                ir.touch_definition(op.operands(ir)[index]);
            }
            ir.operands.remove(&mut ir.values, ir.ops[op].operands);
            ir.successors.remove(&mut ir.blocks, ir.ops[op].successors);
        }
        for &op in &self.ops {
            let data = &ir.ops[op];
            ir.value_lists[data.results].iter().for_each(|&result| ir.values.remove(result));
            ir.value_lists.remove(data.results);
            ir.slots.remove(data.slots);
            ir.region_lists.remove(data.regions);
            ir.ops.remove(op);
        }
        for block in self.blocks {
            let data = &ir.blocks[block];
            ir.value_lists[data.arguments].iter().for_each(|&argument| ir.values.remove(argument));
            ir.value_lists.remove(data.arguments);
            ir.locations.remove(data.argument_locations);
            ir.blocks.remove(block);
        }
        self.regions.into_iter().for_each(|region| ir.regions.remove(region));
    }
}
