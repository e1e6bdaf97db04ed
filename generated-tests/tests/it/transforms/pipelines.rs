use std::sync::Arc;

use tomlir::pass::Registry;
use tomlir::{Diagnostic, Result, Type};

use super::*;

/// Gives every result one type, whether that is valid or not.
struct Retype(Type);

impl Pass for Retype {
    fn name(&self) -> &str {
        "retype"
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        let results: Vec<_> = op.walk(ir).flat_map(|op| op.results(ir)).copied().collect();
        results.into_iter().for_each(|result| result.set_type(ir, self.0));
        Ok(())
    }

    fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
        match (key, value) {
            ("to", "i8") => Ok(Arc::new(Self(Type::I8))),
            _ => Err(Diagnostic::error("expected to=i8")),
        }
    }
}

fn parse(text: &str) -> Result<Pipeline> {
    Pipeline::parse(text, Registry::default().register(Retype(Type::I32)))
}

#[test]
fn nested_passes_run_on_each_op_in_turn() {
    let pipeline = parse(" builtin.module( calc.func(cse, retype), any(), symbol-dce ) ").unwrap();
    assert_eq!(pipeline.to_string(), "builtin.module(calc.func(cse,retype),any(),symbol-dce)");

    let (mut ir, module) =
        valid("calc.func @a() { give }  module @m { calc.func @c() { give } }  calc.func @b() { give }");
    let mut log = Vec::new();
    let note = |ir: &Ir, pass: &dyn Pass, op: Op| {
        log.push(format!("{} {}", pass.name(), op.symbol_name(ir).map_or("top", |name| name.as_str(ir))));
    };
    pipeline.run_with(&mut ir, module, note).unwrap();
    assert_eq!(log, ["cse a", "retype a", "cse b", "retype b", "symbol-dce top"]);
}

#[test]
fn each_pass_is_verified_unless_that_is_off() {
    let (pipeline, text) = (parse("any(any(retype{to=i8}, retype))").unwrap(), function("%v = get %p  give"));
    let (mut ir, module) = valid(&text);
    let error = pipeline.run(&mut ir, module).unwrap_err();
    assert_eq!(error.message(), "'calc.get' op result #0 must be 32-bit signless integer, but got 'i8'");

    let (mut ir, module) = valid(&text);
    pipeline.verify_each(false).run(&mut ir, module).unwrap();
    assert_is(&ir, module, &text);
}

#[test]
fn anchors_must_suit() {
    let (mut ir, module) = valid(&function("scope() { give }  give"));
    for (text, message) in [
        ("calc.func(cse)", "can't run 'calc.func' pass manager on 'builtin.module' op"),
        (
            "builtin.module(calc.func(calc.scope(cse)))",
            "'calc.scope' op trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'",
        ),
    ] {
        assert_eq!(parse(text).unwrap().run(&mut ir, module).unwrap_err().message(), message);
    }
}

#[test]
fn malformed_text_is_refused() {
    for (text, message) in [
        ("cse", "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'"),
        ("any(csee)", "'csee' does not refer to a registered pass or pass pipeline"),
        ("any(cse", "expected ',' or ')' in the pass pipeline, but found its end"),
        ("any(cse,)", "expected the name of a pass or an op in the pass pipeline, but found ')'"),
        ("any(cse))", "expected the end in the pass pipeline, but found ')'"),
        ("any(cse{a=1)", "expected options that end in '}' in the pass pipeline, but found 'a=1)'"),
        ("any(cse{a=1})", "the pass 'cse' has no option 'a'"),
        ("any(retype{to=f32})", "expected to=i8"),
        (&"any(".repeat(100_000), "a pass pipeline is nested at most 64 deep"),
    ] {
        assert_eq!(parse(text).unwrap_err().message(), message);
    }
}

#[test]
fn an_options_value_can_be_in_quotes_or_braces() {
    /// Its name is all the options that it was given.
    struct Echo(&'static str);

    impl Pass for Echo {
        fn name(&self) -> &'static str {
            self.0
        }

        fn run(&self, _: &mut Ir, _: Op) -> Result<()> {
            Ok(())
        }

        fn with_option(&self, key: &str, value: &str) -> Result<Arc<dyn Pass>> {
            Ok(Arc::new(Self(format!("{}[{key}|{value}]", self.0).leak())))
        }
    }

    let text = r#"any(p{a="x }y" b={1, {2}} c='' d={1},{2} e})"#;
    let pipeline = Pipeline::parse(text, Registry::default().register(Echo("p"))).unwrap();
    assert_eq!(pipeline.to_string(), "any(p[a|x }y][b|1, {2}][c|][d|{1},{2}][e|])");
}
