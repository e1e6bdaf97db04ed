//! Folding: simplifying one op by itself, to values that exist or to constants.
//!
//! A fold never changes the type of a result. One that would, or whose constant the dialect cannot
//! make, is not applied.

use smallvec::SmallVec;

use crate::context::Attribute;
use crate::graph::{Builder, InsertPoint, Ir, Op, Value};
use crate::prelude::interfaces::CastLike;
use crate::prelude::traits::{Idempotent, Involution};

/// How often one op may be folded in place while it is being built.
const MAX_FOLDS_IN_PLACE: usize = 64;

/// What a `fold` hook made of an op.
///
/// For one result it converts from a [`Value`] or an attribute; for several, collect them.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Fold(Option<SmallVec<[Folded; 1]>>);

impl Fold {
    /// The hook changed the op's own operands or attributes, and the op stays.
    pub const IN_PLACE: Self = Self(None);
}

/// What one result folds to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Folded {
    /// A value that exists.
    Value(Value),
    /// A constant, for the dialect's `materialize_constant` hook to make.
    Constant(Attribute),
}

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl<T: Into<Attribute>> From<T> for Folded {
    fn from(constant: T) -> Self {
        Self::Constant(constant.into())
    }
}

impl<T: Into<Folded>> From<T> for Fold {
    fn from(only: T) -> Self {
        Self(Some(SmallVec::from_buf([only.into()])))
    }
}

impl<T: Into<Folded>> FromIterator<T> for Fold {
    fn from_iter<I: IntoIterator<Item = T>>(results: I) -> Self {
        Self(Some(results.into_iter().map(Into::into).collect()))
    }
}

/// What came of folding an op.
pub(crate) enum Outcome {
    InPlace,
    /// The op is to be replaced with these, which stand before it.
    Values(SmallVec<[Value; 2]>),
}

impl Op {
    /// Folds an op that `b` has just built, and gives its one result, or what took its place.
    ///
    /// # Panics
    /// If the op does not have exactly one result.
    pub fn or_fold(self, b: &mut Builder<'_>) -> Value {
        assert_eq!(self.results(b).len(), 1, "`or_fold` is for an op with one result");
        self.or_fold_all(b)[0]
    }

    /// Folds an op that `b` has just built, and gives its results, or what took their place.
    pub fn or_fold_all(self, b: &mut Builder<'_>) -> Vec<Value> {
        if let Some(values) = self.fold_to_values(b) {
            let start = self.parent_block(b).map(InsertPoint::Start);
            let same_place = self.previous(b).map(InsertPoint::After).or(start);
            if self.replace_with(b, &values).is_ok() {
                if let Some(point) = same_place.filter(|_| b.insert_point() == Some(InsertPoint::After(self))) {
                    b.set_insert_point(point);
                }
                return values;
            }
        }
        self.results(b).to_vec()
    }

    /// Folds the op as far as it goes, and gives the values that can replace its results, if it
    /// comes to that. New constants go before the op, which stays and keeps its uses.
    pub fn fold_to_values(self, ir: &mut Ir) -> Option<Vec<Value>> {
        for _ in 0..MAX_FOLDS_IN_PLACE {
            if let Outcome::Values(values) = self.try_fold(ir)? {
                return Some(values.to_vec());
            }
        }
        None
    }

    /// Runs the op's hook, and if that finds nothing, the folds of its traits.
    pub(crate) fn try_fold(self, ir: &mut Ir) -> Option<Outcome> {
        let by_hook = self.def(ir)?.hooks.fold.and_then(|fold| {
            let mut constants = SmallVec::<[_; 6]>::new();
            self.operands(ir).iter().for_each(|value| constants.push(value.constant(ir)));
            let fold = fold(ir, self, &constants)?;
            self.apply_fold(ir, fold)
        });
        by_hook.or_else(|| {
            let fold = self.fold_by_definition(ir).or_else(|| self.put_constants_last(ir))?;
            self.apply_fold(ir, fold)
        })
    }

