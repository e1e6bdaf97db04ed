//! The conversion patterns that need loops. Most say only how one element of the result is computed.

use tomlir::convert::{Adaptor, ConversionPattern};
use tomlir::rewrite::Failure;
use tomlir::{Builder, Op, Rewrite, Type, Value};
use tomlir_dialects::arith;

use super::loops::{add_up, allocate, element, for_each, shape, store, tabulate};
use crate::array::{AddOp, MatmulOp, MulOp, PrintOp, RangeOp, StackOp, SubOp, SumOp, TransposeOp, WriteOp};

pub(super) fn all() -> [ConversionPattern<'static>; 9] {
    [
        ConversionPattern::new("lower_add", |op: AddOp, adaptor, b| {
            lower_elementwise(*op, adaptor, b, |b, x, y| arith::AddIOp::build(b, x, y).result(b))
        }),
        ConversionPattern::new("lower_sub", |op: SubOp, adaptor, b| {
            lower_elementwise(*op, adaptor, b, |b, x, y| arith::SubIOp::build(b, x, y).result(b))
        }),
        ConversionPattern::new("lower_mul", |op: MulOp, adaptor, b| {
            lower_elementwise(*op, adaptor, b, |b, x, y| arith::MulIOp::build(b, x, y).result(b))
        }),
        ConversionPattern::new("lower_range", lower_range),
        ConversionPattern::new("lower_transpose", lower_transpose),
        ConversionPattern::new("lower_sum", lower_sum),
        ConversionPattern::new("lower_matmul", lower_matmul),
        ConversionPattern::new("lower_stack", lower_stack),
        ConversionPattern::new("lower_print", lower_print),
    ]
}

fn lower_elementwise(
    op: Op,
    adaptor: &Adaptor<'_>,
    b: &mut Builder<'_>,
    combine: fn(&mut Builder<'_>, Value, Value) -> Value,
) -> Result<Rewrite, Failure> {
    let operands = adaptor.all(op.operands(b))?;
    tabulate(b, adaptor, op.results(b)[0], |b, indices| {
        let (left, right) = (element(b, operands[0], indices), element(b, operands[1], indices));
        combine(b, left, right)
    })
}

fn lower_range(op: RangeOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    tabulate(b, adaptor, op.result(b), |b, indices| arith::IndexCastOp::build(b, indices[0], Type::I64).results(b)[0])
}

fn lower_transpose(op: TransposeOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let input = adaptor.one(op.input(b))?;
    tabulate(b, adaptor, op.result(b), |b, indices| element(b, input, &Vec::from_iter(indices.iter().rev().copied())))
}

fn lower_sum(op: SumOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let input = adaptor.one(op.input(b))?;
    let count = *shape(b, input).last().expect("the spec checks that there is a dimension");
    tabulate(b, adaptor, op.result(b), |b, indices| {
        add_up(b, count, |b, last| element(b, input, &[indices, &[last]].concat()))
    })
}

fn lower_matmul(op: MatmulOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (left, right) = (adaptor.one(op.left(b))?, adaptor.one(op.right(b))?);
    let count = shape(b, right)[0];
    tabulate(b, adaptor, op.result(b), |b, indices| {
        add_up(b, count, |b, inner| {
            let (x, y) = (element(b, left, &[indices[0], inner]), element(b, right, &[inner, indices[1]]));
            arith::MulIOp::build(b, x, y).result(b)
        })
    })
}

fn lower_stack(op: StackOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let ty = adaptor.types().convert(op.result(b).ty(b))?.cast(b).expect("a stack has a dimension");
    let buffer = allocate(b, op.result(b), ty);
    for (item, position) in adaptor.all(op.items(b))?.into_iter().zip(0..) {
        let (position, sizes) = (arith::ConstantOp::index(b, position).result(b), shape(b, item));
        for_each(b, &sizes, &[position], &|b, indices| {
            let value = element(b, item, indices);
            store(b, value, buffer, indices);
        });
    }
    Ok(buffer.into())
}

fn lower_print(op: PrintOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let input = adaptor.one(op.input(b))?;
    let sizes = shape(b, input);
    let (rows, columns) = sizes.split_at(sizes.len().saturating_sub(1));
    for_each(b, rows, &[], &|b, row| {
        for_each(b, columns, row, &|b, indices| {
            let value = element(b, input, indices);
            WriteOp::builder().number(value).build(b);
        });
        WriteOp::build(b);
    });
    Ok(Rewrite::ERASE)
}
