//! Errors, warnings and remarks, as values.

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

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
pub struct Diagnostic(Box<Contents>);

#[derive(Clone, PartialEq, Eq)]
struct Contents {
    severity: Severity,
    message: String,
    position: Option<Position>,
    notes: Vec<Diagnostic>,
    hints: Vec<Diagnostic>,
    others: Vec<Diagnostic>,
    attachments: Attachments,
    is_lint: bool,
}

/// The location or the op that a diagnostic is about. Later layers define those, so it is stored as `dyn`.
pub(crate) trait Attachment: Any + Send + Sync + RefUnwindSafe {}

/// Attachments are handles, which differ between contexts, so diagnostics are compared without them.
#[derive(Clone, Default)]
struct Attachments(Vec<Arc<dyn Attachment>>);

impl PartialEq for Attachments {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Attachments {}

impl Diagnostic {
    /// A diagnostic with no place yet.
    #[cold]
    pub fn new(severity: Severity, message: impl fmt::Display) -> Self {
        Self::with_text(severity, message.to_string())
    }

    fn with_text(severity: Severity, message: String) -> Self {
        let (position, notes, hints, others, attachments) = Default::default();
        Self(Box::new(Contents { severity, message, position, notes, hints, others, attachments, is_lint: false }))
    }

    /// An error with no place yet. A parser gives it the place of what it was reading.
    pub fn error(message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A warning with no place yet, to [emit](crate::Context::emit).
    #[must_use]
    pub fn warning(message: impl fmt::Display) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// A remark with no place yet, to [emit](crate::Context::emit).
    #[must_use]
    pub fn remark(message: impl fmt::Display) -> Self {
        Self::new(Severity::Remark, message)
    }

    /// The hints were about its former place, so they go.
    pub(crate) fn at_position(mut self, position: Option<Position>) -> Self {
        self.0.position = position;
        self.0.hints.clear();
        self
    }

    pub(crate) fn with_attachment(mut self, attachment: impl Attachment) -> Self {
        self.0.attachments.0.push(Arc::new(attachment));
        self
    }

    pub(crate) fn add_hint(&mut self, position: Option<Position>, message: fmt::Arguments<'_>) {
        self.0.hints.push(Self::new(Severity::Note, message).at_position(position));
    }

    /// Adds a note with no place.
    #[must_use]
    pub fn note(self, message: impl fmt::Display) -> Self {
        self.note_at_position(None, message)
    }

    pub(crate) fn note_at_position(self, position: Option<Position>, message: impl fmt::Display) -> Self {
        self.with_note(Self::new(Severity::Note, message).at_position(position))
    }

    pub(crate) fn with_note(mut self, note: Self) -> Self {
        self.0.notes.push(note);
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

    /// The notes that tomlir adds to help a reader, such as `called from` and `see current operation`.
    /// They are shown before its own notes, and `--verify-diagnostics` leaves them out.
    pub fn hints(&self) -> &[Diagnostic] {
        &self.0.hints
    }

    /// Whether it is one of tomlir's own warnings, which `--verify-diagnostics` allows without an
    /// expectation. So a release can add one, and break no test.
    #[doc(hidden)]
    pub fn is_lint(&self) -> bool {
        self.0.is_lint
    }

    pub(crate) fn into_lint(mut self) -> Self {
        self.0.is_lint = true;
        self
    }

    /// The attachment of this kind that was added last.
    pub(crate) fn attachment<T: Attachment + Copy>(&self) -> Option<T> {
        self.0.attachments.0.iter().rev().find_map(|attachment| (&**attachment as &dyn Any).downcast_ref().copied())
    }

    /// Itself and its notes of both kinds, in the order in which they are shown.
    pub(crate) fn with_all_notes(&self) -> impl Iterator<Item = &Diagnostic> {
        std::iter::once(self).chain(&self.0.hints).chain(&self.0.notes)
    }

    /// Changes the first `count` of [`all`](Self::all), which is at least one.
    pub(crate) fn edit_first(&mut self, count: usize, edit: &dyn Fn(&mut Self)) {
        edit(self);
        self.0.others.iter_mut().take(count - 1).for_each(edit);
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
        self.with_all_notes().skip(1).chain(&self.0.others).try_for_each(|more| write!(f, "\n{more}"))
    }
}

/// The same as `Display`, so that `unwrap` and `?` in `main` show something readable.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

/// Gives an error with this message unless the condition holds.
pub(crate) fn require(condition: bool, message: impl fmt::Display) -> Result<()> {
    if condition { Ok(()) } else { refuse(message) }
}

/// An error with no place, which a parser gives that of the type or attribute that it is reading.
pub(crate) fn refuse<T>(message: impl fmt::Display) -> Result<T> {
    Err(Diagnostic::error(message))
}
