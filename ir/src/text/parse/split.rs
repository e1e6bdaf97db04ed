//! Guessing, from the indentation alone, where an op starts and what is around it.

use std::ops::Range;

use crate::text::OUTERMOST_DIALECT;
use crate::text::spelling::{continues_keyword, run_end, starts_keyword};
use crate::{Context, OpName};

/// A line where an op is likely to start.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub(super) line_start: usize,
    pub(super) indent: usize,
}

impl Split {
    /// Of the lines in `window` that follow the end of an op like their own, the least indented.
    pub(super) fn find(text: &[u8], window: Range<usize>) -> Option<Self> {
        let mut ended = None;
        let splits = memchr::memchr_iter(b'\n', &text[window.clone()]).filter_map(|newline| {
            let line = Self::of_line(text, window.start + newline + 1);
            // Blank lines, comments and aliases can stand between two ops.
            let first = *text.get(line.offset()).filter(|first| !b"\r\n/#!".contains(first))?;
            let follows = std::mem::replace(&mut ended, b"}%".contains(&first).then_some(line.indent));
            (follows == Some(line.indent) && (starts_keyword(first) || b"\"%".contains(&first))).then_some(line)
        });
        splits.min_by_key(|split| split.indent)
    }

    fn of_line(text: &[u8], line_start: usize) -> Self {
        Self { line_start, indent: run_end(text, line_start, |byte| matches!(byte, b' ' | b'\t')) - line_start }
    }

    pub(super) fn offset(self) -> usize {
        self.line_start + self.indent
    }

    /// The default dialect here, if each op around starts a line of its own with its name.
    pub(super) fn default_dialect(self, cx: &Context, text: &[u8]) -> &'static str {
        let newlines = memchr::memrchr_iter(b'\n', &text[..self.line_start]).map(|newline| newline + 1);
        let lines = newlines.chain([0]).take_while(|_| self.indent > 0).map(|start| Self::of_line(text, start));
        let mut outer = lines.filter(|line| line.indent < self.indent).map(|line| &text[line.offset()..]);
        let opener = outer.find(|rest| rest.first().is_some_and(|&first| starts_keyword(first) || first == b'%'));
        let Some(opener) = opener else { return OUTERMOST_DIALECT };
        let word = String::from_utf8_lossy(&opener[..run_end(opener, 0, continues_keyword)]);
        let name =
            OpName::registered(cx, &word).or_else(|| OpName::registered(cx, &format!("{OUTERMOST_DIALECT}.{word}")));
        name.and_then(|name| name.def(cx)?.default_dialect).unwrap_or("")
    }
}
