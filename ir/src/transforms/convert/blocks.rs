//! Converting the arguments of blocks, together with what the branches pass to them.

use hashbrown::HashSet;
use smallvec::smallvec;

use super::TypeConverter;
use super::casts::Casts;
use super::fields::check_operands;
use crate::graph::field::expand_operands;
use crate::graph::{Block, Builder, InsertPoint, Ir, Op};
use crate::prelude::interfaces::BranchLike;
use crate::transforms::rewrite::Failure;

/// Blocks with arguments to convert, and all the branches to them. It is known that they can be converted.
#[derive(Default)]
pub(super) struct Blocks {
    blocks: Vec<Block>,
    branches: Vec<BranchLike>,
}

impl Blocks {
    /// Those of `wanted` that need converting. The other successors of a branch to one come along, so that each branch
    /// is edited once, however many successors it has.
    pub(super) fn check(types: &TypeConverter, ir: &Ir, wanted: impl Iterator<Item = Block>) -> Result<Self, Failure> {
        let (mut found, mut seen_blocks, mut seen_branches) = (Self::default(), HashSet::new(), HashSet::new());
        let mut pending: Vec<_> = wanted.collect();
        while let Some(block) = pending.pop() {
            if !seen_blocks.insert(block) || types.has_converted_arguments(ir, block) {
                continue;
            }
            types.parts_of(ir, block.arguments(ir))?;
            found.blocks.push(block);
            for op in block.uses(ir).map(|branch| branch.op).filter(|&op| seen_branches.insert(op)) {
                found.branches.push(check_branch(types, ir, op)?);
                pending.extend(op.successors(ir));
            }
        }
        Ok(found)
    }

    pub(super) fn convert(self, casts: &Casts<'_>, ir: &mut Ir) -> Result<(), Failure> {
        self.blocks.into_iter().try_for_each(|block| convert_arguments(casts, ir, block))?;
        for branch in self.branches {
            let mut operands = Vec::new();
            for (index, is_passed) in passed_operands(ir, branch).into_iter().enumerate() {
                let operand = branch.operands(ir)[index];
                operands.push(if is_passed { casts.converted_for(ir, operand, *branch)? } else { smallvec![operand] });
            }
            expand_operands(ir, *branch, &operands.iter().map(|values| &values[..]).collect::<Vec<_>>());
        }
        Ok(())
    }
}

fn check_branch(types: &TypeConverter, ir: &Ir, op: Op) -> Result<BranchLike, Failure> {
    let name = op.name(ir).as_str(ir);
    let branch = ir.cast::<BranchLike>(op);
    let branch =
        branch.ok_or_else(|| format!("'{name}' is not `BranchLike`, so what it passes cannot be converted"))?;
    for (successor, block) in op.successors(ir).iter().enumerate() {
        let produced = &block.arguments(ir)[..branch.produced_count(ir, successor)];
        if !produced.iter().all(|argument| types.is_legal(argument.ty(ir))) {
            return Err(format!("'{name}' makes an argument of its successor, which cannot be converted").into());
        }
    }
    let mut parts = Vec::new();
    for (ty, is_passed) in op.operand_types(ir).zip(passed_operands(ir, branch)) {
        parts.push(if is_passed { types.parts(ty)? } else { smallvec![ty] });
    }
    check_operands(ir, op, &parts).map_err(|why| format!("'{name}' cannot be converted: {why}"))?;
    Ok(branch)
}

/// Whether each operand of `branch` is passed to a successor.
fn passed_operands(ir: &Ir, branch: BranchLike) -> Vec<bool> {
    let mut is_passed = vec![false; branch.operands(ir).len()];
    branch.edges(ir).for_each(|(_, range)| is_passed[range].fill(true));
    is_passed
}

/// Adds all the arguments anew and then drops the old ones, so that the time is linear in their number.
fn convert_arguments(casts: &Casts<'_>, ir: &mut Ir, block: Block) -> Result<(), Failure> {
    let mut old = block.arguments(ir).to_vec();
    let b = &mut Builder::at(ir, InsertPoint::Start(block));
    for &argument in &old {
        let (parts, location) = (casts.types.parts(argument.ty(b))?, argument.location(b));
        let new: Vec<_> = parts.into_iter().map(|ty| block.add_argument(b, ty, location)).collect();
        b.set_location(location);
        casts.replace_uses(b, argument, &new)?;
    }
    old.sort_unstable();
    block.erase_unused_arguments(ir, &|argument| old.binary_search(&argument).is_ok());
    Ok(())
}
