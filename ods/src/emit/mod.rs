//! From the model to Rust. Nothing here can fail.
//!
//! An entry gives *items*, which users name, and *tables*, which the runtime reads. The tables all
//! go in one anonymous constant, so they add no names to the user's module; other code reaches them
//! through the hidden `DEF` constants of the handles. `__rt` is the runtime's support module, under
//! the name that each expansion imports.

mod accessors;
mod builder;
mod constraint;
pub(crate) mod docs;
mod enums;
mod interface;
mod op;
mod parametric;
pub(crate) mod relation;
mod sharing;
mod traits;
pub(crate) mod value;

use std::collections::HashMap;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

pub(crate) use sharing::spec_macro;

use crate::model::{Dialect, Item, Owner, Section};
use crate::names;

/// A number with no suffix.
pub(crate) fn index(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

pub(crate) fn some(value: impl quote::ToTokens) -> TokenStream {
    quote!(::core::option::Option::Some(#value))
}

pub(crate) fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(::core::option::Option::None), some)
}

/// `name: &[items],` in a table, or nothing where the blank table's empty list will do.
pub(crate) fn list_field(name: &str, items: impl IntoIterator<Item = impl quote::ToTokens>) -> Option<TokenStream> {
    let items = items.into_iter();
    let (name, items) = (names::ident(name), quote!(#(#items),*));
    (!items.is_empty()).then(|| quote!(#name: &[#items],))
}

pub(crate) struct Emitter<'a> {
    pub(crate) dialect: &'a Dialect,
    /// The module of each other dialect that is reachable.
    modules: HashMap<String, TokenStream>,
    pub(crate) items: TokenStream,
    pub(crate) tables: TokenStream,
    /// The statics of the constraints so far, by their code.
    constraints: HashMap<String, Ident>,
    /// The statics of the entries, by Rust name.
    own_tables: HashMap<String, Ident>,
    table_count: usize,
}

/// All of a dialect, which the ops at the paths `derived` join.
pub(crate) fn dialect(dialect: &Dialect, derived: &[syn::Path]) -> TokenStream {
    let mut emitter = Emitter::new(dialect);
    emitter.items.extend(sharing::used_modules(dialect));
    emitter.constraints();
    emitter.traits();
    emitter.interfaces();
    emitter.definitions(derived);
    emitter.finish()
}

/// Just the ops of `dialect`, whose other entries are in `module`.
pub(crate) fn derived(dialect: &Dialect, module: &TokenStream) -> TokenStream {
    let mut emitter = Emitter::new(dialect);
    for path in emitter.modules.values_mut() {
        *path = quote!(#module::#path);
    }
    emitter.modules.insert(dialect.name.to_string(), module.clone());
    for op in &dialect.ops {
        emitter.op(op);
    }
    crate::format::emit_directives(&mut emitter);
    emitter.finish()
}

/// The part of the prelude that goes in the runtime's `module`.
pub(crate) fn prelude_module(prelude: &Dialect, module: &str) -> TokenStream {
    let mut emitter = Emitter::new(prelude);
    match module {
        "constraints" => emitter.constraints(),
        "traits" => emitter.traits(),
        "interfaces" => emitter.interfaces(),
        _ => emitter.definitions(&[]),
    }
    emitter.finish()
}

impl<'a> Emitter<'a> {
    pub(crate) fn new(dialect: &'a Dialect) -> Self {
        let (items, tables) = Default::default();
        Self {
            dialect,
            modules: sharing::module_paths(dialect),
            items,
            tables,
            constraints: HashMap::new(),
            own_tables: HashMap::new(),
            table_count: 0,
        }
    }

    fn finish(self) -> TokenStream {
        let Self { items, tables, .. } = self;
        // A table fills in its blank even if it has every field of today's.
        quote! {
            #[allow(unused_imports)]
            use ::tomlir::__private::short_name::*;
            #items
            #[allow(clippy::needless_update)]
            const _: () = { #tables };
        }
    }

    /// The Rust path of an entry's handle or marker.
    pub(crate) fn path(&self, item: &Item) -> TokenStream {
        self.sibling_path(item, &names::ident(&item.rust_name))
    }

    /// The path of `name` in the module of an entry.
    pub(crate) fn sibling_path(&self, item: &Item, name: &Ident) -> TokenStream {
        match (&item.owner, item.section) {
            (Owner::Prelude, Section::Constraint) => quote!(__rt::constraints::#name),
            (Owner::Prelude, Section::Trait) => quote!(::tomlir::traits::#name),
            (Owner::Prelude, Section::Interface) => quote!(::tomlir::interfaces::#name),
            (Owner::Prelude, _) => quote!(::tomlir::builtin::#name),
            (Owner::Dialect(dialect), _) => {
                self.modules.get(dialect).map_or_else(|| quote!(#name), |module| quote!(#module::#name))
            }
        }
    }

    /// An expression for the `&'static` table of an entry.
    pub(crate) fn def(&self, item: &Item) -> TokenStream {
        let path = self.path(item);
        quote!(<#path as __rt::Defined>::DEF)
    }

    /// Adds a static to the tables, and gives its name.
    pub(crate) fn add_table(&mut self, stem: &str, ty: &TokenStream, value: &TokenStream) -> Ident {
        let name = self.fresh_table(stem);
        self.tables.extend(quote!(static #name: #ty = #value;));
        name
    }

    fn fresh_table(&mut self, stem: &str) -> Ident {
        self.table_count += 1;
        format_ident!("{}_{}", names::shouty(stem), self.table_count)
    }

    /// The static of one of this expansion's entries, which may be added later.
    fn own_table(&mut self, item: &Item) -> Ident {
        let name = self.own_tables.get(&item.rust_name).cloned().unwrap_or_else(|| self.fresh_table(&item.rust_name));
        self.own_tables.insert(item.rust_name.clone(), name.clone());
        name
    }

    /// As [`def`](Self::def), for tables that may refer to each other: statics can, constants cannot.
    fn def_in_table(&mut self, item: &Item) -> TokenStream {
        if !self.dialect.parametrics.iter().any(|def| *def.item == *item) {
            return self.def(item);
        }
        let table = self.own_table(item);
        quote!(&#table)
    }

    /// Adds the table of an entry, of the runtime's type `kind`.
    fn define(&mut self, item: &Item, kind: &str, value: &TokenStream) {
        let (kind, handle) = (names::ident(kind), names::ident(&item.rust_name));
        let table = self.own_table(item);
        self.tables.extend(quote! {
            static #table: __rt::#kind = #value;

            impl __rt::Defined for #handle {
                type Def = __rt::#kind;
                const DEF: &'static __rt::#kind = &#table;
            }
        });
    }

    /// Adds the trait that holds an entry's hooks, if it has any.
    fn hooks_trait(&mut self, item: &Item, methods: &[TokenStream]) {
        if methods.is_empty() {
            return;
        }
        let name = hooks_name(item);
        let doc = format!(" What the spec of [`{}`] leaves to Rust.", item.rust_name);
        self.items.extend(quote! {
            #[doc = #doc]
            #[allow(clippy::wrong_self_convention)]
            pub(crate) trait #name: ::core::marker::Sized { #(#methods)* }
        });
    }

    /// Types, attributes, enums and ops, and the dialect that holds them.
    fn definitions(&mut self, derived: &[syn::Path]) {
        let dialect = self.dialect;
        for def in &dialect.enums {
            self.enumeration(def);
        }
        for def in &dialect.parametrics {
            self.parametric(def);
        }
        for op in &dialect.ops {
            self.op(op);
        }
        crate::format::emit_directives(self);

        let name = &*dialect.name;
        let uses = list_field(
            "uses",
            dialect.uses.iter().map(|used| &self.modules[&*used.name]).map(|module| quote!(#module::DIALECT)),
        );
        let ops = derived.iter().map(|path| quote!(<#path as __rt::Defined>::DEF));
        let ops = list_field("ops", dialect.ops.iter().map(|op| self.def(&op.item)).chain(ops));
        let parametrics = list_field("parametrics", dialect.parametrics.iter().map(|def| self.def(&def.item)));
        let materialize = dialect.materializes_constants.then(|| self.materialize_hook());
        let patterns = self.patterns();
        let doc = docs::attributes(&dialect.docs, &format!("The `{name}` dialect."));
        // Every context has the prelude already.
        let visibility = if dialect.scope.owner == Owner::Prelude { quote!(pub(crate)) } else { quote!(pub) };
        self.items.extend(quote! {
            #doc
            #[allow(clippy::needless_update)]
            #visibility const DIALECT: ::tomlir::Dialect = {
                static DEF: __rt::DialectDef = __rt::DialectDef { name: #name, #uses #ops #parametrics #materialize #patterns ..__rt::DialectDef::BLANK };
                ::tomlir::Dialect::new(&DEF)
            };
        });
    }

    fn materialize_hook(&mut self) -> TokenStream {
        let marker = names::ident(&names::dialect_marker(&self.dialect.name));
        let hooks = format_ident!("{marker}Hooks");
        self.items.extend(quote! {
            /// What the dialect's own hooks are implemented for.
            pub(crate) struct #marker;

            /// What the spec of the dialect leaves to Rust.
            pub(crate) trait #hooks {
                /// Builds an op whose one result is the constant `value` of type `ty`, if the dialect has one.
                fn materialize_constant(
                    b: &mut ::tomlir::Builder<'_>,
                    value: ::tomlir::Attribute,
                    ty: ::tomlir::Type,
                ) -> ::core::option::Option<::tomlir::Op>;
            }
        });
        let hook = some(quote!(<#marker as #hooks>::materialize_constant));
        quote!(materialize_constant: #hook,)
    }
}

fn hooks_name(item: &Item) -> Ident {
    format_ident!("{}Hooks", item.rust_name)
}

/// The path to call one of an entry's hooks by.
pub(crate) fn hook(item: &Item, name: &str) -> TokenStream {
    let handle = names::ident(&item.rust_name);
    let hooks = hooks_name(item);
    let name = names::ident(name);
    quote!(<#handle as #hooks>::#name)
}

/// A method for a handle that has a `verify` hook. Wherever the trait of hooks is in scope,
/// `handle.verify(ir)` would otherwise find the hook before it finds `Op::verify`.
fn shadow_verify_hook() -> TokenStream {
    quote! {
        /// Runs the whole verifier on the op, as [`Op::verify`](::tomlir::Op::verify) does.
        ///
        /// # Errors
        /// The first thing that is wrong with it.
        #[inline]
        pub fn verify(self, ir: &::tomlir::Ir) -> ::tomlir::Result<()> { ::tomlir::Op::verify(*self, ir) }
    }
}

/// A `Copy` wrapper of `erased` (`Op`, `Type` or `Attribute`) that dereferences to it.
fn handle(item: &Item, doc: &TokenStream, erased: &TokenStream) -> TokenStream {
    let name = names::ident(&item.rust_name);
    quote! {
        #doc
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct #name(#erased);

        impl __rt::Handle<#erased> for #name {
            #[inline]
            fn wrap(erased: #erased) -> Self { Self(erased) }
        }

        impl ::core::ops::Deref for #name {
            type Target = #erased;
            #[inline]
            fn deref(&self) -> &#erased { &self.0 }
        }

        impl ::core::convert::From<#name> for #erased {
            #[inline]
            fn from(handle: #name) -> Self { handle.0 }
        }
    }
}

/// Clippy counts the arguments of generated functions too, where the expansion is checked in.
pub(crate) fn allow_many_arguments(count: usize) -> Option<TokenStream> {
    (count > 7).then(|| quote!(#[allow(clippy::too_many_arguments)]))
}
