//! What the predicates mean, and folding the comparisons.

use std::cmp::Ordering;

use tomlir::number::Float;
use tomlir::{Builder, Fold, Ir, Rewrite, Value};

use super::converted::compare_integers;
use super::int::{Int, Sign};
use super::lanes::{self, Binary, source};
use super::{
    CmpFOp, CmpFOpConstants, CmpFOpHooks, CmpFPredicate, CmpIOp, CmpIOpConstants, CmpIOpHooks, CmpIPredicate, ExtSIOp,
    ExtUIOp,
};

impl CmpIPredicate {
    /// The predicate that holds wherever this one does not.
    #[must_use]
    pub fn inverted(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Slt => Self::Sge,
            Self::Sle => Self::Sgt,
            Self::Sgt => Self::Sle,
            Self::Sge => Self::Slt,
            Self::Ult => Self::Uge,
            Self::Ule => Self::Ugt,
            Self::Ugt => Self::Ule,
            Self::Uge => Self::Ult,
        }
    }

    /// The predicate that says the same with the operands exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Slt => Self::Sgt,
            Self::Sle => Self::Sge,
            Self::Sgt => Self::Slt,
            Self::Sge => Self::Sle,
            Self::Ult => Self::Ugt,
            Self::Ule => Self::Uge,
            Self::Ugt => Self::Ult,
            Self::Uge => Self::Ule,
        }
    }

    fn sign(self) -> Sign {
        if matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge) { Sign::Unsigned } else { Sign::Signed }
    }

    fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }
}

impl CmpFPredicate {
    /// `order` is `None` if an operand is NaN.
    pub(super) fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Self::AlwaysFalse => false,
            Self::Oeq => order.is_some_and(Ordering::is_eq),
            Self::Ogt => order.is_some_and(Ordering::is_gt),
            Self::Oge => order.is_some_and(Ordering::is_ge),
            Self::Olt => order.is_some_and(Ordering::is_lt),
            Self::Ole => order.is_some_and(Ordering::is_le),
            Self::One => order.is_some_and(Ordering::is_ne),
            Self::Ord => order.is_some(),
            Self::Ueq => order.is_none_or(Ordering::is_eq),
            Self::Ugt => order.is_none_or(Ordering::is_gt),
            Self::Uge => order.is_none_or(Ordering::is_ge),
            Self::Ult => order.is_none_or(Ordering::is_lt),
            Self::Ule => order.is_none_or(Ordering::is_le),
            Self::Une => order.is_none_or(Ordering::is_ne),
            Self::Uno => order.is_none(),
            Self::AlwaysTrue => true,
        }
    }
}

/// The boolean that `value` is, or is an extension of.
fn underlying_boolean(ir: &Ir, value: Value) -> Option<Value> {
    let extended = source::<ExtUIOp>(ir, value).map(|op| op.r#in(ir));
    let narrow = extended.or_else(|| source::<ExtSIOp>(ir, value).map(|op| op.r#in(ir))).unwrap_or(value);
    (lanes::width(ir, narrow.ty(ir)) == Some(1)).then_some(narrow)
}

impl CmpIOpHooks for CmpIOp {
    fn fold(self, ir: &mut Ir, constants: CmpIOpConstants) -> Option<Fold> {
        let (predicate, lhs, rhs) = (self.predicate(ir), self.lhs(ir), self.rhs(ir));
        if constants.lhs.is_some() && constants.rhs.is_none() {
            self.set_predicate(ir, predicate.swapped());
            self.set_lhs(ir, rhs);
            self.set_rhs(ir, lhs);
            return Some(Fold::IN_PLACE);
        }
        let op = Binary::new(ir, *self, [constants.lhs, constants.rhs]);
        let asks_if_true = match predicate {
            CmpIPredicate::Ne => op.rhs_is(Int::is_zero),
            CmpIPredicate::Eq => op.rhs_is(|b: &Int| b.width() == 1 && b.is_one()),
            _ => false,
        };
        let sign = predicate.sign();
        op.filled_if(lhs == rhs, predicate.holds(Ordering::Equal))
            .or_else(|| asks_if_true.then(|| underlying_boolean(ir, lhs))?.map(Into::into))
            .or_else(|| op.evaluate(|a: &Int, b| Some(predicate.holds(a.read(sign).cmp(&b.read(sign))))))
    }
}

impl CmpFOpHooks for CmpFOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        compare_integers(self, b)
    }

    fn fold(self, ir: &mut Ir, constants: CmpFOpConstants) -> Option<Fold> {
        let (predicate, constants) = (self.predicate(ir), [constants.lhs, constants.rhs]);
        let has_nan = constants.into_iter().any(|operand| lanes::is(ir, operand, |value: &Float| value.is_nan()));
        let op = Binary::new(ir, *self, constants);
        op.filled_if(has_nan, predicate.holds(None))
            .or_else(|| op.evaluate(|a: &Float, b| Some(predicate.holds(a.compare(*b)))))
    }
}
