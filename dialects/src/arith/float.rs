//! Folding the ops on floats.
//!
//! Identities come before evaluation, so `x + -0` keeps a signaling NaN as it is.

use tomlir::number::Float;
use tomlir::{Fold, Ir};

use super::lanes::{self, Binary, binary_folders, source};
use super::{FastMathFlags, MulFOp, MulFOpConstants, MulFOpHooks, NegFOp, NegFOpConstants, NegFOpHooks};

binary_folders! {
    AddFOp, AddFOpHooks, AddFOpConstants => |op| fold(op, |b| b.is_zero() && b.is_sign_negative(), |a, b| Some(a + b));
    SubFOp, SubFOpHooks, SubFOpConstants => |op| fold(op, |b| b.is_zero() && !b.is_sign_negative(), |a, b| Some(a - b));
    DivFOp, DivFOpHooks, DivFOpConstants => |op| fold(op, is_one, Float::checked_div);
    RemFOp, RemFOpHooks, RemFOpConstants => |op| op.evaluate(|a: &Float, b| a.checked_rem(*b));
    MaximumFOp, MaximumFOpHooks, MaximumFOpConstants =>
        |op| extreme(op, |b| b.is_infinite() && b.is_sign_negative(), Float::maximum);
    MinimumFOp, MinimumFOpHooks, MinimumFOpConstants =>
        |op| extreme(op, |b| b.is_infinite() && !b.is_sign_negative(), Float::minimum);
    MaxNumFOp, MaxNumFOpHooks, MaxNumFOpConstants => |op| extreme(op, |b| b.is_nan(), Float::max_num);
    MinNumFOp, MinNumFOpHooks, MinNumFOpConstants => |op| extreme(op, |b| b.is_nan(), Float::min_num);
}

fn is_one(value: &Float) -> bool {
    *value == Float::from_f64(value.kind(), 1.0)
}

fn fold(
    op: &Binary<'_>,
    is_identity: fn(&Float) -> bool,
    compute: impl Fn(Float, Float) -> Option<Float>,
) -> Option<Fold> {
    op.identity(is_identity).or_else(|| op.evaluate(|a: &Float, b| compute(*a, *b)))
}

fn extreme(op: &Binary<'_>, is_identity: fn(&Float) -> bool, choose: fn(Float, Float) -> Float) -> Option<Fold> {
    op.repeated().or_else(|| fold(op, is_identity, |a, b| Some(choose(a, b))))
}

impl MulFOpHooks for MulFOp {
    fn fold(self, ir: &mut Ir, constants: MulFOpConstants) -> Option<Fold> {
        let op = Binary::new(ir, *self, [constants.lhs, constants.rhs]);
        let zero_absorbs = self.fastmath(ir).contains(FastMathFlags::NNAN | FastMathFlags::NSZ);
        op.absorbing(|b: &Float| zero_absorbs && b.is_zero()).or_else(|| fold(&op, is_one, |a, b| Some(a * b)))
    }
}

impl NegFOpHooks for NegFOp {
    fn fold(self, ir: &mut Ir, constants: NegFOpConstants) -> Option<Fold> {
        if let Some(inner) = source::<Self>(ir, self.operand(ir)) {
            return Some(inner.operand(ir).into());
        }
        // A kind with no sign bit has no negative numbers to fold to.
        let negate = |a: &Float| Some(-*a).filter(|negated| negated != a || a.is_zero() || a.is_nan());
        lanes::map(ir, self.result(ir).ty(ir), constants.operand, negate).map(Into::into)
    }
}
