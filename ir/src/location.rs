//! Where an op or a block argument came from.

use std::num::NonZeroU32;

use crate::builtin::{CallSiteLoc, FileLineColRange, FusedLoc, NameLoc, StringAttr};
use crate::traits::LocationAttr;
use crate::{Attribute, Context, Position};

/// A source location. A plain `file:line:column` is held inline; any other kind is an attribute.
///
/// Two locations are equal when their attributes are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Location {
    /// The file's name if there is a `line`, and else the location attribute.
    attribute: Attribute,
    line: Option<NonZeroU32>,
    column: u32,
}

impl Location {
    /// `loc(unknown)`.
    pub const UNKNOWN: Self = Self::interned(Attribute::UNKNOWN_LOCATION);

    const fn interned(attribute: Attribute) -> Self {
        Self { attribute, line: None, column: 0 }
    }

    /// `loc("file":line:column)`.
    #[inline]
    pub fn file(cx: &Context, file: StringAttr, line: u32, column: u32) -> Self {
        match NonZeroU32::new(line) {
            line @ Some(_) => Self { attribute: file.into(), line, column },
            None => Self::before_first_line(cx, file, column),
        }
    }

    #[cold]
    fn before_first_line(cx: &Context, file: StringAttr, column: u32) -> Self {
        Self::interned(FileLineColRange::new(cx, file, 0, column, 0, column).into())
    }

    /// The location that `attribute` stands for, if it is a location attribute.
    pub fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        if let Some(range) = attribute.cast::<FileLineColRange>(cx) {
            let (line, column) = (range.line(cx), range.column(cx));
            if (line, column) == (range.end_line(cx), range.end_column(cx)) {
                return Some(Self::file(cx, range.file(cx), line, column));
            }
        }
        attribute.has_trait::<LocationAttr>(cx).then_some(Self::interned(attribute))
    }

    /// The location as an attribute, which is interned if need be.
    pub fn to_attribute(self, cx: &Context) -> Attribute {
        self.inline_parts().map_or(self.attribute, |(file, line, column)| {
            FileLineColRange::new(cx, file, line, column, line, column).into()
        })
    }

    /// The file, line and column of a location that is held inline.
    #[inline]
    pub(crate) fn inline_parts(self) -> Option<(StringAttr, u32, u32)> {
        Some((StringAttr::from_raw(self.attribute), self.line?.get(), self.column))
    }

    /// The first place in a file that it names: a call site's callee, a fused location's first.
    pub fn position(self, cx: &Context) -> Option<Position> {
        let mut pending = vec![self.to_attribute(cx)];
        let mut seen = hashbrown::HashSet::new();
        while let Some(attribute) = pending.pop() {
            if !seen.insert(attribute) {
                continue;
            }
            if let Some(range) = attribute.cast::<FileLineColRange>(cx) {
                return Some(Position::new(range.file(cx).as_str(cx), range.line(cx), range.column(cx)));
            } else if let Some(named) = attribute.cast::<NameLoc>(cx) {
                pending.push(named.child(cx));
            } else if let Some(call) = attribute.cast::<CallSiteLoc>(cx) {
                pending.extend_from_slice(&[call.caller(cx), call.callee(cx)]);
            } else if let Some(fused) = attribute.cast::<FusedLoc>(cx) {
                for &part in fused.locations(cx).iter().rev() {
                    pending.push(part);
                }
            }
        }
        None
    }
}
