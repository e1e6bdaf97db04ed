//! What [`AffineExpr::simplify`] adds for expressions that multiply or divide by symbols.

use std::cmp::Reverse;

use super::AffineBinaryOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::AffineInput::{Dim, Symbol};
use super::flatten::{Flattener, Term};
use super::{AffineExpr, AffineExprKind, Expr};
use crate::context::Context;

/// The largest dividend that is searched for its divisor. Each division searches anew.
const MAX_DIVIDEND_SIZE: u32 = 256;

/// Carries out each division and `mod` whose dividend is plainly a multiple of its divisor.
pub(super) fn cancel_symbols(cx: &Context, expr: AffineExpr) -> AffineExpr {
    expr.fold_shared(cx, &mut |expr, kind| match kind {
        AffineExprKind::Binary(op, left, right) => {
            cancel(cx, expr, left, right).unwrap_or_else(|| AffineExpr::binary(cx, op, left, right))
        }
        _ => expr,
    })
}

/// What `original` comes to, given its simplified operands. As in MLIR, a symbol must be a factor
/// of the dividend as it was written.
fn cancel(cx: &Context, original: AffineExpr, dividend: AffineExpr, divisor: AffineExpr) -> Option<AffineExpr> {
    let AffineExprKind::Binary(op @ (Mod | FloorDiv | CeilDiv), written, _) = original.kind(cx) else {
        return None;
    };
    if written.tree_size(cx) > MAX_DIVIDEND_SIZE {
        return None;
    }
    let is_factor = exact_quotient(cx, written, divisor).is_some();
    if op == Mod {
        let is_zero = is_factor || subtracts_own_remainder(cx, dividend, divisor);
        is_zero.then(|| AffineExpr::constant(cx, 0))
    } else {
        exact_quotient(cx, dividend, divisor).filter(|_| is_factor)
    }
}

/// The quotient, if `divisor` is a symbol that is a factor of every term.
fn exact_quotient(cx: &Context, dividend: AffineExpr, divisor: AffineExpr) -> Option<AffineExpr> {
    let Symbol(_) = divisor.as_input(cx)? else {
        return None;
    };
    dividend.fold_shared(cx, &mut |expr, quotients| match quotients {
        AffineExprKind::Constant(0) => Some(expr),
        AffineExprKind::Input(_) if expr == divisor => Some(AffineExpr::constant(cx, 1)),
        AffineExprKind::Binary(op @ (Add | Mod), left, right) => Some(AffineExpr::binary(cx, op, left?, right?)),
        AffineExprKind::Binary(Mul, left_quotient, right_quotient) => {
            let (left, right) = expr.operands(cx)?;
            Some(match left_quotient {
                Some(quotient) => AffineExpr::binary(cx, Mul, quotient, right),
                None => AffineExpr::binary(cx, Mul, left, right_quotient?),
            })
        }
        _ => None,
    })
}

/// Whether `sum` is `a - a mod modulus`, with its terms in any order.
fn subtracts_own_remainder(cx: &Context, sum: AffineExpr, modulus: AffineExpr) -> bool {
    let mut pending = vec![sum];
    while let Some(term) = pending.pop() {
        if let Some((left, right)) = term.operands_of(cx, Add) {
            pending.extend([left, right]);
        } else if let Some((remainder, -1)) = term.with_constant(cx, Mul)
            && let Some((dividend, divisor)) = remainder.operands_of(cx, Mod)
            && divisor == modulus
            && Flattener::new(cx).cancels((Expr::new(cx, sum) + remainder - dividend).finish())
        {
            return true;
        }
    }
    false
}

/// A term's place among those that start with `d{n}` or `s{n}`, for one `n`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TermOrder {
    Dim,
    DimWithConstant(Reverse<usize>),
    DimWithInput(u32),
    Symbol,
    SymbolWithAny,
}

/// Puts the terms of a semi-affine sum in MLIR's order: by the position of the input that each
/// starts with, and then those that are more than an input and one operator.
pub(super) fn sort_terms(cx: &Context, terms: &mut [Term]) {
    let place = |index: usize, term: &Term| {
        if !term.is_local {
            return term.expr.as_input(cx).map(|input| match input {
                Dim(position) => (position, TermOrder::Dim),
                Symbol(position) => (position, TermOrder::Symbol),
            });
        }
        let (left, right) = term.expr.operands(cx)?;
        Some(match (left.as_input(cx)?, right.kind(cx)) {
            (_, AffineExprKind::Binary(..)) => return None,
            (Symbol(position), _) => (position, TermOrder::SymbolWithAny),
            (Dim(position), AffineExprKind::Constant(_)) => (position, TermOrder::DimWithConstant(Reverse(index))),
            (Dim(position), AffineExprKind::Input(Dim(other) | Symbol(other))) => {
                (position, TermOrder::DimWithInput(other))
            }
        })
    };
    let mut keyed: Vec<_> = terms.iter().enumerate().map(|(i, term)| (place(i, term), *term)).collect();
    crate::support::sort::by_key(&mut keyed, |&(place, _)| (place.is_none(), place));
    for (slot, (_, term)) in terms.iter_mut().zip(keyed) {
        *slot = term;
    }
}
