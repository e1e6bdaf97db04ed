//! Folding the ops on integers, and when a division may be speculated.
//!
//! Each folder tries its identities, then evaluates. What is undefined or poison is left as it is.

use std::fmt::Write;

use tomlir::interfaces::{ConditionallySpeculatableImpl, Speculatability};
use tomlir::number::Integer;
use tomlir::{Fold, Folded, Ir, Op, OpView, Type, Value};

use super::int::Int;
use super::int::Sign::{self, Signed, Unsigned};
use super::lanes::{self, Binary, binary_folders, source};
use super::{
    AddIOp, AddUIExtendedOp, AddUIExtendedOpConstants, AddUIExtendedOpHooks, AndIOp, CeilDivSIOp, CeilDivUIOp, DivSIOp,
    DivUIOp, FloorDivSIOp, IntegerOverflowFlags, MulIOp, MulIOpConstants, MulIOpHooks, RemSIOp, RemUIOp, SubIOp,
    XOrIOp,
};

binary_folders! {
    AddIOp, AddIOpHooks, AddIOpConstants => add;
    SubIOp, SubIOpHooks, SubIOpConstants => subtract;
    MulSIExtendedOp, MulSIExtendedOpHooks, MulSIExtendedOpConstants => |op| wide_product(op, Signed);
    MulUIExtendedOp, MulUIExtendedOpHooks, MulUIExtendedOpConstants => |op| wide_product(op, Unsigned);
    DivUIOp, DivUIOpHooks, DivUIOpConstants => |op| divide_toward_zero(op, Unsigned);
    DivSIOp, DivSIOpHooks, DivSIOpConstants => |op| divide_toward_zero(op, Signed);
    CeilDivUIOp, CeilDivUIOpHooks, CeilDivUIOpConstants => |op| divide(op, Unsigned, Integer::checked_ceil_div);
    CeilDivSIOp, CeilDivSIOpHooks, CeilDivSIOpConstants => divide_signed_up;
    FloorDivSIOp, FloorDivSIOpHooks, FloorDivSIOpConstants => |op| divide(op, Signed, Integer::checked_floor_div);
    RemUIOp, RemUIOpHooks, RemUIOpConstants => |op| remainder(op, Unsigned);
    RemSIOp, RemSIOpHooks, RemSIOpConstants => |op| remainder(op, Signed);
    AndIOp, AndIOpHooks, AndIOpConstants => and;
    OrIOp, OrIOpHooks, OrIOpConstants => or;
    XOrIOp, XOrIOpHooks, XOrIOpConstants => xor;
    ShLIOp, ShLIOpHooks, ShLIOpConstants => |op| shift(op, |a, count| a.signed() << count);
    ShRUIOp, ShRUIOpHooks, ShRUIOpConstants => |op| shift(op, |a, count| a.unsigned() >> count);
    ShRSIOp, ShRSIOpHooks, ShRSIOpConstants => |op| shift(op, |a, count| a.signed() >> count);
    MaxSIOp, MaxSIOpHooks, MaxSIOpConstants => |op| maximum(op, Signed);
    MaxUIOp, MaxUIOpHooks, MaxUIOpConstants => |op| maximum(op, Unsigned);
    MinSIOp, MinSIOpHooks, MinSIOpConstants => |op| minimum(op, Signed);
    MinUIOp, MinUIOpHooks, MinUIOpConstants => |op| minimum(op, Unsigned);
}

/// If `value` is a `T` with `known` as one operand, the other operand.
fn other_operand<T: OpView>(ir: &Ir, value: Value, known: Value) -> Option<Value> {
    match *source::<T>(ir, value)?.into().operands(ir) {
        [other, operand] | [operand, other] if operand == known => Some(other),
        _ => None,
    }
}

/// Tries `rule` with the operands in both orders.
fn either_way<T>(op: &Binary<'_>, rule: impl Fn(Value, Value) -> Option<T>) -> Option<T> {
    rule(op.lhs, op.rhs).or_else(|| rule(op.rhs, op.lhs))
}

fn add(op: &Binary<'_>) -> Option<Fold> {
    let ir = op.ir;
    // (a - b) + b
    let restored =
        |difference, b| Some(source::<SubIOp>(ir, difference).filter(|sub| sub.rhs(ir) == b)?.lhs(ir).into());
    op.identity(Int::is_zero)
        .or_else(|| either_way(op, restored))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() + b.signed())))
}

