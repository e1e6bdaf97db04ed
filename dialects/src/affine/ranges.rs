//! The values that an expression can take, and simplifying its divisions by those.
//!
//! What is known of an operand comes from the `affine.for` that it is the counter of.

use tomlir::affine::AffineBinaryOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind};
use tomlir::{Definition, Ir};

use super::ForOp;
use super::applied::{Applied, MAX_SIZE};
use super::known::divisions;

/// The least and the greatest value, where they are known.
#[derive(Clone, Copy, Default)]
pub(super) struct Range {
    pub(super) low: Option<i64>,
    pub(super) high: Option<i64>,
}

impl Range {
    /// Its only value, if it has just one.
    pub(super) fn single(self) -> Option<i64> {
        self.low.filter(|_| self.low == self.high)
    }

    /// Whether it lies in `0..end`.
    fn is_below(self, end: i64) -> bool {
        self.low.is_some_and(|low| low >= 0) && self.high.is_some_and(|high| high < end)
    }

    /// Its image under a function that never falls.
    fn map(self, function: impl Fn(i64) -> Option<i64>) -> Self {
        Self { low: self.low.and_then(&function), high: self.high.and_then(&function) }
    }

    pub(super) fn times(self, factor: i64) -> Self {
        let Self { low, high } = self.map(|end| end.checked_mul(factor));
        if factor < 0 { Self { low: high, high: low } } else { Self { low, high } }
    }

    /// For a positive divisor.
    fn divided(self, op: AffineBinaryOp, divisor: i64) -> Self {
        let quotient = self.map(|end| Some(end.div_euclid(divisor)));
        match op {
            FloorDiv => quotient,
            CeilDiv => self.map(|end| Some(end.div_euclid(divisor) + i64::from(end % divisor != 0))),
            _ if quotient.single().is_some() => self.map(|end| Some(end.rem_euclid(divisor))),
            _ => Self { low: Some(0), high: Some(divisor - 1) },
        }
    }
}

/// The ranges of the expressions of one map.
#[derive(Clone, Copy)]
pub(super) struct Ranges<'a> {
    ir: &'a Ir,
    /// The map with its operands, if the loops that they count are to be looked at.
    applied: Option<&'a Applied>,
}

impl<'a> Ranges<'a> {
    /// Those that hold for any operands.
    pub(super) fn anywhere(ir: &'a Ir) -> Self {
        Self { ir, applied: None }
    }

    pub(super) fn in_loops(ir: &'a Ir, applied: &'a Applied) -> Self {
        Self { ir, applied: Some(applied) }
    }

    /// The loop whose counter `expr` is.
    fn counted_by(self, expr: AffineExpr) -> Option<ForOp> {
        let operand = self.applied?.operand(self.ir, expr.as_input(self.ir)?);
        let Definition::Argument(body, 0) = operand.definition(self.ir) else { return None };
        self.ir.cast(body.parent_op(self.ir)?)
    }

    pub(super) fn of(self, expr: AffineExpr) -> Range {
        match expr.kind(self.ir) {
            _ if expr.tree_size(self.ir) >= MAX_SIZE => Range::default(),
            AffineExprKind::Binary(op @ (FloorDiv | CeilDiv | Mod), left, right) => match right.as_constant(self.ir) {
                Some(divisor @ 1..) => self.of(left).divided(op, divisor),
                _ => Range::default(),
            },
            _ => self.of_linear(expr),
        }
    }

    /// Nothing is known of a sum that has a division in it.
    fn of_linear(self, expr: AffineExpr) -> Range {
        let sum = |a: Option<i64>, b: Option<i64>| a?.checked_add(b?);
        match expr.kind(self.ir) {
            AffineExprKind::Constant(value) => Range { low: Some(value), high: Some(value) },
            AffineExprKind::Input(_) => self.counted_by(expr).map(|op| counter_range(self.ir, op)).unwrap_or_default(),
            AffineExprKind::Binary(Add, left, right) => {
                let (left, right) = (self.of_linear(left), self.of_linear(right));
                Range { low: sum(left.low, right.low), high: sum(left.high, right.high) }
            }
            AffineExprKind::Binary(Mul, left, right) => {
                right.as_constant(self.ir).map(|factor| self.of_linear(left).times(factor)).unwrap_or_default()
            }
            AffineExprKind::Binary(..) => Range::default(),
        }
    }

    /// A number that divides every value of `expr`, where 0 stands for any.
    fn divisor(self, expr: AffineExpr) -> u64 {
        let Some(op) = self.counted_by(expr) else { return expr.largest_known_divisor(self.ir) };
        let starts = op.lower_bound_map(self.ir).results(self.ir).iter().map(|it| it.largest_known_divisor(self.ir));
        starts.fold(op.step(self.ir).unsigned_abs(), gcd)
    }

    /// A simpler form of the division `left op right`, for a positive constant on the right.
    fn simpler_division(self, op: AffineBinaryOp, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let (ir, divisor) = (self.ir, right.as_constant(self.ir).filter(|&it| it > 0 && !matches!(op, Add | Mul))?);
        let range = self.of(left);
        match op {
            Mod if range.is_below(divisor) => return Some(left),
            Mod if self.divisor(left).is_multiple_of(divisor.unsigned_abs()) => {
                return Some(AffineExpr::constant(ir, 0));
            }
            Mod => {}
            _ => {
                if let Some(quotient) = range.divided(op, divisor).single() {
                    return Some(AffineExpr::constant(ir, quotient));
                }
            }
        }
        // In `a + b`, where `a` is a multiple of a number that `b` stays below, only one of the two may count.
        let AffineExprKind::Binary(Add, first, second) = left.kind(ir) else { return None };
        [(first, second), (second, first)].into_iter().find_map(|(multiple, rest)| {
            let unit = i64::try_from(self.divisor(multiple)).ok().filter(|&unit| unit > 0)?;
            match op {
                _ if rest.tree_size(ir) > 1 || !self.of(rest).is_below(unit) => None,
                FloorDiv if divisor % unit == 0 => Some(AffineExpr::binary(ir, op, multiple, right)),
                Mod if unit % divisor == 0 => Some(AffineExpr::binary(ir, op, rest, right)),
                _ => None,
            }
        })
    }

    /// `expr` without the divisions that the ranges decide.
    pub(super) fn simplify(self, expr: AffineExpr) -> AffineExpr {
        if expr.tree_size(self.ir) >= MAX_SIZE || divisions(self.ir, expr).next().is_none() {
            return expr;
        }
        let AffineExprKind::Binary(op, old_left, old_right) = expr.kind(self.ir) else { return expr };
        let (left, right) = (self.simplify(old_left), self.simplify(old_right));
        let as_it_is =
            || if (left, right) == (old_left, old_right) { expr } else { AffineExpr::binary(self.ir, op, left, right) };
        self.simpler_division(op, left, right).unwrap_or_else(as_it_is)
    }
}

fn counter_range(ir: &Ir, op: ForOp) -> Range {
    let (low, end) = (op.lower_bound_map(ir).single_constant(ir), op.upper_bound_map(ir).single_constant(ir));
    let high = end.and_then(|end| end.checked_sub(1));
    let last = || high?.checked_sub(high?.checked_sub(low?)?.checked_rem(op.step(ir))?);
    Range { low, high: last().or(high) }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
