//! From a definition's table to the code that reads and writes its syntax.

use super::item::Item;
use super::{OpParser, OpPrinter, Parser, Printer};
use crate::def::{OpSyntax, ParametricDef, ParametricSyntax, Sort};
use crate::{Attribute, Op, OpState, Result, Type};

impl OpSyntax {
    /// Reads what follows the op's name.
    #[inline]
    pub(super) fn parse(&self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        match self {
            Self::Generic => Err(parser.error_at(parser.name_mark(), "has no custom assembly form")),
            Self::Hooks { parse, .. } => parse(parser, state),
        }
    }

    /// Writes what follows the op's name.
    #[inline]
    pub(super) fn print(&self, printer: &mut OpPrinter<'_>, op: Op) {
        match self {
            Self::Generic => {}
            Self::Hooks { print, .. } => print(printer, op),
        }
    }
}

impl ParametricDef {
    /// Whether it writes its own leading word, in place of `!dialect.mnemonic`.
    pub(super) fn is_builtin(&self) -> bool {
        self.dialect == "builtin"
    }

    /// Reads what follows the mnemonic.
    pub(super) fn parse_body(&'static self, parser: &mut Parser<'_>) -> Result<Item> {
        match (&self.syntax, self.sort) {
            (ParametricSyntax::Bare, Sort::Type) => Type::intern(parser.context(), self, &mut []).map(Item::Type),
            (ParametricSyntax::Bare, Sort::Attribute) => {
                Attribute::intern(parser.context(), self, &mut []).map(Item::Attribute)
            }
            (ParametricSyntax::TypeHooks { parse, .. }, _) => parse(parser).map(Item::Type),
            (ParametricSyntax::AttrHooks { parse, .. }, _) => parse(parser).map(Item::Attribute),
        }
    }

    /// Writes what follows the mnemonic.
    pub(super) fn print_body(&'static self, printer: &mut Printer<'_>, item: Item) {
        match (&self.syntax, item) {
            (ParametricSyntax::TypeHooks { print, .. }, Item::Type(ty)) => print(printer, ty),
            (ParametricSyntax::AttrHooks { print, .. }, Item::Attribute(attribute)) => print(printer, attribute),
            _ => {}
        }
    }
}
