//! Interfaces and the signatures of their methods.

use std::collections::HashMap;
use std::rc::Rc;

use super::Checker;
use super::traits::{host, verify_hooks};
use crate::model::{Definition, Interface, Method, MethodKind, Scope};
use crate::support::{CollectVec, Mistakes, Namespace, Text, names};
use crate::syntax::{Host, Key, Node, Table, signature};
use crate::tables::Entry;

/// How many others an interface may extend, directly or not.
const MAX_BASES: usize = 32;

/// Lowers each interface after those that it extends.
pub(super) fn lower_all(
    declared: &[(Rc<Entry>, &Table)],
    scope: &mut Scope,
    mistakes: &mut Mistakes,
) -> Vec<Rc<Interface>> {
    let pending = declared.iter().map(|entry| (&*entry.0.name, entry)).collect();
    let mut interfaces = Interfaces { pending, chain: Vec::new(), lowered: Vec::new(), scope, mistakes };
    for (entry, _) in declared {
        interfaces.lower(&entry.name);
    }
    interfaces.lowered
}

struct Interfaces<'a> {
    pending: HashMap<&'a str, &'a (Rc<Entry>, &'a Table)>,
    /// Those that are waiting for their bases.
    chain: Vec<&'a str>,
    lowered: Vec<Rc<Interface>>,
    scope: &'a mut Scope,
    mistakes: &'a mut Mistakes,
}

impl Interfaces<'_> {
    fn lower(&mut self, name: &str) {
        let Some((entry, table)) = self.pending.remove(name) else { return };
        let too_many = format!("an interface extends at most {MAX_BASES} others, directly or not");
        let mut direct = Vec::new();
        self.chain.push(&entry.name);
        for base in table.texts(Key::Extends) {
            if self.chain.contains(&&**base) {
                self.mistakes.add(base.span(), format!("extending `{base}` leads to a cycle"));
            } else if self.chain.len() > MAX_BASES {
                self.mistakes.add(base.span(), &too_many);
            } else {
                self.lower(base);
                direct.push(base);
            }
        }
        self.chain.pop();
        let host = host(table);
        let mut bases = listed(&direct, host, self.scope, self.mistakes);
        if bases.len() > MAX_BASES {
            self.mistakes.add(entry.name.span(), too_many);
            bases.clear();
        }
        let methods = methods(table, &bases, self.mistakes);
        let hooks = verify_hooks(table, self.mistakes);
        let def = Rc::new(Interface { entry: entry.clone(), host, bases, methods, hooks });
        self.scope.entries.insert(entry.rust_name.clone(), Definition::Interface(def.clone()));
        self.lowered.push(def);
    }
}

impl Checker<'_> {
    /// The `interfaces` of an op, a type or an attribute.
    pub(super) fn interfaces(&mut self, table: &Table, host: Host) -> Vec<Rc<Interface>> {
        listed(&table.texts(Key::Interfaces).collect_vec(), host, self.scope, self.mistakes)
    }
}

/// The interfaces called `names` and all that they extend, each once and after its bases.
fn listed(names: &[&Text], host: Host, scope: &Scope, mistakes: &mut Mistakes) -> Vec<Rc<Interface>> {
    let mut all: Vec<Rc<Interface>> = Vec::new();
    for name in names {
        match scope.entry(name) {
            Some((Definition::Interface(def), _)) if def.host == host => {
                for def in def.bases.iter().chain([def]) {
                    if !all.iter().any(|other| Rc::ptr_eq(other, def)) {
                        all.push(def.clone());
                    }
                }
            }
            Some((Definition::Interface(def), _)) => {
                mistakes.add(
                    name.span(),
                    format!("`{name}` is an interface on {}, not on {}", def.host.plural(), host.plural()),
                );
            }
            Some((Definition::Trait(_), _)) => {
                mistakes.add(name.span(), format!("`{name}` is a trait, not an interface")).help("list it in `traits`");
            }
            _ => {
                let mistake = mistakes.add(name.span(), format!("unknown interface `{name}`"));
                mistake.help = scope.missing_use(name);
                mistake.suggest(
                    name,
                    scope.entry_names(&|entry| matches!(entry, Definition::Interface(def) if def.host == host)),
                );
            }
        }
    }
    all
}

fn methods(table: &Table, bases: &[Rc<Interface>], mistakes: &mut Mistakes) -> Vec<Method> {
    let mut reserved = vec!["implementation".to_owned()];
    reserved.extend(table.texts(Key::Hooks).map(Text::to_string));
    for base in bases {
        let upcast = names::affixed("as_", &base.entry.rust_name, "");
        if reserved.contains(&upcast) {
            mistakes.add(&table.span, format!("two interfaces that this one extends need the method `{upcast}`"));
        }
        reserved.push(upcast);
    }
    let mut taken = Namespace::default();
    let lower = |table| {
        let method = method(table, mistakes)?;
        let name = method.signature.name.trim_start_matches("r#").to_owned();
        let start =
            method.source.find(&format!("fn {name}")).map_or(0..method.source.len(), |at| at + 3..at + 3 + name.len());
        let written = method.source.slice(start);
        if reserved.contains(&name) {
            mistakes.add(written.span(), format!("the generator needs the name `{name}` for a method of its own"));
            return None;
        }
        taken.claim(&written, &[name], mistakes).then_some(method)
    };
    table.array(Key::Methods).iter().filter_map(Node::as_table).filter_map(lower).collect_vec()
}

fn method(table: &Table, mistakes: &mut Mistakes) -> Option<Method> {
    let kinds =
        [(Key::Required, MethodKind::Required), (Key::Default, MethodKind::Default), (Key::Shared, MethodKind::Shared)];
    let given = kinds.iter().filter_map(|&(key, kind)| Some((table.text(key)?, kind))).collect_vec();
    let &[(source, kind)] = given.as_slice() else {
        mistakes.add(&table.span, "a method has exactly one of `required`, `default` and `shared`");
        return None;
    };
    let signature = mistakes.check(source.span(), signature::parse(source))?;
    Some(Method { kind, doc: table.string(Key::Doc), source: source.clone(), signature })
}
