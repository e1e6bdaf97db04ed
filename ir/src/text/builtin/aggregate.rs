//! The text of the attributes that hold others, or nothing: arrays, dictionaries, types, `distinct` and `unit`.

use crate::context::{Attribute, Context, NamedAttribute};
use crate::prelude::builtin::*;
use crate::support::diagnostic::{Result, require};
use crate::text::{Delimiter, Form, Parser, Printer};
use smallvec::SmallVec;
use std::borrow::Cow;

impl UnitAttrHooks for UnitAttr {
    keyword!(attribute_of, "unit");
}

impl TypeAttrHooks for TypeAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.ty(self.value(printer.context()));
    }
}

impl ArrayAttrHooks for ArrayAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let mut elements = SmallVec::<[Attribute; 8]>::new();
        parser.each(Delimiter::Square, "", |parser| parser.attribute().map(|element| elements.push(element)))?;
        Self::try_new(parser.context(), &elements)
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("[");
        printer
            .list(self.elements(printer.context()), |printer, &element| printer.attribute_in(element, Form::Element));
        printer.text("]");
    }
}

impl DictionaryAttrHooks for DictionaryAttr {
    forward!(normalize(entries: &mut Cow<'_, [NamedAttribute]>));
    forward!(verify(entries: &[NamedAttribute]) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.dictionary()
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.entries(self.entries(printer.context()));
    }
}

impl DistinctAttrHooks for DistinctAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let cx = parser.context();
        parser.expect("distinct")?;
        parser.expect_with("[", "after 'distinct'")?;
        let number = parser.optional_unsigned().ok_or_else(|| parser.missing("expected distinct ID"))?;
        parser.expect_with("]", "to close distinct ID")?;
        parser.expect_with("<", "after distinct ID")?;
        let referenced = if parser.at(">") { Attribute::UNIT } else { parser.attribute()? };
        parser.expect_with(">", "to close distinct attribute")?;
        let distinct = *parser.distinct.entry(number).or_insert_with(|| Self::fresh(cx, referenced));
        let earlier = distinct.referenced(cx);
        require(
            earlier == referenced,
            format_args!("referenced attribute does not match previous definition: {}", earlier.display(cx)),
        )?;
        Ok(distinct)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let (number, referenced) = (printer.distinct_number(self), self.referenced(printer.context()));
        write!(printer, "distinct[{number}]<");
        if referenced != Attribute::UNIT {
            printer.attribute(referenced);
        }
        printer.text(">");
    }

    fn alias(self, cx: &Context) -> Option<String> {
        (self.referenced(cx) != Attribute::UNIT).then(|| "distinct".to_owned())
    }
}
