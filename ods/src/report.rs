//! Showing mistakes: the place, the line, and the part of it that is wrong.

use std::fmt::{self, Write};

use crate::lists::CollectVec;
use crate::mistake::Mistake;
use crate::source::Span;

/// Everything that is wrong with a spec.
///
/// It displays each mistake as `file:line:column: error: ...`, with the line and the wrong part
/// underlined. The alternate form, `{:#}`, adds colours for a terminal.
pub struct Errors(pub(crate) Failure);

pub(crate) enum Failure {
    Unreadable(String),
    Mistakes(Vec<Mistake>),
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if f.alternate() { Style::Colour } else { Style::Plain };
        match &self.0 {
            Failure::Unreadable(why) => write!(f, "{}: {why}", style.paint(RED, "error")),
            Failure::Mistakes(mistakes) => {
                let rendered = mistakes.iter().map(|mistake| render(mistake, style)).collect_vec();
                f.write_str(&rendered.join("\n\n"))
            }
        }
    }
}

impl fmt::Debug for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Errors {}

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

pub(crate) fn render(mistake: &Mistake, style: Style) -> String {
    let label = if style == Style::InRustc { String::new() } else { format!("{}: ", style.paint(RED, "error")) };
    let mut out = located(&mistake.span, &format!("{label}{}", mistake.message), style, RED);
    if let Some(help) = &mistake.help {
        let _ = write!(out, "\n{}: {help}", style.paint(BLUE, "help"));
    }
    for (span, note) in &mistake.notes {
        let _ = write!(out, "\n{}", located(span, &format!("{}: {note}", style.paint(BLUE, "note")), style, BLUE));
    }
    out
}

/// The characters that are shown on each side of the start of a span.
const EXCERPT: usize = 100;

fn located(span: &Span, message: &str, style: Style, colour: &str) -> String {
    let Excerpt { line, text, indent, width, .. } = Excerpt::of(span);
    let gutter = " ".repeat(line.to_string().len());
    let carets = style.paint(colour, &"^".repeat(width));
    format!("{}: {message}\n{line} | {text}\n{gutter} | {indent}{carets}", place(span))
}

/// `file:line:column`
pub(crate) fn place(span: &Span) -> String {
    let Excerpt { line, column, .. } = Excerpt::of(span);
    format!("{}:{line}:{column}", span.file.name)
}

/// The line of `span`, with carets under it.
pub(crate) fn underlined(span: &Span) -> String {
    let Excerpt { text, indent, width, .. } = Excerpt::of(span);
    format!("| {text}\n| {indent}{}", "^".repeat(width))
}

/// The line that a span starts on, cut short if it is long.
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    /// Blanks as wide as the text before the span.
    indent: String,
    /// The characters of the span that are shown.
    width: usize,
}

impl Excerpt {
    fn of(span: &Span) -> Self {
        let text = &span.file.text;
        let start = (0..=span.range.start.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (line, line_start) = span.file.line_of(start);
        let lead = &text[line_start..start];
        let tail = text[start..].lines().next().unwrap_or("").trim_end_matches('\r');

        let cut = lead.char_indices().nth_back(EXCERPT - 1).map_or(0, |(at, _)| at);
        let shown_lead = format!("{}{}", if cut > 0 { "..." } else { "" }, &lead[cut..]);
        let shown_tail: String = tail.chars().take(EXCERPT).collect();
        let ellipsis = if shown_tail.len() < tail.len() { "..." } else { "" };
        Self {
            line,
            column: lead.chars().count() + 1,
            text: format!("{shown_lead}{shown_tail}{ellipsis}"),
            indent: shown_lead.chars().map(|c| if c == '\t' { c } else { ' ' }).collect(),
            width: shown_tail.char_indices().take_while(|&(offset, _)| offset < span.range.len()).count().max(1),
        }
    }
}
