//! Traits.

use proc_macro2::TokenStream;
use quote::quote;

use super::relation::place;
use super::{Emitter, allow_many_arguments, docs, hook, index, list_field, option};
use crate::lists::CollectVec;
use crate::model::{Item, Trait, TraitArg, TraitParameter, TraitUse, VerifyHook};
use crate::names;

impl VerifyHook {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::BeforeRegions => "verify",
            Self::AfterRegions => "verify_regions",
        }
    }

    pub(super) fn doc(self) -> TokenStream {
        docs::lines(match self {
            Self::BeforeRegions => "Checks an op whose constraints hold, before the ops in its regions.",
            Self::AfterRegions => "Checks an op after the ops in its regions.",
        })
    }
}

/// The `verifiers` of a table, where `adapter` makes a function of the path to a hook.
pub(super) fn verifiers(
    item: &Item,
    hooks: &[VerifyHook],
    adapter: impl Fn(TokenStream) -> TokenStream,
) -> Option<TokenStream> {
    let [before, after] = [VerifyHook::BeforeRegions, VerifyHook::AfterRegions]
        .map(|kind| option(hooks.contains(&kind).then(|| adapter(hook(item, kind.name())))));
    (!hooks.is_empty()).then(|| quote!(verifiers: __rt::Verifiers { before_regions: #before, after_regions: #after },))
}

/// A parameter's Rust type, and the method of `TraitArg` that gives it.
fn parameter(kind: TraitParameter) -> (TokenStream, TokenStream) {
    match kind {
        TraitParameter::Int => (quote!(i64), quote!(int)),
        TraitParameter::Str | TraitParameter::Op => (quote!(&'static str), quote!(str)),
        TraitParameter::Ops => (quote!(&'static [&'static str]), quote!(strs)),
        TraitParameter::Field => (quote!(::tomlir::Field), quote!(field)),
        TraitParameter::Fields => (quote!(&'static [::tomlir::Field]), quote!(fields)),
    }
}

impl Emitter<'_> {
    pub(super) fn traits(&mut self) {
        for def in &self.dialect.traits {
            self.trait_def(def);
        }
    }

    fn trait_def(&mut self, def: &Trait) {
        let name = names::ident(&def.item.rust_name);
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let arguments = taken.iter().map(|name| names::ident(name)).collect_vec();
        let (types, getters): (Vec<_>, Vec<_>) = def.parameters.iter().map(|found| parameter(found.1)).unzip();
        let positions = (0..taken.len()).map(index).collect_vec();
        let doc = docs::attributes(&def.item.docs, &format!("The `{name}` trait."));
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
                    pub fn #arguments(ir: &::tomlir::Ir, op: ::tomlir::Op) -> ::core::option::Option<#types> {
                        __rt::trait_arguments::<Self>(ir, op).map(|args| args[#positions].#getters())
                    }
                )*}
            }
        }));

        let ir = names::fresh("ir", &taken);
        let op = names::fresh("op", &taken);
        let allow = allow_many_arguments(taken.len() + 2);
        let signature = |kind: &VerifyHook| {
            let (doc, method) = (kind.doc(), names::ident(kind.name()));
            quote!(#doc #allow fn #method(#ir: &::tomlir::Ir, #op: ::tomlir::Op #(, #arguments: #types)*) -> ::tomlir::Result<()>;)
        };
        self.hooks_trait(&def.item, &def.hooks.iter().map(signature).collect_vec());

        let args = if taken.is_empty() { quote!(_) } else { quote!(args) };
        let verifiers = verifiers(
            &def.item,
            &def.hooks,
            |hook| quote!(|ir, op, #args| #hook(ir, op #(, args[#positions].#getters())*)),
        );
        let spelt = &def.item.rust_name;
        self.define(
            &def.item,
            "TraitDef",
            &quote!(__rt::TraitDef { name: #spelt, #verifiers ..__rt::TraitDef::BLANK }),
        );
    }

    /// The `traits` of a table.
    pub(super) fn trait_uses(&self, uses: &[TraitUse]) -> Option<TokenStream> {
        let one = |used: &TraitUse| {
            let (def, args) = (self.def(&used.def.item), used.args.iter().map(argument));
            quote!(__rt::TraitUse::new(#def, &[#(#args),*]))
        };
        list_field("traits", uses.iter().map(one))
    }
}

fn argument(arg: &TraitArg) -> TokenStream {
    match arg {
        TraitArg::Int(value) => quote!(__rt::TraitArg::Int(#value)),
        TraitArg::Str(text) => quote!(__rt::TraitArg::Str(#text)),
        TraitArg::Strs(texts) => quote!(__rt::TraitArg::Strs(&[#(#texts),*])),
        TraitArg::Field(field) => {
            let field = place(*field);
            quote!(__rt::TraitArg::Field(::tomlir::Field::new(#field)))
        }
        TraitArg::Fields(fields) => {
            let fields = fields.iter().copied().map(place);
            quote!(__rt::TraitArg::Fields(&[#(::tomlir::Field::new(#fields)),*]))
        }
    }
}
