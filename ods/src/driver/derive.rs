//! `#[derive(Op)]`: a struct is read into the same tables as TOML, and goes the same way from there.
//!
//! The derive asks the module of the op's dialect for its spec, and that calls `derive_op!` with
//! the struct and the spec's text.

use std::cell::RefCell;
use std::rc::Rc;

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;
use syn::parse::{ParseStream, Parser};

use super::passed::PassedSpecs;
use crate::check::{self, Depth, Host};
use crate::lower;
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

    let host = host(&specs).map_err(|why| syn::Error::new(item.ident.span(), why))?;
    let dialect = host.with_op(root, &mut mistakes);

    let items = rust::derived(&dialect, &lower::tables(&dialect), &read::dialect_module(&item)?, &specs.runtime);
    let op = dialect.ops.first().inspect(|op| check::derived_fields(op, &fields, &mut mistakes));
    let op = op.filter(|_| mistakes.count() == 0);
    let snapshot = op.map(|op| rust::snapshot(&item, op, &fields));
    let warning = op.filter(|op| specs.leaves_out(&op.entry.rust_name)).map(|op| rust::unlisted_warning(&item, op));
    let errors = tokens.compile_errors(mistakes);
    Ok(quote!(#errors #items #snapshot #warning))
}

/// The dialect whose spec was passed. The derives of one dialect share it, so that its spec is read once.
fn host(specs: &PassedSpecs) -> Result<Rc<Host>, String> {
    /// An editor's macro server lives long and sees many versions of a spec, so only the latest few are kept.
    const KEPT: usize = 8;
    thread_local!(static HOSTS: RefCell<Vec<(Vec<String>, Rc<Host>)>> = RefCell::default());

    let key = specs.spelling();
    if let Some(host) = HOSTS.with_borrow(|hosts| Some(hosts.iter().find(|host| host.0 == key)?.1.clone())) {
        return Ok(host);
    }
    // The `dialect!` reports these.
    let mistakes = &mut Mistakes::default();
    let library = specs.library();
    let origin = specs.first(&library).ok_or("the op's dialect gave no spec")?;
    let files = SpecFiles::read(origin, mistakes)?;
    let host = Rc::new(Host { dialect: library.check(origin, files.clone(), Depth::Names, mistakes), files });
    HOSTS.with_borrow_mut(|hosts| {
        hosts.insert(0, (key, host.clone()));
        hosts.truncate(KEPT);
    });
    Ok(host)
}
