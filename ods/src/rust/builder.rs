//! An op's builders. What is required is an argument, so leaving it out does not compile.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{TokenStreamExt, format_ident, quote};

use super::{Emitter, allow_many_arguments, docs};
use crate::model::Op;
use crate::support::{CollectVec, names};
use crate::syntax::OpHook;
use crate::tables::{Arity, AttrRole, AttributeId, OperandId, Place, Presence, RegionId, ResultId};

/// A field of an op, as a builder takes it.
struct Input {
    name: Ident,
    /// What the docs call it.
    noun: String,
    /// Its arguments, which may borrow for `'a`.
    arguments: TokenStream,
    /// The call on `OpBuilder` that stores them.
    store: TokenStream,
    is_required: bool,
}

impl Input {
    fn new(field: &str, is_required: bool, ty: &TokenStream, store: impl FnOnce(&Ident) -> TokenStream) -> Self {
        let name = names::ident(&names::accessor(field));
        Self { arguments: quote!(#name: #ty), store: store(&name), noun: format!("`{field}`"), name, is_required }
    }
}

impl Emitter<'_> {
    /// The methods of the op's handle, and the builder struct if it needs one.
    pub(super) fn builders(&self, op: &Op) -> (TokenStream, Option<TokenStream>) {
        let inputs = [operands(op), self.attributes(op), successors(op), result_types(op), regions(op)];
        let (required, optional): (Vec<_>, Vec<_>) = inputs.into_iter().flatten().partition(|input| input.is_required);
        let taken = op.field_names().map(|name| names::accessor(name)).collect_vec();
        let (b, local) = (names::fresh("b", &taken), names::fresh("op", &taken));
        let (inputs, stores): (Vec<_>, Vec<_>) = required.iter().map(|input| (&input.arguments, &input.store)).unzip();
        let mutable = (!required.is_empty()).then(|| quote!(mut));
        let gather = quote!(let #mutable #local = __rt::OpBuilder::of::<Self>(); #(#local.#stores;)*);

        let (visibility, prefix) =
            if op.default_builders { (quote!(pub), "") } else { (quote!(#[allow(dead_code)]), "raw_") };
        let build = format_ident!("{prefix}build");
        let builder = format_ident!("{prefix}builder");
        let deprecated = op.deprecated.as_ref().map(|note| quote!(#[deprecated(note = #note)]));
        let allow = allow_many_arguments(required.len() + 1);
        let attributes = quote!(#[inline] #deprecated #allow #visibility);
        let builder_type = format_ident!("{}Builder", op.entry.rust_name);
        let elided = inputs.iter().map(|input| without_lifetime(input)).collect_vec();
        let about_regions = op.regions.first().map(|region| {
            let (name, method) = (&region.name, names::ident(&names::accessor(&region.name)));
            let call = format!("`Self::{builder}(..).{method}(..).build(b)`");
            docs::lines(&format!("\nIts regions may be left with no block. {call} gives `{name}` one, and fills it."))
        });
        let body = if takes_only_single_values(op) {
            let (operands, types) = required.split_at(op.operands.len());
            let (operands, types) = (operands.iter().map(|input| &input.name), types.iter().map(|input| &input.name));
            quote!(Self(__rt::build_from::<Self>(#b, &[#(#operands),*], &[#(::core::convert::Into::into(#types)),*])))
        } else if optional.is_empty() {
            quote!(#gather Self(#local.build(#b)))
        } else {
            let (names, allow) =
                (required.iter().map(|input| &input.name), deprecated.map(|_| quote!(#[allow(deprecated)])));
            quote!(#allow Self::#builder(#(#names),*).build(#b))
        };
        let mut methods = quote! {
            /// Builds one from the parts that it must have.
            #about_regions
            #attributes fn #build(#b: &mut __tomlir::Builder<'_> #(, #elided)*) -> Self { #body }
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

    fn attributes(&self, op: &Op) -> Vec<Input> {
        let fields = AttributeId::all(&op.attributes)
            .zip(&op.attributes)
            .filter(|(_, field)| field.role != AttrRole::SegmentSizes);
        let inputs = fields.map(|(slot, field)| {
            let value = self.attribute_value(&field.constraint);
            Input::new(
                &field.name,
                matches!(field.presence, Presence::Required),
                &value.input(false, &quote!('a)),
                |name| {
                    let store = value.store(name, false);
                    quote!(attribute(#slot, #store))
                },
            )
        });
        inputs.collect_vec()
    }
}

/// Whether a builder takes just a value for each operand, and a type for each result or for none. Most do, and one call
/// is quicker to compile than one for each input.
fn takes_only_single_values(op: &Op) -> bool {
    let are_single = op.operands.iter().chain(&op.results).all(|field| field.arity == Arity::Single);
    let has_other_fields = !(op.attributes.is_empty() && op.regions.is_empty() && op.successors.is_empty());
    are_single && !has_other_fields && [0, op.results.len()].contains(&result_types(op).len())
}

/// `'a` is only needed where an input outlives the call.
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

fn builder_struct(op: &Op, name: &Ident, optional: &[Input]) -> TokenStream {
    let handle = names::ident(&op.entry.rust_name);
    let setters = optional.iter().map(|Input { name, noun, arguments, store, .. }| {
        let doc = format!(" Gives it {noun}.");
        quote!(#[doc = #doc] #[inline] pub fn #name(mut self, #arguments) -> Self { self.0.#store; self })
    });
    let doc = format!(" A [`{handle}`] that is being put together.");
    let (visibility, allow) =
        if op.default_builders { (quote!(pub), None) } else { (quote!(), Some(quote!(#[allow(dead_code)]))) };
    quote! {
        #[doc = #doc]
        #[must_use]
        #allow #visibility struct #name<'a>(__rt::OpBuilder<'a>);

        #allow
        impl<'a> #name<'a> {
            #(#setters)*

            /// Makes the op, and inserts it.
            #[inline]
            pub fn build(self, b: &mut __tomlir::Builder<'_>) -> #handle { #handle(self.0.build(b)) }
        }
    }
}

fn operands(op: &Op) -> Vec<Input> {
    let value = quote!(__tomlir::Value);
    let inputs = OperandId::all(&op.operands).zip(&op.operands).map(|(position, field)| {
        let (ty, method) = match field.arity {
            Arity::Single | Arity::Optional => (value.clone(), quote!(operand)),
            Arity::Variadic => (quote!(&'a [#value]), quote!(operands)),
            Arity::Nested(_) => (quote!(&'a [&'a [#value]]), quote!(nested_operands)),
        };

        Input::new(&field.name, field.arity != Arity::Optional, &ty, |name| quote!(#method(#position, #name)))
    });
    inputs.collect_vec()
}

fn successors(op: &Op) -> Vec<Input> {
    let inputs = op.successors.iter().map(|field| match field.arity {
        Arity::Single => Input::new(&field.name, true, &quote!(__tomlir::Block), |name| quote!(successors(&[#name]))),
        _ => Input::new(&field.name, true, &quote!(&'a [__tomlir::Block]), |name| quote!(successors(#name))),
    });
    inputs.collect_vec()
}

/// Those that neither a relation nor the `infer` hook gives.
fn result_types(op: &Op) -> Vec<Input> {
    let steps = &op.built_results;
    let is_given =
        |position| !op.has_hook(OpHook::Infer) && !steps.iter().any(|step| step.target == Place::Result(position));
    let inputs = ResultId::all(&op.results).zip(&op.results).filter(|(position, _)| is_given(*position)).map(
        |(position, field)| {
            let input = if field.arity == Arity::Variadic {
                Input::new(
                    &field.name,
                    true,
                    &quote!(&'a [__tomlir::Type]),
                    |name| quote!(result_types(#position, #name)),
                )
            } else {
                let ty = quote!(impl ::core::convert::Into<__tomlir::Type>);
                Input::new(
                    &field.name,
                    field.arity == Arity::Single,
                    &ty,
                    |name| quote!(result_type(#position, #name.into())),
                )
            };
            Input { noun: format!("the result `{}`, of this type", field.name), ..input }
        },
    );
    inputs.collect_vec()
}

fn regions(op: &Op) -> Vec<Input> {
    let inputs = RegionId::all(&op.regions).zip(&op.regions).map(|(position, field)| {
        let are_types_known = op.derivation_of(Place::Arguments(position)).is_some();
        let (input, argument) = if are_types_known {
            (None, quote!(::core::option::Option::None))
        } else if op.prelude_trait("NoRegionArguments").is_some() {
            (None, super::some(quote!(&[])))
        } else {
            (Some(quote!(argument_types: &'a [__tomlir::Type],)), super::some(quote!(argument_types)))
        };

        let another = if field.arity == Arity::Single { "an entry block in" } else { "one more region of" };
        Input {
            name: names::ident(&names::accessor(&field.name)),
            noun: format!("{another} `{}`, which `fill` fills, given the block's arguments", field.name),
            arguments: quote! {
                #input fill: impl ::core::ops::FnOnce(&mut __tomlir::Builder<'_>, &[__tomlir::Value]) + 'a
            },
            store: quote!(body(#position, #argument, ::std::boxed::Box::new(fill))),
            is_required: false,
        }
    });
    inputs.collect_vec()
}
