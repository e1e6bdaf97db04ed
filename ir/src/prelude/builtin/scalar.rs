//! The types that have no shape: integers, floats, `index`, `none`, complex numbers, functions
//! and tuples.

use super::*;
use crate::context::{Context, Type};
use crate::graph::field::TypeList;
use crate::support::diagnostic::Result;
use crate::support::number::FloatKind;
use crate::text::{Delimiter, Parser, Printer};

/// A tuple of more types than this gets an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

impl Type {
    /// The number of bits in an integer or a float. `index` has none of its own.
    pub fn bit_width(self, cx: &Context) -> Option<u32> {
        let integer = self.cast::<IntegerType>(cx).map(|ty| ty.width(cx));
        integer.or_else(|| self.float_kind(cx).map(FloatKind::width))
    }

    /// Its format, if it is a float type.
    pub fn float_kind(self, cx: &Context) -> Option<FloatKind> {
        self.cast::<FloatType>(cx).map(|ty| ty.kind(cx))
    }

    /// Whether it is an integer type such as `i32`, and not `si32` or `ui32`.
    pub fn is_signless_integer(self, cx: &Context) -> bool {
        self.cast::<IntegerType>(cx).is_some_and(|ty| ty.signedness(cx) == Signedness::Signless)
    }

    /// Whether it is an integer type, a float type or `index`.
    pub fn is_number(self, cx: &Context) -> bool {
        self == Self::INDEX || self.bit_width(cx).is_some()
    }
}

impl IntegerType {
    /// The most bits that an integer type can have.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// `i32` for 32, and so on.
    ///
    /// # Panics
    /// If `width` is over [`MAX_WIDTH`](Self::MAX_WIDTH).
    pub fn signless(cx: &Context, width: u32) -> Self {
        Self::new(cx, width, Signedness::Signless)
    }
}

impl IntegerTypeHooks for IntegerType {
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

    fn verify(_: &Context, width: u32, _: Signedness) -> Result<()> {
        require(width <= Self::MAX_WIDTH, format_args!("integer bitwidth is limited to {} bits", Self::MAX_WIDTH))
    }
}

impl IndexTypeHooks for IndexType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("index");
    }
}

impl FloatTypeHooks for FloatType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text(self.kind(printer.context()).name());
    }
}

impl NoneTypeHooks for NoneType {
    parse_any!(type_of);

    fn print(self, printer: &mut Printer<'_>) {
        printer.text("none");
    }
}

impl ComplexTypeHooks for ComplexType {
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

    fn verify(cx: &Context, element_type: Type) -> Result<()> {
        require(element_type.bit_width(cx).is_some(), "invalid element type for complex")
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
