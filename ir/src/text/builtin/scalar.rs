//! The text of the types that have no shape.

use crate::context::{Context, Type};
use crate::graph::field::TypeList;
use crate::prelude::builtin::*;
use crate::support::diagnostic::Result;
use crate::text::{Delimiter, Parser, Printer};

/// A tuple of more types than this gets an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

impl IntegerTypeHooks for IntegerType {
    forward!(verify(width: u32, signedness: Signedness) -> Result<()>);
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text(match self.signedness(cx) {
            Signedness::Signless => "i",
            Signedness::Signed => "si",
            Signedness::Unsigned => "ui",
        });
        printer.integer(self.width(cx));
    }
}

impl IndexTypeHooks for IndexType {
    keyword!(type_of, "index");
}

impl FloatTypeHooks for FloatType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text(self.kind(printer.context()).name());
    }
}

impl NoneTypeHooks for NoneType {
    keyword!(type_of, "none");
}

impl ComplexTypeHooks for ComplexType {
    forward!(verify(element_type: Type) -> Result<()>);

    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("complex")?;
        parser.expect_with("<", "in complex type")?;
        let element_type = parser.ty()?;
        parser.expect_with(">", "in complex type")?;
        Self::try_new(parser.context(), element_type)
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("complex<");
        printer.ty(self.element_type(printer.context()));
        printer.text(">");
    }
}

impl FunctionTypeHooks for FunctionType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let (mut inputs, mut results) = (TypeList::new(), TypeList::new());
        parser.signature(&mut inputs, &mut results)?;
        Self::try_new(parser.context(), &inputs, &results)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.function_type(self.inputs(cx).iter().copied(), self.results(cx).iter().copied());
    }
}

impl TupleTypeHooks for TupleType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("tuple")?;
        let mut types = TypeList::new();
        parser.each(Delimiter::Angle, "in tuple type", |parser| parser.ty().map(|ty| types.push(ty)))?;
        Self::try_new(parser.context(), &types)
    }

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("tuple<");
        printer.types(self.types(printer.context()).iter().copied());
        printer.text(">");
    }

    fn alias(self, cx: &Context) -> Option<String> {
        (self.types(cx).len() > LONGEST_INLINE_TUPLE).then(|| "tuple".to_owned())
    }
}
