//! Simplifying `scf.while`.

use std::collections::HashMap;

use tomlir::{Builder, Definition, InsertPoint, Ir, Op, Rewrite, Value};

use super::passed_values::{self, Channel};
use super::{inline_body, is_idle, may_need_as_symbols, terminator, yielded};
use crate::arith::{self, CmpIOp, ConstantOp};
use crate::scf::{ConditionOp, IfOp, WhileOp};

pub(in crate::scf) fn simplify(op: WhileOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (before, after) = (op.before(b), op.after(b));
    let (test, repeat) = (b.cast::<ConditionOp>(terminator(b, before)?)?, terminator(b, after)?);
    // Each of these runs now, since a loop's next visit comes only after those of the ops inside it.
    let rewrite =
        propagate_condition(op, test, b).or(decide_repeated_comparisons(op, test, b)).or(sink_conditional(op, test, b));
    let carried = Channel { width: op.inits(b).len(), senders: vec![*op, repeat], region: Some(before), exit: None };
    let passed = Channel { width: test.args(b).len(), senders: vec![*test], region: Some(after), exit: Some(*op) };
    align_arguments(op, test, &passed, b).or_else(|| passed_values::simplify(b, *op, &[carried, passed])).or(rewrite)
}

/// The arguments of the `after` region that are passed `value`.
fn arguments_for(ir: &Ir, op: WhileOp, test: ConditionOp, value: Value) -> Vec<Value> {
    let pairs = test.args(ir).iter().zip(op.after(ir).arguments(ir));
    pairs.filter(|&(&passed, _)| passed == value).map(|(_, &argument)| argument).collect()
}

/// The `after` region only runs if the condition is true.
fn propagate_condition(op: WhileOp, test: ConditionOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let mut rewrite = None;
    for argument in arguments_for(b, op, test, test.condition(b)) {
        let users = argument.uses(b).map(|found| found.op).collect();
        rewrite = arith::assume(b, argument, true, users).or(rewrite);
    }
    rewrite
}

/// A comparison in the `after` region that repeats the condition is true, and its opposite is false.
fn decide_repeated_comparisons(op: WhileOp, test: ConditionOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let known = b.cast::<CmpIOp>(test.condition(b).defining_op(b)?)?;
    let mut decided = Vec::new();
    for side in 0..2 {
        let arguments = arguments_for(b, op, test, known.operands(b)[side]);
        let uses = arguments.iter().flat_map(|argument| argument.uses(b)).filter(|found| found.index == side);
        for again in uses.filter_map(|found| b.cast::<CmpIOp>(found.op)) {
            let holds = again.predicate(b) == known.predicate(b);
            if again.operands(b)[1 - side] == known.operands(b)[1 - side]
                && (holds || again.predicate(b) == known.predicate(b).inverted())
            {
                decided.push((again, holds));
            }
        }
    }
    for &(again, holds) in &decided {
        let constant = ConstantOp::boolean(b, holds);
        again.replace_with_op(b, constant).expect("both have one result");
    }
    (!decided.is_empty()).then_some(Rewrite::DONE)
}

/// Where `scf.condition` passes on just the arguments of its block, it does so in their order.
fn align_arguments(op: WhileOp, test: ConditionOp, passed: &Channel, ir: &mut Ir) -> Option<Rewrite> {
    let (arguments, values) = (op.before(ir).arguments(ir), test.args(ir));
    if arguments.len() != values.len() || arguments == values {
        return None;
    }
    let positions: HashMap<Value, usize> = values.iter().copied().zip(0..).collect();
    let order: Vec<usize> = arguments.iter().map(|it| positions.get(it).copied()).collect::<Option<_>>()?;
    passed.keep(ir, &order);
    Some(Rewrite::DONE)
}

/// An `scf.if` on the loop's condition, just before it is tested, becomes the start of the `after` region.
fn sink_conditional(op: WhileOp, test: ConditionOp, ir: &mut Ir) -> Option<Rewrite> {
    let guarded = ir.cast::<IfOp>(test.previous(ir)?).filter(|it| it.condition(ir) == test.condition(ir))?;
    let (body, after) = (guarded.then_region(ir).entry(ir)?, op.after(ir).entry(ir)?);
    let is_of_before = |value: &Value| value.parent_region(ir) == Some(op.before(ir));
    let users: Vec<Op> = body.walk(ir).filter(|user| user.operands(ir).iter().any(is_of_before)).collect();
    let captured = users.iter().flat_map(|user| user.operands(ir)).copied().filter(is_of_before);
    if !is_idle(ir, guarded.else_region(ir)) || may_need_as_symbols(ir, *guarded, captured) {
        return None;
    }
    let (width, start) = (test.args(ir).len(), InsertPoint::Before(after.first_op(ir)?));
    pass_to_after_region(ir, op, test, &users);
    let if_true = inline_body(ir, body, start, &[]);
    for position in 0..width {
        if let Definition::Result(owner, index) = test.args(ir)[position].definition(ir)
            && owner == *guarded
        {
            after.arguments(ir)[position].replace_uses_with(ir, if_true[index]);
        }
    }
    let if_false = yielded(ir, guarded.else_region(ir));
    guarded.replace_with(ir, &if_false).expect("a region yields a value for each result");
    Some(Rewrite::DONE)
}

/// Makes `users` take the values of the `before` region from new arguments of the `after` region.
fn pass_to_after_region(ir: &mut Ir, op: WhileOp, test: ConditionOp, users: &[Op]) {
    let after = op.after(ir).entry(ir).expect("the region has a block");
    let (mut passed, mut arguments) = (Vec::new(), HashMap::new());
    for user in users {
        for index in 0..user.operands(ir).len() {
            let value = user.operands(ir)[index];
            if value.parent_region(ir) == Some(op.before(ir)) {
                let argument = *arguments.entry(value).or_insert_with(|| {
                    let (ty, location) = (value.ty(ir), value.location(ir));
                    passed.push(value);
                    op.add_result(ir, ty);
                    after.add_argument(ir, ty, location)
                });
                user.set_operand(ir, index, argument);
            }
        }
    }
    test.args_mut().append(ir, &passed);
}
