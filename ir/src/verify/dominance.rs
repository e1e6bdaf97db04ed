//! Which blocks, ops and values come before which others on every path.

use hashbrown::HashMap;

use super::DominatorTree;
use crate::graph::{Block, Definition, Ir, Op, Region, Value};

/// Answers questions of dominance.
///
/// The first question about a region of several blocks builds its tree. After that an answer costs
/// O(1), plus the levels of nesting between the two things asked about. Ops may be added, moved
/// and erased meanwhile; after a change to blocks or branches, [`forget`](Self::forget) the region.
///
/// As in MLIR, every block of a region dominates one that cannot be reached.
#[derive(Default, Debug)]
pub struct Dominance {
    trees: HashMap<Region, DominatorTree>,
}

impl Dominance {
    /// Whether every path to `other` leads through `block`. A block dominates itself, and the blocks
    /// nested in those that it dominates.
    pub fn block_dominates(&mut self, ir: &Ir, block: Block, other: Block) -> bool {
        let beside = other.and_ancestors(ir).find(|beside| beside.parent_region(ir) == block.parent_region(ir));
        beside.is_some_and(|beside| beside == block || self.dominates_sibling(ir, block, beside))
    }

    /// Whether `op` is `other`, holds it, or comes before it on every path.
    pub fn op_dominates(&mut self, ir: &Ir, op: impl Into<Op>, other: impl Into<Op>) -> bool {
        let (op, other) = (op.into(), other.into());
        let beside = ancestor_in(ir, op.parent_region(ir), other);
        beside.is_some_and(|beside| beside == op || self.runs_before(ir, op, beside))
    }

    /// Whether `value` is defined on every path to `user`, so that it can be an operand there.
    /// Isolation is not taken into account.
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, user: impl Into<Op>) -> bool {
        let user = user.into();
        ancestor_in(ir, value.parent_region(ir), user).is_some_and(|beside| self.is_defined_before(ir, value, beside))
    }

    /// Whether a path leads to `block` from the entry of its region.
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        self.tree(ir, block).is_none_or(|tree| tree.contains(block))
    }

    /// The parent of `block` in its region's tree. An entry block has none, nor has one that cannot
    /// be reached.
    pub fn immediate_dominator(&mut self, ir: &Ir, block: Block) -> Option<Block> {
        self.tree(ir, block)?.parent(block)
    }

    /// The blocks whose immediate dominator is `block`.
    pub fn children(&mut self, ir: &Ir, block: Block) -> impl Iterator<Item = Block> + use<'_> {
        self.tree(ir, block).into_iter().flat_map(move |tree| tree.children(block))
    }

    /// Drops what is known about `region`.
    pub fn forget(&mut self, region: Region) {
        self.trees.remove(&region);
    }

    pub(super) fn forget_all(&mut self) {
        if !self.trees.is_empty() {
            *self = Self::default();
        }
    }

    /// `user` is directly in the region of `value`.
    pub(super) fn is_defined_before(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        match value.definition(ir) {
            Definition::Result(op, _) => self.runs_before(ir, op, user),
            Definition::Argument(block, _) => {
                user.parent_block(ir).is_some_and(|other| other == block || self.dominates_sibling(ir, block, other))
            }
        }
    }

    fn runs_before(&mut self, ir: &Ir, op: Op, other: Op) -> bool {
        op.comes_before(ir, other)
            || op.parent_block(ir).zip(other.parent_block(ir)).is_some_and(|(block, other)| {
                if block == other { is_unordered(ir, block) } else { self.dominates_sibling(ir, block, other) }
            })
    }

    fn dominates_sibling(&mut self, ir: &Ir, block: Block, other: Block) -> bool {
        let Some(region) = block.parent_region(ir) else { return false };
        region.entry(ir) == Some(block) || self.tree(ir, block).is_some_and(|tree| tree.dominates(block, other))
    }

    /// The tree of the region of `block`, if that has other blocks.
    fn tree(&mut self, ir: &Ir, block: Block) -> Option<&DominatorTree> {
        let region = block.parent_region(ir).filter(|region| region.single_block(ir).is_none())?;
        Some(self.trees.entry(region).or_insert_with(|| DominatorTree::new(ir, region)))
    }
}

/// `op`, or the op around it, that is directly in `region`.
pub(crate) fn ancestor_in(ir: &Ir, region: Option<Region>, op: Op) -> Option<Op> {
    std::iter::once(op).chain(op.ancestors(ir)).find(|op| op.parent_region(ir) == region)
}

/// Whether `block` is a graph. That of an op which no dialect defines might be.
pub(crate) fn is_unordered(ir: &Ir, block: Block) -> bool {
    let owner = block.parent_region(ir).and_then(|region| region.single_block(ir)?.parent_op(ir));
    owner.is_some_and(|op| op.def(ir).is_none() || op.core_traits(ir).graph_regions)
}
