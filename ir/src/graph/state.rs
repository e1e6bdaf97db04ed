//! The parts of an op before it exists.

use smallvec::SmallVec;

use super::value::{Owner, ValueData};
use super::{Block, Ir, Op, Region, Value};
use crate::context::def::{AttributeId, OpDef, Sizing};
use crate::context::{Attribute, Context, Location, NamedAttribute, OpName, Type};
use crate::prelude::builtin::{DenseArrayAttr, DictionaryAttr, StringAttr};
use crate::support::storage::Handle;

/// The parts of an op that is being made, for hand-written parsers and for ops known only by name.
///
/// Generated builders are safer: they keep the operand groups and their sizes in step.
#[derive(Clone, Debug)]
pub struct OpState {
    pub(crate) name: OpName,
    pub(crate) def: Option<&'static OpDef>,
    pub(crate) location: Location,
    pub(crate) operands: SmallVec<[Value; 6]>,
    pub(crate) result_types: crate::graph::field::TypeList,
    /// One for each declared attribute. An unregistered op has none, or one for its properties.
    pub(crate) slots: SmallVec<[Option<Attribute>; 6]>,
    /// In any order. Of two with one name, the later counts.
    pub(crate) discardable: SmallVec<[NamedAttribute; 2]>,
    pub(crate) regions: SmallVec<[Region; 2]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
}

fn empty_slots(count: usize) -> SmallVec<[Option<Attribute>; 6]> {
    if count <= 6 { SmallVec::from_buf_and_len([None; 6], count) } else { SmallVec::from_elem(None, count) }
}

impl OpState {
    /// An op called `name`, with nothing in it.
    pub fn new(cx: &Context, name: OpName, location: Location) -> Self {
        let def = name.def(cx);
        Self {
            name,
            def,
            location,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            slots: empty_slots(def.map_or(0, |def| def.attributes.len())),
            discardable: SmallVec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    /// The parts of `op` but for its results. It must not be created, since `op` keeps its regions.
    pub(crate) fn of(ir: &Ir, op: Op) -> Self {
        let mut state = Self::new(ir, op.name(ir), op.location(ir));
        state.operands.extend_from_slice(op.operands(ir));
        state.slots.copy_from_slice(op.slots(ir));
        state.discardable.extend_from_slice(op.discardable_attributes(ir).entries(ir));
        state.regions.extend_from_slice(op.regions(ir));
        state.successors.extend_from_slice(op.successors(ir));
        state
    }

    /// Where the op comes from.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The operands so far.
    pub fn operands(&self) -> &[Value] {
        &self.operands
    }

    /// The result types so far.
    pub fn result_types(&self) -> &[Type] {
        &self.result_types
    }

    /// The regions so far.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The attribute called `name`, if it was set.
    pub fn attribute(&self, cx: &Context, name: &str) -> Option<Attribute> {
        match self.def.and_then(|def| def.slot(name.as_bytes())) {
            Some(slot) => self.slots[slot],
            None => {
                self.discardable.iter().rfind(|entry| entry.name.bytes(cx) == name.as_bytes()).map(|entry| entry.value)
            }
        }
    }

    /// The slot of the declared attribute `name`. Older files spell segment sizes in snake case.
    pub(crate) fn slot_named(&self, cx: &Context, name: StringAttr) -> Option<AttributeId> {
        let def = self.def?;
        let declared = self.name.info(cx).slots(cx).iter().position(|slot| slot.name == name);
        declared.map(AttributeId).or_else(|| match name.bytes(cx) {
            b"operand_segment_sizes" => def.slot(b"operandSegmentSizes"),
            b"result_segment_sizes" => def.slot(b"resultSegmentSizes"),
            _ => None,
        })
    }

    /// Appends operands.
    pub fn add_operands(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.operands.extend(values);
        self
    }

    /// Appends results of these types.
    pub fn add_result_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.result_types.extend(types);
        self
    }

    /// Appends a region, which must belong to no op yet.
    pub fn add_region(&mut self, region: Region) -> &mut Self {
        self.regions.push(region);
        self
    }

    /// Appends a successor.
    pub fn add_successor(&mut self, block: Block) -> &mut Self {
        self.successors.push(block);
        self
    }

    /// Sets the attribute called `name`: the declared one if there is one, else a discardable one.
    pub fn set_attribute(&mut self, cx: &Context, name: &str, value: impl Into<Attribute>) -> &mut Self {
        match self.def.and_then(|def| def.slot(name.as_bytes())) {
            Some(slot) => self.slots[slot] = Some(value.into()),
            None => self.discardable.push(NamedAttribute::new(cx, name, value)),
        }
        self
    }

    /// Says how many operands each declared group has. Does nothing for an op that can tell
    /// without being told.
    pub fn set_operand_group_sizes(&mut self, cx: &Context, sizes: &[usize]) -> &mut Self {
        self.set_group_sizes(cx, self.def.map(|def| def.operand_sizing), sizes)
    }

    /// As [`set_operand_group_sizes`](Self::set_operand_group_sizes), for results.
    pub fn set_result_group_sizes(&mut self, cx: &Context, sizes: &[usize]) -> &mut Self {
        self.set_group_sizes(cx, self.def.map(|def| def.result_sizing), sizes)
    }

    #[inline]
    fn set_group_sizes(&mut self, cx: &Context, sizing: Option<Sizing>, sizes: &[usize]) -> &mut Self {
        if let Some(Sizing::Segments(slot)) = sizing {
            self.slots[slot] = Some(DenseArrayAttr::of_sizes(cx, sizes.iter().copied()).into());
        }
        self
    }

    #[inline]
    pub(crate) fn fill_defaults(&mut self, cx: &Context) {
        let info = self.name.info(cx);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if slot.is_none() {
                *slot = info.stored_default(cx, AttributeId(index));
            }
        }
    }

