//! Constraints: each becomes one predicate, shared by all the fields that have it.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Emitter, docs, hook};
use crate::lists::CollectVec;
use crate::model::{
    Argument, Build, Constraint, ConstraintDef, ConstraintParameter, Owner, Predicate, Section, Subject,
};
use crate::names;

/// What a predicate is given: the context or the IR, and its subject.
fn inputs(subject: Subject) -> (TokenStream, TokenStream) {
    match subject {
        Subject::Type => (quote!(::tomlir::Context), quote!(::tomlir::Type)),
        Subject::Attribute => (quote!(::tomlir::Context), quote!(::tomlir::Attribute)),
        Subject::Region => (quote!(::tomlir::Ir), quote!(::tomlir::Region)),
    }
}

fn check_type(subject: Subject) -> TokenStream {
    let (context, erased) = inputs(subject);
    quote!(fn(&#context, #erased) -> bool)
}

impl Emitter<'_> {
    /// An expression for the `&'static` table of `constraint`.
    pub(crate) fn constraint(&mut self, constraint: &Constraint) -> TokenStream {
        let (summary, check) = (&constraint.summary, self.check(constraint));
        let value = quote!(__rt::Constraint { summary: #summary, check: #check });
        let key = format!("{:?} {value}", constraint.subject);
        let name = self.constraints.get(&key).cloned().unwrap_or_else(|| {
            let check_type = check_type(constraint.subject);
            self.add_table("constraint", &quote!(__rt::Constraint<#check_type>), &value)
        });
        self.constraints.insert(key, name.clone());
        quote!(&#name)
    }

    /// A closure that tells whether something meets `constraint`.
    pub(crate) fn check(&self, constraint: &Constraint) -> TokenStream {
        self.test(&constraint.predicate).map_or_else(|| quote!(|_, _| true), |test| quote!(|cx, it| #test))
    }

    /// An expression in `cx` and `it`, or `None` if it always holds.
    fn test(&self, predicate: &Predicate) -> Option<TokenStream> {
        match predicate {
            Predicate::Always => None,
            Predicate::Is(item) => {
                let path = self.path(item);
                Some(if item.section == Section::Trait {
                    quote!(it.has_trait::<#path>(cx))
                } else {
                    quote!(it.is::<#path>(cx))
                })
            }
            Predicate::Enum(def) => {
                let def = self.def(&def.item);
                Some(quote!(#def.value_of(cx, it).is_some()))
            }
            Predicate::Hook(item, arguments) => {
                let path = self.path(item);
                let arguments = arguments.iter().map(|argument| self.argument(argument));
                Some(quote!(#path::check(cx, it #(, #arguments)*)))
            }
            Predicate::All(parts) => {
                let tests = parts.iter().filter_map(|part| self.operand(part)).collect_vec();
                let only = parts.iter().filter(|_| tests.len() == 1).find_map(|part| self.test(part));
                only.or_else(|| (!tests.is_empty()).then(|| joined(&tests, &quote!(&&))))
            }
            Predicate::Any(parts) => {
                let tests = parts.iter().map(|part| self.test(part)).try_collect_vec()?;
                Some(joined(&tests, &quote!(||)))
            }
            Predicate::Not(inner) => {
                let test = self.test(inner).unwrap_or_else(|| {
                    quote!({
                        let _ = (cx, it);
                        true
                    })
                });
                Some(quote!(!(#test)))
            }
        }
    }

    /// As [`test`](Self::test), fit to stand beside `&&`.
    fn operand(&self, predicate: &Predicate) -> Option<TokenStream> {
        let test = self.test(predicate)?;
        let has_or = test
            .clone()
            .into_iter()
            .any(|token| matches!(token, proc_macro2::TokenTree::Punct(punct) if punct.as_char() == '|'));
        Some(if has_or { quote!((#test)) } else { test })
    }

    fn argument(&self, argument: &Argument) -> TokenStream {
        let int = |value: &i64| proc_macro2::Literal::i64_unsuffixed(*value);
        match argument {
            Argument::Int(value) => quote::ToTokens::into_token_stream(int(value)),
            Argument::Ints(values) => {
                let values = values.iter().map(int);
                quote!(&[#(#values),*])
            }
            Argument::Str(text) => quote!(#text),
            Argument::Constraint(constraint) => self.check(constraint),
        }
    }

    /// A `fn(&Context) -> Type`.
    pub(crate) fn build_type(&self, build: &Build) -> TokenStream {
        match build {
            Build::Plain(item) => {
                let path = self.path(item);
                quote!(|cx| *#path::new(cx))
            }
            Build::Hook(item, arguments) => {
                let path = self.path(item);
                let arguments = arguments.iter().map(|argument| self.argument(argument));
                if arguments.len() == 0 { quote!(#path::build) } else { quote!(|cx| #path::build(cx #(, #arguments)*)) }
            }
        }
    }

    /// The markers and hook traits of the constraints that have hooks.
    pub(super) fn constraints(&mut self) {
        for def in self.dialect.constraints.iter().filter(|def| def.has_check || def.has_build) {
            self.constraint_def(def);
        }
    }

    fn constraint_def(&mut self, def: &ConstraintDef) {
        let Some(sample) = def.sample.get() else { return };
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let (cx, it) = match sample.subject {
            Subject::Type => ("cx", "ty"),
            Subject::Attribute => ("cx", "attr"),
            Subject::Region => ("ir", "region"),
        };
        let (cx, it) = (names::fresh(cx, &taken), names::fresh(it, &taken));
        let (context, erased) = inputs(sample.subject);
        let arguments = taken.iter().map(|name| names::ident(name)).collect_vec();
        let types = def.parameters.iter().map(|parameter| parameter_type(parameter.1)).collect_vec();
        let (mut hooks, mut entries) = (Vec::new(), Vec::new());
        if def.has_check {
            let check = hook(&def.item, "check");
            let class = sample.class.as_ref().map(|class| self.path(class));
            let call = quote!(#check(#cx, #it #(, #arguments)*));
            let body = if class.is_some() { quote!(#it.cast(#cx).is_some_and(|#it| #call)) } else { call };
            let typed = class.unwrap_or_else(|| erased.clone());
            hooks.push(quote! {
                /// Whether it meets the constraint.
                fn check(#cx: &#context, #it: #typed #(, #arguments: #types)*) -> bool;
            });
            entries.push(quote!(pub fn check(#cx: &#context, #it: #erased #(, #arguments: #types)*) -> bool { #body }));
        }
        if def.has_build {
            let (build, signature) = (
                hook(&def.item, "build"),
                quote!(fn build(#cx: &::tomlir::Context #(, #arguments: #types)*) -> ::tomlir::Type),
            );
            hooks.push(quote! {
                /// The one type that meets the constraint.
                #signature;
            });
            entries.push(quote!(pub #signature { #build(#cx #(, #arguments)*) }));
        }
        let name = names::ident(&def.item.rust_name);
        let doc = docs::attributes(&def.item.docs, &format!("The `{name}` constraint."));
        // ODS has names such as `BF16`.
        let allow = (def.item.owner == Owner::Prelude).then(|| quote!(#[allow(non_camel_case_types)]));
        self.items.extend(quote! {
            #doc #allow
            pub struct #name;

            impl #name { #(#[doc(hidden)] #[inline] #entries)* }
        });
        self.hooks_trait(&def.item, &hooks);
    }
}

/// `tests` with `operator` between them. A long chain is halved, since its readers recurse on each link.
fn joined(tests: &[TokenStream], operator: &TokenStream) -> TokenStream {
    const MAX_LINKS: usize = 16;
    match tests {
        [] => TokenStream::new(),
        [first, rest @ ..] if rest.len() <= MAX_LINKS => quote!(#first #(#operator #rest)*),
        _ => {
            let (left, right) = tests.split_at(tests.len() / 2);
            let (left, right) = (joined(left, operator), joined(right, operator));
            quote!((#left) #operator (#right))
        }
    }
}

fn parameter_type(kind: ConstraintParameter) -> TokenStream {
    match kind {
        ConstraintParameter::Int => quote!(i64),
        ConstraintParameter::Ints => quote!(&[i64]),
        ConstraintParameter::Str => quote!(&str),
        ConstraintParameter::One(subject) | ConstraintParameter::AnyOf(subject) => check_type(subject),
    }
}
