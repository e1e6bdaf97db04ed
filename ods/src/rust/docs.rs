//! Documentation, as `#[doc]` attributes.

use proc_macro2::TokenStream;
use quote::quote;

use crate::tables::Docs;

/// `#[doc]` attributes for an entry. `fallback` is Markdown of our own, for one with no summary.
pub(super) fn attributes(docs: &Docs, fallback: &str) -> TokenStream {
    lines(&docs.markdown(fallback))
}

/// `#[doc]` attributes for a field.
pub(super) fn of_field(doc: Option<&String>, fallback: &str) -> TokenStream {
    attributes(&Docs { summary: doc.cloned(), description: None }, fallback)
}

pub(super) fn lines(markdown: &str) -> TokenStream {
    let lines = markdown.lines().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}
