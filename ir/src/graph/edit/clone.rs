//! Deep copies. Ops are copied first and their operands mapped afterwards, so a use may come before
//! its definition.

use hashbrown::HashMap;

use crate::graph::{Block, Ir, Op, OpState, Region, Value};

/// Which values and blocks a copy uses in place of which.
///
/// Cloning adds what it copies, so ops that are cloned one after another use each other's copies.
/// That replaces what was mapped before: a value or a block that is itself copied stands for its copy.
#[derive(Clone, Default, Debug)]
pub struct Mapping {
    pub(super) values: HashMap<Value, Value>,
    pub(super) blocks: HashMap<Block, Block>,
}

impl Mapping {
    /// Makes copies use `to` where the originals use `from`.
    pub fn map_value(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// Makes copies branch to `to` where the originals branch to `from`.
    pub fn map_block(&mut self, from: Block, to: Block) {
        self.blocks.insert(from, to);
    }

    /// What stands for `value`, which is itself unless it was mapped.
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What stands for `block`, which is itself unless it was mapped.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

impl FromIterator<(Value, Value)> for Mapping {
    fn from_iter<I: IntoIterator<Item = (Value, Value)>>(pairs: I) -> Self {
        Self { values: pairs.into_iter().collect(), blocks: HashMap::new() }
    }
}

impl Op {
    /// A copy of the op and all that is in it. It is in no block yet: see
    /// [`Builder::insert`](crate::Builder::insert).
    pub fn clone_with(self, ir: &mut Ir, mapping: &mut Mapping) -> Op {
        let originals: Vec<Op> = self.walk(ir).collect();
        copy_ops(ir, &originals, Some(self), mapping)[0]
    }
}

impl Region {
    /// Adds a copy of each of its blocks to the end of `other`.
    pub fn clone_blocks_to(self, ir: &mut Ir, other: Region, mapping: &mut Mapping) {
        let originals: Vec<Op> = self.walk(ir).collect();
        add_empty_blocks(ir, self, other, mapping);
        copy_ops(ir, &originals, None, mapping);
    }
}

/// Copies ops that are in the order of a walk. All but `root` go to the copies of their blocks.
fn copy_ops(ir: &mut Ir, originals: &[Op], root: Option<Op>, mapping: &mut Mapping) -> Vec<Op> {
    let mut copies = Vec::with_capacity(originals.len());
    for &original in originals {
        let copy = copy_shell(ir, original, mapping);
        if let Some(block) = original.parent_block(ir).filter(|_| Some(original) != root) {
            copy.link_into(ir, mapping.block(block), None);
        }
        copies.push(copy);
    }
    for (original, copy) in originals.iter().zip(&copies) {
        for index in 0..copy.operands(ir).len() {
            let value = mapping.value(original.operands(ir)[index]);
            if value != copy.operands(ir)[index] {
                copy.set_operand(ir, index, value);
            }
        }
    }
    copies
}

/// A copy that has the original's operands, and no ops in its blocks.
fn copy_shell(ir: &mut Ir, original: Op, mapping: &mut Mapping) -> Op {
    let mut state = OpState::new(ir, original.name(ir), original.location(ir));
    state.operands.extend_from_slice(original.operands(ir));
    state.add_result_types(original.result_types(ir));
    state.slots = smallvec::SmallVec::from_slice(original.slots(ir));
    state.successors.extend(original.successors(ir).iter().map(|&block| mapping.block(block)));
    for index in 0..original.regions(ir).len() {
        let (from, to) = (original.regions(ir)[index], Region::new(ir));
        add_empty_blocks(ir, from, to, mapping);
        state.add_region(to);
    }
    let (copy, discardable) = (state.create(ir), original.discardable_attributes(ir));
    copy.set_discardable_attributes(ir, discardable);
    for (&from, &to) in original.results(ir).iter().zip(copy.results(ir)) {
        mapping.map_value(from, to);
    }
    copy
}

fn add_empty_blocks(ir: &mut Ir, from: Region, to: Region, mapping: &mut Mapping) {
    for block in from.blocks(ir).collect::<Vec<_>>() {
        let copy = to.add_block(ir);
        mapping.map_block(block, copy);
        for index in 0..block.arguments(ir).len() {
            let argument = block.arguments(ir)[index];
            let (ty, location) = (argument.ty(ir), argument.location(ir));
            mapping.map_value(argument, copy.add_argument(ir, ty, location));
        }
    }
}
