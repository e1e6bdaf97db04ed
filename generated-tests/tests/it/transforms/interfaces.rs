use generated_tests::calc::{GetOp, ScopeOp};
use tomlir::SymbolTables;
use tomlir::builtin::DictionaryAttr;
use tomlir::interfaces::{CallLike, Effect, EffectKind, FunctionLike};

use super::*;

#[test]
fn effects_combine_traits_interfaces_and_nested_ops() {
    let (ir, module) = valid(&function(
        "scope() { %v = get %p {volatile}  give }
         scope() { %v = add %x, %y : i32  give }
         scope() { call @f()  give }
         give",
    ));
    let (scopes, cell) = (all::<ScopeOp>(&ir, module), all::<GetOp>(&ir, module)[0].cell(&ir));
    let volatile = vec![Effect::new(EffectKind::Write, None), Effect::new(EffectKind::Read, cell)];
    assert_eq!(Vec::from_iter(scopes.iter().map(|op| op.effects(&ir))), [Some(volatile), Some(vec![]), None]);
    for ask in [Op::has_no_effects, Op::is_speculatable, Op::is_trivially_dead] {
        assert_eq!(Vec::from_iter(scopes.iter().map(|&op| ask(*op, &ir))), [false, true, false]);
    }
}

#[test]
fn a_call_finds_its_callee() {
    let (ir, module) = valid(&format!("calc.func private @g(i32)\n{}", function("call @g(%y)  give")));
    let (call, functions) = (all::<CallLike>(&ir, module)[0], all::<FunctionLike>(&ir, module));
    assert_eq!(call.resolve(&ir, &mut SymbolTables::default()), Some(functions[0].as_callable(&ir)));
    assert_eq!(call.arguments(&ir), &functions[1].arguments(&ir)[1..2]);
    assert_eq!([0, 1].map(|index| functions[index].is_external(&ir)), [true, false]);
}

#[test]
fn symbol_uses_are_verified() {
    assert_refused(&function("scope() { call @g()  give }  give"), "'calc.call' op calls an unknown function");
}

#[test]
fn argument_and_result_attributes_can_be_moved() {
    let (mut ir, module) = valid("calc.func private @g(i32, i32 {calc.note}) -> i1");
    let function = all::<FunctionLike>(&ir, module)[0];
    let (note, empty) = (function.argument_attributes(&ir, 1), DictionaryAttr::new(&ir, &[]));
    assert_eq!(function.result_attributes(&ir, 0), empty);
    function.set_result_attributes(&mut ir, 0, note);
    function.set_argument_attributes(&mut ir, 1, empty);
    assert_eq!(function.attribute(&ir, "arg_attrs"), None);
    assert_is(&ir, module, "calc.func private @g(i32, i32) -> (i1 {calc.note})");
}

#[test]
fn functions_are_held_against_their_signature() {
    let refused = |properties: &str, arguments: &str, message: &str| {
        let text = format!(
            r#""calc.func"() <{{sym_name = "f", function_type = (i32) -> i1 {properties}}}> ({{
               ^entry({arguments}): calc.give }}) : () -> ()"#
        );
        assert_refused(&text, &format!("'calc.func' op {message}"));
    };
    refused("", "%a: i32, %b: i32", "entry block must have 1 arguments to match function signature");
    refused(
        "",
        "%a: i8",
        "type of entry block argument #0('i8') must match the type of the corresponding argument in function \
         signature('i32')",
    );
    refused(
        ", res_attrs = [{}, {}]",
        "%a: i32",
        "expects result attribute array to have the same number of elements as the number of function results, \
         got 2, but expected 1",
    );
    refused(", arg_attrs = [{note}]", "%a: i32", "arguments may only have dialect attributes");
}

#[test]
fn branches_are_held_against_their_successors() {
    assert_refused(
        &function("branch %c, ^a(%x), ^a(%x, %y)  ^a(%v: i32): give"),
        "branch has 2 operands for successor #1, but target block has 1",
    );
    assert_refused(
        &function("goto ^a(%x, %y)  ^a(%v: i32, %w: i8): give"),
        "type mismatch for bb argument #1 of successor #0",
    );
}

#[test]
fn edges_between_regions_are_checked() {
    assert_refused(
        &function("scope(%x) { give }  give"),
        "'calc.scope' op along control flow edge from parent to Region #0: \
         region branch point has 1 operands, but region successor needs 0 inputs",
    );
    assert_refused(
        &function("%r = scope() -> i32 { branch %c, ^a, ^b  ^a: give %x : i32  ^b: give %c : i1 }  give"),
        "'calc.scope' op along control flow edge from Operation calc.give to parent: \
         successor operand type #0 'i1' should match successor input type #0 'i32'",
    );
}

#[test]
fn casts_are_checked() {
    assert_refused(
        &function("%r = resize %x : i32 to f32  give"),
        "'calc.resize' op operand type 'i32' and result type 'f32' are cast incompatible",
    );
}
