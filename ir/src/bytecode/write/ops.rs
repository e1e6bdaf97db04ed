//! Writing ops, regions and blocks.

use hashbrown::HashMap;

use super::Writer;
use super::buffer::Buffer;
use super::entries::Numbering;
use super::properties::merged_dictionary;
use crate::bytecode::expansion::too_deep;
use crate::bytecode::format::{has, section, since};
use crate::bytecode::properties::{Layout, layout};
use crate::context::{Location, OpName, TypeOrAttr};
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::builtin::DictionaryAttr;
use crate::prelude::traits::TopLevel;
use crate::support::diagnostic::Result;
use crate::support::storage::Handle;
use crate::text::limits::REGION_DEPTH;

/// The section of the ops, and the tables that only it refers to.
#[derive(Default)]
pub(super) struct WrittenOps<'a> {
    pub(super) bytes: Buffer<'a>,
    pub(super) names: Vec<OpName>,
    pub(super) properties: Numbering,
}

struct OpWriter<'a, 'w> {
    ir: &'a Ir,
    writer: &'w mut Writer<'a>,
    written: WrittenOps<'a>,
    /// The number of each op name, and the layout of its properties.
    kinds: HashMap<OpName, (usize, Layout)>,
    /// The values of the open regions.
    values: Vec<Value>,
    /// Value 0 is the first of the nearest isolated region.
    first_value: usize,
    /// By index in the `Ir`: a value's position in `values`, a block's in its region, and an op's in a walk, from 1.
    value_positions: Vec<u32>,
    block_positions: Vec<u32>,
    op_positions: Vec<u32>,
    depth: u32,
}

/// The index of a value, and the position in its use list of each use, from the last of a walk to the first.
type UseOrder = (usize, Vec<usize>);

pub(super) fn write<'a>(ir: &'a Ir, root: Op, writer: &mut Writer<'a>) -> Result<WrittenOps<'a>> {
    let mut ops = OpWriter {
        ir,
        writer,
        written: WrittenOps::default(),
        kinds: HashMap::new(),
        values: Vec::new(),
        first_value: 0,
        value_positions: vec![0; ir.values.slot_count()],
        block_positions: vec![0; ir.blocks.slot_count()],
        op_positions: vec![0; ir.ops.slot_count()],
        // The region of a top-level op does not count. A reader puts any other op in one.
        depth: (!root.has_trait::<TopLevel>(ir)).into(),
    };
    if !root.successors(ir).is_empty() {
        return Err(root.error(ir, "cannot be written as bytecode without its successors"));
    }
    for (op, position) in root.walk(ir).zip(1..) {
        ops.op_positions[op.index()] = position;
    }
    ops.writer.out.flagged(1, false);
    ops.op(root)?;
    ops.regions(root, true)?;
    Ok(WrittenOps { bytes: std::mem::take(&mut ops.writer.out), ..ops.written })
}

impl OpWriter<'_, '_> {
    fn regions(&mut self, op: Op, is_isolated: bool) -> Result<()> {
        let regions = op.regions(self.ir);
        if regions.is_empty() {
            return Ok(());
        } else if self.depth > REGION_DEPTH {
            return Err(too_deep("regions", REGION_DEPTH).at_op(self.ir, op));
        }
        self.writer.out.flagged(regions.len(), is_isolated);
        let is_section = is_isolated && self.writer.version >= since::NESTED_SECTIONS;
        let (before, outer_first) = (is_section.then(|| std::mem::take(&mut self.writer.out)), self.first_value);
        self.first_value = if is_isolated { self.values.len() } else { outer_first };
        self.depth += 1;
        for &region in regions {
            self.region(region)?;
        }
        (self.depth, self.first_value) = (self.depth - 1, outer_first);
        if let Some(before) = before {
            let contents = std::mem::replace(&mut self.writer.out, before);
            self.writer.out.section(section::OPS, 1, contents);
        }
        Ok(())
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let (ir, outer_values) = (self.ir, self.values.len());
        self.open_region(region);
        for block in region.blocks(ir) {
            self.block_header(block)?;
            for op in block.ops(ir) {
                self.op(op)?;
                self.regions(op, op.core_traits(ir).isolated_from_above)?;
            }
        }
        self.values.truncate(outer_values);
        Ok(())
    }

    /// Numbers its blocks and their values, and writes how many there are.
    fn open_region(&mut self, region: Region) {
        let (ir, outer_values, mut blocks) = (self.ir, self.values.len(), 0);
        for block in region.blocks(ir) {
            self.block_positions[block.index()] = blocks;
            blocks += 1;
            self.values.extend_from_slice(block.arguments(ir));
            block.ops(ir).for_each(|op| self.values.extend_from_slice(op.results(ir)));
        }
        for position in outer_values..self.values.len() {
            self.value_positions[self.values[position].index()] = position as u32;
        }
        self.writer.unsigned(blocks.into());
        if blocks > 0 {
            self.writer.out.number(self.values.len() - outer_values);
        }
    }

