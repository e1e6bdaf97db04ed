//! Blocks: arguments, a list of ops, and who branches here.

use super::value::{Owner, ValueData};
use super::{Ir, Op, Region, Use, Value};
use crate::context::{Location, Type};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::support::storage::{FirstUse, Handle, Link, List, handle};

handle! {
    /// A list of ops, with arguments.
    Block, "block"
}

pub(crate) struct BlockData {
    pub(super) region: Link<Region>,
    pub(super) previous: Link<Block>,
    pub(super) next: Link<Block>,
    pub(super) first: Link<Op>,
    pub(super) last: Link<Op>,
    pub(super) arguments: List,
    pub(super) argument_locations: List,
    pub(super) first_use: FirstUse,
}

impl BlockData {
    #[inline]
    pub(super) fn empty() -> Self {
        Self {
            region: Link::NONE,
            previous: Link::NONE,
            next: Link::NONE,
            first: Link::NONE,
            last: Link::NONE,
            arguments: List::default(),
            argument_locations: List::default(),
            first_use: FirstUse::NONE,
        }
    }
}

impl AsMut<FirstUse> for BlockData {
    fn as_mut(&mut self) -> &mut FirstUse {
        &mut self.first_use
    }
}

impl Block {
    /// An empty block that is in no region yet.
    #[inline]
    pub fn new(ir: &mut Ir) -> Self {
        ir.blocks.insert(BlockData::empty())
    }

    /// Whether the block has not been erased.
    #[inline]
    pub fn is_live(self, ir: &Ir) -> bool {
        ir.blocks.contains(self)
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        &ir.value_lists[ir.blocks[self].arguments]
    }

    /// Adds an argument after the others.
    pub fn add_argument(self, ir: &mut Ir, ty: impl Into<Type>, location: Location) -> Value {
        let data = &mut ir.blocks[self];
        let value = ir.values.insert(ValueData::new(ty.into(), Owner::Block(self.link()), data.arguments.len()));
        data.arguments = ir.value_lists.push(data.arguments, value);
        data.argument_locations = ir.locations.push(data.argument_locations, location);
        value
    }

    /// Gives a block that has none `count` arguments, each with the type and location that `argument` gives.
    pub(crate) fn set_arguments(self, ir: &mut Ir, count: usize, argument: impl Fn(usize) -> (Type, Location)) {
        let value = |index| ir.values.insert(ValueData::new(argument(index).0, Owner::Block(self.link()), index));
        let data = &mut ir.blocks[self];
        data.arguments = ir.value_lists.insert_with(count, value);
        data.argument_locations = ir.locations.insert_with(count, |index| argument(index).1);
    }

    /// Gives a block that has no arguments those of `other`. They stay the same values.
    pub(crate) fn take_arguments(self, ir: &mut Ir, other: Block) {
        let from = &mut ir.blocks[other];
        let taken = (std::mem::take(&mut from.arguments), std::mem::take(&mut from.argument_locations));
        let to = &mut ir.blocks[self];
        (to.arguments, to.argument_locations) = taken;
        for &argument in &ir.value_lists[to.arguments] {
            ir.values[argument].owner = Owner::Block(self.link());
        }
    }

    /// Adds an argument at `index`.
    ///
    /// # Panics
    /// If it has fewer than `index` arguments.
    pub fn insert_argument(self, ir: &mut Ir, index: usize, ty: impl Into<Type>, location: Location) -> Value {
        assert!(index <= self.arguments(ir).len(), "the block has no argument {index}");
        let value = ir.values.insert(ValueData::new(ty.into(), Owner::Block(self.link()), index));
        self.splice_arguments(ir, index..index, &[value], &[location]);
        value
    }

    /// Removes the argument at `index`.
    ///
    /// # Errors
    /// If it is still used. Nothing changes then.
    pub fn erase_argument(self, ir: &mut Ir, index: usize) -> Result<()> {
        let argument = self.arguments(ir)[index];
        if let Some(Use { op, .. }) = argument.uses(ir).next() {
            let error = Diagnostic::error(format!("cannot erase block argument #{index}: it is still used"));
            return Err(error.at(ir, argument.location(ir)).note_at(ir, op.location(ir), "used here"));
        }
        self.splice_arguments(ir, index..index + 1, &[], &[]);
        ir.values.remove(argument);
        Ok(())
    }

    /// Removes, in one pass, the arguments that `should_erase` picks and that are not used.
    #[cfg_attr(not(feature = "passes"), expect(dead_code))]
    pub(crate) fn erase_unused_arguments(self, ir: &mut Ir, should_erase: &dyn Fn(Value) -> bool) {
        let all = self.arguments(ir);
        let (erased, kept): (Vec<Value>, Vec<_>) =
            all.iter().partition(|&&value| should_erase(value) && !value.is_used(ir));
        let locations: Vec<_> = kept.iter().map(|value| value.location(ir)).collect();
        self.splice_arguments(ir, 0..all.len(), &kept, &locations);
        erased.into_iter().for_each(|value| ir.values.remove(value));
    }

    fn splice_arguments(self, ir: &mut Ir, range: std::ops::Range<usize>, values: &[Value], locations: &[Location]) {
        let data = &mut ir.blocks[self];
        data.arguments = ir.value_lists.splice(data.arguments, range.clone(), values);
        data.argument_locations = ir.locations.splice(data.argument_locations, range.clone(), locations);
        for (index, &argument) in ir.value_lists[data.arguments].iter().enumerate().skip(range.start) {
            ir.values[argument].index = index as u32;
        }
    }

    /// Its ops, in order.
    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.first_op(ir), |op| op.next(ir))
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(ir.blocks[self].first)
    }

    /// Its last op, which in valid IR is the terminator where one is needed.
    #[inline]
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(ir.blocks[self].last)
    }

    /// The blocks that its last op can branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> &[Block] {
        self.last_op(ir).map_or(&[], |op| op.successors(ir))
    }

    /// The branches to it, the newest first.
    #[inline]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> {
        ir.successors.uses(ir.blocks[self].first_use).filter_map(|(user, position)| {
            let op = ir.ops.resolve(user)?;
            Some(Use { op, index: position - ir.ops[op].successors.range().start })
        })
    }

    /// The blocks that branch to it, once for each branch.
    #[inline]
    pub fn predecessors(self, ir: &Ir) -> impl Iterator<Item = Block> {
        self.uses(ir).filter_map(|branch| branch.op.parent_block(ir))
    }

    /// This block and those around it, innermost first.
    pub(crate) fn and_ancestors(self, ir: &Ir) -> impl Iterator<Item = Block> {
        std::iter::successors(Some(self), |block| block.parent_op(ir)?.parent_block(ir))
    }

    /// The region that it is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        ir.regions.resolve(ir.blocks[self].region)
    }

    /// The op whose region it is in.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        self.parent_region(ir)?.parent_op(ir)
    }

    /// The next block of its region.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Block> {
        ir.blocks.resolve(ir.blocks[self].next)
    }

    /// The block before it in its region.
    #[inline]
    pub fn previous(self, ir: &Ir) -> Option<Block> {
        ir.blocks.resolve(ir.blocks[self].previous)
    }
}