fn subtract(op: &Binary<'_>) -> Option<Fold> {
    let ir = op.ir;
    op.filled_if(op.lhs == op.rhs, Integer::from(0))
        .or_else(|| op.identity(Int::is_zero))
        // (a + b) - b, and a - (a - b)
        .or_else(|| other_operand::<AddIOp>(ir, op.lhs, op.rhs).map(Into::into))
        .or_else(|| Some(source::<SubIOp>(ir, op.rhs).filter(|sub| sub.lhs(ir) == op.lhs)?.rhs(ir).into()))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() - b.signed())))
}

impl MulIOpHooks for MulIOp {
    fn fold(self, ir: &mut Ir, constants: MulIOpConstants) -> Option<Fold> {
        let op = Binary::new(ir, *self, [constants.lhs, constants.rhs]);
        op.absorbing(Int::is_zero)
            .or_else(|| op.identity(Int::is_one))
            .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() * b.signed())))
    }

    /// A multiple of the vector length is `%c4_vscale`.
    fn result_name(self, ir: &Ir, _: usize, name: &mut String) {
        let is_vscale =
            |value: Value| value.defining_op(ir).is_some_and(|op| op.name(ir).as_str(ir) == "vector.vscale");
        let factor = |factor: Value, other| is_vscale(other).then(|| factor.constant_i64(ir))?;
        if self.results(ir)[0].ty(ir) == Type::INDEX
            && let [lhs, rhs] = *self.operands(ir)
            && let Some(factor) = factor(lhs, rhs).or_else(|| factor(rhs, lhs))
        {
            // Writing to a `String` cannot fail.
            let _ = write!(name, "c{factor}_vscale");
        }
    }
}

fn pair(first: impl Into<Folded>, second: impl Into<Folded>) -> Option<Fold> {
    Some([first.into(), second.into()].into_iter().collect())
}

impl AddUIExtendedOpHooks for AddUIExtendedOp {
    fn fold(self, ir: &mut Ir, constants: AddUIExtendedOpConstants) -> Option<Fold> {
        let (constants, carry_type) = ([constants.lhs, constants.rhs], self.overflow(ir).ty(ir));
        let op = Binary::new(ir, *self, constants);
        if op.rhs_is(Int::is_zero) {
            return pair(op.lhs, lanes::zero(ir, carry_type)?);
        }
        let sum = |a: &Int, b: &Int| a.unsigned() + b.unsigned();
        let carry = lanes::zip(ir, carry_type, constants, |a, b| Some(!sum(a, b).fits_unsigned(a.width())))?;
        pair(op.compute(|a, b| Some(sum(a, b)))?, carry)
    }
}

fn wide_product(op: &Binary<'_>, sign: Sign) -> Option<Fold> {
    if op.rhs_is(Int::is_zero) {
        return pair(op.rhs, op.rhs);
    }
    if sign == Unsigned && op.rhs_is(Int::is_one) {
        return pair(op.lhs, lanes::zero(op.ir, op.lhs.ty(op.ir))?);
    }
    let product = |a: &Int, b: &Int| a.read(sign) * b.read(sign);
    pair(op.compute(|a, b| Some(product(a, b)))?, op.compute(|a, b| Some(product(a, b) >> a.width()))?)
}

fn divide(op: &Binary<'_>, sign: Sign, quotient: fn(&Integer, &Integer) -> Option<Integer>) -> Option<Fold> {
    op.identity(Int::is_one).or_else(|| {
        op.evaluate(|a: &Int, b| quotient(&a.read(sign), &b.read(sign)).filter(|exact| sign.fits(exact, a.width())))
    })
}

/// Like mlir-opt, whose output users' tests hold, this leaves the least value of a type alone.
fn divide_signed_up(op: &Binary<'_>) -> Option<Fold> {
    let is_left_alone = |a: &Int, b: &Int| !a.is_zero() && (a.is_least(Signed) || b.is_least(Signed));
    let quotient = |a: &Int, b: &Int| a.signed().checked_ceil_div(b.signed()).filter(|_| !is_left_alone(a, b));
    op.identity(Int::is_one).or_else(|| op.evaluate(quotient))
}

