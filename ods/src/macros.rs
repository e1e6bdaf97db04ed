//! What the procedural macros do, on tokens that can be made outside the compiler too.

use std::path::{Path, PathBuf};

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{LitStr, Token};

use crate::files::{Origin, SpecFiles};
use crate::lower::Depth;
use crate::mistake::Mistakes;
use crate::report::{self, Style};
use crate::{Library, emit, library, names};

/// The specs that `__spec!` macros appended to a macro's input.
pub(crate) fn parse_passed_specs(input: ParseStream<'_>) -> syn::Result<Library> {
    let mut library = Library::new();
    while input.parse::<Option<Token![@]>>()?.is_some() {
        input.parse::<syn::Ident>()?;
        let dialect = input.parse::<LitStr>()?.value();
        let content;
        syn::bracketed!(content in input);
        let mut files = Vec::new();
        while !content.is_empty() {
            files.push((content.parse::<LitStr>()?.value(), content.parse::<LitStr>()?.value()));
        }
        let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
        library.add_bundled(&dialect, &files);
    }
    Ok(library)
}

struct DialectInput {
    path: LitStr,
    library: Library,
}

impl Parse for DialectInput {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let path = input.parse()?;
        input.parse::<Option<Token![,]>>()?;
        Ok(Self { path, library: parse_passed_specs(input)? })
    }
}

/// `dialect!`. `site` is any text that differs between two calls in one crate.
pub fn dialect(input: TokenStream, site: &str) -> TokenStream {
    expand_dialect(input, site).unwrap_or_else(syn::Error::into_compile_error)
}

fn expand_dialect(input: TokenStream, site: &str) -> syn::Result<TokenStream> {
    let DialectInput { path, library } = syn::parse2(input.clone())?;
    let shown = PathBuf::from(path.value());
    let root = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let origin = Origin::Disk { path: Path::new(&root).join(&shown), shown };
    let mut mistakes = Mistakes::default();
    let files = SpecFiles::read(&origin, &mut mistakes).map_err(|why| syn::Error::new(path.span(), why))?;

    // Ask the first dialect that is missing for its spec; its macro calls this one again.
    // The empty spec stands until the answer replaces it, so nobody is asked twice.
    let own_name = files.dialect.string("name");
    let is_missing = |name: &&crate::source::Text| {
        !library.knows(name) && names::is_identifier(name) && own_name.as_deref() != Some(name)
    };
    if let Some(missing) = files.dialect.texts("uses").find(is_missing) {
        let (module, asked) = (names::ident(missing), &**missing);
        return Ok(quote!(#module::__spec! { (::tomlir::dialect) #input @spec #asked [] }));
    }

    let dialect = library.lower(&origin, files, &mut mistakes);
    let tracked = dialect.files.iter().filter_map(|(_, file)| file.path.as_ref()?.to_str());
    let (errors, items, export) =
        (compile_errors(mistakes, path.span()), emit::dialect(&dialect), emit::spec_macro(&dialect, site));
    Ok(quote!(#errors #(const _: &[u8] = ::core::include_bytes!(#tracked);)* #items #export))
}

/// One part of the prelude, for the runtime's module of that name.
pub fn prelude(module: &TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let prelude = library::prelude(Depth::Whole, &mut mistakes);
    let (errors, items) =
        (compile_errors(mistakes, Span::call_site()), emit::prelude_module(&prelude, &module.to_string()));
    quote!(#errors #items)
}

/// The compiler cannot point into a TOML file, so each error carries its own snippet.
fn compile_errors(mistakes: Mistakes, span: Span) -> TokenStream {
    let errors = mistakes
        .into_sorted()
        .into_iter()
        .map(|mistake| syn::Error::new(span, report::render(&mistake, Style::InRustc)));
    errors.map(syn::Error::into_compile_error).collect()
}
