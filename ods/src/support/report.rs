//! Mistakes as the library hands them out, and as they are shown.

use std::fmt::{self, Write};

use tomlir_report::Snippet;

use super::{Mistake, Mistakes, Span};

/// Everything that is wrong with a spec.
///
/// It displays each error as `file:line:column: error: ...`, with the line and the wrong part
/// underlined. The alternate form, `{:#}`, adds colours for a terminal.
///
/// ```
/// let errors = tomlir_ods::Library::new().load_str("toy.toml", "dialect.name = 'toy'\n[op.nop]").unwrap_err();
/// let error = errors.iter().next().unwrap();
/// assert_eq!(error.message(), "unknown key `op`");
/// assert_eq!(error.help(), Some("did you mean `ops`?"));
/// assert_eq!(error.position().unwrap().to_string(), "toy.toml:2:2");
/// ```
#[derive(Clone)]
pub struct Errors(Vec<Error>);

impl Errors {
    /// `None` if there is nothing wrong.
    pub(crate) fn of(mut unplaced: Vec<Error>, mistakes: Mistakes) -> Option<Self> {
        unplaced.extend(mistakes.into_sorted().iter().map(Error::of));
        (!unplaced.is_empty()).then_some(Self(unplaced))
    }

    pub(crate) fn unreadable(why: String) -> Self {
        Self(vec![Error::new(why, None)])
    }

    /// Each error, in the order of the files. There is at least one.
    pub fn iter(&self) -> std::slice::Iter<'_, Error> {
        self.0.iter()
    }
}

impl<'a> IntoIterator for &'a Errors {
    type Item = &'a Error;
    type IntoIter = std::slice::Iter<'a, Error>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n\n" })?;
            error.fmt(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Errors {}

/// One thing that is wrong with a spec.
#[derive(Clone, Debug)]
pub struct Error {
    message: String,
    position: Option<Position>,
    help: Option<String>,
    notes: Vec<(Position, String)>,
}

impl Error {
    pub(crate) fn new(message: String, position: Option<Position>) -> Self {
        Self { message, position, help: None, notes: Vec::new() }
    }

    pub(crate) fn of(mistake: &Mistake) -> Self {
        let position = Position::of(&mistake.span);
        let mut notes: Vec<_> = mistake.notes.iter().map(|(span, note)| (Position::of(span), note.clone())).collect();
        if let Some((span, name)) = mistake.span.first_invisible().filter(|found| !mistake.message.contains(&found.1)) {
            notes.insert(0, (Position::of(&span), format!("there is an invisible character here: {name}")));
        }
        Self { message: mistake.message.clone(), position: Some(position), help: mistake.help.clone(), notes }
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it is. `None` if a file could not be read at all.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// How to mend it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The other places that have a part in it.
    pub fn notes(&self) -> impl Iterator<Item = (&Position, &str)> {
        self.notes.iter().map(|(position, note)| (position, &**note))
    }

    pub(crate) fn render(&self, style: Style) -> String {
        let label = if style == Style::InRustc { String::new() } else { format!("{}: ", style.paint(RED, "error")) };
        let message = format!("{label}{}", self.message);
        let mut out = self.position.as_ref().map_or_else(|| message.clone(), |at| at.show(&message, style, RED));
        if let Some(help) = &self.help {
            let _ = write!(out, "\n{}: {help}", style.paint(BLUE, "help"));
        }
        for (at, note) in &self.notes {
            let _ = write!(out, "\n{}", at.show(&format!("{}: {note}", style.paint(BLUE, "note")), style, BLUE));
        }
        out
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(if f.alternate() { Style::Colour } else { Style::Plain }))
    }
}

impl std::error::Error for Error {}

/// A place in a spec. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    file: String,
    line: usize,
    column: usize,
    pub(crate) offset: usize,
    pub(crate) len: usize,
    snippet: Snippet,
}

impl Position {
    pub(crate) fn of(span: &Span) -> Self {
        let text = &span.file.text;
        let offset = (0..=span.range.start.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (line, line_start) = span.file.line_of(offset);
        let (line_text, start) = (text[line_start..].split('\n').next().unwrap_or(""), offset - line_start);
        Self {
            file: span.file.name.clone(),
            line,
            column: line_text[..start].chars().count() + 1,
            offset,
            len: span.range.len(),
            snippet: Snippet::new(line_text, start..start + span.range.len()),
        }
    }

    /// The file's name, as it was given.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Counted in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    fn show(&self, message: &str, style: Style, colour: &str) -> String {
        let (line, Snippet { text, indent, width }) = (self.line, &self.snippet);
        let gutter = " ".repeat(line.to_string().len());
        format!("{self}: {message}\n{line} | {text}\n{gutter} | {indent}{}", style.paint(colour, &"^".repeat(*width)))
    }

    /// Its line, with carets under the wrong part.
    pub(crate) fn underlined(&self) -> String {
        let Snippet { text, indent, width } = &self.snippet;
        format!("| {text}\n| {indent}{}", "^".repeat(*width))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

const RED: &str = "1;31";
const BLUE: &str = "1;34";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Plain,
    Colour,
    /// For `compile_error!`, which says "error" itself.
    InRustc,
}

impl Style {
    fn paint(self, colour: &str, text: &str) -> String {
        if self == Self::Colour { format!("\x1b[{colour}m{text}\x1b[0m") } else { text.to_owned() }
    }
}
