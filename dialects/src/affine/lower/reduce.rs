//! The reductions of `affine.parallel`.

use tomlir::builtin::{FloatAttr, FloatType, IntegerType};
use tomlir::number::{Float, Integer};
use tomlir::{Builder, Ir, Op, Type, Value};

use super::build_by_name;
use crate::arith::{self, AtomicRMWKind as Kind, ConstantOp};
use crate::scf;

/// The type that `arith` computes values of `ty` in: it has no signed or unsigned integers.
fn signless(ir: &Ir, ty: Type) -> Type {
    ty.cast::<IntegerType>(ir).map_or(ty, |integer| IntegerType::signless(ir, integer.width(ir)).into())
}

/// A value of type `ty` for `inputs`, by a cast that a later conversion resolves.
pub(super) fn unrealized(b: &mut Builder<'_>, inputs: &[Value], ty: Type) -> Value {
    build_by_name(b, "builtin.unrealized_conversion_cast", inputs, &[ty]).results(b)[0]
}

fn convert(b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if value.ty(b) == ty { value } else { unrealized(b, &[value], ty) }
}

/// The value that a reduction starts from, which is its result if there are no iterations.
pub(super) fn identity(b: &mut Builder<'_>, kind: Kind, ty: Type) -> Value {
    if let Some(float) = ty.cast::<FloatType>(b) {
        let number = match kind {
            Kind::Mulf => 1.0,
            Kind::Maximumf => f64::NEG_INFINITY,
            Kind::Minimumf => f64::INFINITY,
            _ => 0.0,
        };
        let value = FloatAttr::of(b, Float::from_f64(float.kind(b), number));
        return ConstantOp::build(b, value).result(b);
    }
    let Some(width) = ty.cast::<IntegerType>(b).map(|integer| integer.width(b)).or((ty == Type::INDEX).then_some(64))
    else {
        return unrealized(b, &[], ty);
    };
    let sign_bit = || Integer::from(1) << width.saturating_sub(1);
    let number = match kind {
        Kind::Muli => Integer::from(1),
        Kind::Andi | Kind::Minu => Integer::from(-1),
        Kind::Maxs => -sign_bit(),
        Kind::Mins => sign_bit() - Integer::from(1),
        _ => Integer::from(0),
    };
    let plain = signless(b, ty);
    let value = ConstantOp::integer(b, plain, number).result(b);
    convert(b, value, ty)
}

/// An `scf.reduce` of `values`.
pub(super) fn terminator(b: &mut Builder<'_>, reductions: &[(Kind, Type)], values: &[Value]) -> Op {
    let arguments: Vec<_> = reductions.iter().map(|&(_, ty)| [ty, ty]).collect();
    let mut reduce = scf::ReduceOp::builder(values);
    for (&(kind, _), types) in reductions.iter().zip(&arguments) {
        reduce = reduce.reductions(types, move |b, pair| {
            let combined = combine(b, kind, pair[0], pair[1]);
            scf::ReduceReturnOp::build(b, combined);
        });
    }
    *reduce.build(b)
}

fn combine(b: &mut Builder<'_>, kind: Kind, left: Value, right: Value) -> Value {
    if kind == Kind::Assign {
        return right;
    }
    let (ty, plain) = (left.ty(b), signless(b, left.ty(b)));
    let (x, y) = (convert(b, left, plain), convert(b, right, plain));
    let op: Op = match kind {
        Kind::Addf => *arith::AddFOp::build(b, x, y),
        Kind::Mulf => *arith::MulFOp::build(b, x, y),
        Kind::Maximumf => *arith::MaximumFOp::build(b, x, y),
        Kind::Minimumf => *arith::MinimumFOp::build(b, x, y),
        Kind::Addi => *arith::AddIOp::build(b, x, y),
        Kind::Muli => *arith::MulIOp::build(b, x, y),
        Kind::Andi => *arith::AndIOp::build(b, x, y),
        Kind::Ori => *arith::OrIOp::build(b, x, y),
        Kind::Maxs => *arith::MaxSIOp::build(b, x, y),
        Kind::Mins => *arith::MinSIOp::build(b, x, y),
        Kind::Maxu => *arith::MaxUIOp::build(b, x, y),
        Kind::Minu => *arith::MinUIOp::build(b, x, y),
        _ => unreachable!("the verifier refuses other reductions"),
    };
    let combined = op.results(b)[0];
    convert(b, combined, ty)
}
