//! Which blocks and ops come after which others on every path.

use hashbrown::{HashMap, HashSet};

use crate::graph::{Block, Ir, Op, Region};
use crate::verify::{DominatorTree, ancestor_in, is_unordered};

/// Answers questions of post-dominance.
///
/// A path ends at a block with no successors. So that an endless loop is not overlooked, a path may
/// also end at any block from which no such block can be reached.
///
/// The first question about a region builds its tree. Ops may be added, moved and erased meanwhile;
/// after a change to blocks or branches, [`forget`](Self::forget) the region.
///
/// ```
/// use tomlir::analysis::PostDominance;
/// use tomlir::text::{ParseOptions, Source};
/// use tomlir::{Context, Ir};
///
/// let text = r#"
///     "demo.body"() ({
///       "demo.branch"()[^maybe, ^always] : () -> ()
///     ^maybe:
///       "demo.branch"()[^always] : () -> ()
///     ^always:
///       "demo.return"() : () -> ()
///     }) : () -> ()"#;
/// let mut ir = Ir::new(&Context::new([]));
/// let root = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("demo.mlir", text))?;
/// let blocks: Vec<_> = root.regions(&ir)[0].blocks(&ir).collect();
///
/// let mut post_dominance = PostDominance::default();
/// assert!(!post_dominance.block_post_dominates(&ir, blocks[1], blocks[0]));
/// assert_eq!(post_dominance.immediate_post_dominator(&ir, blocks[0]), Some(blocks[2]));
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
#[derive(Default, Debug)]
pub struct PostDominance {
    /// The root of a tree is `None`, which stands for the end of all paths.
    trees: HashMap<Region, DominatorTree<Option<Block>>>,
}

impl PostDominance {
    /// Whether every path from `other` leads through `block`. A block post-dominates itself, and the
    /// blocks nested in those that it post-dominates.
    pub fn block_post_dominates(&mut self, ir: &Ir, block: Block, other: Block) -> bool {
        let beside = other.and_ancestors(ir).find(|beside| beside.parent_region(ir) == block.parent_region(ir));
        beside.is_some_and(|beside| {
            beside == block || self.tree(ir, block).is_some_and(|tree| tree.dominates(Some(block), Some(beside)))
        })
    }

    /// Whether `op` is `other`, holds it, or comes after it on every path.
    pub fn op_post_dominates(&mut self, ir: &Ir, op: impl Into<Op>, other: impl Into<Op>) -> bool {
        let op = op.into();
        let Some(beside) = ancestor_in(ir, op.parent_region(ir), other.into()) else { return false };
        match op.parent_block(ir).zip(beside.parent_block(ir)) {
            _ if beside == op => true,
            Some((block, other)) if block == other => beside.comes_before(ir, op) || is_unordered(ir, block),
            Some((block, other)) => self.block_post_dominates(ir, block, other),
            None => false,
        }
    }

    /// The first block after `block` that is on every path from it, if there is one.
    pub fn immediate_post_dominator(&mut self, ir: &Ir, block: Block) -> Option<Block> {
        self.tree(ir, block)?.parent(Some(block))?
    }

    /// Drops what is known about `region`.
    pub fn forget(&mut self, region: Region) {
        self.trees.remove(&region);
    }

    fn tree(&mut self, ir: &Ir, block: Block) -> Option<&DominatorTree<Option<Block>>> {
        let region = block.parent_region(ir)?;
        Some(self.trees.entry(region).or_insert_with(|| {
            DominatorTree::of_graph(None, &|node, sources| match node {
                None => sources.extend(ends_of_paths(ir, region).into_iter().map(Some)),
                Some(block) => sources.extend(block.predecessors(ir).map(Some)),
            })
        }))
    }
}

fn ends_of_paths(ir: &Ir, region: Region) -> Vec<Block> {
    let is_exit = |block: &Block| block.successors(ir).is_empty();
    let mut pending: Vec<Block> = region.blocks(ir).filter(is_exit).collect();
    let mut can_exit: HashSet<Block> = pending.iter().copied().collect();
    while let Some(block) = pending.pop() {
        pending.extend(block.predecessors(ir).filter(|&source| can_exit.insert(source)));
    }
    region.blocks(ir).filter(|block| is_exit(block) || !can_exit.contains(block)).collect()
}
