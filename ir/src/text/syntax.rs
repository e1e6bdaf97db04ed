//! From a definition's table to the code that reads and writes its syntax.

use super::format::{parse_parameters, print_parameters};
use super::print::Printable;
use super::{OpParser, OpPrinter, Parser, Printer};
use crate::context::def::{OpDef, ParametricDef, ParametricSyntax, ParametricSyntaxHooks, Step};
use crate::context::{FromParam, TypeOrAttr};
use crate::graph::{Op, OpState};
use crate::support::diagnostic::Result;

impl OpDef {
    /// Reads what follows the op's name.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn parse(&'static self, parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        match (&self.format, self.hooks.syntax) {
            (None, None) => Err(parser.error_at(parser.name_mark(), "has no custom assembly form")),
            (Some(format), _) => format.parse(parser, state),
            (None, Some(hooks)) => (hooks.parse)(parser, state),
        }
    }

    /// Writes `op` from its name on, and tells whether it could with nothing lost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn print(&'static self, printer: &mut OpPrinter<'_>, op: Op) -> bool {
        match (&self.format, self.hooks.syntax) {
            (None, None) => false,
            (Some(format), _) => format.print(printer, op),
            (None, Some(hooks)) => {
                printer.custom_name(op.name(printer.ir()).info(printer.ir()));
                (hooks.print)(printer, op);
                true
            }
        }
    }
}

impl ParametricDef {
    /// Whether it writes its own leading word, in place of `!dialect.mnemonic`.
    pub(crate) fn is_builtin(&self) -> bool {
        self.dialect == "builtin"
    }

    /// Whether its format may have more after a closing `>`.
    pub(super) fn may_go_on(&self) -> bool {
        matches!(self.syntax, ParametricSyntax::Format([.., last]) if !matches!(last, Step::Literal(">")))
    }

    /// Reads what follows the mnemonic.
    pub(super) fn parse_body(&'static self, parser: &mut Parser<'_>) -> Result<TypeOrAttr> {
        let steps = match (self.hooks.syntax, self.syntax) {
            (Some(ParametricSyntaxHooks::Type { parse, .. }), _) => return parse(parser).map(TypeOrAttr::Type),
            (Some(ParametricSyntaxHooks::Attribute { parse, .. }), _) => {
                return parse(parser).map(TypeOrAttr::Attribute);
            }
            (None, ParametricSyntax::Verbatim) => return parser.bracketed_verbatim(self),
            (None, ParametricSyntax::Format(steps)) => steps,
            (None, ParametricSyntax::Bare) => &[],
        };
        TypeOrAttr::intern(parser.context(), self, &mut parse_parameters(parser, self, steps)?)
    }

    /// Writes what follows the mnemonic.
    pub(super) fn print_body(&'static self, printer: &mut Printer<'_>, item: Printable) {
        match (self.hooks.syntax, self.syntax, item) {
            (_, ParametricSyntax::Format(steps), _) => {
                let params = &item.uniqued(printer.context()).params;
                print_parameters(printer, self, steps, params);
            }
            (_, ParametricSyntax::Verbatim, _) => {
                printer.text(FromParam::from_param(&item.uniqued(printer.context()).params[0]));
            }
            (Some(ParametricSyntaxHooks::Type { print, .. }), _, Printable::Type(ty)) => print(printer, ty),
            (Some(ParametricSyntaxHooks::Attribute { print, .. }), _, Printable::Attribute(attribute)) => {
                print(printer, attribute)
            }
            _ => {}
        }
    }
}
