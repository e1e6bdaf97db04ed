//! The keys and values of TOML that may not parse yet, each with the keys that lead to it.
//!
//! Where a bracket is left open, a TOML parser takes the rest of the file for its contents. Here it ends before the
//! next line that looks like a header or a key.

use std::borrow::Cow;
use std::ops::Range;

use toml_parser::lexer::TokenKind;

use crate::syntax::{Key, Keyword, MAX_NESTING};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A key between the brackets of a header.
    Header,
    Key,
    String,
    /// A value with no quotes.
    Bare,
}

#[derive(Clone)]
pub(super) struct Item<'a> {
    pub(super) role: Role,
    /// The keys of the tables around it, and for a value its own.
    pub(super) path: Vec<&'a str>,
    /// Without its quotes.
    pub(super) range: Range<usize>,
    /// Where its table opens. The keys of one table have that and their path in common.
    pub(super) table: usize,
}

struct Bracket {
    closer: char,
    /// The length of the path inside it.
    depth: usize,
    start: usize,
}

#[derive(Default)]
struct Reader<'a> {
    items: Vec<Item<'a>>,
    /// What is missing, and where.
    closers: Vec<(usize, String)>,
    path: Vec<&'a str>,
    /// How much of the path the last header gave, and where that is.
    header: (usize, usize),
    open: Vec<Bracket>,
    is_in_header: bool,
    is_in_value: bool,
    /// The end of the last token that is not a comment.
    end: usize,
}

pub(super) fn items(text: &str) -> Vec<Item<'_>> {
    Reader::read(text).items
}

/// `text` with its open strings and brackets closed. All but comments stays on its line and in its column.
pub fn closed(text: &str) -> Cow<'_, str> {
    let closers = Reader::read(text).closers;
    if closers.is_empty() || toml::de::DeTable::parse(text).is_ok() {
        return text.into();
    }
    let (mut out, mut copied) = (String::new(), 0);
    for (at, closer) in closers {
        out.extend([&text[copied..at], &closer]);
        copied = at;
    }
    (out + &text[copied..]).into()
}

impl<'a> Reader<'a> {
    fn read(text: &'a str) -> Self {
        let mut reader = Self::default();
        for token in toml_parser::Source::new(text).lex() {
            let range = token.span().start()..token.span().end();
            match token.kind() {
                TokenKind::Comment => continue,
                TokenKind::Newline | TokenKind::Eof => reader.end_line(&text[range.end..]),
                TokenKind::Whitespace | TokenKind::Dot => {}
                TokenKind::Equals => reader.is_in_value = !reader.is_in_header,
                TokenKind::Comma => reader.next_in_brackets(),
                TokenKind::LeftSquareBracket if reader.open.is_empty() && !reader.is_in_value => {
                    reader.path.clear();
                    (reader.is_in_header, reader.header) = (true, (0, range.start));
                }
                TokenKind::LeftSquareBracket => reader.enter(']', range.start),
                TokenKind::LeftCurlyBracket => reader.enter('}', range.start),
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => reader.leave(),
                TokenKind::Atom => reader.add(text, range.clone(), Role::Bare),
                TokenKind::BasicString => reader.string(text, range.clone(), "\""),
                TokenKind::LiteralString => reader.string(text, range.clone(), "'"),
                TokenKind::MlBasicString => reader.string(text, range.clone(), "\"\"\""),
                TokenKind::MlLiteralString => reader.string(text, range.clone(), "'''"),
            }
            reader.end = range.end;
        }
        reader
    }

    fn string(&mut self, text: &'a str, token: Range<usize>, quote: &str) {
        let start = token.start + quote.len();
        let inner = text[start..token.end].strip_suffix(quote);
        if inner.is_none() {
            self.closers.push((token.end, quote.to_owned()));
        }
        self.add(text, start..inner.map_or(token.end, |inner| start + inner.len()), Role::String);
    }

    fn add(&mut self, text: &'a str, range: Range<usize>, as_value: Role) {
        let role = match (self.is_in_header, self.is_in_value) {
            (true, _) => Role::Header,
            (_, false) => Role::Key,
            (_, true) => as_value,
        };
        let table = self.open.last().map_or(self.header.1, |bracket| bracket.start);
        self.items.push(Item { role, path: self.path.clone(), range: range.clone(), table });
        if role != as_value && self.path.len() < MAX_NESTING {
            self.path.push(&text[range]);
        }
    }

    fn enter(&mut self, closer: char, start: usize) {
        self.open.push(Bracket { closer, depth: self.path.len(), start });
        self.next_in_brackets();
    }

    fn next_in_brackets(&mut self) {
        if let Some(bracket) = self.open.last() {
            self.path.truncate(bracket.depth);
            self.is_in_value = bracket.closer == ']';
        }
    }

    fn leave(&mut self) {
        if let Some(bracket) = self.open.pop() {
            self.path.truncate(bracket.depth);
            self.is_in_value = true;
        }
    }

    fn end_line(&mut self, rest: &str) {
        if let Some(innermost) = self.open.last() {
            let next = rest.split('\n').next().unwrap_or_default();
            // An inline table may have a key on each line, but those are indented.
            let next_key = if innermost.closer == ']' { next.trim_start() } else { next };
            if !(rest.is_empty() || is_header(next) || starts_with_key(next_key)) {
                return;
            }
            self.closers.push((self.end, self.open.drain(..).rev().map(|bracket| bracket.closer).collect()));
        }
        if self.is_in_header {
            self.header.0 = self.path.len();
        }
        self.path.truncate(self.header.0);
        (self.is_in_header, self.is_in_value) = (false, false);
    }
}

/// No key of a spec takes an array of arrays, so only a header starts a line with a bracket.
fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

fn starts_with_key(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_alphanumeric() || "_-.".contains(c));
    rest.len() < line.len() && rest.trim_start().starts_with('=')
}

/// What the `[dialect]` table of a spec's main file says about the spec's other files.
#[derive(Default, PartialEq)]
pub struct Header {
    pub name: String,
    pub includes: Vec<String>,
    pub uses: Vec<String>,
}

impl Header {
    /// `None` if `text` has no such table.
    pub fn read(text: &str) -> Option<Self> {
        let mut header = None;
        for Item { role, path, range, .. } in items(text) {
            let value = &text[range];
            match (role, path.as_slice()) {
                (Role::Header, []) if value == Key::Dialect.word() => _ = header.get_or_insert_default(),
                (_, [table, keys @ ..]) if *table == Key::Dialect.word() && (role == Role::Key || !keys.is_empty()) => {
                    let header: &mut Self = header.get_or_insert_default();
                    match keys.first().and_then(|key| Key::from_word(key)).filter(|_| role == Role::String) {
                        Some(Key::Name) => header.name = value.to_owned(),
                        Some(Key::Include) => header.includes.push(value.to_owned()),
                        Some(Key::Uses) => header.uses.push(value.to_owned()),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        header
    }
}
