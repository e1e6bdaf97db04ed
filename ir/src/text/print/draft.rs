//! The draft: the text of the ops, with a hole for each type or attribute that has an alias in it.
//!
//! Each type or attribute is spelt out once for each [`Form`]. After that its text is copied from a cache, or its
//! hole is repeated. Holes are in the order of their offsets.

use std::mem::take;
use std::ops::Range;

use hashbrown::HashMap;

use super::Printable;
use super::Printer;
use super::aliases::{AliasUse, Deferred, DeferredId, Definition, alias_hint};
use super::spare::Spare;
use crate::context::{Attribute, Type};
use crate::prelude::builtin::DistinctAttr;

/// What is longer seldom repeats, and costs little to write again beside its length.
const LONGEST_CACHED: usize = 256;
/// Bounds the memory that constants with no repeats can take.
const MOST_CACHED: usize = 1 << 14;

/// A draft is taken to be about as long as the one before it, up to this many bytes.
const LARGEST_GUESS: usize = 1 << 20;

/// The texts of the types that every context has, in their order, each with its length.
const CONSTANT_TYPES: [(&[u8; 8], usize); 11] = [
    (b"i1      ", 2),
    (b"i8      ", 2),
    (b"i16     ", 3),
    (b"i32     ", 3),
    (b"i64     ", 3),
    (b"index   ", 5),
    (b"bf16    ", 4),
    (b"f16     ", 3),
    (b"f32     ", 3),
    (b"f64     ", 3),
    (b"none    ", 4),
];

/// One of the ways to write a type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Full,
    /// As an element of an array, where `i64` and `f64` go without saying.
    Element,
    /// With no `: type`.
    Untyped,
    /// With no `#dialect.mnemonic`.
    Stripped,
    /// As inside `loc(...)`.
    Location,
    /// The same, and never as its alias.
    ExpandedLocation,
}

#[derive(Clone, Copy)]
enum CachedText {
    /// A range of [`Draft::texts`].
    Text(u32, u32),
    /// It has an alias in it, so each use leaves a hole.
    Hole(DeferredId),
}

/// A place in the draft where an item is still to be written.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub(super) offset: usize,
    pub(super) node: DeferredId,
    pub(super) form: Form,
}

/// A stretch of the draft, which one thread wrote.
pub(super) struct Chunk {
    pub(super) text: ChunkText,
    pub(super) holes: Vec<Hole>,
}

pub(super) enum ChunkText {
    Own(Vec<u8>),
    /// Where it is in the [`Spare`] memory.
    Spare(Range<usize>),
}

/// What another thread wrote for a run of lines.
pub(super) struct WorkerDraft {
    chunk: Chunk,
    new_nodes: Vec<Deferred>,
    alias_uses: Vec<AliasUse>,
}

/// How much a printer has written.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    chunks: usize,
    text: usize,
    holes: usize,
    alias_uses: usize,
}

#[derive(Default)]
pub(super) struct Draft {
    /// The draft before what the printer is writing now.
    pub(super) chunks: Vec<Chunk>,
    /// Whether the aliases are still unknown, so that what may have one leaves a hole.
    pub(super) is_open: bool,
    spellings: HashMap<(Printable, Form), CachedText>,
    texts: Vec<u8>,
    /// Whether the item that is being drafted has asked to be left for later.
    postponed: bool,
    pub(super) holes: Vec<Hole>,
    pub(super) nodes: Vec<Deferred>,
    node_ids: HashMap<Printable, DeferredId>,
    /// The uses that are a reason to define aliases, in the order in which MLIR meets them.
    pub(super) alias_uses: Vec<AliasUse>,
    /// With their sigils.
    pub(super) aliases: HashMap<Printable, Vec<u8>>,
    /// Whether an alias in an opaque body is spelled out even if it stands for very much.
    pub(super) spells_all_aliases: bool,
    pub(super) distinct: HashMap<DistinctAttr, usize>,
    /// The keys of the resources that were named, in order, with repeats.
    pub(super) resources: Vec<String>,
}

