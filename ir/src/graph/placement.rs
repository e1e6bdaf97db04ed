//! The order of the ops in a block.
//!
//! Each op has an order number that is greater than that of the op before it, so comparing two takes O(1).
//! The numbers have gaps, and an insertion renumbers a few of the following ops only where a gap is full.

use super::value::Owner;
use super::{Block, Ir, Op, Value};
use crate::support::storage::{Handle, Link};

/// The room left after an op that is appended, for those inserted later.
const STRIDE: u64 = 1 << 31;

/// A place between two ops.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum InsertPoint {
    /// At the start of a block.
    Start(Block),
    /// Just before an op.
    Before(Op),
    /// Just after an op.
    After(Op),
    /// At the end of a block.
    End(Block),
}

impl InsertPoint {
    /// The block, and the op that follows the point.
    #[inline]
    pub(crate) fn resolve(self, ir: &Ir) -> (Block, Option<Op>) {
        let block_of = |op: Op| op.parent_block(ir).expect("an insertion point is beside an op that is in a block");
        match self {
            Self::Start(block) => (block, block.first_op(ir)),
            Self::Before(op) => (block_of(op), Some(op)),
            Self::After(op) => (block_of(op), op.next(ir)),
            Self::End(block) => (block, None),
        }
    }
}

impl Op {
    /// The next op of its block.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(ir.ops[self].next)
    }

    /// The op before it in its block.
    #[inline]
    pub fn previous(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(ir.ops[self].previous)
    }

    /// Whether it is in the same block as `other`, and earlier. O(1).
    #[inline]
    pub fn comes_before(self, ir: &Ir, other: impl Into<Op>) -> bool {
        let other = other.into();
        let (this, other) = (&ir.ops[self], &ir.ops[other]);
        this.block == other.block && !this.block.is_none() && this.order < other.order
    }

    /// Moves the op to `point`, from wherever it is.
    ///
    /// # Panics
    /// If `point` is inside the op.
    pub fn move_to(self, ir: &mut Ir, point: InsertPoint) {
        let (block, next) = point.resolve(ir);
        if next == Some(self) {
            return;
        }
        let is_inside = !self.regions(ir).is_empty() && block.parent_op(ir).is_some_and(|op| self.contains(ir, op));
        assert!(!is_inside, "an op cannot be moved into itself");
        self.detach(ir);
        self.link_into(ir, block, next);
    }

    /// Puts an op that is in no block before `next`, or at the end.
    #[inline]
    pub(crate) fn link_into(self, ir: &mut Ir, block: Block, next: Option<Op>) {
        match next {
            None => self.link_last(ir, block),
            Some(next) => self.link_before(ir, block, next),
        }
        ir.record_edit(self);
    }

    fn link_last(self, ir: &mut Ir, block: Block) {
        let ends = &mut ir.blocks[block];
        let previous = std::mem::replace(&mut ends.last, self.link());
        let (link, floor) =
            ir.ops.follow_mut(previous).map_or((&mut ends.first, 0), |last| (&mut last.next, last.order));
        *link = self.link();
        let data = &mut ir.ops[self];
        (data.block, data.previous, data.order) = (block.link(), previous, floor + STRIDE);
    }

    fn link_before(self, ir: &mut Ir, block: Block, next: Op) {
        let after = &mut ir.ops[next];
        let (previous, ceiling) = (std::mem::replace(&mut after.previous, self.link()), after.order);
        let (link, floor) = match ir.ops.follow_mut(previous) {
            Some(before) => (&mut before.next, before.order),
            None => (&mut ir.blocks[block].first, 0),
        };
        *link = self.link();
        let (data, step) = (&mut ir.ops[self], ((ceiling - floor) / 2).min(STRIDE));
        (data.block, data.previous, data.next, data.order) = (block.link(), previous, next.link(), floor + step);
        if step == 0 {
            self.number_from(ir, floor);
        }
    }

    /// Gives the op an order above `floor`, where there is no room. It takes in as few of the
    /// following ops as have a span of over their count squared, and spreads them evenly.
    #[cold]
    fn number_from(self, ir: &mut Ir, floor: u64) {
        let (mut count, mut bound) = (1_u64, self.next(ir));
        while let Some(op) = bound.filter(|&op| ir.ops[op].order - floor <= count * count) {
            (count, bound) = (count + 1, op.next(ir));
        }
        let step = bound.map_or(STRIDE, |op| ((ir.ops[op].order - floor) / (count + 1)).min(STRIDE));
        let mut op = self;
        for position in 1..=count {
            ir.ops[op].order = floor + position * step;
            op = op.next(ir).unwrap_or(op);
        }
    }

    /// Takes the op out of its block, and keeps it alive.
    pub fn detach(self, ir: &mut Ir) {
        let Some(block) = self.parent_block(ir) else { return };
        let data = &mut ir.ops[self];
        let (previous, next) = (data.previous, data.next);
        (data.block, data.previous, data.next) = (Link::NONE, Link::NONE, Link::NONE);
        match ir.ops.follow_mut(previous) {
            Some(before) => before.next = next,
            None => ir.blocks[block].first = next,
        }
        match ir.ops.follow_mut(next) {
            Some(after) => after.previous = previous,
            None => ir.blocks[block].last = previous,
        }
    }

    /// Where it stands.
    #[inline]
    pub(crate) fn rank(self, ir: &Ir) -> Rank {
        let data = &ir.ops[self];
        Rank { block: data.block, order: data.order }
    }
}

/// A block, and an order number there. It is out of date after an insertion.
#[derive(Clone, Copy)]
pub(crate) struct Rank {
    block: Link<Block>,
    order: u64,
}

impl Rank {
    /// Whether it is in the block of `other`, which must have one, and earlier.
    #[inline]
    pub(crate) fn is_before(self, other: Self) -> bool {
        self.block == other.block && self.order < other.order
    }
}

impl Value {
    /// Where it is defined. An argument comes before all ops.
    #[inline]
    pub(crate) fn rank(self, ir: &Ir) -> Rank {
        match ir.values[self].owner {
            Owner::Op(op) => {
                let data = ir.ops.follow(op).expect("a live value has an owner");
                Rank { block: data.block, order: data.order }
            }
            Owner::Block(block) => Rank { block, order: 0 },
        }
    }
}

impl Block {
    /// A guess in O(1), which is exact for a block that was only appended to.
    pub(crate) fn seems_longer_than(self, ir: &Ir, ops: usize) -> bool {
        self.last_op(ir).is_some_and(|last| ir.ops[last].order / STRIDE > ops as u64)
    }
}
