//! The hooks of a dialect as a whole.

use super::{Emitter, Spell, hooks_struct};
use crate::support::{CollectVec, Joined, names};
use crate::syntax::{DialectHook, Keyword};
use crate::tables::DialectHooks;

impl Spell for DialectHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let marker = names::dialect_marker(&emitter.dialect.name);
        let listed = DialectHook::ALL.iter().copied().filter(|hook| self.0.contains(hook)).collect_vec();
        if !listed.is_empty() {
            emitter.items += &format!(
                "/// What the dialect's own hooks are implemented for.
                pub(crate) struct {marker};"
            );
        }
        let methods = listed.iter().copied().filter_map(method).joined("");
        if !methods.is_empty() {
            emitter.items += &format!(
                "/// What the spec of the dialect leaves to Rust.
                pub(crate) trait {marker}Hooks {{ {methods} }}"
            );
        }
        let function = |hook: &DialectHook| match hook {
            DialectHook::Bytecode => (hook.word(), format!("&{marker} as &dyn __tomlir::bytecode::DialectEncoding")),
            _ => (hook.word(), format!("<{marker} as {marker}Hooks>::{}", hook.word())),
        };
        hooks_struct("DialectHooks", &listed.iter().map(function).collect_vec())
    }
}

const MATERIALIZE_CONSTANT: &str = "
    /// Builds an op whose one result is the constant `value` of type `ty`, if the dialect has one.
    fn materialize_constant(b: &mut __tomlir::Builder<'_>, value: __tomlir::Attribute, ty: __tomlir::Type)
        -> ::core::option::Option<__tomlir::Op>;";

fn method(hook: DialectHook) -> Option<String> {
    let (holder, index) = match hook {
        // Its methods are in a trait of the runtime.
        DialectHook::Bytecode => return None,
        DialectHook::MaterializeConstant => return Some(MATERIALIZE_CONSTANT.to_owned()),
        DialectHook::VerifyOpAttribute => ("any op", ""),
        DialectHook::VerifyArgumentAttribute => ("an argument of a function", "index: usize,"),
        DialectHook::VerifyResultAttribute => ("a result of a function", "index: usize,"),
    };
    let name = hook.word();
    Some(format!(
        "/// Checks an attribute with the dialect's prefix on {holder}.
        fn {name}(ir: &__tomlir::Ir, op: __tomlir::Op, {index} attribute: __tomlir::NamedAttribute) -> __tomlir::Result<()>;"
    ))
}
