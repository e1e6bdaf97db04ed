//! Having each attribute that is called `dialect.name` checked by that dialect.

use std::fmt::Arguments;

use crate::context::def::{DialectDef, DialectHooks, SignatureAttributeVerifier};
use crate::context::{Context, NamedAttribute};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::DictionaryAttr;
use crate::prelude::interfaces::FunctionLike;
use crate::support::diagnostic::Result;

/// Whether any loaded dialect asks for the checks here. If none does, they are in no op's plan.
pub(super) fn are_checked(cx: &Context) -> bool {
    cx.dialect_defs().iter().any(|DialectDef { discardable_attributes, hooks, .. }| {
        !discardable_attributes.is_empty()
            || hooks.verify_op_attribute.is_some()
            || hooks.verify_argument_attribute.or(hooks.verify_result_attribute).is_some()
    })
}

pub(super) fn check_op(ir: &Ir, op: Op) -> Result<()> {
    let attributes = op.discardable_attributes(ir);
    if attributes == DictionaryAttr::EMPTY {
        return Ok(());
    }
    check(ir, op, format_args!(""), attributes, &|hooks, attribute| {
        hooks.verify_op_attribute.map_or(Ok(()), |hook| hook(ir, op, attribute))
    })
}

/// The attributes of the arguments and results of `op`, if it is a function.
pub(super) fn check_signature(ir: &Ir, op: Op) -> Result<()> {
    let Some(function) = ir.cast::<FunctionLike>(op) else { return Ok(()) };
    let signature = function.as_callable(ir).signature(ir);
    let check_one = |noun, index, attributes, hook: fn(&DialectHooks) -> Option<SignatureAttributeVerifier>| {
        check(ir, op, format_args!("{noun} #{index} "), attributes, &|hooks, attribute| {
            hook(hooks).map_or(Ok(()), |hook| hook(ir, op, index, attribute))
        })
    };
    for index in 0..signature.inputs(ir).len() {
        check_one("argument", index, function.argument_attributes(ir, index), |it| it.verify_argument_attribute)?;
    }
    for index in 0..signature.results(ir).len() {
        check_one("result", index, function.result_attributes(ir, index), |it| it.verify_result_attribute)?;
    }
    Ok(())
}

/// An attribute meets its constraint before its dialect's hook sees it. `holder` starts the error.
fn check(
    ir: &Ir,
    op: Op,
    holder: Arguments<'_>,
    attributes: DictionaryAttr,
    run_hook: &dyn Fn(&DialectHooks, NamedAttribute) -> Result<()>,
) -> Result<()> {
    for &attribute in attributes.entries(ir) {
        let Some((prefix, name)) = attribute.name.as_str(ir).split_once('.') else { continue };
        for dialect in ir.dialect_defs().iter().filter(|dialect| dialect.name == prefix) {
            if let Some(declared) = dialect.discardable_attributes.iter().find(|declared| declared.name == name)
                && !declared.constraint.admits_attribute(ir, attribute.value)
            {
                let summary = declared.constraint.summary;
                let message = format!("{holder}attribute '{prefix}.{name}' failed to satisfy constraint: {summary}");
                return Err(op.error(ir, message));
            }
            run_hook(&dialect.hooks, attribute)?;
        }
    }
    Ok(())
}
