//! What can be asked of an [`AffineMap`], and done with one.

use super::AffineMap;
use crate::context::Context;
use crate::context::affine::{AffineExpr, AffineInput};

impl AffineMap {
    /// `(d0, d1, ...) -> (d0, d1, ...)`.
    pub fn identity(cx: &Context, dims: u32) -> Self {
        let results: Vec<_> = (0..dims).map(|position| AffineExpr::dim(cx, position)).collect();
        Self::new(cx, dims, 0, &results)
    }

    /// `() -> (value)`.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::new(cx, 0, 0, &[AffineExpr::constant(cx, value)])
    }

    /// `()[s0] -> (s0)`.
    pub fn symbol_identity(cx: &Context) -> Self {
        Self::new(cx, 0, 1, &[AffineExpr::symbol(cx, 0)])
    }

    /// The map to `results`, with just enough dimensions and symbols for them.
    pub fn from_results(cx: &Context, results: impl IntoIterator<Item: Into<AffineExpr>>) -> Self {
        let results: Vec<AffineExpr> = results.into_iter().map(Into::into).collect();
        let dims = results.iter().map(|result| result.dims_needed(cx)).max();
        let symbols = results.iter().map(|result| result.symbols_needed(cx)).max();
        Self::new(cx, dims.unwrap_or(0), symbols.unwrap_or(0), &results)
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dims(cx) as usize + self.symbols(cx) as usize
    }

    /// Whether the results are the dimensions, in order. There may be unused symbols.
    pub fn is_identity(self, cx: &Context) -> bool {
        let inputs = self.results(cx).iter().map(|result| result.as_input(cx));
        inputs.eq((0..self.dims(cx)).map(|position| Some(AffineInput::Dim(position))))
    }

    /// Whether there are no symbols, and the results are the dimensions in some order.
    pub fn is_permutation(self, cx: &Context) -> bool {
        self.inverse_permutation(cx).is_some()
    }

    /// The map that undoes this one, if it [is a permutation](Self::is_permutation).
    pub fn inverse_permutation(self, cx: &Context) -> Option<Self> {
        let (dims, results) = (self.dims(cx), self.results(cx));
        if self.symbols(cx) != 0 || results.len() != dims as usize {
            return None;
        }
        let unset = AffineExpr::constant(cx, 0);
        let mut inverse = vec![unset; results.len()];
        for (place, result) in (0..dims).zip(results) {
            let AffineInput::Dim(position) = result.as_input(cx)? else {
                return None;
            };
            *inverse.get_mut(position as usize)? = AffineExpr::dim(cx, place);
        }
        (!inverse.contains(&unset)).then(|| Self::new(cx, dims, 0, &inverse))
    }

    /// Whether every result [is pure affine](AffineExpr::is_pure_affine).
    pub fn is_pure_affine(self, cx: &Context) -> bool {
        self.results(cx).iter().all(|result| result.is_pure_affine(cx))
    }

    /// The result, if there is just one and it is a constant.
    pub fn single_constant(self, cx: &Context) -> Option<i64> {
        match self.results(cx) {
            [result] => result.as_constant(cx),
            _ => None,
        }
    }

    /// The results for `inputs`, which are the dimensions and then the symbols. `None` if their
    /// number is wrong, or a result [has no value](AffineExpr::evaluate).
    pub fn evaluate(self, cx: &Context, inputs: &[i64]) -> Option<Vec<i64>> {
        let (dims, symbols) = split_inputs(inputs, self.dims(cx), self.symbols(cx))?;
        self.results(cx).iter().map(|result| result.evaluate(cx, dims, symbols)).collect()
    }

    /// A map over `dims` dimensions and `symbols` symbols, in whose results each input for which
    /// `replacement` gives an expression is replaced.
    ///
    /// # Panics
    /// If a result then uses an input beyond those counts.
    #[must_use]
    pub fn substitute_with(
        self,
        cx: &Context,
        dims: u32,
        symbols: u32,
        mut replacement: impl FnMut(AffineInput) -> Option<AffineExpr>,
    ) -> Self {
        self.rewrite(cx, dims, symbols, &mut |result| result.substitute_with(cx, &mut replacement))
    }

    /// This map applied to the results of `inner`, or `None` if they are not one for each of its
    /// dimensions. The new map has the dimensions of `inner`; its symbols are those of `self`, then
    /// those of `inner`.
    pub fn compose(self, cx: &Context, inner: Self) -> Option<Self> {
        let (feed, symbols) = inner.feed(cx, self.dims(cx), self.symbols(cx))?;
        Some(self.substitute_with(cx, inner.dims(cx), symbols, |input| input.select(&feed, &[])))
    }

    /// The results as the dimensions of an outer map or set, with symbols numbered after its own,
    /// and the number of symbols in all.
    pub(super) fn feed(self, cx: &Context, outer_dims: u32, outer_symbols: u32) -> Option<(Vec<AffineExpr>, u32)> {
        let symbols = outer_symbols.checked_add(self.symbols(cx))?;
        let shift = |input| match input {
            AffineInput::Dim(_) => None,
            AffineInput::Symbol(position) => Some(AffineExpr::symbol(cx, outer_symbols + position)),
        };
        let results = self.results(cx).iter().map(|result| result.substitute_with(cx, shift));
        (results.len() == outer_dims as usize).then(|| (results.collect(), symbols))
    }

    /// The map with each result [simplified](AffineExpr::simplify).
    #[must_use]
    pub fn simplify(self, cx: &Context) -> Self {
        self.rewrite(cx, self.dims(cx), self.symbols(cx), &mut |result| result.simplify(cx))
    }

    fn rewrite(self, cx: &Context, dims: u32, symbols: u32, change: &mut dyn FnMut(AffineExpr) -> AffineExpr) -> Self {
        let results: Vec<_> = self.results(cx).iter().copied().map(change).collect();
        Self::new(cx, dims, symbols, &results)
    }
}

/// Splits `inputs` into dimensions and symbols, if it has just as many as there are.
pub(super) fn split_inputs(inputs: &[i64], dims: u32, symbols: u32) -> Option<(&[i64], &[i64])> {
    inputs.split_at_checked(dims as usize).filter(|(_, rest)| rest.len() == symbols as usize)
}
