//! What a custom directive expands to: a trait for the user, and the glue between it and the runtime.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::value::RustValue;
use super::{Emitter, Spell, index, some};
use crate::model::{Directive, DirectiveHost, DirectiveParameter, DirectiveValue, FieldValue, Parameter};
use crate::support::{CollectVec, names};
use crate::tables::{Arity, Entry, IsNextHook, OpDirectiveRef, ParametricDirectiveRef};

/// How one parameter shows in the trait, and gets to and from the runtime's `call`.
struct Passing {
    parse_type: TokenStream,
    print_type: TokenStream,
    /// An expression for a parameter that is given to `parse`, or statements for one that it returns.
    parse: TokenStream,
    print: TokenStream,
}

fn static_name(directive: &Entry) -> Ident {
    format_ident!("DIRECTIVE_{}", names::shouty(&directive.rust_name))
}

fn method(directive: &Entry, name: &str) -> TokenStream {
    let (marker, hooks) = (names::ident(&directive.rust_name), format_ident!("{}Directive", directive.rust_name));
    let name = names::own(name);
    quote!(<#marker as #hooks>::#name)
}

macro_rules! spell_as_reference {
    ($($ty:ty: $target:expr;)*) => {$(
        impl Spell for $ty {
            fn spell(&self, _: &mut Emitter<'_>) -> String {
                let target = $target(&self.0);
                format!("&{target}")
            }
        }
    )*};
}

spell_as_reference! {
    OpDirectiveRef: static_name;
    ParametricDirectiveRef: static_name;
    IsNextHook: |directive| method(directive, "is_next");
}

impl Directive {
    fn parameter_names(&self) -> Vec<Ident> {
        let mut taken = ["parser", "printer", "call", "cx"].map(String::from).to_vec();
        let fresh = |parameter: &DirectiveParameter| {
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

        let (parser, printer) =
            if self.host == DirectiveHost::Op { ("OpParser", "OpPrinter") } else { ("Parser", "Printer") };
        let (parser, printer) = (names::ident(parser), names::ident(printer));
        let inputs = given.iter().map(|(_, name, Passing { parse_type, .. })| quote!(#name: #parse_type));
        let output = tuple(returned.iter().map(|(.., passing)| passing.parse_type.clone()).collect_vec());
        let printed = all.iter().map(|(_, name, Passing { print_type, .. })| quote!(#name: #print_type));
        let is_next = self.opens_a_group.then(|| {
            quote! {
                /// Whether the directive's text is next. It reads nothing.
                fn is_next(parser: &mut __tomlir::text::Parser<'_>) -> bool;
            }
        });
        let marker = names::ident(&self.entry.rust_name);
        let hooks = format_ident!("{}Directive", self.entry.rust_name);
        let doc = format!(" The directive `custom<{}>`.", self.entry.name);
        emitter.items.extend(quote! {
            #[doc = #doc]
            pub(crate) struct #marker;

            #[doc = #doc]
            #[allow(clippy::too_many_arguments, clippy::type_complexity, reason = "the spec decides the signatures")]
            pub(crate) trait #hooks {
                #is_next
                /// Reads the directive's text, and gives the arguments that are not a `ref`.
                fn parse(parser: &mut __tomlir::text::#parser<'_>, #(#inputs),*) -> __tomlir::Result<#output>;
                /// Writes the directive's text.
                fn print(printer: &mut __tomlir::text::#printer<'_>, #(#printed),*);
            }
        });

        let table = static_name(&self.entry);
        let kind = names::own(if self.host == DirectiveHost::Op { "OpDirective" } else { "ParametricDirective" });
        let parse = method(&self.entry, "parse");
        let print = method(&self.entry, "print");
        let pattern = tuple(returned.iter().map(|(_, name, _)| quote!(#name)).collect_vec());
        let loads = given.iter().map(|entry| &entry.2.parse);
        let stores = returned.iter().map(|entry| &entry.2.parse);
        let (shown, done) = (all.iter().map(|entry| &entry.2.print), some(quote!(())));
        emitter.private_items.extend(quote! {
            static #table: __rt::#kind = __rt::#kind {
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

impl Emitter<'_> {
    pub(super) fn directives(&mut self, host: DirectiveHost) {
        for directive in self.dialect.formats.directives.iter().filter(|directive| directive.host == host) {
            directive.emit(self);
        }
    }
}

fn passing(emitter: &Emitter<'_>, parameter: &DirectiveParameter, name: &Ident, at: usize) -> Passing {
    let at = index(at);
    let at = quote!(#at);
    match &parameter.value {
        DirectiveValue::Text => {
            let (ty, text) = (quote!(&'static str), quote!(_call.text(#at)));
            Passing { parse_type: ty.clone(), print_type: ty, parse: text.clone(), print: text }
        }
        DirectiveValue::Field(FieldValue::Attribute(class), arity) => {
            let ty = class.as_ref().map_or_else(|| quote!(__tomlir::Attribute), |class| emitter.path(class));
            let cast = class.as_ref().map(|_| quote!(.and_then(|attr| attr.cast::<#ty>(_cx))));
            let found = quote!(_call.attribute(_cx, #at) #cast);
            let is_single = *arity == Arity::Single;
            let parse = match (parameter.is_given, is_single) {
                (true, true) => quote!(_call.required(parser, #found)?),
                (true, false) => found.clone(),
                (false, _) => {
                    let value = if is_single { some(name) } else { quote!(#name) };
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
        DirectiveValue::Field(value, arity) => field_passing(value, *arity, parameter.is_given, name, &at),
        DirectiveValue::Parameter(of) => parameter_passing(emitter, of, parameter.is_given, name, &at),
    }
}

fn field_passing(value: &FieldValue, arity: Arity, is_given: bool, name: &Ident, at: &TokenStream) -> Passing {
    let same = |ty: TokenStream| (ty.clone(), ty);
    let (method, (read, shown)) = match value {
        FieldValue::Operand => ("operands", (quote!(__tomlir::text::Operand), quote!(__tomlir::Value))),
        FieldValue::Argument => ("arguments", (quote!(__tomlir::text::Argument), quote!(__tomlir::Value))),
        FieldValue::Type => ("types", same(quote!(__tomlir::Type))),
        FieldValue::Region => ("regions", same(quote!(__tomlir::Region))),
        FieldValue::Successor => ("successors", same(quote!(__tomlir::Block))),
        FieldValue::DictionaryEntry | FieldValue::Attribute(_) => ("entries", same(quote!(__tomlir::NamedAttribute))),
    };
    let method = if matches!(arity, Arity::Nested(_)) { "operand_lists" } else { method };
    let (get, set) = (names::ident(method), format_ident!("set_{method}"));
    let borrowed = |entry: &TokenStream| match arity {
        Arity::Single => entry.clone(),
        Arity::Optional => quote!(::core::option::Option<#entry>),
        Arity::Variadic => quote!(&[#entry]),
        Arity::Nested(_) => quote!(&[&[#entry]]),
    };
    let parse_type = match arity {
        Arity::Variadic if !is_given => quote!(::std::vec::Vec<#read>),
        Arity::Nested(_) if !is_given => quote!(::std::vec::Vec<::std::vec::Vec<#read>>),
        _ => borrowed(&read),
    };
    let narrowed = |all: TokenStream| match arity {
        Arity::Single | Arity::Optional => quote!(#all.first().copied()),
        _ => quote!(&#all[..]),
    };
    let found = narrowed(quote!(_call.#get(#at)));
    let parse = match (is_given, arity) {
        (true, _) if *value == FieldValue::Argument => quote!(&_call.arguments(parser, #at)?[..]),
        (true, Arity::Single) => quote!(_call.required(parser, #found)?),
        (true, Arity::Nested(_)) => narrowed(quote!(_call.#get(_cx, #at))),
        (true, _) if *value == FieldValue::DictionaryEntry => narrowed(quote!(_call.#get(_cx))),
        (true, _) => found.clone(),
        (false, Arity::Single) => quote!(_call.#set(#at, [#name]);),
        (false, Arity::Nested(_)) => quote!(_call.#set(_cx, #at, #name);),
        (false, _) if *value == FieldValue::DictionaryEntry => quote!(_call.#set(parser, #at, &#name)?;),
        (false, _) => quote!(_call.#set(#at, #name);),
    };
    let print = if arity == Arity::Single { quote!(#found?) } else { found };
    Passing { parse_type, print_type: borrowed(&shown), parse, print }
}

fn parameter_passing(emitter: &Emitter<'_>, of: &Parameter, is_given: bool, name: &Ident, at: &TokenStream) -> Passing {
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
        RustValue::Slice(entry) => Some(quote!(::std::vec::Vec<#entry>)),
        _ => None,
    };
    let borrow = owned
        .as_ref()
        .map(|_| if of.optional { quote!(let #name = #name.as_deref();) } else { quote!(let #name = &#name[..];) });
    let parse_type = owned.map_or_else(|| print_type.clone(), |ty| RustValue::Plain(ty).output(of.optional));
    let store = value.store(name, of.optional);
    Passing { parse_type, print_type, parse: quote!(#borrow _call.set(#at, #store);), print: loaded }
}
