//! `#[derive(Op)]`: a struct is read into the same tables as TOML, and goes the same way from there.
//!
//! The derive asks the module of the op's dialect for its spec, and that calls `derive_op!` with
//! the struct and the spec's text.

mod fields;
mod read;
mod settings;
mod tokens;

use std::rc::Rc;

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;
use syn::parse::{ParseStream, Parser};

use crate::files::SpecFiles;
use crate::lower::Depth;
use crate::macros::PassedSpecs;
use crate::mistake::Mistakes;
use crate::model::Dialect;
use crate::{emit, schema};
use read::Declaration;
use tokens::Tokens;

pub(crate) fn request_spec(item: &TokenStream) -> syn::Result<TokenStream> {
    let module = read::dialect_module(&syn::parse2(item.clone())?)?;
    Ok(quote!(#module::__spec! { (::tomlir::__private::derive_op) #item }))
}

pub(crate) fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let parse = |input: ParseStream<'_>| Ok((input.parse::<DeriveInput>()?, input.parse::<PassedSpecs>()?));
    let (item, specs) = parse.parse2(input)?;
    let mut tokens = Tokens::default();
    let mut mistakes = Mistakes::default();
    let Declaration { mut root, fields } = read::declaration(&item, &mut tokens)?;
    schema::apply(&mut root, schema::SPEC, &mut mistakes);

    let origin = specs.first().ok_or_else(|| syn::Error::new(item.ident.span(), "the op's dialect gave no spec"))?;
    let mut files = SpecFiles::read(&origin, &mut mistakes).map_err(|why| syn::Error::new(item.ident.span(), why))?;
    files.roots.push(root);
    let host = specs.library.lower(&origin, files, Depth::Names, &mut mistakes);
    let mut dialect = only_derived(host, &tokens);
    crate::format::check(&mut dialect, &mut mistakes);

    let snapshot = dialect.ops.first().map(|op| fields::snapshot(&item, op, &fields, &mut mistakes));
    let items = emit::derived(&dialect, &read::dialect_module(&item)?);
    let errors = tokens.compile_errors(mistakes);
    Ok(quote!(#errors #items #snapshot))
}

/// `host` with its names, but with only the derived op to check and emit.
fn only_derived(host: Rc<Dialect>, tokens: &Tokens) -> Dialect {
    let mut dialect = Rc::into_inner(host).expect("nothing uses the dialect that was asked for");
    dialect.ops.retain(|op| tokens.has(op.item.name.span()));
    dialect.parametrics.clear();
    dialect
}
