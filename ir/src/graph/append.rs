//! Moving all that one [`Ir`] holds into another.
//!
//! Each arena and pool is appended whole, so every handle of one kind moves by the same amount.

use super::block::BlockData;
use super::op::OpData;
use super::region::RegionData;
use super::value::{Owner, ValueData};
use super::{Block, Ir, Op, Region, Value};
use crate::support::storage::Shift;

/// How far each kind of handle moved.
#[derive(Clone, Copy)]
pub(crate) struct Shifts {
    pub(crate) ops: Shift<Op>,
    pub(crate) blocks: Shift<Block>,
    pub(crate) values: Shift<Value>,
    pub(crate) regions: Shift<Region>,
}

impl Ir {
    /// An empty IR that need not grow to hold about as much as this one.
    pub(crate) fn with_same_capacity(&self) -> Self {
        Self {
            ops: self.ops.with_same_capacity(),
            values: self.values.with_same_capacity(),
            blocks: self.blocks.with_same_capacity(),
            regions: self.regions.with_same_capacity(),
            operands: self.operands.with_same_capacity(),
            successors: self.successors.with_same_capacity(),
            value_lists: self.value_lists.with_same_capacity(),
            region_lists: self.region_lists.with_same_capacity(),
            slots: self.slots.with_same_capacity(),
            locations: self.locations.with_same_capacity(),
            ..Self::new(self)
        }
    }

    /// Takes over the ops, blocks, regions and values of `other`, which has the same context.
    pub(crate) fn append(&mut self, other: Ir) -> Shifts {
        let shifts = Shifts {
            ops: self.ops.end(),
            blocks: self.blocks.end(),
            values: self.values.end(),
            regions: self.regions.end(),
        };
        let Shifts { ops, blocks, values, regions } = shifts;
        let (operands, successors, value_lists) = (self.operands.end(), self.successors.end(), self.value_lists.end());
        let (region_lists, slots, locations) = (self.region_lists.end(), self.slots.end(), self.locations.end());

        self.ops.append(&other.ops, |op| OpData {
            block: blocks.link(op.block),
            previous: ops.link(op.previous),
            next: ops.link(op.next),
            operands: operands.list(op.operands),
            results: value_lists.list(op.results),
            slots: slots.list(op.slots),
            regions: region_lists.list(op.regions),
            successors: successors.list(op.successors),
            ..*op
        });
        self.values.append(&other.values, |value| ValueData {
            owner: match value.owner {
                Owner::Op(op) => Owner::Op(ops.link(op)),
                Owner::Block(block) => Owner::Block(blocks.link(block)),
            },
            first_use: operands.first_use(value.first_use),
            ..*value
        });
        self.blocks.append(&other.blocks, |block| BlockData {
            region: regions.link(block.region),
            previous: blocks.link(block.previous),
            next: blocks.link(block.next),
            first: ops.link(block.first),
            last: ops.link(block.last),
            arguments: value_lists.list(block.arguments),
            argument_locations: locations.list(block.argument_locations),
            first_use: successors.first_use(block.first_use),
        });
        self.regions.append(&other.regions, |region| RegionData {
            op: ops.link(region.op),
            first: blocks.link(region.first),
            last: blocks.link(region.last),
            ..*region
        });
        self.operands.append(&other.operands, values, ops);
        self.successors.append(&other.successors, blocks, ops);
        for value in self.value_lists.append(&other.value_lists) {
            *value = values.handle(*value);
        }
        for region in self.region_lists.append(&other.region_lists) {
            *region = regions.handle(*region);
        }
        self.slots.append(&other.slots);
        self.locations.append(&other.locations);
        shifts
    }
}
