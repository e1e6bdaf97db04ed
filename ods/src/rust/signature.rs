//! The signatures of an interface's methods, which mean the same in any module.

use std::fmt;

use proc_macro2::{Group, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

use super::{Emitter, docs, typed_names};
use crate::model::{Interface, Method, MethodKind};
use crate::support::CollectVec;
use crate::syntax;
use crate::tables::Owner;

/// The names that hide what is in scope at the macro. So one more would change what a stored spec means.
#[rustfmt::skip]
const IMPLICIT_TYPES: &[(&str, &[&str])] = &[
    ("::core::option", &["Option"]),
    ("::std::vec", &["Vec"]),
    ("::std::string", &["String"]),
    ("__tomlir", &[
        "Attribute", "Block", "Builder", "Context", "Diagnostic", "Ir", "Location", "MutableOperands", "NamedAttribute",
        "Op", "Region", "Result", "SymbolTables", "Type", "Use", "Value",
    ]),
];

/// A method's signature in pieces, with its types made absolute.
pub(super) struct Signature {
    pub(super) kind: MethodKind,
    pub(super) doc: String,
    pub(super) name: String,
    pub(super) lifetimes: String,
    pub(super) arguments: Vec<String>,
    pub(super) types: Vec<String>,
    pub(super) output: String,
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, lifetimes, arguments, types, output, .. } = self;
        write!(f, "fn {name}{lifetimes}(self, {}) {output}", typed_names(arguments, types))
    }
}

impl Emitter<'_> {
    pub(super) fn signatures(&self, def: &Interface) -> Vec<Signature> {
        def.methods.iter().map(|method| self.signature(method, &def.entry.owner)).collect_vec()
    }

    fn signature(&self, method: &Method, owner: &Owner) -> Signature {
        let absolute = |ty: &str| self.absolute(super::tokens(ty), owner).to_string();
        let syntax::Signature { name, lifetimes, arguments, output } = &method.signature;
        Signature {
            kind: method.kind,
            doc: docs::of_field(method.doc.as_ref(), &format!("The `{name}` method.")),
            name: name.clone(),
            lifetimes: lifetimes.clone(),
            arguments: arguments.iter().map(|(name, _)| name.clone()).collect_vec(),
            types: arguments.iter().map(|(_, ty)| absolute(ty)).collect_vec(),
            output: absolute(output),
        }
    }

    /// Gives the types that need no import, and the entries that the spec of `owner` can name, their full paths.
    fn absolute(&self, tokens: TokenStream, owner: &Owner) -> TokenStream {
        let (mut out, mut is_in_path, mut follows_colon) = (TokenStream::new(), false, false);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            // As in `Iterator<Item = T>` and `fn(name: T)`.
            let is_key = tokens.peek().is_some_and(|next| matches!(next, TokenTree::Punct(punct) if punct.as_char() == '=' || (punct.as_char() == ':' && punct.spacing() == Spacing::Alone)));
            out.extend(match &token {
                TokenTree::Group(group) => {
                    Group::new(group.delimiter(), self.absolute(group.stream(), owner)).to_token_stream()
                }
                TokenTree::Ident(name) if !is_in_path && !is_key => self
                    .implicit_type(&name.to_string(), owner)
                    .map_or_else(|| name.to_token_stream(), |path| super::tokens(&path)),
                other => other.to_token_stream(),
            });
            // A lifetime is a quote and a name.
            let mark = if let TokenTree::Punct(punct) = &token { Some(punct.as_char()) } else { None };
            is_in_path = mark == Some('\'') || (mark == Some(':') && follows_colon);
            follows_colon = mark == Some(':');
        }
        out
    }

    fn implicit_type(&self, name: &str, owner: &Owner) -> Option<String> {
        let scope = &self.dialect.scope;
        if let Some(entry) = scope.entry_of(owner, name).or_else(|| scope.entry_of(&Owner::Prelude, name)) {
            return Some(self.path(entry));
        }
        let (module, _) = IMPLICIT_TYPES.iter().find(|row| row.1.contains(&name))?;
        Some(format!("{module}::{name}"))
    }
}
