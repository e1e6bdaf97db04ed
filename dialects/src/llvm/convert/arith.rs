//! The ops of `arith`, and those of `index`, which do the same.

use tomlir::builtin::IntegerType;
use tomlir::interfaces::ShapedType;
use tomlir::number::FloatKind;
use tomlir::rewrite::Failure;
use tomlir::{Builder, Op, Rewrite, Type};

use super::build::Build;
use super::elementwise::Rule::{self, Binary, Formula, Resize, Unary};
use super::elementwise::{row_by_row, same_op};
use super::number::Number;
use super::{Lowered, Lowering, Patterns, small_floats, types};
use crate::llvm::{self, ICmpPredicate};
use crate::{arith, index};

const ARITH: &[(&str, Rule)] = &[
    (arith::AddIOp::NAME, Rule::Op(llvm::AddOp::NAME)),
    (arith::SubIOp::NAME, Rule::Op(llvm::SubOp::NAME)),
    (arith::MulIOp::NAME, Rule::Op(llvm::MulOp::NAME)),
    (arith::DivSIOp::NAME, Rule::Op(llvm::SDivOp::NAME)),
    (arith::DivUIOp::NAME, Rule::Op(llvm::UDivOp::NAME)),
    (arith::RemSIOp::NAME, Rule::Op(llvm::SRemOp::NAME)),
    (arith::RemUIOp::NAME, Rule::Op(llvm::URemOp::NAME)),
    (arith::AndIOp::NAME, Rule::Op(llvm::AndOp::NAME)),
    (arith::OrIOp::NAME, Rule::Op(llvm::OrOp::NAME)),
    (arith::XOrIOp::NAME, Rule::Op(llvm::XOrOp::NAME)),
    (arith::ShLIOp::NAME, Rule::Op(llvm::ShlOp::NAME)),
    (arith::ShRSIOp::NAME, Rule::Op(llvm::AShrOp::NAME)),
    (arith::ShRUIOp::NAME, Rule::Op(llvm::LShrOp::NAME)),
    (arith::MaxSIOp::NAME, Rule::Op(llvm::SMaxOp::NAME)),
    (arith::MaxUIOp::NAME, Rule::Op(llvm::UMaxOp::NAME)),
    (arith::MinSIOp::NAME, Rule::Op(llvm::SMinOp::NAME)),
    (arith::MinUIOp::NAME, Rule::Op(llvm::UMinOp::NAME)),
    (arith::CmpIOp::NAME, Rule::Op(llvm::ICmpOp::NAME)),
    (arith::CeilDivSIOp::NAME, Binary(ceil_div_signed)),
    (arith::CeilDivUIOp::NAME, Binary(ceil_div_unsigned)),
    (arith::FloorDivSIOp::NAME, Binary(floor_div_signed)),
    (arith::AddUIExtendedOp::NAME, Formula(|it| Ok(sum_and_carry(it[0], it[1])))),
    (arith::MulSIExtendedOp::NAME, Formula(|it| wide_product(it[0], it[1], llvm::SExtOp::NAME))),
    (arith::MulUIExtendedOp::NAME, Formula(|it| wide_product(it[0], it[1], llvm::ZExtOp::NAME))),
    (arith::NegFOp::NAME, Rule::Op(llvm::FNegOp::NAME)),
    (arith::AddFOp::NAME, Rule::Op(llvm::FAddOp::NAME)),
    (arith::SubFOp::NAME, Rule::Op(llvm::FSubOp::NAME)),
    (arith::MulFOp::NAME, Rule::Op(llvm::FMulOp::NAME)),
    (arith::DivFOp::NAME, Rule::Op(llvm::FDivOp::NAME)),
    (arith::RemFOp::NAME, Rule::Op(llvm::FRemOp::NAME)),
    (arith::MaximumFOp::NAME, Rule::Op(llvm::MaximumOp::NAME)),
    (arith::MinimumFOp::NAME, Rule::Op(llvm::MinimumOp::NAME)),
    (arith::MaxNumFOp::NAME, Rule::Op(llvm::MaxNumOp::NAME)),
    (arith::MinNumFOp::NAME, Rule::Op(llvm::MinNumOp::NAME)),
    (arith::CmpFOp::NAME, Rule::Op(llvm::FCmpOp::NAME)),
    (arith::ExtSIOp::NAME, Rule::Op(llvm::SExtOp::NAME)),
    (arith::ExtUIOp::NAME, Rule::Op(llvm::ZExtOp::NAME)),
    (arith::TruncIOp::NAME, Rule::Op(llvm::TruncOp::NAME)),
    (arith::SIToFPOp::NAME, Rule::Op(llvm::SIToFPOp::NAME)),
    (arith::UIToFPOp::NAME, Rule::Op(llvm::UIToFPOp::NAME)),
    (arith::FPToSIOp::NAME, Rule::Op(llvm::FPToSIOp::NAME)),
    (arith::FPToUIOp::NAME, Rule::Op(llvm::FPToUIOp::NAME)),
    // Rounding to the type of the result is all that these two do.
    (arith::ExtFOp::NAME, Unary(|x| x)),
    (arith::TruncFOp::NAME, Unary(|x| x)),
    (arith::ScalingExtFOp::NAME, Binary(scale_up)),
    (arith::ScalingTruncFOp::NAME, Binary(scale_down)),
];

