//! The hooks of a dialect as a whole.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Emitter, Spell, hooks_struct};
use crate::support::{CollectVec, names};
use crate::syntax::{DialectHook, Keyword};
use crate::tables::DialectHooks;

impl Spell for DialectHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let marker = names::ident(&names::dialect_marker(&emitter.dialect.name));
        let hooks = format_ident!("{marker}Hooks");
        let listed = DialectHook::ALL.iter().copied().filter(|hook| self.0.contains(hook)).collect_vec();
        if !listed.is_empty() {
            emitter.items.extend(quote! {
                /// What the dialect's own hooks are implemented for.
                pub(crate) struct #marker;
            });
        }
        let methods = listed.iter().copied().filter_map(method).collect_vec();
        if !methods.is_empty() {
            emitter.items.extend(quote! {
                /// What the spec of the dialect leaves to Rust.
                pub(crate) trait #hooks { #(#methods)* }
            });
        }
        let function = |hook: &DialectHook| {
            let name = names::own(hook.word());
            let value = match hook {
                DialectHook::Bytecode => quote!(&#marker as &dyn __tomlir::bytecode::DialectEncoding),
                _ => quote!(<#marker as #hooks>::#name),
            };
            (hook.word(), value)
        };
        hooks_struct("DialectHooks", &listed.iter().map(function).collect_vec())
    }
}

fn method(hook: DialectHook) -> Option<TokenStream> {
    let (holder, index) = match hook {
        // Its methods are in a trait of the runtime.
        DialectHook::Bytecode => return None,
        DialectHook::MaterializeConstant => {
            return Some(quote! {
                /// Builds an op whose one result is the constant `value` of type `ty`, if the dialect has one.
                fn materialize_constant(
                    b: &mut __tomlir::Builder<'_>,
                    value: __tomlir::Attribute,
                    ty: __tomlir::Type,
                ) -> ::core::option::Option<__tomlir::Op>;
            });
        }
        DialectHook::VerifyOpAttribute => ("any op", quote!()),
        DialectHook::VerifyArgumentAttribute => ("an argument of a function", quote!(index: usize,)),
        DialectHook::VerifyResultAttribute => ("a result of a function", quote!(index: usize,)),
    };
    let name = names::own(hook.word());
    let doc = format!(" Checks an attribute with the dialect's prefix on {holder}.");
    Some(quote! {
        #[doc = #doc]
        fn #name(ir: &__tomlir::Ir, op: __tomlir::Op, #index attribute: __tomlir::NamedAttribute) -> __tomlir::Result<()>;
    })
}
