//! Control flow between blocks and between regions, and the types of what is passed along it.

use std::ops::Range;

use super::{
    BranchLike, BranchLikeHooks, RegionBranch, RegionBranchHooks, RegionBranchTerminator, RegionBranchTerminatorHooks,
};
use crate::context::Type;
use crate::graph::field::MutableOperands;
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::traits::ReturnLike;
use crate::support::diagnostic::{Diagnostic, Result};

impl BranchLike {
    /// Each successor, with the positions of the operands that it is passed.
    pub(crate) fn edges(self, ir: &Ir) -> impl Iterator<Item = (Block, Range<usize>)> {
        let successors = self.successors(ir);
        let runs = (0..successors.len()).map(move |successor| self.successor_operands_mut(ir, successor));
        successors.iter().copied().zip(MutableOperands::ranges(ir, runs))
    }
}

impl BranchLikeHooks for BranchLike {
    fn produced_count(self, _: &Ir, _: usize) -> usize {
        0
    }

    fn can_pass(self, _: &Ir, from: Type, to: Type) -> bool {
        from == to
    }

    fn successor_operands(self, ir: &Ir, successor: usize) -> &[Value] {
        self.successor_operands_mut(ir, successor).values(ir)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let error = |message| Err(Diagnostic::error(message).at_op(ir, self));
        for (successor, (block, range)) in self.edges(ir).enumerate() {
            let (produced, passed) = (self.produced_count(ir, successor), &self.operands(ir)[range]);
            let arguments = block.arguments(ir);
            let (given, needed) = (produced + passed.len(), arguments.len());
            if given != needed {
                return error(format!(
                    "branch has {given} operands for successor #{successor}, but target block has {needed}"
                ));
            }
            let mut pairs = passed.iter().zip(&arguments[produced..]);
            if let Some(index) = pairs.position(|(from, to)| !self.can_pass(ir, from.ty(ir), to.ty(ir))) {
                return error(format!("type mismatch for bb argument #{} of successor #{successor}", produced + index));
            }
        }
        Ok(())
    }
}

/// A place that control can reach in a [`RegionBranch`], and the values that are set on the way.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct RegionSuccessor {
    /// The region that is entered, or `None` where control leaves the op.
    pub region: Option<Region>,
    /// The region's arguments, or the op's results, that receive what is passed.
    pub inputs: Vec<Value>,
}

impl RegionSuccessor {
    /// Control enters `region`, and sets these of its arguments.
    pub fn region(region: Region, arguments: &[Value]) -> Self {
        Self { region: Some(region), inputs: arguments.to_vec() }
    }

    /// Control leaves the op, and sets these of its results.
    pub fn parent(results: &[Value]) -> Self {
        Self { region: None, inputs: results.to_vec() }
    }
}

impl RegionBranchHooks for RegionBranch {
    fn entry_operands(self, _: &Ir, _: Option<Region>) -> &[Value] {
        &[]
    }

    fn can_pass(self, _: &Ir, from: Type, to: Type) -> bool {
        from == to
    }

    fn verify_regions(self, ir: &Ir) -> Result<()> {
        for to in self.region_successors(ir, None) {
            verify_edge(ir, self, None, self.entry_operands(ir, to.region), &to)?;
        }
        for &region in self.regions(ir).iter().filter(|region| !region.is_empty(ir)) {
            let successors = self.region_successors(ir, Some(region));
            for terminator in region.blocks(ir).filter_map(|block| block.last_op(ir)) {
                for to in &successors {
                    if let Some(passed) = forwarded(ir, terminator, to.region) {
                        verify_edge(ir, self, Some(terminator), passed, to)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// What `terminator` passes to `to`, if it is known to leave its region.
pub(crate) fn forwarded(ir: &Ir, terminator: Op, to: Option<Region>) -> Option<&[Value]> {
    match ir.cast::<RegionBranchTerminator>(terminator) {
        Some(terminator) => Some(terminator.forwarded(ir, to)),
        None => terminator.has_trait::<ReturnLike>(ir).then(|| terminator.operands(ir)),
    }
}

fn verify_edge(ir: &Ir, op: RegionBranch, from: Option<Op>, passed: &[Value], to: &RegionSuccessor) -> Result<()> {
    let mut pairs = passed.iter().zip(&to.inputs);
    let fault = if passed.len() != to.inputs.len() {
        let (given, needed) = (passed.len(), to.inputs.len());
        format!("region branch point has {given} operands, but region successor needs {needed} inputs")
    } else if let Some(index) = pairs.position(|(from, to)| !op.can_pass(ir, from.ty(ir), to.ty(ir))) {
        let (given, needed) = (passed[index].ty(ir).display(ir), to.inputs[index].ty(ir).display(ir));
        format!("successor operand type #{index} '{given}' should match successor input type #{index} '{needed}'")
    } else {
        return Ok(());
    };
    let source = from.map_or("parent".to_owned(), |from| format!("Operation {}", from.name(ir).as_str(ir)));
    let target = to.region.map_or("parent".to_owned(), |region| format!("Region #{}", region.index_in_op(ir)));
    let error = op.error(ir, format_args!("along control flow edge from {source} to {target}: {fault}"));
    Err(error.note_at(ir, from.unwrap_or(*op).location(ir), "region branch point"))
}

impl RegionBranchTerminatorHooks for RegionBranchTerminator {
    fn forwarded(self, ir: &Ir, to: Option<Region>) -> &[Value] {
        self.forwarded_mut(ir, to).values(ir)
    }
}
