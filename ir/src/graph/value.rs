//! SSA values and their uses.

use super::{Block, Ir, Op, Region};
use crate::context::{Location, Type};
use crate::support::storage::{FirstUse, Link, handle};

handle! {
    /// An SSA value: an op's result, or a block's argument.
    Value, "value"
}

/// What defines a value. SSA has no third kind, so a `match` on it needs no wildcard.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Definition {
    /// The result of an op at an index.
    Result(Op, usize),
    /// The argument of a block at an index.
    Argument(Block, usize),
}

/// One operand of one op. Or, for a block, one successor of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Use {
    /// The user.
    pub op: Op,
    /// The position among its operands or successors.
    pub index: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Owner {
    Op(Link<Op>),
    Block(Link<Block>),
}

pub(crate) struct ValueData {
    pub(super) ty: Type,
    pub(super) owner: Owner,
    pub(super) index: u32,
    pub(super) first_use: FirstUse,
}

impl ValueData {
    pub(super) fn new(ty: Type, owner: Owner, index: usize) -> Self {
        Self { ty, owner, index: index as u32, first_use: FirstUse::NONE }
    }
}

impl AsMut<FirstUse> for ValueData {
    fn as_mut(&mut self) -> &mut FirstUse {
        &mut self.first_use
    }
}

impl Value {
    /// Whether the value has not been erased.
    #[inline]
    pub fn is_live(self, ir: &Ir) -> bool {
        ir.values.contains(self)
    }

    /// Its type.
    #[inline]
    pub fn ty(self, ir: &Ir) -> Type {
        ir.values[self].ty
    }

    /// Changes its type.
    pub fn set_type(self, ir: &mut Ir, ty: impl Into<Type>) {
        if let Some(op) = self.defining_op(ir) {
            ir.record_edit(op);
        }
        ir.values[self].ty = ty.into();
    }

    /// What defines it.
    #[inline]
    pub fn definition(self, ir: &Ir) -> Definition {
        let ValueData { owner, index, .. } = ir.values[self];
        let definition = match owner {
            Owner::Op(op) => ir.ops.resolve(op).map(|op| Definition::Result(op, index as usize)),
            Owner::Block(block) => ir.blocks.resolve(block).map(|block| Definition::Argument(block, index as usize)),
        };
        definition.expect("a live value has an owner")
    }

    /// The op that it is a result of.
    #[inline]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        match ir.values[self].owner {
            Owner::Op(op) => ir.ops.resolve(op),
            Owner::Block(_) => None,
        }
    }

    /// The block that it is defined in.
    #[inline]
    pub fn parent_block(self, ir: &Ir) -> Option<Block> {
        match self.definition(ir) {
            Definition::Result(op, _) => op.parent_block(ir),
            Definition::Argument(block, _) => Some(block),
        }
    }

    /// The region that it is defined in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.parent_block(ir)?.parent_region(ir)
    }

    /// The op in whose region it is defined.
    pub(crate) fn parent_op(self, ir: &Ir) -> Option<Op> {
        self.parent_block(ir)?.parent_op(ir)
    }

    /// Whether it is defined at any depth of the regions of `op`.
    pub(crate) fn is_defined_inside(self, ir: &Ir, op: Op) -> bool {
        op.has_regions(ir) && self.parent_op(ir).is_some_and(|owner| op.contains(ir, owner))
    }

    /// Where it came from.
    pub fn location(self, ir: &Ir) -> Location {
        match self.definition(ir) {
            Definition::Result(op, _) => op.location(ir),
            Definition::Argument(block, index) => ir.locations[ir.blocks[block].argument_locations][index],
        }
    }

    /// Changes where a block's argument came from. A result stays as it is, since it has the location of its op.
    pub fn set_argument_location(self, ir: &mut Ir, location: Location) {
        if let Definition::Argument(block, index) = self.definition(ir) {
            ir.locations[ir.blocks[block].argument_locations][index] = location;
        }
    }

    /// Whether it has a use.
    #[inline]
    pub fn is_used(self, ir: &Ir) -> bool {
        ir.values[self].first_use.exists()
    }

    /// Its uses, the newest first.
    #[inline]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> {
        ir.operands.uses(ir.values[self].first_use).filter_map(|(user, position)| {
            let op = ir.ops.resolve(user)?;
            Some(Use { op, index: position - ir.ops[op].operands.range().start })
        })
    }

    /// Where its [`uses`](Self::uses) go on after the operand `index` of `op`, in O(1). `None` after the last, and if
    /// that operand is not a use of it.
    pub fn use_after(self, ir: &Ir, op: Op, index: usize) -> Option<Use> {
        op.operands(ir).get(index).filter(|&&used| used == self)?;
        let (user, position) = ir.operands.after(ir.ops[op].operands.range().start + index)?;
        let op = ir.ops.resolve(user)?;
        Some(Use { op, index: position - ir.ops[op].operands.range().start })
    }

    /// Makes all its users use `other` instead, in O(uses).
    pub fn replace_uses_with(self, ir: &mut Ir, other: Value) {
        if self == other {
            return;
        }
        while let Some(Use { op, index }) = { self.uses(ir).next() } {
            op.set_operand(ir, index, other);
        }
    }
}
