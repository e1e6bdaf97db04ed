//! What is inside some ops, as flat lists that hold no handle. So it can be put into another [`Ir`], and back.
//!
//! Ops are listed breadth first, and regions, blocks and values in the order of their ops. A copy has the same
//! order of uses as its original, since the order in which patterns apply depends on that.

use super::block::BlockData;
use super::op::OpData;
use super::region::RegionData;
use super::value::{Owner, ValueData};
use super::{Block, Ir, Op, Region, Use, Value};
use crate::context::{Attribute, Location, OpName, Type};
use crate::support::storage::{Arena, Handle, Key, Link, List};

/// The attributes and locations of some ops, the *roots*, and the contents of their regions.
#[derive(Default)]
pub(crate) struct Snapshot {
    /// The roots are first.
    ops: Vec<SavedOp>,
    slots: Vec<Option<Attribute>>,
    /// Of each region, how many blocks it has.
    regions: Vec<u32>,
    blocks: Vec<SavedBlock>,
    types: Vec<Type>,
    argument_locations: Vec<Location>,
    /// For each value in turn, the newest first.
    operands: Vec<SavedUse>,
    successors: Vec<SavedUse>,
}

/// Its last fields are the lengths of lists.
struct SavedOp {
    name: OpName,
    location: Location,
    discardable: Attribute,
    slots: u32,
    operands: u32,
    results: u32,
    regions: u32,
    successors: u32,
}

struct SavedBlock {
    arguments: u32,
    ops: u32,
}

struct SavedUse {
    /// The position of the value or the block.
    target: u32,
    user: u32,
    index: u32,
}

/// A list for each kind of handle.
#[derive(Default)]
pub(crate) struct ByKind<T> {
    ops: T,
    regions: T,
    blocks: T,
    values: T,
}

impl<T> ByKind<T> {
    fn each(&self) -> [&T; 4] {
        [&self.ops, &self.regions, &self.blocks, &self.values]
    }

    fn each_mut(&mut self) -> [&mut T; 4] {
        [&mut self.ops, &mut self.regions, &mut self.blocks, &mut self.values]
    }
}

/// The handles that the items of a snapshot have in one `Ir`, without the roots and their regions.
pub(crate) type Handles = ByKind<Vec<Key>>;

/// Finds a key in a list in O(1). An entry is only a candidate, so the table serves any number of lists.
#[derive(Default)]
pub(crate) struct Positions(Vec<u32>);

impl Positions {
    fn enter(&mut self, keys: &[Key]) {
        for (position, key) in keys.iter().enumerate() {
            let index = key.index as usize;
            if index >= self.0.len() {
                self.0.resize(index + 1, 0);
            }
            self.0[index] = position as u32;
        }
    }

    /// `keys` must be the list that was last entered.
    fn find(&self, keys: &[Key], key: Key) -> Option<usize> {
        let position = *self.0.get(key.index as usize)? as usize;
        (keys.get(position) == Some(&key)).then_some(position)
    }
}

/// How much of the roots a snapshot has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Whole,
    /// The ops directly inside, with their regions empty.
    Children,
}

impl Snapshot {
    /// `None` unless the contents are closed: they use nothing from outside, and nothing outside uses them.
    /// The roots themselves must have no operands, results or successors.
    pub(crate) fn take(ir: &Ir, roots: &[Op], depth: Depth, positions: &mut Positions) -> Option<(Self, Handles)> {
        let (mut snapshot, mut handles) = (Self::default(), Handles::default());
        for &root in roots {
            let data = &ir.ops[root];
            if data.operands.len() + data.results.len() + data.successors.len() > 0 {
                return None;
            }
            snapshot.add_op(ir, root, true, &mut handles);
            handles.regions.clear();
        }
        let mut next = 0;
        while let Some(op) = handles.ops.get(next).copied().map(Op::from_key) {
            snapshot.add_op(ir, op, depth == Depth::Whole, &mut handles);
            next += 1;
        }
        snapshot.add_uses(ir, &handles, positions)?;
        Some((snapshot, handles))
    }

    fn add_op(&mut self, ir: &Ir, op: Op, with_blocks: bool, handles: &mut Handles) {
        let data = &ir.ops[op];
        self.ops.push(SavedOp {
            name: data.name,
            location: data.location,
            discardable: data.discardable,
            slots: data.slots.len() as u32,
            operands: data.operands.len() as u32,
            results: data.results.len() as u32,
            regions: data.regions.len() as u32,
            successors: data.successors.len() as u32,
        });
        for &slot in &ir.slots[data.slots] {
            self.slots.push(slot);
        }
        self.add_values(ir, &ir.value_lists[data.results], handles);
        for &region in &ir.region_lists[data.regions] {
            handles.regions.push(region.key());
            let earlier = self.blocks.len();
            if with_blocks {
                for block in region.blocks(ir) {
                    self.add_block(ir, block, handles);
                }
            }
            self.regions.push((self.blocks.len() - earlier) as u32);
        }
    }

