//! What can be asked of an [`IntegerSet`], and done with one.

use super::affine_map::split_inputs;
use super::{AffineMap, IntegerSet};
use crate::context::Context;
use crate::context::affine::{AffineExpr, AffineInput};

impl IntegerSet {
    /// The set of no points, which is written with the constraint `1 == 0`.
    pub fn empty(cx: &Context, dims: u32, symbols: u32) -> Self {
        Self::new(cx, dims, symbols, &[AffineExpr::constant(cx, 1)], &[1])
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dims(cx) as usize + self.symbols(cx) as usize
    }

    /// Each constraint, with true if it is `== 0` and false if it is `>= 0`.
    pub fn conditions(self, cx: &Context) -> impl ExactSizeIterator<Item = (AffineExpr, bool)> {
        let is_equality = self.equalities(cx).iter().map(|&flag| flag != 0);
        self.constraints(cx).iter().copied().zip(is_equality)
    }

    /// Whether `point`, the dimensions and then the symbols, meets every constraint. `None` if its
    /// length is wrong, or a constraint [has no value](AffineExpr::evaluate) there.
    pub fn contains(self, cx: &Context, point: &[i64]) -> Option<bool> {
        let (dims, symbols) = split_inputs(point, self.dims(cx), self.symbols(cx))?;
        self.conditions(cx).try_fold(true, |all, (constraint, is_equality)| {
            let value = constraint.evaluate(cx, dims, symbols)?;
            Some(all && if is_equality { value == 0 } else { value >= 0 })
        })
    }

    /// A set over `dims` dimensions and `symbols` symbols, in whose constraints each input for
    /// which `replacement` gives an expression is replaced.
    ///
    /// # Panics
    /// If a constraint then uses an input beyond those counts.
    #[must_use]
    pub fn substitute_with(
        self,
        cx: &Context,
        dims: u32,
        symbols: u32,
        mut replacement: impl FnMut(AffineInput) -> Option<AffineExpr>,
    ) -> Self {
        self.rewrite(cx, dims, symbols, &mut |expr| expr.substitute_with(cx, &mut replacement))
    }

    /// The points that `inner` maps into this set, with inputs as in [`AffineMap::compose`].
    pub fn compose(self, cx: &Context, inner: AffineMap) -> Option<Self> {
        let (feed, symbols) = inner.feed(cx, self.dims(cx), self.symbols(cx))?;
        Some(self.substitute_with(cx, inner.dims(cx), symbols, |input| input.select(&feed, &[])))
    }

    /// The set with each constraint [simplified](AffineExpr::simplify) on its own.
    #[must_use]
    pub fn simplify(self, cx: &Context) -> Self {
        self.rewrite(cx, self.dims(cx), self.symbols(cx), &mut |expr| expr.simplify(cx))
    }

    fn rewrite(self, cx: &Context, dims: u32, symbols: u32, change: &mut dyn FnMut(AffineExpr) -> AffineExpr) -> Self {
        let constraints: Vec<_> = self.constraints(cx).iter().copied().map(change).collect();
        Self::new(cx, dims, symbols, &constraints, self.equalities(cx))
    }
}