    #[inline(never)]
    fn block_header(&mut self, block: Block) -> Result<()> {
        let (ir, arguments, version) = (self.ir, block.arguments(self.ir), self.writer.version);
        self.writer.out.flagged(block.ops(ir).count(), !arguments.is_empty());
        if arguments.is_empty() {
            return Ok(());
        }
        self.writer.out.number(arguments.len());
        for argument in arguments {
            let (ty, location) = (argument.ty(ir), argument.location(ir));
            self.writer.expansion.count_argument(ir, ty, location)?;
            let (number, is_optional) =
                (self.writer.entry(TypeOrAttr::Type(ty)), version >= since::OPTIONAL_ARGUMENT_LOCATIONS);
            self.writer.out.flagged_if(is_optional, number, location != Location::UNKNOWN);
            if !is_optional || location != Location::UNKNOWN {
                self.writer.location(location);
            }
        }
        if version >= since::USE_ORDERS {
            let orders = self.use_orders(arguments);
            self.writer.out.bytes.push(if orders.is_empty() { 0 } else { has::USE_ORDERS });
            self.write_use_orders(arguments.len(), &orders);
        }
        Ok(())
    }

    /// Writes an op but for its regions.
    #[inline(never)]
    fn op(&mut self, op: Op) -> Result<()> {
        let (ir, name, version) = (self.ir, op.name(self.ir), self.writer.version);
        self.writer.expansion.count_op(ir, op).map_err(|error| error.at_op(ir, op))?;
        let (results, operands, successors) = (op.results(ir), op.operands(ir), op.successors(ir));
        let orders = if version >= since::USE_ORDERS { self.use_orders(results) } else { Vec::new() };
        let (number, layout) = self.kinds.entry(name).or_insert_with(|| {
            self.written.names.push(name);
            (self.written.names.len() - 1, name.def(ir).map(|def| layout(def, version)).unwrap_or_default())
        });
        let (has_slots, has_properties) = (!op.slots(ir).is_empty(), version >= since::PROPERTIES);
        let attributes =
            if has_slots && !has_properties { merged_dictionary(ir, op)? } else { op.discardable_attributes(ir) };
        let bit = |is_there: bool, bit: u8| if is_there { bit } else { 0 };
        let parts = bit(attributes != DictionaryAttr::EMPTY, has::ATTRIBUTES)
            | bit(has_slots && has_properties, has::PROPERTIES)
            | bit(!results.is_empty(), has::RESULTS)
            | bit(!operands.is_empty(), has::OPERANDS)
            | bit(!successors.is_empty(), has::SUCCESSORS)
            | bit(!orders.is_empty(), has::USE_ORDERS)
            | bit(op.has_regions(ir), has::REGIONS);

        let writer = &mut *self.writer;
        writer.out.number(*number);
        writer.out.bytes.push(parts);
        writer.location(op.location(ir));
        if parts & has::ATTRIBUTES != 0 {
            writer.attribute(attributes.into());
        }
        if parts & has::PROPERTIES != 0 {
            let start = writer.out.bytes.len();
            match op.slots(ir) {
                &[Some(properties)] if !name.is_registered(ir) => writer.attribute(properties),
                _ => writer.properties(ir, op, layout)?,
            }
            let number = self.written.properties.number(&writer.out.bytes[start..]);
            writer.expansion.count((writer.out.bytes.len() - start) as u64);
            writer.out.bytes.truncate(start);
            writer.out.number(number);
        }
        if parts & has::RESULTS != 0 {
            writer.out.number(results.len());
            results.iter().for_each(|result| writer.ty(result.ty(ir)));
        }
        self.references(op)?;
        self.write_use_orders(results.len(), &orders);
        Ok(())
    }

    /// Writes the operands and the successors.
    fn references(&mut self, op: Op) -> Result<()> {
        let (ir, out) = (self.ir, &mut self.writer.out);
        let unreachable = |noun, index| {
            op.error(ir, format_args!("cannot be written as bytecode: {noun} #{index} is defined out of its reach"))
        };
        for (index, value) in op.operands(ir).iter().enumerate() {
            let position = self.value_positions[value.index()] as usize;
            if position < self.first_value || self.values.get(position) != Some(value) {
                return Err(unreachable("operand", index));
            } else if index == 0 {
                out.number(op.operands(ir).len());
            }
            out.number(position - self.first_value);
        }
        for (index, block) in op.successors(ir).iter().enumerate() {
            if block.parent_region(ir) != op.parent_region(ir) {
                return Err(unreachable("successor", index));
            } else if index == 0 {
                out.number(op.successors(ir).len());
            }
            out.unsigned(self.block_positions[block.index()].into());
        }
        Ok(())
    }

    /// The orders of those of `values` whose uses are not listed from the last of a walk to the first.
    fn use_orders(&self, values: &[Value]) -> Vec<UseOrder> {
        let mut orders = Vec::new();
        for (index, value) in values.iter().enumerate() {
            let places = || {
                let all = value.uses(self.ir).map(|used| (self.op_positions[used.op.index()], used.index));
                all.filter(|place| place.0 > 0).map(std::cmp::Reverse)
            };
            if !places().is_sorted() {
                let mut listed: Vec<_> = places().enumerate().collect();
                crate::support::sort::by_key(&mut listed, |&(_, place)| place);
                orders.push((index, listed.into_iter().map(|(position, _)| position).collect()));
            }
        }
        orders
    }

    /// The format also has a shorter form that lists only the uses that move, but MLIR 22 reads that back inverted.
    fn write_use_orders(&mut self, value_count: usize, orders: &[UseOrder]) {
        let out = &mut self.writer.out;
        if value_count > 1 && !orders.is_empty() {
            out.number(orders.len());
        }
        for (index, positions) in orders {
            if value_count > 1 {
                out.number(*index);
            }
            out.flagged(positions.len(), false);
            positions.iter().for_each(|&position| out.number(position));
        }
    }
}
