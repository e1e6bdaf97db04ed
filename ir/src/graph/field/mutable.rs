//! Editing a group of operands.

use std::ops::Range;

use super::bulk::{list_ranges, resize_groups};
use super::groups::{Groups, def_of, operand_range, sizes};
use crate::context::def::{AttributeId, OperandId, Sizing};
use crate::graph::{Ir, Op, Region, Value};
use crate::prelude::builtin::DenseArrayAttr;

/// A run of an op's operands that can grow and shrink. It keeps the op's segment sizes right.
///
/// It borrows nothing, and stays true as the op's operands are edited.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct MutableOperands {
    op: Op,
    group: Run,
    /// How many at the start of the group are not part of the run.
    skipped: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Run {
    Nothing,
    All,
    Field(OperandId),
    /// One of the lists of a `VariadicOfVariadic` field.
    Nested {
        field: OperandId,
        list: usize,
    },
}

impl MutableOperands {
    #[doc(hidden)]
    pub fn of_field(op: Op, field: OperandId) -> Self {
        Self { op, group: Run::Field(field), skipped: 0 }
    }

    #[doc(hidden)]
    pub fn of_nested_field(op: Op, field: OperandId, list: usize) -> Self {
        Self { op, group: Run::Nested { field, list }, skipped: 0 }
    }

    /// A run of `op` that is empty and cannot grow, for an op that has no such operands.
    pub fn empty(op: impl Into<Op>) -> Self {
        Self { op: op.into(), group: Run::Nothing, skipped: 0 }
    }

    /// All the operands of `op`. One that is added joins the last field of variable length that
    /// reaches its place.
    pub fn all(op: impl Into<Op>) -> Self {
        Self { op: op.into(), group: Run::All, skipped: 0 }
    }

    /// All the operands of the op that ends `region`. If there is none, an [`empty`](Self::empty)
    /// run of `op`.
    pub fn of_terminator(ir: &Ir, op: impl Into<Op>, region: Region) -> Self {
        region.last_block(ir).and_then(|block| block.last_op(ir)).map_or(Self::empty(op.into()), Self::all)
    }

    /// Whether there is a place for these operands, even if it holds none now.
    pub(crate) fn exists(self) -> bool {
        self.group != Run::Nothing
    }

    /// The run without its first `count` operands.
    #[must_use]
    pub fn skip(self, count: usize) -> Self {
        Self { skipped: self.skipped + count, ..self }
    }

    /// The op that has the operands.
    pub fn op(self) -> Op {
        self.op
    }

    /// Its positions among all the operands of the op.
    pub fn range(self, ir: &Ir) -> Range<usize> {
        let whole = match self.group {
            Run::Nothing => 0..0,
            Run::All => 0..self.op.operands(ir).len(),
            Run::Field(field) => operand_range(ir, self.op, field),
            Run::Nested { field, list } => {
                let end = operand_range(ir, self.op, field).end;
                list_ranges(ir, self.op, field).nth(list).unwrap_or(end..end)
            }
        };
        self.within(whole)
    }

    fn within(self, whole: Range<usize>) -> Range<usize> {
        whole.end.min(whole.start + self.skipped)..whole.end
    }

    /// The [`range`](Self::range) of each of `runs`, in time that is linear in their number.
    pub(crate) fn ranges(ir: &Ir, runs: impl Iterator<Item = Self>) -> impl Iterator<Item = Range<usize>> {
        let (mut cached_field, mut lists) = (None, Vec::new());
        runs.map(move |run| {
            let Run::Nested { field, list } = run.group else { return run.range(ir) };
            if cached_field.replace((run.op, field)) != Some((run.op, field)) {
                lists = list_ranges(ir, run.op, field).collect();
            }
            lists.get(list).map_or_else(|| run.range(ir), |whole| run.within(whole.clone()))
        })
    }

    /// Its operands.
    pub fn values(self, ir: &Ir) -> &[Value] {
        &self.op.operands(ir)[self.range(ir)]
    }

    /// Makes its operand at `index` use `value`.
    pub fn set(self, ir: &mut Ir, index: usize, value: Value) {
        let position = self.range(ir).nth(index).expect("the index is within the operands");
        self.op.set_operand(ir, position, value);
    }

    /// Adds operands at its end.
    pub fn append(self, ir: &mut Ir, values: &[Value]) {
        let end = self.range(ir).len();
        self.splice(ir, end..end, values);
    }

    /// Replaces all its operands.
    pub fn assign(self, ir: &mut Ir, values: &[Value]) {
        self.splice(ir, 0..self.range(ir).len(), values);
    }

    /// Replaces a range of its operands.
    ///
    /// # Panics
    /// If the range is not within it, or if it is [`empty`](Self::empty) and would grow.
    pub fn splice(self, ir: &mut Ir, range: Range<usize>, values: &[Value]) {
        let whole = self.range(ir);
        assert!(range.end <= whole.len(), "the range is within the operands");
        let growth = values.len() as isize - range.len() as isize;
        match self.group {
            Run::Nothing => assert!(values.is_empty(), "the op has no place for these operands"),
            Run::All => {
                let replaced_end = whole.start + range.start + range.len().min(values.len());
                resize_groups(ir, self.op, replaced_end, growth);
            }
            Run::Field(field) => self.grow_field(ir, field, growth),
            Run::Nested { field, list } => {
                let slot = def_of(ir, self.op).sizes_slot(field);
                let lengths = sizes(ir, self.op.slots(ir)[slot]).iter().map(|&len| len as usize).collect();
                self.store_grown(ir, slot, lengths, list, growth);
                self.grow_field(ir, field, growth);
            }
        }
        self.op.splice_operands(ir, whole.start + range.start..whole.start + range.end, values);
    }

    fn grow_field(self, ir: &mut Ir, field: OperandId, growth: isize) {
        let def = def_of(ir, self.op);
        if let Sizing::Segments(slot) = def.operand_sizing {
            let lengths = Groups::of_operands(ir, self.op, def).map(|group| group.len()).collect();
            self.store_grown(ir, slot, lengths, field.0, growth);
        }
    }

    fn store_grown(self, ir: &mut Ir, slot: AttributeId, mut lengths: Vec<usize>, index: usize, growth: isize) {
        lengths.resize(lengths.len().max(index + 1), 0);
        lengths[index] = lengths[index].saturating_add_signed(growth);
        let lengths = DenseArrayAttr::of_sizes(ir, lengths);
        self.op.set_slot(ir, slot, Some(lengths.into()));
    }
}

/// Makes room in the segment sizes for one more result at the end.
pub(crate) fn grow_last_result_group(ir: &mut Ir, op: Op) {
    if let Some(def) = op.def(ir)
        && let Sizing::Segments(slot) = def.result_sizing
        && let Some(last) = def.results.len().checked_sub(1)
    {
        let lengths = Groups::of_results(ir, op, def).map(|group| group.len()).collect();
        MutableOperands::empty(op).store_grown(ir, slot, lengths, last, 1);
    }
}

/// Takes the result at `index` out of the segment sizes.
pub(crate) fn shrink_result_group(ir: &mut Ir, op: Op, index: usize) {
    if let Some(def) = op.def(ir)
        && let Sizing::Segments(slot) = def.result_sizing
    {
        let lengths = Groups::of_results(ir, op, def).map(|group| group.len() - usize::from(group.contains(&index)));
        let lengths = DenseArrayAttr::of_sizes(ir, lengths);
        op.set_slot(ir, slot, Some(lengths.into()));
    }
}