    /// As in MLIR, sizes that were not given are all zero.
    fn fill_segment_sizes(&mut self, cx: &Context, def: &OpDef) {
        for (sizing, fields) in [(def.operand_sizing, def.operands), (def.result_sizing, def.results)] {
            if let Sizing::Segments(slot) = sizing {
                self.slots[slot].get_or_insert_with(|| DenseArrayAttr::of_sizes(cx, fields.iter().map(|_| 0)).into());
            }
        }
    }

    fn discardable_dictionary(&mut self, cx: &Context) -> Attribute {
        self.discardable.reverse();
        crate::support::sort::by_key(&mut self.discardable, |entry| entry.name.bytes(cx));
        self.discardable.dedup_by_key(|entry| entry.name);
        DictionaryAttr::new(cx, &self.discardable).into()
    }

    /// Makes the op, in no block. Attributes with defaults are filled in; nothing is verified.
    ///
    /// # Panics
    /// If one of the regions already belongs to an op.
    pub fn create(&mut self, ir: &mut Ir) -> Op {
        let op = Op::blank(ir, self.name);
        self.fill_in(ir, op);
        op
    }

    /// Gives these parts to an op that is still [blank](Op::blank).
    pub(crate) fn fill_in(&mut self, ir: &mut Ir, op: Op) {
        if let Some(def) = self.def.filter(|_| self.name.info(ir).implies_attributes) {
            self.fill_defaults(ir);
            self.fill_segment_sizes(ir, def);
        }
        if !self.discardable.is_empty() {
            ir.ops[op].discardable = self.discardable_dictionary(ir);
        }
        let (data, types) = (&mut ir.ops[op], &self.result_types[..]);
        (data.name, data.location) = (self.name, self.location);
        data.slots = ir.slots.insert(&self.slots);
        data.regions = ir.region_lists.insert(&self.regions);
        let result = |index| ir.values.insert(ValueData::new(types[index], Owner::Op(op.link()), index));
        data.results = ir.value_lists.insert_with(types.len(), result);
        data.operands = ir.operands.insert(&mut ir.values, op, &self.operands);
        data.successors = ir.successors.insert(&mut ir.blocks, op, &self.successors);
        for (index, &region) in self.regions.iter().enumerate() {
            let region = &mut ir.regions[region];
            assert!(region.op.is_none(), "a region belongs to one op only");
            (region.op, region.index) = (op.link(), index as u32);
        }
    }
}
