//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod conditionals;
mod forall;
mod loops;
mod parallel;
#[cfg(feature = "scf-to-cf")]
mod to_cf;

#[cfg(feature = "scf-to-cf")]
pub use to_cf::ConvertScfToCf;

use tomlir::{Block, Builder, InsertPoint, Ir, Op, Rewrite, Value};

tomlir::dialect!("src/scf/scf.toml");

fn first_type_mismatch(ir: &Ir, a: &[Value], b: &[Value]) -> Option<usize> {
    a.iter().zip(b).position(|(a, b)| a.ty(ir) != b.ty(ir))
}

/// Moves the ops of `block` before `op`, and replaces `op` with what the block yields.
fn replace_with_body(b: &mut Builder<'_>, op: Op, block: Block, arguments: &[Value]) -> Option<Rewrite> {
    let terminator = b.cast::<YieldOp>(block.last_op(b)?).filter(|it| block.can_replace_parent(b, it.values(b)))?;
    block.inline_at(b, InsertPoint::Before(op), arguments).ok()?;
    let yielded = Rewrite::values(terminator.values(b));
    terminator.erase(b).expect("a yield has no results to be used");
    Some(yielded)
}
