//! `CapturesMemRefs`, and what it forbids transformations to do.

use hashbrown::HashSet;

use super::{CapturesMemRefs, CapturesMemRefsHooks};
use crate::context::Type;
use crate::graph::{Ir, Op, Value};
use crate::support::diagnostic::Result;

impl CapturesMemRefsHooks for CapturesMemRefs {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let mut owners = HashSet::new();
        // The walk is in pre-order, so an op is known before any that can see the values in it.
        for user in op.walk(ir) {
            let is_outside = |value: Value| value.parent_op(ir).is_none_or(|owner| !owners.contains(&owner));
            if user != op
                && user.operands(ir).iter().any(|&operand| operand.ty(ir).is_memref(ir) && is_outside(operand))
            {
                let error = op.error(ir, "used memref not explicitly captured");
                return Err(error.note_at(ir, user.location(ir), "used here"));
            }
            if user.has_regions(ir) {
                owners.insert(user);
            }
        }
        Ok(())
    }
}

impl Op {
    /// Whether its regions may not use a value of type `ty` from outside, so that no op which
    /// defines one can be hoisted out of them.
    #[cfg_attr(not(feature = "passes"), expect(dead_code))]
    pub(crate) fn cannot_capture(self, ir: &Ir, ty: Type) -> bool {
        let traits = self.core_traits(ir);
        traits.isolated_from_above || (traits.captures_memrefs && ty.is_memref(ir))
    }

    /// Whether `value` dominates this op, and still may not be used where it stands.
    pub(crate) fn cannot_use(self, ir: &Ir, value: Value) -> bool {
        let captor = || self.ancestors(ir).find(|outer| outer.core_traits(ir).captures_memrefs);
        value.ty(ir).is_memref(ir) && captor().is_some_and(|captor| !value.is_defined_inside(ir, captor))
    }
}
