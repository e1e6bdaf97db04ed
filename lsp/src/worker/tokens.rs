//! Finding the word of IR at a cursor, also in text that does not parse. What it means is for the parser to say.

use std::ops::Range;

/// The names, strings and other characters from `start` on, without comments. A name has its sigil.
pub(super) fn tokens(text: &str, mut start: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let mut rest = text.get(start..)?.trim_start();
        while rest.starts_with("//") {
            rest = rest.split_once('\n')?.1.trim_start();
        }
        let first = rest.chars().next()?;
        let after_first = &rest[first.len_utf8()..];
        let after = match first {
            '"' => after_string(after_first),
            '@' if after_first.starts_with('"') => after_string(&after_first[1..]),
            '%' | '^' => after_first.trim_start_matches(|next| continues_name(next) || next == '-'),
            _ if "@#!".contains(first) || continues_name(first) => after_first.trim_start_matches(continues_name),
            _ => after_first,
        };
        start = text.len() - after.len();
        Some(text.len() - rest.len()..start)
    })
}

pub(super) fn continues_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.$".contains(character)
}

/// `text` starts after the opening quote.
fn after_string(text: &str) -> &str {
    let mut is_escaped = false;
    for (at, character) in text.char_indices() {
        match character {
            '\n' => return &text[at..],
            '"' if !is_escaped => return &text[at + 1..],
            _ => is_escaped = character == '\\' && !is_escaped,
        }
    }
    ""
}

/// The tokens of the line that `offset` is in, up to the name or the string that it is in or right after.
pub(super) fn up_to(text: &str, offset: usize) -> Option<Vec<Range<usize>>> {
    let line_start = text.get(..offset)?.rfind('\n').map_or(0, |newline| newline + 1);
    let mut found: Vec<_> = tokens(text, line_start).take_while(|token| token.start <= offset).collect();
    let is_punctuation = |token: &mut Range<usize>| {
        token.len() == 1 && !text[token.clone()].starts_with(|it| continues_name(it) || it == '"')
    };
    found.pop_if(|last| last.start == offset && is_punctuation(last));
    found.last().is_some_and(|last| offset <= last.end).then_some(found)
}

/// Where `text` first names something of `dialect`.
pub(super) fn mention(text: &str, dialect: &str) -> Option<Range<usize>> {
    let is_prefix = |&(at, _): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + dialect.len()..]);
        let is_in_comment = || before.rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with("//"));
        !before.ends_with(|last| continues_name(last) || "%^@".contains(last))
            && (after.starts_with('.') || (after.starts_with('<') && before.ends_with(['!', '#'])))
            && !is_in_comment()
    };
    text.match_indices(dialect).find(is_prefix).map(|(at, _)| at..at + dialect.len())
}
