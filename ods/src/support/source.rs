//! The files of a spec, and places in them.

use std::cell::OnceCell;
use std::ops::{Deref, Range};
use std::path::PathBuf;
use std::rc::Rc;

use super::CollectVec;

/// A spec file, or the tokens of a derive laid out as text.
pub(crate) struct File {
    /// As errors show it.
    pub(crate) name: String,
    pub(crate) text: String,
    /// Where it was read from, if it was.
    pub(crate) path: Option<PathBuf>,
    /// Where each line but the first starts, once an error has needed that.
    line_starts: OnceCell<Vec<usize>>,
}

impl File {
    pub(crate) fn new(name: String, text: String, path: Option<PathBuf>) -> Rc<Self> {
        Rc::new(Self { name, text, path, line_starts: OnceCell::new() })
    }

    /// The number of the line that `offset` is in, from 1, and where that line starts.
    pub(crate) fn line_of(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| self.text.match_indices('\n').map(|(at, _)| at + 1).collect_vec());
        let before = starts.partition_point(|&start| start <= offset);
        (before + 1, starts[..before].last().copied().unwrap_or(0))
    }
}

/// A range of bytes in a file.
#[derive(Clone)]
pub(crate) struct Span {
    pub(crate) file: Rc<File>,
    pub(crate) range: Range<usize>,
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.file, &other.file) && self.range == other.range
    }
}

impl Span {
    /// The first invisible character in it or right after it, where one would cut a word short, with its name.
    /// A long span is not about one character, so only its first bytes are searched.
    pub(crate) fn first_invisible(&self) -> Option<(Span, String)> {
        const MAX_SEARCHED: usize = 200;
        let characters = self.file.text.get(self.range.start..)?.char_indices();
        characters.take_while(|&(at, _)| at <= self.range.len().min(MAX_SEARCHED)).find_map(|(at, character)| {
            let (start, name) = (self.range.start + at, tomlir_report::invisible(character)?);
            Some((Span { file: self.file.clone(), range: start..start + character.len_utf8() }, name))
        })
    }
}

/// A string from a spec that knows where each of its bytes was written.
#[derive(Clone)]
pub(crate) struct Text {
    value: Rc<str>,
    span: Span,
    /// For each byte of the value and for its end, the offset in the file. `None` where the value
    /// is the text of the span, less any opening line break, or where it is not written in the file at all.
    offsets: Option<Rc<[usize]>>,
}

impl Text {
    /// A string that stands in the file as it is, or one that was made up for the thing at `span`.
    pub(crate) fn new(value: &str, span: Span) -> Self {
        Self { value: value.into(), span, offsets: None }
    }

    /// The `value` of the TOML string or key at `span`, quotes and escapes included.
    pub(crate) fn from_toml(value: &str, span: Span) -> Self {
        let Some(written) = span.file.text.get(span.range.clone()) else { return Self::new(value, span) };
        let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| written.starts_with(quote)).unwrap_or("");
        let (quotes, opened) = (quote.len(), &written[quote.len()..]);
        // A string that is not closed has been reported, and is still read.
        let start = span.range.start + quotes;
        let inner = start..start + opened.strip_suffix(quote).unwrap_or(opened).len();
        let span = Span { range: inner, file: span.file.clone() };
        let body = &span.file.text[span.range.clone()];
        // TOML drops the line break that opens a string of several lines.
        if body == value || (quotes == 3 && body.strip_prefix('\n') == Some(value)) {
            return Self::new(value, span);
        }

        let offsets = align(value, body, quotes == 3, written.starts_with('"'));
        let offsets = Some(offsets.map(|offset| span.range.start + offset).collect());
        Self { value: value.into(), span, offsets }
    }

    pub(crate) fn span(&self) -> &Span {
        &self.span
    }

    /// Where a range of the value's bytes was written.
    pub(crate) fn span_of(&self, range: Range<usize>) -> Span {
        let Span { file, range: whole } = &self.span;
        let is_written = |text: &str| text == &*self.value || text.strip_prefix('\n') == Some(&self.value);
        let range = match &self.offsets {
            Some(offsets) => offsets[range.start]..offsets[range.end],
            None if file.text.get(whole.clone()).is_some_and(is_written) => {
                let start = whole.end - self.value.len();
                start + range.start..start + range.end
            }
            None => whole.clone(),
        };
        Span { file: file.clone(), range }
    }

    /// A part of the value, which still knows its place.
    pub(crate) fn slice(&self, range: Range<usize>) -> Text {
        let offsets = self.offsets.as_ref().map(|offsets| offsets[range.start..=range.end].into());
        Self { value: self.value[range.clone()].into(), span: self.span_of(range), offsets }
    }
}

/// The offset in `body` of each byte of `value`, and of its end.
fn align(value: &str, body: &str, is_multiline: bool, has_escapes: bool) -> impl Iterator<Item = usize> {
    let mut rest = body;
    if is_multiline {
        rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
    let mut offsets = Vec::with_capacity(value.len() + 1);
    for character in value.chars() {
        // A backslash at the end of a line swallows the white space after it.
        while let Some(after) =
            rest.strip_prefix('\\').filter(|after| has_escapes && after.starts_with(char::is_whitespace))
        {
            rest = after.trim_start();
        }
        offsets.extend(std::iter::repeat_n(body.len() - rest.len(), character.len_utf8()));
        let width = match rest.as_bytes() {
            [b'\\', b'U', ..] if has_escapes => 10,
            [b'\\', b'u', ..] if has_escapes => 6,
            [b'\\', b'x', ..] if has_escapes => 4,
            [b'\\', ..] if has_escapes => 2,

            _ => character.len_utf8(),
        };
        rest = rest.get(width..).unwrap_or("");
    }
    offsets.into_iter().chain([body.len() - rest.len()])
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.value.fmt(f)
    }
}
