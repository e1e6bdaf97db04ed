//! A cache of types and attributes by their spelling.
//!
//! A spelling that ends in its closing `>` means the same wherever it stands, once the aliases in it
//! are defined. Finding it again skips both the parsing and the interning.

use super::aliases::Resolved;
use super::{Mark, Parser};
use crate::context::TypeOrAttrCase;
use crate::context::def::ParametricDef;
use crate::support::diagnostic::Result;
use crate::text::spelling::{is_angle_or_newline, run_end};

/// Longer spellings seldom repeat.
const LONGEST_SPELLING: usize = 256;

/// `dyn`, so that the functions below are not compiled again for each closure.
type Read<'r, 'a, T> = &'r dyn Fn(&mut Parser<'a>) -> Result<T>;

impl<'a> Parser<'a> {
    /// Reads what is `head_len` bytes and then `<...>` with `read`, unless it was read before.
    pub(super) fn cached<T: TypeOrAttrCase>(&mut self, head_len: usize, read: Read<'_, 'a, T>) -> Result<T> {
        self.cached_as(None, head_len, read)
    }

    /// As [`cached`](Self::cached). With a `kind`, the text does not say which that is.
    pub(super) fn cached_as<T: TypeOrAttrCase>(
        &mut self,
        kind: Option<&'static ParametricDef>,
        head_len: usize,
        read: Read<'_, 'a, T>,
    ) -> Result<T> {
        let (start, kind) = (self.mark(), kind.map_or(0, |def| std::ptr::from_ref(def).addr()));
        let key = self.likely_spelling(head_len).map(|spelling| (kind, spelling));
        if let Some((resolved, len)) = self.find_cached(key)
            && let Some(item) = T::downcast(resolved.item)
        {
            self.expand(start, resolved.expansion)?;
            self.advance(len);
            return Ok(item);
        }
        let (expansion, unknown_aliases) = (self.expansion, self.unknown_aliases);
        let (item, has_emitted) = self.placing_emitted(|parser| parser.within_depth(read))?;
        // A hook that emitted something must do so for each place where the spelling stands.
        if self.unknown_aliases == unknown_aliases && !has_emitted {
            self.add_to_cache(key, start, Resolved { item: item.upcast(), expansion: self.expansion - expansion });
        }
        Ok(item)
    }

    /// With the length of the spelling.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find_cached(&self, key: Option<(usize, &'a [u8])>) -> Option<(Resolved, usize)> {
        Some((*self.spellings.get(&key?)?, key?.1.len()))
    }

    /// Unless what was read from `start` on is not just the spelling.
    fn add_to_cache(&mut self, key: Option<(usize, &'a [u8])>, start: Mark, resolved: Resolved) {
        if let Some(key @ (_, spelling)) = key
            && start.0 + spelling.len() == self.cursor.previous_end
        {
            self.spellings.insert(key, resolved);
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

    /// As [`nested`](Self::nested), and counts the levels that aliases and cached spellings hid too.
    pub(crate) fn within_depth<T: TypeOrAttrCase>(&mut self, read: Read<'_, 'a, T>) -> Result<T> {
        let start = self.mark();
        let item = self.nested(read)?;
        self.check_depth(start, item.upcast().uniqued(self.cx).depth)?;
        Ok(item)
    }
}
