//! Syntax and folders that are written by hand lose nothing either.

use tomlir::builtin::DictionaryAttr;
use tomlir::text::{Elide, OpParser, OpPrinter};
use tomlir::{Fold, Ir, NamedAttribute, OpState, Result, Type};

use crate::support::{ir_with, parse};

tomlir::dialect!("specs/by_hand.toml");

impl EntriesDirective for Entries {
    fn parse(parser: &mut OpParser<'_>) -> Result<Vec<NamedAttribute>> {
        Ok(parser.dictionary()?.entries(parser.context()).to_vec())
    }

    fn print(printer: &mut OpPrinter<'_>, entries: &[NamedAttribute]) {
        let dictionary = DictionaryAttr::new(printer.context(), entries);
        printer.attribute(dictionary);
    }
}

/// `(%argument = %value) { ... }`, with no place for attributes.
impl BindOpHooks for BindOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let (arguments, values) = parser.assignments()?;
        parser.add_operands(state, &values, Type::I64)?;
        let arguments: Vec<_> = arguments.iter().map(|argument| argument.with_type(Type::I64)).collect();
        state.add_region(parser.optional_region(&arguments)?);
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        printer.assignments(self.body(ir).arguments(ir), self.values(ir));
        printer.text(" ");
        printer.region(self.body(ir), Elide::Arguments);
        if !self.discardable_attributes(ir).entries(ir).is_empty() {
            printer.decline();
        }
    }
}

impl FirstOpHooks for FirstOp {
    fn fold(self, ir: &mut Ir, _: FirstOpConstants) -> Option<Fold> {
        Some(self.children(ir).next()?.results(ir)[0].into())
    }
}

fn reprint(text: &str) -> Result<String> {
    let mut ir = ir_with(&[DIALECT]);
    parse(&mut ir, text).map(|module| module.display(&ir).to_string())
}

#[test]
fn a_dictionary_from_a_directive_is_checked_as_any_other() {
    let refusal = |text| reprint(text).unwrap_err().to_string();
    assert!(reprint("hand.attributes 1 {m = 2}").unwrap().contains("hand.attributes 1 {m = 2 : i64}"));
    assert!(refusal("hand.attributes 1 {n = 2}").contains("attribute 'n' occurs more than once"));
    assert!(reprint("hand.properties {n = 2}").unwrap().contains("hand.properties {n = 2 : i64}"));
    assert!(refusal("hand.properties {other = 1}").contains("unknown property 'other'"));
}

#[test]
fn named_arguments_need_their_region() {
    let error = reprint("%v = \"x.v\"() : () -> i64\nhand.bind(%a = %v)").unwrap_err();
    assert!(error.message().ends_with("expected '{' to begin a region"), "{error}");
}

#[test]
fn an_op_that_is_declined_has_the_generic_form() {
    let bind = |arguments: &str, body: &str, attributes: &str| {
        let op = format!("  \"hand.bind\"() ({{\n{arguments}{body}  }}){attributes} : () -> ()\n");
        format!("#map = affine_map<(d0) -> (d0)>\nmodule {{\n{op}}}\n")
    };
    let line = "    \"x.use\"() {map = #map} : () -> ()\n";
    // The longer body is printed on several threads before the op is declined.
    for text in [bind("  ^bb0(%arg0: i64):\n", line, ""), bind("", line, " {x}"), bind("", &line.repeat(5000), " {x}")]
    {
        assert!(reprint(&text).unwrap() == text, "{text:.200}");
    }
}

#[test]
fn nested_ops_are_each_declined_once() {
    let text = "\"hand.bind\"() ({\n".repeat(64) + &"}) {x} : () -> ()\n".repeat(64);
    assert_eq!(reprint(&text).unwrap().matches("\"hand.bind\"").count(), 64);
}

#[test]
fn an_op_does_not_fold_to_a_value_inside_it() {
    let mut ir = ir_with(&[DIALECT]);
    let module = parse(&mut ir, "%r = hand.first { %c = arith.constant 1 : i64 }").unwrap();
    let first = module.children(&ir).next().unwrap();
    assert_eq!(first.fold_to_values(&mut ir), None);
}
