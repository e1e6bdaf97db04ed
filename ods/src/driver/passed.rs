//! What one macro passes on to the next, at the end of its input.
//!
//! | Item | Says |
//! |---|---|
//! | `@crate (path)` | How to name the runtime, whatever the user's crate calls it |
//! | `@spec "name" ["file" "text" ...]` | The spec of a dialect |
//! | `@ops "crate" [Handle ...]` | Which derived ops that dialect lists, and in which crate |

use proc_macro2::{Group, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitStr, Token};

use super::Library;
use crate::support::CollectVec;
use crate::syntax::Origin;

pub(super) struct PassedSpecs {
    /// The name of each dialect, and the name and the text of each of its files.
    specs: Vec<(String, Vec<[LitStr; 2]>)>,
    pub(super) runtime: TokenStream,
    /// `None` for a dialect of another crate, which cannot list the ops of this one.
    listed_ops: Option<Vec<String>>,
}

fn this_crate() -> String {
    std::env::var("CARGO_CRATE_NAME").unwrap_or_default()
}

impl PassedSpecs {
    pub(super) fn library(&self) -> Library {
        let mut library = Library::new();
        for (name, files) in &self.specs {
            let files = files.iter().map(|[path, text]| (path.value(), text.value())).collect_vec();
            library.add_bundled(name, &files.iter().map(|(path, text)| (&**path, &**text)).collect_vec());
        }
        library
    }

    /// The spec of the module that was asked first.
    pub(super) fn first<'a>(&self, library: &'a Library) -> Option<&'a Origin> {
        library.origin(&self.specs.first()?.0)
    }

    /// The files as they are written in Rust, which are quicker to compare than to read.
    pub(super) fn spelling(&self) -> Vec<String> {
        self.specs.iter().flat_map(|spec| &spec.1).flatten().map(|literal| literal.token().to_string()).collect_vec()
    }

    pub(super) fn listing(derived_ops: &[syn::Path]) -> TokenStream {
        let (name, handles) = (this_crate(), derived_ops.iter().filter_map(|path| path.segments.last()));
        quote!(@ops #name [#(#handles)*])
    }

    /// Whether the dialect could list the op with this handle, and does not.
    pub(super) fn leaves_out(&self, handle: &str) -> bool {
        self.listed_ops.as_ref().is_some_and(|listed| listed.iter().all(|other| other != handle))
    }
}

impl Parse for PassedSpecs {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (mut passed, mut runtime) =
            (Self { specs: Vec::new(), runtime: TokenStream::new(), listed_ops: None }, None);
        while input.parse::<Option<Token![@]>>()?.is_some() {
            let item = Ident::parse_any(input)?;
            if item == "crate" {
                runtime.get_or_insert(input.parse::<Group>()?.stream());
                continue;
            }
            let (name, content);
            name = input.parse::<LitStr>()?.value();
            syn::bracketed!(content in input);
            if item == "ops" {
                let handles = content.parse::<TokenStream>()?.into_iter().map(|handle| handle.to_string());
                passed.listed_ops = (name == this_crate()).then(|| handles.collect_vec());
                continue;
            }
            let mut files = Vec::new();
            while !content.is_empty() {
                files.push([content.parse()?, content.parse()?]);
            }
            passed.specs.push((name, files));
        }
        Ok(Self { runtime: runtime.unwrap_or_else(|| quote!(::tomlir)), ..passed })
    }
}
