//! Which calls the solver can follow, and which functions have callers that it cannot see.

use hashbrown::{HashMap, HashSet};

use crate::graph::symbol::{SymbolTables, Visibility, scope_of};
use crate::graph::{Ir, Op};
use crate::prelude::interfaces::{CallLike, Callable, Callee};
use crate::transforms::symbol_uses::SymbolRefs;

/// Who may call a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Callers {
    /// Only the calls that are followed.
    Known,
    /// Those, and programs outside the IR.
    AlsoExternal,
    /// Also ops that are outside the root, or that refer to it in another way than as their callee.
    Unknown,
}

pub(super) struct Calls {
    root: Op,
    /// Each call of a symbol that is inside the root and has a body.
    callees: HashMap<Op, Callable>,
    called: HashSet<Op>,
    /// The symbols that are referred to in any other way.
    escaped: HashSet<Op>,
    /// Whether an op that no dialect defines might be a symbol table, so that references in it cannot be resolved.
    has_unknown_table: bool,
}

impl Calls {
    pub(super) fn find(ir: &Ir, root: Op) -> Self {
        let (callees, called, escaped) = Default::default();
        let mut calls = Self { root, callees, called, escaped, has_unknown_table: false };
        let mut symbols = SymbolTables::default();
        // A table around the root is not read: each function of a module may be a root in turn.
        for table in root.walk(ir).filter(|op| op.core_traits(ir).symbol_table) {
            let mut references = SymbolRefs::default();
            // The attributes of a nested table are looked up both in it and around it.
            for op in std::iter::once(table).chain(scope_of(ir, table)) {
                calls.has_unknown_table |= op.def(ir).is_none() && op.regions(ir).len() == 1;
                let followed = ir.cast::<CallLike>(op).and_then(|call| {
                    let Callee::Symbol(reference) = call.callee(ir) else { return None };
                    let callee = call.resolve(ir, &mut symbols).filter(|it| it.callable_region(ir).is_some())?;
                    calls.callees.insert(op, callee);
                    calls.called.insert(*callee);
                    Some(reference)
                });
                for reference in references.new_in_except(ir, op, followed) {
                    calls.escaped.extend(symbols.resolve(ir, table, reference));
                }
            }
        }
        calls
    }

    pub(super) fn callee(&self, call: Op) -> Option<Callable> {
        self.callees.get(&call).copied()
    }

    pub(super) fn is_called(&self, function: Op) -> bool {
        self.called.contains(&function)
    }

    pub(super) fn callers(&self, ir: &Ir, function: Op) -> Callers {
        let is_in_table = function != self.root
            && function.symbol_name(ir).is_some()
            && function.parent_op(ir).is_some_and(|parent| parent.core_traits(ir).symbol_table);
        match function.symbol_visibility(ir) {
            _ if !is_in_table || self.has_unknown_table || self.escaped.contains(&function) => Callers::Unknown,
            Visibility::Private => Callers::Known,
            _ if self.root.parent_op(ir).is_some() => Callers::Unknown,
            Visibility::Nested => Callers::Known,
            Visibility::Public => Callers::AlsoExternal,
        }
    }
}
