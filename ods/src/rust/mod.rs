//! The Rust back end. Nothing here can fail.
//!
//! An entry gives *items*, which users name, and a *static* that holds its table. The statics all go in
//! one constant, so they add no names to the user's module; other code reaches them through the hidden
//! `DEF` constants of the handles. Each expansion imports the runtime as `__tomlir`, whatever the user's
//! crate calls it, and the runtime's support module as `__rt`.

mod accessors;
mod builder;
mod constraint;
mod derive;
mod dialect_hooks;
mod directive;
mod docs;
mod enums;
mod interface;
mod op;
mod parametric;
mod pattern;
mod sharing;
#[cfg(feature = "tools")]
pub(crate) mod skeletons;
mod spell;
mod statics;
mod traits;
mod value;

use std::collections::HashMap;
use std::rc::Rc;

use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
use quote::{TokenStreamExt, format_ident, quote};

pub(crate) use derive::{snapshot, unlisted_warning};
pub(crate) use sharing::spec_macro;
use spell::Spell;
use statics::Statics;

use crate::model::Dialect;
use crate::support::names;
use crate::tables::{self, DialectDef, Entry, Owner, Section, Shared, Tables};

/// A number with no suffix.
fn index(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

fn some(value: impl quote::ToTokens) -> TokenStream {
    quote!(__rt::Some(#value))
}

struct Emitter<'a> {
    dialect: &'a Dialect,
    derived_ops: &'a [syn::Path],
    /// The module of each other dialect that is reachable.
    modules: HashMap<String, TokenStream>,
    items: TokenStream,
    /// What goes in the constant beside the statics.
    private_items: TokenStream,
    statics: Statics,
    /// The static of each entry that this expansion defines.
    own_statics: HashMap<*const Entry, String>,
    /// The statics of the constraints so far, by their spelling.
    constraints: HashMap<String, Vec<(Shared<tables::Constraint>, String)>>,
}

/// All of a dialect, which `derived_ops` join. `runtime` is the path of the crate `tomlir`.
pub(crate) fn dialect(
    dialect: &Dialect,
    tables: &Tables,
    derived_ops: &[syn::Path],
    runtime: &TokenStream,
) -> TokenStream {
    let mut emitter = Emitter { derived_ops, ..Emitter::new(dialect) };
    emitter.items.extend(sharing::used_modules(dialect));
    emitter.constraints(tables);
    emitter.traits(tables);
    emitter.interfaces(tables);
    emitter.parametrics(tables);
    emitter.ops(tables);
    emitter.finish_dialect(&tables.dialect, runtime)
}

/// Just the ops of `dialect`, whose other entries are in `module`.
pub(crate) fn derived(dialect: &Dialect, tables: &Tables, module: &TokenStream, runtime: &TokenStream) -> TokenStream {
    let mut emitter = Emitter::new(dialect);
    for path in emitter.modules.values_mut() {
        *path = quote!(__host::#path);
    }
    emitter.modules.insert(dialect.name.to_string(), quote!(__host));
    emitter.ops(tables);
    // The user's path cannot go through text, which would lose its place and any `$crate`.
    substitute(emitter.finish(runtime), "__host", module)
}

/// The part of the prelude that goes in the runtime's `module`.
pub(crate) fn prelude_module(prelude: &Dialect, tables: &Tables, module: &str, runtime: &TokenStream) -> TokenStream {
    let mut emitter = Emitter::new(prelude);
    match module {
        "constraints" => emitter.constraints(tables),
        "traits" => emitter.traits(tables),
        "interfaces" => emitter.interfaces(tables),
        _ => {
            emitter.parametrics(tables);
            return emitter.finish_dialect(&tables.dialect, runtime);
        }
    }
    emitter.finish(runtime)
}

/// `tokens` with the runtime under its own name, for people to read.
#[cfg(feature = "tools")]
pub(crate) fn with_plain_paths(tokens: TokenStream) -> TokenStream {
    substitute(tokens, "__tomlir", &quote!(::tomlir))
}

/// `tokens` with `path` in place of each identifier `name`.
fn substitute(tokens: TokenStream, name: &str, path: &TokenStream) -> TokenStream {
    let mut out = TokenStream::new();
    for token in tokens {
        match token {
            TokenTree::Ident(ident) if ident == name => out.extend(path.clone()),
            TokenTree::Group(group) => {
                out.append(Group::new(group.delimiter(), substitute(group.stream(), name, path)))
            }
            other => out.append(other),
        }
    }
    out
}

impl<'a> Emitter<'a> {
    fn new(dialect: &'a Dialect) -> Self {
        let (items, private_items, statics, own_statics, constraints) = Default::default();
        let modules = sharing::module_paths(dialect);
        Self { dialect, derived_ops: &[], modules, items, private_items, statics, own_statics, constraints }
    }

    fn finish(self, runtime: &TokenStream) -> TokenStream {
        let Self { items, private_items, statics, .. } = self;
        let statics = statics.into_tokens();
        quote! {
            #[allow(unused_imports)]
            use #runtime::__private::short_names::*;
            #items
            #[allow(clippy::needless_update)]
            const _: () = { #private_items #statics };
        }
    }

    fn finish_dialect(mut self, table: &DialectDef, runtime: &TokenStream) -> TokenStream {
        self.pattern_hooks();
        let table = table.spell(&mut self);
        self.statics.add(&format!("static DEF: __rt::DialectDef = {table};"));
        let Self { dialect, items, private_items, statics, .. } = self;
        let statics = statics.into_tokens();
        let doc = docs::attributes(&dialect.docs, &format!("The `{}` dialect.", dialect.name));
        // Every context has the prelude already.
        let visibility = if dialect.scope.owner == Owner::Prelude { quote!(pub(crate)) } else { quote!(pub) };
        quote! {
            #[allow(unused_imports)]
            use #runtime::__private::short_names::*;
            #items
            #doc
            #[allow(non_local_definitions, clippy::needless_update)]
            #visibility const DIALECT: __tomlir::Dialect = {
                #private_items
                #statics
                __tomlir::Dialect::new(&DEF)
            };
        }
    }

    /// The Rust path of an entry's handle or marker.
    fn path(&self, entry: &Entry) -> TokenStream {
        self.sibling_path(entry, &names::ident(&entry.rust_name))
    }

    /// The path of `name` in the module of an entry.
    fn sibling_path(&self, entry: &Entry, name: &Ident) -> TokenStream {
        match (&entry.owner, entry.section) {
            (Owner::Prelude, Section::Constraint) => quote!(__rt::constraints::#name),
            (Owner::Prelude, Section::Trait) => quote!(__tomlir::traits::#name),
            (Owner::Prelude, Section::Interface) => quote!(__tomlir::interfaces::#name),
            (Owner::Prelude, _) => quote!(__tomlir::builtin::#name),
            (Owner::Dialect(dialect), _) => {
                self.modules.get(dialect).map_or_else(|| quote!(#name), |module| quote!(#module::#name))
            }
        }
    }

    /// An expression for the `&'static` table of an entry. The statics of one expansion name each other
    /// directly, since they may form a cycle, and constants may not. It is quicker too: where a constant is
    /// used, rustc checks all the tables that it leads to.
    fn table_of(&self, entry: &Rc<Entry>) -> String {
        self.own_statics.get(&Rc::as_ptr(entry)).map_or_else(|| self.def(entry).to_string(), |name| format!("&{name}"))
    }

    /// The same for code outside the statics.
    fn def(&self, entry: &Entry) -> TokenStream {
        let path = self.path(entry);
        quote!(<#path as __rt::Defined>::DEF)
    }

    /// Names the statics for `tables`, so that other tables can refer to them before they are defined.
    fn declare<Table>(&mut self, tables: &[(Rc<Entry>, Table)]) {
        for (entry, _) in tables {
            self.own_statics.entry(Rc::as_ptr(entry)).or_insert_with(|| self.statics.fresh_name(&entry.rust_name));
        }
    }

    /// Adds the statics for `tables`, whose type is called `kind`.
    fn define(&mut self, kind: &str, tables: &[(Rc<Entry>, impl Spell)]) {
        self.declare(tables);
        for (entry, table) in tables {
            let value = table.spell(self);
            let (name, handle) = (&self.own_statics[&Rc::as_ptr(entry)], names::ident(&entry.rust_name));
            self.statics.add(&format!(
                "static {name}: __rt::{kind} = {value};
                impl __rt::Defined for {handle} {{ type Def = __rt::{kind}; const DEF: &'static __rt::{kind} = &{name}; }}"
            ));
        }
    }

    /// Adds the trait that holds an entry's hooks, if it has any.
    fn hooks_trait(&mut self, entry: &Entry, methods: &[TokenStream]) {
        if methods.is_empty() {
            return;
        }
        let name = hooks_name(entry);
        let doc = format!(" What the spec of [`{}`] leaves to Rust.", entry.rust_name);
        self.items.extend(quote! {
            #[doc = #doc]
            #[allow(clippy::wrong_self_convention)]
            pub(crate) trait #name: ::core::marker::Sized { #(#methods)* }
        });
    }
}

/// `__rt::Kind { name: Some(function), ..NONE }`, for the hooks that an entry has.
fn hooks_struct(kind: &str, functions: &[(&str, TokenStream)]) -> String {
    if functions.is_empty() {
        return format!("__rt::{kind}::NONE");
    }
    let fields = functions.iter().map(|(name, function)| format!("{name}: __rt::Some({function}),"));
    format!("__rt::{kind} {{ {} ..__rt::{kind}::NONE }}", fields.collect::<String>())
}

fn hooks_name(entry: &Entry) -> Ident {
    format_ident!("{}Hooks", entry.rust_name)
}

/// The path to call one of an entry's hooks by.
fn hook(entry: &Entry, name: &str) -> TokenStream {
    let handle = names::ident(&entry.rust_name);
    let hooks = hooks_name(entry);
    let name = names::ident(name);
    quote!(<#handle as #hooks>::#name)
}

/// A method for a handle that has a `verify` hook. Wherever the trait of hooks is in scope,
/// `handle.verify(ir)` would otherwise find the hook before it finds `Op::verify`.
fn shadow_verify_hook() -> TokenStream {
    quote! {
        /// Runs the whole verifier on the op, as `Op::verify` does.
        ///
        /// # Errors
        /// The first thing that is wrong with it.
        #[inline]
        pub fn verify(self, ir: &__tomlir::Ir) -> __tomlir::Result<()> { __tomlir::Op::verify(*self, ir) }
    }
}

/// A `Copy` wrapper of `erased` (`Op`, `Type` or `Attribute`) that dereferences to it.
/// The runtime has `From` for every `Handle`, and `Eq` is not derived since that would add a method to compile.
fn handle(entry: &Entry, doc: &TokenStream, erased: &TokenStream) -> TokenStream {
    let name = names::ident(&entry.rust_name);
    quote! {
        #doc
        #[derive(Clone, Copy, PartialEq, Hash, Debug)]
        pub struct #name(#erased);

        impl ::core::cmp::Eq for #name {}

        impl __rt::Handle<#erased> for #name {
            #[inline]
            fn wrap(erased: #erased) -> Self { Self(erased) }
        }

        impl ::core::ops::Deref for #name {
            type Target = #erased;
            #[inline]
            fn deref(&self) -> &#erased { &self.0 }
        }
    }
}

/// Clippy counts the arguments of generated functions too, where the expansion is checked in.
fn allow_many_arguments(count: usize) -> Option<TokenStream> {
    (count > 7).then(|| quote!(#[allow(clippy::too_many_arguments)]))
}
