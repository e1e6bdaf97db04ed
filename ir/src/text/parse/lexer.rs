//! Moving the cursor: blanks, comments, punctuation and keywords.

use std::fmt::Display;

use super::{Mark, Parser};
use crate::support::bytes::utf8_prefix;
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::spelling::{continues_keyword, run_end, stands_alone, starts_keyword, suffix_end};

/// A kind of token.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Token {
    /// `step`, `i32`, `arith.addi`.
    Keyword,
    /// `%name`.
    Value,
    /// `^name`.
    Block,
    /// `@name`.
    Symbol,
    /// `#name`: an attribute's alias, or a dialect's attribute.
    Attribute,
    /// `!name`: a type's alias, or a dialect's type.
    Type,
    /// `"text"`.
    String,
    /// `42` or `0x2A`. A minus before it is punctuation.
    Integer,
    /// `4.2e1`. A minus before it is punctuation.
    Float,
    /// Anything else.
    Punctuation,
    /// The end of the text.
    End,
}

impl<'a> Parser<'a> {
    /// The first byte of the next token, or 0 at the end.
    pub(crate) fn byte(&self) -> u8 {
        self.cursor.byte
    }

    pub(super) fn byte_at(&self, offset: usize) -> u8 {
        self.text.get(offset).copied().unwrap_or(0)
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.cursor.offset..]
    }

    /// Reads `len` bytes, none of which is a newline.
    #[inline]
    pub(crate) fn advance(&mut self, len: usize) {
        self.advance_to(self.cursor.offset + len);
    }

    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        let (offset, byte) = match self.byte_at(end) {
            b' ' => (end + 1, self.byte_at(end + 1)),
            byte => (end, byte),
        };
        (self.cursor.previous_end, self.cursor.offset, self.cursor.byte) = (end, offset, byte);
        if byte <= b' ' || byte == b'/' {
            self.skip_blanks();
        }
    }

    /// Reads all up to `end`, over any number of lines.
    pub(super) fn advance_over_lines(&mut self, end: usize) {
        let start = self.cursor.offset;
        for newline in memchr::memchr_iter(b'\n', &self.text[start..end]) {
            self.start_line(start + newline + 1);
        }
        self.advance_to(end);
    }

    fn skip_blanks(&mut self) {
        let mut offset = self.cursor.offset;
        self.cursor.byte = loop {
            offset = match self.text.get(offset) {
                Some(b'\n') => {
                    self.start_line(offset + 1);
                    self.spaces_end(offset + 1)
                }
                Some(b' ' | b'\t' | b'\r' | 0) => self.spaces_end(offset + 1),
                Some(b'/') if self.byte_at(offset + 1) == b'/' => self.comment_end(offset),
                byte => break byte.copied().unwrap_or(0),
            };
        };
        self.cursor.offset = offset;
    }

    /// The end of the spaces from `start` on, or of the first sixteen of them.
    fn spaces_end(&self, start: usize) -> usize {
        let Some(&window) = self.text[start..].first_chunk() else { return start };
        let others = u128::from_le_bytes(window) ^ u128::from_le_bytes([b' '; 16]);
        start + others.trailing_zeros() as usize / 8
    }

    #[inline(never)]
    fn comment_end(&self, start: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[start..]).map_or(self.text.len(), |len| start + len)
    }

    fn start_line(&mut self, offset: usize) {
        self.cursor.line = self.cursor.line.saturating_add(1);
        self.cursor.line_start = offset;
    }

    /// The kind of the next token.
    pub fn peek(&self) -> Token {
        match self.byte() {
            0 => Token::End,
            b'%' => Token::Value,
            b'^' => Token::Block,
            b'@' => Token::Symbol,
            b'#' => Token::Attribute,
            b'!' => Token::Type,
            b'"' => Token::String,
            b'0'..=b'9' => self.scan_number().0,
            byte if starts_keyword(byte) => Token::Keyword,
            _ => Token::Punctuation,
        }
    }

    /// Whether the next token is `token`: punctuation such as `->`, or a keyword.
    // Inlined, it folds to one comparison for most constant tokens. A debug build needs its stack more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(&self, token: &str) -> bool {
        match *token.as_bytes() {
            [first, ..] if first != self.byte() => false,
            [only] if stands_alone(only) => true,
            _ => self.goes_on_as(token.as_bytes()),
        }
    }

    /// Whether the next token, which starts as `token` does, is that and no more.
    fn goes_on_as(&self, token: &[u8]) -> bool {
        let Some((start, after)) = self.rest().split_at_checked(token.len()) else { return false };
        match token {
            [] => false,
            b"-" => !after.starts_with(b">"),
            b"{" => !after.starts_with(b"-#"),
            &[first, ..] => {
                let goes_on = starts_keyword(first) && after.first().is_some_and(|&next| continues_keyword(next));
                !goes_on && start == token
            }
        }
    }

    /// Reads the punctuation or keyword `token` if it is next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    /// Reads the punctuation or keyword `token`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(token)) }
    }

    #[cold]
    fn expected(&self, token: &str) -> Diagnostic {
        let message = format!("expected '{token}'");
        if token.bytes().next().is_some_and(starts_keyword) { self.error(message) } else { self.missing(message) }
    }

    /// As [`expect`](Self::expect), with words that follow `expected 'token'` in the error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect_with(&mut self, token: &str, purpose: impl Display) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.missing(format_args!("expected '{token}' {purpose}"))) }
    }

    /// The next token if it is a keyword, and else nothing.
    #[inline(always)]
    pub(crate) fn word(&self) -> &'a [u8] {
        let rest = self.rest();
        if starts_keyword(self.byte()) { &rest[..run_end(rest, 1, continues_keyword)] } else { &[] }
    }

    /// The next token, if it is a keyword.
    pub fn peek_keyword(&self) -> Option<&'a str> {
        str::from_utf8(self.word()).ok().filter(|word| !word.is_empty())
    }

    /// Reads a keyword if one is next.
    pub fn optional_keyword(&mut self) -> Option<&'a str> {
        self.peek_keyword().inspect(|word| self.advance(word.len()))
    }

    /// Reads any keyword.
    pub fn keyword(&mut self) -> Result<&'a str> {
        self.optional_keyword().ok_or_else(|| self.error("expected valid keyword"))
    }

    /// The next token, which starts with `%`, `^`, `#` or `!`.
    #[inline(always)]
    pub(super) fn peek_sigil_name(&self) -> Result<&'a [u8]> {
        let rest = self.rest();
        match suffix_end(rest, 1) {
            1 => Err(self.refuse("expected a name")),
            end => Ok(&rest[..end]),
        }
    }

    /// What is wrong with the next token, if it is not one.
    #[cold]
    pub(super) fn malformed_token(&self) -> Option<Diagnostic> {
        let (start, rest) = (self.cursor.offset, self.rest());
        // An invisible character in the middle of a word makes its first half look like the mistake.
        let word_end = self.word().len();
        let after = utf8_prefix(&rest[word_end..rest.len().min(word_end + size_of::<char>())]);
        if let Some(name) =
            after.chars().next().filter(|next| !"\r\0".contains(*next)).and_then(tomlir_report::invisible)
        {
            return Some(self.diagnostic(Mark(start + word_end), format_args!("unexpected character {name}")));
        }
        let nameless = suffix_end(rest, 1) == 1;
        let (offset, message) = match rest {
            [b'"', ..] => return self.scan_string(start).err(),
            [b'@', b'"', ..] => return self.scan_string(start + 1).err(),
            [b'@', next, ..] if starts_keyword(*next) => return None,
            [b'@', ..] => (start + 1, "@ identifier expected to start with letter or '_'"),
            [b'#', ..] if nameless => (start, "invalid attribute name"),
            [b'%', ..] if nameless => (start, "invalid SSA name"),
            [b'^', ..] if nameless => (start, "invalid block name"),
            [b'!', ..] if nameless => (start, "invalid type identifier"),
            [b'.', ..] if !rest.starts_with(b"...") => (start + 1, "expected three consecutive dots for an ellipsis"),
            [b'$' | b'&' | b'\'' | b';' | b'\\' | b'`' | b'~'.. | ..=b' ', ..] => (start, "unexpected character"),
            _ => return None,
        };
        Some(self.diagnostic(Mark(offset), message))
    }
}
