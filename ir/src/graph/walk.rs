//! Walks over nested ops. They follow parent links, so they need no stack at any depth.

use super::{Block, Ir, Op, Region};

impl Op {
    /// This op and all that are nested in it, each before those inside it.
    ///
    /// To edit on the way, collect the walk first and skip the ops that are no longer
    /// [live](Self::is_live).
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(Some(self), move |&op| op.first_child(ir).or_else(|| self.next_outside(ir, op)))
    }

    /// This op and all that are nested in it, each after those inside it.
    pub fn walk_post_order(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(Some(self.first_leaf(ir)), move |&op| {
            if op == self {
                return None;
            }
            op.next_sibling(ir).map(|next| next.first_leaf(ir)).or_else(|| op.parent_op(ir))
        })
    }

    /// The ops directly in its regions.
    pub fn children(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.first_child(ir), |op| op.next_sibling(ir))
    }

    /// What follows `op` and all that is inside it, in a walk of this op.
    #[inline]
    pub(crate) fn next_outside(self, ir: &Ir, mut op: Op) -> Option<Op> {
        while op != self {
            if let Some(next) = op.next_sibling(ir) {
                return Some(next);
            }
            op = op.parent_op(ir)?;
        }
        None
    }

    #[inline]
    pub(crate) fn first_child(self, ir: &Ir) -> Option<Op> {
        if self.has_regions(ir) { first_op_in(ir, self.regions(ir)) } else { None }
    }

    fn first_leaf(mut self, ir: &Ir) -> Op {
        while let Some(child) = self.first_child(ir) {
            self = child;
        }
        self
    }

    /// The next op with the same parent, in whichever block or region.
    #[inline]
    fn next_sibling(self, ir: &Ir) -> Option<Op> {
        self.next(ir).or_else(|| first_op_after(ir, self.parent_block(ir)?))
    }
}

impl Region {
    /// All the ops in it at any depth, each before those inside it.
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.blocks(ir).flat_map(|block| block.walk(ir))
    }
}

impl Block {
    /// All the ops in it at any depth, each before those inside it.
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.ops(ir).flat_map(|op| op.walk(ir))
    }
}

/// The first op of the later blocks of the op that `block` is in.
fn first_op_after(ir: &Ir, block: Block) -> Option<Op> {
    first_op_from(ir, block.next(ir)).or_else(|| {
        let region = block.parent_region(ir)?;
        first_op_in(ir, &region.parent_op(ir)?.regions(ir)[region.index_in_op(ir) + 1..])
    })
}

#[inline]
fn first_op_in(ir: &Ir, regions: &[Region]) -> Option<Op> {
    regions.iter().find_map(|region| first_op_from(ir, region.entry(ir)))
}

#[inline]
fn first_op_from(ir: &Ir, block: Option<Block>) -> Option<Op> {
    std::iter::successors(block, |block| block.next(ir)).find_map(|block| block.first_op(ir))
}
