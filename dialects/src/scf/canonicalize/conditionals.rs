//! Simplifying `scf.if` and `scf.index_switch`.

use tomlir::traits::AffineScope;
use tomlir::{Builder, Definition, InsertPoint, Ir, MutableOperands, Op, Region, Rewrite, Value};

use super::passed_values::{self, Channel};
use super::{
    inline_body, is_defined_inside, is_idle, may_need_as_symbols, replace_with_body, terminator, uses_own_result,
    uses_results_of, yielded,
};
use crate::arith::{self, AndIOp, SelectOp, XOrIOp};
use crate::scf::{IfOp, IndexSwitchOp, YieldOp};

pub(in crate::scf) fn simplify_if(op: IfOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    inline_constant_side(op, b)
        .or_else(|| swap_negated_sides(op, b))
        .or_else(|| merge_into_previous(op, b))
        .or_else(|| merge_nested(op, b))
        .or_else(|| propagate_condition(op, b))
        .or_else(|| select_outer_values(op, b))
        .or_else(|| drop_idle_else(op, b))
        .or_else(|| simplify_results(b, *op))
}

pub(in crate::scf) fn simplify_switch(op: IndexSwitchOp, ir: &mut Ir) -> Option<Rewrite> {
    inline_constant_case(op, ir).or_else(|| simplify_results(ir, *op))
}

pub(super) fn simplify_results(ir: &mut Ir, op: Op) -> Option<Rewrite> {
    passed_values::simplify(ir, op, &[Channel::of_yields(ir, op)?])
}

fn inline_constant_case(op: IndexSwitchOp, ir: &mut Ir) -> Option<Rewrite> {
    let selector = op.arg(ir).constant_i64(ir)?;
    let case = op.cases(ir).iter().position(|&number| number == selector);
    let taken = case.map_or(op.default_region(ir), |case| op.case_regions(ir)[case]);
    replace_with_body(ir, *op, taken.entry(ir)?, &[])
}

fn inline_constant_side(op: IfOp, ir: &mut Ir) -> Option<Rewrite> {
    let holds = op.condition(ir).constant_i64(ir)? != 0;
    let taken = if holds { op.then_region(ir) } else { op.else_region(ir) };
    match taken.entry(ir) {
        Some(block) => replace_with_body(ir, *op, block, &[]),
        None => Some(Rewrite::ERASE),
    }
}

/// The condition that `value` is the negation of.
fn negated(ir: &Ir, value: Value) -> Option<Value> {
    let xor = ir.cast::<XOrIOp>(value.defining_op(ir)?)?;
    (xor.rhs(ir).constant_i64(ir)? != 0).then(|| xor.lhs(ir))
}

/// `if not c { a } else { b }` is `if c { b } else { a }`.
pub(in crate::scf) fn swap_negated_sides(op: IfOp, ir: &mut Ir) -> Option<Rewrite> {
    // Two negations fold, or else they are a cycle in a graph region.
    let condition = negated(ir, op.condition(ir)).filter(|&inner| negated(ir, inner).is_none())?;
    let (then, otherwise) = (op.then_region(ir), op.else_region(ir));
    let (first, second) = (then.entry(ir)?, otherwise.entry(ir)?);
    first.move_to_end(ir, otherwise);
    second.move_to_end(ir, then);
    op.set_condition(ir, condition);
    Some(Rewrite::DONE)
}

/// Two in a row that test one condition, or it and its negation, become one.
fn merge_into_previous(op: IfOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let first = b.cast::<IfOp>(op.previous(b)?)?;
    let (earlier, later) = (first.condition(b), op.condition(b));
    let sides = if earlier == later {
        [op.then_region(b), op.else_region(b)]
    } else if negated(b, later) == Some(earlier) || negated(b, earlier) == Some(later) {
        [op.else_region(b), op.then_region(b)]
    } else {
        return None;
    };
    // Only in a graph region can either use the results of the second.
    if uses_results_of(b, *first, *op) || uses_own_result(b, *op) {
        return None;
    }
    let uses = sides.map(|side| uses_of_results(b, side, *first));
    let is_top_level = op.parent_op(b).is_some_and(|parent| parent.has_trait::<AffineScope>(b));
    let used = uses.iter().flatten().map(|&(.., result)| first.outputs(b)[result]);
    if is_top_level && may_need_as_symbols(b, *op, used) {
        return None;
    }
    for ((target, side), uses) in [first.then_region(b), first.else_region(b)].into_iter().zip(sides).zip(uses) {
        let Some(block) = side.entry(b) else { continue };
        let end = terminator(b, target).unwrap_or_else(|| {
            let empty = target.add_block(b);
            *YieldOp::build(&mut b.inside(empty), &[])
        });
        for (user, index, result) in uses {
            let value = end.operands(b)[result];
            user.set_operand(b, index, value);
        }
        let values = inline_body(b, block, InsertPoint::Before(end), &[]);
        MutableOperands::all(end).append(b, &values);
    }
    let types: Vec<_> = op.result_types(b).collect();
    Some(Rewrite::values(&types.into_iter().map(|ty| first.add_result(b, ty)).collect::<Vec<_>>()))
}

