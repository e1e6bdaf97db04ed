//! Erasing symbols that nothing can reach.

use hashbrown::{HashMap, HashSet};

use super::Pass;
use crate::graph::symbol::{SymbolTables, Visibility};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::SymbolRefAttr;
use crate::prelude::traits::Symbol;
use crate::support::diagnostic::Result;
use crate::transforms::symbol_uses::SymbolRefs;

/// Erases the symbols that cannot be seen from outside, and that nothing live refers to.
#[derive(Clone, Copy, Default, Debug)]
pub struct SymbolDce;

impl Pass for SymbolDce {
    fn name(&self) -> &str {
        "symbol-dce"
    }

    fn summary(&self) -> &str {
        "Erase private symbols that nothing live refers to"
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        if !root.core_traits(ir).symbol_table {
            return Err(root.error(ir, "was scheduled to run under SymbolDCE, but does not define a symbol table"));
        }
        let mut search = Search::default();
        search.open_table(ir, root, root);
        while let Some((op, table)) = search.pending.pop() {
            search.follow(ir, root, op, table);
        }
        let Search { candidates, live, .. } = search;
        candidates.into_iter().filter(|op| !live.contains(op)).try_for_each(|op| op.erase(ir))
    }
}

fn is_symbol(ir: &Ir, op: Op) -> bool {
    op.has_trait::<Symbol>(ir) && op.symbol_name(ir).is_some()
}

/// Whether nothing outside its own table can name it.
fn is_private(ir: &Ir, op: Op) -> bool {
    !is_symbol(ir, op) || op.symbol_visibility(ir) == Visibility::Private
}

/// Whether every reference to the symbols of `table` is inside `root`.
fn is_hidden(ir: &Ir, root: Op, table: Op) -> bool {
    let mut around = std::iter::successors(Some(table), |&op| op.parent_op(ir).filter(|_| op != root));
    around.any(|op| op.parent_op(ir).is_none() || is_private(ir, op))
}

/// Whether `op` is a symbol that can be erased if nothing in `root` refers to it.
pub(crate) fn is_discardable(ir: &Ir, root: Op, op: Op) -> bool {
    let is_unseen = || match op.symbol_visibility(ir) {
        Visibility::Public => false,
        Visibility::Private => true,
        Visibility::Nested => op.parent_op(ir).is_some_and(|table| is_hidden(ir, root, table)),
    };
    is_symbol(ir, op) && is_unseen() && !op.is_used(ir)
}

#[derive(Default)]
struct Search {
    /// The symbols of live tables that go unless they are reached.
    candidates: Vec<Op>,
    live: HashSet<Op>,
    /// Live ops whose references are yet to be followed, each with its table.
    pending: Vec<(Op, Op)>,
    /// By table.
    references: HashMap<Op, SymbolRefs>,
    symbols: SymbolTables,
}

impl Search {
    fn open_table(&mut self, ir: &Ir, root: Op, table: Op) {
        for op in table.children(ir) {
            if is_discardable(ir, root, op) {
                self.candidates.push(op);
            } else {
                self.keep(op, table);
            }
        }
    }

    fn keep(&mut self, op: Op, table: Op) {
        if self.live.insert(op) {
            self.pending.push((op, table));
        }
    }

    fn follow(&mut self, ir: &Ir, root: Op, live: Op, table: Op) {
        for op in live.walk_symbol_scope(ir) {
            let references = self.references.entry(table).or_default().new_in(ir, op);
            references.into_iter().for_each(|reference| self.keep_path(ir, table, reference));
            if op.core_traits(ir).symbol_table {
                self.open_table(ir, root, op);
            }
        }
    }

    /// Keeps the symbol that `reference` names, and the tables on the way to it.
    fn keep_path(&mut self, ir: &Ir, mut table: Op, reference: SymbolRefAttr) {
        for name in reference.path(ir) {
            let Some(&symbol) = self.symbols.symbols_in(ir, table).get(&name) else { return };
            self.keep(symbol, table);
            table = symbol;
        }
    }
}
