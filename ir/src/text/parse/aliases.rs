//! Defining and using aliases.
//!
//! Each use counts the bytes that it stands for against a limit, so a short file cannot expand without bound.

use super::{Mark, Parser};
use crate::context::{TypeOrAttr, TypeOrAttrCase};
use crate::support::diagnostic::Result;
use crate::text::limits;

/// What an alias or a cached spelling stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Resolved {
    pub(super) item: TypeOrAttr,
    /// The bytes of the aliases that it stands for or has in it.
    pub(super) expansion: u64,
}

impl Parser<'_> {
    /// Counts `bytes` that an alias at `mark` stands for.
    pub(super) fn expand(&mut self, mark: Mark, bytes: u64) -> Result<()> {
        self.expansion += bytes;
        self.check_expansion(mark)
    }

    /// Counts the parts of a fused location, which it copies from those that it is made of.
    pub(crate) fn count_copies(&mut self, count: usize) -> Result<()> {
        self.copies += count as u64;
        self.check_expansion(self.mark())
    }

    fn expansion_limit(&self) -> u64 {
        limits::EXPANSION_BYTES + limits::EXPANSION_FACTOR * self.source.text().len() as u64
    }

    pub(super) fn is_within_limits(&self, expansion: u64, copies: u64) -> bool {
        expansion.max(copies * size_of::<crate::context::Attribute>() as u64) <= self.expansion_limit()
    }

    fn check_expansion(&self, mark: Mark) -> Result<()> {
        if !self.is_within_limits(self.expansion, self.copies) {
            let limit = self.expansion_limit();
            return Err(self.diagnostic(mark, format_args!("aliases expand to more than the limit of {limit} bytes")));
        }
        Ok(())
    }

    /// What `name` in an opaque body stands for, if it is an alias.
    pub(super) fn alias_in_body(&mut self, name: &[u8]) -> Option<Resolved> {
        let resolved = self.aliases.get(name);
        self.unknown_aliases += usize::from(resolved.is_none());
        resolved
    }

    /// Reads the use of the alias `name`, which is next.
    pub(super) fn alias<T: TypeOrAttrCase>(&mut self, name: &[u8]) -> Result<T> {
        let start = self.mark();
        let found = self.aliases.get(name).and_then(|resolved| Some((T::downcast(resolved.item)?, resolved.expansion)));
        let Some((item, expansion)) = found else {
            let message = format!("undefined symbol alias id '{}'", String::from_utf8_lossy(&name[1..]));
            return Err(self.refuse(message));
        };
        self.advance(name.len());
        self.expand(start, expansion).map(|()| item)
    }

    /// Reads `#name = attribute` or `!name = type`.
    pub(super) fn alias_definition(&mut self) -> Result<()> {
        let (start, name, expansion) = (self.mark(), self.peek_sigil_name()?, self.expansion);
        let is_type = name[0] == b'!';
        let noun = if is_type { "type" } else { "attribute" };
        if self.aliases.get(name).is_some() {
            let message = format!("redefinition of {noun} alias id '{}'", String::from_utf8_lossy(&name[1..]));
            return Err(self.refuse(message));
        }
        if name.contains(&b'.') {
            return Err(self.refuse(format_args!("{noun} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance(name.len());
        self.expect_with("=", format_args!("in {noun} alias definition"))?;
        let item = if is_type { TypeOrAttr::Type(self.ty()?) } else { TypeOrAttr::Attribute(self.attribute()?) };
        let written = (self.cursor.previous_end - start.0) as u64;
        self.aliases.insert(name, Resolved { item, expansion: written + self.expansion - expansion });
        self.expansion = expansion;
        Ok(())
    }
}
