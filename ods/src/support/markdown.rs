//! Text from a spec as Markdown. It stays text: never a doctest, a link or an HTML tag.

use super::CollectVec;

/// An entry's documentation. `fallback` is Markdown of our own, for one with no summary.
pub(crate) fn document(summary: Option<&str>, description: Option<&str>, fallback: &str) -> String {
    let summary = summary.map(one_line).filter(|summary| !summary.is_empty());
    let mut out = summary.map_or_else(|| fallback.to_owned(), |summary| sentence(&inline(&summary)));
    if let Some(description) = description {
        out = format!("{out}\n\n{}", paragraphs(description));
    }
    out
}

pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect_vec().join(" ")
}

fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?']) { text.to_owned() } else { format!("{text}.") }
}

/// `text` as a code span, whatever backticks it has.
pub(crate) fn code(text: &str) -> String {
    let text = one_line(&printable(text));
    let ticks = "`".repeat(longest_run(&text) + 1);
    let pad = if text.contains('`') || text.is_empty() { " " } else { "" };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// `text` as a fenced block that nothing in it can end.
pub(crate) fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(longest_run(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", dedent(&printable(text)).join("\n"))
}

fn longest_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Without what rustc refuses in a comment: a lone CR, and marks that reorder text.
pub(crate) fn printable(text: &str) -> String {
    if text.as_bytes().iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        return text.to_owned();
    }
    let is_refused =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', "    ").replace(is_refused, "")
}

fn dedent(text: &str) -> Vec<&str> {
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect_vec();
    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let common = lines.iter().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    lines.iter().map(|line| line.get(common..).unwrap_or("")).collect_vec()
}

/// Markdown in which every code block is fenced, closed, and not Rust.
fn paragraphs(text: &str) -> String {
    let text = printable(text);
    let mut lines = dedent(&text).into_iter();
    let mut out = Vec::new();
    while let Some(line) = lines.next() {
        let trimmed = line.trim_start();
        let Some(fence) = opening_fence(trimmed) else {
            // Four spaces would start a code block.
            out.push(format!("{}{}", " ".repeat((line.len() - trimmed.len()).min(2)), inline(trimmed)));
            continue;
        };
        let language = if trimmed.ends_with("mlir") { "mlir" } else { "text" };
        let block = lines.by_ref().take_while(|line| !line.trim_start().starts_with(fence)).collect_vec();
        out.push(fenced(language, &block.join("\n")));
    }
    out.join("\n")
}

/// The backticks or tildes with which `line` opens a block, also after the bullet of a list.
fn opening_fence(line: &str) -> Option<&str> {
    let is_number = |word: &str| word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    let bulleted = line.split_once(' ').filter(|(first, _)| matches!(*first, "-" | "*" | "+") || is_number(first));
    let line = bulleted.map_or(line, |(_, rest)| rest.trim_start());
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let (fence, info) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    (fence.len() >= 3 && !info.contains('`')).then_some(fence)
}

/// One line, in which code spans and emphasis still work.
pub(crate) fn inline(line: &str) -> String {
    let line = printable(line);
    let pieces = line.split('`').collect_vec();
    let are_spans_closed = pieces.len() % 2 == 1 && !line.contains("``");
    let piece = |(index, piece): (usize, &&str)| {
        if are_spans_closed && index % 2 == 1 { (*piece).to_owned() } else { escape(piece) }
    };
    pieces.iter().enumerate().map(piece).collect_vec().join(if are_spans_closed { "`" } else { "\\`" })
}

fn escape(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        // A wide gap after a list's bullet would start a code block.
        if character == ' ' && out.ends_with("   ") {
            continue;
        }
        if matches!(character, '\\' | '[' | ']' | '<' | '>' | '~') {
            out.push('\\');
        }
        out.push(character);
    }
    out.replace("://", "\\://")
}