    fn add_block(&mut self, ir: &Ir, block: Block, handles: &mut Handles) {
        let (data, earlier) = (&ir.blocks[block], handles.ops.len());
        handles.blocks.push(block.key());
        self.add_values(ir, block.arguments(ir), handles);
        self.argument_locations.extend_from_slice(&ir.locations[data.argument_locations]);
        for op in block.ops(ir) {
            handles.ops.push(op.key());
        }
        let (arguments, ops) = (data.arguments.len() as u32, (handles.ops.len() - earlier) as u32);
        self.blocks.push(SavedBlock { arguments, ops });
    }

    fn add_values(&mut self, ir: &Ir, values: &[Value], handles: &mut Handles) {
        for value in values {
            handles.values.push(value.key());
            self.types.push(value.ty(ir));
        }
    }

    fn add_uses(&mut self, ir: &Ir, handles: &Handles, positions: &mut Positions) -> Option<()> {
        positions.enter(&handles.ops);
        let saved = |target: usize, Use { op, index }| {
            let user = positions.find(&handles.ops, op.key())?;
            Some(SavedUse { target: target as u32, user: user as u32, index: index as u32 })
        };
        for (target, &value) in handles.values.iter().enumerate() {
            for found in Value::from_key(value).uses(ir) {
                self.operands.push(saved(target, found)?);
            }
        }
        for (target, &block) in handles.blocks.iter().enumerate() {
            for found in Block::from_key(block).uses(ir) {
                self.successors.push(saved(target, found)?);
            }
        }
        let needed: usize = self.ops.iter().map(|op| op.operands as usize + op.successors as usize).sum();
        (needed == self.operands.len() + self.successors.len()).then_some(())
    }

    /// Puts it into `roots`, which are ops like those that it was taken of, and whose regions are empty or
    /// [vacated](Handles::vacate). Its items take over the handles that are `kept`, and get new ones otherwise.
    pub(crate) fn restore(&self, ir: &mut Ir, roots: &[Op], kept: &ByKind<Vec<Option<Key>>>) -> Handles {
        let mut restorer = Restorer {
            kept,
            made: Handles::default(),
            unmade: self.ops[roots.len()..].iter(),
            slots: &self.slots,
            regions: self.regions.iter(),
            blocks: self.blocks.iter(),
            types: &self.types,
            argument_locations: &self.argument_locations,
        };
        for (saved, &root) in self.ops.iter().zip(roots) {
            ir.slots.remove(ir.ops[root].slots);
            restorer.set_attributes(ir, root, saved);
            for index in 0..root.regions(ir).len() {
                restorer.add_blocks(ir, root.regions(ir)[index]);
            }
        }
        for (position, saved) in self.ops[roots.len()..].iter().enumerate() {
            restorer.fill_in(ir, Op::from_key(restorer.made.ops[position]), saved);
        }
        let made = restorer.made;
        for &SavedUse { target, user, index } in self.operands.iter().rev() {
            let (user, value) = (Op::from_key(made.ops[user as usize]), Value::from_key(made.values[target as usize]));
            ir.operands.fill(&mut ir.values, user, ir.ops[user].operands.range().start + index as usize, value);
        }
        for &SavedUse { target, user, index } in self.successors.iter().rev() {
            let (user, block) = (Op::from_key(made.ops[user as usize]), Block::from_key(made.blocks[target as usize]));
            ir.successors.fill(&mut ir.blocks, user, ir.ops[user].successors.range().start + index as usize, block);
        }
        made
    }
}

/// What is left of a snapshot that is being restored.
struct Restorer<'a> {
    kept: &'a ByKind<Vec<Option<Key>>>,
    made: Handles,
    unmade: std::slice::Iter<'a, SavedOp>,
    slots: &'a [Option<Attribute>],
    regions: std::slice::Iter<'a, u32>,
    blocks: std::slice::Iter<'a, SavedBlock>,
    types: &'a [Type],
    argument_locations: &'a [Location],
}

const IN_STEP: &str = "a snapshot is read in the order in which it was written";

