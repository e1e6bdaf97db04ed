//! What stands in the parentheses of `#[op(...)]` and of a field's attribute.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, Lit, Meta, Token};

use super::tokens::Tokens;
use crate::support::CollectVec;
use crate::syntax::{Node, Table};

/// One `key = value`. A leading string with no key is the constraint, `is`.
pub(crate) struct Setting {
    pub(crate) key: Ident,
    pub(crate) value: TokenStream,
}

pub(crate) fn of(attribute: &Attribute) -> syn::Result<Vec<Setting>> {
    if let Meta::Path(_) = attribute.meta {
        return Ok(Vec::new());
    }
    let read = |input: ParseStream<'_>| {
        let mut settings = Vec::new();
        while !input.is_empty() {
            let key = if input.peek(Lit) { Ident::new("is", input.span()) } else { key::<Token![=]>(input)? };
            settings.push(Setting { key, value: value(input)? });
        }
        Ok(settings)
    };
    attribute.parse_args_with(read)
}

fn key<Separator: syn::parse::Parse>(input: ParseStream<'_>) -> syn::Result<Ident> {
    let key = Ident::parse_any(input)?;
    input.parse::<Separator>().map(|_| key.unraw())
}

/// The tokens up to the next comma, which is read too.
fn value(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    let mut tokens = TokenStream::from(input.parse::<TokenTree>()?);
    while !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

/// The node that TOML would give for `value`.
pub(crate) fn node(value: &TokenStream, tokens: &mut Tokens) -> syn::Result<Node> {
    let mut whole = || tokens.text(&value.to_string().replace(' ', ""), value.span());
    let is = |group: &Group, delimiter| group.delimiter() == delimiter;
    match &value.clone().into_iter().collect_vec()[..] {
        [TokenTree::Group(group)] if is(group, Delimiter::None) => node(&group.stream(), tokens),
        [TokenTree::Group(group)] if is(group, Delimiter::Bracket) => {
            let span = whole().span().clone();
            Ok(Node::Array((|input: ParseStream<'_>| items(input, tokens)).parse2(group.stream())?, span))
        }
        // `relation { rule: "...", summary: "..." }` stands for a table, whatever its name.
        [TokenTree::Ident(_), TokenTree::Group(group)] if is(group, Delimiter::Brace) => {
            let table = Table::empty(whole().span());
            (|input: ParseStream<'_>| entries(input, table, tokens)).parse2(group.stream()).map(Node::Table)
        }
        _ => match syn::parse2(value.clone()) {
            Ok(Lit::Str(text)) => Ok(Node::Text(tokens.text(&text.value(), text.span()))),
            Ok(Lit::Bool(flag)) => Ok(Node::Bool(flag.value, whole().span().clone())),
            Ok(_) => Ok(Node::Number(whole())),
            Err(_) => Err(syn::Error::new(value.span(), "expected a string, a number, a boolean or an array")),
        },
    }
}

fn items(input: ParseStream<'_>, tokens: &mut Tokens) -> syn::Result<Vec<Node>> {
    let mut items = Vec::new();
    while !input.is_empty() {
        items.push(node(&value(input)?, tokens)?);
    }
    Ok(items)
}

fn entries(input: ParseStream<'_>, mut table: Table, tokens: &mut Tokens) -> syn::Result<Table> {
    while !input.is_empty() {
        let key = key::<Token![:]>(input)?;
        table.set(tokens.text(&key.to_string(), key.span()), node(&value(input)?, tokens)?);
    }
    Ok(table)
}
