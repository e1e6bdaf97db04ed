//! Moving all that one [`Ir`] holds into another.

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
    pub(crate) fn alike(&self) -> Self {
        Self {
            ops: self.ops.alike(),
            values: self.values.alike(),
            blocks: self.blocks.alike(),
            regions: self.regions.alike(),
            operands: self.operands.alike(),
            successors: self.successors.alike(),
            value_lists: self.value_lists.alike(),
            region_lists: self.region_lists.alike(),
            slots: self.slots.alike(),
            locations: self.locations.alike(),
            ..Self::new(self)
        }
    }

    /// Takes over the ops, blocks, regions and values of `other`, which has the same context.
    pub(crate) fn absorb(&mut self, mut other: Ir) -> Shifts {
        let shifts = Shifts {
            ops: self.ops.end(),
            blocks: self.blocks.end(),
            values: self.values.end(),
            regions: self.regions.end(),
        };
        let Shifts { ops, blocks, values, regions } = shifts;
        let (operands, successors, value_lists) = (self.operands.end(), self.successors.end(), self.value_lists.end());
        let (region_lists, slots, locations) = (self.region_lists.end(), self.slots.end(), self.locations.end());

        self.ops.absorb(&mut other.ops, |op| OpData {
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
        self.values.absorb(&mut other.values, |value| ValueData {
            owner: match value.owner {
                Owner::Op(op) => Owner::Op(ops.link(op)),
                Owner::Block(block) => Owner::Block(blocks.link(block)),
            },
            used: operands.used(value.used),
            ..*value
        });
        self.blocks.absorb(&mut other.blocks, |block| BlockData {
            region: regions.link(block.region),
            previous: blocks.link(block.previous),
            next: blocks.link(block.next),
            first: ops.link(block.first),
            last: ops.link(block.last),
            arguments: value_lists.list(block.arguments),
            argument_locations: locations.list(block.argument_locations),
            used: successors.used(block.used),
        });
        self.regions.absorb(&mut other.regions, |region| RegionData {
            op: ops.link(region.op),
            first: blocks.link(region.first),
            last: blocks.link(region.last),
            ..*region
        });
        self.operands.absorb(&other.operands, values, ops);
        self.successors.absorb(&other.successors, blocks, ops);
        for value in self.value_lists.absorb(&other.value_lists) {
            *value = values.handle(*value);
        }
        for region in self.region_lists.absorb(&other.region_lists) {
            *region = regions.handle(*region);
        }
        self.slots.absorb(&other.slots);
        self.locations.absorb(&other.locations);
        shifts
    }
}