impl Restorer<'_> {
    fn set_attributes(&mut self, ir: &mut Ir, op: Op, saved: &SavedOp) {
        let slots = ir.slots.insert(self.slots.split_off(..saved.slots as usize).expect(IN_STEP));
        let data = &mut ir.ops[op];
        (data.location, data.discardable, data.slots) = (saved.location, saved.discardable, slots);
    }

    fn fill_in(&mut self, ir: &mut Ir, op: Op, saved: &SavedOp) {
        self.set_attributes(ir, op, saved);
        let results = self.add_values(ir, Owner::Op(op.link()), saved.results);
        let data = &mut ir.ops[op];
        data.results = results;
        data.operands = ir.operands.insert_unset(saved.operands as usize);
        data.successors = ir.successors.insert_unset(saved.successors as usize);
        data.regions = ir.region_lists.insert_with(saved.regions as usize, |index| {
            let region = RegionData { op: op.link(), index: index as u32, first: Link::NONE, last: Link::NONE };
            place(&mut ir.regions, region, &self.kept.regions, &mut self.made.regions)
        });
        for index in 0..saved.regions as usize {
            self.add_blocks(ir, op.regions(ir)[index]);
        }
    }

    fn add_blocks(&mut self, ir: &mut Ir, region: Region) {
        for _ in 0..*self.regions.next().expect(IN_STEP) {
            let &SavedBlock { arguments, ops } = self.blocks.next().expect(IN_STEP);
            let block = place(&mut ir.blocks, BlockData::empty(), &self.kept.blocks, &mut self.made.blocks);
            block.link_into(ir, region, None);
            ir.blocks[block].arguments = self.add_values(ir, Owner::Block(block.link()), arguments);
            let locations = self.argument_locations.split_off(..arguments as usize).expect(IN_STEP);
            ir.blocks[block].argument_locations = ir.locations.insert(locations);
            for saved in self.unmade.by_ref().take(ops as usize) {
                let op = place(&mut ir.ops, OpData::blank(saved.name), &self.kept.ops, &mut self.made.ops);
                op.link_into(ir, block, None);
            }
        }
    }

    fn add_values(&mut self, ir: &mut Ir, owner: Owner, count: u32) -> List {
        let types = self.types.split_off(..count as usize).expect(IN_STEP);
        ir.value_lists.insert_with(types.len(), |index| {
            place(&mut ir.values, ValueData::new(types[index], owner, index), &self.kept.values, &mut self.made.values)
        })
    }
}

/// Stores the next item of a kind.
#[inline]
fn place<H: Handle, T>(arena: &mut Arena<H, T>, item: T, kept: &[Option<Key>], made: &mut Vec<Key>) -> H {
    let handle = match kept.get(made.len()).copied().flatten().map(H::from_key) {
        Some(handle) => {
            arena[handle] = item;
            handle
        }
        None => arena.insert(item),
    };
    made.push(handle.key());
    handle
}

impl Handles {
    /// Empties the regions of `roots`, whose contents these are. The handles that are not `erased` stay live with
    /// nothing behind them, so a snapshot that keeps them must be restored next.
    pub(crate) fn vacate(&self, ir: &mut Ir, roots: &[Op], erased: &Self) {
        // The last to be freed is the first to be used again, so this keeps the order in memory.
        for &op in self.ops.iter().rev() {
            let data = &ir.ops[Op::from_key(op)];
            ir.operands.abandon(data.operands);
            ir.successors.abandon(data.successors);
            ir.value_lists.remove(data.results);
            ir.slots.remove(data.slots);
            ir.region_lists.remove(data.regions);
        }
        for &block in self.blocks.iter().rev() {
            let data = &ir.blocks[Block::from_key(block)];
            ir.value_lists.remove(data.arguments);
            ir.locations.remove(data.argument_locations);
        }
        for &root in roots {
            for &region in &ir.region_lists[ir.ops[root].regions] {
                let data = &mut ir.regions[region];
                (data.first, data.last) = (Link::NONE, Link::NONE);
            }
        }
        remove_all(&mut ir.ops, &erased.ops);
        remove_all(&mut ir.regions, &erased.regions);
        remove_all(&mut ir.blocks, &erased.blocks);
        remove_all(&mut ir.values, &erased.values);
    }

    /// These items were copied as `copies`, which were then edited to give `edited`. Gives the original of each
    /// of those that has one, and the originals whose copies are gone.
    pub(crate) fn follow(
        &self,
        copies: &Self,
        edited: &Self,
        positions: &mut Positions,
    ) -> (ByKind<Vec<Option<Key>>>, Self) {
        let (mut kept, mut erased) = (ByKind::<Vec<_>>::default(), Self::default());
        for (kind, (kept, erased)) in kept.each_mut().into_iter().zip(erased.each_mut()).enumerate() {
            let copies = copies.each()[kind];
            let mut left: Vec<_> = self.each()[kind].iter().copied().map(Some).collect();
            positions.enter(copies);
            kept.extend(edited.each()[kind].iter().map(|&key| left[positions.find(copies, key)?].take()));
            erased.extend(left.into_iter().flatten());
        }
        (kept, erased)
    }

    /// How many ops, regions, blocks and values `ir` has besides these.
    pub(crate) fn others_in(&self, ir: &Ir) -> [usize; 4] {
        [
            ir.ops.occupied() - self.ops.len(),
            ir.regions.occupied() - self.regions.len(),
            ir.blocks.occupied() - self.blocks.len(),
            ir.values.occupied() - self.values.len(),
        ]
    }
}

fn remove_all<H: Handle, T>(arena: &mut Arena<H, T>, keys: &[Key]) {
    for &key in keys.iter().rev() {
        arena.remove(H::from_key(key));
    }
}
