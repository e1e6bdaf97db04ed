//! Which types and attributes get an alias, under what name, and in what order.

use hashbrown::HashMap;

use super::Printable;
use crate::context::Context;
use crate::context::def::AliasHook;
use crate::text::spelling::{continues_suffix, sanitize};

/// The position of a [`Deferred`] among those of one printer.
#[derive(Clone, Copy)]
pub(super) struct DeferredId(pub(super) u32);

impl<T> std::ops::Index<DeferredId> for Vec<T> {
    type Output = T;
    fn index(&self, id: DeferredId) -> &T {
        &self[id.0 as usize]
    }
}

/// A type or an attribute that cannot be written until the aliases are named, with the like ones inside it.
pub(super) struct Deferred {
    pub(super) item: Printable,
    pub(super) hint: Option<Vec<u8>>,
    pub(super) children: Box<[DeferredId]>,
}

/// A use that is a reason to define the aliases in a node.
#[derive(Clone, Copy)]
pub(super) struct AliasUse {
    pub(super) node: DeferredId,
    /// Whether this use can come before the definition.
    pub(super) deferrable: bool,
}

pub(super) struct Definition {
    pub(super) item: Printable,
    /// With its sigil.
    pub(super) name: Vec<u8>,
    pub(super) place: Place,
}

/// Where in the file an alias is defined.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Start,
    End,
}

/// The name that `item` would like for its alias, if it wants one.
pub(super) fn alias_hint(cx: &Context, item: Printable) -> Option<Vec<u8>> {
    let def = item.uniqued(cx).def;
    let hint = match (item, def.hooks.alias) {
        (Printable::Alias(alias), _) => {
            return alias_hint(cx, item.target(cx)).is_none().then(|| alias.name.bytes(cx)[1..].to_vec());
        }

        (Printable::Type(ty), Some(AliasHook::Type(hook))) => hook(cx, ty)?,
        (Printable::Attribute(attribute), Some(AliasHook::Attribute(hook))) => hook(cx, attribute)?,
        _ => def.alias?.to_owned(),
    };
    let mut name = Vec::new();
    sanitize(hint.as_bytes(), |byte| byte != b'.' && continues_suffix(byte), &mut name);
    Some(name).filter(|name| !name.is_empty())
}

#[derive(Clone, Copy)]
struct Visit {
    /// The levels from it down to the innermost item with an alias, or 0 if there is none.
    depth: u32,
    deferrable: bool,
}

struct Visits<'a> {
    nodes: &'a [Deferred],
    visits: Vec<Option<Visit>>,
    order: Vec<DeferredId>,
}

impl Visits<'_> {
    fn visit(&mut self, id: DeferredId, deferrable: bool) -> u32 {
        let node = &self.nodes[id.0 as usize];
        match self.visits[id] {
            Some(visit) if deferrable || !visit.deferrable => return visit.depth,
            Some(_) => {}
            None => self.order.push(id),
        }
        let inner = node.children.iter().map(|&child| self.visit(child, deferrable)).max().unwrap_or(0);
        let depth = if inner > 0 { inner + 1 } else { node.hint.is_some().into() };
        self.visits[id.0 as usize] = Some(Visit { depth, deferrable });
        depth
    }
}

/// The aliases to define, each after those that it uses.
pub(super) fn definitions(cx: &Context, nodes: &[Deferred], alias_uses: &[AliasUse]) -> Vec<Definition> {
    let mut visits = Visits { nodes, visits: vec![None; nodes.len()], order: Vec::new() };
    for alias_use in alias_uses {
        visits.visit(alias_use.node, alias_use.deferrable);
    }
    // What an opaque body names is needed wherever the body stands.
    for (id, node) in nodes.iter().enumerate() {
        if let Printable::Alias(_) = node.item {
            visits.visit(DeferredId(id as u32), false);
        }
    }
    let is_type = |item: Printable| matches!(item.target(cx), Printable::Type(_));
    let mut aliased = Vec::new();
    for &id in &visits.order {
        if let (Deferred { item, hint: Some(hint), .. }, Some(visit)) = (&nodes[id.0 as usize], visits.visits[id]) {
            aliased.push((*item, &hint[..], visit));
        }
    }
    crate::support::sort::by_key(&mut aliased, |&(item, hint, visit)| (visit.depth, !is_type(item), hint));
    let (mut names, mut definitions) = (UniqueNames::default(), Vec::new());
    for &(item, hint, visit) in &aliased {
        let name = [if is_type(item) { b"!" } else { b"#" }, &names.unique(hint)[..]].concat();
        definitions.push(Definition { item, name, place: if visit.deferrable { Place::End } else { Place::Start } });
    }
    definitions
}

/// Each name that is taken, with the last suffix that was tried for it as a hint.
#[derive(Default)]
struct UniqueNames(HashMap<Vec<u8>, u32>);

impl UniqueNames {
    /// `map`, then `map1`, `map2`; or `v2`, then `v2_1`.
    fn unique(&mut self, hint: &[u8]) -> Vec<u8> {
        let separator = if hint.last().is_some_and(u8::is_ascii_digit) { "_" } else { "" };
        let (mut name, mut count) = (hint.to_vec(), self.0.get(hint).copied().unwrap_or(0));
        while self.0.contains_key(&name[..]) {
            count += 1;
            name = [hint, format!("{separator}{count}").as_bytes()].concat();
        }
        self.0.insert(name.clone(), 0);
        self.0.insert(hint.to_vec(), count);
        name
    }
}
