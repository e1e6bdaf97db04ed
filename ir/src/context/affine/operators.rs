//! Building expressions with Rust's operators.

use std::fmt;
use std::ops::{Add, Mul, Neg, Rem, Sub};

use super::{AffineBinaryOp, AffineExpr};
use crate::context::Context;

/// An [`AffineExpr`] together with its context, so that it has operators and `Display`.
///
/// `%` is the affine `mod`: unlike Rust's remainder, it is never negative.
#[derive(Clone, Copy)]
pub struct Expr<'cx> {
    cx: &'cx Context,
    expr: AffineExpr,
}

/// What can be an operand of an [`Expr`]: another, an [`AffineExpr`] or an `i64`.
pub trait IntoAffineExpr {
    /// The expression that stands for this.
    fn into_affine_expr(self, cx: &Context) -> AffineExpr;
}

impl IntoAffineExpr for AffineExpr {
    fn into_affine_expr(self, _: &Context) -> AffineExpr {
        self
    }
}

impl IntoAffineExpr for Expr<'_> {
    fn into_affine_expr(self, _: &Context) -> AffineExpr {
        self.expr
    }
}

impl IntoAffineExpr for i64 {
    fn into_affine_expr(self, cx: &Context) -> AffineExpr {
        AffineExpr::constant(cx, self)
    }
}

impl<'cx> Expr<'cx> {
    /// Starts from an [`AffineExpr`] or a constant.
    pub fn new(cx: &'cx Context, expr: impl IntoAffineExpr) -> Self {
        Self { cx, expr: expr.into_affine_expr(cx) }
    }

    /// The dimension at `position`.
    pub fn dim(cx: &'cx Context, position: u32) -> Self {
        Self::new(cx, AffineExpr::dim(cx, position))
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &'cx Context, position: u32) -> Self {
        Self::new(cx, AffineExpr::symbol(cx, position))
    }

    /// `self floordiv divisor`.
    #[must_use]
    pub fn floor_div(self, divisor: impl IntoAffineExpr) -> Self {
        self.apply(AffineBinaryOp::FloorDiv, divisor)
    }

    /// `self ceildiv divisor`.
    #[must_use]
    pub fn ceil_div(self, divisor: impl IntoAffineExpr) -> Self {
        self.apply(AffineBinaryOp::CeilDiv, divisor)
    }

    /// The expression that was built.
    pub fn finish(self) -> AffineExpr {
        self.expr
    }

    fn apply(self, op: AffineBinaryOp, right: impl IntoAffineExpr) -> Self {
        let right = right.into_affine_expr(self.cx);
        Self::new(self.cx, AffineExpr::binary(self.cx, op, self.expr, right))
    }
}

impl From<Expr<'_>> for AffineExpr {
    fn from(built: Expr<'_>) -> Self {
        built.expr
    }
}

impl Neg for Expr<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(self.cx, self.expr.negate(self.cx))
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $op:ident($($sign:tt)?);)*) => {$(
        impl<T: IntoAffineExpr> $trait<T> for Expr<'_> {
            type Output = Self;

            fn $method(self, right: T) -> Self {
                self.apply(AffineBinaryOp::$op, $($sign)? Self::new(self.cx, right))
            }
        }

        impl<'cx> $trait<Expr<'cx>> for i64 {
            type Output = Expr<'cx>;

            fn $method(self, right: Expr<'cx>) -> Expr<'cx> {
                Expr::new(right.cx, self).$method(right)
            }
        }
    )*};
}

operators! {
    Add::add = Add();
    Sub::sub = Add(-);
    Mul::mul = Mul();
    Rem::rem = Mod();
}

impl fmt::Display for Expr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.expr.write(self.cx, &mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Expr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
