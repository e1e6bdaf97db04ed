//! The Rust back end. Nothing here can fail.
//!
//! An entry gives *items*, which users name, and a *static* that holds its table. The statics all go in
//! one constant, so they add no names to the user's module; other code reaches them through the hidden
//! `DEF` constants of the handles. Each expansion imports the runtime as `__tomlir`, whatever the user's
//! crate calls it, and the runtime's support module as `__rt`.
//!
//! The code is written as text, and rustc reads it in one go. A macro is not optimised, and making each token on its own
//! takes it over twice as long. Only what the user wrote in Rust stays tokens, so that an error there points at it.
//! Text from a spec gets into the code as an identifier, as a string literal, or through [`docs`].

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
mod signature;
#[cfg(feature = "tools")]
pub(crate) mod skeletons;
mod spell;
mod statics;
mod traits;
mod value;

use std::collections::HashMap;
use std::rc::Rc;

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{TokenStreamExt, format_ident, quote};

pub(crate) use derive::{snapshot, unlisted_warning};
pub(crate) use sharing::spec_macro;
use spell::Spell;
use statics::Statics;

use crate::model::Dialect;
use crate::support::{Joined, names};
use crate::tables::{self, DialectDef, Entry, Owner, Section, Shared, Tables};

struct Emitter<'a> {
    dialect: &'a Dialect,
    derived_ops: &'a [syn::Path],
    /// The module of each other dialect that is reachable.
    modules: HashMap<String, String>,
    items: String,
    statics: Statics,
    /// The static, or the element of one, that holds the table of each entry that this expansion defines.
    own_statics: HashMap<*const Entry, String>,
    /// The statics that hold the tables of the ops.
    op_arrays: Vec<String>,
    /// The references to the constraints so far, by their spelling.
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
    emitter.items += &sharing::used_modules(dialect);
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
        *path = format!("__host::{path}");
    }
    emitter.modules.insert(dialect.name.to_string(), "__host".to_owned());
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

fn tokens(code: &str) -> TokenStream {
    extern crate proc_macro;
    // In a macro, `proc_macro2` would first read all of it with a lexer of its own, which is not optimised.
    if proc_macro::is_available() {
        return code.parse::<proc_macro::TokenStream>().expect("the back end writes Rust").into();
    }
    code.parse().expect("the back end writes Rust")
}

impl<'a> Emitter<'a> {
    fn new(dialect: &'a Dialect) -> Self {
        let (items, statics, own_statics, op_arrays, constraints) = Default::default();
        let modules = sharing::module_paths(dialect);
        Self { dialect, derived_ops: &[], modules, items, statics, own_statics, op_arrays, constraints }
    }

    fn finish(self, runtime: &TokenStream) -> TokenStream {
        let (items, statics) = (tokens(&self.items), tokens(&self.statics.into_code()));
        quote! {
            #[allow(unused_imports)]
            use #runtime::__private::short_names::*;
            #items
            #[allow(clippy::needless_update)]
            const _: () = { #statics };
        }
    }

    fn finish_dialect(mut self, table: &DialectDef, runtime: &TokenStream) -> TokenStream {
        self.pattern_hooks();
        self.statics.begin("dialect");
        let table = table.spell(&mut self);
        self.statics.add(&format!("static DEF: __rt::DialectDef = {table};"));
        let Self { dialect, derived_ops, items, statics, .. } = self;
        let (items, statics) = (tokens(&items), tokens(&statics.into_code()));
        let derived_tables = (0..derived_ops.len()).map(|position| format_ident!("{}", derived_table(position)));
        let doc = tokens(&docs::of_entry(&dialect.docs, &format!("The `{}` dialect.", dialect.name)));
        // Every context has the prelude already.
        let visibility = if dialect.scope.owner == Owner::Prelude { quote!(pub(crate)) } else { quote!(pub) };
        quote! {
            #[allow(unused_imports)]
            use #runtime::__private::short_names::*;
            #items
            #doc
            #[allow(non_local_definitions, clippy::needless_update)]
            #visibility const DIALECT: __tomlir::Dialect = {
                #(const #derived_tables: &[__rt::OpDef] = ::core::slice::from_ref(<#derived_ops as __rt::OpHandle>::OP.0);)*
                #statics
                __tomlir::Dialect::new(&DEF)
            };
        }
    }

    /// The Rust path of an entry's handle or marker.
    fn path(&self, entry: &Entry) -> String {
        self.sibling_path(entry, &names::ident(&entry.rust_name))
    }

