//! Types and attributes.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::value::{self, RustValue};
use super::{Emitter, Spell, allow_many_arguments, docs, handle, hook, hooks_struct, index};
use crate::model::{DirectiveHost, Parameter, Parametric};
use crate::support::{CollectVec, names};
use crate::syntax::{Keyword, ParametricHook, Subject};
use crate::tables::{Owner, ParametricHooks, Section, Tables};

/// A parameter with its Rust name and value.
struct RustParameter<'a> {
    parameter: &'a Parameter,
    name: Ident,
    value: RustValue,
}

impl RustParameter<'_> {
    fn input(&self) -> TokenStream {
        let name = &self.name;
        let ty = self.value.input(self.parameter.optional, &TokenStream::new());
        quote!(#name: #ty)
    }

    fn store(&self) -> TokenStream {
        self.value.store(&self.name, self.parameter.optional)
    }

    /// From a `&Param` to what the accessor gives.
    fn load(&self, param: &TokenStream, cx: &Ident) -> TokenStream {
        let stored = self.value.stored(self.parameter.optional);
        self.value.load(&quote!(<#stored as __rt::FromParam>::from_param(#param)), self.parameter.optional, cx)
    }
}

/// The Rust handle of one type or attribute.
struct Handle<'a> {
    def: &'a Parametric,
    name: Ident,
    erased: TokenStream,
    parameters: Vec<RustParameter<'a>>,
    /// A name for the context that no parameter has.
    cx: Ident,
}

impl Emitter<'_> {
    /// Enums, types and attributes.
    pub(super) fn parametrics(&mut self, tables: &Tables) {
        for def in &self.dialect.enums {
            self.enumeration(def);
        }
        for def in &self.dialect.parametrics {
            self.parametric_items(def);
        }
        self.directives(DirectiveHost::Parametric);
        self.declare(&tables.parametrics);
        self.define("EnumDef", &tables.enums);
        self.define("ParametricDef", &tables.parametrics);
    }

    fn parametric_handle<'d>(&self, def: &'d Parametric) -> Handle<'d> {
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.name)).collect_vec();
        let rust = |(parameter, name): (_, &String)| RustParameter {
            parameter,
            name: names::ident(name),
            value: self.parameter_value(parameter),
        };
        Handle {
            def,
            name: names::ident(&def.entry.rust_name),
            erased: value::erased(if def.entry.section == Section::Type { Subject::Type } else { Subject::Attribute }),
            parameters: def.parameters.iter().zip(&taken).map(rust).collect_vec(),
            cx: names::fresh("cx", &taken),
        }
    }

    fn parametric_items(&mut self, def: &Parametric) {
        let generated = self.parametric_handle(def);
        let fallback =
            format!("`{}{}`.", if def.entry.section == Section::Type { '!' } else { '#' }, def.entry.full_name());
        self.items.extend(handle(&def.entry, &docs::attributes(&def.entry.docs, &fallback), &generated.erased));
        self.items.extend(generated.methods());
        self.hooks_trait(&def.entry, &def.hooks.iter().map(|&hook| generated.hook_signature(hook)).collect_vec());
    }
}

