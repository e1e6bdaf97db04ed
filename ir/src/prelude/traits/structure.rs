//! Traits about where an op stands, and what its regions are like.

use super::*;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Result;

impl TerminatorHooks for Terminator {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        if op.parent_block(ir).is_none() || op.next(ir).is_some() {
            return Err(op.error(ir, "must be the last operation in the parent block"));
        }
        Ok(())
    }
}

impl ParentOneOfHooks for ParentOneOf {
    fn verify(ir: &Ir, op: Op, parents: &'static [&'static str]) -> Result<()> {
        if op.parent_op(ir).is_some_and(|parent| parents.contains(&parent.name(ir).as_str(ir))) {
            return Ok(());
        }
        let choice = if parents.len() == 1 { "" } else { "to be one of " };
        Err(op.error(ir, format_args!("expects parent op {choice}'{}'", parents.join(", "))))
    }
}

impl SingleBlockHooks for SingleBlock {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        for (index, region) in op.regions(ir).iter().enumerate() {
            let Some(block) = region.entry(ir) else { continue };
            if block.next(ir).is_some() {
                return Err(op.error(ir, format_args!("expects region #{index} to have 0 or 1 blocks")));
            }
            if block.first_op(ir).is_none() && !op.core_traits(ir).no_terminator {
                return Err(op.error(ir, "expects a non-empty block"));
            }
        }
        Ok(())
    }
}

impl SingleBlockImplicitTerminatorHooks for SingleBlockImplicitTerminator {
    fn verify_regions(ir: &Ir, op: Op, terminator: &'static str) -> Result<()> {
        let last_ops = op.regions(ir).iter().filter_map(|region| region.entry(ir)?.last_op(ir));
        let Some(found) = last_ops.map(|last| last.name(ir).as_str(ir)).find(|&name| name != terminator) else {
            return Ok(());
        };
        let error = op.error(ir, format_args!("expects regions to end with '{terminator}', found '{found}'"));
        let note = format!("in custom textual format, the absence of terminator implies '{terminator}'");
        Err(error.note_at(ir, op.location(ir), note))
    }
}

impl NoRegionArgumentsHooks for NoRegionArguments {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let regions = op.regions(ir);
        match regions.iter().position(|region| !region.arguments(ir).is_empty()) {
            None => Ok(()),
            Some(_) if regions.len() == 1 => Err(op.error(ir, "region should have no arguments")),
            Some(index) => Err(op.error(ir, format_args!("region #{index} should have no arguments"))),
        }
    }
}
