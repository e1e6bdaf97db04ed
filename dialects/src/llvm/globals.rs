//! Globals, aliases and comdats.

use tomlir::builtin::StringAttr;
use tomlir::text::{Elide, OpParser, OpPrinter};
use tomlir::{Attribute, Diagnostic, Ir, Op, OpState, Region, Result, Type};

use super::constants::{is_zero, string_type};
use super::syntax::*;
use super::*;

/// What the text before the name of a global or an alias says.
const KEYWORDS: [&str; 4] = ["linkage", "visibility_", "thread_local_", "unnamed_addr"];

fn parse_keywords(parser: &mut OpParser<'_>, state: &mut OpState) {
    let cx = parser.context();
    let values = [
        optional_case(parser, Linkage::cases()).map(|case| case.to_attribute(cx)),
        optional_case(parser, Visibility::cases()).map(|case| case.to_attribute(cx)),
        parser.eat("thread_local").then_some(Attribute::UNIT),
        optional_case(parser, UnnamedAddr::cases()).map(|case| case.to_attribute(cx)),
    ];
    set_given(cx, state, &[0, 1, 2, 3].map(|index| (KEYWORDS[index], values[index])));
}

/// Reads the dictionary, which may give what the keywords have not.
fn parse_attributes(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
    let cx = parser.context();
    parser.attr_dict(state)?;
    imply(cx, state, "linkage", Linkage::External.to_attribute(cx));
    imply(cx, state, "unnamed_addr", UnnamedAddr::None.to_attribute(cx));
    Ok(())
}

fn print_keywords(
    printer: &mut OpPrinter<'_>,
    linkage: Linkage,
    visibility: Visibility,
    is_thread_local: bool,
    unnamed_addr: UnnamedAddr,
) {
    write!(printer, " {linkage}");
    print_case(printer, visibility, Visibility::Default);
    printer.text(if is_thread_local { " thread_local" } else { "" });
    print_case(printer, unnamed_addr, UnnamedAddr::None);
}

fn parse_initializer(parser: &mut OpParser<'_>, state: &mut OpState, may_follow: bool) -> Result<()> {
    let region =
        if may_follow && parser.at("{") { parser.region_as_written(&[])? } else { parser.optional_region(&[])? };
    state.add_region(region);
    Ok(())
}

fn print_type_and_initializer(printer: &mut OpPrinter<'_>, ty: Type, initializer: Region) {
    printer.text(" : ");
    printer.ty(ty);
    if !initializer.is_empty(printer.ir()) {
        printer.text(" ");
        printer.region(initializer, Elide::Nothing);
    }
}

/// The type of what the initializer of `op` returns. Nothing in it may have effects, as far as that is known.
fn initializer_type(ir: &Ir, op: Op, initializer: Region, noun: &str) -> Result<Option<Type>> {
    let Some(block) = initializer.entry(ir) else { return Ok(None) };
    let Some(ty) = block.last_op(ir).and_then(|last| last.operand_types(ir).next()) else {
        return Err(op.error(ir, "initializer region cannot return void"));
    };
    match block.ops(ir).find(|inner| inner.name(ir).is_registered(ir) && !inner.has_no_effects(ir)) {
        Some(inner) => Err(Diagnostic::error(format_args!("ops with side effects {noun}")).at_op(ir, inner)),
        None => Ok(Some(ty)),
    }
}

