//! Using what is known of a condition, for the dialects that branch on one.

use tomlir::{Builder, Op, Rewrite, Value};

use super::{ConstantOp, DIALECT};

/// Makes `users` take a new constant in place of `condition`. `None` if there are none, or `arith` is not loaded.
pub(crate) fn assume(b: &mut Builder<'_>, condition: Value, holds: bool, users: Vec<Op>) -> Option<Rewrite> {
    if users.is_empty() || !crate::is_loaded(b, DIALECT) {
        return None;
    }
    let constant = ConstantOp::boolean(b, holds).result(b);
    for user in users {
        for index in 0..user.operands(b).len() {
            if user.operands(b)[index] == condition {
                user.set_operand(b, index, constant);
            }
        }
    }
    Some(Rewrite::DONE)
}
