//! Pooled lists of references, threaded so that each target knows who refers to it.
//!
//! This serves operands (the targets are values) and successors (the targets are blocks). A use
//! is known by its position in the pool. The newest use of a target comes first.

use std::ops::Range;

use super::{Arena, Handle, Link, List, Pool, Shift};

const END: u32 = u32::MAX;

/// The head of a target's list of uses.
#[derive(Clone, Copy)]
pub(crate) struct FirstUse(u32);

impl FirstUse {
    pub(crate) const NONE: Self = Self(END);

    pub(crate) fn exists(self) -> bool {
        self.0 != END
    }
}

impl Shift<List> {
    pub(crate) fn first_use(self, head: FirstUse) -> FirstUse {
        FirstUse(self.index(head.0))
    }
}

#[derive(Clone, Copy)]
struct Node<Owner> {
    owner: Link<Owner>,
    previous: u32,
    next: u32,
}

pub(crate) struct UseLists<Target, Owner> {
    targets: Pool<Target>,
    /// Parallel to `targets`, and apart from it so that operands can be lent as a slice.
    nodes: Vec<Node<Owner>>,
}

impl<Target, Owner> Default for UseLists<Target, Owner> {
    fn default() -> Self {
        Self { targets: Pool::default(), nodes: Vec::new() }
    }
}

impl<Target: Handle, Owner: Handle> UseLists<Target, Owner> {
    pub(crate) fn with_same_capacity(&self) -> Self {
        Self { targets: self.targets.with_same_capacity(), nodes: super::spare_capacity(&self.nodes) }
    }

    pub(crate) fn get(&self, list: List) -> &[Target] {
        &self.targets[list]
    }

    #[inline]
    pub(crate) fn insert<T: AsMut<FirstUse>>(
        &mut self,
        arena: &mut Arena<Target, T>,
        owner: Owner,
        targets: &[Target],
    ) -> List {
        if targets.is_empty() {
            return List::default();
        }
        let list = self.targets.insert(targets);
        self.link_all(arena, owner, list.range());
        list
    }

    pub(crate) fn remove<T: AsMut<FirstUse>>(&mut self, arena: &mut Arena<Target, T>, list: List) {
        for position in list.range() {
            self.unlink(arena, position);
        }
        self.targets.remove(list);
    }

    /// Replaces `range` of `list` with `targets`. Costs O(what follows), amortised.
    pub(crate) fn splice<T: AsMut<FirstUse>>(
        &mut self,
        arena: &mut Arena<Target, T>,
        owner: Owner,
        list: List,
        range: Range<usize>,
        targets: &[Target],
    ) -> List {
        assert!(range.start <= range.end && range.end <= list.len(), "no such operand or successor");
        let len = list.len() - range.len() + targets.len();
        let unmoved = if Pool::<Target>::stays_in_place(list, len) { range.start } else { 0 };
        for position in list.range().start + unmoved..list.range().end {
            self.unlink(arena, position);
        }
        let list = self.targets.splice(list, range, targets);
        self.link_all(arena, owner, list.range().start + unmoved..list.range().end);
        list
    }

    pub(crate) fn set<T: AsMut<FirstUse>>(&mut self, arena: &mut Arena<Target, T>, position: usize, target: Target) {
        self.unlink(arena, position);
        self.targets.items_mut()[position] = target;
        self.link(arena, self.nodes[position].owner, position);
    }

    pub(crate) fn end(&self) -> Shift<List> {
        self.targets.end()
    }

    pub(crate) fn append(&mut self, other: &Self, targets: Shift<Target>, owners: Shift<Owner>) {
        let positions = self.end();
        for target in self.targets.append(&other.targets) {
            *target = targets.handle(*target);
        }
        for node in &other.nodes {
            let (previous, next) = (positions.index(node.previous), positions.index(node.next));
            self.nodes.push(Node { owner: owners.link(node.owner), previous, next });
        }
    }

    /// The owner and the position of each use.
    pub(crate) fn uses(&self, head: FirstUse) -> impl Iterator<Item = (Link<Owner>, usize)> {
        let mut position = head.0 as usize;
        std::iter::from_fn(move || {
            let node = self.nodes.get(position)?;
            Some((node.owner, std::mem::replace(&mut position, node.next as usize)))
        })
    }

    /// The owner and the position of the use that follows the one at `position`.
    pub(crate) fn after(&self, position: usize) -> Option<(Link<Owner>, usize)> {
        self.uses(FirstUse(self.nodes[position].next)).next()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn link_all<T: AsMut<FirstUse>>(&mut self, arena: &mut Arena<Target, T>, owner: Owner, positions: Range<usize>) {
        self.add_nodes();
        for position in positions {
            self.link(arena, owner.link(), position);
        }
    }

    #[inline]
    fn add_nodes(&mut self) {
        while self.nodes.len() < self.targets.items().len() {
            self.nodes.push(Node { owner: Link::NONE, previous: END, next: END });
        }
    }

    fn link<T: AsMut<FirstUse>>(&mut self, arena: &mut Arena<Target, T>, owner: Link<Owner>, position: usize) {
        let head = arena[self.targets.items()[position]].as_mut();
        let next = std::mem::replace(&mut head.0, position as u32);
        self.nodes[position] = Node { owner, previous: END, next };
        if let Some(next) = self.nodes.get_mut(next as usize) {
            next.previous = position as u32;
        }
    }

    fn unlink<T: AsMut<FirstUse>>(&mut self, arena: &mut Arena<Target, T>, position: usize) {
        let Node { previous, next, .. } = self.nodes[position];
        match self.nodes.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => arena[self.targets.items()[position]].as_mut().0 = next,
        }
        if let Some(next) = self.nodes.get_mut(next as usize) {
            next.previous = previous;
        }
    }
}

/// For making and dropping all the uses of some targets at once.
#[cfg(feature = "passes")]
impl<Target: Handle, Owner: Handle> UseLists<Target, Owner> {
    /// A list each of whose positions must be [filled](Self::fill) before anything else is done with it.
    #[inline]
    pub(crate) fn insert_unset(&mut self, len: usize) -> List {
        let list = self.targets.insert_with(len, |_| Target::from_key(super::Key::UNSET));
        self.add_nodes();
        list
    }

    pub(crate) fn fill<T: AsMut<FirstUse>>(
        &mut self,
        arena: &mut Arena<Target, T>,
        owner: Owner,
        position: usize,
        target: Target,
    ) {
        self.targets.items_mut()[position] = target;
        self.link(arena, owner.link(), position);
    }

    /// Frees `list` and does not tell its targets, which are about to lose all their uses.
    pub(crate) fn abandon(&mut self, list: List) {
        self.targets.remove(list);
    }
}