impl GlobalOpHooks for GlobalOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let string = self.value(ir).and_then(|value| value.cast::<StringAttr>(ir));
        if string.is_some_and(|string| string_type(ir, string) != self.global_type(ir)) {
            Err(self.error(ir, "requires an i8 array type of the length equal to that of the string attribute"))
        } else if self.linkage(ir) == Linkage::Common && self.value(ir).is_some_and(|value| !is_zero(ir, value)) {
            Err(self.error(ir, "expected zero value for 'common' linkage"))
        } else if self.alignment(ir).is_some_and(|alignment| !alignment.cast_unsigned().is_power_of_two()) {
            Err(Diagnostic::error("alignment attribute is not a power of 2").at_op(ir, self))
        } else {
            Ok(())
        }
    }

    fn verify_regions(self, ir: &Ir) -> Result<()> {
        match initializer_type(ir, *self, self.initializer(ir), "not allowed in global initializers")? {
            Some(found) if found != self.global_type(ir) => {
                let (found, own) = (found.display(ir), self.global_type(ir).display(ir));
                Err(self
                    .error(ir, format_args!("initializer region type '{found}' does not match global type '{own}'")))
            }
            Some(_) if self.value(ir).is_some() => Err(self.error(ir, "cannot have both initializer value and region")),
            _ => Ok(()),
        }
    }

    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        parse_keywords(parser, state);
        let constant = parser.eat("constant").then_some(Attribute::UNIT);
        parse_symbol_name(parser, state)?;
        parser.expect("(")?;
        let value = if parser.at(")") { None } else { Some(parser.attribute()?) };
        parser.expect(")")?;
        set_given(cx, state, &[("constant", constant), ("value", value)]);
        parse_comdat(parser, state)?;
        parse_attributes(parser, state)?;
        let has_type = parser.eat(":");
        let ty = match value.and_then(|value| value.cast(cx)) {
            _ if has_type => parser.ty()?,
            Some(string) => string_type(cx, string),
            None => return Err(parser.error_at(parser.name_mark(), "type can only be omitted for string globals")),
        };
        set_type(cx, state, "global_type", ty);
        parse_initializer(parser, state, has_type)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let (ir, value) = (printer.ir(), self.value(printer.ir()));
        print_keywords(printer, self.linkage(ir), self.visibility(ir), self.thread_local(ir), self.unnamed_addr(ir));
        printer.text(if self.constant(ir) { " constant" } else { "" });
        print_symbol_name(printer, *self);
        printer.text("(");
        if let Some(value) = value {
            printer.attribute(value);
        }
        printer.text(")");
        print_comdat(printer, self.comdat(ir));
        printer.attr_dict(self, &[&KEYWORDS[..], &["constant", "sym_name", "value", "comdat", "global_type"]].concat());
        if !value.is_some_and(|value| value.is::<StringAttr>(ir)) {
            print_type_and_initializer(printer, self.global_type(ir), self.initializer(ir));
        }
    }
}

impl AliasOpHooks for AliasOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        match initializer_type(ir, *self, self.initializer(ir), "are not allowed in alias initializers")? {
            Some(ty) if ty.is::<LLVMPointerType>(ir) => Ok(()),
            _ => Err(self.error(ir, "initializer region must always return a pointer")),
        }
    }

    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        parse_keywords(parser, state);
        parse_symbol_name(parser, state)?;
        parse_attributes(parser, state)?;
        set_type(parser.context(), state, "alias_type", parser.colon_type()?);
        parse_initializer(parser, state, true)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        print_keywords(printer, self.linkage(ir), self.visibility(ir), self.thread_local(ir), self.unnamed_addr(ir));
        print_symbol_name(printer, *self);
        printer.attr_dict(self, &[&KEYWORDS[..], &["sym_name", "alias_type"]].concat());
        print_type_and_initializer(printer, self.alias_type(ir), self.initializer(ir));
    }
}

impl LinkingDirective for Linking {
    fn parse(parser: &mut OpParser<'_>) -> Result<(LinkageAttr, Attribute, Attribute)> {
        let cx = parser.context();
        Ok((
            LinkageAttr::new(cx, optional_case(parser, Linkage::cases()).unwrap_or(Linkage::External)),
            optional_case(parser, Visibility::cases()).unwrap_or(Visibility::Default).to_attribute(cx),
            optional_case(parser, UnnamedAddr::cases()).unwrap_or(UnnamedAddr::None).to_attribute(cx),
        ))
    }

    fn print(printer: &mut OpPrinter<'_>, linkage: LinkageAttr, visibility: Attribute, unnamed_addr: Attribute) {
        let cx = printer.context();
        write!(printer, "{}", linkage.value(cx));
        print_case(
            printer,
            Visibility::from_attribute(cx, visibility).unwrap_or(Visibility::Default),
            Visibility::Default,
        );
        print_case(
            printer,
            UnnamedAddr::from_attribute(cx, unnamed_addr).unwrap_or(UnnamedAddr::None),
            UnnamedAddr::None,
        );
    }
}

impl ComdatOpHooks for ComdatOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        let Some(other) = self.children(ir).find(|op| !op.is::<ComdatSelectorOp>(ir)) else { return Ok(()) };
        Err(Diagnostic::error("only comdat selector symbols can appear in a comdat region").at_op(ir, other))
    }
}
