//! What was read before: aliases, and the spellings of types and attributes.
//!
//! A spelling that ends in its closing `>` means the same wherever it stands, once the aliases in it
//! are defined. Finding it again skips both the parsing and the interning.

use super::{Mark, Parser};
use crate::context::def::ParametricDef;
use crate::support::diagnostic::Result;
use crate::text::item::{Item, ItemKind};
use crate::text::limits;
use crate::text::spelling::{Spelt, is_angle_or_newline, run_end};

/// Longer spellings seldom repeat.
const LONGEST_SPELLING: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Known {
    pub(super) item: Item,
    /// The bytes of the aliases that it stands for or has in it.
    pub(super) expansion: u64,
}

/// `dyn`, so that the functions below are not compiled again for each closure.
type Read<'r, 'a, T> = &'r dyn Fn(&mut Parser<'a>) -> Result<T>;

impl<'a> Parser<'a> {
    /// Reads what is `head_len` bytes and then `<...>` with `read`, unless it was read before.
    pub(super) fn remembered<T: ItemKind>(&mut self, head_len: usize, read: Read<'_, 'a, T>) -> Result<T> {
        self.remembered_as(None, head_len, read)
    }

    /// As [`remembered`](Self::remembered). With a `kind`, the text does not say which that is.
    pub(super) fn remembered_as<T: ItemKind>(
        &mut self,
        kind: Option<&'static ParametricDef>,
        head_len: usize,
        read: Read<'_, 'a, T>,
    ) -> Result<T> {
        let (start, kind) = (self.mark(), kind.map_or(0, |def| std::ptr::from_ref(def).addr()));
        let key = self.likely_spelling(head_len).map(|spelling| (kind, Spelt(spelling)));
        if let Some((known, len)) = self.recall(key)
            && let Some(item) = T::from_item(known.item)
        {
            self.expand(start, known.expansion)?;
            self.advance(len);
            return Ok(item);
        }
        let (expansion, unknown_aliases) = (self.expansion, self.unknown_aliases);
        let (item, has_emitted) = self.placing_emitted(|parser| parser.within_depth(read))?;
        // A hook that emitted something must do so for each place where the spelling stands.
        if self.unknown_aliases == unknown_aliases && !has_emitted {
            self.remember(key, start, Known { item: item.into_item(), expansion: self.expansion - expansion });
        }
        Ok(item)
    }

    /// With the length of the spelling.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn recall(&self, key: Option<(usize, Spelt<'a>)>) -> Option<(Known, usize)> {
        Some((*self.spellings.get(&key?)?, key?.1.0.len()))
    }

    /// Unless what was read from `start` on is not just the spelling.
    fn remember(&mut self, key: Option<(usize, Spelt<'a>)>, start: Mark, known: Known) {
        if let Some(key @ (_, Spelt(spelling))) = key
            && start.0 + spelling.len() == self.cursor.previous_end
        {
            self.spellings.insert(key, known);
        }
    }

    /// A quick guess, on one line. A wrong one costs a miss, and is never stored.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn likely_spelling(&self, head_len: usize) -> Option<&'a [u8]> {
        let rest = self.rest();
        let rest = &rest[..rest.len().min(LONGEST_SPELLING)];
        if rest.get(head_len) != Some(&b'<') {
            return None;
        }
        let (mut open, mut index) = (1_u32, head_len);
        loop {
            index = run_end(rest, index + 1, |byte| !is_angle_or_newline(byte));
            match rest.get(index)? {
                b'<' => open += 1,
                b'>' if rest[index - 1] == b'-' => {}
                b'>' if open == 1 => return Some(&rest[..=index]),
                b'>' => open -= 1,
                _ => return None,
            }
        }
    }

    /// As [`nested`](Self::nested), and counts the levels that aliases and known spellings hid too.
    #[inline]
    pub(crate) fn within_depth<T: ItemKind>(&mut self, read: Read<'_, 'a, T>) -> Result<T> {
        let start = self.mark();
        let item = self.nested(read)?;
        self.check_depth(start, item.into_item().uniqued(self.cx).depth)?;
        Ok(item)
    }

    /// Counts `bytes` that an alias at `mark` stands for.
    #[inline]
    pub(super) fn expand(&mut self, mark: Mark, bytes: u64) -> Result<()> {
        self.expansion += bytes;
        self.check_expansion(mark)
    }

    /// Counts the parts of a fused location, which it copies from those that it is made of.
    pub(crate) fn count_copies(&mut self, count: usize) -> Result<()> {
        self.copies += count as u64;
        self.check_expansion(self.mark())
    }

    #[inline]
    fn expansion_limit(&self) -> u64 {
        limits::EXPANSION_BYTES + limits::EXPANSION_FACTOR * self.source.text().len() as u64
    }

    #[inline]
    pub(super) fn is_within_limits(&self, expansion: u64, copies: u64) -> bool {
        expansion.max(copies * size_of::<crate::context::Attribute>() as u64) <= self.expansion_limit()
    }

    #[inline]
    fn check_expansion(&self, mark: Mark) -> Result<()> {
        if !self.is_within_limits(self.expansion, self.copies) {
            let limit = self.expansion_limit();
            return Err(self.diagnostic(mark, format_args!("aliases expand to more than the limit of {limit} bytes")));
        }
        Ok(())
    }

    /// What `name` in an opaque body stands for, if it is an alias.
    pub(super) fn alias_in_body(&mut self, name: &[u8]) -> Option<Known> {
        let known = self.aliases.get(&Spelt(name)).copied();
        self.unknown_aliases += usize::from(known.is_none());
        known
    }

    /// Reads the use of the alias `name`, which is next.
    pub(super) fn alias<T: ItemKind>(&mut self, name: &[u8]) -> Result<T> {
        let start = self.mark();
        let found = self.aliases.get(&Spelt(name)).and_then(|known| Some((T::from_item(known.item)?, known.expansion)));
        let Some((item, expansion)) = found else {
            return Err(
                self.refuse(format_args!("undefined symbol alias id '{}'", String::from_utf8_lossy(&name[1..])))
            );
        };
        self.advance(name.len());
        self.expand(start, expansion).map(|()| item)
    }

    /// Reads `#name = attribute` or `!name = type`.
    pub(super) fn alias_definition(&mut self) -> Result<()> {
        let (start, name, expansion) = (self.mark(), self.peek_sigil_name()?, self.expansion);
        let is_type = name[0] == b'!';
        let noun = if is_type { "type" } else { "attribute" };
        if self.aliases.contains_key(&Spelt(name)) {
            return Err(
                self.refuse(format_args!("redefinition of {noun} alias id '{}'", String::from_utf8_lossy(&name[1..])))
            );
        }
        if name.contains(&b'.') {
            return Err(self.refuse(format_args!("{noun} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance(name.len());
        self.expect_with("=", format_args!("in {noun} alias definition"))?;
        let item = if is_type { Item::Type(self.ty()?) } else { Item::Attribute(self.attribute()?) };
        let written = (self.cursor.previous_end - start.0) as u64;
        self.aliases.insert(Spelt(name), Known { item, expansion: written + self.expansion - expansion });
        self.expansion = expansion;
        Ok(())
    }
}
