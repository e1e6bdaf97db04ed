//! Names in nested scopes.
//!
//! A spelling is looked up once where it is read. What it stands for is an entry on one stack, so a
//! scope is just a height of that stack.

use super::Mark;
use super::word_map::WordMap;
use crate::support::storage::assert_room;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct NameId(u32);

impl NameId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// The ids of the family that this is the first of.
    pub(super) fn family(self) -> impl Iterator<Item = Self> {
        (self.0..).take(FAMILY).map(Self)
    }
}

/// What `places` has for a name with no binding.
const NEVER_BOUND: u32 = u32::MAX;
const NO_LONGER_BOUND: u32 = u32::MAX - 1;
/// A name with no last digit, and ten with one.
const FAMILY: usize = 11;

pub(super) struct Binding<T> {
    name: NameId,
    /// The binding of the same name that this one hides.
    hidden: u32,
    pub(super) mark: Mark,
    pub(super) meaning: T,
}

pub(super) struct Scopes<'a, T> {
    /// The first id of each family: the names that differ only in a last digit, or in having none.
    /// Names mostly count up, so this table is a tenth of their number, and stays in the cache.
    families: WordMap<'a, NameId>,
    /// By id, the place of its binding on the stack.
    places: Vec<u32>,
    stack: Vec<Binding<T>>,
    /// Where the innermost scope starts.
    floor: usize,
}

/// Where the scope around an open one starts.
pub(super) struct OuterScope(usize);

impl<T> Default for Scopes<'_, T> {
    fn default() -> Self {
        Self { families: WordMap::default(), places: Vec::new(), stack: Vec::new(), floor: 0 }
    }
}

impl<'a, T> Scopes<'a, T> {
    /// The name that is the first `len` bytes of `rest`, with its sigil.
    #[inline(always)]
    pub(super) fn name(&mut self, rest: &'a [u8], len: usize) -> NameId {
        let (len, member) = family_and_member(rest, len);
        NameId(member + self.families.get(rest, len).unwrap_or_else(|| self.add_family(rest, len)).0)
    }

    /// As [`name`](Self::name), but only if its family was met.
    pub(super) fn find(&self, spelling: &[u8]) -> Option<NameId> {
        let (len, member) = family_and_member(spelling, spelling.len());
        self.find_family(&spelling[..len]).map(|first| NameId(first.0 + member))
    }

    pub(super) fn find_family(&self, spelling: &[u8]) -> Option<NameId> {
        self.families.find(spelling)
    }

    pub(super) fn families(&self) -> impl Iterator<Item = (&'a [u8], NameId)> {
        self.families.iter()
    }

    /// By id, whether the name has or had a binding.
    pub(super) fn ever_bound(&self) -> impl Iterator<Item = bool> {
        self.places.iter().map(|&place| place != NEVER_BOUND)
    }

    pub(super) fn innermost(&self) -> &[Binding<T>] {
        &self.stack[self.floor..]
    }

    /// Those of all the open scopes, the innermost last.
    #[cfg(feature = "editor")]
    pub(super) fn bindings(&self) -> &[Binding<T>] {
        &self.stack
    }

    pub(super) fn take_bindings(&mut self) -> Vec<Binding<T>> {
        std::mem::take(self).stack
    }

    #[inline(never)]
    fn add_family(&mut self, rest: &'a [u8], len: usize) -> NameId {
        let first = NameId(self.places.len() as u32);
        self.places.extend([NEVER_BOUND; FAMILY]);
        assert_room(self.places.len());
        self.families.insert(rest, len, first);
        first
    }

    pub(super) fn binding(&self, name: NameId) -> Option<&Binding<T>> {
        self.stack.get(self.places[name.index()] as usize)
    }

    pub(super) fn innermost_binding(&self, name: NameId) -> Option<&Binding<T>> {
        self.binding(name).filter(|_| self.places[name.index()] as usize >= self.floor)
    }

    pub(super) fn innermost_binding_mut(&mut self, name: NameId) -> Option<&mut Binding<T>> {
        let place = self.places[name.index()] as usize;
        self.stack.get_mut(place).filter(|_| place >= self.floor)
    }

    pub(super) fn bind(&mut self, name: NameId, mark: Mark, meaning: T) {
        let hidden = std::mem::replace(&mut self.places[name.index()], self.stack.len() as u32);
        self.stack.push(Binding { name, hidden, mark, meaning });
    }

    pub(super) fn open_scope(&mut self) -> OuterScope {
        OuterScope(std::mem::replace(&mut self.floor, self.stack.len()))
    }

    pub(super) fn close_scope(&mut self, outer: OuterScope) {
        for binding in &self.stack[self.floor..] {
            self.places[binding.name.index()] = binding.hidden.min(NO_LONGER_BOUND);
        }
        self.stack.truncate(self.floor);
        self.floor = outer.0;
    }
}

/// The length of the family's spelling, and the name's position in the family.
fn family_and_member(rest: &[u8], len: usize) -> (usize, u32) {
    match rest[len - 1] {
        digit @ b'0'..=b'9' => (len - 1, u32::from(digit - b'0') + 1),
        _ => (len, 0),
    }
}
