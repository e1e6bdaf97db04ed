//! Interfaces. A handle is the erased op, type or attribute, with a table of function pointers.

use proc_macro2::{Group, Ident, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};

use super::{Emitter, Spell, docs, hook, hooks_name, hooks_struct, shadow_verify_hook};
use crate::model::{Interface, Method, MethodKind};
use crate::support::{CollectVec, names};
use crate::syntax::{self, Host, Keyword, VerifyHook};
use crate::tables::{Hooks, InterfaceHooks, Owner, Tables};

/// The names that hide what is in scope at the macro. So one more would change what a stored spec means.
#[rustfmt::skip]
const IMPLICIT_TYPES: &[(&str, &[&str])] = &[
    ("::core::option", &["Option"]),
    ("::std::vec", &["Vec"]),
    ("::std::string", &["String"]),
    ("__tomlir", &[
        "Attribute", "Block", "Builder", "Context", "Diagnostic", "Ir", "Location", "MutableOperands", "NamedAttribute",
        "Op", "Region", "Result", "SymbolTables", "Type", "Use", "Value",
    ]),
];

/// A method's signature in pieces, with its types made absolute.
struct Signature {
    kind: MethodKind,
    doc: TokenStream,
    name: TokenStream,
    lifetimes: TokenStream,
    arguments: Vec<TokenStream>,
    types: Vec<TokenStream>,
    output: TokenStream,
}

