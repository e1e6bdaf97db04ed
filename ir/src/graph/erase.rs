//! Erasing. What is still used from outside is refused, so no operand ever dangles.

use hashbrown::HashSet;
use smallvec::SmallVec;

use super::{Block, Change, Ir, Op, Region};
use crate::context::Location;
use crate::support::diagnostic::{Diagnostic, Result};

impl Op {
    /// Erases the op and all that is nested in it.
    ///
    /// # Errors
    /// If something outside still uses a value or a block in it. Nothing changes then.
    pub fn erase(self, ir: &mut Ir) -> Result<()> {
        if !self.has_regions(ir) && !self.is_used(ir) {
            self.leave_parent(ir);
            self.drop_uses(ir);
            self.free(ir);
            return Ok(());
        }
        let mut erased = ToErase::default();
        erased.add_op(ir, self);
        if let Some(user) = erased.outside_user(ir) {
            let error = self.error(ir, "cannot be erased: it is still used");
            return Err(error.note_at(ir, user.location(ir), "used here"));
        }
        self.leave_parent(ir);
        erased.free(ir);
        Ok(())
    }

    fn leave_parent(self, ir: &mut Ir) {
        if ir.journal.is_some()
            && let Some(parent) = self.parent_op(ir)
        {
            ir.record(parent, Change::Affected);
        }
        self.detach(ir);
    }

    fn drop_uses(self, ir: &mut Ir) {
        if ir.journal.is_some() {
            for index in 0..self.operands(ir).len() {
                ir.record_lost_use(self.operands(ir)[index]);
            }
        }
        let data = &ir.ops[self];
        ir.operands.remove(&mut ir.values, data.operands);
        ir.successors.remove(&mut ir.blocks, data.successors);
    }

    fn free(self, ir: &mut Ir) {
        let data = &ir.ops[self];
        for &result in &ir.value_lists[data.results] {
            ir.values.remove(result);
        }
        ir.value_lists.remove(data.results);
        ir.slots.remove(data.slots);
        ir.region_lists.remove(data.regions);
        ir.ops.remove(self);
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
        let mut erased = ToErase::default();
        blocks.iter().flat_map(|block| block.ops(ir)).for_each(|op| erased.add_op(ir, op));
        erased.blocks.extend_from_slice(blocks);
        if let Some(user) = erased.outside_user(ir) {
            let location = blocks[0].first_op(ir).map_or(Location::UNKNOWN, |op| op.location(ir));
            let error = Diagnostic::error("cannot erase a block that is still used").at(ir, location);
            return Err(error.note_at(ir, user.location(ir), "used here"));
        }
        for block in blocks {
            block.detach(ir);
        }
        erased.free(ir);
        Ok(())
    }
}

/// Everything that one erase removes.
#[derive(Default)]
struct ToErase {
    ops: SmallVec<[Op; 8]>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
}

impl ToErase {
    fn add_op(&mut self, ir: &Ir, root: Op) {
        for op in root.walk(ir) {
            self.ops.push(op);
            for &region in op.regions(ir) {
                self.regions.push(region);
                self.blocks.extend(region.blocks(ir));
            }
        }
    }

    fn outside_user(&self, ir: &Ir) -> Option<Op> {
        let results = self.ops.iter().flat_map(|op| op.results(ir));
        let values = results.chain(self.blocks.iter().flat_map(|block| block.arguments(ir)));
        let uses = values.flat_map(|value| value.uses(ir)).chain(self.blocks.iter().flat_map(|block| block.uses(ir)));
        let mut users = uses.map(|found| found.op).peekable();
        users.peek()?;
        let inside: HashSet<Op> = self.ops.iter().copied().collect();
        users.find(|user| !inside.contains(user))
    }

    fn free(self, ir: &mut Ir) {
        // All uses go first, since unlinking one touches its target.
        for &op in &self.ops {
            op.drop_uses(ir);
        }
        for &op in &self.ops {
            op.free(ir);
        }
        for &block in &self.blocks {
            let data = &ir.blocks[block];
            for &argument in &ir.value_lists[data.arguments] {
                ir.values.remove(argument);
            }
            ir.value_lists.remove(data.arguments);
            ir.locations.remove(data.argument_locations);
            ir.blocks.remove(block);
        }
        for &region in &self.regions {
            ir.regions.remove(region);
        }
    }
}
