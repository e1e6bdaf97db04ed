//! Errors, warnings and remarks, as values.

use std::fmt;

use crate::{Context, Location};

/// The result of anything that can refuse its input.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How serious a [`Diagnostic`] is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but suspect.
    Warning,
    /// Information that was asked for.
    Remark,
    /// More about another diagnostic.
    Note,
}

/// A place in a file. Lines and columns count from one.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Position {
    /// The file's name.
    pub file: String,
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

impl Position {
    pub(crate) fn new(file: &str, line: u32, column: u32) -> Self {
        Self { file: file.to_owned(), line, column }
    }
}

/// A message, with its place and notes. It borrows nothing, so it outlives the IR that it is about.
///
/// It displays as `file:line:column: error: message`, with a line for each note.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, PartialEq, Eq)]
struct Parts {
    severity: Severity,
    message: String,
    position: Option<Position>,
    notes: Vec<Diagnostic>,
    others: Vec<Diagnostic>,
}

impl Diagnostic {
    /// A diagnostic with no place yet.
    #[cold]
    pub fn new(severity: Severity, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Parts { severity, message, position: None, notes: Vec::new(), others: Vec::new() }))
    }

    /// An error with no place yet. A parser gives it the place of what it was reading.
    pub fn error(message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A warning with no place yet, to [emit](Context::emit).
    #[must_use]
    pub fn warning(message: impl fmt::Display) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// A remark with no place yet, to [emit](Context::emit).
    #[must_use]
    pub fn remark(message: impl fmt::Display) -> Self {
        Self::new(Severity::Remark, message)
    }

    /// Places it at `location`.
    #[must_use]
    pub fn at(self, cx: &Context, location: Location) -> Self {
        self.at_position(location.position(cx))
    }

    pub(crate) fn at_position(mut self, position: Option<Position>) -> Self {
        self.0.position = position;
        self
    }

    /// Adds a note with no place.
    #[must_use]
    pub fn note(self, message: impl fmt::Display) -> Self {
        self.note_at_position(None, message)
    }

    /// Adds a note about `location`.
    #[must_use]
    pub fn note_at(self, cx: &Context, location: Location, message: impl fmt::Display) -> Self {
        self.note_at_position(location.position(cx), message)
    }

    pub(crate) fn note_at_position(mut self, position: Option<Position>, message: impl fmt::Display) -> Self {
        self.0.notes.push(Self::new(Severity::Note, message).at_position(position));
        self
    }

    /// Adds the errors that the same run found in other, independent places.
    pub(crate) fn and(mut self, mut other: Self) -> Self {
        let more = std::mem::take(&mut other.0.others);
        self.0.others.push(other);
        self.0.others.extend(more);
        self
    }

    /// How serious it is.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// What it says, without place or severity.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Its place, if that is in a file.
    pub fn position(&self) -> Option<&Position> {
        self.0.position.as_ref()
    }

    /// Its notes.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.0.notes
    }

    /// This diagnostic, then those that the same run found elsewhere, such as in other functions.
    pub fn all(&self) -> impl Iterator<Item = &Diagnostic> {
        std::iter::once(self).chain(&self.0.others)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}: {}", self.severity(), self.message())?;
        self.0.notes.iter().chain(&self.0.others).try_for_each(|more| write!(f, "\n{more}"))
    }
}

/// The same as `Display`, so that `unwrap` and `?` in `main` show something readable.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}
