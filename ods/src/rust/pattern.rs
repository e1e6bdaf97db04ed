//! The hooks of a dialect's patterns.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Emitter, Spell, index};
use crate::model::{Dialect, HookInput, HookOutput, PatternHook};
use crate::support::names;
use crate::tables::{AttributeHook, ConditionHook, HookCall};

impl Emitter<'_> {
    pub(super) fn pattern_hooks(&mut self) {
        if self.dialect.pattern_hooks.is_empty() {
            return;
        }
        let ((marker, hooks), methods) = (hook_names(self.dialect), self.dialect.pattern_hooks.iter().map(signature));
        self.items.extend(quote! {
            /// What the hooks of the spec's patterns are implemented for.
            pub(crate) struct #marker;
            /// The conditions and computed attributes of the spec's patterns.
            pub(crate) trait #hooks { #(#methods)* }
        });
    }
}

/// The struct, and the trait that it implements.
fn hook_names(dialect: &Dialect) -> (Ident, Ident) {
    let marker = names::patterns_marker(&dialect.name);
    (names::ident(&marker), format_ident!("{marker}Hooks"))
}

fn signature(hook: &PatternHook) -> TokenStream {
    let attribute = quote!(::core::option::Option<__tomlir::Attribute>);
    let inputs = hook.inputs.iter().enumerate().map(|(position, input)| {
        let (stem, ty) = match input {
            HookInput::Value => ("value", quote!(__tomlir::Value)),
            HookInput::Values => ("values", quote!(&[__tomlir::Value])),
            HookInput::Attribute => ("attribute", quote!(__tomlir::Attribute)),
            HookInput::OptionalAttribute => ("attribute", attribute.clone()),
            HookInput::Type => ("ty", quote!(__tomlir::Type)),
        };
        let name = format_ident!("{stem}_{position}");
        quote!(#name: #ty)
    });
    let (doc, output) = match hook.output {
        HookOutput::Condition => (" Whether a pattern may apply.", quote!(bool)),
        HookOutput::Attribute => {
            (" An attribute for a pattern, or `None` if the pattern is not to apply.", attribute.clone())
        }
    };
    let name = names::ident(&hook.entry.rust_name);
    let allow = super::allow_many_arguments(hook.inputs.len() + 1);
    quote!(#[doc = #doc] #allow fn #name(ir: &__tomlir::Ir #(, #inputs)*) -> #output;)
}

/// A call of a hook on `registers`, which gives `None` early where one is not what the hook takes.
fn call(call: &HookCall, dialect: &Dialect) -> TokenStream {
    let hook = dialect.pattern_hooks.iter().find(|hook| hook.entry == call.hook).expect("its first use declared it");
    let (marker, hooks) = hook_names(dialect);
    let arguments = hook.inputs.iter().zip(&call.inputs).map(|(input, register)| {
        let register = index(register.0);
        match input {
            HookInput::Value => quote!(_registers[#register].value()?),
            HookInput::Values => quote!(_registers[#register].values()),
            HookInput::Attribute => quote!(_registers[#register].attribute()?),
            HookInput::OptionalAttribute => quote!(_registers[#register].attribute()),
            HookInput::Type => quote!(_registers[#register].ty()?),
        }
    });
    let name = names::ident(&hook.entry.rust_name);
    quote!(<#marker as #hooks>::#name(ir #(, #arguments)*))
}

impl Spell for ConditionHook {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let call = call(&self.0, emitter.dialect);
        quote!(|ir, _registers| __rt::Some(#call)).to_string()
    }
}

impl Spell for AttributeHook {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let call = call(&self.0, emitter.dialect);
        quote!(|ir, _registers| #call).to_string()
    }
}
