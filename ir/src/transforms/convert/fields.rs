//! Whether an op's fields can hold what their values become.

use super::types::Types;
use crate::context::def::{Arity, Sizing, ValueField};
use crate::graph::field::Groups;
use crate::graph::{Ir, Op};
use crate::transforms::rewrite::Failure;

/// `parts` has the types that each operand becomes.
pub(super) fn check_operands(ir: &Ir, op: Op, parts: &[Types]) -> Result<(), Failure> {
    op.def(ir)
        .map_or(Ok(()), |def| check(ir, def.operands, def.operand_sizing, Groups::of_operands(ir, op, def), parts))
}

/// `parts` has the types that each result becomes.
pub(super) fn check_results(ir: &Ir, op: Op, parts: &[Types]) -> Result<(), Failure> {
    op.def(ir).map_or(Ok(()), |def| check(ir, def.results, def.result_sizing, Groups::of_results(ir, op, def), parts))
}

fn check(ir: &Ir, fields: &[ValueField], sizing: Sizing, groups: Groups<'_>, parts: &[Types]) -> Result<(), Failure> {
    let mut shared_length = None;
    for (field, range) in fields.iter().zip(groups) {
        let (name, types) = (field.name, parts[range].concat());
        let fits = match field.arity {
            Arity::Single => types.len() == 1,
            Arity::Optional if types.len() > 1 => false,
            _ => matches!(sizing, Sizing::Segments(_)) || *shared_length.get_or_insert(types.len()) == types.len(),
        };
        if !fits {
            return Err(format!("its '{name}' cannot be {} values", types.len()).into());
        }
        if let Some(ty) = types.iter().find(|&&ty| !field.constraint.admits_type(ir, ty)) {
            return Err(format!("its '{name}' cannot have the type '{}'", ty.display(ir)).into());
        }
    }
    Ok(())
}