impl Draft {
    fn add_node(&mut self, node: Deferred) -> DeferredId {
        let next = DeferredId(self.node_ids.len() as u32);
        *self.node_ids.entry(node.item).or_insert_with(|| {
            self.nodes.push(node);
            next
        })
    }

    pub(super) fn end_draft(&mut self, aliases: &[Definition]) {
        self.spellings.retain(|_, spelling| matches!(spelling, CachedText::Text(..)));
        self.aliases.extend(aliases.iter().map(|alias| (alias.item, alias.name.clone())));
        self.is_open = false;
    }
}

impl Printer<'_> {
    pub(super) fn type_in(&mut self, ty: Type, form: Form) {
        match CONSTANT_TYPES.get(ty.0.index()) {
            // Growing by a fixed amount and cutting back is quicker than a call to `memcpy`.
            Some(&(padded, len)) => {
                let end = self.out.len() + len;
                self.out.extend_from_slice(padded);
                self.out.truncate(end);
            }
            None => self.item(Printable::Type(ty), form),
        }
    }

    pub(super) fn item(&mut self, item: Printable, form: Form) {
        match self.draft.spellings.get(&(item, form)) {
            Some(&CachedText::Text(start, end)) => {
                self.out.extend_from_slice(&self.draft.texts[start as usize..end as usize])
            }
            Some(&CachedText::Hole(node)) => self.hole(node, form),
            None if self.draft.is_open => self.write_first(item, form),
            None => self.write_final(item, form),
        }
    }

    #[inline(never)]
    fn write_final(&mut self, item: Printable, form: Form) {
        let start = self.out.len();
        match self.draft.aliases.get(&item).filter(|_| form != Form::ExpandedLocation) {
            Some(alias) => self.out.extend_from_slice(alias),
            None => self.spell(item, form),
        }
        self.add_to_cache(item, form, start);
    }

    /// Whether a word that is written next would join what was written last.
    pub(crate) fn ends_in_word(&self) -> bool {
        self.draft.holes.last().is_some_and(|hole| hole.offset == self.out.len())
            || self.out.last().is_some_and(|&byte| crate::text::spelling::continues_suffix(byte))
    }

    fn hole(&mut self, node: DeferredId, form: Form) {
        self.draft.holes.push(Hole { offset: self.out.len(), node, form });
        self.draft.alias_uses.push(AliasUse { node, deferrable: false });
    }

    /// Writes an item for the first time. The holes that this leaves are the items inside it.
    #[inline(never)]
    fn write_first(&mut self, item: Printable, form: Form) {
        let (start, holes, alias_uses) = (self.out.len(), self.draft.holes.len(), self.draft.alias_uses.len());
        let outer_postponed = take(&mut self.draft.postponed);
        self.spell(item, form);
        let postponed = std::mem::replace(&mut self.draft.postponed, outer_postponed);
        let hint = alias_hint(self.cx, item);
        if !postponed && hint.is_none() && self.draft.holes.len() == holes {
            return self.add_to_cache(item, form, start);
        }
        self.out.truncate(start);
        let draft = &mut self.draft;
        draft.alias_uses.truncate(alias_uses);
        let children = draft.holes[holes..].iter().map(|hole| hole.node).collect();
        draft.holes.truncate(holes);
        let node = draft.add_node(Deferred { item, hint, children });
        draft.spellings.insert((item, form), CachedText::Hole(node));
        self.hole(node, form);
    }

    /// What was written since the last call. The printer goes on knowing the items that it has met.
    pub(super) fn take_draft(&mut self, spare: Option<&Spare>) -> WorkerDraft {
        let text = match spare.and_then(|spare| spare.keep(&self.out)) {
            Some(place) => {
                self.out.clear();
                ChunkText::Spare(place)
            }
            None => {
                let next = Vec::with_capacity(self.out.len().min(LARGEST_GUESS) * 9 / 8);
                ChunkText::Own(std::mem::replace(&mut self.out, next))
            }
        };
        let draft = &mut self.draft;
        let chunk = Chunk { text, holes: take(&mut draft.holes) };
        WorkerDraft { chunk, new_nodes: take(&mut draft.nodes), alias_uses: take(&mut draft.alias_uses) }
    }

    /// Goes on as if this printer had written `other`. `ids` has the id here of each node in the earlier
    /// drafts of its printer.
    pub(super) fn append_draft(&mut self, mut other: WorkerDraft, ids: &mut Vec<DeferredId>) {
        self.end_chunk();
        for mut node in other.new_nodes {
            node.children.iter_mut().for_each(|child| *child = ids[*child]);
            ids.push(self.draft.add_node(node));
        }
        other.chunk.holes.iter_mut().for_each(|hole| hole.node = ids[hole.node]);
        self.draft.alias_uses.extend(other.alias_uses.iter().map(|&used| AliasUse { node: ids[used.node], ..used }));
        self.draft.chunks.push(other.chunk);
    }

    pub(super) fn end_chunk(&mut self) {
        let (text, holes) = (ChunkText::Own(take(&mut self.out)), take(&mut self.draft.holes));
        self.draft.chunks.push(Chunk { text, holes });
    }

    pub(super) fn progress(&self) -> Progress {
        let Draft { chunks, holes, alias_uses, .. } = &self.draft;
        Progress { chunks: chunks.len(), text: self.out.len(), holes: holes.len(), alias_uses: alias_uses.len() }
    }

    /// Drops all that was written since `progress`.
    #[cold]
    pub(super) fn go_back(&mut self, progress: Progress) {
        // The first chunk since then is what this printer was writing.
        if let Some(Chunk { text: ChunkText::Own(text), holes }) = self.draft.chunks.drain(progress.chunks..).next() {
            (self.out, self.draft.holes) = (text, holes);
        }
        self.out.truncate(progress.text);
        self.draft.holes.truncate(progress.holes);
        self.draft.alias_uses.truncate(progress.alias_uses);
    }

    fn add_to_cache(&mut self, item: Printable, form: Form, start: usize) {
        let (text, draft) = (&self.out[start..], &mut self.draft);
        if text.len() <= LONGEST_CACHED && draft.spellings.len() < MOST_CACHED + draft.node_ids.len() {
            let first = draft.texts.len() as u32;
            draft.texts.extend_from_slice(text);
            draft.spellings.insert((item, form), CachedText::Text(first, draft.texts.len() as u32));
        }
    }

    /// Makes a use of `item` count for aliases here, and writes nothing.
    pub(super) fn record_alias_use(&mut self, item: Printable) {
        let is_plain = matches!(item, Printable::Type(ty) if ty.is_constant());
        if self.draft.is_open && !is_plain {
            let (start, holes) = (self.out.len(), self.draft.holes.len());
            self.item(item, Form::Full);
            self.out.truncate(start);
            self.draft.holes.truncate(holes);
        }
    }

    /// The same for an op's location, whose alias can be defined at the end of the file.
    pub(super) fn record_deferrable_alias_use(&mut self, location: Attribute) {
        let alias_uses = self.draft.alias_uses.len();
        self.record_alias_use(Printable::Attribute(location));
        for alias_use in &mut self.draft.alias_uses[alias_uses..] {
            alias_use.deferrable = true;
        }
    }

    /// Asks for the item that is being written to be left for later, and tells whether it is.
    pub(crate) fn postpone(&mut self) -> bool {
        self.draft.postponed = true;
        self.draft.is_open
    }

    /// Distinct attributes are numbered in the order of the final text.
    pub(crate) fn distinct_number(&mut self, attribute: DistinctAttr) -> usize {
        let next = self.draft.distinct.len();
        if self.postpone() { 0 } else { *self.draft.distinct.entry(attribute).or_insert(next) }
    }

    /// Notes that the final text needs the resource called `key`.
    pub(crate) fn use_resource(&mut self, key: &str) {
        if !self.postpone() {
            self.draft.resources.push(key.to_owned());
        }
    }
}
