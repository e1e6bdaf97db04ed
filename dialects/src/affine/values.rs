//! `affine.apply`, and what `affine.min` and `affine.max` share with it.

use tomlir::interfaces::RepairableImpl;
use tomlir::rewrite::Rewrite;
use tomlir::{Attribute, Builder, Context, Diagnostic, Fold, Ir, Op, Result};

use super::applied::Applied;
use super::scope::{Role, verified_role_is};
use super::{ApplyOp, ApplyOpConstants, ApplyOpHooks, MinOp, index_attribute};

/// The operand that is the map's one result.
pub(super) fn forwarded(ir: &Ir, applied: &Applied) -> Option<Fold> {
    let [result] = applied.map.results(ir) else { return None };
    Some(applied.operand(ir, result.as_input(ir)?).into())
}

/// Gives `op`, whose operands are just those of its `map`, another map and operands.
pub(super) fn update(ir: &mut Ir, op: Op, old: &Applied, new: &Applied) -> Option<Rewrite> {
    (new != old).then(|| {
        op.set_attribute(ir, "map", new.map);
        op.splice_operands(ir, 0..old.operands.len(), &new.operands);
        Rewrite::DONE
    })
}

impl ApplyOpHooks for ApplyOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        if self.needs_repair(ir) {
            return Err(Diagnostic::error("dimensional operand cannot be used as a symbol").at_op(ir, self));
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, constants: ApplyOpConstants) -> Option<Fold> {
        let applied = Applied::new(self.map(ir), self.map_operands(ir));
        forwarded(ir, &applied)
            .or_else(|| Some(index_fold(ir, applied.constants_given(ir, constants.map_operands)[0]?)))
    }

    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let old = Applied::new(self.map(b), self.map_operands(b));
        let new = old.canonical_in_loops(b, *self);
        update(b, *self, &old, &new)
    }
}

/// A symbol may be a value with no role at all, and the result then has none either. But it may not be
/// a mere dimension, which such a value can become when it is folded, or what it depends on is hoisted.
impl RepairableImpl for ApplyOp {
    fn needs_repair(self, ir: &Ir) -> bool {
        let has_role = |value, role| verified_role_is(ir, value, *self, role);
        let mut symbols = self.map_operands(ir).iter().skip(self.map(ir).dims(ir) as usize);
        symbols.any(|&value| !has_role(value, Role::Symbol) && has_role(value, Role::Dimension))
    }

    /// `affine.min` takes any index.
    fn repair(self, ir: &mut Ir) {
        let (operands, map) = (self.map_operands(ir).to_vec(), self.map(ir));
        let min = MinOp::build(&mut Builder::before(ir, *self), &operands, map);
        self.replace_with_op(ir, min).expect("both have one result");
    }
}

pub(super) fn index_fold(cx: &Context, value: i64) -> Fold {
    Attribute::from(index_attribute(cx, value)).into()
}