impl Handle<'_> {
    fn methods(&self) -> TokenStream {
        let Self { name, erased, cx, .. } = self;
        let inputs = self.parameters.iter().map(RustParameter::input).collect_vec();
        let arguments = self.parameters.iter().map(|rust| &rust.name);
        let stored = self.parameters.iter().map(RustParameter::store);
        let accessors = self.parameters.iter().enumerate().map(|(position, rust)| self.accessors(position, rust));
        let allow = allow_many_arguments(inputs.len() + 1);
        let from_raw = (self.def.entry.owner == Owner::Prelude).then(|| {
            quote! {
                #[inline]
                pub(crate) const fn from_raw(erased: #erased) -> Self { Self(erased) }
            }
        });
        quote! {
            impl #name {
                /// The one with these parameters.
                ///
                /// # Panics
                /// Where [`try_new`](Self::try_new) gives an error.
                #[inline]
                #[track_caller]
                #allow
                pub fn new(#cx: &__tomlir::Context #(, #inputs)*) -> Self {
                    Self::try_new(#cx #(, #arguments)*).expect("the parameters are valid")
                }

                /// The one with these parameters.
                ///
                /// # Errors
                /// If they break a constraint, or its verifier refuses them.
                #[inline]
                #allow
                pub fn try_new(#cx: &__tomlir::Context #(, #inputs)*) -> __tomlir::Result<Self> {
                    __rt::Interned::intern(#cx, <Self as __rt::Defined>::DEF, &mut [#(#stored),*]).map(Self)
                }

                #(#accessors)*
                #from_raw
            }
        }
    }

    fn accessors(&self, position: usize, rust: &RustParameter<'_>) -> TokenStream {
        let cx = &self.cx;
        let position = index(position);
        let name = &rust.name;
        let spelt = &rust.parameter.name;
        let doc = docs::of_field(rust.parameter.doc.as_ref(), &format!("Its `{spelt}`."));
        let output = rust.value.output(rust.parameter.optional);
        let load = rust.load(&quote!(__rt::Interned::param(self.0, #cx, #position)), cx);
        let (with, with_doc) = (
            names::ident(&names::affixed("with_", spelt, "")),
            format!(" A copy with another `{spelt}`, or why there is none. The other parameters stay as they are."),
        );
        let (input, store) = (rust.input(), rust.store());
        quote! {
            #doc
            #[inline]
            pub fn #name(self, #cx: &__tomlir::Context) -> #output { #load }

            #[doc = #with_doc]
            #[doc = ""]
            #doc
            #[inline]
            pub fn #with(self, #cx: &__tomlir::Context, #input) -> __tomlir::Result<Self> {
                __rt::Interned::with_param(self.0, #cx, #position, #store).map(Self)
            }
        }
    }

    fn hook_signature(&self, hook: ParametricHook) -> TokenStream {
        let (cx, names) = (&self.cx, self.parameters.iter().map(|rust| &rust.name));
        let allow = allow_many_arguments(self.parameters.len() + 1);
        match hook {
            ParametricHook::Verify => {
                let types = self.parameters.iter().map(|rust| rust.value.output(rust.parameter.optional));
                quote! {
                    /// Refuses parameters that meet their constraints and still make no sense.
                    #allow
                    fn verify(#cx: &__tomlir::Context #(, #names: #types)*) -> __tomlir::Result<()>;
                }
            }
            ParametricHook::Normalize => {
                let types = self.parameters.iter().map(|rust| match list_item(rust) {
                    Some(entry) if rust.parameter.optional => {
                        quote!(::core::option::Option<&mut ::std::borrow::Cow<'_, [#entry]>>)
                    }
                    Some(entry) => quote!(&mut ::std::borrow::Cow<'_, [#entry]>),
                    None => {
                        let stored = rust.value.stored(rust.parameter.optional);
                        quote!(&mut #stored)
                    }
                });
                quote! {
                    /// Gives equal values one form. It runs first, so the parameters may be invalid.
                    #allow
                    fn normalize(#cx: &__tomlir::Context #(, #names: #types)*);
                }
            }
            ParametricHook::Syntax => quote! {
                /// Reads what follows its name.
                fn parse(parser: &mut __tomlir::text::Parser<'_>) -> __tomlir::Result<Self>;
                /// Writes what follows its name.
                fn print(self, printer: &mut __tomlir::text::Printer<'_>);
            },
            ParametricHook::Alias => quote! {
                /// The name under which the printer defines it at the top of a file, if any.
                fn alias(self, cx: &__tomlir::Context) -> ::core::option::Option<::std::string::String>;
            },
        }
    }

    /// What the table holds for a hook.
    fn hook_function(&self, kind: ParametricHook) -> TokenStream {
        let sort = names::own(if self.def.entry.section == Section::Type { "Type" } else { "Attribute" });
        let entry = &self.def.entry;
        let name = &self.name;
        let cx = names::ident("cx");
        let params = (0..self.parameters.len()).map(|position| quote::format_ident!("p{position}")).collect_vec();
        let unpack = quote!(let [#(#params),*] = params else { ::core::unreachable!("one for each parameter") };);
        match kind {
            ParametricHook::Syntax => {
                let (parse, print) = (hook(entry, "parse"), hook(entry, "print"));
                quote!(__rt::ParametricSyntaxHooks::#sort {
                    parse: &|parser| #parse(parser).map(|parsed| parsed.0),
                    print: &|printer, erased| #print(#name(erased), printer),
                })
            }
            ParametricHook::Verify => {
                let verify = hook(entry, "verify");
                let values = self.parameters.iter().zip(&params).map(|(rust, param)| rust.load(&quote!(#param), &cx));
                quote!(|cx, params| { #unpack #verify(cx #(, #values)*) })
            }
            ParametricHook::Normalize => {
                let edit = |(rust, param): (&RustParameter<'_>, _)| match list_item(rust) {
                    Some(_) if rust.parameter.optional => quote!(__rt::edit_list(#param)),
                    Some(_) => quote!(__rt::edit_list(#param).expect("it is required")),
                    None => quote!(&mut *__rt::edit_value(#param)),
                };
                let normalize = hook(entry, "normalize");
                let values = self.parameters.iter().zip(&params).map(edit);
                quote!(|cx, params| { #unpack #normalize(cx #(, #values)*); })
            }
            ParametricHook::Alias => {
                let alias = hook(entry, "alias");
                quote!(__rt::AliasHook::#sort(|cx, erased| #alias(#name(erased), cx)))
            }
        }
    }
}

impl Spell for ParametricHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let function = |&kind: &ParametricHook| {
            let def = emitter.dialect.parametrics.iter().find(|def| def.entry == self.of);
            (
                kind.word(),
                emitter.parametric_handle(def.expect("the tables are those of this dialect")).hook_function(kind),
            )
        };
        hooks_struct("ParametricHooks", &self.names.iter().map(function).collect_vec())
    }
}

/// What a `normalize` hook sees a list of. A string is its bytes.
fn list_item(rust: &RustParameter<'_>) -> Option<TokenStream> {
    match &rust.value {
        RustValue::Slice(entry) => Some(entry.clone()),
        RustValue::Str => Some(quote!(u8)),
        _ => None,
    }
}