    /// The path of `name` in the module of an entry.
    fn sibling_path(&self, entry: &Entry, name: &str) -> String {
        let module = match (&entry.owner, entry.section) {
            (Owner::Prelude, Section::Constraint) => "__rt::constraints",
            (Owner::Prelude, Section::Trait) => "__tomlir::traits",
            (Owner::Prelude, Section::Interface) => "__tomlir::interfaces",
            (Owner::Prelude, _) => "__tomlir::builtin",
            (Owner::Dialect(dialect), _) => match self.modules.get(dialect) {
                Some(module) => module,
                None => return name.to_owned(),
            },
        };
        format!("{module}::{name}")
    }

    /// An expression for the `&'static` table of an entry. The statics of one expansion name each other
    /// directly, since they may form a cycle, and constants may not. It is quicker too: where a constant is
    /// used, rustc checks all the tables that it leads to.
    fn table_of(&self, entry: &Rc<Entry>) -> String {
        self.own_statics.get(&Rc::as_ptr(entry)).map_or_else(|| self.def(entry), |name| format!("&{name}"))
    }

    /// The same for code outside the statics.
    fn def(&self, entry: &Entry) -> String {
        format!("<{} as __rt::Defined>::DEF", self.path(entry))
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
            self.statics.begin(&entry.rust_name);
            let value = table.spell(self);
            let (name, handle) = (&self.own_statics[&Rc::as_ptr(entry)], names::ident(&entry.rust_name));
            self.statics.add(&format!(
                "static {name}: __rt::{kind} = {value};
                impl __rt::Defined for {handle} {{ type Def = __rt::{kind}; const DEF: &'static __rt::{kind} = &{name}; }}"
            ));
        }
    }

    /// Adds the trait that holds an entry's hooks, if it has any.
    fn hooks_trait(&mut self, entry: &Entry, methods: &str) {
        if methods.is_empty() {
            return;
        }
        let (handle, name) = (&entry.rust_name, hooks_name(entry));
        self.items += &format!(
            "/// What the spec of [`{handle}`] leaves to Rust.
            #[allow(clippy::wrong_self_convention)]
            pub(crate) trait {name}: ::core::marker::Sized {{ {methods} }}"
        );
    }
}

/// The constant for the table of the op at `position` in `ops = [...]`.
fn derived_table(position: usize) -> String {
    format!("DERIVED{position}")
}

/// `__rt::Kind { name: Some(function), ..NONE }`, for the hooks that an entry has.
fn hooks_struct(kind: &str, functions: &[(&str, String)]) -> String {
    if functions.is_empty() {
        return format!("__rt::{kind}::NONE");
    }
    let fields = functions.iter().map(|(name, function)| format!("{name}: __rt::Some({function}),")).joined("");
    format!("__rt::{kind} {{ {fields} ..__rt::{kind}::NONE }}")
}

fn hooks_name(entry: &Entry) -> String {
    format!("{}Hooks", entry.rust_name)
}

/// The path to call one of an entry's hooks by.
fn hook(entry: &Entry, name: &str) -> String {
    format!("<{} as {}>::{}", names::ident(&entry.rust_name), hooks_name(entry), names::ident(name))
}

/// A method for a handle that has a `verify` hook. Wherever the trait of hooks is in scope,
/// `handle.verify(ir)` would otherwise find the hook before it finds `Op::verify`.
const SHADOW_VERIFY_HOOK: &str = "
    /// Runs the whole verifier on the op, as `Op::verify` does.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    #[inline]
    pub fn verify(self, ir: &__tomlir::Ir) -> __tomlir::Result<()> { __tomlir::Op::verify(*self, ir) }";

/// The standard traits for the handles of `entries`, which wrap `erased`.
fn standard_traits<'a>(erased: &str, entries: impl Iterator<Item = &'a Rc<Entry>>) -> String {
    let handles = entries.map(|entry| names::ident(&entry.rust_name)).joined(", ");
    if handles.is_empty() { handles } else { format!("__rt::handles!({erased}: {handles});") }
}

/// Clippy counts the arguments of generated functions too, where the expansion is checked in.
fn allow_many_arguments(count: usize) -> &'static str {
    code_if(count > 7, "#[allow(clippy::too_many_arguments)]")
}

fn code_if(condition: bool, code: &str) -> &str {
    if condition { code } else { "" }
}

/// `name: Type` for each pair, with commas between.
fn typed_names(names: &[String], types: &[impl AsRef<str>]) -> String {
    names.iter().zip(types).map(|(name, ty)| format!("{name}: {}", ty.as_ref())).joined(", ")
}
