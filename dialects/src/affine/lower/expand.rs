//! Index arithmetic as `arith` ops.

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind};
use tomlir::builtin::DYNAMIC;
use tomlir::interfaces::LoopLike;
use tomlir::{Builder, Context, Ir, Op, Value};

use super::index;
use crate::affine::applied::Applied;
use crate::affine::basis::{inner_sizes, product};
use crate::affine::extremum::Extremum;
use crate::affine::{DelinearizeIndexOp, LinearizeIndexOp};
use crate::arith::{AddIOp, CmpIOp, CmpIPredicate, DivSIOp, FloorDivSIOp, IntegerOverflowFlags};
use crate::arith::{MaxSIOp, MinSIOp, MulIOp, RemSIOp, SelectOp, SubIOp};

const NSW: IntegerOverflowFlags = IntegerOverflowFlags::NSW;

/// The value of each result of a map.
pub(super) fn results(b: &mut Builder<'_>, applied: &Applied) -> Vec<Value> {
    let cx = &b.cx();
    applied.map.results(cx).iter().map(|&result| expression_in(cx, b, result, applied)).collect()
}

/// The least or greatest result of a map that has some.
pub(super) fn extremum(b: &mut Builder<'_>, applied: &Applied, extremum: Extremum) -> Value {
    let results = applied.map.results(b).to_vec();
    extremum_of(b, &results, applied, extremum)
}

/// The least or greatest of some expressions over the operands of `applied`.
pub(super) fn extremum_of(b: &mut Builder<'_>, exprs: &[AffineExpr], applied: &Applied, extremum: Extremum) -> Value {
    let values: Vec<_> = exprs.iter().map(|&expr| expression(b, expr, applied)).collect();
    let pick = |best, value| match extremum {
        Extremum::Min => MinSIOp::build(b, best, value).result(b),
        Extremum::Max => MaxSIOp::build(b, best, value).result(b),
    };
    values.into_iter().reduce(pick).expect("the verifier demands a result")
}

/// The value of `expr` over the operands of `applied`.
pub(super) fn expression(b: &mut Builder<'_>, expr: AffineExpr, applied: &Applied) -> Value {
    expression_in(&b.cx(), b, expr, applied)
}

fn expression_in(cx: &Context, b: &mut Builder<'_>, expr: AffineExpr, applied: &Applied) -> Value {
    expr.fold(cx, |kind| match kind {
        AffineExprKind::Constant(value) => index(b, value),
        AffineExprKind::Input(input) => applied.operand(cx, input),
        AffineExprKind::Binary(op, left, right) => binary(b, op, left, right),
    })
}

fn binary(b: &mut Builder<'_>, op: AffineBinaryOp, left: Value, right: Value) -> Value {
    // A divisor that is not known must be positive.
    let is_negative = op != AffineBinaryOp::Add && right.constant_i64(b).is_some_and(i64::is_negative);
    match op {
        AffineBinaryOp::Add => AddIOp::build(b, left, right).result(b),
        AffineBinaryOp::Mul => multiply(b, left, right, NSW),
        AffineBinaryOp::Mod => modulo(b, left, right, None, IntegerOverflowFlags::NONE),
        AffineBinaryOp::FloorDiv if is_negative => FloorDivSIOp::build(b, left, right).result(b),
        AffineBinaryOp::FloorDiv => floor_div(b, left, right),
        AffineBinaryOp::CeilDiv => ceil_div(b, left, right, is_negative),
    }
}

fn add(b: &mut Builder<'_>, left: Value, right: Value, flags: IntegerOverflowFlags) -> Value {
    AddIOp::builder(left, right).overflow_flags(flags).build(b).result(b)
}

fn multiply(b: &mut Builder<'_>, left: Value, right: Value, flags: IntegerOverflowFlags) -> Value {
    MulIOp::builder(left, right).overflow_flags(flags).build(b).result(b)
}

fn subtract(b: &mut Builder<'_>, left: Value, right: Value) -> Value {
    SubIOp::build(b, left, right).result(b)
}

fn select(b: &mut Builder<'_>, condition: Value, if_true: Value, if_false: Value) -> Value {
    SelectOp::build(b, condition, if_true, if_false).result(b)
}

pub(super) fn compare(b: &mut Builder<'_>, predicate: CmpIPredicate, left: Value, right: Value) -> Value {
    CmpIOp::build(b, left, right, predicate).result(b)
}

/// The remainder, plus `modulus` if it is negative.
fn modulo(b: &mut Builder<'_>, x: Value, modulus: Value, zero: Option<Value>, flags: IntegerOverflowFlags) -> Value {
    let remainder = RemSIOp::build(b, x, modulus).result(b);
    let zero = zero.unwrap_or_else(|| index(b, 0));
    let is_negative = compare(b, CmpIPredicate::Slt, remainder, zero);
    let raised = add(b, remainder, modulus, flags);
    select(b, is_negative, raised, remainder)
}

/// `x / divisor`, or for a negative `x`, `-1 - (-1 - x) / divisor`.
fn floor_div(b: &mut Builder<'_>, x: Value, divisor: Value) -> Value {
    let (zero, minus_one) = (index(b, 0), index(b, -1));
    let is_negative = compare(b, CmpIPredicate::Slt, x, zero);
    let mirrored = subtract(b, minus_one, x);
    let dividend = select(b, is_negative, mirrored, x);
    let quotient = DivSIOp::build(b, dividend, divisor).result(b);
    let mirrored_back = subtract(b, minus_one, quotient);
    select(b, is_negative, mirrored_back, quotient)
}

