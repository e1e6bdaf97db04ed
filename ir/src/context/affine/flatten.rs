//! Whole-expression simplification: flatten to a linear form, and build that back up.
//!
//! What is not linear (a quotient, or a product of inputs) becomes a *local* variable of the form,
//! one for each distinct expression, so that equal ones can cancel. `a mod c` is first spelled out
//! as `a - (a floordiv c) * c`.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::AffineBinaryOp::{self, Add, FloorDiv, Mod, Mul};
use super::node::gcd;
use super::{AffineExpr, AffineExprKind, AffineInput, Expr, semi_affine};
use crate::context::Context;

/// Flattening visits every place where a part occurs, so larger expressions are left alone.
const MAX_TREE_SIZE: u32 = 1 << 20;

/// Spelling out nested `mod`s doubles an expression at each level. Past this many times its size,
/// or this many levels more, the original is the simpler one.
const MAX_GROWTH: u32 = 64;

impl AffineExpr {
    /// Collects like terms and cancels common factors across the whole expression, as MLIR's
    /// canonicalizer does to maps.
    ///
    /// Gives up if a coefficient would overflow, a constant divisor is below one, or the expression
    /// is or would become enormous.
    #[must_use]
    pub fn simplify(self, cx: &Context) -> Self {
        let size = self.tree_size(cx);
        if size == 1 || size > MAX_TREE_SIZE {
            return self;
        }
        let expr = if self.is_pure_affine(cx) { self } else { semi_affine::cancel_symbols(cx, self) };
        let mut flattener = Flattener::new(cx);
        let Some(form) = flattener.flatten(expr) else {
            return expr;
        };
        let mut simplified = flattener.rebuild(&form);
        if !expr.is_pure_affine(cx) && simplified != expr {
            let mut terms = flattener.terms(&form);
            semi_affine::sort_terms(cx, &mut terms);
            simplified = sum(cx, &terms, form.constant);
        }
        let is_modest =
            simplified.tree_size(cx) <= size * MAX_GROWTH && simplified.depth(cx) <= self.depth(cx) + MAX_GROWTH;
        if is_modest { simplified } else { expr }
    }
}

/// In the order in which terms are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Input(AffineInput),
    Local(usize),
}

/// A constant plus multiples of variables. Its methods give `None` on overflow.
#[derive(Clone, Default)]
struct LinearForm {
    coefficients: BTreeMap<Variable, i64>,
    constant: i64,
}

impl LinearForm {
    fn term(variable: Variable, coefficient: i64) -> Self {
        Self { coefficients: [(variable, coefficient)].into(), constant: 0 }
    }

    fn plus(mut self, mut other: Self) -> Option<Self> {
        if self.coefficients.len() < other.coefficients.len() {
            std::mem::swap(&mut self, &mut other);
        }
        for (variable, addend) in other.coefficients {
            let coefficient = self.coefficients.entry(variable).or_default();
            *coefficient = coefficient.checked_add(addend)?;
        }
        self.constant = self.constant.checked_add(other.constant)?;
        Some(self)
    }

    fn map(mut self, change: impl Fn(i64) -> Option<i64>) -> Option<Self> {
        for number in self.coefficients.values_mut().chain([&mut self.constant]) {
            *number = change(*number)?;
        }
        Some(self)
    }

    /// The fraction `self / divisor` in its lowest terms, for a positive divisor.
    fn reduce(self, divisor: i64) -> Option<(Self, i64)> {
        let numbers = self.coefficients.values().chain([&self.constant]);
        let common = numbers.map(|number| number.unsigned_abs()).fold(divisor.unsigned_abs(), gcd);
        let common = i64::try_from(common).ok()?;
        Some((self.map(|number| number.checked_div(common))?, divisor / common))
    }
}

pub(super) struct Flattener<'cx> {
    cx: &'cx Context,
    locals: Vec<AffineExpr>,
    positions: HashMap<AffineExpr, usize>,
}

impl<'cx> Flattener<'cx> {
    pub(super) fn new(cx: &'cx Context) -> Self {
        Self { cx, locals: Vec::new(), positions: HashMap::new() }
    }

    /// Whether the terms of `expr` all cancel.
    pub(super) fn cancels(mut self, expr: AffineExpr) -> bool {
        self.flatten(expr).is_some_and(|form| form.constant == 0 && self.terms(&form).is_empty())
    }

    fn flatten(&mut self, expr: AffineExpr) -> Option<LinearForm> {
        // Each form goes with its value if it was written as a constant, not if it cancelled to one.
        let (form, _) = expr.fold(self.cx, |kind| match kind {
            AffineExprKind::Constant(constant) => {
                Some((LinearForm { constant, ..LinearForm::default() }, Some(constant)))
            }
            AffineExprKind::Input(input) => Some((LinearForm::term(Variable::Input(input), 1), None)),
            AffineExprKind::Binary(op, left, right) => {
                let ((left, _), (right, constant)) = (left?, right?);
                Some((self.combine(op, left, right, constant)?, None))
            }
        })?;
        Some(form)
    }

    fn combine(
        &mut self,
        op: AffineBinaryOp,
        left: LinearForm,
        right: LinearForm,
        constant: Option<i64>,
    ) -> Option<LinearForm> {
        match (op, constant) {
            (Add, _) => left.plus(right),
            (_, None) => Some(self.local(op, &left, self.rebuild(&right), 1)),
            (Mul, Some(factor)) => left.map(|number| number.checked_mul(factor)),
            (_, Some(..=0)) => None,
            (Mod, Some(modulus)) => match left.clone().reduce(modulus)? {
                (_, 1) => Some(LinearForm::default()),
                (dividend, divisor) => {
                    let divisor = AffineExpr::constant(self.cx, divisor);
                    left.plus(self.local(FloorDiv, &dividend, divisor, -modulus))
                }
            },
            (_, Some(divisor)) => Some(match left.reduce(divisor)? {
                (quotient, 1) => quotient,
                (dividend, divisor) => self.local(op, &dividend, AffineExpr::constant(self.cx, divisor), 1),
            }),
        }
    }

    /// A multiple of the local variable that stands for `left op right`.
    fn local(&mut self, op: AffineBinaryOp, left: &LinearForm, right: AffineExpr, coefficient: i64) -> LinearForm {
        let expr = AffineExpr::binary(self.cx, op, self.rebuild(left), right);
        let position = *self.positions.entry(expr).or_insert_with(|| {
            self.locals.push(expr);
            self.locals.len() - 1
        });
        LinearForm::term(Variable::Local(position), coefficient)
    }

    fn terms(&self, form: &LinearForm) -> Vec<Term> {
        let present = form.coefficients.iter().filter(|&(_, &coefficient)| coefficient != 0);
        let terms = present.map(|(&variable, &coefficient)| match variable {
            Variable::Input(input) => Term { expr: AffineExpr::input(self.cx, input), coefficient, is_local: false },
            Variable::Local(position) => Term { expr: self.locals[position], coefficient, is_local: true },
        });
        terms.collect()
    }

    fn rebuild(&self, form: &LinearForm) -> AffineExpr {
        sum(self.cx, &self.terms(form), form.constant)
    }
}

/// A multiple of one variable of a linear form.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) expr: AffineExpr,
    pub(super) is_local: bool,
    coefficient: i64,
}

fn sum(cx: &Context, terms: &[Term], constant: i64) -> AffineExpr {
    let add = |sum, term: &Term| sum + Expr::new(cx, term.expr) * term.coefficient;
    (terms.iter().fold(Expr::new(cx, 0), add) + constant).finish()
}
