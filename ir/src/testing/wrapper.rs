//! The ops that stand around an op under test.

use crate::context::{Location, OpName, Type};
use crate::graph::{Block, InsertPoint, Ir, Op, OpState, Region, Value, symbol};

tomlir_macros::dialect!("src/testing/wrapper.toml");

/// Ends a block where no particular op must.
pub(super) const TERMINATOR: &str = "unknown.end";
/// Rules do not see what an unregistered op yields, so this one ends the blocks that they ask about.
pub(super) const YIELD: &str = "testing.yield";

/// Puts `region` in an op of its own, and ends each block that needs a terminator and has none.
pub(super) fn wrap(ir: &mut Ir, region: Region) -> Op {
    let has_symbols = |block: Block| block.ops(ir).any(|op| op.attribute(ir, symbol::NAME).is_some());
    let is_table = region.single_block(ir).is_some_and(has_symbols);
    for block in region.blocks(ir).filter(|_| !is_table).collect::<Vec<_>>() {
        if block.last_op(ir).is_none_or(|last| !last.core_traits(ir).terminator && last.successors(ir).is_empty()) {
            append(ir, block, TERMINATOR, &[], &[]);
        }
    }
    let name = OpName::new(ir, if is_table { "testing.table" } else { "testing.scope" });
    OpState::new(ir, name, Location::UNKNOWN).add_region(region).create(ir)
}

/// Adds an op that has only operands and results to the end of `block`.
pub(super) fn append(ir: &mut Ir, block: Block, name: &str, operands: &[Value], results: &[Type]) -> Op {
    let mut state = OpState::new(ir, OpName::new(ir, name), Location::UNKNOWN);
    let op = state.add_operands(operands.iter().copied()).add_result_types(results.iter().copied()).create(ir);
    op.move_to(ir, InsertPoint::End(block));
    op
}
