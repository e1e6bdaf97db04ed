//! The attributes that hold others, or nothing: arrays, dictionaries, types, `distinct` and `unit`.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::*;
use crate::context::{Attribute, Context, NamedAttribute};
use crate::support::diagnostic::Result;
use crate::text::{Delimiter, Form, Parser, Printer};

impl UnitAttrHooks for UnitAttr {
    parse_any!(attribute_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("unit");
    }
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

impl DictionaryAttr {
    /// `{}`, in any context.
    pub const EMPTY: Self = Self::from_raw(Attribute::EMPTY_DICTIONARY);

    /// The value called `name`.
    pub fn get(self, cx: &Context, name: &str) -> Option<Attribute> {
        let entries = self.entries(cx);
        let found = entries.binary_search_by_key(&name.as_bytes(), |entry| entry.name.bytes(cx));
        found.ok().map(|index| entries[index].value)
    }
}

impl DictionaryAttrHooks for DictionaryAttr {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.dictionary()
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.entries(self.entries(printer.context()));
    }

    fn normalize(cx: &Context, entries: &mut Cow<'_, [NamedAttribute]>) {
        if !entries.is_sorted_by_key(|entry| entry.name.bytes(cx)) {
            crate::support::sort::by_key(entries.to_mut(), |entry| entry.name.bytes(cx));
        }
    }

    fn verify(cx: &Context, entries: &[NamedAttribute]) -> Result<()> {
        let is_name = |name: StringAttr| !name.bytes(cx).is_empty() && name.ty(cx).is_none();
        require(entries.iter().all(|entry| is_name(entry.name)), "expected valid attribute name")?;
        let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) else { return Ok(()) };
        refuse(format_args!("duplicate key '{}' in dictionary attribute", pair[0].name.as_str(cx)))
    }
}

impl DistinctAttr {
    /// One that differs from every other in the context.
    pub fn fresh(cx: &Context, referenced: impl Into<Attribute>) -> Self {
        Self::new(cx, cx.serial_number(), referenced)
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
