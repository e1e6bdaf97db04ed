//! Types and attributes whose format is `verbatim`: what follows the mnemonic is kept as text.
//!
//! The text stands alone, as the aliases in it are spelled out, and its brackets always match. Bodies that
//! differ only in white space are one, and keep the spelling that was read first.

use std::sync::PoisonError;

use super::{Mark, Parser};
use crate::context::def::{ParametricDef, Sort};
use crate::context::{Attribute, Context, Interned, Param, TypeOrAttr};
use crate::support::diagnostic::{Result, require};
use crate::text::spelling::{alias_names, continues_keyword};

impl ParametricDef {
    /// Refuses a body that would not be read back after the mnemonic.
    pub(crate) fn check_verbatim(&self, cx: &Context, body: &[u8]) -> Result<()> {
        let joins_name = body.first().is_some_and(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
        let text = format!("<{}>", String::from_utf8_lossy(body));
        let skip = |parser: &mut Parser<'_>| parser.balanced_end(0).map(|end| parser.advance_to(end));
        let (source, options) = (crate::text::Source::new("<string>", &text), super::ParseOptions::new());
        let reads_back = !joins_name && Parser::read_all(cx, source, options.allow_unregistered(true), skip).is_ok();
        require(reads_back, "failed to verify 'body': text with matching brackets that can follow a name")
    }
}

impl Parser<'_> {
    /// Reads `<...>`, if that is next, as the body of a `def`.
    pub(crate) fn bracketed_verbatim(&mut self, def: &'static ParametricDef) -> Result<TypeOrAttr> {
        let start = self.cursor.offset;
        let end = if self.byte() == b'<' { self.balanced_end(start)? } else { start };
        self.verbatim(def, start, end)
    }

    /// Reads the text from `start` to `end` as the body of a `def`.
    pub(super) fn verbatim(&mut self, def: &'static ParametricDef, start: usize, end: usize) -> Result<TypeOrAttr> {
        let (cx, text) = (self.cx, &self.text[start..end]);
        let (mut body, mut copied) = (Vec::new(), 0);
        for name in alias_names(text) {
            let Some(resolved) = self.alias_in_body(&text[name.clone()]) else { continue };
            self.expand(Mark(start), resolved.expansion)?;
            let spelled = match resolved.item {
                TypeOrAttr::Type(ty) => ty.display(cx).to_string(),
                TypeOrAttr::Attribute(value) => value.display(cx).to_string(),
            };
            body.extend_from_slice(&text[copied..name.start]);
            body.extend_from_slice(spelled.as_bytes());
            copied = name.end;
        }
        body.extend_from_slice(&text[copied..]);
        let body = super::dialect::without_carriage_returns(&body);
        let body = self.first_spelling(def.sort, def.dialect, def.mnemonic, &body)?;
        let body = str::from_utf8(&body).map_err(|_| self.refuse_at(Mark(start), "expected text in UTF-8"))?;
        if end > self.cursor.offset {
            self.advance_over_lines(end);
        }
        let params = &mut [Param::Bytes(body.as_bytes().into()), Param::Absent][..def.parameters.len()];
        TypeOrAttr::intern(cx, def, params)
    }

    /// The first body that the context has read after this name, of those that differ from `body` only in white space.
    pub(super) fn first_spelling(&self, sort: Sort, dialect: &str, mnemonic: &str, body: &[u8]) -> Result<Vec<u8>> {
        let key = squeezed(&[&[sort as u8], dialect.as_bytes(), b".", mnemonic.as_bytes(), body].concat());
        let bodies = self.cx.text_bodies();
        if let Some(first) = bodies.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(first.clone());
        }
        if self.is_speculative {
            return Err(self.refuse("only the main thread knows which spelling comes first"));
        }
        Ok(bodies.write().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(|| body.to_vec()).clone())
    }

    /// `attribute` with the `: type` that is next, if it is a verbatim one that can have that.
    pub(super) fn with_verbatim_type(&mut self, attribute: Attribute) -> Result<Attribute> {
        let uniqued = attribute.uniqued(self.cx);
        match &uniqued.params[..] {
            [body, _] if uniqued.def.is_verbatim() && self.eat(":") => self.within_depth(&|parser| {
                Attribute::intern(parser.cx, uniqued.def, &mut [body.clone(), Param::Type(parser.ty()?)])
            }),
            _ => Ok(attribute),
        }
    }
}

/// `text` with no white space outside strings, but for one space where that parts two words. The `x` after a size is no
/// word, so `4 x i32` is `4xi32`.
fn squeezed(text: &[u8]) -> Vec<u8> {
    let is_size = |word: &[u8]| word.iter().all(u8::is_ascii_digit);
    let (mut kept, mut word_start) = (Vec::new(), 0);
    let (mut is_after_space, mut is_in_string, mut is_escaped) = (false, false, false);
    for &byte in text {
        if is_in_string {
            (is_in_string, is_escaped) = (is_escaped || byte != b'"', !is_escaped && byte == b'\\');
        } else if byte.is_ascii_whitespace() {
            is_after_space = true;
            continue;
        } else if std::mem::take(&mut is_after_space) && continues_keyword(byte) && word_start < kept.len() {
            if byte != b'x' || !is_size(&kept[word_start..]) {
                kept.push(b' ');
                word_start = kept.len();
            }
        } else {
            is_in_string = byte == b'"';
        }
        let follows_size = |word: &[u8]| if word.is_empty() { kept.ends_with(b"?") } else { is_size(word) };
        let ends_word = !continues_keyword(byte) || (byte == b'x' && follows_size(&kept[word_start..]));
        kept.push(byte);
        if ends_word {
            word_start = kept.len();
        }
    }
    kept
}
