//! Types and attributes: text that is remembered, and holes for the text that has to wait.

use std::fmt::{self, Display};
use std::mem::take;

use hashbrown::HashMap;

use super::aliases::{Claim, Definition, Node, NodeId, alias_hint};
use super::{PrintOptions, Printer};
use crate::context::{Attribute, Context, NamedAttribute, Param, Type};
use crate::prelude::builtin::DistinctAttr;
use crate::prelude::traits::LocationAttr;
use crate::text::builtin::print_type_suffix;
use crate::text::item::Item;
use crate::text::spelling::{alias_names, continues_suffix};

/// What is longer seldom repeats, and costs little to write again beside its length.
const LONGEST_REMEMBERED: usize = 256;
/// Bounds the memory that constants with no repeats can take.
const MOST_REMEMBERED: usize = 1 << 14;

/// A draft is taken to be about as long as the one before it, up to this many bytes.
const LARGEST_GUESS: usize = 1 << 20;

/// The texts of the types that every context has, in their order.
const CONSTANT_TYPES: [&str; 11] = ["i1", "i8", "i16", "i32", "i64", "index", "bf16", "f16", "f32", "f64", "none"];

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
enum Spelling {
    /// A range of [`Items::texts`].
    Known(u32, u32),
    Late(NodeId),
}

/// A place in the draft where an item is still to be written.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub(super) offset: usize,
    pub(super) node: NodeId,
    pub(super) form: Form,
}

/// A stretch of a draft.
pub(super) struct Sheet {
    pub(super) text: Vec<u8>,
    pub(super) holes: Vec<Hole>,
}

/// What another thread wrote for a run of lines.
pub(super) struct Draft {
    sheet: Sheet,
    new_nodes: Vec<Node>,
    claims: Vec<Claim>,
}

/// How much a printer has written.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    sheets: usize,
    text: usize,
    holes: usize,
    claims: usize,
}

#[derive(Default)]
pub(super) struct Items {
    /// The draft before what the printer is writing now.
    pub(super) sheets: Vec<Sheet>,
    /// Whether the aliases are still unknown, so that what may have one leaves a hole.
    pub(super) is_draft: bool,
    spellings: HashMap<(Item, Form), Spelling>,
    texts: Vec<u8>,
    /// Whether the item that is being drafted has asked to be left for later.
    postponed: bool,
    pub(super) holes: Vec<Hole>,
    pub(super) nodes: Vec<Node>,
    node_ids: HashMap<Item, NodeId>,
    /// The uses that are a reason to define aliases, in the order in which MLIR meets them.
    pub(super) claims: Vec<Claim>,
    /// With their sigils.
    aliases: HashMap<Item, Vec<u8>>,
    distinct: HashMap<DistinctAttr, usize>,
    /// The keys of the resources that were named, in order, with repeats.
    pub(super) resources: Vec<String>,
}

impl Items {
    fn add_node(&mut self, node: Node) -> NodeId {
        let next = NodeId(self.node_ids.len() as u32);
        *self.node_ids.entry(node.item).or_insert_with(|| {
            self.nodes.push(node);
            next
        })
    }

