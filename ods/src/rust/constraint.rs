//! The named constraints that have hooks: a marker, and a trait to implement for it.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, Spell, docs, hook, hooks_struct, index};
use crate::model::NamedConstraint;
use crate::support::{CollectVec, Text, names};
use crate::syntax::{ConstraintHook, ConstraintParameter, Keyword, Subject};
use crate::tables::{ConstraintHooks, Tables};

/// What a predicate is given: the context or the IR, and its subject.
fn inputs(subject: Subject) -> (TokenStream, TokenStream) {
    match subject {
        Subject::Type => (quote!(__tomlir::Context), quote!(__tomlir::Type)),
        Subject::Attribute => (quote!(__tomlir::Context), quote!(__tomlir::Attribute)),
        Subject::Region => (quote!(__tomlir::Ir), quote!(__tomlir::Region)),
    }
}

/// A parameter's Rust type, and the method of `ConstraintArg` that gives it.
fn parameter(kind: ConstraintParameter) -> (TokenStream, TokenStream) {
    match (kind, kind.subject()) {
        (_, Some(subject)) => {
            let ((context, erased), getter) = (inputs(subject), names::ident(&format!("{subject}_check")));
            (quote!(fn(&#context, #erased) -> bool), quote!(#getter))
        }
        (ConstraintParameter::Int, _) => (quote!(i64), quote!(int)),
        (ConstraintParameter::Ints, _) => (quote!(&[i64]), quote!(ints)),
        _ => (quote!(&str), quote!(str)),
    }
}

impl Emitter<'_> {
    pub(super) fn constraints(&mut self, tables: &Tables) {
        for def in self.dialect.constraints.iter().filter(|def| !def.hooks.is_empty()) {
            self.constraint_items(def);
        }
        self.define("ConstraintDef", &tables.constraints);
    }

    fn constraint_items(&mut self, def: &NamedConstraint) {
        let name = names::ident(&def.entry.rust_name);
        let doc = docs::attributes(&def.entry.docs, &format!("The `{name}` constraint."));
        // ODS has names such as `BF16`.
        let allow = def.entry.is_in_prelude().then(|| quote!(#[allow(non_camel_case_types)]));
        self.items.extend(quote!(#doc #allow pub struct #name;));

        let Some(sample) = def.sample.get() else { return };
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let (cx, it) = match sample.subject {
            Subject::Type => ("cx", "ty"),
            Subject::Attribute => ("cx", "attr"),
            Subject::Region => ("ir", "region"),
        };
        let (cx, it) = (names::fresh(cx, &taken), names::fresh(it, &taken));
        let (context, erased) = inputs(sample.subject);
        let typed = sample.class.as_ref().map_or(erased, |class| self.path(class));
        let arguments = taken.iter().map(|name| names::ident(name)).collect_vec();
        let types = def.parameters.iter().map(|found| parameter(found.1).0).collect_vec();
        let allow = super::allow_many_arguments(arguments.len() + 2);
        let signature = |hook: &ConstraintHook| match hook {
            ConstraintHook::Check => quote! {
                /// Whether it meets the constraint.
                #allow
                fn check(#cx: &#context, #it: #typed #(, #arguments: #types)*) -> bool;
            },
            ConstraintHook::Build => quote! {
                /// The one type that meets the constraint.
                #allow
                fn build(#cx: &__tomlir::Context #(, #arguments: #types)*) -> __tomlir::Type;
            },
        };
        self.hooks_trait(&def.entry, &def.hooks.iter().map(signature).collect_vec());
    }
}

impl Spell for ConstraintHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let def = emitter.dialect.constraints.iter().find(|def| def.entry == self.of);
        let Some((def, sample)) = def.and_then(|def| Some((def, def.sample.get()?))) else {
            return hooks_struct("ConstraintHooks", &[]);
        };
        let argument = |(position, found): (usize, &(Text, ConstraintParameter))| {
            let (position, getter) = (index(position), parameter(found.1).1);
            quote!(_args[#position].#getter())
        };
        let arguments = def.parameters.iter().enumerate().map(argument).collect_vec();
        let function = |&kind: &ConstraintHook| {
            let hook = hook(&self.of, kind.word());
            if kind == ConstraintHook::Build {
                return (kind.word(), quote!(&|cx, _args| #hook(cx #(, #arguments)*)));
            }
            let (subject, call) =
                (names::ident(&names::camel(sample.subject.word())), quote!(#hook(cx, it #(, #arguments)*)));
            let holds = if sample.class.is_some() { quote!(it.cast(cx).is_some_and(|it| #call)) } else { call };
            (
                kind.word(),
                quote!(&|subject, _args| match subject { __rt::Subject::#subject(cx, it) => #holds, _ => false }),
            )
        };
        hooks_struct("ConstraintHooks", &self.names.iter().map(function).collect_vec())
    }
}
