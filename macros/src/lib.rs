//! The macros of [tomlir](https://docs.rs/tomlir). Use them through that crate.

use proc_macro::{Span, TokenStream};

/// Expands the spec at a path, relative to the crate's `Cargo.toml`, into the module where it stands.
#[proc_macro]
pub fn dialect(input: TokenStream) -> TokenStream {
    tomlir_ods::macros::dialect(input.clone().into(), &site(input)).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn prelude(module: TokenStream) -> TokenStream {
    tomlir_ods::macros::prelude(&module.into()).into()
}

/// Where the user wrote the macro's input, which `call_site` forgets once a `__spec!` has passed it on.
fn site(input: TokenStream) -> String {
    let span = input.into_iter().next().map_or_else(Span::call_site, |token| token.span());
    format!("{}:{}:{}", span.file(), span.line(), span.column())
}
