//! The text of locations: what stands inside `loc(...)`.

use crate::context::Attribute;
use crate::prelude::builtin::location::{fuse, fused_parts};
use crate::prelude::builtin::*;
use crate::prelude::traits::LocationAttr;
use crate::support::diagnostic::{Result, require};
use crate::text::{Delimiter, Form, Parser, Printer, Token};

/// Reads what stands inside `loc(...)`.
pub(crate) fn parse_location(parser: &mut Parser<'_>) -> Result<Attribute> {
    parser.within_depth(&|parser| match parser.peek() {
        Token::Attribute => parse_alias(parser),
        Token::String => parse_named(parser),
        _ if parser.at("callsite") => <CallSiteLoc as CallSiteLocHooks>::parse(parser).map(Attribute::from),
        _ if parser.eat("fused") => parse_fused(parser),
        _ if parser.eat("unknown") => Ok(Attribute::UNKNOWN_LOCATION),
        _ => Err(parser.missing("expected location instance")),
    })
}

fn parse_alias(parser: &mut Parser<'_>) -> Result<Attribute> {
    let (cx, attribute) = (parser.context(), parser.attribute()?);
    require(
        attribute.has_trait::<LocationAttr>(cx),
        format_args!("expected location attribute, but got {}", attribute.display(cx)),
    )?;
    Ok(attribute)
}

fn parse_fused(parser: &mut Parser<'_>) -> Result<Attribute> {
    let (cx, mut metadata, mut locations) = (parser.context(), None, Vec::new());
    if parser.eat("<") {
        metadata = Some(parser.attribute()?);
        parser.expect_with(">", "after fused location metadata")?;
    }
    parser.each(Delimiter::Square, "in fused location", |parser| {
        parse_location(parser).map(|location| locations.push(location))
    })?;
    parser.count_copies(locations.iter().map(|location| fused_parts(cx, location, metadata).len()).sum())?;
    Ok(fuse(cx, &locations, metadata))
}

/// Reads `"name"`, `"name"(child)` or `"file":line:column to line:column`.
fn parse_named(parser: &mut Parser<'_>) -> Result<Attribute> {
    let (cx, mut child) = (parser.context(), Attribute::UNKNOWN_LOCATION);
    let name = StringAttr::new(cx, &parser.string()?, None);
    if parser.eat(":") {
        return parse_range(parser, name).map(Attribute::from);
    }
    if parser.eat("(") {
        child = parse_location(parser)?;
        parser.expect_with(")", "after child location of NameLoc")?;
    }
    NameLoc::try_new(cx, name, child).map(Attribute::from)
}

fn parse_range(parser: &mut Parser<'_>, file: StringAttr) -> Result<FileLineColRange> {
    let number = |parser: &mut Parser<'_>, what| {
        parser
            .optional_unsigned()
            .ok_or_else(|| parser.missing(format_args!("expected integer {what} number in FileLineColRange")))
    };
    let line = number(parser, "line")?;
    let has_column = parser.eat(":");
    let column = if has_column { number(parser, "column")? } else { 0 };
    let mut end = (line, column);
    if has_column && parser.eat("to") {
        if parser.peek() == Token::Integer {
            end.0 = number(parser, "line")?;
        }
        if !parser.eat(":") {
            return Err(parser.missing("expected either integer or `:` post `to` in FileLineColRange"));
        }
        end.1 = number(parser, "column")?;
    }
    FileLineColRange::try_new(parser.context(), file, line, column, end.0, end.1)
}

impl UnknownLocHooks for UnknownLoc {
    keyword!(attribute_of, "unknown");
}

impl FileLineColRangeHooks for FileLineColRange {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        let (line, column, end_line, end_column) =
            (self.line(cx), self.column(cx), self.end_line(cx), self.end_column(cx));
        printer.string(self.file(cx).bytes(cx));
        write!(printer, ":{line}:{column}");
        if end_line != line {
            write!(printer, " to {end_line}:{end_column}");
        } else if end_column != column {
            write!(printer, " to :{end_column}");
        }
    }
}

impl NameLocHooks for NameLoc {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.string(self.name(cx).bytes(cx));
        if self.child(cx) != Attribute::UNKNOWN_LOCATION {
            printer.text("(");
            printer.attribute_in(self.child(cx), Form::Location);
            printer.text(")");
        }
    }
}

impl CallSiteLocHooks for CallSiteLoc {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("callsite")?;
        parser.expect_with("(", "in callsite location")?;
        let callee = parse_location(parser)?;
        parser.expect_with("at", "in callsite location")?;
        let caller = parse_location(parser)?;
        parser.expect_with(")", "in callsite location")?;
        Self::try_new(parser.context(), callee, caller)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("callsite(");
        printer.attribute_in(self.callee(cx), Form::Location);
        printer.text(" at ");
        printer.attribute_in(self.caller(cx), Form::Location);
        printer.text(")");
    }
}

impl FusedLocHooks for FusedLoc {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("fused");
        if let Some(metadata) = self.metadata(cx) {
            printer.text("<");
            printer.attribute(metadata);
            printer.text(">");
        }
        printer.text("[");
        printer.list(self.locations(cx), |printer, &location| printer.attribute_in(location, Form::Location));
        printer.text("]");
    }
}
