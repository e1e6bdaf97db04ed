//! Where an op or a block argument came from.

use std::fmt::Display;
use std::num::NonZeroU32;

use crate::context::{Attribute, Context};
use crate::prelude::builtin::{CallSiteLoc, FileLineColRange, FusedLoc, NameLoc, StringAttr};
use crate::prelude::traits::LocationAttr;
use crate::support::diagnostic::{Attachment, Diagnostic, Position, Severity};

/// A diagnostic names at most this many callers.
const MOST_CALLERS: usize = 10;
/// Locations share their parts, so a small one can hold very many calls. The search for callers
/// looks at no more parts than this.
const MOST_PARTS_SEARCHED: usize = 1024;

/// A source location. A plain `file:line:column` is held inline; any other kind is an attribute.
///
/// Two locations are equal when their attributes are.
///
/// ```
/// use tomlir::{Context, Location, LocationKind};
///
/// let cx = Context::new([]);
/// let callee = Location::file_line_column(&cx, "lib.toy", 7, 3);
/// let caller = Location::named(&cx, "main", Location::UNKNOWN);
/// let inlined = Location::call_site(&cx, callee, caller);
/// assert_eq!(inlined.display(&cx).to_string(), r#"loc(callsite("lib.toy":7:3 at "main"))"#);
/// assert_eq!(inlined.kind(&cx), LocationKind::CallSite { callee, caller });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Location {
    /// The file's name if there is a `line`, and else the location attribute.
    attribute: Attribute,
    line: Option<NonZeroU32>,
    column: u32,
}

/// What a [`Location`] is made of.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum LocationKind<'a> {
    /// `unknown`.
    Unknown,
    /// `"file":line:column`, or a range, which goes on with `to line:column`.
    File {
        /// The file's name.
        file: &'a str,
        /// The line and the column.
        start: (u32, u32),
        /// The same as `start`, unless it is a range.
        end: (u32, u32),
    },
    /// `"name"(child)`.
    Named {
        /// The name.
        name: &'a str,
        /// What has the name, which may be unknown.
        child: Location,
    },
    /// `callsite(callee at caller)`.
    CallSite {
        /// The place in the function that was called.
        callee: Location,
        /// The place of the call.
        caller: Location,
    },
    /// `fused<metadata>[locations]`.
    Fused {
        /// Its parts.
        locations: Vec<Location>,
        /// What says how they came together.
        metadata: Option<Attribute>,
    },
    /// A dialect's attribute with the trait [`LocationAttr`].
    Other(Attribute),
}

impl Location {
    /// `loc(unknown)`.
    pub const UNKNOWN: Self = Self::interned(Attribute::UNKNOWN_LOCATION);

    const fn interned(attribute: Attribute) -> Self {
        Self { attribute, line: None, column: 0 }
    }

    /// `loc("file":line:column)`.
    pub fn file(cx: &Context, file: StringAttr, line: u32, column: u32) -> Self {
        match NonZeroU32::new(line) {
            line @ Some(_) => Self { attribute: file.into(), line, column },
            None => Self::interned(Self::before_first_line(cx, file, column)),
        }
    }

    #[cold]
    fn before_first_line(cx: &Context, file: StringAttr, column: u32) -> Attribute {
        FileLineColRange::new(cx, file, 0, column, 0, column).into()
    }

    /// As [`file`](Self::file), with a name that is not interned yet.
    pub fn file_line_column(cx: &Context, file: &str, line: u32, column: u32) -> Self {
        Self::file(cx, StringAttr::of(cx, file), line, column)
    }

    /// `loc("file":line:column to line:column)`. Each end is a line and a column.
    pub fn file_range(cx: &Context, file: &str, start: (u32, u32), end: (u32, u32)) -> Self {
        Self::of(cx, FileLineColRange::new(cx, StringAttr::of(cx, file), start.0, start.1, end.0, end.1).into())
    }

    /// `loc("name"(child))`, or with an unknown child `loc("name")`.
    pub fn named(cx: &Context, name: &str, child: Self) -> Self {
        Self::interned(NameLoc::new(cx, StringAttr::of(cx, name), child.to_attribute(cx)).into())
    }

    /// `loc(callsite(callee at caller))`: the place `callee`, in a function that was called at `caller`.
    pub fn call_site(cx: &Context, callee: Self, caller: Self) -> Self {
        Self::interned(CallSiteLoc::new(cx, callee.to_attribute(cx), caller.to_attribute(cx)).into())
    }

