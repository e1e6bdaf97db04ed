//! Errors in files that are not specs themselves, shown as those in a spec are. An overlay of `tomlir import` is one.

use std::ops::Range;

use crate::support::{Error, Errors, File, Mistakes, Position, Span};

/// A part of a file.
#[derive(Clone)]
pub struct Excerpt(Span);

impl Excerpt {
    /// All of the file that errors call `name`.
    pub fn file(name: &str, text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        Self(Span { range: 0..text.len(), file: File::new(name.to_owned(), text, None) })
    }

    /// The bytes of it in `range`, as far as it has them.
    pub fn part(&self, range: Range<usize>) -> Self {
        let [start, end] = [range.start, range.end].map(|at| self.0.range.end.min(self.0.range.start + at));
        Self(Span { file: self.0.file.clone(), range: start..end })
    }

    /// What it says.
    pub fn text(&self) -> &str {
        self.0.file.text.get(self.0.range.clone()).unwrap_or_default()
    }
}

/// The bytes of its file that an error underlines.
pub fn range(position: &Position) -> Range<usize> {
    position.offset..position.offset + position.len
}

/// Errors about excerpts, as they are found.
#[derive(Default)]
pub struct Findings(Mistakes);

impl Findings {
    /// Adds an error.
    pub fn add(&mut self, at: &Excerpt, message: &str, help: Option<&str>) {
        self.0.add(&at.0, message).help = help.map(str::to_owned);
    }

    /// Adds an error about a name that is not one of `known`. Its help is the nearest of them, or else `help`.
    pub fn add_unknown(&mut self, at: &Excerpt, message: &str, name: &str, known: &[&str], help: &str) {
        let near = tomlir_report::nearest(name, known.iter().copied()).map(|near| format!("did you mean `{near}`?"));
        self.add(at, message, Some(near.as_deref().unwrap_or(help)));
    }

    /// Adds `error` at another place, with other notes.
    pub fn add_moved(&mut self, error: &Error, at: &Excerpt, notes: Vec<(Excerpt, &str)>) {
        let mistake = self.0.add(&at.0, error.message());
        mistake.help = error.help().map(str::to_owned);
        for (at, note) in notes {
            mistake.note(&at.0, note);
        }
    }

    /// # Errors
    /// All that were added, if any were.
    pub fn finish(self) -> Result<(), Errors> {
        Errors::of(Vec::new(), self.0).map_or(Ok(()), Err)
    }
}
