//! What the procedural macros do, on tokens that can be made outside the compiler too. Only
//! `tomlir-macros` may depend on it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Ident, LitStr, Token};

use super::passed::PassedSpecs;
use super::{derive, library};
use crate::check::Depth;
use crate::lower;
use crate::rust;
use crate::support::{CollectVec, Error, Mistakes, Style, names};
use crate::syntax::{Key, Origin, SpecFiles};

struct DialectInput {
    origin: Origin,
    span: Span,
    derived_ops: Vec<syn::Path>,
    passed: PassedSpecs,
}

impl Parse for DialectInput {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        // Errors carry their own snippets, so they point at one token and not at a whole inline spec.
        let (span, key) = (input.span(), eat_key(input, &["name", "spec"])?);
        let literal: LitStr = input.parse()?;
        let origin = match key {
            Some("name") => spec_of_name(&literal)?,
            Some(_) => inline_spec(&literal.value()),
            None => spec_at(&literal),
        };
        let mut derived_ops = Vec::new();
        if input.parse::<Option<Token![,]>>()?.is_some() && eat_key(input, &["ops"])?.is_some() {
            let content;
            syn::bracketed!(content in input);
            derived_ops.extend(content.parse_terminated(syn::Path::parse, Token![,])?);
            check_distinct(&derived_ops)?;
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(Self { origin, span, derived_ops, passed: input.parse()? })
    }
}

fn check_distinct(ops: &[syn::Path]) -> syn::Result<()> {
    let mut seen = HashSet::new();
    let repeated = ops.iter().find(|path| !seen.insert(quote!(#path).to_string()));
    repeated.map_or(Ok(()), |path| Err(syn::Error::new_spanned(path, "this op is listed twice")))
}

/// Reads `key =`, if a name comes next.
fn eat_key(input: ParseStream<'_>, keys: &[&'static str]) -> syn::Result<Option<&'static str>> {
    let Some(found) = input.parse::<Option<Ident>>()? else { return Ok(None) };
    let key = keys.iter().find(|&key| found == key);
    let key = key.ok_or_else(|| syn::Error::new(found.span(), format!("expected `{}`", keys.join("` or `"))))?;
    input.parse::<Token![=]>().map(|_| Some(*key))
}

fn inline_spec(text: &str) -> Origin {
    Origin::bundled(&[("<spec>", text)])
}

fn spec_at(path: &LitStr) -> Origin {
    let root = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let shown = PathBuf::from(path.value());
    Origin::Disk { path: Path::new(&root).join(&shown), shown }
}

/// The spec of a dialect that has only derived ops.
fn spec_of_name(literal: &LitStr) -> syn::Result<Origin> {
    let name = literal.value();
    if !names::is_identifier(&name) {
        return Err(syn::Error::new(literal.span(), names::not_an_identifier("a dialect's name")));
    }
    Ok(inline_spec(&format!("dialect.name = '{name}'")))
}

/// `dialect!`. `site` is any text that differs between two calls in one crate.
pub fn dialect(input: TokenStream, site: &str) -> TokenStream {
    expand_dialect(input, site).unwrap_or_else(syn::Error::into_compile_error)
}

fn expand_dialect(input: TokenStream, site: &str) -> syn::Result<TokenStream> {
    let DialectInput { origin, span, derived_ops, passed } = syn::parse2(input.clone())?;
    let (library, runtime) = (passed.library(), passed.runtime);
    let mut mistakes = Mistakes::default();
    let files = SpecFiles::read(&origin, &mut mistakes).map_err(|why| syn::Error::new(span, why))?;

    // Ask the first dialect that is missing for its spec; its macro calls this one again.
    // The empty spec stands until the answer replaces it, so nobody is asked twice.
    let own_name = files.dialect.string(Key::Name);
    let is_missing =
        |name: &&str| library.origin(name).is_none() && names::is_identifier(name) && own_name.as_deref() != Some(name);
    if let Some(missing) = files.dialect.texts(Key::Uses).map(|name| &**name).find(is_missing) {
        let module = format_ident!("{}", names::ident(missing));
        return Ok(quote!(#module::__spec! { dialect #input @spec #missing [] }));
    }

    let dialect = library.check(&origin, files, Depth::Whole, &mut mistakes);
    let tracked = dialect.files.iter().filter_map(|(_, file)| file.path.as_ref()?.to_str());
    let errors = compile_errors(mistakes, span);
    let items = rust::dialect(&dialect, &lower::tables(&dialect), &derived_ops, &runtime);
    let export = rust::spec_macro(&dialect, site, &runtime, &PassedSpecs::listing(&derived_ops));
    Ok(quote!(#errors #(const _: &[u8] = ::core::include_bytes!(#tracked);)* #items #export))
}

/// `#[derive(Op)]`, which asks the op's dialect for its spec.
pub fn derive(entry: &TokenStream) -> TokenStream {
    derive::request_spec(entry).unwrap_or_else(syn::Error::into_compile_error)
}

/// The rest of `#[derive(Op)]`, once the spec has come.
pub fn derive_op(input: TokenStream) -> TokenStream {
    derive::expand(input).unwrap_or_else(syn::Error::into_compile_error)
}

/// The rest of `dialect_tests!`, once the spec has come: a test for each op.
pub fn op_tests(input: TokenStream) -> TokenStream {
    let parse =
        |input: ParseStream<'_>| Ok((input.parse::<proc_macro2::Group>()?.stream(), input.parse::<PassedSpecs>()?));
    let expand = |(suite, specs): (TokenStream, PassedSpecs)| {
        let library = specs.library();
        let files = specs.first(&library).and_then(|origin| SpecFiles::read(origin, &mut Mistakes::default()).ok());
        let ops: Vec<&str> =
            files.iter().flat_map(|files| files.entries(Key::Ops)).map(|entry| &**entry.0).collect_vec();
        let tests = ops.iter().map(|op| format_ident!("{}", names::affixed("op_", op, "")));
        quote! {
            #(#[test] fn #tests() { #suite.test_op(#ops).unwrap(); })*
            #[test] fn derived_ops_and_defaults() { #suite.test_rest(&[#(#ops),*]).unwrap(); }
        }
    };
    parse.parse2(input).map_or_else(syn::Error::into_compile_error, expand)
}

/// One part of the prelude, for the runtime's module of that name.
pub fn prelude(module: &TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let prelude = library::prelude(Depth::Whole, &mut mistakes);
    let errors = compile_errors(mistakes, Span::call_site());
    let items = rust::prelude_module(&prelude, &lower::tables(&prelude), &module.to_string(), &quote!(crate));
    quote!(#errors #items)
}

/// The compiler cannot point into a TOML file, so each error carries its own snippet.
fn compile_errors(mistakes: Mistakes, span: Span) -> TokenStream {
    let mut errors = TokenStream::new();
    for mistake in mistakes.into_sorted() {
        errors.extend(syn::Error::new(span, Error::of(&mistake).render(Style::InRustc)).into_compile_error());
    }
    errors
}
