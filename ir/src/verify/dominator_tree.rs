//! The dominator tree of one region, by the algorithm of Lengauer and Tarjan: O(E log B).
//!
//! While it is built, a block is known by its place in a depth-first search from the entry, so a
//! block's dominators all have lower numbers.

use std::hash::Hash;

use hashbrown::HashMap;

use crate::graph::{Block, Ir, Region};

const NONE: usize = usize::MAX;

/// Holds the blocks that can be reached. `B` is another type for a graph that has more in it than blocks.
#[derive(Debug)]
pub(crate) struct DominatorTree<B = Block> {
    /// In preorder, so a node's descendants are those from it up to its `end`.
    nodes: Vec<Node<B>>,
    positions: HashMap<B, usize>,
}

#[derive(Clone, Copy, Debug)]
struct Node<B> {
    block: B,
    parent: usize,
    end: usize,
}

impl DominatorTree {
    pub(crate) fn new(ir: &Ir, region: Region) -> Self {
        let Some(entry) = region.entry(ir) else { return Self { nodes: Vec::new(), positions: HashMap::new() } };
        Self::of_graph(entry, &|block, targets| {
            // Before it is verified, a branch may lead out of the region.
            targets.extend(block.successors(ir).iter().filter(|target| target.parent_region(ir) == Some(region)));
        })
    }
}

impl<B: Copy + Eq + Hash> DominatorTree<B> {
    /// `successors` appends those of a block to a list.
    pub(crate) fn of_graph(entry: B, successors: &dyn Fn(B, &mut Vec<B>)) -> Self {
        let search = Search::new(entry, successors);
        let dominators = search.immediate_dominators();
        let Search { blocks, numbers: mut positions, .. } = search;
        let mut sizes = vec![1; blocks.len()];
        for number in (1..blocks.len()).rev() {
            sizes[dominators[number]] += sizes[number];
        }
        // Each child takes the next part of its parent's range.
        let mut nodes: Vec<_> = blocks.iter().map(|&block| Node { block, parent: NONE, end: blocks.len() }).collect();
        let (mut starts, mut free) = (vec![0; blocks.len()], vec![1; blocks.len()]);
        for number in 1..blocks.len() {
            let (parent, size) = (dominators[number], sizes[number]);
            let start = free[parent];
            (free[parent], starts[number], free[number]) = (start + size, start, start + 1);
            nodes[start] = Node { block: blocks[number], parent: starts[parent], end: start + size };
        }
        positions.extend(blocks.into_iter().zip(starts));
        Self { nodes, positions }
    }

    pub(super) fn contains(&self, block: B) -> bool {
        self.positions.contains_key(&block)
    }

    pub(crate) fn dominates(&self, block: B, other: B) -> bool {
        let Some(other) = self.positions.get(&other) else { return true };
        self.positions.get(&block).is_some_and(|&start| (start..self.nodes[start].end).contains(other))
    }

    pub(crate) fn parent(&self, block: B) -> Option<B> {
        Some(self.nodes.get(self.nodes[*self.positions.get(&block)?].parent)?.block)
    }

    pub(super) fn children(&self, block: B) -> impl Iterator<Item = B> {
        let position = self.positions.get(&block).copied();
        let child_at = move |index: usize| self.nodes.get(index).filter(|node| Some(node.parent) == position);
        let first = position.and_then(|position| child_at(position + 1));
        std::iter::successors(first, move |node| child_at(node.end)).map(|node| node.block)
    }

    /// Each block before those that it dominates, with its depth.
    #[cfg_attr(not(feature = "passes"), expect(dead_code))]
    pub(crate) fn preorder(&self) -> Vec<(B, usize)> {
        let mut order: Vec<(B, usize)> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            order.push((node.block, order.get(node.parent).map_or(0, |parent| parent.1 + 1)));
        }
        order
    }
}

struct Search<B> {
    blocks: Vec<B>,
    numbers: HashMap<B, usize>,
    /// The block from which the search came to each.
    parents: Vec<usize>,
    predecessors: Lists,
}

impl<B: Copy + Eq + Hash> Search<B> {
    fn new(entry: B, successors: &dyn Fn(B, &mut Vec<B>)) -> Self {
        let mut search =
            Self { blocks: Vec::new(), numbers: HashMap::new(), parents: Vec::new(), predecessors: Lists::default() };
        let (mut edges, mut targets) = (vec![(NONE, entry)], Vec::new());
        while let Some((from, block)) = edges.pop() {
            let number = *search.numbers.entry(block).or_insert(search.blocks.len());
            if number == search.blocks.len() {
                search.blocks.push(block);
                search.parents.push(from);
                search.predecessors.heads.push(NONE);
                successors(block, &mut targets);
                edges.extend(targets.drain(..).rev().map(|target| (number, target)));
            }
            search.predecessors.add(number, from);
        }
        search
    }

    fn immediate_dominators(&self) -> Vec<usize> {
        let count = self.blocks.len();
        let mut forest = Forest::new(count);
        let mut dominators = vec![0; count];
        // The blocks that each is the semidominator of.
        let mut waiting = Lists { heads: vec![NONE; count], items: Vec::with_capacity(count) };
        for block in (1..count).rev() {
            for from in self.predecessors.get(block) {
                let least = forest.least_on_path(from);
                forest.semidominators[block] = forest.semidominators[block].min(forest.semidominators[least]);
            }
            waiting.add(forest.semidominators[block], block);
            let parent = self.parents[block];
            forest.ancestors[block] = parent;
            for other in waiting.get(parent) {
                let least = forest.least_on_path(other);
                dominators[other] = if forest.semidominators[least] < parent { least } else { parent };
            }
            waiting.heads[parent] = NONE;
        }
        for block in 1..count {
            if dominators[block] != forest.semidominators[block] {
                dominators[block] = dominators[dominators[block]];
            }
        }
        dominators
    }
}

/// The part of the search tree that is done, with its paths compressed.
struct Forest {
    semidominators: Vec<usize>,
    ancestors: Vec<usize>,
    /// The block with the least semidominator from each up to, and without, its ancestor.
    least: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    fn new(count: usize) -> Self {
        let numbers: Vec<_> = (0..count).collect();
        Self { semidominators: numbers.clone(), ancestors: vec![NONE; count], least: numbers, path: Vec::new() }
    }

    fn least_on_path(&mut self, block: usize) -> usize {
        let mut above = block;
        while self.ancestors.get(self.ancestors[above]).is_some_and(|&next| next != NONE) {
            self.path.push(above);
            above = self.ancestors[above];
        }
        while let Some(below) = self.path.pop() {
            if self.semidominators[self.least[above]] < self.semidominators[self.least[below]] {
                self.least[below] = self.least[above];
            }
            self.ancestors[below] = self.ancestors[above];
            above = below;
        }
        self.least[block]
    }
}

/// A list of numbers for each block, linked through one vector.
#[derive(Default)]
struct Lists {
    heads: Vec<usize>,
    /// A number, and the index of the next.
    items: Vec<(usize, usize)>,
}

impl Lists {
    fn add(&mut self, list: usize, number: usize) {
        self.items.push((number, self.heads[list]));
        self.heads[list] = self.items.len() - 1;
    }

    fn get(&self, list: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.items.get(self.heads[list]), |item| self.items.get(item.1)).map(|item| item.0)
    }
}
