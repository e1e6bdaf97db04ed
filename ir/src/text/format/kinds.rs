//! Types and attributes of which a format knows the kind.

use std::fmt::Display;

use crate::context::def::{ParametricDef, Sort};
use crate::context::{Attribute, Type};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::{Mark, Parser};

pub(super) fn type_of_kind(parser: &mut Parser<'_>, def: &'static ParametricDef, is_stripped: bool) -> Result<Type> {
    let (start, cx) = (parser.mark(), parser.context());
    let ty = if is_stripped { parser.stripped_type(def) } else { parser.ty() }?;
    if std::ptr::eq(ty.def(cx), def) { Ok(ty) } else { Err(wrong_kind(parser, start, def, &ty.display(cx))) }
}

pub(super) fn attribute_of_kind(
    parser: &mut Parser<'_>,
    def: &'static ParametricDef,
    is_stripped: bool,
) -> Result<Attribute> {
    let start = parser.mark();
    let attr = if is_stripped { parser.stripped_attribute(def) } else { parser.attribute() }?;
    check_attribute(parser, start, def, attr)
}

pub(super) fn check_attribute(
    parser: &Parser<'_>,
    start: Mark,
    def: &ParametricDef,
    attr: Attribute,
) -> Result<Attribute> {
    let cx = parser.context();
    if std::ptr::eq(attr.def(cx), def) { Ok(attr) } else { Err(wrong_kind(parser, start, def, &attr.display(cx))) }
}

#[cold]
fn wrong_kind(parser: &Parser<'_>, start: Mark, def: &ParametricDef, found: &dyn Display) -> Diagnostic {
    let (noun, ParametricDef { dialect, mnemonic, .. }) =
        (if def.sort == Sort::Type { "type" } else { "attribute" }, def);
    let message = format!("invalid kind of {noun} specified: expected {dialect}.{mnemonic}, but found '{found}'");
    parser.error_at(start, message)
}
