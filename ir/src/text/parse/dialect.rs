//! What starts with `!` or `#`: a dialect's type or attribute, or an alias.
//!
//! It is written `!dialect.name<body>` or `!dialect<any body>`. That of a dialect that is not loaded
//! is kept as text, along with the aliases that the text names. So is one that an open dialect does not declare.

use std::borrow::Cow;

use super::{Mark, Parser};
use crate::context::def::{Openness, ParametricDef, ParametricSyntax, Sort};
use crate::context::{Attribute, NamedAttribute, Type, TypeOrAttr, TypeOrAttrCase};
use crate::prelude::builtin::{OpaqueAttr, OpaqueType, StringAttr, TypeAttr};
use crate::support::diagnostic::Result;
use crate::text::print::Printable;
use crate::text::spelling::alias_names;

/// The name after the sigil, split at its first dot.
struct Head<'a> {
    len: usize,
    dialect: &'a str,
    mnemonic: Option<&'a str>,
}

struct Opaque<'a> {
    body: Cow<'a, [u8]>,
    aliases: Vec<NamedAttribute>,
}

impl<'a> Parser<'a> {
    pub(super) fn exclamation_type(&mut self) -> Result<Type> {
        let name = self.peek_sigil_name()?;
        let Some(head) = self.dialect_head(name) else { return self.alias(name) };
        self.cached(head.len, &|parser| {
            if parser.must_be_declared(&head, Sort::Type) {
                return parser.registered(&head, Sort::Type);
            }
            let Opaque { body, aliases } = parser.opaque(&head, Sort::Type)?;
            OpaqueType::try_new(parser.cx, head.dialect, &body, &aliases).map(Type::from)
        })
    }

