//! From a struct and its attributes to the table that TOML would give.

mod fields;
mod settings;
mod tokens;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Expr, ExprLit, Fields, Lit, Meta, Token};

pub(crate) use fields::{Count, Declared, Kind, RustType};
use settings::{Setting, node};

use crate::support::names;
use crate::syntax::{Key, Keyword, Node, Table};
pub(crate) use tokens::Tokens;

pub(crate) struct Declaration {
    /// `{ ops.NAME = { ... } }`
    pub(crate) root: Table,
    pub(crate) fields: Vec<Declared>,
}

fn op_settings(item: &DeriveInput) -> syn::Result<Vec<Setting>> {
    let mut all = Vec::new();
    for attribute in item.attrs.iter().filter(|attribute| attribute.path().is_ident("op")) {
        all.append(&mut settings::of(attribute)?);
    }
    Ok(all)
}

/// The module that holds the op's dialect: by default the one that the struct is in.
pub(crate) fn dialect_module(item: &DeriveInput) -> syn::Result<TokenStream> {
    let Some(Setting { value, .. }) = op_settings(item)?.into_iter().find(|setting| setting.key == "dialect") else {
        return Ok(Token![self](item.ident.span()).into_token_stream());
    };
    match syn::parse2::<syn::Path>(value.clone()) {
        Ok(_) => Ok(value),
        Err(_) => Err(syn::Error::new(value.span(), "expected the path of a module that has a `dialect!`")),
    }
}

pub(crate) fn declaration(item: &DeriveInput, tokens: &mut Tokens) -> syn::Result<Declaration> {
    let members = match &item.data {
        Data::Struct(data) if item.generics.params.is_empty() && !matches!(data.fields, Fields::Unnamed(_)) => {
            &data.fields
        }
        _ => return Err(syn::Error::new(item.ident.span(), "an op is a struct with named fields and no generics")),
    };
    let at = item.ident.span();
    let mut name = tokens.text(&names::snake(&item.ident.unraw().to_string()), at);
    let mut op = Table::empty(name.span());
    let docs = doc_comment(&item.attrs);
    let (summary, description) = docs.split_once("\n\n").unwrap_or((&docs, ""));
    for (key, value) in
        [(Key::Summary, summary), (Key::Description, description)].into_iter().filter(|entry| !entry.1.is_empty())
    {
        op.set(tokens.key(key, at), Node::Text(tokens.text(value, at)));
    }
    op.set(tokens.key(Key::RustName, at), Node::Text(tokens.text(&format!("{}Op", item.ident.unraw()), at)));
    for Setting { key, value } in op_settings(item)?.into_iter().filter(|setting| setting.key != "dialect") {
        match (key.to_string().as_str(), node(&value, tokens)?) {
            ("name", Node::Text(text)) => name = text,
            (list, _) if Kind::ALL.iter().any(|kind| kind.list().word() == list) => {
                return Err(syn::Error::new(key.span(), format!("an op's {list} are fields of the struct")));
            }
            (key_text, node) => op.set(tokens.text(key_text, key.span()), node),
        }
    }
    let mut fields = Vec::new();
    for member in members {
        let (declared, table) = field(member, tokens)?;
        let list = tokens.key(declared.kind.list(), member.span());
        op.set(list.clone(), Node::Array(vec![Node::Table(table)], list.span().clone()));
        fields.push(declared);
    }
    let (mut ops, mut root) = (Table::empty(name.span()), Table::empty(name.span()));
    ops.set(name, Node::Table(op));
    root.set(tokens.key(Key::Ops, at), Node::Table(ops));
    Ok(Declaration { root, fields })
}

fn field(member: &syn::Field, tokens: &mut Tokens) -> syn::Result<(Declared, Table)> {
    let ident = member.ident.clone().ok_or_else(|| syn::Error::new(member.span(), "expected a named field"))?;
    let ty = RustType::read(&member.ty)?;
    let mut markers = member.attrs.iter().filter_map(|attribute| {
        Kind::ALL.into_iter().find(|kind| attribute.path().is_ident(kind.marker())).map(|kind| (kind, attribute))
    });
    let marker = markers.next();
    if let Some((_, second)) = markers.next() {
        return Err(syn::Error::new(second.path().span(), "a field is of one kind only"));
    }
    let kind = marker.map_or_else(|| ty.usual_kind(), |marker| marker.0);
    if matches!(kind, Kind::Attribute | Kind::Property) && ty.is_variadic() {
        let message = "a list in an attribute is a `Vec<i64>`, or a handle such as `ArrayAttr`";
        return Err(syn::Error::new(member.ty.span(), message));
    }
    let name = tokens.text(&ident.unraw().to_string(), ident.span());
    let mut table = Table::empty(name.span());
    table.set(tokens.key(Key::Name, ident.span()), Node::Text(name.clone()));
    let docs = doc_comment(&member.attrs);
    if !docs.is_empty() {
        table.set(tokens.key(Key::Doc, ident.span()), Node::Text(tokens.text(&docs, ident.span())));
    }
    let mut constraint = (ty.usual_constraint(kind), member.ty.span());
    for Setting { key, value } in marker.map_or(Ok(Vec::new()), |marker| settings::of(marker.1))? {
        match (key.to_string().as_str(), node(&value, tokens)?) {
            ("is", Node::Text(text)) => constraint = (text.to_string(), value.span()),
            (key_text, node) => table.set(tokens.text(key_text, key.span()), node),
        }
    }
    table.set(tokens.key(Key::Is, ident.span()), Node::Text(tokens.text(&ty.wrap(&constraint.0), constraint.1)));
    let written = tokens.text(&ty.spelling(), member.ty.span());
    Ok((Declared { ident, kind, ty, written }, table))
}

fn doc_comment(attributes: &[Attribute]) -> String {
    let mut text = String::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("doc")) {
        if let Meta::NameValue(doc) = &attribute.meta
            && let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &doc.value
        {
            text = text + &line.value() + "\n";
        }
    }
    text.trim().to_owned()
}
