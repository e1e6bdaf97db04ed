//! The text of strings, symbol references, and the types and attributes of dialects that are not loaded.

use crate::context::{Attribute, NamedAttribute, Type};
use crate::prelude::builtin::*;
use crate::support::diagnostic::Result;
use crate::text::{Parser, Printer, Token};
use std::borrow::Cow;

/// Reads a string and, unless it is `implied`, its optional type.
pub(crate) fn parse_string(parser: &mut Parser<'_>, implied: Option<Type>) -> Result<Attribute> {
    let (bytes, ty) = (parser.string()?, parser.optional_type_suffix(implied)?);
    StringAttr::try_new(parser.context(), &bytes, ty).map(Attribute::from)
}

impl StringAttrHooks for StringAttr {
    forward!(normalize(bytes: &mut Cow<'_, [u8]>, ty: &mut Option<Type>));
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.string(self.bytes(printer.context()));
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

impl OpaqueTypeHooks for OpaqueType {
    forward!(verify(namespace: &str, body: &[u8], aliases: &[NamedAttribute]) -> Result<()>);
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('!', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}

impl OpaqueAttrHooks for OpaqueAttr {
    forward!(verify(namespace: &str, body: &[u8], aliases: &[NamedAttribute], ty: Type) -> Result<()>);
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.opaque('#', self.namespace(cx), self.body(cx), self.aliases(cx));
    }
}