impl ToTokens for Signature {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { name, lifetimes, arguments, types, output, .. } = self;
        tokens.extend(quote!(fn #name #lifetimes(self #(, #arguments: #types)*) #output));
    }
}

/// The names that go with a host.
struct HostNames {
    erased: TokenStream,
    view: TokenStream,
    cast: TokenStream,
    context: TokenStream,
    /// The name of a `context` argument.
    cx: TokenStream,
    def: TokenStream,
}

impl HostNames {
    fn of(host: Host) -> Self {
        let (erased, view, cast) = match host {
            Host::Op => (quote!(Op), quote!(OpView), quote!(from_op)),
            Host::Type => (quote!(Type), quote!(TypeView), quote!(from_type)),
            Host::Attribute => (quote!(Attribute), quote!(AttrView), quote!(from_attribute)),
        };
        let (context, cx, def) = if host == Host::Op {
            (quote!(Ir), quote!(ir), quote!(OpDef))
        } else {
            (quote!(Context), quote!(cx), quote!(ParametricDef))
        };
        Self {
            erased: quote!(__tomlir::#erased),
            view: quote!(__tomlir::#view),
            cast,
            context: quote!(__tomlir::#context),
            cx,
            def: quote!(__rt::#def),
        }
    }
}

fn impl_name(def: &Interface) -> Ident {
    format_ident!("{}Impl", def.entry.rust_name)
}

/// The path of the one body that the interface's author writes for a method.
fn method_hook(def: &Interface, method: &TokenStream) -> TokenStream {
    let (handle, hooks) = (names::ident(&def.entry.rust_name), hooks_name(&def.entry));
    quote!(<#handle as #hooks>::#method)
}

fn table_name(def: &Interface) -> Ident {
    format_ident!("__{}Methods", def.entry.rust_name)
}

impl Emitter<'_> {
    pub(super) fn interfaces(&mut self, tables: &Tables) {
        for def in &self.dialect.interfaces {
            self.interface(def);
        }
        self.define("InterfaceDef", &tables.interfaces);
    }

    /// The path and the declaration of the trait that an implementer of `def` writes an `impl` of.
    #[cfg(feature = "tools")]
    pub(super) fn implementer_trait(&self, def: &Interface) -> (TokenStream, TokenStream) {
        let signatures = def.methods.iter().map(|method| self.signature(method, &def.entry.owner)).collect_vec();
        (self.sibling_path(&def.entry, &impl_name(def)), self.impl_trait(def, &HostNames::of(def.host), &signatures))
    }

    fn interface(&mut self, def: &Interface) {
        let signatures = def.methods.iter().map(|method| self.signature(method, &def.entry.owner)).collect_vec();
        let host = HostNames::of(def.host);
        self.items.extend([
            self.interface_handle(def, &host, &signatures),
            self.impl_trait(def, &host, &signatures),
            method_table(def, &host, &signatures),
        ]);

        let written_once = signatures.iter().filter(|signature| signature.kind != MethodKind::Required);
        let verify_hooks = def.hooks.iter().map(|kind| {
            let (doc, name) = (kind.doc(), names::ident(kind.word()));
            quote!(#doc fn #name(self, ir: &__tomlir::Ir) -> __tomlir::Result<()>;)
        });
        let hooks: Vec<_> = written_once
            .map(|signature| {
                let doc = &signature.doc;
                quote!(#doc #signature;)
            })
            .chain(verify_hooks)
            .collect_vec();
        self.hooks_trait(&def.entry, &hooks);
    }

    fn interface_handle(&self, def: &Interface, host: &HostNames, signatures: &[Signature]) -> TokenStream {
        let HostNames { erased, view, cast, context, cx, .. } = host;
        let name = names::ident(&def.entry.rust_name);
        let implementer = impl_name(def);
        let table = table_name(def);
        let mut in_scope = def.bases.iter().map(|base| base.entry.rust_name.clone()).collect_vec();
        in_scope.push(def.entry.rust_name.clone());
        let any = names::fresh("T", &in_scope);
        let doc = docs::attributes(&def.entry.docs, &format!("The `{name}` interface."));
        let methods = signatures.iter().map(|signature| {
            let Signature { doc, name, arguments, .. } = signature;
            let callee = match signature.kind {
                MethodKind::Shared => method_hook(def, name),
                _ => quote!((self.0.methods.#name)),
            };
            let receiver = if signature.kind == MethodKind::Shared { quote!(self) } else { quote!(self.0.erased) };
            quote!(#doc #[inline] pub #signature { #callee(#receiver #(, #arguments)*) })
        });
        let verify = def.hooks.contains(&VerifyHook::BeforeRegions).then(shadow_verify_hook);
        let bases = def.bases.iter().map(|base| self.path(&base.entry)).collect_vec();
        let upcasts = def.bases.iter().map(|base| names::ident(&names::affixed("as_", &base.entry.rust_name, "")));
        quote! {
            #doc
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
            pub struct #name(__rt::Dyn<#erased, #table>);

            impl #name {
                #(#methods)*
                #verify

                #(
                    /// The same, through an interface that this one extends.
                    pub fn #upcasts(self, #cx: &#context) -> #bases {
                        #view::#cast(#cx, self.0.erased).expect("an implementer has the interface's bases")
                    }
                )*

                /// This interface for an implementer whose own spec does not list it.
                pub fn implementation<#any: #implementer>() -> __tomlir::Implementation {
                    __rt::implementation(<#any as __rt::Defined>::DEF, const { &[#(#bases::__use::<#any>(),)* Self::__use::<#any>()] })
                }

                #[doc(hidden)]
                pub const fn __use<#any: #implementer>() -> __rt::InterfaceUse {
                    __rt::InterfaceUse { def: <Self as __rt::Defined>::DEF, methods: const { &#table::of::<#any>() } }
                }
            }

            impl #view for #name {
                #[inline]
                fn #cast(#cx: &#context, erased: #erased) -> ::core::option::Option<Self> {
                    __rt::Dyn::<#erased, _>::find(#cx, erased, <Self as __rt::Defined>::DEF).map(Self)
                }
            }

            impl<#any: #implementer> ::core::convert::From<#any> for #name {
                #[inline]
                fn from(implementer: #any) -> Self {
                    Self(__rt::Dyn { erased: *implementer, methods: const { &#table::of::<#any>() } })
                }
            }

            impl ::core::ops::Deref for #name {
                type Target = #erased;
                #[inline]
                fn deref(&self) -> &#erased { &self.0.erased }
            }

            impl ::core::convert::From<#name> for #erased {
                #[inline]
                fn from(handle: #name) -> Self { handle.0.erased }
            }
        }
    }

    fn impl_trait(&self, def: &Interface, host: &HostNames, signatures: &[Signature]) -> TokenStream {
        let name = names::ident(&def.entry.rust_name);
        let implementer = impl_name(def);
        let HostNames { erased, def: def_type, .. } = host;
        let methods = signatures.iter().filter_map(|signature| {
            let Signature { doc, name: method, arguments, .. } = signature;
            let default = method_hook(def, method);
            match signature.kind {
                MethodKind::Required => Some(quote!(#doc #signature;)),
                MethodKind::Default => Some(quote!(#doc #signature { #default(<#name as ::core::convert::From<Self>>::from(self) #(, #arguments)*) })),
                MethodKind::Shared => None,
            }
        });
        let bases = def.bases.iter().map(|base| self.sibling_path(&base.entry, &impl_name(base)));
        let doc = format!(" What an implementer of [`{name}`] supplies.");
        quote! {
            #[doc = #doc]
            pub trait #implementer: __rt::Handle<#erased> + __rt::Defined<Def = #def_type> #(+ #bases)* { #(#methods)* }
        }
    }

    fn signature(&self, method: &Method, owner: &Owner) -> Signature {
        let tokens = |text: &str| text.parse::<TokenStream>().expect("it was parsed when it was checked");
        let syntax::Signature { name, lifetimes, arguments, output } = &method.signature;
        Signature {
            kind: method.kind,
            doc: docs::of_field(method.doc.as_ref(), &format!("The `{name}` method.")),
            name: tokens(name),
            lifetimes: tokens(lifetimes),
            arguments: arguments.iter().map(|(name, _)| tokens(name)).collect_vec(),
            types: arguments.iter().map(|(_, ty)| self.absolute(tokens(ty), owner)).collect_vec(),
            output: self.absolute(tokens(output), owner),
        }
    }

    /// Gives the types that need no import, and the entries that the spec of `owner` can name, their full paths.
    fn absolute(&self, tokens: TokenStream, owner: &Owner) -> TokenStream {
        let (mut out, mut is_in_path, mut follows_colon) = (TokenStream::new(), false, false);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            // As in `Iterator<Item = T>` and `fn(name: T)`.
            let is_key = tokens.peek().is_some_and(|next| matches!(next, TokenTree::Punct(punct) if punct.as_char() == '=' || (punct.as_char() == ':' && punct.spacing() == Spacing::Alone)));
            out.extend(match &token {
                TokenTree::Group(group) => {
                    Group::new(group.delimiter(), self.absolute(group.stream(), owner)).to_token_stream()
                }
                TokenTree::Ident(name) if !is_in_path && !is_key => {
                    self.implicit_type(name, owner).unwrap_or_else(|| name.to_token_stream())
                }
                other => other.to_token_stream(),
            });
            // A lifetime is a quote and a name.
            let mark = if let TokenTree::Punct(punct) = &token { Some(punct.as_char()) } else { None };
            is_in_path = mark == Some('\'') || (mark == Some(':') && follows_colon);
            follows_colon = mark == Some(':');
        }
        out
    }

    fn implicit_type(&self, name: &Ident, owner: &Owner) -> Option<TokenStream> {
        let (spelt, scope) = (name.to_string(), &self.dialect.scope);
        if let Some(entry) = scope.entry_of(owner, &spelt).or_else(|| scope.entry_of(&Owner::Prelude, &spelt)) {
            return Some(self.path(entry));
        }
        let (module, _) = IMPLICIT_TYPES.iter().find(|row| row.1.contains(&spelt.as_str()))?;
        let module: TokenStream = module.parse().ok()?;
        Some(quote!(#module::#name))
    }
}

/// The struct of function pointers, and how to fill it for an implementer.
fn method_table(def: &Interface, host: &HostNames, signatures: &[Signature]) -> TokenStream {
    let erased = &host.erased;
    let table = table_name(def);
    let implementer = impl_name(def);
    let dispatched = signatures.iter().filter(|signature| signature.kind != MethodKind::Shared);
    let (fields, values): (Vec<_>, Vec<_>) = dispatched
        .map(|Signature { name, lifetimes, arguments, types, output, .. }| {
            let binder = (!lifetimes.is_empty()).then(|| quote!(for #lifetimes));
            let this = receiver(arguments);
            let call = quote!(<T as #implementer>::#name(__rt::Handle::wrap(#this) #(, #arguments)*));
            (quote!(#name: #binder fn(#erased #(, #types)*) #output), quote!(#name: |#this #(, #arguments)*| #call))
        })
        .unzip();
    let defaults = def.has_defaults_for_all().then(|| {
        let handle = names::ident(&def.entry.rust_name);
        let default = |Signature { name, arguments, .. }: &Signature| {
            let (this, hook) = (receiver(arguments), method_hook(def, name));
            let handle = quote!(#handle(__rt::Dyn { erased: #this, methods: &Self::DEFAULTS }));
            quote!(#name: |#this #(, #arguments)*| #hook(#handle #(, #arguments)*))
        };
        let values = signatures.iter().filter(|signature| signature.kind == MethodKind::Default).map(default);
        quote!(const DEFAULTS: Self = Self { #(#values,)* };)
    });
    quote! {
        #[allow(clippy::type_complexity)]
        struct #table { #(#fields,)* }

        impl #table {
            #defaults
            const fn of<T: #implementer>() -> Self { Self { #(#values,)* } }
        }
    }
}

/// A name for `self` in a closure, which none of `arguments` has.
fn receiver(arguments: &[TokenStream]) -> Ident {
    names::fresh("this", &arguments.iter().map(|name| name.to_string().replace("r#", "")).collect_vec())
}

impl Spell for InterfaceHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let Hooks { of, names } = &self.0;
        let verifier = |kind: &VerifyHook| {
            let hook = hook(of, kind.word());
            (kind.word(), quote!(|ir, op| ir.cast(op).map_or(::core::result::Result::Ok(()), |op| #hook(op, ir))))
        };
        let mut functions = names.iter().map(verifier).collect_vec();
        let with_defaults =
            emitter.dialect.interfaces.iter().find(|def| def.entry == *of && def.has_defaults_for_all());
        functions.extend(with_defaults.map(|def| table_name(def)).map(|table| ("defaults", quote!(&#table::DEFAULTS))));
        hooks_struct("InterfaceHooks", &functions)
    }
}
