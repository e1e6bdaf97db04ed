//! Telling whether two ops compute the same.
//!
//! An op with regions is compared by its fingerprint: a flat list of its parts. Others are compared where they are.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::{DefaultHashBuilder, HashMap};
use smallvec::SmallVec;

use crate::context::{Attribute, OpName, Type};
use crate::graph::{Block, Ir, Op, Value};

#[derive(Default)]
pub(super) struct Comparer {
    hasher: DefaultHashBuilder,
    fingerprints: [Vec<Component>; 2],
}

impl Comparer {
    pub(super) fn hash(&mut self, ir: &Ir, op: Op) -> u64 {
        if !is_flat(ir, op) {
            fingerprint(ir, op, &mut self.fingerprints[0]);
            return self.hasher.hash_one(&self.fingerprints[0]);
        }
        let mut hasher = self.hasher.build_hasher();
        (op.name(ir), Attribute::from(op.discardable_attributes(ir))).hash(&mut hasher);
        op.slots(ir).iter().for_each(|slot| hasher.write_u32(slot.map_or(0, |attribute| attribute.0.get())));
        op.result_types(ir).for_each(|ty| ty.hash(&mut hasher));
        if op.core_traits(ir).commutative {
            let hashes = op.operands(ir).iter().map(|value| self.hasher.hash_one(value));
            hasher.write_u64(hashes.fold(0, u64::wrapping_add));
        } else {
            op.operands(ir).iter().for_each(|value| value.hash(&mut hasher));
        }
        hasher.finish()
    }

    pub(super) fn are_equal(&mut self, ir: &Ir, op: Op, other: Op) -> bool {
        if is_flat(ir, op) && is_flat(ir, other) && op.operands(ir) == other.operands(ir) {
            return op.name(ir) == other.name(ir)
                && op.slots(ir) == other.slots(ir)
                && op.discardable_attributes(ir) == other.discardable_attributes(ir)
                && op.result_types(ir).eq(other.result_types(ir));
        }
        let [left, right] = &mut self.fingerprints;
        fingerprint(ir, op, left);
        fingerprint(ir, other, right);
        left == right
    }
}

fn is_flat(ir: &Ir, op: Op) -> bool {
    !op.has_regions(ir) && op.successors(ir).is_empty()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Component {
    Op(OpName),
    Attribute(Option<Attribute>),
    Type(Type),
    Operand(Operand),
    Successor(Option<usize>),
    /// How many blocks a region has, or how many ops a block.
    Count(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Operand {
    Outer(Value),
    /// A value from inside the op, by its position there.
    Inner(usize),
}

/// Replaces `out` with the parts of `root`. Locations are left out.
fn fingerprint(ir: &Ir, root: Op, out: &mut Vec<Component>) {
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
        if op.core_traits(ir).commutative {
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
