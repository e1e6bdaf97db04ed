//! An op as a flat list, which is the same for two ops exactly when they compute the same.

use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::context::{Attribute, OpName, Type};
use crate::graph::{Block, Ir, Op, Value};
use crate::prelude::traits::Commutative;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Component {
    Op(OpName),
    Attribute(Option<Attribute>),
    Type(Type),
    Operand(Operand),
    Successor(Option<usize>),
    /// How many blocks a region has, or how many ops a block.
    Count(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Operand {
    Outer(Value),
    /// A value from inside the op, by its position there.
    Inner(usize),
}

/// Replaces `out` with the parts of `root`. Locations are left out.
pub(super) fn fingerprint(ir: &Ir, root: Op, out: &mut Vec<Component>) {
    let blocks = || root.walk(ir).flat_map(|op| op.regions(ir)).flat_map(|region| region.blocks(ir));
    let block_numbers: HashMap<Block, usize> = blocks().zip(0..).collect();
    let results = root.walk(ir).skip(1).flat_map(|op| op.results(ir));
    let inner_values = results.chain(blocks().flat_map(|block| block.arguments(ir)));
    let value_numbers: HashMap<Value, usize> = inner_values.copied().zip(0..).collect();

    out.clear();
    for op in root.walk(ir) {
        out.push(Component::Op(op.name(ir)));
        let attributes = op.slots(ir).iter().copied().chain([Some(op.discardable_attributes(ir).into())]);
        out.extend(attributes.map(Component::Attribute));
        out.extend(op.result_types(ir).map(Component::Type));

        let operand = |value: &Value| value_numbers.get(value).map_or(Operand::Outer(*value), |&at| Operand::Inner(at));
        let mut operands: SmallVec<[Operand; 4]> = op.operands(ir).iter().map(operand).collect();
        if op.has_trait::<Commutative>(ir) {
            crate::support::sort::by_key(&mut operands, |&item| item);
        }
        out.extend(operands.into_iter().map(Component::Operand));
        out.extend(op.successors(ir).iter().map(|block| Component::Successor(block_numbers.get(block).copied())));

        for region in op.regions(ir) {
            out.push(Component::Count(region.blocks(ir).count()));
            for block in region.blocks(ir) {
                out.push(Component::Count(block.ops(ir).count()));
                out.extend(block.arguments(ir).iter().map(|argument| Component::Type(argument.ty(ir))));
            }
        }
    }
}
