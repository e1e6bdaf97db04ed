//! Walks over nested ops. They follow parent links, so they need no stack at any depth.

use super::{Block, Ir, Op, Region};
use crate::support::parallel::{MIN_OPS, Threads};
use crate::support::storage::{Handle, Link};

impl Op {
    /// This op and all that are nested in it, each before those inside it.
    ///
    /// To edit on the way, collect the walk first and skip the ops that are no longer
    /// [live](Self::is_live).
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.walk_into(ir, |_| true)
    }

    /// A pruned [`walk`](Self::walk): it goes into only the ops that it `enters`, and gives the others without what
    /// is in them. `enters` is asked about each op that has regions, this one too.
    pub fn walk_into(self, ir: &Ir, enters: impl FnMut(Op) -> bool) -> impl Iterator<Item = Op> {
        ir.ops.check(self);
        Walk { ir, root: self, next: self.link(), enters }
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
    #[inline]
    pub fn children(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.first_child(ir), |op| op.next_sibling(ir))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_child(self, ir: &Ir) -> Option<Op> {
        ir.ops.resolve(first_op_in(ir, self.regions(ir)))
    }

    #[inline]
    fn first_leaf(mut self, ir: &Ir) -> Op {
        while self.has_regions(ir)
            && let Some(child) = self.first_child(ir)
        {
            self = child;
        }
        self
    }

    /// The next op with the same parent, in whichever block or region.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_sibling(self, ir: &Ir) -> Option<Op> {
        self.next(ir).or_else(|| ir.ops.resolve(first_op_after(ir, ir.ops[self].block).0))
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

struct Walk<'a, Enters> {
    ir: &'a Ir,
    root: Op,
    next: Link<Op>,
    enters: Enters,
}

impl<Enters: FnMut(Op) -> bool> Iterator for Walk<'_, Enters> {
    type Item = Op;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Op> {
        let ir = self.ir;
        let (op, data) = (ir.ops.resolve(self.next)?, ir.ops.follow(self.next)?);
        let is_entered = data.regions.len() > 0 && (self.enters)(op);
        let inner = if is_entered { first_op_in(ir, &ir.region_lists[data.regions]) } else { Link::NONE };
        self.next = if !inner.is_none() || op == self.root {
            inner
        } else if !data.next.is_none() {
            data.next
        } else {
            next_outside(ir, self.root.link(), data.block)
        };
        Some(op)
    }
}

/// What follows the last op of `block` in a walk of `root`.
fn next_outside(ir: &Ir, root: Link<Op>, mut block: Link<Block>) -> Link<Op> {
    loop {
        let (later, owner) = first_op_after(ir, block);
        match ir.ops.follow(owner) {
            Some(data) if later.is_none() && owner != root && data.next.is_none() => block = data.block,
            Some(data) if later.is_none() && owner != root => return data.next,
            _ => return later,
        }
    }
}

/// The first op of the later blocks of the op that `block` is in, and that op.
#[cfg_attr(not(debug_assertions), inline(always))]
fn first_op_after(ir: &Ir, block: Link<Block>) -> (Link<Op>, Link<Op>) {
    let Some(block) = ir.blocks.follow(block) else { return (Link::NONE, Link::NONE) };
    let later = first_op_from(ir, block.next);
    let Some(region) = ir.regions.follow(block.region) else { return (later, Link::NONE) };
    match ir.ops.follow(region.op) {
        Some(owner) if later.is_none() => {
            (first_op_in(ir, &ir.region_lists[owner.regions][region.index as usize + 1..]), region.op)
        }
        _ => (later, region.op),
    }
}

fn first_op_in(ir: &Ir, regions: &[Region]) -> Link<Op> {
    let mut firsts = regions.iter().map(|&region| first_op_from(ir, ir.regions[region].first));
    firsts.find(|first| !first.is_none()).unwrap_or(Link::NONE)
}

fn first_op_from(ir: &Ir, mut block: Link<Block>) -> Link<Op> {
    while let Some(data) = ir.blocks.follow(block) {
        if !data.first.is_none() {
            return data.first;
        }
        block = data.next;
    }
    Link::NONE
}

impl Threads {
    /// How many threads to share `ops` among. `None` unless there are several, with enough ops nested in them.
    pub(crate) fn worth_starting(self, ir: &Ir, ops: &mut dyn Iterator<Item = Op>) -> Option<usize> {
        if self == Self::ONE {
            return None;
        }
        let first_two = [ops.next()?, ops.next()?];
        first_two.into_iter().chain(ops).flat_map(|op| op.walk(ir)).nth(MIN_OPS)?;
        Some(self.count()).filter(|&count| count > 1)
    }
}
