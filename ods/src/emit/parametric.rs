//! Types and attributes.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::value::{self, RustValue};
use super::{Emitter, allow_many_arguments, docs, handle, hook, index, option, some};
use crate::lists::CollectVec;
use crate::model::{Owner, ParamKind, Parameter, Parametric, ParametricHook, Scalar, Section, Subject};
use crate::names;

/// A parameter with its Rust name and value.
struct Slot<'a> {
    parameter: &'a Parameter,
    name: Ident,
    value: RustValue,
}

impl Slot<'_> {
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

/// What the parts of one type or attribute share.
struct Parts<'a> {
    def: &'a Parametric,
    name: Ident,
    erased: TokenStream,
    slots: Vec<Slot<'a>>,
    /// A name for the context that no parameter has.
    cx: Ident,
}

impl Emitter<'_> {
    pub(super) fn parametric(&mut self, def: &Parametric) {
        let is_type = def.item.section == Section::Type;
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.name)).collect_vec();
        let slot = |(parameter, name): (_, &String)| Slot {
            parameter,
            name: names::ident(name),
            value: self.parameter_value(parameter),
        };
        let parts = Parts {
            def,
            name: names::ident(&def.item.rust_name),
            erased: value::erased(if is_type { Subject::Type } else { Subject::Attribute }),
            slots: def.parameters.iter().zip(&taken).map(slot).collect_vec(),
            cx: names::fresh("cx", &taken),
        };
        let fallback = format!("`{}{}`.", if is_type { '!' } else { '#' }, def.item.full_name());
        self.items.extend(handle(&def.item, &docs::attributes(&def.item.docs, &fallback), &parts.erased));
        self.items.extend(parts.methods());
        self.hooks_trait(&def.item, &def.hooks.iter().map(|&hook| parts.hook_signature(hook)).collect_vec());
        self.parametric_table(&parts, is_type);
    }

    fn parametric_table(&mut self, parts: &Parts<'_>, is_type: bool) {
        let (def, name) = (parts.def, &parts.name);
        let (dialect, mnemonic) = (def.item.dialect_name(), &*def.item.name);
        let sort = names::ident(if is_type { "Type" } else { "Attribute" });
        let parameters =
            super::list_field("parameters", def.parameters.iter().map(|parameter| self.parameter(parameter)));
        let syntax = if def.hooks.contains(&ParametricHook::Syntax) {
            let variant = names::ident(if is_type { "TypeHooks" } else { "AttrHooks" });
            let parse = hook(&def.item, "parse");
            let print = hook(&def.item, "print");
            quote!(__rt::ParametricSyntax::#variant {
                parse: &|parser| #parse(parser).map(|parsed| parsed.0),
                print: &|printer, erased| #print(#name(erased), printer),
            })
        } else if def.is_verbatim() {
            quote!(__rt::ParametricSyntax::Verbatim)
        } else {
            crate::format::parametric_syntax(self, def)
        };
        let alias = def.alias.as_ref().map(|alias| quote!(alias: __rt::Alias::Named(#alias),));
        let hooks = def.hooks.iter().map(|&hook| parts.hook_field(hook, is_type));
        let traits = self.trait_uses(&def.traits);
        let interfaces = self.interface_uses(&def.interfaces, name);
        let table = quote!(__rt::ParametricDef {
            sort: __rt::Sort::#sort,
            dialect: #dialect,
            mnemonic: #mnemonic,
            #parameters
            syntax: #syntax,
            #alias #traits #interfaces #(#hooks)*
            ..__rt::ParametricDef::BLANK
        });
        self.define(&def.item, "ParametricDef", &table);
    }

    fn parameter(&mut self, parameter: &Parameter) -> TokenStream {
        let kind = match &parameter.kind {
            ParamKind::Scalar(Scalar::Bool) => quote!(Bool),
            ParamKind::Scalar(Scalar::Signed(bits)) => quote!(Signed { bits: #bits }),
            ParamKind::Scalar(Scalar::Unsigned(bits)) => quote!(Unsigned { bits: #bits }),
            ParamKind::Scalar(Scalar::Float(_)) => quote!(F64),
            ParamKind::Integer => quote!(Integer),
            ParamKind::Str | ParamKind::Bytes => quote!(String),
            ParamKind::Enum(def) => {
                let def = self.def(&def.item);
                quote!(Enum(#def))
            }
            ParamKind::Constraint(constraint) => {
                let table = self.constraint(constraint);
                let class = option(constraint.concrete_class().map(|class| self.def_in_table(class)));
                if constraint.subject == Subject::Type {
                    quote!(Type(#table, #class))
                } else {
                    quote!(Attribute(#table, #class))
                }
            }
            ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => quote!(Opaque),
        };
        let name = &*parameter.name;
        let list = parameter.list.then(|| quote!(.list()));
        let optional = parameter.optional.then(|| quote!(.optional()));
        let default = parameter.default.as_ref().map(value::literal).map(|default| quote!(.default(#default)));
        quote!(__rt::Parameter::new(#name, __rt::ParamKind::#kind) #list #optional #default)
    }
}

impl Parts<'_> {
    fn methods(&self) -> TokenStream {
        let Self { name, erased, cx, .. } = self;
        let inputs = self.slots.iter().map(Slot::input).collect_vec();
        let arguments = self.slots.iter().map(|slot| &slot.name);
        let stored = self.slots.iter().map(Slot::store);
        let accessors = self.slots.iter().enumerate().map(|(position, slot)| self.accessors(position, slot));
        let allow = allow_many_arguments(inputs.len() + 1);
        let from_raw = (self.def.item.owner == Owner::Prelude).then(|| {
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
                pub fn new(#cx: &::tomlir::Context #(, #inputs)*) -> Self {
                    Self::try_new(#cx #(, #arguments)*).expect("the parameters are valid")
                }

                /// The one with these parameters.
                ///
                /// # Errors
                /// If they break a constraint, or its verifier refuses them.
                #[inline]
                #allow
                pub fn try_new(#cx: &::tomlir::Context #(, #inputs)*) -> ::tomlir::Result<Self> {
                    __rt::Interned::intern(#cx, <Self as __rt::Defined>::DEF, &mut [#(#stored),*]).map(Self)
                }

                #(#accessors)*
                #from_raw
            }
        }
    }

    fn accessors(&self, position: usize, slot: &Slot<'_>) -> TokenStream {
        let cx = &self.cx;
        let position = index(position);
        let name = &slot.name;
        let spelt = &slot.parameter.name;
        let doc = docs::of_field(slot.parameter.doc.as_ref(), &format!("Its `{spelt}`."));
        let output = slot.value.output(slot.parameter.optional);
        let load = slot.load(&quote!(__rt::Interned::param(self.0, #cx, #position)), cx);
        let (with, with_doc) = (
            names::ident(&names::affixed("with_", spelt, "")),
            format!(" A copy with another `{spelt}`, or why there is none."),
        );
        let (input, store) = (slot.input(), slot.store());
        quote! {
            #doc
            #[inline]
            pub fn #name(self, #cx: &::tomlir::Context) -> #output { #load }

            #[doc = #with_doc]
            #[inline]
            pub fn #with(self, #cx: &::tomlir::Context, #input) -> ::tomlir::Result<Self> {
                __rt::Interned::with_param(self.0, #cx, #position, #store).map(Self)
            }
        }
    }

    fn hook_signature(&self, hook: ParametricHook) -> TokenStream {
        let (cx, names) = (&self.cx, self.slots.iter().map(|slot| &slot.name));
        let allow = allow_many_arguments(self.slots.len() + 1);
        match hook {
            ParametricHook::Verify => {
                let types = self.slots.iter().map(|slot| slot.value.output(slot.parameter.optional));
                quote! {
                    /// Refuses parameters that meet their constraints and still make no sense.
                    #allow
                    fn verify(#cx: &::tomlir::Context #(, #names: #types)*) -> ::tomlir::Result<()>;
                }
            }
            ParametricHook::Normalize => {
                let types = self.slots.iter().map(|slot| match list_item(slot) {
                    Some(item) if slot.parameter.optional => {
                        quote!(::core::option::Option<&mut ::std::borrow::Cow<'_, [#item]>>)
                    }
                    Some(item) => quote!(&mut ::std::borrow::Cow<'_, [#item]>),
                    None => {
                        let stored = slot.value.stored(slot.parameter.optional);
                        quote!(&mut #stored)
                    }
                });
                quote! {
                    /// Gives equal values one form. It runs first, so the parameters may be invalid.
                    #allow
                    fn normalize(#cx: &::tomlir::Context #(, #names: #types)*);
                }
            }
            ParametricHook::Syntax => quote! {
                /// Reads what follows its name.
                fn parse(parser: &mut ::tomlir::text::Parser<'_>) -> ::tomlir::Result<Self>;
                /// Writes what follows its name.
                fn print(self, printer: &mut ::tomlir::text::Printer<'_>);
            },
            ParametricHook::Alias => quote! {
                /// The name under which the printer defines it at the top of a file, if any.
                fn alias(self, cx: &::tomlir::Context) -> ::core::option::Option<::std::string::String>;
            },
        }
    }

    fn hook_field(&self, kind: ParametricHook, is_type: bool) -> Option<TokenStream> {
        let item = &self.def.item;
        let name = &self.name;
        let cx = names::ident("cx");
        let params = (0..self.slots.len()).map(|position| quote::format_ident!("p{position}")).collect_vec();
        let unpack = quote!(let [#(#params),*] = params else { ::core::unreachable!("one for each parameter") };);
        Some(match kind {
            ParametricHook::Syntax => return None,
            ParametricHook::Verify => {
                let verify = hook(item, "verify");
                let values = self.slots.iter().zip(&params).map(|(slot, param)| slot.load(&quote!(#param), &cx));
                let adapter = some(quote!(|cx, params| { #unpack #verify(cx #(, #values)*) }));
                quote!(verify: #adapter,)
            }
            ParametricHook::Normalize => {
                let edit = |(slot, param): (&Slot<'_>, _)| match list_item(slot) {
                    Some(_) if slot.parameter.optional => quote!(__rt::edit_list(#param)),
                    Some(_) => quote!(__rt::edit_list(#param).expect("it is required")),
                    None => quote!(&mut *__rt::edit_value(#param)),
                };
                let normalize = hook(item, "normalize");
                let values = self.slots.iter().zip(&params).map(edit);
                let adapter = some(quote!(|cx, params| { #unpack #normalize(cx #(, #values)*); }));
                quote!(normalize: #adapter,)
            }
            ParametricHook::Alias => {
                let variant = names::ident(if is_type { "TypeHook" } else { "AttrHook" });
                let alias = hook(item, "alias");
                quote!(alias: __rt::Alias::#variant(|cx, erased| #alias(#name(erased), cx)),)
            }
        })
    }
}

/// What a `normalize` hook sees a list of. A string is its bytes.
fn list_item(slot: &Slot<'_>) -> Option<TokenStream> {
    match &slot.value {
        RustValue::Slice(item) => Some(item.clone()),
        RustValue::Str => Some(quote!(u8)),
        _ => None,
    }
}
