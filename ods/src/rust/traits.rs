//! Traits.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, Spell, allow_many_arguments, docs, hook, hooks_struct, index};
use crate::model::Trait;
use crate::support::{CollectVec, names};
use crate::syntax::{Keyword, TraitParameter, VerifyHook};
use crate::tables::{Tables, TraitHooks};

impl VerifyHook {
    pub(super) fn doc(self) -> TokenStream {
        docs::lines(match self {
            Self::BeforeRegions => "Checks an op whose constraints hold, before the ops in its regions.",
            Self::AfterRegions => "Checks an op after the ops in its regions.",
        })
    }
}

/// A parameter's Rust type, and the method of `TraitArg` that gives it.
fn parameter(kind: TraitParameter) -> (TokenStream, TokenStream) {
    match kind {
        TraitParameter::Int => (quote!(i64), quote!(int)),
        TraitParameter::Str | TraitParameter::Op => (quote!(&'static str), quote!(str)),
        TraitParameter::Ops => (quote!(&'static [&'static str]), quote!(strs)),
        TraitParameter::Field => (quote!(__tomlir::Field), quote!(field)),
        TraitParameter::Fields => (quote!(&'static [__tomlir::Field]), quote!(fields)),
    }
}

impl Emitter<'_> {
    pub(super) fn traits(&mut self, tables: &Tables) {
        for def in &self.dialect.traits {
            self.trait_items(def);
        }
        self.define("TraitDef", &tables.traits);
    }

    fn trait_items(&mut self, def: &Trait) {
        let name = names::ident(&def.entry.rust_name);
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let arguments = taken.iter().map(|name| names::ident(name)).collect_vec();
        let (types, getters): (Vec<_>, Vec<_>) = def.parameters.iter().map(|found| parameter(found.1)).unzip();
        let positions = (0..taken.len()).map(index).collect_vec();
        let doc = docs::attributes(&def.entry.docs, &format!("The `{name}` trait."));
        let argument_docs =
            taken.iter().map(|name| format!(" The `{name}` that the spec of `op` gives, if it has the trait."));
        self.items.extend(quote! {
            #doc
            #[derive(Clone, Copy, Debug)]
            pub struct #name;
        });
        self.items.extend((!taken.is_empty()).then(|| {
            quote! {
                impl #name {#(
                    #[doc = #argument_docs]
                    pub fn #arguments(ir: &__tomlir::Ir, op: __tomlir::Op) -> ::core::option::Option<#types> {
                        __rt::trait_arguments::<Self>(ir, op).map(|args| args[#positions].#getters())
                    }
                )*}
            }
        }));

        let ir = names::fresh("ir", &taken);
        let op = names::fresh("op", &taken);
        let allow = allow_many_arguments(taken.len() + 2);
        let signature = |kind: &VerifyHook| {
            let (doc, method) = (kind.doc(), names::ident(kind.word()));
            quote!(#doc #allow fn #method(#ir: &__tomlir::Ir, #op: __tomlir::Op #(, #arguments: #types)*) -> __tomlir::Result<()>;)
        };
        self.hooks_trait(&def.entry, &def.hooks.iter().map(signature).collect_vec());
    }
}

impl Spell for TraitHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let parameters =
            emitter.dialect.traits.iter().filter(|def| def.entry == self.of).flat_map(|def| &def.parameters);
        let getters = parameters.map(|found| parameter(found.1).1).collect_vec();
        let function = |kind: &VerifyHook| {
            let (hook, positions) = (hook(&self.of, kind.word()), (0..getters.len()).map(index));
            (kind.word(), quote!(|ir, op, _args| #hook(ir, op #(, _args[#positions].#getters())*)))
        };
        hooks_struct("TraitHooks", &self.names.iter().map(function).collect_vec())
    }
}