/// `x / divisor`, plus one if the remainder shows that this was rounded down. Negating `x` first
/// would overflow for the least index.
fn ceil_div(b: &mut Builder<'_>, x: Value, divisor: Value, is_divisor_negative: bool) -> Value {
    let (zero, one) = (index(b, 0), index(b, 1));
    let (quotient, remainder) = (DivSIOp::build(b, x, divisor).result(b), RemSIOp::build(b, x, divisor).result(b));
    let same_sign = if is_divisor_negative { CmpIPredicate::Slt } else { CmpIPredicate::Sgt };
    let is_rounded_down = compare(b, same_sign, remainder, zero);
    let above = AddIOp::build(b, quotient, one).result(b);
    select(b, is_rounded_down, above, quotient)
}

/// For each of `rank` dimensions but the last, the product of the sizes after it.
fn strides(
    b: &mut Builder<'_>,
    basis: &[i64],
    dynamic: &[Value],
    rank: usize,
    flags: IntegerOverflowFlags,
) -> Vec<Value> {
    let (mut dynamic, mut strides) = (dynamic.iter().rev().copied(), Vec::new());
    let (mut variable, mut constant) = (None, 1_i64);
    for &size in inner_sizes(basis, rank).iter().rev() {
        match (size == DYNAMIC).then(|| dynamic.next()).flatten() {
            Some(size) => variable = Some(variable.map_or(size, |product| multiply(b, product, size, flags))),
            None => constant = constant.wrapping_mul(size),
        }
        strides.push(variable.filter(|_| constant == 1).unwrap_or_else(|| {
            let constant = index(b, constant);
            variable.map_or(constant, |product| multiply(b, product, constant, flags))
        }));
    }
    strides.reverse();
    strides
}

pub(super) fn delinearize(b: &mut Builder<'_>, op: DelinearizeIndexOp) -> Vec<Value> {
    let (position, rank) = (op.linear_index(b), op.multi_index(b).len());
    let (basis, dynamic) = (op.static_basis(b).to_vec(), op.dynamic_basis(b).to_vec());
    if product(inner_sizes(&basis, rank)).is_none() {
        return delinearize_by_sizes(b, position, inner_sizes(&basis, rank), &dynamic);
    }
    let strides = strides(b, &basis, &dynamic, rank, NSW | IntegerOverflowFlags::NUW);
    let Some(&outermost) = strides.first() else { return vec![position; rank] };
    let zero = index(b, 0);
    let mut coordinates = vec![FloorDivSIOp::build(b, position, outermost).result(b)];
    for (dimension, &stride) in strides.iter().enumerate() {
        let within = modulo(b, position, stride, Some(zero), NSW);
        coordinates.push(strides.get(dimension + 1).map_or(within, |&next| DivSIOp::build(b, within, next).result(b)));
    }
    coordinates
}

/// Divides by one size after another, for a basis whose strides would overflow.
fn delinearize_by_sizes(b: &mut Builder<'_>, mut rest: Value, sizes: &[i64], dynamic: &[Value]) -> Vec<Value> {
    let (mut dynamic, mut coordinates) = (dynamic.iter().rev().copied(), Vec::new());
    for &size in sizes.iter().rev() {
        let size = (size == DYNAMIC).then(|| dynamic.next()).flatten().unwrap_or_else(|| index(b, size));
        coordinates.push(modulo(b, rest, size, None, IntegerOverflowFlags::NONE));
        rest = FloorDivSIOp::build(b, rest, size).result(b);
    }
    coordinates.push(rest);
    coordinates.reverse();
    coordinates
}

pub(super) fn linearize(b: &mut Builder<'_>, op: LinearizeIndexOp) -> Value {
    let coordinates = op.multi_index(b).to_vec();
    let (basis, dynamic) = (op.static_basis(b).to_vec(), op.dynamic_basis(b).to_vec());
    let flags = if op.is_disjoint(b) { NSW | IntegerOverflowFlags::NUW } else { NSW };
    let strides = strides(b, &basis, &dynamic, coordinates.len(), flags);
    let mut terms = Vec::new();
    for (dimension, &coordinate) in coordinates.iter().enumerate() {
        let term = strides.get(dimension).map_or(coordinate, |&stride| multiply(b, coordinate, stride, NSW));
        terms.push((term, loops_without(b, *op, coordinate)));
    }
    // Terms that vary least are added first, so that their sum can be hoisted.
    terms.sort_by_key(|&(_, loops)| std::cmp::Reverse(loops));
    let sum = terms.into_iter().map(|(term, _)| term).reduce(|sum, term| add(b, sum, term, NSW));
    sum.unwrap_or_else(|| index(b, 0))
}

/// How many of the loops around `op` leave `value` unchanged.
fn loops_without(ir: &Ir, op: Op, value: Value) -> usize {
    let loops = op.ancestors(ir).filter_map(|outer| ir.cast::<LoopLike>(outer));
    loops.take_while(|outer| outer.is_defined_outside(ir, value)).count()
}
