//! An op's name, operands, results, regions and successors.

use std::fmt::Display;
use std::ops::Range;

use super::value::{Owner, ValueData};
use super::{Block, Ir, Region, Value};
use crate::context::def::{OpDef, Trait};
use crate::context::{Attribute, CoreTraits, Location, OpName, Type};
use crate::support::diagnostic::{Attachment, Diagnostic, Result, Severity};
use crate::support::storage::{Handle, Link, List, handle};

handle! {
    /// An operation of any dialect. Typed handles dereference to it.
    Op, "op"
}

/// A typed view of an [`Op`]: one kind of op, or an op interface. Specs implement it, and
/// [`Ir::cast`] gives one.
///
/// A view's accessors expect an op that meets its spec, as one does that was built through its
/// builders with operands of the right types, or that passed the verifier. Otherwise they may panic.
pub trait OpView: Copy + Into<Op> {
    /// The view, if `op` is of this kind. That depends on its name alone.
    #[doc(hidden)]
    fn from_op(ir: &Ir, op: Op) -> Option<Self>;
}

impl OpView for Op {
    fn from_op(_: &Ir, op: Op) -> Option<Self> {
        Some(op)
    }
}

/// Packed, so that its slot in the arena has no padding after the generation.
#[repr(Rust, packed(4))]
pub(crate) struct OpData {
    pub(super) name: OpName,
    pub(super) location: Location,
    pub(super) block: Link<Block>,
    pub(super) previous: Link<Op>,
    pub(super) next: Link<Op>,
    pub(super) discardable: Attribute,
    pub(super) order: u64,
    pub(super) operands: List,
    pub(super) results: List,
    /// The declared attributes. An unregistered op has one slot, for its properties.
    pub(super) slots: List,
    pub(super) regions: List,
    pub(super) successors: List,
}

impl OpData {
    #[inline]
    pub(super) fn blank(name: OpName) -> Self {
        Self {
            name,
            location: Location::UNKNOWN,
            block: Link::NONE,
            previous: Link::NONE,
            next: Link::NONE,
            discardable: Attribute::EMPTY_DICTIONARY,
            order: 0,
            operands: List::default(),
            results: List::default(),
            slots: List::default(),
            regions: List::default(),
            successors: List::default(),
        }
    }
}

const _: () = assert!(size_of::<OpData>() <= 80, "ops are most of an IR's memory");

impl Op {
    /// An op with no parts yet. Made before the ops in its regions, it lies in memory where a walk
    /// comes to it.
    #[inline]
    pub(crate) fn blank(ir: &mut Ir, name: OpName) -> Self {
        ir.ops.insert(OpData::blank(name))
    }

    /// Whether the op has not been erased.
    #[inline]
    pub fn is_live(self, ir: &Ir) -> bool {
        ir.ops.contains(self)
    }

    /// Its name.
    #[inline]
    pub fn name(self, ir: &Ir) -> OpName {
        ir.ops[self].name
    }

    /// Whether it is a `T`, which is one kind of op or an interface.
    #[inline]
    pub fn is<T: OpView>(self, ir: &Ir) -> bool {
        ir.cast::<T>(self).is_some()
    }

    /// Whether its spec lists the trait `T`, or one that implies it.
    #[inline]
    pub fn has_trait<T: Trait>(self, ir: &Ir) -> bool {
        self.name(ir).has_trait::<T>(ir)
    }

