//! The ops of `complex`. A complex number has become a struct of its two parts.

mod formulas;

use std::ops::{BitAnd, BitOr};

use tomlir::builtin::{ComplexType, IntegerType};
use tomlir::rewrite::Failure;
use tomlir::{Builder, Op, Type, Value};

use super::build::{Build, field_type};
use super::number::{Number, Scope};
use super::{Lowered, Lowering, Patterns, small_floats};
use crate::complex;
use crate::llvm::{self, FCmpPredicate};
use formulas::Complex;

/// An integer operand is given as a complex number. A result that is not complex is the real part.
type Formula = for<'s> fn(&[Complex<'s>]) -> Result<Complex<'s>, Failure>;

/// These compute in the type of the parts, with the formulas of the textbook.
const ALGEBRAIC: &[(&str, Formula)] = &[
    (complex::AddOp::NAME, |it| Ok(it[0] + it[1])),
    (complex::SubOp::NAME, |it| Ok(it[0] - it[1])),
    (complex::MulOp::NAME, |it| Ok(it[0] * it[1])),
    (complex::DivOp::NAME, |it| Ok(it[0] / it[1])),
    (complex::NegOp::NAME, |it| Ok(Complex(-it[0].0, -it[0].1))),
    (complex::ConjOp::NAME, |it| Ok(Complex(it[0].0, -it[0].1))),
    (complex::AbsOp::NAME, |it| Ok(only(it[0].norm().sqrt()))),
    (complex::EqualOp::NAME, |it| Ok(only(it[0].compare(FCmpPredicate::Oeq, it[1], Number::bitand)))),
    (complex::NotEqualOp::NAME, |it| Ok(only(it[0].compare(FCmpPredicate::Une, it[1], Number::bitor)))),
];

/// These compute in at least `f32`.
const TRANSCENDENTAL: &[(&str, Formula)] = &[
    (complex::AngleOp::NAME, |it| Ok(only(it[0].angle()))),
    (complex::SignOp::NAME, |it| it[0].sign()),
    (complex::SqrtOp::NAME, |it| it[0].sqrt()),
    (complex::RsqrtOp::NAME, |it| it[0].rsqrt()),
    (complex::ExpOp::NAME, |it| Ok(it[0].exp())),
    (complex::Expm1Op::NAME, |it| it[0].expm1()),
    (complex::LogOp::NAME, |it| it[0].log()),
    (complex::Log1pOp::NAME, |it| it[0].log1p()),
    (complex::SinOp::NAME, |it| Ok(it[0].sin())),
    (complex::CosOp::NAME, |it| Ok(it[0].cos())),
    (complex::TanOp::NAME, |it| Ok(it[0].times_i().tanh().over_i())),
    (complex::TanhOp::NAME, |it| Ok(it[0].tanh())),
    (complex::PowOp::NAME, |it| it[0].pow(it[1])),
    (complex::PowiOp::NAME, |it| it[0].pow(it[1])),
    (complex::Atan2Op::NAME, |it| it[0].atan2(it[1])),
];

pub(super) fn add_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(complex::ConstantOp::NAME, lower_constant);
    patterns.add(complex::CreateOp::NAME, lower_create);
    patterns.add(complex::ReOp::NAME, |op, lowering, b| lower_part(op, 0, lowering, b));
    patterns.add(complex::ImOp::NAME, |op, lowering, b| lower_part(op, 1, lowering, b));
    patterns.add(complex::BitcastOp::NAME, lower_bitcast);
    let precisions: [(_, Widen); 2] = [(ALGEBRAIC, |part| part), (TRANSCENDENTAL, |part| part.at_least_f32())];
    for (table, widen) in precisions {
        for &(name, formula) in table {
            patterns.add_boxed(name, Box::new(move |op, lowering, b| lower(op, formula, widen, lowering, b)));
        }
    }
}

