//! A direct-mapped cache of the constraints that were met. A few types and attributes make up most of any IR.

use crate::context::def::Constraint;
use crate::context::{Attribute, Context, Type};

const SLOTS: usize = 256;

/// Each slot has the address of a constraint, and the index of a type or attribute that meets it.
pub(super) struct ConstraintCache([(usize, usize); SLOTS]);

impl ConstraintCache {
    pub(super) fn new() -> Self {
        Self([(0, 0); SLOTS])
    }

    pub(super) fn ty(&mut self, cx: &Context, constraint: &'static Constraint, ty: Type) -> bool {
        self.holds(std::ptr::from_ref(constraint).addr(), ty.0.index(), || constraint.admits_type(cx, ty))
    }

    pub(super) fn attribute(&mut self, cx: &Context, constraint: &'static Constraint, attribute: Attribute) -> bool {
        self.holds(std::ptr::from_ref(constraint).addr(), attribute.0.index(), || {
            constraint.admits_attribute(cx, attribute)
        })
    }

    fn holds(&mut self, constraint: usize, index: usize, check: impl FnOnce() -> bool) -> bool {
        let slot = &mut self.0[(constraint / size_of::<usize>() + index) % SLOTS];
        *slot == (constraint, index) || check().then(|| *slot = (constraint, index)).is_some()
    }
}
