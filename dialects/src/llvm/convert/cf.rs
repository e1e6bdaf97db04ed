//! The ops of `cf` and of `ub`.

use tomlir::builtin::{DenseElementsAttr, StringAttr};
use tomlir::convert::ConversionPattern;
use tomlir::{Builder, Op, Rewrite};

use super::build::{Build, state};
use super::loops::{block_of, check_place};
use super::{Lowered, Lowering, Patterns, flags, types};
use crate::{cf, llvm, ub};

/// Each of these has the operands, successors and attributes of its counterpart.
const BRANCHES: [(&str, &str); 3] = [
    (cf::BranchOp::NAME, llvm::BrOp::NAME),
    (cf::CondBranchOp::NAME, llvm::CondBrOp::NAME),
    (cf::SwitchOp::NAME, llvm::SwitchOp::NAME),
];

pub(super) fn add_cf_patterns(patterns: &mut Patterns<'_, '_>) {
    // These convert the blocks that were not converted with a function, such as those in an op that stays.
    let retypes = [
        ConversionPattern::retype::<cf::BranchOp>(),
        ConversionPattern::retype::<cf::CondBranchOp>(),
        ConversionPattern::retype::<cf::SwitchOp>(),
    ];
    patterns.conversion.extend(retypes.map(|pattern| pattern.with_benefit(1)));
    for (from, to) in BRANCHES {
        patterns.add_boxed(from, Box::new(move |op, lowering, b| lower_branch(op, to, lowering, b)));
    }
    patterns.add(cf::AssertOp::NAME, lower_assert);
}

pub(super) fn add_ub_patterns(patterns: &mut Patterns<'_, '_>) {
    patterns.add(ub::PoisonOp::NAME, lower_poison);
    patterns.add(ub::UnreachableOp::NAME, |_: Op, _, b| Ok(llvm::UnreachableOp::build(b).into()));
}

fn lower_branch(op: Op, name: &str, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    if !adaptor.types().is_converted(b, op) {
        return Err("what it passes is not converted".into());
    }
    let mut state = state(b, name);
    state.add_operands(op.operands(b).iter().copied());
    op.successors(b).iter().for_each(|&block| _ = state.add_successor(block));
    op.declared_attributes(b).for_each(|it| _ = state.set_attribute(b, it.name.as_str(b), it.value));
    // The flag has lost its signedness.
    if let Some(cases) = b.cast::<cf::SwitchOp>(op).and_then(|switch| switch.case_values(b)) {
        let cases = cases.cast::<DenseElementsAttr>(b).ok_or("its cases are not dense")?;
        state.set_attribute(b, "case_values", cases.bitcast(b, op.operands(b)[0].ty(b))?);
    }
    let branch = b.create(&mut state);
    flags::copy_discardable(b, op, branch);
    Ok(Rewrite::ERASE)
}

/// A failure prints the message with `puts`, and calls `abort`.
fn lower_assert(op: cf::AssertOp, Lowering { symbols, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    check_place(b, *op)?;
    let message = op.attribute(b, "msg").and_then(|it| it.cast::<StringAttr>(b)).ok_or("it has no message")?;
    let (condition, head, tail) = (op.arg(b), op.split_off_head(b), block_of(b, *op));
    let failure = tail.parent_region(b).expect("the block is in the root").add_block(b);
    b.inside(head).branch_on(condition, tail, failure);

    let b = &mut b.inside(failure);
    let global = symbols.message(b, *op, message)?;
    let text = b.address_of(&global, types::pointer(b));
    symbols.run(b, *op, "puts", &[text])?;
    symbols.run(b, *op, "abort", &[])?;
    llvm::UnreachableOp::build(b);
    Ok(Rewrite::ERASE)
}

fn lower_poison(op: ub::PoisonOp, Lowering { adaptor, .. }: Lowering<'_>, b: &mut Builder<'_>) -> Lowered {
    if !op.value(b).is::<ub::PoisonAttr>(b) {
        return Err("only a value that is all poison can be lowered".into());
    }
    let types = adaptor.types().convert_all(op.result_types(b))?;
    Ok(Rewrite::values(&types.into_iter().map(|ty| b.poison(ty)).collect::<Vec<_>>()))
}
