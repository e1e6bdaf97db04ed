//! Strings and symbol references.

use std::borrow::Cow;

use super::*;
use crate::context::{Attribute, Context, Type};
use crate::prelude::interfaces::TypedAttrImpl;
use crate::support::diagnostic::Result;
use crate::text::{Parser, Printer, Token};

impl StringAttr {
    /// `text`, with no type.
    pub fn of(cx: &Context, text: &str) -> Self {
        Self::new(cx, text.as_bytes(), None)
    }

    /// Its text, up to the first byte that is not UTF-8.
    pub fn as_str(self, cx: &Context) -> &str {
        utf8_prefix(self.bytes(cx))
    }
}

/// MLIR's strings are bytes. As a `&str`, one ends before its first byte that is not UTF-8.
#[inline]
pub(crate) fn utf8_prefix(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// Reads a string and, unless it is `implied`, its optional type.
pub(crate) fn parse_string(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    let (bytes, ty) = (parser.string()?, parser.optional_type_suffix(implied)?);
    StringAttr::try_new(parser.context(), &bytes, ty).map(Attribute::from)
}

impl StringAttrHooks for StringAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.string(self.bytes(printer.context()));
    }

    fn normalize(_: &Context, _: &mut Cow<'_, [u8]>, ty: &mut Option<Type>) {
        ty.take_if(|ty| *ty == Type::NONE);
    }
}

impl TypedAttrImpl for StringAttr {
    fn ty(self, cx: &Context) -> Type {
        StringAttr::ty(self, cx).unwrap_or(Type::NONE)
    }
}

impl SymbolRefAttr {
    /// `@name`, with no nested part.
    pub fn flat(cx: &Context, name: &str) -> Self {
        Self::new(cx, StringAttr::of(cx, name), &[])
    }

    /// Its name, if it has no nested part.
    pub fn as_flat(self, cx: &Context) -> Option<&str> {
        self.nested(cx).is_empty().then(|| self.root(cx).as_str(cx))
    }

    /// Its names, from the outermost in.
    pub(crate) fn path(self, cx: &Context) -> impl Iterator<Item = StringAttr> {
        std::iter::once(self.root(cx)).chain(self.nested(cx).iter().map(|&name| StringAttr::from_raw(name)))
    }

    /// Its last name, which is that of the symbol itself.
    pub fn leaf(self, cx: &Context) -> StringAttr {
        self.nested(cx).last().map_or_else(|| self.root(cx), |&name| StringAttr::from_raw(name))
    }
}

impl SymbolRefAttrHooks for SymbolRefAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let (root, mut nested) = (parser.symbol_name()?, Vec::new());
        while parser.eat("::") {
            if parser.peek() != Token::Symbol {
                return Err(parser.refuse("expected nested symbol reference identifier"));
            }
            nested.push(parser.symbol_name()?.into());
        }
        Self::try_new(parser.context(), root, &nested)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.symbol_name(self.root(cx).bytes(cx));
        for &name in self.nested(cx) {
            printer.text("::");
            printer.symbol_name(StringAttr::from_raw(name).bytes(cx));
        }
    }
}
