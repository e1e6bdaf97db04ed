//! The local simplifications that are made as an expression is built.
//!
//! Which rule is tried first decides how a map prints, so the order follows MLIR's. A rule whose
//! constants would overflow does not apply.

use super::AffineBinaryOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprKind};
use crate::context::Context;

/// How far into a sum's last term a new term looks for a partner. It bounds the recursion.
const MAX_REGROUPING_DEPTH: u32 = 32;

impl AffineExpr {
    /// `left op right`, simplified.
    pub fn binary(cx: &Context, op: AffineBinaryOp, left: Self, right: Self) -> Self {
        let rules = Rules(cx);
        // The commonest subscript, which no rule changes.
        if let (Add, AffineExprKind::Input(_), AffineExprKind::Constant(..=-1 | 1..)) =
            (op, left.kind(cx), right.kind(cx))
        {
            return Self::intern(cx, AffineExprKind::Binary(op, left, right));
        }
        if let Some(folded) = rules.fold_constants(op, left, right) {
            return folded;
        }
        match (op, right.as_constant(cx)) {
            (Add, _) => rules.add(left, right),
            (Mul, _) => rules.mul(left, right).unwrap_or_else(|| rules.plain(Mul, left, right)),
            (Mod, Some(modulus @ 1..)) => rules.modulo(left, modulus),
            (FloorDiv, Some(divisor)) if divisor != 0 => rules.floor_div(left, divisor),
            (CeilDiv, Some(divisor)) if divisor != 0 => rules.divide_term(CeilDiv, left, divisor),
            _ => rules.plain(op, left, right),
        }
    }

    /// `self * -1`, simplified.
    #[must_use]
    pub fn negate(self, cx: &Context) -> Self {
        Rules(cx).by_constant(Mul, self, -1)
    }
}

#[derive(Clone, Copy)]
struct Rules<'cx>(&'cx Context);

/// What a rule makes of a sum.
enum Sum {
    Done(AffineExpr),
    /// Two other terms, to which the rules apply afresh.
    Regrouped(AffineExpr, AffineExpr),
}