/// Part by part, since the constant of a struct cannot hold small floats.
fn lower_constant(op: complex::ConstantOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (ty, numbers) = (adaptor.types().convert(op.complex(b).ty(b))?, op.value(b).elements(b).to_vec());
    let part = field_type(b, ty, &[0]);
    let parts: Vec<_> = numbers.into_iter().map(|number| b.constant(number, part)).collect();
    Ok(b.pack(ty, &parts).into())
}

fn lower_create(op: Op, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (ty, parts) = (adaptor.types().convert(op.results(b)[0].ty(b))?, adaptor.all(op.operands(b))?);
    Ok(b.pack(ty, &parts).into())
}

fn lower_part(op: Op, position: i64, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let whole = adaptor.one(op.operands(b)[0])?;
    Ok(b.extract(whole, &[position]).into())
}

/// The real part has the low bits.
fn lower_bitcast(op: complex::BitcastOp, Lowering { adaptor, symbols }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let (input, ty) = (adaptor.one(op.operand(b))?, adaptor.types().convert(op.result(b).ty(b))?);
    if input.ty(b) == ty {
        return Ok(input.into());
    }
    let is_split = op.result(b).ty(b).is::<ComplexType>(b);
    let part = field_type(b, if is_split { ty } else { input.ty(b) }, &[0]);
    let width = part.bit_width(b).ok_or("its parts have no width")?;
    let [half, whole] = [width, 2 * width].map(|width| Type::from(IntegerType::signless(b, width)));
    let scope = &Scope::new(b, *op, symbols);
    if is_split {
        let bits = scope.number(input).cast(llvm::BitcastOp::NAME, whole);
        let halves = [bits, bits >> bits.integer(width)];
        let parts = halves.map(|bits| bits.cast(llvm::TruncOp::NAME, half).cast(llvm::BitcastOp::NAME, part).value);
        return Ok(scope.builder().pack(ty, &parts).into());
    }
    let [low, high] =
        parts_of(scope, input).map(|it| it.cast(llvm::BitcastOp::NAME, half).cast(llvm::ZExtOp::NAME, whole));
    Ok((low | (high << high.integer(width))).cast(llvm::BitcastOp::NAME, ty).value.into())
}

fn parts_of<'s>(scope: &'s Scope<'s>, whole: Value) -> [Number<'s>; 2] {
    [0, 1].map(|position| scope.number(scope.builder().extract(whole, &[position])))
}

type Widen = for<'s> fn(Number<'s>) -> Number<'s>;

fn lower(op: Op, formula: Formula, widen: Widen, lowering: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    let Lowering { adaptor, symbols } = lowering;
    let part_type = |ty: Type| ty.cast::<ComplexType>(b).map(|complex| complex.element_type(b));
    let original = op.results(b)[0].ty(b);
    let (inputs, output): (Vec<_>, _) = (op.operand_types(b).map(part_type).collect(), part_type(original));
    let (operands, ty) = (adaptor.all(op.operands(b))?, adaptor.types().convert(original)?);

    let scope = &Scope::new(b, op, symbols);
    let mut numbers = Vec::<Complex<'_>>::new();
    for (operand, part) in operands.into_iter().zip(inputs) {
        let [re, im] = match part {
            Some(part) => parts_of(scope, operand).map(|held| widen(small_floats::widen(held, part))),
            None => {
                let like = numbers[0].0;
                [scope.number(operand).cast(llvm::SIToFPOp::NAME, like.element_type()), like.float(0.0)]
            }
        };
        numbers.push(Complex(re, im));
    }
    let Complex(re, im) = formula(&numbers)?;
    let Some(part) = output else { return Ok(small_floats::narrow(re, original, None).value.into()) };
    let parts = [re, im].map(|number| small_floats::narrow(number, part, None).value);
    Ok(scope.builder().pack(ty, &parts).into())
}

/// A result that is not complex.
fn only(number: Number<'_>) -> Complex<'_> {
    Complex(number, number)
}
