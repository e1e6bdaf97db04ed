//! `#[derive(Op)]`: a struct is read into the same tables as TOML, and goes the same way from there.
//!
//! The derive asks the module of the op's dialect for its spec, and that calls `derive_op!` with
//! the struct and the spec's text.

use std::rc::Rc;

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;
use syn::parse::{ParseStream, Parser};

use super::passed::PassedSpecs;
use crate::check::{self, Depth};
use crate::lower;
use crate::model::Dialect;
use crate::rust;
use crate::support::Mistakes;
use crate::syntax::derive::{self as read, Declaration, Tokens};
use crate::syntax::{SpecFiles, schema};

pub(crate) fn request_spec(item: &TokenStream) -> syn::Result<TokenStream> {
    let module = read::dialect_module(&syn::parse2(item.clone())?)?;
    Ok(quote!(#module::__spec! { derive_op #item }))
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
    let host = specs.library.check(&origin, files, Depth::Names, &mut mistakes);
    let mut dialect = only_derived(host, &tokens);
    check::formats(&mut dialect, &mut mistakes);

    let items = rust::derived(&dialect, &lower::tables(&dialect), &read::dialect_module(&item)?, &specs.runtime);
    let op = dialect.ops.first().inspect(|op| check::derived_fields(op, &fields, &mut mistakes));
    let op = op.filter(|_| mistakes.count() == 0);
    let snapshot = op.map(|op| rust::snapshot(&item, op, &fields));
    let warning = op.filter(|op| specs.leaves_out(&op.entry.rust_name)).map(|op| rust::unlisted_warning(&item, op));
    let errors = tokens.compile_errors(mistakes);
    Ok(quote!(#errors #items #snapshot #warning))
}

/// `host` with its names, but with only the derived op to check and emit.
fn only_derived(host: Rc<Dialect>, tokens: &Tokens) -> Dialect {
    let mut dialect = Rc::into_inner(host).expect("nothing uses the dialect that was asked for");
    dialect.ops.retain(|op| tokens.has(op.entry.name.span()));
    dialect.parametrics.clear();
    dialect
}
