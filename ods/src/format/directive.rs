//! Custom directives: one signature for each name, and the trait and the glue that it expands to.

use std::rc::Rc;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Checker;
use super::lookahead::Guard;
use super::step::{Argument, Item, Step, StepKind};
use super::token::Token;
use crate::emit::value::RustValue;
use crate::emit::{Emitter, index, option, rt, some};
use crate::model::{self, Arity, Dialect, ParamKind};
use crate::names;
use crate::source::Text;

pub(super) struct Directive {
    name: Text,
    rust_name: String,
    host: Host,
    parameters: Vec<Parameter>,
    /// Whether the parser must ask it if it is next.
    opens_a_group: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Host {
    Op,
    Parametric,
}

pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) is_given: bool,
}

pub(super) enum Kind {
    Text,
    Field(Thing, Arity),
    Parameter(model::Parameter),
}

#[derive(PartialEq)]
pub(super) enum Thing {
    Operand,
    Type,
    /// With its handle, if it has one.
    Attribute(Option<Rc<model::Item>>),
    Region,
    Successor,
    Argument,
    Entry,
}

impl Parameter {
    pub(super) fn text(text: &str) -> (Argument, Self) {
        let argument = Argument { item: Item::Text(text.to_owned()), is_given: true };
        (argument, Self { name: "text".to_owned(), kind: Kind::Text, is_given: true })
    }

    /// Words that are the same for two parameters if their Rust types are.
    fn description(&self) -> String {
        let (what, arity) = match &self.kind {
            Kind::Text => return "a string".to_owned(),
            Kind::Field(thing, arity) => (thing.description(), *arity),
            Kind::Parameter(parameter) => {
                let list = if parameter.list { "list of " } else { "" };
                let arity = if parameter.optional { Arity::Optional } else { Arity::Single };
                (format!("{list}{}", kind_description(parameter)), arity)
            }
        };
        let arity = match arity {
            Arity::Single => "one",
            Arity::Optional => "an optional",
            Arity::Variadic => "a variadic",
            Arity::Nested { .. } => "a doubly variadic",
        };
        format!("{}{arity} {what}", if self.is_given { "a `ref` to " } else { "" })
    }
}

fn kind_description(parameter: &model::Parameter) -> String {
    match &parameter.kind {
        ParamKind::Scalar(scalar) => scalar.name(),
        ParamKind::Enum(def) => def.item.full_name(),
        ParamKind::Constraint(constraint) => match &constraint.class {
            Some(class) if !parameter.list && class.section != model::Section::Interface => class.full_name(),
            _ => format!("{:?}", constraint.subject).to_lowercase(),
        },
        ParamKind::Integer => "int".to_owned(),
        ParamKind::Str => "str".to_owned(),
        ParamKind::Bytes => "bytes".to_owned(),
        ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => "builtin value".to_owned(),
    }
}

impl Thing {
    fn description(&self) -> String {
        let words = match self {
            Self::Attribute(Some(class)) => return format!("`{}` attribute", class.full_name()),
            Self::Attribute(None) => "attribute",
            Self::Operand => "operand",
            Self::Type => "type",
            Self::Region => "region",
            Self::Successor => "successor",
            Self::Argument => "region argument",
            Self::Entry => "dictionary entry",
        };
        words.to_owned()
    }
}

impl Checker<'_, '_> {
    /// The index of the directive `name`, which its first use defines.
    pub(super) fn directive(&mut self, name: &Text, host: Host, parameters: Vec<Parameter>) -> Option<usize> {
        let rust_name = names::camel(name);
        let Some(index) = self.directives.iter().position(|known| known.rust_name == rust_name) else {
            self.directives.push(Directive { name: name.clone(), rust_name, host, parameters, opens_a_group: false });
            return Some(self.directives.len() - 1);
        };
        let first = &self.directives[index];
        let list = |parameters: &[Parameter]| match parameters {
            [] => "nothing".to_owned(),
            _ => parameters.iter().map(Parameter::description).collect::<Vec<_>>().join(", "),
        };
        let (here, there) = (list(&parameters), list(&first.parameters));
        let (message, note) = match () {
            () if host != first.host => {
                ("is used both for an op and for a type or attribute".to_owned(), "first used here".to_owned())
            }
            () if here != there => {
                (format!("is given other kinds of arguments here: {here}"), format!("here it takes {there}"))
            }
            () => return Some(index),
        };
        self.lowering
            .mistakes
            .add(name.span(), format!("the directive `{name}` {message}"))
            .note(first.name.span(), note)
            .help("a directive has one Rust signature, so give this one another name");
        None
    }

    pub(super) fn note_directives_that_open(&mut self, steps: &[Step]) {
        for step in steps {
            let (branches, otherwise) = match &step.kind {
                StepKind::Group(group) => (std::slice::from_ref(&group.then), &group.otherwise[..]),
                StepKind::Clauses(clauses) => (&clauses[..], &[][..]),
                _ => continue,
            };
            for branch in branches {
                if let Guard::On(tokens) | Guard::UnlessEnd(tokens) = &branch.guard {
                    for token in tokens {
                        if let Token::Custom(directive) = *token {
                            self.directives[directive].opens_a_group = true;
                        }
                    }
                }
                self.note_directives_that_open(&branch.steps);
            }
            self.note_directives_that_open(otherwise);
        }
    }

