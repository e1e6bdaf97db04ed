//! Removing the casts that undo each other.

use hashbrown::HashSet;

use super::casts::{Values, have_types, is_cast};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Result;
use crate::transforms::pass::Pass;
use crate::transforms::rewrite::order::with_unreachable;

/// The most casts in a row that can be found to undo each other. It keeps the time linear.
const LONGEST_CHAIN: usize = 64;

/// Removes the [`UnrealizedCast`](crate::traits::UnrealizedCast)s that are unused, or that lead back to the types
/// where a chain of them began. Other casts stay.
#[derive(Clone, Copy, Default, Debug)]
pub struct ReconcileUnrealizedCasts;

impl Pass for ReconcileUnrealizedCasts {
    fn name(&self) -> &str {
        "reconcile-unrealized-casts"
    }

    fn summary(&self) -> &str {
        "Remove the unrealized casts that are unused or undo each other"
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let casts: Vec<_> = with_unreachable(ir, root).into_iter().filter(|&op| is_cast(ir, op)).collect();
        if casts.len() > reconcile(ir, casts).len() {
            root.repair_nested(ir);
        }
        Ok(())
    }
}

/// Takes out those of `casts` that are not needed, and gives the others.
pub(super) fn reconcile(ir: &mut Ir, mut casts: Vec<Op>) -> Vec<Op> {
    casts.retain(|cast| cast.is_live(ir));
    for &cast in &casts {
        for (index, value) in origin(ir, cast).into_iter().flatten().enumerate() {
            cast.results(ir)[index].replace_uses_with(ir, value);
        }
    }
    let (own, mut pending): (HashSet<Op>, _) = (casts.iter().copied().collect(), casts.clone());
    while let Some(cast) = pending.pop() {
        if cast.is_live(ir) && !cast.is_used(ir) {
            pending.extend(cast.operands(ir).iter().filter_map(|it| it.defining_op(ir)).filter(|op| own.contains(op)));
            cast.erase(ir).expect("it is unused");
        }
    }
    casts.retain(|cast| cast.is_live(ir));
    casts
}

/// The nearest values up the chain of casts that have the types of the results of `cast`.
fn origin(ir: &Ir, cast: Op) -> Option<Values> {
    let earlier = |later: &Op| {
        let inputs = later.operands(ir);
        inputs.first()?.defining_op(ir).filter(|&op| is_cast(ir, op) && op.results(ir) == inputs)
    };
    let mut chain = std::iter::successors(Some(cast), earlier).take(LONGEST_CHAIN).map(|op| op.operands(ir));
    let found = chain.find(|inputs| have_types(ir, inputs, cast.result_types(ir)))?;
    found.iter().all(|&value| value.defining_op(ir) != Some(cast) && !cast.cannot_use(ir, value)).then(|| found.into())
}
