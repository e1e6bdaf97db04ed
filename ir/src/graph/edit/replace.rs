//! Replacing ops and uses, and taking back what was built in vain.

use smallvec::SmallVec;

use crate::graph::{Builder, Ir, Op, Use, Value};
use crate::support::diagnostic::Result;

impl Value {
    /// Makes the uses that `condition` accepts use `other` instead.
    pub fn replace_uses_if(self, ir: &mut Ir, other: Value, mut condition: impl FnMut(&Ir, Use) -> bool) {
        let chosen: Vec<Use> = self.uses(ir).filter(|&found| condition(ir, found)).collect();
        chosen.into_iter().for_each(|Use { op, index }| op.set_operand(ir, index, other));
    }

    /// Whether exactly one operand uses it.
    pub fn has_one_use(self, ir: &Ir) -> bool {
        self.uses(ir).take(2).count() == 1
    }
}

impl Op {
    /// Makes the users of its results use `values`, and erases it.
    ///
    /// # Errors
    /// If there is not one value for each result, or if the op would still be used, as when it
    /// defines one of `values` itself. Nothing changes then.
    pub fn replace_with(self, ir: &mut Ir, values: &[Value]) -> Result<()> {
        let results = self.results(ir);
        if results.len() != values.len() {
            let (results, values) = (results.len(), values.len());
            return Err(self.error(ir, format_args!("has {results} results, but is replaced with {values} values")));
        }
        let mut changes = Vec::new();
        for (&old, &new) in results.iter().zip(values) {
            changes.extend(old.uses(ir).map(|found| (found, old, new)));
        }
        for &(Use { op, index }, _, new) in &changes {
            op.set_operand(ir, index, new);
        }
        self.erase(ir).inspect_err(|_| {
            while let Some((Use { op, index }, old, _)) = changes.pop() {
                op.set_operand(ir, index, old);
            }
        })
    }

    /// Makes the users of its results use those of `other`, and erases it.
    ///
    /// # Errors
    /// As for [`replace_with`](Self::replace_with).
    pub fn replace_with_op(self, ir: &mut Ir, other: impl Into<Op>) -> Result<()> {
        let values: SmallVec<[Value; 4]> = other.into().results(ir).into();
        self.replace_with(ir, &values)
    }
}

impl Builder<'_> {
    /// Runs `build`, and if that gives `None`, erases the ops that it inserted here.
    pub(crate) fn attempt<T>(&mut self, build: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let Some(point) = self.insert_point() else { return build(self) };
        let (block, next) = point.resolve(self);
        let last_before = |ir: &Ir| next.map_or_else(|| block.last_op(ir), |next| next.previous(ir));
        let kept = last_before(self);
        let built = build(self);
        if built.is_none() {
            while let Some(op) = last_before(self).filter(|&op| Some(op) != kept)
                && op.erase(self).is_ok()
            {}
            self.set_insert_point(point);
        }
        built
    }
}