    pub(super) fn end_draft(&mut self, aliases: &[Definition]) {
        self.spellings.retain(|_, spelling| matches!(spelling, Spelling::Known(..)));
        for alias in aliases {
            self.aliases.insert(alias.item, alias.name.clone());
        }
        self.is_draft = false;
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn type_in(&mut self, ty: Type, form: Form) {
        match CONSTANT_TYPES.get(ty.0.index()) {
            Some(text) => self.text(text),
            None => self.item(Item::Type(ty), form),
        }
    }

    pub(super) fn item(&mut self, item: Item, form: Form) {
        match self.items.spellings.get(&(item, form)) {
            Some(&Spelling::Known(start, end)) => {
                self.out.extend_from_slice(&self.items.texts[start as usize..end as usize])
            }
            Some(&Spelling::Late(node)) => self.hole(node, form),
            None if self.items.is_draft => self.draft(item, form),
            None => self.write_final(item, form),
        }
    }

    #[inline(never)]
    fn write_final(&mut self, item: Item, form: Form) {
        let start = self.out.len();
        match self.items.aliases.get(&item).filter(|_| form != Form::ExpandedLocation) {
            Some(alias) => self.out.extend_from_slice(alias),
            None => self.spell(item, form),
        }
        self.remember(item, form, start);
    }

    /// Whether a word that is written next would join what was written last.
    pub(crate) fn ends_in_word(&self) -> bool {
        self.items.holes.last().is_some_and(|hole| hole.offset == self.out.len())
            || self.out.last().is_some_and(|&byte| crate::text::spelling::continues_suffix(byte))
    }

    fn hole(&mut self, node: NodeId, form: Form) {
        self.items.holes.push(Hole { offset: self.out.len(), node, form });
        self.items.claims.push(Claim { node, deferrable: false });
    }

    /// Writes an item for the first time. The holes that this leaves are the items inside it.
    #[inline(never)]
    fn draft(&mut self, item: Item, form: Form) {
        let (start, holes, claims) = (self.out.len(), self.items.holes.len(), self.items.claims.len());
        let outer_postponed = take(&mut self.items.postponed);
        self.spell(item, form);
        let postponed = std::mem::replace(&mut self.items.postponed, outer_postponed);
        let hint = alias_hint(self.cx, item);
        if !postponed && hint.is_none() && self.items.holes.len() == holes {
            return self.remember(item, form, start);
        }
        self.out.truncate(start);
        let items = &mut self.items;
        items.claims.truncate(claims);
        let children = items.holes[holes..].iter().map(|hole| hole.node).collect();
        items.holes.truncate(holes);
        let node = items.add_node(Node { item, hint, children });
        items.spellings.insert((item, form), Spelling::Late(node));
        self.hole(node, form);
    }

    /// What was written since the last call. The printer goes on knowing the items that it has met.
    pub(super) fn take_draft(&mut self) -> Draft {
        let (next, items) = (Vec::with_capacity(self.out.len().min(LARGEST_GUESS) * 9 / 8), &mut self.items);
        let sheet = Sheet { text: std::mem::replace(&mut self.out, next), holes: take(&mut items.holes) };
        Draft { sheet, new_nodes: take(&mut items.nodes), claims: take(&mut items.claims) }
    }

    /// Goes on as if this printer had written `draft`. `ids` has the id here of each node in the earlier
    /// drafts of its printer.
    pub(super) fn append_draft(&mut self, mut draft: Draft, ids: &mut Vec<NodeId>) {
        self.end_sheet();
        let items = &mut self.items;
        for mut node in draft.new_nodes {
            for child in &mut node.children {
                *child = ids[child.0 as usize];
            }
            ids.push(items.add_node(node));
        }
        for hole in &mut draft.sheet.holes {
            hole.node = ids[hole.node.0 as usize];
        }
        for &claim in &draft.claims {
            items.claims.push(Claim { node: ids[claim.node.0 as usize], ..claim });
        }
        items.sheets.push(draft.sheet);
    }

    pub(super) fn end_sheet(&mut self) {
        let (text, holes) = (take(&mut self.out), take(&mut self.items.holes));
        self.items.sheets.push(Sheet { text, holes });
    }

    #[inline]
    pub(super) fn progress(&self) -> Progress {
        let Items { sheets, holes, claims, .. } = &self.items;
        Progress { sheets: sheets.len(), text: self.out.len(), holes: holes.len(), claims: claims.len() }
    }

    /// Drops all that was written since `progress`.
    #[cold]
    pub(super) fn go_back(&mut self, progress: Progress) {
        while self.items.sheets.len() > progress.sheets
            && let Some(sheet) = self.items.sheets.pop()
        {
            (self.out, self.items.holes) = (sheet.text, sheet.holes);
        }
        self.out.truncate(progress.text);
        self.items.holes.truncate(progress.holes);
        self.items.claims.truncate(progress.claims);
    }

    fn remember(&mut self, item: Item, form: Form, start: usize) {
        let (text, items) = (&self.out[start..], &mut self.items);
        if text.len() <= LONGEST_REMEMBERED && items.spellings.len() < MOST_REMEMBERED + items.node_ids.len() {
            let first = items.texts.len() as u32;
            items.texts.extend_from_slice(text);
            items.spellings.insert((item, form), Spelling::Known(first, items.texts.len() as u32));
        }
    }

    /// Makes a use of `item` count for aliases here, and writes nothing.
    pub(super) fn claim_aliases(&mut self, item: Item) {
        let is_plain = matches!(item, Item::Type(ty) if ty.is_constant());
        if self.items.is_draft && !is_plain {
            let (start, holes) = (self.out.len(), self.items.holes.len());
            self.item(item, Form::Full);
            self.out.truncate(start);
            self.items.holes.truncate(holes);
        }
    }

    /// The same for an op's location, whose alias can be defined at the end of the file.
    pub(super) fn claim_deferred_aliases(&mut self, location: Attribute) {
        let claims = self.items.claims.len();
        self.claim_aliases(Item::Attribute(location));
        for claim in &mut self.items.claims[claims..] {
            claim.deferrable = true;
        }
    }

    /// Asks for the item that is being written to be left for later, and tells whether it is.
    pub(crate) fn postpone(&mut self) -> bool {
        self.items.postponed = true;
        self.items.is_draft
    }

    /// Distinct attributes are numbered in the order of the final text.
    pub(crate) fn distinct_number(&mut self, attribute: DistinctAttr) -> usize {
        let next = self.items.distinct.len();
        if self.postpone() { 0 } else { *self.items.distinct.entry(attribute).or_insert(next) }
    }

    /// Notes that the final text needs the resource called `key`.
    pub(crate) fn use_resource(&mut self, key: &str) {
        if !self.postpone() {
            self.items.resources.push(key.to_owned());
        }
    }

    /// Writes `item` itself, and never its alias.
    pub(super) fn spell(&mut self, item: Item, form: Form) {
        let (cx, start) = (self.cx, self.out.len());
        let def = item.uniqued(cx).def;
        match item {
            Item::Alias(alias) => self.named_alias(alias),
            Item::Attribute(attribute) if def.is_builtin() => {
                let wrapped =
                    !matches!(form, Form::Location | Form::ExpandedLocation) && attribute.has_trait::<LocationAttr>(cx);
                self.text(if wrapped { "loc(" } else { "" });
                def.print_body(self, item);
                self.text(if wrapped { ")" } else { "" });
                print_type_suffix(self, attribute, form, start);
            }
            _ if def.is_builtin() => def.print_body(self, item),
            _ => {
                let (is_strippable, ty) = match &item.uniqued(cx).params[..] {
                    [Param::Bytes(_), Param::Type(ty)] if def.is_verbatim() => (false, Some(*ty)),
                    [Param::Bytes(body), ..] if def.is_verbatim() => (is_bracketed(body), None),
                    _ => (true, None),
                };
                if form == Form::Stripped && is_strippable {
                    let holes = self.items.holes.len();
                    def.print_body(self, item);
                    if self.out.len() > start || self.items.holes.len() > holes {
                        return;
                    }
                }
                self.dialect_item(if matches!(item, Item::Type(_)) { '!' } else { '#' }, def.dialect, |printer| {
                    printer.text(def.mnemonic);
                    def.print_body(printer, item);
                });
                if let Some(ty) = ty {
                    self.text(" : ");
                    self.ty(ty);
                }
            }
        }
    }

    /// Writes `#dialect.body` where that reads back, and else `#dialect<body>`.
    fn dialect_item(&mut self, sigil: char, dialect: &str, body: impl FnOnce(&mut Self)) {
        write!(self, "{sigil}{dialect}.");
        let start = self.out.len();
        body(self);
        if !is_pretty(&self.out[start..]) && !would_end_in_arrow(&self.out[start..]) {
            self.out[start - 1] = b'<';
            self.text(">");
        }
    }

    /// Writes a type or an attribute that was kept as text, with the aliases that it names.
    pub(crate) fn opaque(&mut self, sigil: char, dialect: &str, body: &[u8], aliases: &[NamedAttribute]) {
        self.resources_in(body);
        self.dialect_item(sigil, dialect, |printer| {
            let mut written = 0;
            for name in alias_names(body) {
                if let Ok(found) =
                    aliases.binary_search_by_key(&&body[name.clone()], |alias| alias.name.bytes(printer.cx))
                {
                    printer.out.extend_from_slice(&body[written..name.start]);
                    printer.item(Item::Alias(aliases[found]), Form::Full);
                    written = name.end;
                }
            }
            printer.out.extend_from_slice(&body[written..]);
        });
    }

    fn resources_in(&mut self, body: &[u8]) {
        let mut rest = str::from_utf8(body).unwrap_or_default();
        while let Some((key, after)) = rest.split_once("dense_resource<").and_then(|parts| parts.1.split_once('>')) {
            self.use_resource(key.trim().trim_matches('"'));
            rest = after;
        }
    }

    /// With no aliases to be had, one that stands for very much keeps its name.
    fn named_alias(&mut self, alias: NamedAttribute) {
        let (item, target) = (Item::Alias(alias), Item::Alias(alias).target(self.cx));
        if self.items.is_draft || item.is_small(self.cx) || self.items.aliases.contains_key(&target) {
            self.item(target, Form::Full);
        } else {
            self.out.extend_from_slice(alias.name.bytes(self.cx));
        }
    }
}

/// Whether `body` is a name after which `>` would close nothing.
fn would_end_in_arrow(body: &[u8]) -> bool {
    body.ends_with(b"-") && body.iter().all(|&byte| continues_suffix(byte))
}

fn is_bracketed(body: &[u8]) -> bool {
    body.starts_with(b"<") && is_pretty(&[b"name", body].concat())
}

/// Whether `body` is a name and at most one pair of angle brackets that ends it.
fn is_pretty(body: &[u8]) -> bool {
    let name = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
    body.first().is_some_and(u8::is_ascii_alphabetic)
        && match body[name..] {
            [] => true,
            [b'<', ref inner @ .., b'>'] => !closes_early(inner),
            _ => false,
        }
}

fn closes_early(inner: &[u8]) -> bool {
    let (mut open, mut in_string, mut bytes) = (0_usize, false, inner.iter().peekable());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'-', false) => _ = bytes.next_if_eq(&&b'>'),
            (b'<', false) => open += 1,
            (b'>', false) if open == 0 => return true,
            (b'>', false) => open -= 1,
            _ => {}
        }
    }
    false
}

struct Shown<'a>(&'a Context, Item);

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::new(self.0, PrintOptions::new());
        printer.spell(self.1, Form::Full);
        f.pad(&String::from_utf8_lossy(&printer.out))
    }
}

impl Type {
    /// Its MLIR text.
    pub fn display(self, cx: &Context) -> impl Display {
        Shown(cx, Item::Type(self))
    }
}

impl Attribute {
    /// Its MLIR text.
    pub fn display(self, cx: &Context) -> impl Display {
        Shown(cx, Item::Attribute(self))
    }
}
