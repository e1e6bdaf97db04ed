//! The verifier.
//!
//! It makes two passes. The first holds every op against its table: counts, segment sizes and
//! constraints. The second runs traits, relations and hooks, and checks blocks, isolation and
//! dominance, in the order of `mlir-opt`. The checks that read only an op's types and attributes are tried in the
//! first pass too, where a cache answers for most ops. If they all hold, the second pass leaves them out.
//!
//! Invariants:
//! - A hook runs only where every op that it can reach meets its table, so typed accessors do not
//!   panic. It can reach the isolated op that it is in, the ops around that, and all symbols.
//! - The first error ends the check of an isolated op and of the ops around it, but not of its
//!   siblings. Errors are in source order, for any number of threads.
//! - What a hook of the second pass emits comes out once, in the order that one thread gives.
//! - Nothing recurses, and the cost is that of the op being verified, not of the whole `Ir`.

mod body;
mod cache;
mod discardable;
mod dominance;
mod dominator_tree;
mod operands;
mod plain;
mod plan;
mod precheck;
mod relations;
mod table;
mod units;

pub use dominance::Dominance;
#[cfg(feature = "passes")]
pub(crate) use dominance::{ancestor_in, is_unordered};
pub(crate) use dominator_tree::DominatorTree;

use crate::graph::{Ir, Op, Region};
use crate::support::diagnostic::{Diagnostic, Result};

impl Op {
    /// Checks the op and all that is in it, on several threads if it is large.
    ///
    /// # Errors
    /// The first fault in each isolated op, such as a function. [`Diagnostic::all`] lists them. One that
    /// has no place in a file shows its op.
    pub fn verify(self, ir: &Ir) -> Result<()> {
        self.find_faults(ir).map_err(|error| error.with_operation_if_unplaced(ir))
    }

    /// As [`verify`](Self::verify), without the cost of showing ops.
    pub(crate) fn find_faults(self, ir: &Ir) -> Result<()> {
        let malformed_ops = units::MalformedOps::find(ir, self, ir.threads);
        units::Verifier::new(ir, &malformed_ops, ir.threads).verify(&[self])
    }

    /// Whether it verifies, and the hooks that print it are safe among the regions `around` it. For that the ops
    /// that own those or define a value in them must meet their tables, and nothing more is asked of them.
    pub(crate) fn is_valid_among(self, ir: &Ir, around: &[Region]) -> bool {
        let is_malformed = |op: Op| !op.meets_its_table(ir);
        for region in around {
            let mut ops = region.blocks(ir).flat_map(|block| block.ops(ir));
            if region.parent_op(ir).is_some_and(is_malformed)
                || ops.any(|op| !op.results(ir).is_empty() && is_malformed(op))
            {
                return false;
            }
        }
        self.find_faults(ir).is_ok()
    }

    /// Whether its fields have the numbers of values, the types and the attributes that its spec asks for.
    pub(crate) fn meets_its_table(self, ir: &Ir) -> bool {
        cache::Cache::with(ir, |cache| table::check(ir, self, cache).is_ok())
    }
}

#[cfg(feature = "passes")]
impl Op {
    /// Runs its relations and checks, but no hook. It must meet its table.
    pub(crate) fn verify_rules(self, ir: &Ir) -> Result<()> {
        plan::check_rules(ir, self)
    }

    /// Runs its own traits, relations, checks and hooks. It and the ops near it must meet their tables.
    pub(crate) fn verify_alone(self, ir: &Ir) -> Result<()> {
        plan::check_whole(ir, self, plan::Checks::All)
    }
}

/// An error at `op` that does not name it.
#[cold]
fn error_at(ir: &Ir, op: Op, message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(message).at_op(ir, op)
}
