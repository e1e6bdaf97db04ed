//! Spelling out one type or attribute: builtin, of a dialect, or opaque.

use std::fmt::{self, Display};

use super::{Form, PrintOptions, Printable, Printer};
use crate::context::{Attribute, Context, NamedAttribute, Param, Type};
use crate::prelude::traits::LocationAttr;
use crate::text::builtin::print_type_suffix;
use crate::text::spelling::{alias_names, continues_suffix};

impl Printer<'_> {
    /// Writes `item` itself, and never its alias.
    pub(super) fn spell(&mut self, item: Printable, form: Form) {
        let (cx, start) = (self.cx, self.out.len());
        let def = item.uniqued(cx).def;
        match item {
            Printable::Alias(alias) => self.named_alias(alias),
            Printable::Attribute(attribute) if def.is_builtin() => {
                let wrapped =
                    !matches!(form, Form::Location | Form::ExpandedLocation) && attribute.has_trait::<LocationAttr>(cx);
                self.text(if wrapped { "loc(" } else { "" });
                def.print_body(self, item);
                self.text(if wrapped { ")" } else { "" });
                print_type_suffix(self, attribute, form, start);
            }
            _ if def.is_builtin() => def.print_body(self, item),
            _ => {
                let (is_strippable, ty) = match &item.uniqued(cx).params[..] {
                    [Param::Bytes(_), Param::Type(ty)] if def.is_verbatim() => (false, Some(*ty)),
                    [Param::Bytes(body), ..] if def.is_verbatim() => (is_bracketed(body), None),
                    _ => (true, None),
                };
                if form == Form::Stripped && is_strippable {
                    let holes = self.draft.holes.len();
                    def.print_body(self, item);
                    if self.out.len() > start || self.draft.holes.len() > holes {
                        return;
                    }
                }
                self.dialect_item(if matches!(item, Printable::Type(_)) { '!' } else { '#' }, def.dialect, |printer| {
                    printer.text(def.mnemonic);
                    def.print_body(printer, item);
                });
                if let Some(ty) = ty {
                    self.text(" : ");
                    self.ty(ty);
                }
            }
        }
    }

    /// Writes `#dialect.body` where that reads back, and else `#dialect<body>`.
    fn dialect_item(&mut self, sigil: char, dialect: &str, body: impl FnOnce(&mut Self)) {
        write!(self, "{sigil}{dialect}.");
        let start = self.out.len();
        body(self);
        if !is_pretty(&self.out[start..]) && !would_end_in_arrow(&self.out[start..]) {
            self.out[start - 1] = b'<';
            self.text(">");
        }
    }

    /// Writes a type or an attribute that was kept as text, with the aliases that it names.
    pub(crate) fn opaque(&mut self, sigil: char, dialect: &str, body: &[u8], aliases: &[NamedAttribute]) {
        self.resources_in(body);
        self.dialect_item(sigil, dialect, |printer| {
            let mut written = 0;
            for name in alias_names(body) {
                if let Ok(found) =
                    aliases.binary_search_by_key(&&body[name.clone()], |alias| alias.name.bytes(printer.cx))
                {
                    printer.out.extend_from_slice(&body[written..name.start]);
                    printer.item(Printable::Alias(aliases[found]), Form::Full);
                    written = name.end;
                }
            }
            printer.out.extend_from_slice(&body[written..]);
        });
    }

    fn resources_in(&mut self, body: &[u8]) {
        let mut rest = str::from_utf8(body).unwrap_or_default();
        while let Some((key, after)) = rest.split_once("dense_resource<").and_then(|parts| parts.1.split_once('>')) {
            self.use_resource(key.trim().trim_matches('"'));
            rest = after;
        }
    }

    /// With no aliases to be had, one that stands for very much keeps its name.
    fn named_alias(&mut self, alias: NamedAttribute) {
        let (item, target) = (Printable::Alias(alias), Printable::Alias(alias).target(self.cx));
        let draft = &self.draft;
        if draft.is_open || draft.spells_all_aliases || item.is_small(self.cx) || draft.aliases.contains_key(&target) {
            self.item(target, Form::Full);
        } else {
            self.out.extend_from_slice(alias.name.bytes(self.cx));
        }
    }
}

/// Whether `body` is a name after which `>` would close nothing.
fn would_end_in_arrow(body: &[u8]) -> bool {
    body.ends_with(b"-") && body.iter().all(|&byte| continues_suffix(byte))
}

fn is_bracketed(body: &[u8]) -> bool {
    body.starts_with(b"<") && is_pretty(&[b"name", body].concat())
}

/// Whether `body` is a name and at most one pair of angle brackets that ends it.
fn is_pretty(body: &[u8]) -> bool {
    let name = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
    body.first().is_some_and(u8::is_ascii_alphabetic)
        && match body[name..] {
            [] => true,
            [b'<', ref inner @ .., b'>'] => !closes_early(inner),
            _ => false,
        }
}

fn closes_early(inner: &[u8]) -> bool {
    let (mut open, mut in_string, mut bytes) = (0_usize, false, inner.iter().peekable());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'-', false) => _ = bytes.next_if_eq(&&b'>'),
            (b'<', false) => open += 1,
            (b'>', false) if open == 0 => return true,
            (b'>', false) => open -= 1,
            _ => {}
        }
    }
    false
}

struct Shown<'a>(&'a Context, Printable);

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::new(self.0, PrintOptions::new());
        printer.spell(self.1, Form::Full);
        f.pad(&String::from_utf8_lossy(&printer.out))
    }
}

impl Type {
    /// Its MLIR text.
    pub fn display(self, cx: &Context) -> impl Display {
        Shown(cx, Printable::Type(self))
    }
}

impl Attribute {
    /// Its MLIR text.
    pub fn display(self, cx: &Context) -> impl Display {
        Shown(cx, Printable::Attribute(self))
    }
}
