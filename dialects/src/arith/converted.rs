//! Comparing an integer itself, where `arith.cmpf` compares its conversion to a float with a constant.

use std::cmp::Ordering;

use tomlir::builtin::FloatAttr;
use tomlir::number::{Float, FloatKind, Integer, Rounding};
use tomlir::{Builder, Ir, Rewrite, Value};

use super::int::Sign::{self, Signed, Unsigned};
use super::lanes::{self, source};
use super::{CmpFOp, CmpIOp, CmpIPredicate, ConstantOp, SIToFPOp, UIToFPOp};

/// An `arith.sitofp` or `arith.uitofp`.
pub(super) struct Conversion {
    integer: Value,
    sign: Sign,
    width: u32,
    kind: FloatKind,
}

impl Conversion {
    /// The one that gives `value`. Kinds of under 16 bits are left out, since some lack zero, a sign or infinity.
    pub(super) fn of(ir: &Ir, value: Value) -> Option<Self> {
        let signed = source::<SIToFPOp>(ir, value).map(|op| (op.r#in(ir), Signed));
        let (integer, sign) = signed.or_else(|| Some((source::<UIToFPOp>(ir, value)?.r#in(ir), Unsigned)))?;
        let width = lanes::width(ir, integer.ty(ir)).filter(|width| (1..=128).contains(width))?;
        let kind = lanes::float_kind(ir, value.ty(ir)).filter(|kind| kind.width() >= 16)?;
        Some(Self { integer, sign, width, kind })
    }

    fn magnitude_bits(&self) -> u32 {
        self.width - u32::from(self.sign == Signed)
    }

    /// Whether it never rounds.
    pub(super) fn is_exact(&self) -> bool {
        self.magnitude_bits() <= self.kind.precision()
    }

    fn convert(&self, value: &Integer) -> Float {
        Float::from_integer(self.kind, value, Rounding::NearestEven).value
    }

    /// How each of its results compares with `constant`, if that lies beyond them all.
    fn order_of_all(&self, constant: Float) -> Option<Ordering> {
        let end = &Integer::from(1) << self.magnitude_bits();
        let least = if self.sign == Signed { &Integer::from(0) - &end } else { Integer::from(0) };
        let order = self.convert(&least).compare(constant).filter(|order| order.is_ne());
        order.filter(|_| order == self.convert(&(end - Integer::from(1))).compare(constant))
    }
}

pub(super) fn compare_integers(op: CmpFOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let constant = op.rhs(b).constant(b)?.cast::<FloatAttr>(b)?.value(b);
    let (conversion, predicate) = (Conversion::of(b, op.lhs(b))?, op.predicate(b));
    let holds = |order| predicate.holds(Some(order));
    if let Some(order) = conversion.order_of_all(constant) {
        return Some(ConstantOp::boolean(b, holds(order)).into());
    }
    let is_whole = constant.to_integer(Rounding::TowardZero)?.if_exact().is_some();
    let whole = constant.to_integer(Rounding::TowardZero)?.value;
    // An integer that equals the whole part of a fraction is on the side of it that zero is on.
    let side_of_zero = if constant.is_sign_negative() { Ordering::Greater } else { Ordering::Less };
    let outcomes =
        [Ordering::Less, if is_whole { Ordering::Equal } else { side_of_zero }, Ordering::Greater].map(holds);
    let [signed, unsigned] = match outcomes {
        [true, true, true] | [false, false, false] => return Some(ConstantOp::boolean(b, outcomes[0]).into()),
        [false, true, false] => [CmpIPredicate::Eq; 2],
        [true, false, true] => [CmpIPredicate::Ne; 2],
        [true, false, false] => [CmpIPredicate::Slt, CmpIPredicate::Ult],
        [true, true, false] => [CmpIPredicate::Sle, CmpIPredicate::Ule],
        [false, false, true] => [CmpIPredicate::Sgt, CmpIPredicate::Ugt],
        [false, true, true] => [CmpIPredicate::Sge, CmpIPredicate::Uge],
    };
    // Rounding cannot take an integer to or past a constant that is so small.
    if !conversion.is_exact() && !whole.abs().fits_unsigned(conversion.kind.precision()) {
        return None;
    }
    let ty = conversion.integer.ty(b);
    let bound = ConstantOp::integer(b, ty, whole).result(b);
    Some(CmpIOp::build(b, conversion.integer, bound, if conversion.sign == Signed { signed } else { unsigned }).into())
}