/// Where `region` uses results of `op`: the user, the number of its operand, and that of the result.
fn uses_of_results(ir: &Ir, region: Region, op: Op) -> Vec<(Op, usize, usize)> {
    let mut uses = Vec::new();
    for user in region.walk(ir) {
        for (index, operand) in user.operands(ir).iter().enumerate() {
            if let Definition::Result(owner, result) = operand.definition(ir)
                && owner == op
            {
                uses.push((user, index, result));
            }
        }
    }
    uses
}

/// `if a { if b { x } }` is `if a and b { x }`, where the `else` sides at most yield values.
fn merge_nested(op: IfOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (then, end) = (op.then_region(b).entry(b)?, terminator(b, op.then_region(b))?);
    let inner = b.cast::<IfOp>(then.first_op(b)?).filter(|inner| inner.next(b) == Some(end))?;
    if !is_idle(b, op.else_region(b)) || !is_idle(b, inner.else_region(b)) || !crate::is_loaded(b, arith::DIALECT) {
        return None;
    }
    if uses_own_result(b, *op) || uses_own_result(b, *inner) {
        return None;
    }
    let (otherwise, inner_otherwise) = (yielded(b, op.else_region(b)), yielded(b, inner.else_region(b)));
    let mut selected = Vec::new();
    for ((&result, &value), &otherwise) in op.outputs(b).iter().zip(end.operands(b)).zip(&otherwise) {
        match value.definition(b) {
            Definition::Result(owner, index) if owner == *inner => {
                (inner_otherwise[index] == otherwise).then_some(())?
            }
            _ => selected.push((result, value, otherwise)),
        }
    }
    let (outer_condition, inner_condition, body) =
        (op.condition(b), inner.condition(b), inner.then_region(b).entry(b)?);
    let both = AndIOp::build(b, outer_condition, inner_condition).result(b);
    op.set_condition(b, both);
    for (result, value, otherwise) in selected {
        let chosen = SelectOp::build(b, outer_condition, value, otherwise).result(b);
        result.replace_uses_with(b, chosen);
    }
    let values = inline_body(b, body, InsertPoint::Before(*inner), &[]);
    inner.replace_with(b, &values).expect("a region yields a value for each result");
    Some(Rewrite::DONE)
}

/// On each side the condition is a constant.
fn propagate_condition(op: IfOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let condition = Some(op.condition(b)).filter(|it| !it.has_one_use(b) && it.constant(b).is_none())?;
    let mut rewrite = None;
    for (side, holds) in [(op.else_region(b), false), (op.then_region(b), true)] {
        let users = side.walk(b).filter(|user| user.operands(b).contains(&condition)).collect();
        rewrite = arith::assume(b, condition, holds, users).or(rewrite);
    }
    rewrite
}

/// A result for which both sides yield a value from outside is an `arith.select`.
fn select_outer_values(op: IfOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let pairs = yielded(b, op.then_region(b)).into_iter().zip(yielded(b, op.else_region(b)));
    let mut rewrite = None;
    for (index, (if_true, if_false)) in pairs.enumerate() {
        let (result, condition) = (op.outputs(b)[index], op.condition(b));
        let is_outer = |value: Value| value.defining_op(b) != Some(*op) && !is_defined_inside(b, value, *op);
        if result.is_used(b) && is_outer(if_true) && is_outer(if_false) && crate::is_loaded(b, arith::DIALECT) {
            let chosen = SelectOp::build(b, condition, if_true, if_false).result(b);
            result.replace_uses_with(b, chosen);
            rewrite = Some(Rewrite::DONE);
        }
    }
    rewrite
}

fn drop_idle_else(op: IfOp, ir: &mut Ir) -> Option<Rewrite> {
    let block =
        op.else_region(ir).entry(ir).filter(|_| op.outputs(ir).is_empty() && is_idle(ir, op.else_region(ir)))?;
    block.erase(ir).ok().map(|()| Rewrite::DONE)
}
