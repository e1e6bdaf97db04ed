//! The `convert-scf-to-cf` pass.
//!
//! Outer ops go first, so an op's regions still have their one block when its turn comes.

mod conditionals;
mod loops;
mod parallel;

use tomlir::convert::{Conversion, ConversionPattern};
use tomlir::pass::Pass;
use tomlir::rewrite::Failure;
use tomlir::traits::SingleBlock;
use tomlir::{Block, Builder, Ir, Op, OpName, Region, Result, Value};

use super::{ExecuteRegionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, WhileOp, YieldOp};
use crate::{arith, cf};

/// Replaces the ops of `scf` with blocks and the branches of `cf`. That dialect and `arith` must be loaded.
///
/// ```
/// use tomlir::pass::Pass;
/// use tomlir::{Context, Ir};
/// use tomlir_dialects::scf::ConvertScfToCf;
///
/// let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
/// let module = tomlir::text::parse(&mut ir, "func.func @f(%c: i1) { scf.if %c {}  return }")?;
/// ConvertScfToCf.run(&mut ir, module)?;
/// assert!(module.display(&ir).to_string().contains("cf.cond_br %arg0, ^bb1, ^bb2"));
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Default, Debug)]
pub struct ConvertScfToCf;

impl ConvertScfToCf {
    /// Adds its patterns to a larger conversion, and makes the ops that they replace illegal.
    pub fn add_to(conversion: &mut Conversion<'_>) {
        let target = conversion.target();
        target.illegal::<IfOp>().illegal::<IndexSwitchOp>().illegal::<ExecuteRegionOp>();
        target.illegal::<ForOp>().illegal::<WhileOp>().illegal::<ParallelOp>().illegal::<ForallOp>();
        conversion.extend([
            ConversionPattern::new("lower_if", |op, _, b| conditionals::lower_if(op, b)),
            ConversionPattern::new("lower_index_switch", |op, _, b| conditionals::lower_index_switch(op, b)),
            ConversionPattern::new("lower_execute_region", |op, _, b| conditionals::lower_execute_region(op, b)),
            ConversionPattern::new("lower_for", |op, _, b| loops::lower_for(op, b)),
            ConversionPattern::new("lower_while", |op, _, b| loops::lower_while(op, b)),
            ConversionPattern::new("lower_parallel", |op, _, b| parallel::lower_parallel(op, b)),
            ConversionPattern::new("lower_forall", |op, _, b| parallel::lower_forall(op, b)),
        ]);
    }
}

impl Pass for ConvertScfToCf {
    fn name(&self) -> &str {
        "convert-scf-to-cf"
    }

    fn summary(&self) -> &str {
        "Replace scf ops with blocks and the branches of cf"
    }

    fn is_local(&self) -> bool {
        true
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let mut conversion = Conversion::new(ir);
        Self::add_to(&mut conversion);
        conversion.apply_partial(ir, root)
    }
}

/// Refuses an op whose place cannot be taken by blocks.
fn check_place(ir: &Ir, op: Op) -> Result<(), Failure> {
    if [cf::BranchOp::NAME, arith::AddIOp::NAME].iter().any(|name| OpName::registered(ir, name).is_none()) {
        return Err("the dialects `cf` and `arith` must be loaded".into());
    }
    match op.parent_op(ir).filter(|parent| parent.has_trait::<SingleBlock>(ir)) {
        Some(parent) => Err(format!("a region of '{}' cannot have several blocks", parent.name(ir).as_str(ir)).into()),
        None => Ok(()),
    }
}

/// Splits the block of `op` before it, and gives the two halves. The first has no terminator yet.
fn split_before(ir: &mut Ir, op: Op) -> Result<(Block, Block), Failure> {
    check_place(ir, op)?;
    Ok((op.split_off_head(ir), op.parent_block(ir).expect("a pattern's root is in a block")))
}

fn move_arguments(ir: &mut Ir, from: Block, to: Block) -> Result<()> {
    let arguments = from.arguments(ir).to_vec();
    for (old, new) in arguments.iter().zip(add_arguments_like(ir, to, &arguments)) {
        old.replace_uses_with(ir, new);
    }
    (0..arguments.len()).rev().try_for_each(|index| from.erase_argument(ir, index))
}

fn add_arguments_like(ir: &mut Ir, block: Block, values: &[Value]) -> Vec<Value> {
    values.iter().map(|value| block.add_argument(ir, value.ty(ir), value.location(ir))).collect()
}

/// Moves the blocks of `region` before `next`, with a branch there in place of each yield. Gives the first block.
fn inline_before(b: &mut Builder<'_>, region: Region, next: Block) -> Result<Block> {
    let blocks: Vec<_> = region.blocks(b).collect();
    for &block in &blocks {
        if let Some(terminator) = block.last_op(b).and_then(|last| b.cast::<YieldOp>(last)) {
            let values = terminator.values(b).to_vec();
            terminator.erase(b)?;
            cf::BranchOp::build(&mut b.inside(block), &values, next);
        }
    }
    region.inline_before(b, next);
    Ok(blocks.first().copied().unwrap_or(next))
}

/// The block of a region that has one, and its terminator.
fn body_of(ir: &Ir, region: Region) -> (Block, Op) {
    let block = region.entry(ir).expect("the verifier demands a block");
    (block, block.last_op(ir).expect("the verifier demands a terminator"))
}
