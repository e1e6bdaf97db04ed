//! From a struct and its attributes to the table that TOML would give.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Expr, Fields, Ident, Lit, Meta, Token};

use super::fields::{Declared, Kind, RustType};
use super::tokens::Tokens;
use crate::names;
use crate::node::{Node, Table};
use crate::source::Text;

pub(super) struct Declaration {
    /// `{ ops.NAME = { ... } }`
    pub(super) root: Table,
    pub(super) fields: Vec<Declared>,
}

/// One `key = value` of an attribute. A leading string with no key is the constraint, `is`.
struct Setting {
    key: Ident,
    value: Expr,
}

fn settings(attribute: &Attribute) -> syn::Result<Vec<Setting>> {
    let one = |input: ParseStream<'_>| {
        if input.peek(Lit) {
            return Ok(Setting { key: Ident::new("is", input.span()), value: input.parse()? });
        }
        let key = Ident::parse_any(input)?;
        input.parse::<Token![=]>()?;
        Ok(Setting { key, value: input.parse()? })
    };
    match attribute.meta {
        Meta::Path(_) => Ok(Vec::new()),
        _ => attribute.parse_args_with(|input: ParseStream<'_>| {
            Ok(input.parse_terminated(one, Token![,])?.into_iter().collect())
        }),
    }
}

fn op_settings(item: &DeriveInput) -> syn::Result<Vec<Setting>> {
    let lists = item.attrs.iter().filter(|attribute| attribute.path().is_ident("op")).map(settings);
    Ok(lists.collect::<syn::Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The module that holds the op's dialect: by default the one that the struct is in.
pub(super) fn dialect_module(item: &DeriveInput) -> syn::Result<proc_macro2::TokenStream> {
    match op_settings(item)?.into_iter().find(|setting| setting.key == "dialect") {
        None => Ok(Token![self](item.ident.span()).into_token_stream()),
        Some(Setting { value: Expr::Path(path), .. }) => Ok(path.into_token_stream()),
        Some(Setting { value, .. }) => {
            Err(syn::Error::new(value.span(), "expected the path of a module that has a `dialect!`"))
        }
    }
}

pub(super) fn declaration(item: &DeriveInput, tokens: &mut Tokens) -> syn::Result<Declaration> {
    let members = match &item.data {
        Data::Struct(data) if item.generics.params.is_empty() && !matches!(data.fields, Fields::Unnamed(_)) => {
            &data.fields
        }
        _ => return Err(syn::Error::new(item.ident.span(), "an op is a struct with named fields and no generics")),
    };
    let at = item.ident.span();
    let mut name = tokens.text(&names::snake(&item.ident.unraw().to_string()), at);
    let mut op = Builder::new(&name);
    let docs = doc_comment(&item.attrs);
    let (summary, description) = docs.split_once("\n\n").unwrap_or((&docs, ""));
    for (key, value) in
        [("summary", summary), ("description", description)].into_iter().filter(|entry| !entry.1.is_empty())
    {
        op.set(tokens.text(key, at), Node::Text(tokens.text(value, at)));
    }
    op.set(tokens.text("rust_name", at), Node::Text(tokens.text(&format!("{}Op", item.ident.unraw()), at)));
    for Setting { key, value } in op_settings(item)?.into_iter().filter(|setting| setting.key != "dialect") {
        match (key.to_string().as_str(), node(&value, tokens)?) {
            ("name", Node::Text(text)) => name = text,
            (list, _) if Kind::ALL.iter().any(|kind| kind.list() == list) => {
                return Err(syn::Error::new(key.span(), format!("an op's {list} are fields of the struct")));
            }
            (key_text, node) => op.set(tokens.text(key_text, key.span()), node),
        }
    }
    let mut fields = Vec::new();
    for member in members {
        let (declared, table) = field(member, tokens)?;
        op.push(tokens.text(declared.kind.list(), member.span()), Node::Table(table));
        fields.push(declared);
    }
    let (mut ops, mut root) = (Builder::new(&name), Builder::new(&name));
    ops.set(name, Node::Table(op.0));
    root.set(tokens.text("ops", at), Node::Table(ops.0));
    Ok(Declaration { root: root.0, fields })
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
    let name = tokens.text(&ident.unraw().to_string(), ident.span());
    let mut table = Builder::new(&name);
    table.set(tokens.text("name", ident.span()), Node::Text(name.clone()));
    let docs = doc_comment(&member.attrs);
    if !docs.is_empty() {
        table.set(tokens.text("doc", ident.span()), Node::Text(tokens.text(&docs, ident.span())));
    }
    let mut constraint = (ty.usual_constraint(kind), member.ty.span());
    for Setting { key, value } in marker.map_or(Ok(Vec::new()), |marker| settings(marker.1))? {
        match (key.unraw().to_string().as_str(), node(&value, tokens)?) {
            ("is", Node::Text(text)) => constraint = (text.to_string(), value.span()),
            (key_text, node) => table.set(tokens.text(key_text, key.span()), node),
        }
    }
    table.set(tokens.text("is", ident.span()), Node::Text(tokens.text(&ty.wrap(&constraint.0), constraint.1)));
    let written = tokens.text(&ty.spelling(), member.ty.span());
    Ok((Declared { ident, kind, ty, written }, table.0))
}

fn node(value: &Expr, tokens: &mut Tokens) -> syn::Result<Node> {
    let mut whole = || tokens.text(&value.to_token_stream().to_string().replace(' ', ""), value.span());
    Ok(match value {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Str(text) => Node::Text(tokens.text(&text.value(), text.span())),
            Lit::Bool(flag) => Node::Bool(flag.value, whole().span().clone()),
            _ => Node::Number(whole()),
        },
        Expr::Unary(_) => Node::Number(whole()),
        Expr::Group(group) => node(&group.expr, tokens)?,
        Expr::Array(array) => {
            let span = whole().span().clone();
            Node::Array(array.elems.iter().map(|item| node(item, tokens)).collect::<syn::Result<_>>()?, span)
        }
        // `relation { rule: "...", summary: "..." }` stands for a table, whatever its name.
        Expr::Struct(fields) => {
            let mut table = Builder::new(&whole());
            for field in &fields.fields {
                let key = tokens.text(&field.member.to_token_stream().to_string(), field.member.span());
                table.set(key, node(&field.expr, tokens)?);
            }
            Node::Table(table.0)
        }
        _ => return Err(syn::Error::new(value.span(), "expected a string, a number, a boolean or an array")),
    })
}

fn doc_comment(attributes: &[Attribute]) -> String {
    let lines =
        attributes.iter().filter(|attribute| attribute.path().is_ident("doc")).filter_map(|attribute| match &attribute
            .meta
            .require_name_value()
            .ok()?
            .value
        {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        });
    lines.collect::<Vec<_>>().join("\n").trim().to_owned()
}

struct Builder(Table);

impl Builder {
    fn new(at: &Text) -> Self {
        Self(Table { entries: Vec::new(), span: at.span().clone() })
    }

    /// Lists that are given twice are joined; of other values the later counts.
    fn set(&mut self, key: Text, node: Node) {
        match (self.0.entries.iter_mut().find(|entry| *entry.0 == *key), node) {
            (Some((_, Node::Array(items, _))), Node::Array(more, _)) => items.extend(more),
            (Some(entry), node) => entry.1 = node,
            (None, node) => self.0.entries.push((key, node)),
        }
    }

    fn push(&mut self, key: Text, item: Node) {
        let span = key.span().clone();
        self.set(key, Node::Array(vec![item], span));
    }
}
