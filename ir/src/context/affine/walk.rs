//! Bottom-up passes over an expression, all on one loop with its own stack.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::{AffineExpr, AffineExprKind, AffineInput};
use crate::context::Context;

/// Below this size, visiting a shared part again is cheaper than remembering it.
const WORTH_REMEMBERING: u32 = 64;

/// The operands to visit before a node, if any.
type Descend<'a> = &'a dyn Fn(AffineExpr) -> Option<(AffineExpr, AffineExpr)>;

/// The result for a node, given those for the operands that were visited.
type Visit<'a, T> = &'a mut dyn FnMut(AffineExpr, Option<(T, T)>) -> T;

impl AffineExpr {
    pub(super) fn operands(self, cx: &Context) -> Option<(Self, Self)> {
        match self.kind(cx) {
            AffineExprKind::Binary(_, left, right) => Some((left, right)),
            _ => None,
        }
    }

    /// Visits nodes in post-order, left to right, each with whether its operands were visited.
    fn post_order(self, descend: Descend<'_>, visit: &mut dyn FnMut(Self, bool)) {
        let mut pending: SmallVec<[(Self, bool); 16]> = SmallVec::new();
        pending.push((self, false));
        while let Some((expr, descended)) = pending.pop() {
            match if descended { None } else { descend(expr) } {
                Some((left, right)) => {
                    pending.push((expr, true));
                    pending.push((right, false));
                    pending.push((left, false));
                }
                None => visit(expr, descended),
            }
        }
    }

    fn traverse<T>(self, descend: Descend<'_>, visit: Visit<'_, T>) -> T {
        if descend(self).is_none() {
            return visit(self, None);
        }
        let mut results = SmallVec::<[T; 4]>::new();
        self.post_order(descend, &mut |expr, descended| {
            let (right, left) = if descended { (results.pop(), results.pop()) } else { (None, None) };
            results.push(visit(expr, left.zip(right)));
        });
        results.pop().expect("the root leaves a result")
    }

    /// As `traverse`, but in time linear in the distinct nodes, however often each occurs.
    pub(super) fn traverse_shared<T: Copy>(self, cx: &Context, descend: Descend<'_>, visit: Visit<'_, T>) -> T {
        if self.tree_size(cx) < WORTH_REMEMBERING {
            return self.traverse(descend, visit);
        }
        let mut results = Vec::new();
        let root = self.number_distinct(descend, &mut |expr, operands| {
            results.push(visit(expr, operands.map(|(left, right)| (results[left], results[right]))));
        });
        results[root]
    }

    /// Visits each distinct node once, with the positions in that order of its operands. Gives the root's.
    fn number_distinct(self, descend: Descend<'_>, visit: &mut dyn FnMut(Self, Option<(usize, usize)>)) -> usize {
        let positions = std::cell::RefCell::new(HashMap::new());
        let descend = |expr| descend(expr).filter(|_| !positions.borrow().contains_key(&expr));
        self.traverse(&descend, &mut |expr, operands| {
            let mut positions = positions.borrow_mut();
            let next = positions.len();
            let position = *positions.entry(expr).or_insert(next);
            if position == next {
                visit(expr, operands);
            }
            position
        })
    }

    fn kind_with<T>(self, cx: &Context, operands: Option<(T, T)>) -> AffineExprKind<T> {
        match self.kind(cx) {
            AffineExprKind::Constant(value) => AffineExprKind::Constant(value),
            AffineExprKind::Input(input) => AffineExprKind::Input(input),
            AffineExprKind::Binary(op, ..) => {
                let (left, right) = operands.expect("operands are visited first");
                AffineExprKind::Binary(op, left, right)
            }
        }
    }

    /// Reduces the expression from the leaves up, left to right, without recursion. `visit` is
    /// called [`tree_size`](Self::tree_size) times: once for each place where a part occurs.
    pub fn fold<T>(self, cx: &Context, mut visit: impl FnMut(AffineExprKind<T>) -> T) -> T {
        self.traverse(&|expr| expr.operands(cx), &mut |expr, operands| visit(expr.kind_with(cx, operands)))
    }

    /// As [`fold`](Self::fold), for a `visit` that need not see a repeated part again.
    pub(super) fn fold_shared<T: Copy>(self, cx: &Context, visit: &mut dyn FnMut(Self, AffineExprKind<T>) -> T) -> T {
        self.traverse_shared(cx, &|expr| expr.operands(cx), &mut |expr, operands| {
            visit(expr, expr.kind_with(cx, operands))
        })
    }

    /// The value at a point. `None` if an input is missing, on a division by zero or a `mod` by a
    /// number below one, or if the value overflows `i64` (or a step on the way, `i128`).
    pub fn evaluate(self, cx: &Context, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        let value = self.fold_shared(cx, &mut |_, kind| match kind {
            AffineExprKind::Constant(value) => Some(value.into()),
            AffineExprKind::Input(input) => input.select(dims, symbols).map(i128::from),
            AffineExprKind::Binary(op, left, right) => op.apply(left?, right?),
        });
        value?.try_into().ok()
    }

    /// Replaces each input by the expression at its position, all at once. Inputs beyond the lists
    /// stay as they are.
    #[must_use]
    pub fn substitute(self, cx: &Context, dims: &[Self], symbols: &[Self]) -> Self {
        self.substitute_with(cx, |input| input.select(dims, symbols))
    }

    /// Replaces each input for which `replacement` gives an expression, all at once.
    #[must_use]
    pub fn substitute_with(self, cx: &Context, mut replacement: impl FnMut(AffineInput) -> Option<Self>) -> Self {
        self.fold_shared(cx, &mut |expr, kind| match kind {
            AffineExprKind::Input(input) => replacement(input).unwrap_or(expr),
            AffineExprKind::Binary(op, left, right) if kind != expr.kind(cx) => Self::binary(cx, op, left, right),
            _ => expr,
        })
    }

    /// Calls `visit` at least once for each dimension and symbol in the expression.
    pub fn for_each_input(self, cx: &Context, mut visit: impl FnMut(AffineInput)) {
        self.fold_shared(cx, &mut |_, kind| {
            if let AffineExprKind::Input(input) = kind {
                visit(input);
            }
        });
    }

    /// Whether `input` occurs in the expression.
    pub fn uses(self, cx: &Context, input: AffineInput) -> bool {
        let mut found = false;
        self.for_each_input(cx, |other| found |= other == input);
        found
    }
}

impl AffineInput {
    /// The item at this input's position in `dims` or in `symbols`, if there is one.
    pub fn select<T: Copy>(self, dims: &[T], symbols: &[T]) -> Option<T> {
        match self {
            Self::Dim(position) => dims.get(position as usize).copied(),
            Self::Symbol(position) => symbols.get(position as usize).copied(),
        }
    }
}