const INDEX: &[(&str, Rule)] = &[
    (index::AddOp::NAME, Rule::Op(llvm::AddOp::NAME)),
    (index::SubOp::NAME, Rule::Op(llvm::SubOp::NAME)),
    (index::MulOp::NAME, Rule::Op(llvm::MulOp::NAME)),
    (index::DivSOp::NAME, Rule::Op(llvm::SDivOp::NAME)),
    (index::DivUOp::NAME, Rule::Op(llvm::UDivOp::NAME)),
    (index::RemSOp::NAME, Rule::Op(llvm::SRemOp::NAME)),
    (index::RemUOp::NAME, Rule::Op(llvm::URemOp::NAME)),
    (index::AndOp::NAME, Rule::Op(llvm::AndOp::NAME)),
    (index::OrOp::NAME, Rule::Op(llvm::OrOp::NAME)),
    (index::XOrOp::NAME, Rule::Op(llvm::XOrOp::NAME)),
    (index::ShlOp::NAME, Rule::Op(llvm::ShlOp::NAME)),
    (index::ShrSOp::NAME, Rule::Op(llvm::AShrOp::NAME)),
    (index::ShrUOp::NAME, Rule::Op(llvm::LShrOp::NAME)),
    (index::MaxSOp::NAME, Rule::Op(llvm::SMaxOp::NAME)),
    (index::MaxUOp::NAME, Rule::Op(llvm::UMaxOp::NAME)),
    (index::MinSOp::NAME, Rule::Op(llvm::SMinOp::NAME)),
    (index::MinUOp::NAME, Rule::Op(llvm::UMinOp::NAME)),
    (index::CmpOp::NAME, Rule::Op(llvm::ICmpOp::NAME)),
    (index::CeilDivSOp::NAME, Binary(ceil_div_signed)),
    (index::CeilDivUOp::NAME, Binary(ceil_div_unsigned)),
    (index::FloorDivSOp::NAME, Binary(floor_div_signed)),
    (index::CastSOp::NAME, Resize(llvm::SExtOp::NAME)),
    (index::CastUOp::NAME, Resize(llvm::ZExtOp::NAME)),
];

pub(super) fn add_arith_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add_elementwise(ARITH);
    patterns.add(arith::ConstantOp::NAME, lower_constant);
    patterns.add(arith::SelectOp::NAME, lower_select);
    patterns.add(arith::BitcastOp::NAME, lower_bitcast);
    patterns.add(arith::IndexCastOp::NAME, |op, lowering, b| lower_index_cast(op, llvm::SExtOp::NAME, lowering, b));
    patterns.add(arith::IndexCastUIOp::NAME, |op, lowering, b| lower_index_cast(op, llvm::ZExtOp::NAME, lowering, b));
}

pub(super) fn add_index_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add_elementwise(INDEX);
    patterns.add(index::ConstantOp::NAME, lower_constant);
    patterns.add(index::BoolConstantOp::NAME, lower_constant);
    patterns.add(index::SizeOfOp::NAME, |_: Op, _, b| Ok(b.index(64).into()));
}

/// For any op whose one result is its attribute `value`.
fn lower_constant(op: Op, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let ty = adaptor.types().convert(op.results(b)[0].ty(b))?;
    let value = op.attribute(b, "value").ok_or("it has no value")?;
    Ok(b.constant(value, ty).into())
}