    /// Which kind it is, with its parts.
    pub fn kind(self, cx: &Context) -> LocationKind<'_> {
        let attribute = self.attribute;
        if let Some((file, line, column)) = self.inline_parts() {
            LocationKind::File { file: file.as_str(cx), start: (line, column), end: (line, column) }
        } else if let Some(range) = attribute.cast::<FileLineColRange>(cx) {
            let (start, end) = ((range.line(cx), range.column(cx)), (range.end_line(cx), range.end_column(cx)));
            LocationKind::File { file: range.file(cx).as_str(cx), start, end }
        } else if let Some(named) = attribute.cast::<NameLoc>(cx) {
            LocationKind::Named { name: named.name(cx).as_str(cx), child: Self::of(cx, named.child(cx)) }
        } else if let Some(call) = attribute.cast::<CallSiteLoc>(cx) {
            LocationKind::CallSite { callee: Self::of(cx, call.callee(cx)), caller: Self::of(cx, call.caller(cx)) }
        } else if let Some(fused) = attribute.cast::<FusedLoc>(cx) {
            let locations = fused.locations(cx).iter().map(|&part| Self::of(cx, part)).collect();
            LocationKind::Fused { locations, metadata: fused.metadata(cx) }
        } else if self == Self::UNKNOWN {
            LocationKind::Unknown
        } else {
            LocationKind::Other(attribute)
        }
    }

    /// Its MLIR text, `loc(...)`.
    pub fn display(self, cx: &Context) -> impl Display {
        self.to_attribute(cx).display(cx)
    }

    /// For an attribute that is known to be a location.
    fn of(cx: &Context, attribute: Attribute) -> Self {
        Self::from_attribute(cx, attribute).unwrap_or(Self::UNKNOWN)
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
    pub(crate) fn inline_parts(self) -> Option<(StringAttr, u32, u32)> {
        Some((StringAttr::from_raw(self.attribute), self.line?.get(), self.column))
    }

    /// The first place in a file that it names: a call site's callee, a fused location's first.
    pub fn position(self, cx: &Context) -> Option<Position> {
        let (mut pending, mut seen) = (vec![self], hashbrown::HashSet::new());
        while let Some(location) = pending.pop() {
            if !seen.insert(location) {
                continue;
            }
            match location.kind(cx) {
                LocationKind::File { file, start, .. } => return Some(Position::new(file, start.0, start.1)),
                LocationKind::Named { child, .. } => pending.push(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationKind::Fused { locations, .. } => pending.extend(locations.iter().rev()),
                LocationKind::Unknown | LocationKind::Other(_) => {}
            }
        }
        None
    }

    /// Its [`position`](Self::position), then those of the calls that led there, innermost first.
    fn call_stack(self, cx: &Context) -> Vec<Position> {
        let (mut pending, mut stack) = (vec![self], Vec::new());
        for _ in 0..MOST_PARTS_SEARCHED {
            let Some(location) = pending.pop().filter(|_| stack.len() <= MOST_CALLERS) else { break };
            match location.kind(cx) {
                LocationKind::File { file, start, .. } => stack.push(Position::new(file, start.0, start.1)),
                LocationKind::Named { child, .. } => pending.push(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationKind::Fused { locations, .. } => {
                    pending.extend(locations.iter().find(|part| part.position(cx).is_some()));
                }
                LocationKind::Unknown | LocationKind::Other(_) => {}
            }
        }
        stack
    }
}

impl Attachment for Location {}

impl Diagnostic {
    /// Places it at `location`. Of a call site, the callers go to its [hints](Self::hints).
    #[must_use]
    pub fn at(self, cx: &Context, location: Location) -> Self {
        let mut placed = self.at_position(location.position(cx)).with_attachment(location);
        for caller in location.call_stack(cx).into_iter().skip(1) {
            placed.add_hint(Some(caller), format_args!("called from"));
        }
        placed
    }

    /// Adds a note about `location`.
    #[must_use]
    pub fn note_at(self, cx: &Context, location: Location, message: impl Display) -> Self {
        self.with_note(Self::new(Severity::Note, message).at(cx, location))
    }

    /// Its place as a location. `cx` is the context that it was made in.
    pub fn location(&self, cx: &Context) -> Location {
        // A parser may have placed it since.
        let given = self.attachment::<Location>().filter(|given| given.position(cx).as_ref() == self.position());
        let in_text = || self.position().map(|at| Location::file_line_column(cx, &at.file, at.line, at.column));
        given.or_else(in_text).unwrap_or(Location::UNKNOWN)
    }
}
