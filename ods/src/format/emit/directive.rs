//! What a custom directive expands to: a trait for the user, and the glue between it and the runtime.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::emit::value::RustValue;
use crate::emit::{Emitter, index, option, some};
use crate::format::directive::{Directive, Host, Kind, Parameter, Thing};
use crate::lists::CollectVec;
use crate::model::{self, Arity};
use crate::names;

/// How one parameter shows in the trait, and gets to and from the runtime's `call`.
struct Passing {
    parse_type: TokenStream,
    print_type: TokenStream,
    /// An expression for a parameter that is given to `parse`, or statements for one that it returns.
    parse: TokenStream,
    print: TokenStream,
}

impl Directive {
    /// The name of its table.
    pub(super) fn table(&self) -> Ident {
        format_ident!("DIRECTIVE_{}", names::shouty(&self.rust_name))
    }

    pub(super) fn method(&self, name: &str) -> TokenStream {
        let marker = names::ident(&self.rust_name);
        let hooks = format_ident!("{}Directive", self.rust_name);
        let name = names::ident(name);
        quote!(<#marker as #hooks>::#name)
    }

    pub(super) fn step_name(&self) -> Ident {
        names::ident(if self.host == Host::Op { "OpDirective" } else { "ParametricDirective" })
    }

    fn parameter_names(&self) -> Vec<Ident> {
        let mut taken = ["parser", "printer", "call", "cx"].map(String::from).to_vec();
        let fresh = |parameter: &Parameter| {
            let name = names::fresh(&names::accessor(&parameter.name), &taken);
            taken.push(name.to_string().trim_start_matches("r#").to_owned());
            name
        };
        self.parameters.iter().map(fresh).collect_vec()
    }

    fn emit(&self, emitter: &mut Emitter<'_>) {
        let names = self.parameter_names();
        let all = self.parameters.iter().zip(&names).enumerate();
        let all =
            all.map(|(at, (parameter, name))| (parameter, name, passing(emitter, parameter, name, at))).collect_vec();
        let (given, returned): (Vec<_>, Vec<_>) = all.iter().partition(|(parameter, ..)| parameter.is_given);
        let tuple =
            |items: Vec<TokenStream>| if let [only] = &items[..] { only.clone() } else { quote!((#(#items),*)) };

        let (parser, printer) = if self.host == Host::Op { ("OpParser", "OpPrinter") } else { ("Parser", "Printer") };
        let (parser, printer) = (names::ident(parser), names::ident(printer));
        let inputs = given.iter().map(|(_, name, Passing { parse_type, .. })| quote!(#name: #parse_type));
        let output = tuple(returned.iter().map(|(.., passing)| passing.parse_type.clone()).collect_vec());
        let printed = all.iter().map(|(_, name, Passing { print_type, .. })| quote!(#name: #print_type));
        let is_next = self.opens_a_group.then(|| {
            quote! {
                /// Whether the directive's text is next. It reads nothing.
                fn is_next(parser: &mut ::tomlir::text::Parser<'_>) -> bool;
            }
        });
        let marker = names::ident(&self.rust_name);
        let hooks = format_ident!("{}Directive", self.rust_name);
        let doc = format!(" The directive `custom<{}>`.", self.name);
        emitter.items.extend(quote! {
            #[doc = #doc]
            pub(crate) struct #marker;

            #[doc = #doc]
            #[allow(clippy::too_many_arguments, clippy::type_complexity, reason = "the spec decides the signatures")]
            pub(crate) trait #hooks {
                #is_next
                /// Reads the directive's text, and gives the arguments that are not a `ref`.
                fn parse(parser: &mut ::tomlir::text::#parser<'_>, #(#inputs),*) -> ::tomlir::Result<#output>;
                /// Writes the directive's text.
                fn print(printer: &mut ::tomlir::text::#printer<'_>, #(#printed),*);
            }
        });

        let table = self.table();
        let kind = self.step_name();
        let parse = self.method("parse");
        let print = self.method("print");
        let pattern = tuple(returned.iter().map(|(_, name, _)| quote!(#name)).collect_vec());
        let loads = given.iter().map(|entry| &entry.2.parse);
        let stores = returned.iter().map(|entry| &entry.2.parse);
        let (shown, done) = (all.iter().map(|entry| &entry.2.print), some(quote!(())));
        emitter.tables.extend(quote! {
            static #table: __rt::format::#kind = __rt::format::#kind {
                parse: &|parser, _call| {
                    let _cx = parser.context();
                    let #pattern = #parse(parser, #(#loads),*)?;
                    #(#stores)*
                    ::core::result::Result::Ok(())
                },
                print: &|printer, _call| {
                    let _cx = printer.context();
                    #print(printer, #(#shown),*);
                    #done
                },
            };
        });
    }
}

/// The structs, traits and tables of a dialect's directives.
pub(crate) fn emit_directives(emitter: &mut Emitter<'_>) {
    let dialect = emitter.dialect;
    for directive in &dialect.formats.directives {
        directive.emit(emitter);
    }
}

fn passing(emitter: &Emitter<'_>, parameter: &Parameter, name: &Ident, at: usize) -> Passing {
    let at = index(at);
    let at = quote!(#at);
    match &parameter.kind {
        Kind::Text => {
            let (ty, text) = (quote!(&'static str), quote!(_call.text(#at)));
            Passing { parse_type: ty.clone(), print_type: ty, parse: text.clone(), print: text }
        }
        Kind::Field(Thing::Attribute(class), arity) => {
            let ty = class.as_ref().map_or_else(|| quote!(::tomlir::Attribute), |class| emitter.path(class));
            let cast = class.as_ref().map(|_| quote!(.and_then(|attr| attr.cast::<#ty>(_cx))));
            let found = quote!(_call.attribute(_cx, #at) #cast);
            let is_single = *arity == Arity::Single;
            let parse = match (parameter.is_given, is_single) {
                (true, true) => quote!(_call.required(parser, #found)?),
                (true, false) => found.clone(),
                (false, _) => {
                    let value = if is_single { option(Some(name)) } else { quote!(#name) };
                    quote!(_call.set_attribute(parser, #at, #value)?;)
                }
            };
            let ty = if is_single { ty } else { quote!(::core::option::Option<#ty>) };
            Passing {
                parse_type: ty.clone(),
                print_type: ty,
                parse,
                print: if is_single { quote!(#found?) } else { found },
            }
        }
        Kind::Field(thing, arity) => field_passing(thing, *arity, parameter.is_given, name, &at),
        Kind::Parameter(of) => parameter_passing(emitter, of, parameter.is_given, name, &at),
    }
}

fn field_passing(thing: &Thing, arity: Arity, is_given: bool, name: &Ident, at: &TokenStream) -> Passing {
    let same = |ty: TokenStream| (ty.clone(), ty);
    let (method, (read, shown)) = match thing {
        Thing::Operand => ("operands", (quote!(::tomlir::text::Operand), quote!(::tomlir::Value))),
        Thing::Argument => ("arguments", (quote!(::tomlir::text::Argument), quote!(::tomlir::Value))),
        Thing::Type => ("types", same(quote!(::tomlir::Type))),
        Thing::Region => ("regions", same(quote!(::tomlir::Region))),
        Thing::Successor => ("successors", same(quote!(::tomlir::Block))),
        Thing::Entry | Thing::Attribute(_) => ("entries", same(quote!(::tomlir::NamedAttribute))),
    };
    let method = if matches!(arity, Arity::Nested { .. }) { "operand_lists" } else { method };
    let (get, set) = (names::ident(method), format_ident!("set_{method}"));
    let borrowed = |item: &TokenStream| match arity {
        Arity::Single => item.clone(),
        Arity::Optional => quote!(::core::option::Option<#item>),
        Arity::Variadic => quote!(&[#item]),
        Arity::Nested { .. } => quote!(&[&[#item]]),
    };
    let parse_type = match arity {
        Arity::Variadic if !is_given => quote!(::std::vec::Vec<#read>),
        Arity::Nested { .. } if !is_given => quote!(::std::vec::Vec<::std::vec::Vec<#read>>),
        _ => borrowed(&read),
    };
    let narrowed = |all: TokenStream| match arity {
        Arity::Single | Arity::Optional => quote!(#all.first().copied()),
        _ => quote!(&#all[..]),
    };
    let found = narrowed(quote!(_call.#get(#at)));
    let parse = match (is_given, arity) {
        (true, _) if *thing == Thing::Argument => quote!(&_call.arguments(parser, #at)?[..]),
        (true, Arity::Single) => quote!(_call.required(parser, #found)?),
        (true, Arity::Nested { .. }) => narrowed(quote!(_call.#get(_cx, #at))),
        (true, _) if *thing == Thing::Entry => narrowed(quote!(_call.#get(_cx))),
        (true, _) => found.clone(),
        (false, Arity::Single) => quote!(_call.#set(#at, [#name]);),
        (false, Arity::Nested { .. }) => quote!(_call.#set(_cx, #at, #name);),
        (false, _) if *thing == Thing::Entry => quote!(_call.#set(parser, #at, &#name)?;),
        (false, _) => quote!(_call.#set(#at, #name);),
    };
    let print = if arity == Arity::Single { quote!(#found?) } else { found };
    Passing { parse_type, print_type: borrowed(&shown), parse, print }
}

fn parameter_passing(
    emitter: &Emitter<'_>,
    of: &model::Parameter,
    is_given: bool,
    name: &Ident,
    at: &TokenStream,
) -> Passing {
    // Whether it has an interface is only checked once all is read.
    let value = match emitter.parameter_value(of) {
        RustValue::Interface { erased, .. } => RustValue::Plain(erased),
        RustValue::Convertible(ty) => RustValue::Plain(ty),
        value => value,
    };
    let stored = value.stored(of.optional);
    let print_type = value.output(of.optional);
    let loaded = value.load(
        &quote!(<#stored as __rt::FromParam>::from_param(_call.get(#at))),
        of.optional,
        &names::ident("_cx"),
    );
    let owned = match &value {
        _ if is_given => {
            return Passing { parse_type: print_type.clone(), print_type, parse: loaded.clone(), print: loaded };
        }
        RustValue::Str => Some(quote!(::std::string::String)),
        RustValue::Slice(item) => Some(quote!(::std::vec::Vec<#item>)),
        _ => None,
    };
    let borrow = owned
        .as_ref()
        .map(|_| if of.optional { quote!(let #name = #name.as_deref();) } else { quote!(let #name = &#name[..];) });
    let parse_type = owned.map_or_else(|| print_type.clone(), |ty| RustValue::Plain(ty).output(of.optional));
    let store = value.store(name, of.optional);
    Passing { parse_type, print_type, parse: quote!(#borrow _call.set(#at, #store);), print: loaded }
}
