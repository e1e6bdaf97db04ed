//! How one dialect reaches another, in the same crate or not.
//!
//! Each expansion exports a macro, `__spec`, that passes the text of its spec to another macro. So
//! a spec can use a published dialect with no copy of its files.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::model::Dialect;
use crate::support::{Joined, names};

/// Re-exports each dialect that this one uses, for the dialects that use this one.
pub(super) fn used_modules(dialect: &Dialect) -> String {
    let module = |used: &Rc<Dialect>| {
        let (name, alias, export) = (names::ident(&used.name), format!("__{}", used.name), export_name(used));
        format!("use {name} as {alias}; #[doc(hidden)] pub mod {export} {{ pub use super::{alias}::*; }}")
    };
    dialect.uses.iter().map(module).joined("")
}

fn export_name(used: &Dialect) -> String {
    format!("__uses_{}", used.name)
}

/// The shortest path to the module of each dialect that `dialect` uses, directly or not.
pub(super) fn module_paths(dialect: &Dialect) -> HashMap<String, String> {
    let mut paths = HashMap::new();
    let mut pending = std::collections::VecDeque::from([(dialect, String::new())]);
    while let Some((user, prefix)) = pending.pop_front() {
        for used in &user.uses {
            let export = export_name(used);
            paths.entry(used.name.to_string()).or_insert_with(|| {
                pending.push_back((&**used, format!("{prefix}{export}::")));
                format!("{prefix}{export}")
            });
        }
    }
    paths
}

/// `__spec! { callback input }` calls that macro of the runtime with `input`, and after it all that
/// `PassedSpecs` reads: the spec of the dialect and of all that it uses, and `about`. `site` tells apart
/// two expansions in one crate.
pub(crate) fn spec_macro(dialect: &Dialect, site: &str, runtime: &TokenStream, about: &TokenStream) -> TokenStream {
    let closure = Dialect::closure(&dialect.uses);
    let specs = std::iter::once(dialect).chain(closure.iter().map(|used| &**used)).map(|dialect| {
        let name = &*dialect.name;
        let files = dialect.files.iter().flat_map(|(path, file)| [path, &file.text]);
        quote!(@spec #name [#(#files)*])
    });
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    let exported = format_ident!("__tomlir_spec_{}_{:x}", names::snake(&dialect.name), hasher.finish() as u32);
    quote! {
        #[doc(hidden)]
        #[macro_export]
        #[allow(non_local_definitions)]
        macro_rules! #exported {
            ($callback:ident $($input:tt)*) => {
                #runtime::__private::$callback! { $($input)* @crate (#runtime) #(#specs)* #about }
            };
        }
        #[doc(hidden)]
        #[allow(unused_imports)]
        pub use #exported as __spec;
    }
}
