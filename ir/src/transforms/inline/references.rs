//! Counting the references to symbols as ops come and go, to know when a callee can be erased.

use hashbrown::{HashMap, HashSet};

use crate::context::{Context, TypeOrAttr};
use crate::graph::symbol::SymbolTables;
use crate::graph::{Ir, Op};
use crate::prelude::builtin::SymbolRefAttr;
use crate::prelude::interfaces::{CallLike, Callable, Callee};
use crate::transforms::pass::is_discardable;
use crate::transforms::symbol_uses::{SymbolRefs, nodes_of};

pub(super) struct References {
    root: Op,
    symbols: SymbolTables,
    /// By symbol, the references in attributes.
    counts: HashMap<Op, isize>,
    /// The symbols that the type of a value has named. Values are not followed one by one, so these stay.
    in_types: HashSet<Op>,
    /// The references in each type and attribute that was met.
    found: HashMap<TypeOrAttr, Vec<SymbolRefAttr>>,
}

impl References {
    pub(super) fn new(ir: &Ir, root: Op) -> Self {
        let (symbols, counts, in_types, found) = Default::default();
        let mut references = Self { root, symbols, counts, in_types, found };
        references.add_nested(ir, root);
        references
    }

    /// Counts those of `op` and of all that is in it.
    pub(super) fn add_nested(&mut self, ir: &Ir, op: Op) {
        op.walk(ir).for_each(|op| self.count(ir, op, 1));
    }

    /// Undoes [`add_nested`](Self::add_nested), before `op` is changed or erased.
    pub(super) fn remove_nested(&mut self, ir: &Ir, op: Op) {
        op.walk(ir).for_each(|op| self.count(ir, op, -1));
    }

    /// Whether `op` itself has any.
    pub(super) fn are_in(&mut self, ir: &Ir, op: Op) -> bool {
        nodes_of(ir, op).any(|node| !find(&mut self.found, ir, node).is_empty())
    }

    pub(super) fn callee(&mut self, ir: &Ir, call: CallLike) -> Option<Callable> {
        call.resolve(ir, &mut self.symbols)
    }

    /// Whether nothing refers to `callable`, and nothing outside could.
    pub(super) fn is_dead(&self, ir: &Ir, callable: Callable) -> bool {
        self.has_only(ir, *callable, 0)
    }

    /// Whether `callee` would be dead without `call`.
    pub(super) fn is_last(&self, ir: &Ir, call: CallLike, callee: Callable) -> bool {
        matches!(call.callee(ir), Callee::Symbol(_)) && self.has_only(ir, *callee, 1)
    }

    fn has_only(&self, ir: &Ir, symbol: Op, count: isize) -> bool {
        self.counts.get(&symbol).copied().unwrap_or(0) == count
            && !self.in_types.contains(&symbol)
            && is_discardable(ir, self.root, symbol)
    }

    fn count(&mut self, ir: &Ir, op: Op, change: isize) {
        for node in nodes_of(ir, op) {
            for reference in find(&mut self.found, ir, node) {
                // An unregistered op between might be a table, but it is safer to count too many.
                let mut symbol = op.ancestors(ir).find(|around| around.core_traits(ir).symbol_table).unwrap_or(op);
                for name in reference.path(ir) {
                    let Some(&inner) = self.symbols.symbols_in(ir, symbol).get(&name) else { break };
                    match node {
                        TypeOrAttr::Attribute(_) => *self.counts.entry(inner).or_default() += change,
                        TypeOrAttr::Type(_) => _ = self.in_types.insert(inner),
                    }
                    symbol = inner;
                }
            }
        }
    }
}

fn find<'a>(
    found: &'a mut HashMap<TypeOrAttr, Vec<SymbolRefAttr>>,
    cx: &Context,
    node: TypeOrAttr,
) -> &'a [SymbolRefAttr] {
    found.entry(node).or_insert_with(|| SymbolRefs::default().new_among(cx, [node]))
}
