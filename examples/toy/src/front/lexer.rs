//! Splitting source text into tokens, each with its place.

use tomlir::text::Source;
use tomlir::{Context, Location, Result};

use super::{MAX_SOURCE_SIZE, error};

const KEYWORDS: &[&str] = &["fn", "let", "print", "pub", "range", "return", "sum"];
const PUNCTUATION: &[&str] = &["->", "(", ")", "[", "]", "{", "}", ",", ":", ";", "=", "+", "-", "*", "@", "'"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    /// A keyword or punctuation.
    Fixed,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'s> {
    pub(super) kind: Kind,
    pub(super) text: &'s str,
    pub(super) location: Location,
}

/// The last token is [`Kind::End`].
pub(super) fn tokens<'s>(cx: &Context, source: Source<'s>) -> Result<Vec<Token<'s>>> {
    let at = |line, column: usize| Location::file_line_column(cx, source.name(), line, column as u32 + 1);
    if source.text().len() > MAX_SOURCE_SIZE {
        return error(cx, at(1, 0), format_args!("a program may have at most {MAX_SOURCE_SIZE} bytes"));
    }
    let (mut tokens, mut end) = (Vec::new(), at(1, 0));
    for (bytes, number) in source.text().split(|&byte| byte == b'\n').zip(1..) {
        let line = match str::from_utf8(bytes) {
            Ok(line) => line,
            Err(fault) => return error(cx, at(number, fault.valid_up_to()), "this is not UTF-8"),
        };
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
            let column = line.len() - rest.len();
            let Some((kind, text)) = first_token(rest) else {
                return error(cx, at(number, column), format_args!("unexpected character {first:?}"));
            };
            tokens.push(Token { kind, text, location: at(number, column) });
            end = at(number, column + text.len());
            rest = rest[text.len()..].trim_start();
        }
    }
    tokens.push(Token { kind: Kind::End, text: "", location: end });
    Ok(tokens)
}

fn first_token(text: &str) -> Option<(Kind, &str)> {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
    match word.chars().next() {
        None => PUNCTUATION.iter().find(|&fixed| text.starts_with(fixed)).map(|&fixed| (Kind::Fixed, fixed)),
        Some('0'..='9') => Some((Kind::Number, word)),
        Some(_) if KEYWORDS.contains(&word) => Some((Kind::Fixed, word)),
        Some(_) => Some((Kind::Name, word)),
    }
}
