//! An op's builders. What is required is an argument, so leaving it out does not compile.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{TokenStreamExt, format_ident, quote};

use super::{Emitter, allow_many_arguments, index};
use crate::lists::CollectVec;
use crate::model::{Arity, AttrRole, Op, OpHook, Place, Presence, Rule};
use crate::names;

/// One part of an op, as a builder takes it.
struct Part {
    name: Ident,
    /// What the docs call it.
    noun: String,
    /// Its arguments, which may borrow for `'a`.
    inputs: TokenStream,
    /// The call on `Parts` that stores them.
    store: TokenStream,
    is_required: bool,
}

impl Part {
    fn new(field: &str, is_required: bool, ty: &TokenStream, store: impl FnOnce(&Ident) -> TokenStream) -> Self {
        let name = names::ident(&names::accessor(field));
        Self { inputs: quote!(#name: #ty), store: store(&name), noun: format!("`{field}`"), name, is_required }
    }
}

impl Emitter<'_> {
    /// The methods of the op's handle, and the builder struct if it needs one.
    pub(super) fn builders(&self, op: &Op) -> (TokenStream, Option<TokenStream>) {
        let parts = [operands(op), self.attributes(op), successors(op), result_types(op), regions(op)];
        let (required, optional): (Vec<_>, Vec<_>) = parts.into_iter().flatten().partition(|part| part.is_required);
        let taken = op.field_names().map(|name| names::accessor(name)).collect_vec();
        let (b, local) = (names::fresh("b", &taken), names::fresh("parts", &taken));
        let (inputs, stores): (Vec<_>, Vec<_>) = required.iter().map(|part| (&part.inputs, &part.store)).unzip();
        let mutable = (!required.is_empty()).then(|| quote!(mut));
        let gather = quote!(let #mutable #local = __rt::Parts::new(<Self as __rt::Defined>::DEF); #(#local.#stores;)*);

        let (visibility, prefix) =
            if op.default_builders { (quote!(pub), "") } else { (quote!(#[allow(dead_code)]), "raw_") };
        let build = format_ident!("{prefix}build");
        let builder = format_ident!("{prefix}builder");
        let deprecated = op.deprecated.as_ref().map(|note| quote!(#[deprecated(note = #note)]));
        let allow = allow_many_arguments(required.len() + 1);
        let attributes = quote!(#[inline] #deprecated #allow #visibility);
        let builder_type = format_ident!("{}Builder", op.item.rust_name);
        let elided = inputs.iter().map(|input| without_lifetime(input)).collect_vec();
        let mut methods = quote! {
            /// Builds one from the parts that it must have.
            #attributes fn #build(#b: &mut ::tomlir::Builder<'_> #(, #elided)*) -> Self {
                #gather
                Self(#local.build(#b))
            }
        };
        if optional.is_empty() {
            return (methods, None);
        }
        methods.extend(quote! {
            /// Starts one from the parts that it must have, to be given more.
            #attributes fn #builder<'a>(#(#inputs),*) -> #builder_type<'a> {
                #gather
                #builder_type(#local)
            }
        });
        (methods, Some(builder_struct(op, &builder_type, &optional)))
    }

    fn attributes(&self, op: &Op) -> Vec<Part> {
        let fields = op.attributes.iter().enumerate().filter(|(_, field)| field.role != AttrRole::SegmentSizes);
        let parts = fields.map(|(slot, field)| {
            let (slot, value) = (index(slot), self.attribute_value(&field.constraint));
            Part::new(
                &field.name,
                matches!(field.presence, Presence::Required),
                &value.input(false, &quote!('a)),
                |name| {
                    let store = value.store(name, false);
                    quote!(attribute(#slot, #store))
                },
            )
        });
        parts.collect_vec()
    }
}

/// `'a` is only needed where a part outlives the call.
fn without_lifetime(tokens: &TokenStream) -> TokenStream {
    let (mut out, mut rest) = (TokenStream::new(), tokens.clone().into_iter());
    while let Some(token) = rest.next() {
        match token {
            TokenTree::Punct(punct) if punct.as_char() == '\'' => drop(rest.next()),
            TokenTree::Group(group) => out.append(Group::new(group.delimiter(), without_lifetime(&group.stream()))),
            other => out.append(other),
        }
    }
    out
}

fn builder_struct(op: &Op, name: &Ident, optional: &[Part]) -> TokenStream {
    let handle = names::ident(&op.item.rust_name);
    let setters = optional.iter().map(|Part { name, noun, inputs, store, .. }| {
        let doc = format!(" Gives it {noun}.");
        quote!(#[doc = #doc] #[inline] pub fn #name(mut self, #inputs) -> Self { self.0.#store; self })
    });
    let doc = format!(" A [`{handle}`] that is being put together.");
    let (visibility, allow) =
        if op.default_builders { (quote!(pub), None) } else { (quote!(), Some(quote!(#[allow(dead_code)]))) };
    quote! {
        #[doc = #doc]
        #[must_use]
        #allow #visibility struct #name<'a>(__rt::Parts<'a>);

        #allow
        impl<'a> #name<'a> {
            #(#setters)*

            /// Makes the op, and inserts it.
            #[inline]
            pub fn build(self, b: &mut ::tomlir::Builder<'_>) -> #handle { #handle(self.0.build(b)) }
        }
    }
}

fn operands(op: &Op) -> Vec<Part> {
    let value = quote!(::tomlir::Value);
    let parts = op.operands.iter().enumerate().map(|(position, field)| {
        let (ty, method) = match field.arity {
            Arity::Single | Arity::Optional => (value.clone(), quote!(operand)),
            Arity::Variadic => (quote!(&'a [#value]), quote!(operands)),
            Arity::Nested { .. } => (quote!(&'a [&'a [#value]]), quote!(nested_operands)),
        };
        let position = index(position);
        Part::new(&field.name, field.arity != Arity::Optional, &ty, |name| quote!(#method(#position, #name)))
    });
    parts.collect_vec()
}

fn successors(op: &Op) -> Vec<Part> {
    let parts = op.successors.iter().map(|field| match field.arity {
        Arity::Single => Part::new(&field.name, true, &quote!(::tomlir::Block), |name| quote!(successors(&[#name]))),
        _ => Part::new(&field.name, true, &quote!(&'a [::tomlir::Block]), |name| quote!(successors(#name))),
    });
    parts.collect_vec()
}

/// Those that neither a relation nor the `infer` hook gives.
fn result_types(op: &Op) -> Vec<Part> {
    let steps = op.built_results();
    let is_given =
        |position| !op.has_hook(OpHook::Infer) && !steps.iter().any(|step| step.target == Place::Result(position));
    let parts = op.results.iter().enumerate().filter(|(position, _)| is_given(*position)).map(|(position, field)| {
        let position = index(position);
        let part = if field.arity == Arity::Variadic {
            Part::new(&field.name, true, &quote!(&'a [::tomlir::Type]), |name| quote!(result_types(#position, #name)))
        } else {
            let ty = quote!(impl ::core::convert::Into<::tomlir::Type>);
            Part::new(
                &field.name,
                field.arity == Arity::Single,
                &ty,
                |name| quote!(result_type(#position, #name.into())),
            )
        };
        Part { noun: format!("the result `{}`, of this type", field.name), ..part }
    });
    parts.collect_vec()
}

fn regions(op: &Op) -> Vec<Part> {
    let parts = op.regions.iter().enumerate().map(|(position, field)| {
        let gives_arguments =
            |rule: &Rule| matches!(rule, Rule::Derived(rule) if rule.target == Place::Arguments(position));
        let are_types_known = op.relations.iter().any(|relation| gives_arguments(&relation.rule));
        let types = if are_types_known {
            (None, quote!(::core::option::Option::None))
        } else if op.prelude_trait("NoRegionArguments").is_some() {
            (None, super::some(quote!(&[])))
        } else {
            (Some(quote!(argument_types: &'a [::tomlir::Type],)), super::some(quote!(argument_types)))
        };
        let ((input, argument), position) = (types, index(position));
        let another = if field.arity == Arity::Single { "an entry block in" } else { "one more region of" };
        Part {
            name: names::ident(&names::accessor(&field.name)),
            noun: format!("{another} `{}`, which `fill` fills, given the block's arguments", field.name),
            inputs: quote!(#input fill: impl ::core::ops::FnOnce(&mut ::tomlir::Builder<'_>, &[::tomlir::Value]) + 'a),
            store: quote!(body(#position, #argument, ::std::boxed::Box::new(fill))),
            is_required: false,
        }
    });
    parts.collect_vec()
}