    /// What its results would fold to if its operands were `constants`. That is only a guess, so whatever the hook
    /// changes in the op is undone.
    #[cfg(feature = "passes")]
    pub(crate) fn fold_assuming(self, ir: &mut Ir, constants: &[Option<Attribute>]) -> Option<SmallVec<[Folded; 1]>> {
        let by_hook = self.def(ir)?.hooks.fold.and_then(|fold| {
            let operands: SmallVec<[Value; 6]> = self.operands(ir).into();
            let slots: SmallVec<[Option<Attribute>; 6]> = self.slots(ir).into();
            let discardable = self.discardable_attributes(ir);
            let fold = fold(ir, self, constants);
            if *operands != *self.operands(ir) {
                self.splice_operands(ir, 0..self.operands(ir).len(), &operands);
            }
            for slot in crate::context::def::AttributeId::all(&slots) {
                if self.slots(ir)[slot] != slots[slot.0] {
                    self.set_slot(ir, slot, slots[slot.0]);
                }
            }
            self.set_discardable_attributes(ir, discardable);
            fold?.0
        });
        let folded =
            by_hook.or_else(|| self.constant_value(ir).map(Fold::from).or_else(|| self.fold_by_definition(ir))?.0);
        folded.filter(|folded| folded.len() == self.results(ir).len())
    }

    fn apply_fold(self, ir: &mut Ir, fold: Fold) -> Option<Outcome> {
        let Some(folded) = fold.0 else { return Some(Outcome::InPlace) };
        if folded.len() != self.results(ir).len() || self.parent_block(ir).is_none() {
            return None;
        }
        let value_for = |b: &mut Builder<'_>, index: usize| {
            let ty = self.results(b)[index].ty(b);
            match folded[index] {
                Folded::Value(value) if self.cannot_use(b, value) => None,
                // These would be erased along with the op.
                Folded::Value(value) if value.defining_op(b) == Some(self) || value.is_defined_inside(b, self) => None,
                Folded::Value(value) => (value.ty(b) == ty).then_some(value),
                Folded::Constant(constant) => self.materialize_constant(b, constant, ty),
            }
        };
        let values =
            Builder::before(ir, self).attempt(|b| (0..folded.len()).map(|index| value_for(b, index)).collect());
        values.map(Outcome::Values)
    }

    fn fold_by_definition(self, ir: &Ir) -> Option<Fold> {
        let operands = self.operands(ir);
        let &first = operands.first()?;
        if self.is::<CastLike>(ir) && self.operand_types(ir).eq(self.result_types(ir)) {
            return Some(operands.iter().copied().collect());
        } else if !self.core_traits(ir).folds_with_itself {
            return None;
        }
        let is_alike = |inner: &Op| inner.name(ir) == self.name(ir) && inner.slots(ir) == self.slots(ir);
        let inner = || first.defining_op(ir).filter(is_alike);
        match *operands {
            [_] if self.has_trait::<Involution>(ir) => inner()?.operands(ir).first().map(|&value| value.into()),
            [_] if self.has_trait::<Idempotent>(ir) => inner().map(|_| first.into()),
            [_, second] if first == second && self.has_trait::<Idempotent>(ir) => Some(first.into()),
            _ => None,
        }
    }

    fn put_constants_last(self, ir: &mut Ir) -> Option<Fold> {
        let is_constant = |value: &Value| value.defining_op(ir).is_some_and(|op| op.core_traits(ir).constant_like);
        if !self.core_traits(ir).commutative || self.operands(ir).is_sorted_by_key(is_constant) {
            return None;
        }
        let mut sorted = self.operands(ir).to_vec();
        crate::support::sort::by_key(&mut sorted, is_constant);
        self.splice_operands(ir, 0..sorted.len(), &sorted);
        Some(Fold::IN_PLACE)
    }
}