/// It only moves bits, so a small float need not be decoded, and with one condition any type will do.
fn lower_select(op: arith::SelectOp, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let select = |b: &mut Builder<'_>, operands: &[_], ty| same_op(*op, llvm::SelectOp::NAME, b, operands, ty);
    if op.condition(b).ty(b) != Type::I1 {
        return Ok(Rewrite::values(&row_by_row(*op, lowering, b, &|b, rows, ty| Ok(vec![select(b, rows, ty)]))?));
    }
    let adaptor = lowering.adaptor;
    let condition = adaptor.one(op.condition(b))?;
    let parts = adaptor.many(op.true_value(b))?.iter().zip(adaptor.many(op.false_value(b))?);
    Ok(Rewrite::values(&parts.map(|(&x, &y)| select(b, &[condition, x, y], x.ty(b))).collect::<Vec<_>>()))
}

fn lower_bitcast(op: Op, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let input = lowering.adaptor.one(op.operands(b)[0])?;
    if input.ty(b) == lowering.adaptor.types().convert(op.results(b)[0].ty(b))? {
        return Ok(input.into());
    }
    let cast = |b: &mut Builder<'_>, rows: &[_], ty| Ok(vec![same_op(op, llvm::BitcastOp::NAME, b, rows, ty)]);
    Ok(Rewrite::values(&row_by_row(op, lowering, b, &cast)?))
}

fn lower_index_cast(op: Op, extend: &'static str, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let [from, to] = [op.operands(b)[0], op.results(b)[0]].map(|value| value.ty(b));
    let width = |ty: Type| ty.cast::<ShapedType>(b).map_or(ty, |it| it.element_type(b)).bit_width(b).unwrap_or(64);
    if width(from) == width(to) {
        Ok(lowering.adaptor.one(op.operands(b)[0])?.into())
    } else if from.is_memref(b) {
        Err("the elements of a memref cannot change their width".into())
    } else {
        super::elementwise::lower(op, Resize(extend), lowering, b)
    }
}

fn ceil_div_unsigned<'s>(a: Number<'s>, b: Number<'s>) -> Number<'s> {
    let quotient = a.apply(llvm::UDivOp::NAME, &[b]);
    (quotient * b).icmp(ICmpPredicate::Eq, a).select(quotient, quotient + a.integer(1))
}

/// Division rounds toward zero, which is down if the signs agree.
fn ceil_div_signed<'s>(a: Number<'s>, b: Number<'s>) -> Number<'s> {
    let (quotient, signs_agree) = (a / b, (a ^ b).icmp(ICmpPredicate::Sge, a.integer(0)));
    ((quotient * b).icmp(ICmpPredicate::Ne, a) & signs_agree).select(quotient + a.integer(1), quotient)
}

fn floor_div_signed<'s>(a: Number<'s>, b: Number<'s>) -> Number<'s> {
    let (quotient, signs_differ) = (a / b, (a ^ b).is_negative());
    ((quotient * b).icmp(ICmpPredicate::Ne, a) & signs_differ).select(quotient - a.integer(1), quotient)
}

fn sum_and_carry<'s>(a: Number<'s>, b: Number<'s>) -> Vec<Number<'s>> {
    let sum = a + b;
    vec![sum, sum.icmp(ICmpPredicate::Ult, a)]
}

fn wide_product<'s>(a: Number<'s>, b: Number<'s>, extend: &str) -> Result<Vec<Number<'s>>, Failure> {
    let (narrow, width) = (a.element_type(), a.width());
    if 2 * width > types::WIDEST_INTEGER {
        return Err("no integer type is wide enough for the product".into());
    }
    let wide = IntegerType::signless(&a.cx(), 2 * width).into();
    let product = a.cast(extend, wide) * b.cast(extend, wide);
    Ok([product, product >> product.integer(width)].map(|half| half.cast(llvm::TruncOp::NAME, narrow)).into())
}

/// Only the exponent of a scale counts.
fn power_of_two(scale: Number<'_>) -> Number<'_> {
    small_floats::decode(small_floats::encode(scale, FloatKind::F8E8M0FNU, None), FloatKind::F8E8M0FNU)
}

fn scale_up<'s>(x: Number<'s>, scale: Number<'s>) -> Number<'s> {
    let result = x.scope.root().results(&x.scope.builder())[0];
    let result = x.scope.number(result).element_type();
    let ty = if result.bit_width(&x.cx()) > Some(32) { result } else { Type::F32 };
    x.to_float(ty) * power_of_two(scale).to_float(ty)
}

fn scale_down<'s>(x: Number<'s>, scale: Number<'s>) -> Number<'s> {
    let x = x.at_least_f32();
    x / power_of_two(scale).to_float(x.element_type())
}