fn divide_toward_zero(op: &Binary<'_>, sign: Sign) -> Option<Fold> {
    let no_wrap = if sign == Signed { IntegerOverflowFlags::NSW } else { IntegerOverflowFlags::NUW };
    // (a * b) / b, where the product is exact
    source::<MulIOp>(op.ir, op.lhs)
        .filter(|product| product.overflow_flags(op.ir).contains(no_wrap))
        .and_then(|_| other_operand::<MulIOp>(op.ir, op.lhs, op.rhs).map(Into::into))
        .or_else(|| divide(op, sign, Integer::checked_div))
}

fn remainder(op: &Binary<'_>, sign: Sign) -> Option<Fold> {
    op.filled_if(op.rhs_is(Int::is_one), Integer::from(0))
        .or_else(|| op.evaluate(|a: &Int, b| a.read(sign).checked_rem(&b.read(sign))))
}

/// Whether one operand is the other with every bit inverted.
fn are_inverses(op: &Binary<'_>) -> bool {
    let is_all_ones = |mask: &Value| lanes::is(op.ir, mask.constant(op.ir), Int::is_all_ones);
    either_way(op, |a, b| other_operand::<XOrIOp>(op.ir, a, b).filter(is_all_ones)).is_some()
}

fn and(op: &Binary<'_>) -> Option<Fold> {
    op.absorbing(Int::is_zero)
        .or_else(|| op.identity(Int::is_all_ones))
        .or_else(|| op.filled_if(are_inverses(op), Integer::from(0)))
        // (a & b) & b
        .or_else(|| either_way(op, |both, b| other_operand::<AndIOp>(op.ir, both, b).map(|_| both.into())))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() & b.signed())))
}

fn or(op: &Binary<'_>) -> Option<Fold> {
    op.identity(Int::is_zero)
        .or_else(|| op.absorbing(Int::is_all_ones))
        .or_else(|| op.filled_if(are_inverses(op), Integer::from(-1)))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() | b.signed())))
}

fn xor(op: &Binary<'_>) -> Option<Fold> {
    op.identity(Int::is_zero)
        .or_else(|| op.filled_if(op.lhs == op.rhs, Integer::from(0)))
        // (a ^ b) ^ b
        .or_else(|| either_way(op, |both, b| other_operand::<XOrIOp>(op.ir, both, b).map(Into::into)))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.signed() ^ b.signed())))
}

fn shift(op: &Binary<'_>, shifted: fn(&Int, u32) -> Integer) -> Option<Fold> {
    op.identity(Int::is_zero).or_else(|| op.evaluate(|a: &Int, b| Some(shifted(a, b.shift_count()?))))
}

fn maximum(op: &Binary<'_>, sign: Sign) -> Option<Fold> {
    op.repeated()
        .or_else(|| op.absorbing(|b: &Int| b.is_greatest(sign)))
        .or_else(|| op.identity(|b: &Int| b.is_least(sign)))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.read(sign).max(b.read(sign)))))
}

fn minimum(op: &Binary<'_>, sign: Sign) -> Option<Fold> {
    op.repeated()
        .or_else(|| op.absorbing(|b: &Int| b.is_least(sign)))
        .or_else(|| op.identity(|b: &Int| b.is_greatest(sign)))
        .or_else(|| op.evaluate(|a: &Int, b| Some(a.read(sign).min(b.read(sign)))))
}

/// A division or a remainder may run early only if no dividend makes it undefined.
fn division_speculatability(ir: &Ir, op: Op, sign: Sign) -> Speculatability {
    let is_safe = |divisor: &Int| !divisor.is_zero() && (sign == Unsigned || !divisor.is_all_ones());
    if lanes::is(ir, op.operands(ir)[1].constant(ir), is_safe) { Speculatability::Yes } else { Speculatability::No }
}

macro_rules! divisions {
    ($($op:ident: $sign:expr),*) => {$(
        impl ConditionallySpeculatableImpl for $op {
            fn speculatability(self, ir: &Ir) -> Speculatability {
                division_speculatability(ir, *self, $sign)
            }
        }
    )*};
}

divisions!(DivUIOp: Unsigned, CeilDivUIOp: Unsigned, RemUIOp: Unsigned);
divisions!(DivSIOp: Signed, CeilDivSIOp: Signed, FloorDivSIOp: Signed, RemSIOp: Signed);