impl Rules<'_> {
    fn constant(self, value: i64) -> AffineExpr {
        AffineExpr::constant(self.0, value)
    }

    fn by_constant(self, op: AffineBinaryOp, left: AffineExpr, right: i64) -> AffineExpr {
        AffineExpr::binary(self.0, op, left, self.constant(right))
    }

    /// The node for when no rule applies. Two inputs that commute go in order.
    fn plain(self, op: AffineBinaryOp, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let inputs = left.as_input(self.0).zip(right.as_input(self.0));
        let swap = matches!(op, Add | Mul) && inputs.is_some_and(|(left, right)| left > right);
        let (left, right) = if swap { (right, left) } else { (left, right) };
        AffineExpr::intern(self.0, AffineExprKind::Binary(op, left, right))
    }

    fn fold_constants(self, op: AffineBinaryOp, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let value = op.apply(left.as_constant(self.0)?.into(), right.as_constant(self.0)?.into())?;
        Some(self.constant(value.try_into().ok()?))
    }

    /// Constants belong to the right of symbols, and symbols to the right of dimensions.
    fn out_of_order(self, left: AffineExpr, right: AffineExpr) -> bool {
        let rank = |expr: AffineExpr| (expr.is_symbolic(self.0), expr.as_constant(self.0).is_some());
        rank(left) > rank(right)
    }

    /// The parts of `expr op constant`, unless overflow has left several constants in a row:
    /// carrying each of those past every new operand would be quadratic.
    fn sole_constant(self, op: AffineBinaryOp, expr: AffineExpr) -> Option<(AffineExpr, i64)> {
        expr.with_constant(self.0, op).filter(|(rest, _)| rest.with_constant(self.0, op).is_none())
    }

    fn is_multiple(self, expr: AffineExpr, of: i64) -> bool {
        expr.largest_known_divisor(self.0).is_multiple_of(of.unsigned_abs())
    }

    fn add(self, mut left: AffineExpr, mut right: AffineExpr) -> AffineExpr {
        loop {
            match self.add_step(left, right) {
                Some(Sum::Done(sum)) => return sum,
                Some(Sum::Regrouped(first, second)) => (left, right) = (first, second),
                None => return self.plain(Add, left, right),
            }
        }
    }

    fn add_step(self, left: AffineExpr, right: AffineExpr) -> Option<Sum> {
        if self.out_of_order(left, right) {
            return Some(Sum::Regrouped(right, left));
        }
        if let Some(addend) = right.as_constant(self.0) {
            if addend == 0 {
                return Some(Sum::Done(left));
            }
            // (a + 2) + 3 is a + 5.
            let Some((rest, earlier)) = left.with_constant(self.0, Add) else {
                return self.fold_constants(Add, left, right).map(Sum::Done);
            };
            return Some(Sum::Regrouped(rest, self.constant(earlier.checked_add(addend)?)));
        }
        if let Some(merged) = self.merge_like_terms(left, right) {
            return Some(Sum::Done(merged));
        }
        // (a + 2) + b is (a + b) + 2.
        if let Some((rest, addend)) = self.sole_constant(Add, left) {
            return Some(Sum::Regrouped(self.add(rest, right), self.constant(addend)));
        }
        self.add_scaled_quotient(left, right)
    }

    /// `a * 2 + a * 3` is `a * 5`.
    fn merge_like_terms(self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let split = |term: AffineExpr| term.with_constant(self.0, Mul).unwrap_or((term, 1));
        let ((base, first), (other_base, second)) = (split(left), split(right));
        let factor = first.checked_add(second)?;
        (base == other_base).then(|| self.by_constant(Mul, base, factor))
    }

    /// `a - (a floordiv q) * q` is `a mod q`, also where `a` is the last term of a sum.
    fn add_scaled_quotient(self, left: AffineExpr, right: AffineExpr) -> Option<Sum> {
        let cx = self.0;
        let (scaled, factor) = right.operands_of(cx, Mul)?;
        if let (Some((quotient, modulus)), Some(-1)) = (scaled.operands_of(cx, Mul), factor.as_constant(cx)) {
            let matches = quotient.operands_of(cx, FloorDiv)? == (left, modulus);
            let defined = modulus.as_constant(cx).is_none_or(|modulus| modulus > 0);
            return (matches && defined).then(|| Sum::Done(AffineExpr::binary(cx, Mod, left, modulus)));
        }
        let (dividend, divisor) = scaled.operands_of(cx, FloorDiv)?;
        if let Some(modulus @ 1..) = divisor.as_constant(cx)
            && dividend == left
            && factor.as_constant(cx) == Some(-modulus)
        {
            return Some(Sum::Done(self.modulo(left, modulus)));
        }
        let (rest, last) = left.operands_of(cx, Add)?;
        if last.depth(cx) > MAX_REGROUPING_DEPTH || last.as_constant(cx).is_some() {
            return None;
        }
        let joined = match self.add_step(last, right)? {
            Sum::Done(sum) => sum,
            Sum::Regrouped(first, second) => self.add(first, second),
        };
        Some(Sum::Regrouped(rest, joined))
    }

    fn mul(self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let cx = self.0;
        if self.out_of_order(left, right) {
            return Some(AffineExpr::binary(cx, Mul, right, left));
        }
        match right.as_constant(cx) {
            Some(0) => Some(right),
            Some(1) => Some(left),
            // (a * 2) * 3 is a * 6.
            Some(factor) => {
                let (rest, earlier) = left.with_constant(cx, Mul)?;
                Some(self.by_constant(Mul, rest, earlier.checked_mul(factor)?))
            }
            // (a * 2) * s is (a * s) * 2.
            None if right.is_symbolic(cx) => {
                let (rest, factor) = self.sole_constant(Mul, left)?;
                Some(self.by_constant(Mul, AffineExpr::binary(cx, Mul, rest, right), factor))
            }
            None => None,
        }
    }

    /// A sum is divided term by term where one side divides exactly.
    fn floor_div(self, dividend: AffineExpr, divisor: i64) -> AffineExpr {
        if divisor == 1 {
            return dividend;
        }
        let splits = |expr: AffineExpr| {
            let terms = expr.operands_of(self.0, Add);
            terms.filter(|&(a, b)| self.is_multiple(a, divisor) || self.is_multiple(b, divisor))
        };
        dividend.traverse_shared(self.0, &splits, &mut |expr, quotients| match quotients {
            Some((left, right)) => self.add(left, right),
            None => self.divide_term(FloorDiv, expr, divisor),
        })
    }

    /// `(a * 6) floordiv 3` is `a * 2`, and likewise for `ceildiv`.
    fn divide_term(self, op: AffineBinaryOp, dividend: AffineExpr, divisor: i64) -> AffineExpr {
        let right = self.constant(divisor);
        match dividend.with_constant(self.0, Mul) {
            _ if divisor == 1 => dividend,
            Some((rest, factor)) if factor.checked_rem(divisor) == Some(0) => {
                self.by_constant(Mul, rest, factor / divisor)
            }
            _ => (self.fold_constants(op, dividend, right)).unwrap_or_else(|| self.plain(op, dividend, right)),
        }
    }

    fn modulo(self, mut dividend: AffineExpr, modulus: i64) -> AffineExpr {
        if self.is_multiple(dividend, modulus) {
            return self.constant(0);
        }
        while let Some(simpler) = self.congruent_part(dividend, modulus) {
            dividend = simpler;
        }
        let right = self.constant(modulus);
        self.fold_constants(Mod, dividend, right).unwrap_or_else(|| self.plain(Mod, dividend, right))
    }

    /// An operand that leaves the same remainder: `a` in `a + b * 4` or `a mod 8`, modulo 4.
    fn congruent_part(self, expr: AffineExpr, modulus: i64) -> Option<AffineExpr> {
        match expr.kind(self.0) {
            AffineExprKind::Binary(Add, left, right) if self.is_multiple(left, modulus) => Some(right),
            AffineExprKind::Binary(Add, left, right) if self.is_multiple(right, modulus) => Some(left),
            AffineExprKind::Binary(Mod, left, right) => {
                let inner = right.as_constant(self.0)?;
                (inner > 0 && inner % modulus == 0).then_some(left)
            }
            _ => None,
        }
    }
}
