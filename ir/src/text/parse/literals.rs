//! Numbers, strings and symbol names.

use std::borrow::Cow;

use super::{Mark, Parser, Token};
use crate::prelude::builtin::StringAttr;
use crate::support::diagnostic::Result;
use crate::support::number::{Float, FloatKind, Integer};
use crate::text::hex::decode_pair;
use crate::text::limits;
use crate::text::spelling::{continues_keyword, run_end, starts_keyword};

/// A number as it is written. Its value depends on a type, which may come after it.
#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    pub(crate) mark: Mark,
    pub(crate) negative: bool,
    pub(crate) is_float: bool,
    digits: &'a [u8],
}

impl<'a> Parser<'a> {
    /// The kind and the length of the number that is next.
    pub(super) fn scan_number(&self) -> (Token, usize) {
        let rest = self.rest();
        let digits_end = |start| run_end(rest, start, |byte| byte.is_ascii_digit());
        if let [b'0', b'x', digit, ..] = rest
            && digit.is_ascii_hexdigit()
        {
            return (Token::Integer, run_end(rest, 2, |byte| byte.is_ascii_hexdigit()));
        }
        let whole = digits_end(1);
        if rest.get(whole) != Some(&b'.') {
            return (Token::Integer, whole);
        }
        let fraction = digits_end(whole + 1);
        let end = match rest[fraction..] {
            [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits_end(fraction + 2),
            _ => fraction,
        };
        (Token::Float, end)
    }

    /// Whether a number is next, or the minus before one.
    pub fn at_number(&self) -> bool {
        self.byte().is_ascii_digit() || self.at("-")
    }

    /// Reads a minus if one is next, and then a number if one is next.
    pub(crate) fn number(&mut self) -> Option<Number<'a>> {
        let negative = self.eat("-");
        if !self.byte().is_ascii_digit() {
            return None;
        }
        let (token, len) = self.scan_number();
        let number =
            Number { mark: self.mark(), negative, is_float: token == Token::Float, digits: &self.rest()[..len] };
        self.advance(len);
        Some(number)
    }

    /// The value of an integer, without its sign.
    pub(crate) fn magnitude(&self, number: Number<'_>) -> Result<Integer> {
        match number.digits {
            [b'0', b'x', ..] => self.any_magnitude(number),
            short if short.len() < 19 && !number.is_float => {
                Ok(short.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0')).into())
            }
            _ => self.any_magnitude(number),
        }
    }

    fn any_magnitude(&self, number: Number<'_>) -> Result<Integer> {
        let value = match number.digits {
            digits if digits.len() > limits::INTEGER_BITS as usize / 3 => None,
            [b'0', b'x', digits @ ..] => Integer::from_hex(digits),
            digits => Integer::from_decimal(digits),
        };
        value.filter(|value| value.fits_unsigned(limits::INTEGER_BITS)).ok_or_else(|| {
            let message = format!("integer literal is over the limit of {} bits", limits::INTEGER_BITS);
            self.refuse_at(number.mark, message)
        })
    }

    /// The value of a decimal float, or of a bit pattern in hexadecimal.
    pub(crate) fn float_value(&self, number: Number<'_>, kind: FloatKind) -> Result<Float> {
        if number.is_float
            && let Some(value) = Float::from_decimal(kind, number.digits)
        {
            return Ok(if number.negative { -value } else { value });
        }
        if !number.digits.starts_with(b"0x") {
            let error = self.refuse_at(number.mark, "unexpected decimal integer literal for a floating point value");
            return Err(error.note("add a trailing dot to make the literal a float"));
        }
        if number.negative {
            return Err(self.refuse_at(number.mark, "hexadecimal float literal should not have a leading minus"));
        }
        let bits = Some(self.magnitude(number)?).filter(|bits| bits.fits_unsigned(kind.width()));
        let bits = bits.and_then(|bits| bits.to_u128());
        bits.map(|bits| Float::from_bits(kind, bits))
            .ok_or_else(|| self.refuse_at(number.mark, "hexadecimal float constant out of range for type"))
    }

    /// Reads an integer of any size, with its sign.
    pub fn big_integer(&mut self) -> Result<Integer> {
        let start = self.mark();
        match self.number() {
            Some(number) if !number.is_float => {
                self.magnitude(number).map(|magnitude| if number.negative { -magnitude } else { magnitude })
            }
            _ => Err(self.error_at(start, "expected integer value")),
        }
    }

    /// Reads an integer that fits both `T` and `i128`. [`big_integer`](Self::big_integer) reads any.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let start = self.mark();
        let value = self.big_integer()?.to_i128().and_then(|value| T::try_from(value).ok());
        value.ok_or_else(|| self.error_at(start, "integer value too large"))
    }

