//! Converting the types of an op that otherwise stays: operands, results, block arguments and signature.
//!
//! All is checked before anything changes, since nothing can be taken back.

use std::ops::Range;

use super::blocks::Blocks;
use super::fields::{check_operands, check_results};
use super::types::Types;
use super::{Adaptor, TypeConverter};
use crate::graph::field::{Groups, expand_operands};
use crate::graph::{Builder, Ir, Op, OpState, Region};
use crate::prelude::builtin::ArrayAttr;
use crate::prelude::interfaces::{
    BranchLike, CallLike, Callable, FunctionLike, RegionBranch, RegionBranchTerminator, SymbolUser,
};
use crate::prelude::traits::{ConstantLike, ReturnLike};
use crate::transforms::rewrite::{Failure, Rewrite};

pub(super) fn is_structural(ir: &Ir, op: Op) -> bool {
    op.is::<FunctionLike>(ir)
        || op.is::<CallLike>(ir)
        || op.is::<BranchLike>(ir)
        || op.is::<RegionBranch>(ir)
        || leaves_region(ir, op)
        || (op.has_trait::<ConstantLike>(ir) && op.is::<SymbolUser>(ir))
}

fn leaves_region(ir: &Ir, op: Op) -> bool {
    op.has_trait::<ReturnLike>(ir) || op.is::<RegionBranchTerminator>(ir)
}

pub(super) fn retype(op: Op, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let types = adaptor.types();
    let (operands, results) = (types.parts_of(b, op.operands(b))?, types.parts_of(b, op.results(b))?);
    check_op(types, b, op, &operands, &results)?;
    let inside = op.regions(b).iter().flat_map(|region| region.blocks(b));
    let blocks = Blocks::check(types, b, inside.chain(op.successors(b).iter().copied()))?;

    if let Some(function) = b.cast(op) {
        convert_signature(types, b, function)?;
    } else if let Some(call) = b.cast::<CallLike>(op) {
        let arguments = call.arguments_mut(b).range(b);
        spread_attributes(b, op, "arg_attrs", &operands[arguments]);
        spread_attributes(b, op, "res_attrs", &results);
    }
    let converted = op.operands(b).iter().map(|&operand| adaptor.many(operand)).collect::<Result<Vec<_>, _>>()?;
    expand_operands(b, op, &converted);
    blocks.convert(adaptor.casts, b)?;
    let keeps_results = op.result_types(b).all(|ty| types.is_legal(ty));
    Ok(if keeps_results { Rewrite::DONE } else { with_results(b, op, &results).into() })
}

fn check_op(types: &TypeConverter, ir: &Ir, op: Op, operands: &[Types], results: &[Types]) -> Result<(), Failure> {
    if types.is_converted(ir, op) {
        return Err("its types are legal already".into());
    }
    // What a terminator passes must go on fitting its parent, which was converted earlier or never will be.
    if leaves_region(ir, op) && op.parent_op(ir).is_some_and(|parent| !types.has_converted_results(ir, parent)) {
        return Err("the op that it returns to is not converted".into());
    }
    if let Some(callable) = ir.cast::<Callable>(op) {
        let signature = callable.signature(ir);
        if types.convert_signature(signature)? != signature && !op.is::<FunctionLike>(ir) {
            return Err("it is not `FunctionLike`, so its signature cannot be changed".into());
        }
    }
    check_operands(ir, op, operands)?;
    check_results(ir, op, results)
}

fn convert_signature(types: &TypeConverter, ir: &mut Ir, function: FunctionLike) -> Result<(), Failure> {
    let cx = &ir.cx();
    let signature = function.as_callable(ir).signature(ir);
    function.store_signature(ir, types.convert_signature(signature)?)?;
    for (name, side) in [("arg_attrs", signature.inputs(cx)), ("res_attrs", signature.results(cx))] {
        let parts = side.iter().map(|&ty| types.parts(ty)).collect::<Result<Vec<_>, _>>()?;
        spread_attributes(ir, *function, name, &parts);
    }
    Ok(())
}

/// In a list with a dictionary for each argument or result, gives each part the dictionary of its whole.
fn spread_attributes(ir: &mut Ir, op: Op, name: &str, parts: &[Types]) {
    let Some(list) = op.attribute(ir, name).and_then(|list| list.cast::<ArrayAttr>(ir)) else { return };
    let each = list.elements(ir).iter().zip(parts);
    let spread: Vec<_> = each.flat_map(|(&dictionary, parts)| std::iter::repeat_n(dictionary, parts.len())).collect();
    if spread.is_empty() {
        op.remove_attribute(ir, name);
    } else {
        op.set_attribute(ir, name, ArrayAttr::new(ir, &spread));
    }
}

/// Builds an op that differs from `op` only in its results, and takes over its blocks.
fn with_results(b: &mut Builder<'_>, op: Op, results: &[Types]) -> Op {
    let mut state = OpState::new(b, op.name(b), op.location(b));
    state.add_operands(op.operands(b).iter().copied()).add_result_types(results.concat());
    (state.slots, state.successors) = (op.slots(b).into(), op.successors(b).into());
    if let Some(def) = op.def(b) {
        let length = |range: Range<usize>| results[range].iter().map(Types::len).sum();
        state.set_result_group_sizes(b, &Groups::of_results(b, op, def).map(length).collect::<Vec<_>>());
    }
    for from in op.regions(b).to_vec() {
        let to = Region::new(b);
        from.move_blocks_to(b, to);
        state.add_region(to);
    }
    let (new, discardable) = (b.create(&mut state), op.discardable_attributes(b));
    new.set_discardable_attributes(b, discardable);
    new
}
