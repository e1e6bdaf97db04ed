//! Pieces of text that several ops share: keywords for enum cases, and signatures.

use std::fmt::Display;

use tomlir::builtin::{ArrayAttr, DictionaryAttr, SymbolRefAttr, TypeAttr};
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand, Parser, Printer};
use tomlir::{Attribute, Context, Op, OpState, Result, Type};

/// The one of `cases` that is spelled `text`.
pub(super) fn case_spelled<E: Copy + Display>(cases: &[E], text: &[u8]) -> Option<E> {
    cases.iter().copied().find(|case| case.to_string().as_bytes() == text)
}

/// Reads the keyword of one of `cases`, if that is next.
pub(super) fn optional_case<E: Copy + Display>(parser: &mut Parser<'_>, cases: &[E]) -> Option<E> {
    let case = case_spelled(cases, parser.peek_keyword()?.as_bytes())?;
    parser.optional_keyword();
    Some(case)
}

/// Writes a space and `case`, unless that is `implied`.
pub(super) fn print_case<E: PartialEq + Display>(printer: &mut Printer<'_>, case: E, implied: E) {
    if case != implied {
        write!(printer, " {case}");
    }
}

/// Sets an attribute that the text has not given.
pub(super) fn imply(cx: &Context, state: &mut OpState, name: &str, value: Attribute) {
    if state.attribute(cx, name).is_none() {
        state.set_attribute(cx, name, value);
    }
}

pub(super) fn set_type(cx: &Context, state: &mut OpState, name: &str, ty: impl Into<Type>) {
    state.set_attribute(cx, name, TypeAttr::new(cx, ty));
}

pub(super) fn parse_symbol_name(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
    let name = parser.symbol_name()?;
    state.set_attribute(parser.context(), "sym_name", name);
    Ok(())
}

pub(super) fn print_symbol_name(printer: &mut OpPrinter<'_>, op: Op) {
    let ir = printer.ir();
    printer.text(" ");
    match op.symbol_name(ir).filter(|name| name.ty(ir).is_none()) {
        Some(name) => printer.symbol_name(name.bytes(ir)),
        None => printer.decline(),
    }
}

/// Reads `comdat(@a::@b)`, if that is next.
pub(super) fn parse_comdat(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat("comdat") {
        parser.expect("(")?;
        let selector: SymbolRefAttr = parser.attribute_of()?;
        state.set_attribute(parser.context(), "comdat", selector);
        parser.expect(")")?;
    }
    Ok(())
}

pub(super) fn print_comdat(printer: &mut OpPrinter<'_>, selector: Option<SymbolRefAttr>) {
    if let Some(selector) = selector {
        printer.text(" comdat(");
        printer.attribute(selector);
        printer.text(")");
    }
}

/// The arguments or the results of a signature, each with its attributes.
#[derive(Default)]
pub(super) struct Parameters {
    pub(super) types: Vec<Type>,
    dictionaries: Vec<Attribute>,
}

impl Parameters {
    pub(super) fn push(&mut self, ty: Type, attributes: DictionaryAttr) {
        self.types.push(ty);
        self.dictionaries.push(attributes.into());
    }

    /// Reads a type, and its attributes if they follow.
    pub(super) fn parse_one(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        let ty = parser.ty()?;
        parser.optional_dictionary().map(|attributes| self.push(ty, attributes))
    }

    /// Reads a list in parentheses, or one type with no attributes.
    pub(super) fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let mut all = Self::default();
        if parser.at("(") {
            parser.list(Delimiter::Paren, |parser| all.parse_one(parser))?;
        } else {
            all.push(parser.ty()?, DictionaryAttr::EMPTY);
        }
        Ok(all)
    }

    /// Stores the attributes under `name`, if there are any.
    pub(super) fn store(&self, cx: &Context, state: &mut OpState, name: &str) {
        if self.dictionaries.iter().any(|&dictionary| dictionary != DictionaryAttr::EMPTY.into()) {
            state.set_attribute(cx, name, ArrayAttr::new(cx, &self.dictionaries));
        }
    }
}

/// One dictionary for each of `count` parameters. The printer declines if `stored` would not be read back from them.
pub(super) fn dictionaries(
    printer: &mut OpPrinter<'_>,
    stored: Option<ArrayAttr>,
    count: usize,
) -> Vec<DictionaryAttr> {
    let cx = printer.context();
    let mut all: Vec<_> = stored.iter().flat_map(|it| it.elements(cx)).filter_map(|it| it.cast(cx)).collect();
    if stored.is_some() && (all.len() != count || all.iter().all(|&it| it == DictionaryAttr::EMPTY)) {
        printer.decline();
    }
    all.resize(count, DictionaryAttr::EMPTY);
    all
}

/// Writes `i32 {a}, f32`.
pub(super) fn print_parameters(printer: &mut OpPrinter<'_>, types: &[Type], stored: Option<ArrayAttr>) {
    let dictionaries = dictionaries(printer, stored, types.len());
    printer.list(types.iter().zip(dictionaries), |printer, (&ty, attributes)| {
        printer.ty(ty);
        if attributes != DictionaryAttr::EMPTY {
            printer.text(" ");
            printer.attribute(attributes);
        }
    });
}

/// Writes ` -> i32`, with parentheses if there is no type or it has attributes.
pub(super) fn print_result(printer: &mut OpPrinter<'_>, ty: Option<Type>, stored: Option<ArrayAttr>) {
    if ty.is_some() && stored.is_none() {
        return printer.optional_arrow_types(ty);
    }
    printer.text(" -> (");
    print_parameters(printer, ty.as_slice(), stored);
    printer.text(")");
}

/// Reads `(%a, %b : i32, f32)` or `()`, and appends the types to `types`.
pub(super) fn parse_typed_operands(parser: &mut OpParser<'_>, types: &mut Vec<Type>) -> Result<Vec<Operand>> {
    parser.expect("(")?;
    if parser.eat(")") {
        return Ok(Vec::new());
    }
    let (start, operands) = (parser.mark(), parser.operands(Delimiter::None)?);
    parser.expect(":")?;
    let own = parser.types()?;
    if operands.len() != own.len() {
        let counts = format_args!("got {} operands and {} types", operands.len(), own.len());
        return Err(parser.error_at(start, format_args!("number of operands and types do not match: {counts}")));
    }
    types.extend(own);
    parser.expect(")").map(|()| operands)
}

/// Sets those of `attributes` that have a value.
pub(super) fn set_given(cx: &Context, state: &mut OpState, attributes: &[(&str, Option<Attribute>)]) {
    for &(name, value) in attributes {
        if let Some(value) = value {
            state.set_attribute(cx, name, value);
        }
    }
}
