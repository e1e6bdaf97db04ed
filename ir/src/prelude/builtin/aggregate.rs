//! The attributes that hold others, or nothing: arrays, dictionaries, types, `distinct` and `unit`.

use std::borrow::Cow;

use super::*;
use crate::context::{Attribute, Context, NamedAttribute};
use crate::support::diagnostic::{Result, refuse, require};

impl DictionaryAttr {
    /// `{}`, in any context.
    pub const EMPTY: Self = Self::from_raw(Attribute::EMPTY_DICTIONARY);

    /// The value called `name`.
    pub fn get(self, cx: &Context, name: &str) -> Option<Attribute> {
        let entries = self.entries(cx);
        let found = entries.binary_search_by_key(&name.as_bytes(), |entry| entry.name.bytes(cx));
        found.ok().map(|index| entries[index].value)
    }

    pub(crate) fn normalize(cx: &Context, entries: &mut Cow<'_, [NamedAttribute]>) {
        if !entries.is_sorted_by_key(|entry| entry.name.bytes(cx)) {
            crate::support::sort::by_key(entries.to_mut(), |entry| entry.name.bytes(cx));
        }
    }

    pub(crate) fn verify(cx: &Context, entries: &[NamedAttribute]) -> Result<()> {
        let is_name = |name: StringAttr| !name.bytes(cx).is_empty() && name.ty(cx).is_none();
        require(entries.iter().all(|entry| is_name(entry.name)), "expected valid attribute name")?;
        let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) else { return Ok(()) };
        refuse(format_args!("duplicate key '{}' in dictionary attribute", pair[0].name.as_str(cx)))
    }
}

impl DistinctAttr {
    /// One that differs from every other in the context.
    pub fn fresh(cx: &Context, referenced: impl Into<Attribute>) -> Self {
        Self::new(cx, cx.serial_number(), referenced)
    }
}