    #[inline]
    pub(crate) fn def(self, ir: &Ir) -> Option<&'static OpDef> {
        self.name(ir).def(ir)
    }

    #[inline]
    pub(crate) fn core_traits(self, ir: &Ir) -> &CoreTraits {
        &self.name(ir).info(ir).core_traits
    }

    /// Where it came from.
    #[inline]
    pub fn location(self, ir: &Ir) -> Location {
        ir.ops[self].location
    }

    /// Changes where it came from.
    pub fn set_location(self, ir: &mut Ir, location: Location) {
        ir.ops[self].location = location;
    }

    /// An error at the op that reads `'name' op message`.
    pub fn error(self, ir: &Ir, message: impl Display) -> Diagnostic {
        self.diagnostic(ir, Severity::Error, &message)
    }

    /// As [`error`](Self::error), a warning to [emit](crate::Context::emit).
    #[must_use = "a warning is reported by `ir.emit(..)`"]
    pub fn warning(self, ir: &Ir, message: impl Display) -> Diagnostic {
        self.diagnostic(ir, Severity::Warning, &message)
    }

    /// As [`error`](Self::error), a remark to [emit](crate::Context::emit).
    #[must_use = "a remark is reported by `ir.emit(..)`"]
    pub fn remark(self, ir: &Ir, message: impl Display) -> Diagnostic {
        self.diagnostic(ir, Severity::Remark, &message)
    }

    #[cold]
    fn diagnostic(self, ir: &Ir, severity: Severity, message: &dyn Display) -> Diagnostic {
        Diagnostic::new(severity, format!("'{}' op {message}", self.name(ir).as_str(ir))).at_op(ir, self)
    }

    /// All its operands.
    #[inline]
    pub fn operands(self, ir: &Ir) -> &[Value] {
        ir.operands.get(ir.ops[self].operands)
    }

    /// Makes the operand at `index` use `value`, in O(1).
    pub fn set_operand(self, ir: &mut Ir, index: usize, value: Value) {
        ir.record_edit(self);
        ir.record_lost_use(self.operands(ir)[index]);
        let position = ir.ops[self].operands.range().start + index;
        ir.operands.set(&mut ir.values, position, value);
    }

    /// Replaces a range of operands. Segment sizes are left as they are: to change the length of
    /// a declared group, go through its [`MutableOperands`](crate::MutableOperands).
    pub fn splice_operands(self, ir: &mut Ir, range: Range<usize>, values: &[Value]) {
        ir.record_edit(self);
        for index in range.clone() {
            ir.record_lost_use(self.operands(ir)[index]);
        }
        let list = ir.ops[self].operands;
        ir.ops[self].operands = ir.operands.splice(&mut ir.values, self, list, range, values);
    }

    /// All its results.
    #[inline]
    pub fn results(self, ir: &Ir) -> &[Value] {
        &ir.value_lists[ir.ops[self].results]
    }

    /// Adds a result after the others. It joins the last declared group, which must be variadic.
    pub fn add_result(self, ir: &mut Ir, ty: impl Into<Type>) -> Value {
        ir.record_edit(self);
        crate::graph::field::grow_last_result_group(ir, self);
        let (list, end) = (ir.ops[self].results, self.results(ir).len());
        let result = ir.values.insert(ValueData::new(ty.into(), Owner::Op(self.link()), end));
        ir.ops[self].results = ir.value_lists.push(list, result);
        result
    }

    /// Removes the result at `index`, which must be of an optional or variadic group. The later ones move up.
    ///
    /// # Errors
    /// If it is still used. Nothing changes then.
    pub fn erase_result(self, ir: &mut Ir, index: usize) -> Result<()> {
        let result = self.results(ir)[index];
        if let Some(found) = result.uses(ir).next() {
            let error = self.error(ir, format_args!("cannot erase result #{index}: it is still used"));
            return Err(error.note_at(ir, found.op.location(ir), "used here"));
        }
        ir.record_edit(self);
        crate::graph::field::shrink_result_group(ir, self, index);
        let list = ir.value_lists.splice(ir.ops[self].results, index..index + 1, &[]);
        ir.ops[self].results = list;
        for &later in &ir.value_lists[list][index..] {
            ir.values[later].index -= 1;
        }
        ir.values.remove(result);
        Ok(())
    }

    /// The types of its operands.
    #[inline]
    pub fn operand_types(self, ir: &Ir) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.operands(ir).iter().map(|value| value.ty(ir))
    }

    /// The types of its results.
    #[inline]
    pub fn result_types(self, ir: &Ir) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.results(ir).iter().map(|value| value.ty(ir))
    }

    /// Whether any of its results has a use.
    pub fn is_used(self, ir: &Ir) -> bool {
        self.results(ir).iter().any(|result| result.is_used(ir))
    }

    /// All its regions.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn regions(self, ir: &Ir) -> &[Region] {
        &ir.region_lists[ir.ops[self].regions]
    }

    /// Gives an op that has no regions `count` empty ones.
    #[cfg(feature = "bytecode")]
    pub(crate) fn add_empty_regions(self, ir: &mut Ir, count: usize) {
        let empty = |index| super::region::RegionData { op: self.link(), index, first: Link::NONE, last: Link::NONE };
        ir.ops[self].regions = ir.region_lists.insert_with(count, |index| ir.regions.insert(empty(index as u32)));
    }

    pub(crate) fn has_regions(self, ir: &Ir) -> bool {
        ir.ops[self].regions.len() > 0
    }

    /// The blocks that it can branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> &[Block] {
        ir.successors.get(ir.ops[self].successors)
    }

    /// Makes the successor at `index` be `block`, in O(1).
    pub fn set_successor(self, ir: &mut Ir, index: usize, block: Block) {
        assert!(index < self.successors(ir).len(), "the op has no successor {index}");
        ir.record_edit(self);
        let position = ir.ops[self].successors.range().start + index;
        ir.successors.set(&mut ir.blocks, position, block);
    }

    /// The block that it is in.
    #[inline]
    pub fn parent_block(self, ir: &Ir) -> Option<Block> {
        ir.blocks.resolve(ir.ops[self].block)
    }

    /// The region that it is directly in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.parent_block(ir)?.parent_region(ir)
    }

    /// The op that it is directly in.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        self.parent_region(ir)?.parent_op(ir)
    }

    /// The ops around it, innermost first.
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent_op(ir), |op| op.parent_op(ir))
    }

    /// Whether `other` is this op or is nested in it.
    pub fn contains(self, ir: &Ir, other: impl Into<Op>) -> bool {
        let other = other.into();
        if self == other {
            return true;
        }
        // Links are quicker to follow than handles, which are checked at each step.
        let parent = |data: &OpData| Some(ir.regions.follow(ir.blocks.follow(data.block)?.region)?.op);
        let mut around = std::iter::successors(parent(&ir.ops[other]), |&op| parent(ir.ops.follow(op)?));
        self.is_live(ir) && around.any(|op| op == self.link())
    }
}

impl Attachment for Op {}

impl Diagnostic {
    /// Places it at `op`, and leaves its message as it is.
    #[must_use]
    pub fn at_op(self, ir: &Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        self.at(ir, op.location(ir)).with_attachment(op)
    }

    /// The op of `ir` that it is about, unless that has been erased or given another location.
    pub fn op(&self, ir: &Ir) -> Option<Op> {
        self.attachment::<Op>().filter(|op| op.is_live(ir) && self.attachment() == Some(op.location(ir)))
    }

    /// Blames `op` for an error from code that was run on it, unless the error names another place.
    #[cold]
    pub(crate) fn or_at_op(self, ir: &Ir, op: Op) -> Self {
        let is_elsewhere = self.position().is_some() && self.attachment() != Some(op.location(ir));
        // An op with no place in a file gets that of the op around it, and is still the one to show.
        match self.op(ir) {
            Some(blamed) if self.position().is_none() && blamed != op => self.at_position(op.location(ir).position(ir)),
            None if !is_elsewhere => self.at_op(ir, op),
            _ => self,
        }
    }
}
