use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use generated_tests::calc::{AbsOp, MaxOp, NegOp, SetOp, ShiftOp, SubOp};
use tomlir::interfaces::CallLike;
use tomlir::rewrite::{Pattern, Patterns};
use tomlir::{Builder, Rewrite};

use super::*;

fn abs_to_neg(op: AbsOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let input = op.input(b);
    Some(NegOp::build(b, input).into())
}

fn neg_to_abs(op: NegOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let input = op.input(b);
    Some(AbsOp::build(b, input).into())
}

#[test]
fn the_highest_benefit_that_applies_wins() {
    let patterns = Patterns::default()
        .with(Pattern::new("left", |op: SubOp, b| Some(op.left(b).into())))
        .with(Pattern::new("declines", |_: SubOp, _| None).with_benefit(3))
        .with(Pattern::new("right", |op: SubOp, b| Some(op.right(b).into())).with_benefit(2));
    let (mut ir, module) = valid(&function("%s = sub %x, %y : i32  give %s : i32"));
    assert!(patterns.apply(&mut ir, module).unwrap());
    assert_is(&ir, module, &function("give %y : i32"));
    assert!(!patterns.apply(&mut ir, module).unwrap());
}

#[test]
fn new_and_changed_ops_are_rewritten_in_turn() {
    let count_down = |op: ShiftOp, b: &mut Builder<'_>| {
        let by = op.by(b);
        (by > 0).then(|| op.set_by(b, by - 1)).map(|()| Rewrite::DONE)
    };
    let expand = |op: MaxOp, b: &mut Builder<'_>| {
        let left = op.left(b);
        let shifted = ShiftOp::build(b, left, 40).result(b);
        Some(AbsOp::build(b, shifted).into())
    };
    let patterns = Patterns::from_iter([
        Pattern::new("count_down", count_down),
        Pattern::new("expand", expand),
        Pattern::new("abs_to_neg", abs_to_neg),
        Pattern::new("drop_calls", |_: CallLike, _| Some(Rewrite::ERASE)),
    ]);
    let (mut ir, module) = valid(&function("%m = max %x, %y : i32  %s = sub %x, %y : i32  call @f(%s)  give %m : i32"));
    patterns.apply(&mut ir, module).unwrap();
    assert_is(&ir, module, &function("%s = shift %x {by = 0} : i32  %n = neg %s : i32  give %n : i32"));
}

#[test]
fn looping_patterns_are_named() {
    let patterns = Patterns::from_iter([
        Pattern::new("innocent", |_: SetOp, _| Some(Rewrite::ERASE)),
        Pattern::new("abs_to_neg", abs_to_neg),
        Pattern::new("neg_to_abs", neg_to_abs),
    ]);
    let (mut ir, module) = valid(&function("set %p, %x\n%a = abs %x : i32  give %a : i32"));
    let error = patterns.with_limit(1000).apply(&mut ir, module).unwrap_err();
    assert_eq!(
        error.message(),
        "patterns are looping: after 1000 rewrites, these still apply: 'abs_to_neg', 'neg_to_abs'"
    );
    assert_eq!(error.position().unwrap().line, 3);
    module.verify(&ir).unwrap();
}

#[test]
fn a_pattern_that_only_claims_a_change_is_stopped() {
    let (mut ir, module) = valid(&function("set %p, %x  give"));
    let patterns = Patterns::default().with(Pattern::new("idle", |_: SetOp, _| Some(Rewrite::DONE)));
    assert!(patterns.apply(&mut ir, module).unwrap_err().message().ends_with("these still apply: 'idle'"));
}

#[test]
fn a_rewrite_that_cannot_be_done_blames_its_pattern() {
    let text = function("%a = abs %x : i32  give %a : i32");
    let (mut ir, module) = valid(&text);
    let patterns = Patterns::default().with(Pattern::new("hasty", |_: AbsOp, _| Some(Rewrite::ERASE)));
    let error = patterns.apply(&mut ir, module).unwrap_err();
    assert_eq!(error.message(), "'calc.abs' op cannot be erased: it is still used");
    assert_eq!(error.notes().last().unwrap().message(), "in the pattern 'hasty'");
    assert_is(&ir, module, &text);
}

#[test]
fn visits_grow_with_the_number_of_ops_and_no_faster() {
    const LENGTH: usize = 2000;
    let chain: String = (1..=LENGTH).map(|at| format!("%v{at} = sub %v{}, %y : i32\n", at - 1)).collect();
    let body = format!("%r = scope(%x) -> i32 {{ ^entry(%v0: i32): {chain} give %v{LENGTH} : i32 }}  give %r : i32");
    let (mut ir, module) = valid(&function(&body));

    let work = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&work);
    let count = move |op: Op, b: &mut Builder<'_>| {
        counter.fetch_add(op.walk(b).count(), Ordering::Relaxed);
        None
    };
    let patterns = Patterns::default()
        .with(Pattern::new("count", count).with_benefit(2))
        .with(Pattern::new("left", |op: SubOp, b| Some(op.left(b).into())));
    patterns.apply(&mut ir, module).unwrap();
    assert!(all::<SubOp>(&ir, module).is_empty());
    assert!((LENGTH..5 * LENGTH).contains(&work.load(Ordering::Relaxed)));
}

#[test]
fn a_pattern_may_build_and_take_back() {
    let hesitate = |op: AbsOp, b: &mut Builder<'_>| {
        let input = op.input(b);
        NegOp::build(b, input).erase(b).unwrap();
        None
    };
    let (mut ir, module) = valid(&function("%s = sub %x, %y : i32  %a = abs %s : i32  give %a : i32"));
    let (patterns, cx) = (Patterns::default().with(Pattern::new("hesitate", hesitate)), ir.context().clone());
    let (has_changed, warnings) = cx.collect_diagnostics(|| patterns.apply(&mut ir, module).unwrap());
    assert!(!has_changed && warnings.is_empty());
}

#[test]
fn a_pattern_that_changes_the_ir_and_declines_gets_one_warning() {
    let changes: [fn(SetOp, &mut Builder<'_>); 4] = [
        |op, b| {
            let stored = op.operands(b)[1];
            NegOp::build(b, stored);
        },
        |op, b| {
            let other = op.parent_block(b).unwrap().arguments(b)[1];
            op.set_operand(b, 1, other);
        },
        |op, b| op.erase(b).unwrap(),
        |op, b| _ = op.parent_region(b).unwrap().add_block(b),
    ];
    for change in changes {
        let careless = move |op: SetOp, b: &mut Builder<'_>| {
            change(op, b);
            None
        };
        let patterns =
            Patterns::from_iter([Pattern::new("careless", careless), Pattern::new("next", |_: SetOp, _| None)]);
        let (mut ir, module) = valid(&function("set %p, %x\nset %p, %x  give"));
        let (_, warnings) = ir.context().clone().collect_diagnostics(|| patterns.apply(&mut ir, module).unwrap());
        let [warning] = &warnings[..] else { panic!("{warnings:?}") };
        assert_eq!(
            warning.to_string(),
            "test.mlir:2:1: warning: the pattern 'careless' changed the IR, and then did not apply"
        );
    }
}
