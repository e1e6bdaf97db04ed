//! The attributes that keep SSA names: a result's `name_from`, and a region's `names_from`.

use crate::model::{Constraint, Encoding, Op};
use crate::support::{Mistakes, Text};
use crate::syntax::{Key, Node, OpHook, Table};
use crate::tables::{Arity, AttributeId, Presence};

/// Ties the results and regions of `op` to the attributes that its `table` names for them.
pub(super) fn resolve(op: &mut Op, table: &Table, mistakes: &mut Mistakes) {
    let mut resolver = Resolver { table, taken: Vec::new(), mistakes };
    for index in 0..op.results.len() {
        op.results[index].name_from = resolver.result(op, index);
    }
    for index in 0..op.regions.len() {
        op.regions[index].names_from = resolver.region(op, index);
    }
}

struct Resolver<'a> {
    table: &'a Table,
    /// The attributes that keep names so far, where the spec says so.
    taken: Vec<&'a Text>,
    mistakes: &'a mut Mistakes,
}

impl<'a> Resolver<'a> {
    fn result(&mut self, op: &Op, index: usize) -> Option<AttributeId> {
        let field = &op.results[index];
        let name = self.setting(Key::Results, &field.name, Key::NameFrom)?;
        // The parser would take any other printed name for the attribute's value.
        if field.hint.is_some() || op.has_hook(OpHook::ResultName) {
            return self.mistakes.refuse(name.span(), "`name_from` excludes a `hint` and the `result_name` hook");
        }
        self.attribute(op, name, field.arity == Arity::Variadic)
    }

    fn region(&mut self, op: &Op, index: usize) -> Option<AttributeId> {
        let field = &op.regions[index];
        let name = self.setting(Key::Regions, &field.name, Key::NamesFrom)?;
        if !field.argument_hints.is_empty() || op.has_hook(OpHook::ArgumentName) {
            return self.mistakes.refuse(name.span(), "`names_from` excludes `hints` and the `argument_name` hook");
        }
        if field.arity != Arity::Single {
            return self.mistakes.refuse(name.span(), "a variadic region cannot have `names_from`");
        }
        self.attribute(op, name, true)
    }

    /// The value of `key` for the entry of `list` that is called `field`.
    fn setting(&self, list: Key, field: &str, key: Key) -> Option<&'a Text> {
        let mut tables = self.table.array(list).iter().filter_map(Node::as_table);
        tables.find(|table| table.text(Key::Name).is_some_and(|name| **name == *field))?.text(key)
    }

    fn attribute(&mut self, op: &Op, name: &'a Text, is_list: bool) -> Option<AttributeId> {
        let Some(slot) = op.attribute(name) else {
            self.mistakes
                .add(name.span(), format!("`{}` has no attribute `{name}`", op.entry.name))
                .suggest(name, op.attributes.iter().map(|field| &*field.name));
            return None;
        };
        if let Some(first) = self.taken.iter().find(|first| ****first == **name) {
            self.mistakes
                .add(name.span(), format!("`{name}` keeps the names of another field"))
                .note(first.span(), "it is first used here");
            return None;
        }
        self.taken.push(name);
        let field = &op.attributes[slot];
        let is_string = |it: &Constraint| matches!(it.encoding, Encoding::String | Encoding::SymbolName);
        let fault = match is_list {
            true if !field.constraint.element.as_deref().is_some_and(is_string) => "must be a `StrArrayAttr`",
            false if !is_string(&field.constraint) => "must be a `StrAttr`",
            _ if !matches!(field.presence, Presence::Required | Presence::Optional) => "cannot have a default",
            _ => return Some(slot),
        };
        self.mistakes.refuse(name.span(), format!("`{name}` keeps SSA names, so it {fault}"))
    }
}
