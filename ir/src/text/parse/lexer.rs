//! Moving the cursor: blanks, comments, punctuation and keywords.

use std::fmt::Display;

use super::{Mark, Parser};
use crate::text::spelling::{continues_keyword, run_end, same_short, starts_keyword, suffix_end};
use crate::{Diagnostic, Result};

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
    #[inline]
    pub(crate) fn byte(&self) -> u8 {
        self.byte_at(self.cursor.offset)
    }

    #[inline]
    pub(super) fn byte_at(&self, offset: usize) -> u8 {
        self.text.get(offset).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.cursor.offset..]
    }

    /// Reads `len` bytes, none of which is a newline.
    #[inline]
    pub(crate) fn advance(&mut self, len: usize) {
        self.advance_to(self.cursor.offset + len);
    }

    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.cursor.previous_end = end;
        self.cursor.offset = end + usize::from(self.byte_at(end) == b' ');
        if matches!(self.byte(), 0..=b' ' | b'/') {
            self.skip_blanks();
        }
    }

    fn skip_blanks(&mut self) {
        let mut offset = self.cursor.offset;
        while let Some(byte) = self.text.get(offset) {
            offset = match byte {
                b' ' | b'\t' | b'\r' | 0 => run_end(self.text, offset + 1, |byte| byte == b' '),
                b'\n' => {
                    self.start_line(offset + 1);
                    offset + 1
                }
                b'/' if self.byte_at(offset + 1) == b'/' => {
                    memchr::memchr2(b'\n', b'\r', &self.text[offset..]).map_or(self.text.len(), |len| offset + len)
                }
                _ => break,
            };
        }
        self.cursor.offset = offset;
    }

    #[inline]
    pub(super) fn start_line(&mut self, offset: usize) {
        self.cursor.line = self.cursor.line.saturating_add(1);
        self.cursor.line_start = offset;
    }

    /// The kind of the next token.
    #[inline]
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
    // Inlined, it folds to a comparison or two for a constant token. A debug build needs its stack more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(&self, token: &str) -> bool {
        let (token, rest) = (token.as_bytes(), self.rest());
        let Some(&first) = token.first().filter(|&first| rest.first() == Some(first)) else { return false };
        match token {
            b"-" => !rest.starts_with(b"->"),
            b"{" => !rest.starts_with(b"{-#"),
            [_] if !starts_keyword(first) => true,
            _ => {
                let goes_on = || rest.get(token.len()).is_some_and(|&next| continues_keyword(next));
                rest.get(..token.len()).is_some_and(|start| same_short(start, token))
                    && !(starts_keyword(first) && goes_on())
            }
        }
    }

    /// Reads the punctuation or keyword `token` if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    /// Reads the punctuation or keyword `token`.
    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(token)) }
    }

    #[cold]
    fn expected(&self, token: &str) -> Diagnostic {
        let message = format!("expected '{token}'");
        if token.bytes().next().is_some_and(starts_keyword) { self.error(message) } else { self.missing(message) }
    }

    /// As [`expect`](Self::expect), with words that follow `expected 'token'` in the error.
    #[inline]
    pub fn expect_with(&mut self, token: &str, purpose: impl Display) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.missing(format_args!("expected '{token}' {purpose}"))) }
    }

    /// The next token if it is a keyword, and else nothing.
    #[inline]
    pub(crate) fn word(&self) -> &'a [u8] {
        let rest = self.rest();
        if starts_keyword(self.byte()) { &rest[..run_end(rest, 1, continues_keyword)] } else { &[] }
    }

    /// The next token, if it is a keyword.
    #[inline]
    pub fn peek_keyword(&self) -> Option<&'a str> {
        str::from_utf8(self.word()).ok().filter(|word| !word.is_empty())
    }

    /// Reads a keyword if one is next.
    #[inline]
    pub fn optional_keyword(&mut self) -> Option<&'a str> {
        self.peek_keyword().inspect(|word| self.advance(word.len()))
    }

    /// Reads any keyword.
    pub fn keyword(&mut self) -> Result<&'a str> {
        self.optional_keyword().ok_or_else(|| self.error("expected valid keyword"))
    }

    /// The next token, which starts with `%`, `^`, `#` or `!`.
    #[inline]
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
