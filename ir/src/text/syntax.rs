//! From a definition's table to the code that reads and writes its syntax.

use super::item::Item;
use super::{OpParser, OpPrinter, Parser, Printer};
use crate::def::{OpSyntax, ParametricDef, ParametricSyntax, Sort};
use crate::{Attribute, Op, OpState, Result, Type};

impl OpSyntax {
    /// Reads what follows the op's name.
    #[inline]
    pub(super) fn parse(&'static self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        match self {
            Self::Generic => Err(parser.error_at(parser.name_mark(), "has no custom assembly form")),
            Self::Format(format) => format.parse(parser, state),
            Self::Hooks { parse, .. } => parse(parser, state),
        }
    }

    /// Writes `op` from its name on, and tells whether it could with nothing lost.
    #[inline]
    pub(super) fn print(&'static self, printer: &mut OpPrinter<'_>, op: Op) -> bool {
        match self {
            Self::Generic => false,
            Self::Format(format) => format.print(printer, op),
            Self::Hooks { print, .. } => {
                printer.custom_name(op.name(printer.ir()).info(printer.ir()));
                print(printer, op);
                true
            }
        }
    }
}

impl ParametricDef {
    /// Whether it writes its own leading word, in place of `!dialect.mnemonic`.
    pub(super) fn is_builtin(&self) -> bool {
        self.dialect == "builtin"
    }

    /// Whether its format may have more after a closing `>`.
    pub(super) fn may_go_on(&self) -> bool {
        matches!(self.syntax, ParametricSyntax::Format([.., last]) if !matches!(last, crate::format::Step::Literal(">")))
    }

    /// Reads what follows the mnemonic.
    pub(super) fn parse_body(&'static self, parser: &mut Parser<'_>) -> Result<Item> {
        let steps = match self.syntax {
            ParametricSyntax::Bare => &[],
            ParametricSyntax::Format(steps) => steps,
            ParametricSyntax::Verbatim => return parser.bracketed_verbatim(self),
            ParametricSyntax::TypeHooks { parse, .. } => return parse(parser).map(Item::Type),
            ParametricSyntax::AttrHooks { parse, .. } => return parse(parser).map(Item::Attribute),
        };
        let mut params = crate::format::parse_parameters(parser, self, steps)?;
        match self.sort {
            Sort::Type => Type::intern(parser.context(), self, &mut params).map(Item::Type),
            Sort::Attribute => Attribute::intern(parser.context(), self, &mut params).map(Item::Attribute),
        }
    }

    /// Writes what follows the mnemonic.
    pub(super) fn print_body(&'static self, printer: &mut Printer<'_>, item: Item) {
        match (&self.syntax, item) {
            (ParametricSyntax::Format(steps), _) => {
                let params = &item.uniqued(printer.context()).params;
                crate::format::print_parameters(printer, self, steps, params);
            }
            (ParametricSyntax::Verbatim, _) => {
                printer.text(crate::context::FromParam::from_param(&item.uniqued(printer.context()).params[0]));
            }
            (ParametricSyntax::TypeHooks { print, .. }, Item::Type(ty)) => print(printer, ty),
            (ParametricSyntax::AttrHooks { print, .. }, Item::Attribute(attribute)) => print(printer, attribute),
            _ => {}
        }
    }
}
