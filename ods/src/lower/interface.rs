//! Interfaces and the signatures of their methods.

use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{FnArg, GenericParam, Pat, Signature};

use super::scope::{Entry, Scope};
use super::traits::{host, verify_hooks};
use crate::mistake::Mistakes;
use crate::model::{Host, Interface, Item, Method, MethodKind};
use crate::names::{self, Namespace};
use crate::node::{Node, Table};
use crate::source::Text;

/// Bounds the recursion of the Rust parser.
const MAX_SIGNATURE_NESTING: usize = 32;

/// Lowers each interface after those that it extends.
pub(super) fn lower_all(
    mut pending: Vec<(Rc<Item>, &Table)>,
    scope: &mut Scope,
    mistakes: &mut Mistakes,
) -> Vec<Rc<Interface>> {
    let mut lowered = Vec::new();
    while !pending.is_empty() {
        let is_pending = |name: &Text| pending.iter().any(|(item, _)| *item.name == **name);
        let ready = pending.iter().position(|(_, table)| !table.texts("extends").any(is_pending));
        let (ready_bases, cyclic): (Vec<_>, Vec<_>) =
            pending[ready.unwrap_or(0)].1.texts("extends").partition(|name| !is_pending(name));
        for name in cyclic {
            mistakes.add(name.span(), format!("extending `{name}` leads to a cycle"));
        }
        let (item, table) = pending.remove(ready.unwrap_or(0));
        let host = host(table);
        let bases = listed(ready_bases.into_iter(), host, scope, mistakes);
        let methods = methods(table, &bases, mistakes);
        let def = Rc::new(Interface { item, host, bases, methods, hooks: verify_hooks(table, mistakes) });
        scope.entries.insert(def.item.rust_name.clone(), Entry::Interface(def.clone()));
        lowered.push(def);
    }
    lowered
}

/// The interfaces called `names` and all that they extend, each once and after its bases.
pub(super) fn listed<'t>(
    names: impl Iterator<Item = &'t Text>,
    host: Host,
    scope: &Scope,
    mistakes: &mut Mistakes,
) -> Vec<Rc<Interface>> {
    let mut all: Vec<Rc<Interface>> = Vec::new();
    for name in names {
        match scope.entry(name) {
            Some((Entry::Interface(def), _)) if def.host == host => {
                for def in def.bases.iter().chain([def]) {
                    if !all.iter().any(|other| Rc::ptr_eq(other, def)) {
                        all.push(def.clone());
                    }
                }
            }
            Some((Entry::Interface(def), _)) => {
                mistakes.add(
                    name.span(),
                    format!("`{name}` is an interface on {}, not on {}", def.host.plural(), host.plural()),
                );
            }
            Some((Entry::Trait(_), _)) => {
                mistakes.add(name.span(), format!("`{name}` is a trait, not an interface")).help("list it in `traits`");
            }
            _ => {
                let mistake = mistakes.add(name.span(), format!("unknown interface `{name}`"));
                mistake.help = scope.missing_use(name);
                mistake.suggest(
                    name,
                    scope.entry_names(|entry| matches!(entry, Entry::Interface(def) if def.host == host)),
                );
            }
        }
    }
    all
}

fn methods(table: &Table, bases: &[Rc<Interface>], mistakes: &mut Mistakes) -> Vec<Method> {
    let mut reserved = vec!["implementation".to_owned()];
    reserved.extend(table.texts("hooks").map(Text::to_string));
    reserved.extend(bases.iter().map(|base| names::affixed("as_", &base.item.rust_name, "")));
    let mut taken = Namespace::default();
    let lower = |table| {
        let method = method(table, mistakes)?;
        let name = method.signature.ident.to_string();
        let start =
            method.source.find(&format!("fn {name}")).map_or(0..method.source.len(), |at| at + 3..at + 3 + name.len());
        let written = method.source.slice(start);
        if reserved.contains(&name) {
            mistakes.add(written.span(), format!("the generator needs the name `{name}` for a method of its own"));
            return None;
        }
        taken.claim(&written, &[name], mistakes).then_some(method)
    };
    table.array("methods").iter().filter_map(Node::as_table).filter_map(lower).collect()
}

fn method(table: &Table, mistakes: &mut Mistakes) -> Option<Method> {
    let kinds = [("required", MethodKind::Required), ("default", MethodKind::Default), ("shared", MethodKind::Shared)];
    let given: Vec<_> = kinds.iter().filter_map(|&(key, kind)| Some((table.text(key)?, kind))).collect();
    let &[(source, kind)] = given.as_slice() else {
        mistakes.add(&table.span, "a method has exactly one of `required`, `default` and `shared`");
        return None;
    };
    let signature = mistakes.check(source.span(), parse_signature(source))?;
    Some(Method { kind, doc: table.string("doc"), source: source.clone(), signature })
}

fn parse_signature(source: &str) -> Result<Signature, String> {
    if source.matches(['(', '[', '{', '<', '&', '*', '-', '!', '|']).count() > MAX_SIGNATURE_NESTING {
        return Err(format!("a signature has at most {MAX_SIGNATURE_NESTING} brackets and references"));
    }
    let signature: Signature =
        syn::parse_str(source).map_err(|error| format!("this is not a method's signature: {error}"))?;
    complaint(&signature).map_or(Ok(signature), |why| Err(why.to_owned()))
}

/// Why the method cannot be called through a table of function pointers.
fn complaint(signature: &Signature) -> Option<&'static str> {
    let takes_self = signature.receiver().is_some_and(|receiver| receiver.to_token_stream().to_string() == "self");
    let is_named = |arg: &FnArg| match arg {
        FnArg::Typed(arg) => matches!(&*arg.pat, Pat::Ident(name) if name.to_token_stream().into_iter().count() == 1),
        FnArg::Receiver(_) => true,
    };
    let is_plain_lifetime =
        |param: &GenericParam| matches!(param, GenericParam::Lifetime(lifetime) if lifetime.bounds.is_empty());
    let words = flatten(signature.to_token_stream());
    let elided = |tokens: &dyn ToTokens| elided_lifetimes(&flatten(tokens.to_token_stream()));
    if !takes_self {
        Some("a method takes `self` by value first, since handles are `Copy`")
    } else if !signature.inputs.iter().all(is_named) {
        Some("each argument of a method has a plain name")
    } else if words.first().is_none_or(|word| word != "fn") || signature.variadic.is_some() {
        Some("a method is a plain `fn`")
    } else if !signature.generics.params.iter().all(is_plain_lifetime)
        || words.iter().any(|word| ["impl", "where", "Self"].contains(&word.as_str()))
    {
        Some("a method is called on any implementer, so it cannot be generic or mention `Self`")
    } else if elided(&signature.output) > 0 && (elided(&signature.inputs) != 1 || !signature.generics.params.is_empty())
    {
        Some("the result borrows, so name the lifetime that it takes from the arguments")
    } else {
        None
    }
}

fn flatten(tokens: TokenStream) -> Vec<String> {
    let words = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => flatten(group.stream()),
        other => vec![other.to_string()],
    });
    words.collect()
}

fn elided_lifetimes(words: &[String]) -> usize {
    words.windows(2).filter(|pair| (pair[0] == "&" && pair[1] != "'") || (pair[0] == "'" && pair[1] == "_")).count()
}
