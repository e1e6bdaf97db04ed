//! `scf.parallel` and `scf.forall`, which run in order as a nest of `scf.for`. Those are lowered in their turn.

use tomlir::interfaces::LoopBound;
use tomlir::rewrite::Failure;
use tomlir::{Builder, InsertPoint, Ir, Op, Result, Rewrite, Value};

use super::{body_of, check_place};
use crate::arith::ConstantOp;
use crate::scf::{ForOp, ForallOp, ParallelOp, YieldOp};

pub(super) fn lower_parallel(op: ParallelOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    check_place(b, *op)?;
    let space = [op.lower_bound(b), op.upper_bound(b), op.step(b)].map(<[_]>::to_vec);
    let inits = op.init_vals(b).to_vec();
    lower(b, *op, &space, inits)
}

pub(super) fn lower_forall(op: ForallOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    check_place(b, *op)?;
    if !op.outputs(b).is_empty() {
        return Err("it has shared outputs, which must be bufferized first".into());
    }
    let bounds = op.space(b).map(|list| list.bounds().collect::<Vec<_>>());
    let mut value = |bound| match bound {
        LoopBound::Constant(number) => ConstantOp::index(b, number).result(b),
        LoopBound::Value(value) => value,
    };
    let space = bounds.map(|list| list.into_iter().map(&mut value).collect());
    lower(b, *op, &space, Vec::new())
}

/// Builds a loop for each dimension, and moves the body of `op` into the innermost.
fn lower(
    b: &mut Builder<'_>,
    op: Op,
    [lower, upper, step]: &[Vec<Value>; 3],
    mut carried: Vec<Value>,
) -> Result<Rewrite, Failure> {
    let (mut counters, mut results, mut innermost_yield) = (Vec::new(), Vec::new(), None::<YieldOp>);
    for dimension in 0..lower.len() {
        let nested = ForOp::builder(lower[dimension], upper[dimension], step[dimension], &carried)
            .region(|b, arguments| _ = YieldOp::build(b, &arguments[1..]))
            .build(b);
        let finals = nested.finals(b).to_vec();
        match innermost_yield {
            Some(outer) => outer.values_mut().assign(b, &finals),
            None => results = finals,
        }
        counters.push(nested.induction_variable(b));
        carried = nested.iter_args(b).to_vec();
        let (_, terminator) = body_of(b, nested.region(b));
        innermost_yield = b.cast(terminator);
        b.set_insert_point(InsertPoint::Before(terminator));
    }
    let (body, terminator) = body_of(b, op.regions(b)[0]);
    let point = b.insert_point().expect("a pattern's builder stands in a block");
    body.inline_at(b, point, &counters)?;
    let reduced = inline_reductions(b, terminator, &carried)?;
    terminator.erase(b)?;
    if let Some(innermost) = innermost_yield {
        innermost.values_mut().assign(b, &reduced);
    }
    Ok(Rewrite::values(&results))
}

/// Puts before an `scf.reduce` the code that combines each of its operands with what is `carried`.
fn inline_reductions(ir: &mut Ir, reduce: Op, carried: &[Value]) -> Result<Vec<Value>> {
    let mut reduced = Vec::new();
    for (index, &so_far) in carried.iter().enumerate() {
        let ((block, terminator), value) = (body_of(ir, reduce.regions(ir)[index]), reduce.operands(ir)[index]);
        block.inline_at(ir, InsertPoint::Before(reduce), &[so_far, value])?;
        reduced.push(terminator.operands(ir)[0]);
        terminator.erase(ir)?;
    }
    Ok(reduced)
}
