//! When a block can take the place of the op that holds it.

use hashbrown::HashSet;

use super::ConditionallySpeculatable;
use crate::context::Type;
use crate::graph::{Block, Ir, Op, Value};
use crate::prelude::traits::{AffineScope, AlwaysSpeculatable, RecursivelySpeculatable};

/// How many values are looked through to show that one is an affine symbol.
const MAX_SEARCH: usize = 64;

impl Block {
    /// Whether its ops can move to just before its parent op, and `values` replace the results of
    /// that. The block must be what the op runs, once. The answer is no if:
    ///
    /// - its ops would lose an order that matters, in a graph region;
    /// - they are in a graph region, and would come to be in an ordered one;
    /// - one of them would come to define a symbol of the table around;
    /// - a result may be an affine symbol, and its value may not be one;
    /// - a result would be replaced with another, as it can be in a graph region.
    pub fn can_replace_parent(self, ir: &Ir, values: &[Value]) -> bool {
        let Some(parent) = self.parent_op(ir) else { return false };
        let around = parent.parent_op(ir).map(|op| op.core_traits(ir));
        let is_ordered = |op: &Op| !op.core_traits(ir).terminator && !is_pure(ir, *op);
        let loses_order = around.is_some_and(|it| it.graph_regions) && self.ops(ir).filter(is_ordered).nth(1).is_some();
        let gains_order = parent.core_traits(ir).graph_regions && !around.is_some_and(|it| it.graph_regions);
        let adds_symbol =
            around.is_some_and(|it| it.symbol_table) && self.ops(ir).any(|op| op.symbol_name(ir).is_some());
        !loses_order
            && !gains_order
            && !adds_symbol
            && values.iter().all(|value| value.defining_op(ir) != Some(parent))
            && keeps_affine_symbols(ir, parent, self, values)
    }
}

/// The results of a pure op are symbols if its operands are, whatever its regions yield.
fn keeps_affine_symbols(ir: &Ir, parent: Op, body: Block, values: &[Value]) -> bool {
    let may_be_pure = parent.is::<ConditionallySpeculatable>(ir)
        || parent.has_trait::<RecursivelySpeculatable>(ir)
        || parent.has_trait::<AlwaysSpeculatable>(ir);
    let is_index = |ty: Type| ty == Type::INDEX;
    let at_risk = parent.results(ir).iter().zip(values).filter(|(old, _)| is_index(old.ty(ir)) && old.is_used(ir));
    let mut pending: Vec<Value> = at_risk.map(|(_, &new)| new).collect();
    if pending.is_empty()
        || !may_be_pure
        || !parent.operand_types(ir).all(is_index)
        || is_scope(ir, parent.parent_op(ir))
        || !parent.has_no_effects(ir)
    {
        return true;
    }
    // The arguments of the body start as operands, or as constants.
    let mut symbols: HashSet<Value> = parent.operands(ir).iter().chain(body.arguments(ir)).copied().collect();
    let limit = symbols.len() + pending.len() + MAX_SEARCH;
    while let Some(value) = pending.pop() {
        if is_scope(ir, value.parent_op(ir)) || !symbols.insert(value) {
            continue;
        }
        match value.defining_op(ir).filter(|&op| op.regions(ir).is_empty() && is_pure(ir, op)) {
            Some(op) if symbols.len() <= limit && op.operand_types(ir).all(is_index) => pending.extend(op.operands(ir)),
            _ => return false,
        }
    }
    true
}

fn is_pure(ir: &Ir, op: Op) -> bool {
    op.has_no_effects(ir) && op.is_speculatable(ir)
}

fn is_scope(ir: &Ir, op: Option<Op>) -> bool {
    op.is_some_and(|op| op.has_trait::<AffineScope>(ir))
}
