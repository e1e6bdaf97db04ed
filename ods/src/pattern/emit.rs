//! Patterns, as the runtime's tables, and the trait of their hooks.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Hook, Input, Pattern, Register, Role, Step};
use crate::emit::{Emitter, index, list_field, option, value};
use crate::model::Subject;
use crate::names;

impl Emitter<'_> {
    /// The `patterns` field of the dialect's table.
    pub(crate) fn patterns(&mut self) -> Option<TokenStream> {
        let patterns = &self.dialect.patterns;
        if !patterns.hooks.is_empty() {
            let methods = patterns.hooks.iter().map(signature);
            let (marker, hooks) = self.pattern_hooks();
            self.items.extend(quote! {
                /// What the hooks of the spec's patterns are implemented for.
                pub(crate) struct #marker;

                /// The conditions and computed attributes of the spec's patterns.
                pub(crate) trait #hooks { #(#methods)* }
            });
        }
        list_field("patterns", patterns.all.iter().map(|pattern| self.pattern(pattern)))
    }

    /// The struct, and the trait that it implements.
    fn pattern_hooks(&self) -> (Ident, Ident) {
        let marker = names::patterns_marker(&self.dialect.name);
        (names::ident(&marker), format_ident!("{marker}Hooks"))
    }

    fn pattern(&self, pattern: &Pattern) -> TokenStream {
        let Pattern { benefit, is_canonical, .. } = pattern;
        let name = format!("{}.{}", self.dialect.name, pattern.name);
        let root = self.def(&pattern.root);
        let steps = pattern.steps.iter().map(|step| self.step(step));
        let replacement = list(&pattern.replacement);
        quote!(__rt::PatternDef::new(#name, #benefit, #is_canonical, #root, &[#(#steps),*], #replacement))
    }

    fn step(&self, step: &Step) -> TokenStream {
        let at = |position: &usize| quote::ToTokens::into_token_stream(index(*position));
        let maybe = |position: &Option<usize>| option(position.map(index));
        let (variant, fields) = match step {
            Step::Operands(op, field) => ("Operands", vec![at(op), at(field)]),
            Step::Results(op, field) => ("Results", vec![at(op), maybe(field)]),
            Step::Attribute(op, slot) => ("Attribute", vec![at(op), at(slot)]),
            Step::Definition(values, op) => ("Definition", vec![at(values), self.def(op)]),
            Step::Constant(value) => ("Constant", vec![at(value)]),
            Step::TypesOf(source) => ("TypesOf", vec![at(source)]),
            Step::Type(build) => ("Type", vec![self.build_type(build)]),
            Step::Literal(op, slot, literal) => ("Literal", vec![self.def(op), at(slot), value::literal(literal)]),
            Step::TypedLiteral(ty, literal) => ("TypedLiteral", vec![maybe(ty), value::literal(literal)]),
            Step::Equal(left, right) => ("Equal", vec![at(left), at(right)]),
            Step::Meets(subject, constraint) => {
                let variant = if constraint.subject == Subject::Type { "TypesMeet" } else { "AttributeMeets" };
                (variant, vec![at(subject), self.check(constraint)])
            }
            Step::UseCount(values, count) => ("UseCount", vec![at(values), at(count)]),
            Step::Not(inner) => {
                let inner = self.step(inner);
                ("Not", vec![quote!(&#inner)])
            }
            Step::Hook(hook, registers) => {
                let hook = &self.dialect.patterns.hooks[*hook];
                (
                    if hook.role == Role::Condition { "Condition" } else { "Compute" },
                    vec![call(hook, registers, self.pattern_hooks())],
                )
            }
            Step::Materialize(attribute, ty) => ("Materialize", vec![at(attribute), maybe(ty)]),
            Step::Build { op, operands, attributes, types } => {
                let operands = operands.iter().map(|group| list(group));
                let (slots, values): (Vec<_>, Vec<_>) =
                    attributes.iter().map(|(slot, value)| (at(slot), at(value))).unzip();
                let operands = quote!(&[#(#operands),*]);
                let attributes = quote!(&[#((#slots, #values)),*]);
                ("Build", vec![self.def(op), operands, attributes, option(types.as_deref().map(list))])
            }
        };
        let variant = names::ident(variant);
        quote!(__rt::PatternStep::#variant(#(#fields),*))
    }
}

fn list(registers: &[Register]) -> TokenStream {
    let registers = registers.iter().copied().map(index);
    quote!(&[#(#registers),*])
}

fn signature(hook: &Hook) -> TokenStream {
    let attribute = quote!(::core::option::Option<::tomlir::Attribute>);
    let inputs = hook.inputs.iter().enumerate().map(|(position, input)| {
        let (stem, ty) = match input {
            Input::Value => ("value", quote!(::tomlir::Value)),
            Input::Values => ("values", quote!(&[::tomlir::Value])),
            Input::Attribute => ("attribute", quote!(::tomlir::Attribute)),
            Input::OptionalAttribute => ("attribute", attribute.clone()),
            Input::Type => ("ty", quote!(::tomlir::Type)),
        };
        let name = format_ident!("{stem}_{position}");
        quote!(#name: #ty)
    });
    let (doc, output) = match hook.role {
        Role::Condition => (" Whether a pattern may apply.", quote!(bool)),
        Role::Attribute => {
            (" An attribute for a pattern, or `None` if the pattern is not to apply.", attribute.clone())
        }
    };
    let name = names::ident(&names::snake(&hook.name));
    let allow = crate::emit::allow_many_arguments(hook.inputs.len() + 1);
    quote!(#[doc = #doc] #allow fn #name(ir: &::tomlir::Ir #(, #inputs)*) -> #output;)
}

/// A closure that calls `hook`, and gives `None` where an item is not what the hook takes.
fn call(hook: &Hook, registers: &[Register], (marker, hooks): (Ident, Ident)) -> TokenStream {
    let arguments = hook.inputs.iter().zip(registers).map(|(input, &register)| {
        let register = index(register);
        match input {
            Input::Value => quote!(items[#register].value()?),
            Input::Values => quote!(items[#register].values()),
            Input::Attribute => quote!(items[#register].attribute()?),
            Input::OptionalAttribute => quote!(items[#register].attribute()),
            Input::Type => quote!(items[#register].ty()?),
        }
    });
    let name = names::ident(&names::snake(&hook.name));
    let items = if registers.is_empty() { quote!(_) } else { quote!(items) };
    let call = quote!(<#marker as #hooks>::#name(ir #(, #arguments)*));
    match hook.role {
        Role::Condition => quote!(|ir, #items| ::core::option::Option::Some(#call)),
        Role::Attribute => quote!(|ir, #items| #call),
    }
}