    pub(crate) fn hash_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let name = self.peek_sigil_name()?;
        let Some(head) = self.dialect_head(name) else { return self.alias(name) };
        if self.must_be_declared(&head, Sort::Attribute) {
            let attribute = self.cached(head.len, &|parser| parser.registered(&head, Sort::Attribute))?;
            return self.with_verbatim_type(attribute);
        }
        self.within_depth(&|parser| {
            let Opaque { body, aliases } = parser.opaque(&head, Sort::Attribute)?;
            let ty = parser.optional_type_suffix(ty)?.unwrap_or(Type::NONE);
            OpaqueAttr::try_new(parser.cx, head.dialect, &body, &aliases, ty).map(Attribute::from)
        })
    }

    /// The type that is `implied`, or else the one after a colon if that is next.
    pub(crate) fn optional_type_suffix(&mut self, implied: Option<Type>) -> Result<Option<Type>> {
        if implied.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(implied) }
    }

    /// Reads a type of the kind `def` with no `!dialect.mnemonic`, or any type that has one.
    pub(crate) fn stripped_type(&mut self, def: &'static ParametricDef) -> Result<Type> {
        if self.byte() == b'!' || def.is_builtin() { self.ty() } else { self.stripped(def) }
    }

    /// As [`stripped_type`](Self::stripped_type), for an attribute.
    pub(crate) fn stripped_attribute(&mut self, def: &'static ParametricDef) -> Result<Attribute> {
        if self.byte() == b'#' || def.is_builtin() { self.attribute() } else { self.stripped(def) }
    }

    fn stripped<T: TypeOrAttrCase>(&mut self, def: &'static ParametricDef) -> Result<T> {
        let read = |parser: &mut Self| parser.body(def);
        let ends_at_bracket = matches!(def.syntax, ParametricSyntax::Format(_)) && !def.may_go_on();
        if ends_at_bracket {
            self.cached_as(Some(def), 0, &read)
        } else {
            self.placing_emitted(|parser| parser.within_depth(&read)).map(|read| read.0)
        }
    }

    fn body<T: TypeOrAttrCase>(&mut self, def: &'static ParametricDef) -> Result<T> {
        Ok(T::downcast(def.parse_body(self)?).expect("a definition is looked up by its sort"))
    }

    /// `None` for an alias.
    fn dialect_head(&self, name: &'a [u8]) -> Option<Head<'a>> {
        if !name.contains(&b'.') && self.rest().get(name.len()) != Some(&b'<') {
            return None;
        }
        let text = str::from_utf8(&name[1..]).ok()?;
        let (dialect, mnemonic) = text.split_once('.').map_or((text, None), |(dialect, rest)| (dialect, Some(rest)));
        Some(Head { len: name.len(), dialect, mnemonic })
    }

    pub(super) fn is_loaded(&self, dialect: &str) -> bool {
        self.cx.dialect_defs().iter().any(|def| def.name == dialect)
    }

    /// Whether `dialect` is loaded, and is open `to` something.
    pub(super) fn is_open(&self, dialect: &str, to: impl Fn(&Openness) -> bool) -> bool {
        self.cx.dialect_defs().iter().any(|def| to(&def.open) && def.name == dialect)
    }

    /// Whether what is next is read by its definition, and not kept as text.
    fn must_be_declared(&mut self, head: &Head<'a>, sort: Sort) -> bool {
        if !self.is_open(head.dialect, |open| if sort == Sort::Type { open.types } else { open.attributes }) {
            return self.is_loaded(head.dialect);
        }
        let mnemonic = head.mnemonic.or_else(|| {
            let start = self.checkpoint();
            self.advance(head.len + 1);
            let keyword = self.peek_keyword();
            self.rewind(start);
            keyword
        });
        mnemonic.is_some_and(|mnemonic| self.cx.parametric_def(sort, head.dialect, mnemonic).is_some())
    }

    fn registered<T: TypeOrAttrCase>(&mut self, head: &Head<'_>, sort: Sort) -> Result<T> {
        let (start, end) = (self.mark(), self.cursor.offset + head.len);
        let Some(mnemonic) = head.mnemonic else {
            self.advance(head.len + 1);
            let mnemonic = self.keyword()?;
            let def = self.definition(start, sort, head.dialect, mnemonic)?;
            let item = if def.is_verbatim() {
                let item = self.verbatim(def, self.cursor.previous_end, self.balanced_end(end)? - 1)?;
                T::downcast(item).expect("a definition is looked up by its sort")
            } else {
                self.body(def)?
            };
            return self.expect(">").map(|()| item);
        };
        let def = self.definition(start, sort, head.dialect, mnemonic)?;
        let has_body = self.byte_at(end) == b'<';
        if has_body && !def.may_go_on() {
            self.advance_to(end);
            return self.body(def);
        }
        // An optional part must not take what follows.
        let (text, limit) = (self.text, if has_body { self.balanced_end(end)? } else { end });
        self.text = &text[..limit];
        self.advance_to(end);
        let item = self
            .body(def)
            .and_then(|item| if self.rest().is_empty() { Ok(item) } else { Err(self.missing("expected '>'")) });
        self.text = text;
        self.advance_to(limit);
        item
    }

    fn definition(&self, start: Mark, sort: Sort, dialect: &str, mnemonic: &str) -> Result<&'static ParametricDef> {
        self.cx.parametric_def(sort, dialect, mnemonic).filter(|def| !def.is_builtin()).ok_or_else(|| {
            let noun = if sort == Sort::Type { "type" } else { "attribute" };
            self.refuse_at(start, format_args!("unknown {noun} `{mnemonic}` in dialect `{dialect}`"))
        })
    }

    fn opaque(&mut self, head: &Head<'_>, sort: Sort) -> Result<Opaque<'a>> {
        let (start, name_end) = (self.mark(), self.cursor.offset + head.len);
        let is_loaded = self.is_loaded(head.dialect);
        if !self.options.allow_unregistered && !is_loaded {
            let noun = if sort == Sort::Type { "type" } else { "attribute" };
            return Err(self.refuse(format_args!(
                "{noun} created with unregistered dialect '{}'. If this is intended, please use \
                 --allow-unregistered-dialect with the MLIR opt tool used",
                head.dialect
            )));
        }
        let end = if self.byte_at(name_end) == b'<' { self.balanced_end(name_end)? } else { name_end };
        let body = match head.mnemonic {
            Some(mnemonic) => &self.text[name_end - mnemonic.len()..end],
            None => &self.text[name_end + 1..end - 1],
        };
        self.advance_over_lines(end);
        let (aliases, body) = (self.aliases_in(start, body)?, without_carriage_returns(body));
        // MLIR compares the text of an unregistered dialect byte for byte.
        let body = if is_loaded { self.first_spelling(sort, head.dialect, "", &body)?.into() } else { body };
        Ok(Opaque { aliases, body })
    }

    /// The end of the brackets that open at `start`.
    pub(super) fn balanced_end(&self, start: usize) -> Result<usize> {
        let (mut open, mut offset) = (Vec::<(u8, u8)>::new(), start);
        loop {
            let unbalanced = |opening: u8| {
                let message = format!("unbalanced '{}' character in pretty dialect name", char::from(opening));
                self.diagnostic(Mark(start), message)
            };
            match self.text[offset..] {
                [] | [0, ..] => return Err(unbalanced(open.last().map_or(b'<', |pair| pair.0))),
                [b'"', ..] => offset = self.scan_string(offset)?.0 - 1,
                [b'-', b'>', ..] => offset += 1,
                [b'(', ..] => open.push((b'(', b')')),
                [opening @ (b'<' | b'[' | b'{'), ..] => open.push((opening, opening + 2)),
                [closing @ (b'>' | b']' | b'}' | b')'), ..] => match open.pop() {
                    Some((opening, expected)) if closing != expected => return Err(unbalanced(opening)),
                    _ if open.is_empty() => return Ok(offset + 1),
                    _ => {}
                },
                _ => {}
            }
            offset += 1;
        }
    }

    /// The aliases that `body` names and that are defined. Repeats stay, to count in its size.
    fn aliases_in(&mut self, start: Mark, body: &[u8]) -> Result<Vec<NamedAttribute>> {
        let (cx, mut aliases) = (self.cx, Vec::new());
        for name in alias_names(body).map(|range| &body[range]) {
            let Some(resolved) = self.alias_in_body(name) else { continue };
            let value = match resolved.item {
                TypeOrAttr::Type(ty) => TypeAttr::new(cx, ty).into(),
                TypeOrAttr::Attribute(value) => value,
            };
            let alias = NamedAttribute { name: StringAttr::new(cx, name, None), value };
            if Printable::Alias(alias).is_small(cx) {
                self.expand(start, resolved.expansion)?;
            }
            aliases.push(alias);
        }
        crate::support::sort::by_key(&mut aliases, |alias| alias.name.bytes(cx));
        Ok(aliases)
    }
}

pub(super) fn without_carriage_returns(body: &[u8]) -> Cow<'_, [u8]> {
    if !body.contains(&b'\r') {
        return body.into();
    }
    let ends_line = |index: usize| body[index..].starts_with(b"\r\n");
    (0..body.len()).filter(|&index| !ends_line(index)).map(|index| body[index]).collect()
}
