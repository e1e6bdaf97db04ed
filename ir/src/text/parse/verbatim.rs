//! Types and attributes whose format is `verbatim`: what follows the mnemonic is kept as text.
//!
//! The text stands alone, as the aliases in it are spelled out, and its brackets always match.

use super::{Mark, Parser};
use crate::context::def::ParametricDef;
use crate::context::{Attribute, Context, Interned, Param, TypeOrAttr};
use crate::support::diagnostic::{Result, require};
use crate::text::spelling::alias_names;

impl ParametricDef {
    /// Refuses a body that would not be read back after the mnemonic.
    pub(crate) fn check_verbatim(&self, cx: &Context, body: &[u8]) -> Result<()> {
        let joins_name = body.first().is_some_and(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
        let text = format!("<{}>", String::from_utf8_lossy(body));
        let skip = |parser: &mut Parser<'_>| parser.balanced_end(0).map(|end| parser.advance_to(end));
        let reads_back = !joins_name && Parser::read_all(cx, &text, skip).is_ok();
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
        let body = str::from_utf8(&body).map_err(|_| self.refuse_at(Mark(start), "expected text in UTF-8"))?;
        if end > self.cursor.offset {
            self.advance_over_lines(end);
        }
        let params = &mut [Param::Bytes(body.as_bytes().into()), Param::Absent][..def.parameters.len()];
        TypeOrAttr::intern(cx, def, params)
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