    /// A directive's struct and trait stand beside the dialect's other items.
    pub(super) fn check_directive_names(&mut self, dialect: &Dialect) {
        let items = (dialect.ops.iter().map(|op| &op.item))
            .chain(dialect.parametrics.iter().map(|def| &def.item))
            .chain(dialect.enums.iter().map(|def| &def.item))
            .chain(dialect.constraints.iter().map(|def| &def.item))
            .chain(dialect.traits.iter().map(|def| &def.item))
            .chain(dialect.interfaces.iter().map(|def| &def.item));
        let suffixes = ["", "Hooks", "Impl", "Builder", "Constants"];
        let mut taken = std::collections::HashMap::new();
        for item in items.filter(|_| !self.directives.is_empty()) {
            taken.extend(suffixes.map(|suffix| (format!("{}{suffix}", item.rust_name), &item.name)));
        }
        for Directive { name, rust_name, .. } in &self.directives {
            for rust_name in [rust_name.clone(), format!("{rust_name}Directive")] {
                if let Some(first) = taken.insert(rust_name.clone(), name) {
                    self.lowering
                        .mistakes
                        .add(
                            name.span(),
                            format!("the directive `{name}` needs the Rust name `{rust_name}`, which is taken"),
                        )
                        .note(first.span(), format!("`{first}` is defined here"));
                }
            }
        }
    }
}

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
        let (marker, hooks) = (names::ident(&self.rust_name), format_ident!("{}Directive", self.rust_name));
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
        self.parameters.iter().map(fresh).collect()
    }

    fn emit(&self, emitter: &mut Emitter<'_>) {
        let names = self.parameter_names();
        let all = self.parameters.iter().zip(&names).enumerate();
        let all: Vec<_> =
            all.map(|(at, (parameter, name))| (parameter, name, passing(emitter, parameter, name, at))).collect();
        let (given, returned): (Vec<_>, Vec<_>) = all.iter().partition(|(parameter, ..)| parameter.is_given);
        let tuple =
            |items: Vec<TokenStream>| if let [only] = &items[..] { only.clone() } else { quote!((#(#items),*)) };

        let (parser, printer) = if self.host == Host::Op { ("OpParser", "OpPrinter") } else { ("Parser", "Printer") };
        let (parser, printer) = (names::ident(parser), names::ident(printer));
        let inputs = given.iter().map(|(_, name, Passing { parse_type, .. })| quote!(#name: #parse_type));
        let output = tuple(returned.iter().map(|(.., passing)| passing.parse_type.clone()).collect());
        let printed = all.iter().map(|(_, name, Passing { print_type, .. })| quote!(#name: #print_type));
        let is_next = self.opens_a_group.then(|| {
            quote! {
                /// Whether the directive's text is next. It reads nothing.
                fn is_next(parser: &mut ::tomlir::text::Parser<'_>) -> bool;
            }
        });
        let (marker, hooks) = (names::ident(&self.rust_name), format_ident!("{}Directive", self.rust_name));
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

        let (rt, table, kind, parse, print) =
            (rt(), self.table(), self.step_name(), self.method("parse"), self.method("print"));
        let pattern = tuple(returned.iter().map(|(_, name, _)| quote!(#name)).collect());
        let (loads, stores) = (given.iter().map(|entry| &entry.2.parse), returned.iter().map(|entry| &entry.2.parse));
        let (shown, done) = (all.iter().map(|entry| &entry.2.print), some(quote!(())));
        emitter.tables.extend(quote! {
            static #table: #rt::format::#kind = #rt::format::#kind {
                parse: |parser, _call| {
                    let _cx = parser.context();
                    let #pattern = #parse(parser, #(#loads),*)?;
                    #(#stores)*
                    ::core::result::Result::Ok(())
                },
                print: |printer, _call| {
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
    dialect.formats.directives.iter().for_each(|directive| directive.emit(emitter));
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
            let (found, is_single) = (quote!(_call.attribute(_cx, #at) #cast), *arity == Arity::Single);
            let parse = match (parameter.is_given, is_single) {
                (true, true) => quote!(_call.required(parser, #found)?),
                (true, false) => found.clone(),
                (false, _) => {
                    let value = if is_single { option(Some(name)) } else { quote!(#name) };
                    quote!(_call.set_attribute(#at, #value);)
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
        (false, _) if *thing == Thing::Entry => quote!(_call.#set(_cx, #name);),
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
    let (rt, stored, print_type) = (rt(), value.stored(of.optional), value.output(of.optional));
    let loaded =
        value.load(&quote!(<#stored as #rt::FromParam>::from_param(_call.get(#at))), of.optional, &names::ident("_cx"));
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
    let (parse_type, store) = (
        owned.map_or_else(|| print_type.clone(), |ty| RustValue::Plain(ty).output(of.optional)),
        value.store(name, of.optional),
    );
    Passing { parse_type, print_type, parse: quote!(#borrow _call.set(#at, #store);), print: loaded }
}
