//! Guessing, from the indentation alone, where an op starts and what is around it.

use std::ops::Range;

use crate::context::{Context, OpName};
use crate::text::spelling::{continues_keyword, run_end, starts_keyword};
use crate::text::{OUTERMOST_DIALECT, Source};

/// How many bytes back the enclosing op is looked for. Beyond that it is taken to be that of the last split.
const LOOK_BACK: usize = 4096;

/// A line where an op is likely to start.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub(super) line_start: usize,
    pub(super) indent: usize,
}

impl Split {
    /// Of the lines in `window` that follow the end of an op like their own, the least indented, or
    /// the first that is indented no more than `enough`.
    pub(super) fn find(text: &[u8], window: Range<usize>, enough: usize) -> Option<Self> {
        let (mut ended, mut best) = (None, None::<Self>);
        for newline in memchr::memchr_iter(b'\n', &text[window.clone()]) {
            let line = Self::of_line(text, window.start + newline + 1);
            // Blank lines, comments and aliases can stand between two ops.
            let Some(&first) = text.get(line.offset()).filter(|first| !b"\r\n/#!".contains(first)) else { continue };
            let follows = std::mem::replace(&mut ended, b"}%".contains(&first).then_some(line.indent));
            let starts_op = follows == Some(line.indent) && (starts_keyword(first) || b"\"%".contains(&first));
            if starts_op && line.indent <= enough {
                return Some(line);
            } else if starts_op && best.is_none_or(|best| line.indent < best.indent) {
                best = Some(line);
            }
        }
        best
    }

    fn of_line(text: &[u8], line_start: usize) -> Self {
        Self { line_start, indent: run_end(text, line_start, |byte| matches!(byte, b' ' | b'\t')) - line_start }
    }

    pub(super) fn offset(self) -> usize {
        self.line_start + self.indent
    }
}

/// What is around a split.
pub(super) struct Surroundings<'a> {
    text: &'a [u8],
    split: Split,
    pub(super) line: u32,
    /// A guess, which is right if the enclosing op starts its line with its name.
    pub(super) default_dialect: &'static str,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        let split = Split { line_start: 0, indent: 0 };
        Self { text: source.text(), split, line: source.first_line(), default_dialect: OUTERMOST_DIALECT }
    }

    pub(super) fn move_to(&mut self, cx: &Context, split: Split) {
        let last = std::mem::replace(&mut self.split, split);
        let lines = memchr::memchr_iter(b'\n', &self.text[last.line_start..split.line_start]).count();
        self.line = self.line.saturating_add(u32::try_from(lines).unwrap_or(u32::MAX));
        let is_as_deep = last.indent == split.indent;
        let floor = if is_as_deep { split.line_start.saturating_sub(LOOK_BACK) } else { 0 };
        self.default_dialect = match self.opener(floor) {
            Some(opener) => dialect_in(cx, opener),
            None if is_as_deep => self.default_dialect,
            None => OUTERMOST_DIALECT,
        };
    }

    /// The text from the op around on, if that starts at `floor` or later.
    fn opener(&self, floor: usize) -> Option<&'a [u8]> {
        let (text, mut start) = (self.text, self.split.line_start);
        while self.split.indent > 0 && start > floor {
            start = memchr::memrchr(b'\n', &text[..start - 1]).map_or(0, |newline| newline + 1);
            let line = Split::of_line(text, start);
            if line.indent < self.split.indent && (starts_keyword(text[line.offset()]) || text[line.offset()] == b'%') {
                return Some(&text[line.offset()..]);
            }
        }
        None
    }
}

fn dialect_in(cx: &Context, opener: &[u8]) -> &'static str {
    let word = String::from_utf8_lossy(&opener[..run_end(opener, 0, continues_keyword)]);
    let name = OpName::registered(cx, &word).or_else(|| OpName::registered(cx, &format!("{OUTERMOST_DIALECT}.{word}")));
    name.and_then(|name| name.def(cx)?.default_dialect).unwrap_or("")
}
