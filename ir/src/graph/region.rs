//! Regions, and the order of the blocks in them.

use super::{Block, Ir, Op, Value};
use crate::context::def::{Constraint, Predicate, Subject};
use crate::support::storage::{Handle, Link, handle};

handle! {
    /// A list of blocks, owned by an op. The first block is the entry.
    Region, "region"
}

pub(crate) struct RegionData {
    pub(super) op: Link<Op>,
    pub(super) index: u32,
    pub(super) first: Link<Block>,
    pub(super) last: Link<Block>,
}

impl Region {
    /// An empty region that belongs to no op yet.
    #[inline]
    pub fn new(ir: &mut Ir) -> Self {
        ir.regions.insert(RegionData { op: Link::NONE, index: 0, first: Link::NONE, last: Link::NONE })
    }

    /// Whether the region has not been erased.
    #[inline]
    pub fn is_live(self, ir: &Ir) -> bool {
        ir.regions.contains(self)
    }

    /// The op that owns it.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(ir.regions[self].op)
    }

    /// Its position among the regions of its op.
    #[inline]
    pub fn index_in_op(self, ir: &Ir) -> usize {
        ir.regions[self].index as usize
    }

    /// The region that its op is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.parent_op(ir)?.parent_region(ir)
    }

    /// Whether `other` is this region or is nested in it.
    pub fn contains(self, ir: &Ir, other: Region) -> bool {
        std::iter::successors(Some(other), |region| region.parent_region(ir)).any(|region| region == self)
    }

    /// Its blocks, in order.
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> {
        std::iter::successors(self.entry(ir), |block| block.next(ir))
    }

    /// Its first block.
    #[inline]
    pub fn entry(self, ir: &Ir) -> Option<Block> {
        ir.blocks.resolve(ir.regions[self].first)
    }

    /// Its last block.
    #[inline]
    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        ir.blocks.resolve(ir.regions[self].last)
    }

    /// Its block, if it has exactly one.
    #[inline]
    pub fn single_block(self, ir: &Ir) -> Option<Block> {
        self.entry(ir).filter(|entry| entry.next(ir).is_none())
    }

    /// Whether it has no blocks.
    #[inline]
    pub fn is_empty(self, ir: &Ir) -> bool {
        ir.regions[self].first.is_none()
    }

    /// The arguments of its entry block.
    #[inline]
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.entry(ir).map_or(&[], |entry| entry.arguments(ir))
    }

    /// Adds an empty block at its end.
    pub fn add_block(self, ir: &mut Ir) -> Block {
        let block = Block::new(ir);
        block.link_into(ir, self, None);
        block
    }
}

impl Block {
    /// Moves the block to the end of `region`, in O(nesting).
    ///
    /// # Panics
    /// If `region` is inside the block.
    pub fn move_to_end(self, ir: &mut Ir, region: Region) {
        self.move_into(ir, region, None);
    }

    /// Moves the block to just before `other`, in O(nesting).
    ///
    /// # Panics
    /// If `other` is in no region, or is inside the block.
    pub fn move_before(self, ir: &mut Ir, other: Block) {
        if self != other {
            let region = other.parent_region(ir).expect("a block is moved before one that is in a region");
            self.move_into(ir, region, Some(other));
        }
    }

    fn move_into(self, ir: &mut Ir, region: Region, next: Option<Block>) {
        if self.first_op(ir).is_some() {
            let owner = region.parent_op(ir).and_then(|op| op.parent_block(ir));
            let is_inside = owner.is_some_and(|owner| owner.and_ancestors(ir).any(|block| block == self));
            assert!(!is_inside, "a block cannot be moved into itself");
        }
        self.detach(ir);
        self.link_into(ir, region, next);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn link_into(self, ir: &mut Ir, region: Region, next: Option<Block>) {
        let previous = next.map_or_else(|| region.last_block(ir), |next| next.previous(ir));
        ir.blocks[self].region = region.link();
        join(ir, region, previous, Some(self));
        join(ir, region, Some(self), next);
    }

    /// Takes the block out of its region.
    pub fn detach(self, ir: &mut Ir) {
        let Some(region) = self.parent_region(ir) else { return };
        let (previous, next) = (self.previous(ir), self.next(ir));
        join(ir, region, previous, next);
        let data = &mut ir.blocks[self];
        (data.region, data.previous, data.next) = (Link::NONE, Link::NONE, Link::NONE);
    }
}

/// Makes two blocks neighbours, where `None` is an end of the region.
#[inline]
fn join(ir: &mut Ir, region: Region, left: Option<Block>, right: Option<Block>) {
    match left {
        Some(left) => ir.blocks[left].next = right.into(),
        None => ir.regions[region].first = right.into(),
    }
    match right {
        Some(right) => ir.blocks[right].previous = left.into(),
        None => ir.regions[region].last = left.into(),
    }
}

impl Constraint {
    pub(crate) fn admits_region(&self, ir: &Ir, region: Region) -> bool {
        matches!(self.predicate, Predicate::Always) || self.predicate.holds(Subject::Region(ir, region))
    }
}
