//! A dialect that uses every directive of the format language.

use tomlir::builtin::{DictionaryAttr, StringAttr};
use tomlir::text::{Argument, Delimiter, Elide, OpParser, OpPrinter, Operand, Parser, Printer, Token};
use tomlir::{NamedAttribute, Region, Result, Type, Value};

tomlir::dialect!("src/formats/formats.toml");

/// `4x?x`
impl ShapeDirective for Shape {
    fn parse(parser: &mut Parser<'_>) -> Result<Vec<i64>> {
        parser.dimensions()
    }

    fn print(printer: &mut Printer<'_>, shape: &[i64]) {
        printer.dimensions(shape);
    }
}

/// `of i32`: the type that all the values have.
impl OneTypeDirective for OneType {
    fn parse(parser: &mut OpParser<'_>, values: &[Operand], word: &'static str) -> Result<Vec<Type>> {
        parser.expect(word)?;
        Ok(vec![parser.ty()?; values.len()])
    }

    fn print(printer: &mut OpPrinter<'_>, _: &[Value], types: &[Type], word: &'static str) {
        write!(printer, "{word} ");
        printer.ty(types.first().copied().unwrap_or(Type::NONE));
    }
}

/// `@label`
impl LabelDirective for Label {
    fn is_next(parser: &mut Parser<'_>) -> bool {
        parser.peek() == Token::Symbol
    }

    fn parse(parser: &mut OpParser<'_>) -> Result<Option<StringAttr>> {
        parser.symbol_name().map(Some)
    }

    fn print(printer: &mut OpPrinter<'_>, label: Option<StringAttr>) {
        let cx = printer.context();
        printer.symbol_name(label.map_or(&[][..], |label| label.bytes(cx)));
    }
}

/// `[%a: i32] { ... } {attributes}`
impl BodyDirective for Body {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Vec<Argument>, Region, Vec<NamedAttribute>)> {
        let arguments = parser.list(Delimiter::Square, OpParser::typed_argument)?;
        let body = parser.region(&arguments)?;
        Ok((arguments, body, parser.dictionary()?.entries(parser.context()).to_vec()))
    }

    fn print(printer: &mut OpPrinter<'_>, arguments: &[Value], body: Region, attributes: &[NamedAttribute]) {
        let attributes = DictionaryAttr::new(printer.context(), attributes);
        printer.text("[");
        printer.list(arguments, |printer, &argument| printer.typed_argument(argument));
        printer.text("] ");
        printer.region(body, Elide::Arguments);
        printer.text(" ");
        printer.attribute(attributes);
    }
}

/// `%a`
impl Sum1Directive for Sum1 {
    fn parse(parser: &mut OpParser<'_>) -> Result<Operand> {
        parser.operand()
    }

    fn print(printer: &mut OpPrinter<'_>, only: Value) {
        printer.operand(only);
    }
}

/// `%a + %b`
impl Sum2Directive for Sum2 {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Operand, Operand)> {
        let first = parser.operand()?;
        parser.expect("+")?;
        Ok((first, parser.operand()?))
    }

    fn print(printer: &mut OpPrinter<'_>, first: Value, second: Value) {
        printer.operand(first);
        printer.text(" + ");
        printer.operand(second);
    }
}