    /// Reads an integer with no sign if one is next and it fits `T`.
    pub(crate) fn optional_unsigned<T: TryFrom<u64>>(&mut self) -> Option<T> {
        if self.peek() != Token::Integer {
            return None;
        }
        let start = self.checkpoint();
        let value = self.number().and_then(|number| T::try_from(self.magnitude(number).ok()?.to_u64()?).ok());
        if value.is_none() {
            self.rewind(start);
        }
        value
    }

    pub(super) fn at_result_number(&self) -> bool {
        matches!(self.rest(), [b'#', b'0'..=b'9', ..])
    }

    /// Reads the `#1` that can follow a value's name, and gives 0 if there is none.
    pub(super) fn result_number(&mut self) -> Result<u32> {
        if self.at_result_number() { self.written_result_number() } else { Ok(0) }
    }

    #[inline(never)]
    fn written_result_number(&mut self) -> Result<u32> {
        let digits = &self.peek_sigil_name()?[1..];
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        let number = number.ok_or_else(|| self.refuse("invalid SSA value result number"))?;
        self.advance(1 + digits.len());
        Ok(number)
    }

    /// Reads a float, in decimal or as its bits in hexadecimal, and rounds it once to `kind`.
    pub fn float(&mut self, kind: FloatKind) -> Result<Float> {
        let number = self.number().ok_or_else(|| self.error("expected floating point literal"))?;
        self.float_value(number, kind)
    }

    /// The end of the string whose quote is at `start`, and whether it has escapes.
    pub(super) fn scan_string(&self, start: usize) -> Result<(usize, bool)> {
        let (mut offset, mut escaped) = (start + 1, false);
        loop {
            let rest = &self.text[offset..];
            offset += memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
            offset += match self.text[offset..] {
                [b'"', ..] => return Ok((offset + 1, escaped)),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
                [b'\\', ..] => return Err(self.diagnostic(Mark(offset), "unknown escape in string literal")),
                _ => {
                    let end = offset - usize::from(self.text[..offset].ends_with(b"\r"));
                    return Err(self.diagnostic(Mark(end), "expected '\"' in string literal"));
                }
            };
            escaped = true;
        }
    }

    /// Reads a string in quotes. MLIR's strings are bytes, and need not be UTF-8.
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.byte() != b'"' {
            return Err(self.error("expected string"));
        }
        self.string_at(self.cursor.offset)
    }

    fn string_at(&mut self, start: usize) -> Result<Cow<'a, [u8]>> {
        let (end, escaped) = self.scan_string(start)?;
        let content = &self.text[start + 1..end - 1];
        self.advance_to(end);
        Ok(if escaped { unescape(content).into() } else { content.into() })
    }

    /// Reads a keyword or a string if one is next.
    pub fn optional_keyword_or_string(&mut self) -> Result<Option<Cow<'a, [u8]>>> {
        match self.word() {
            [] if self.byte() == b'"' => self.string().map(Some),
            [] => Ok(None),
            word => {
                self.advance(word.len());
                Ok(Some(word.into()))
            }
        }
    }

    /// Reads `@name` or `@"any name"`.
    pub fn symbol_name(&mut self) -> Result<StringAttr> {
        let name = match self.rest() {
            [b'@', b'"', ..] => self.string_at(self.cursor.offset + 1)?,
            rest @ [b'@', first, ..] if starts_keyword(*first) => {
                let end = run_end(rest, 1, continues_keyword);
                self.advance(end);
                rest[1..end].into()
            }
            _ => return Err(self.error("expected valid '@'-identifier for symbol name")),
        };
        Ok(StringAttr::new(self.cx, &name, None))
    }
}

/// The escapes were checked when the string was scanned.
fn unescape(mut rest: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rest.len());
    loop {
        let (byte, len) = match *rest {
            [] => return bytes,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', high, low, ..] => (decode_pair([high, low]), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
}
