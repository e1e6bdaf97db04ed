//! Dialect conversion, on a dialect of a user among the shipped ones.

use std::cell::Cell;

use tomlir::builtin::{IndexType, IntegerType};
use tomlir::convert::{Adaptor, Conversion, ConversionPattern, ReconcileUnrealizedCasts};
use tomlir::pass::Pass;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Builder, Context, Ir, Op, Result, Rewrite, Type};
use tomlir_dialects::builtin::UnrealizedConversionCastOp;
use tomlir_dialects::{ALL, arith, func, scf};

mod src {
    use tomlir_dialects::arith;

    tomlir::dialect!("tests/it/conversion.toml");
}

fn parse(text: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new([ALL, &[src::DIALECT]].concat()));
    let module = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", text)).unwrap();
    (ir, module)
}

/// An `int` becomes one value, a `pair` two and a `unit` none.
fn to_arith<'a>(cx: &Context) -> Conversion<'a> {
    let mut conversion = Conversion::new(cx);
    conversion.target().legal_if_converted::<Op>().illegal_dialect(src::DIALECT);
    conversion.types().one_to_one(|_: src::IntType, _, _| Ok(Some(Type::I32)));
    conversion.types().one_to_many(|_: src::PairType, _, _| Ok(Some(vec![Type::I32, Type::F32])));
    conversion.types().one_to_many(|_: src::UnitType, _, _| Ok(Some(Vec::new())));
    conversion.types().one_to_one(|_: src::OpaqueType, _, _| Err("its size is not known".into()));
    conversion.add(ConversionPattern::structural()).extend(src::DIALECT.conversion_patterns("to_arith").unwrap());
    conversion
}

fn full<'a>(text: &str, change: impl FnOnce(&mut Conversion<'a>)) -> Result<String> {
    let (mut ir, module) = parse(text);
    let mut conversion = to_arith(&ir);
    change(&mut conversion);
    conversion.apply_full(&mut ir, module)?;
    Ok(verified(&ir, module))
}

fn verified(ir: &Ir, module: Op) -> String {
    module.verify(ir).unwrap_or_else(|error| panic!("{error}\n{}", module.display(ir)));
    module.display(ir).to_string()
}

#[track_caller]
fn assert_is(found: Result<String>, expected: &str) {
    let ((ir, module), found) = (parse(expected), found.unwrap_or_else(|error| panic!("{error}")));
    assert!(found == module.display(&ir).to_string(), "{found}");
}

/// The message of the error, and its hints.
#[track_caller]
fn refusal(outcome: Result<String>) -> Vec<String> {
    let error = outcome.unwrap_err();
    [&error].into_iter().chain(error.hints()).map(|part| part.message().to_owned()).collect()
}

fn illegal(op: &str) -> String {
    format!("failed to legalize operation '{op}' that was explicitly marked illegal")
}

#[test]
fn patterns_of_a_spec_get_converted_operands_and_types() {
    let text = "func.func @f(%p: !src.pair) -> (!src.int, !src.pair) {
        %0 = src.constant 3
        %1 = src.quadruple %0 : !src.int
        %2 = src.same %p : !src.pair
        return %1, %2 : !src.int, !src.pair
    }";
    let expected = "func.func @f(%a: i32, %b: f32) -> (i32, i32, f32) {
        %0 = arith.constant 3 : i32
        %1 = arith.addi %0, %0 : i32
        %2 = arith.addi %1, %1 : i32
        return %2, %a, %b : i32, i32, f32
    }";
    assert_is(full(text, |conversion| conversion.extend(src::DIALECT.patterns())), expected);
}

#[test]
fn the_patterns_of_a_conversion_belong_to_it_alone() {
    let names: Vec<_> = src::DIALECT.patterns().into_iter().map(|pattern| pattern.name().to_owned()).collect();
    assert_eq!(names, ["src.quadruple"]);
    let other = src::DIALECT.conversion_patterns("other").unwrap();
    assert_eq!(other.iter().map(ConversionPattern::name).collect::<Vec<_>>(), ["src.drop_use"]);

    let (mut ir, module) = parse("func.func @f(%x: i32) { src.use %x : i32  return }");
    tomlir::pass::Canonicalize.run(&mut ir, module).unwrap();
    assert!(verified(&ir, module).contains("src.use"));
}

#[test]
fn functions_and_calls_change_their_signatures() {
    let text = "
        func.func private @g(!src.unit {a.u}, !src.pair {a.p}, i1) -> (!src.unit, !src.pair {a.r})
        func.func @f(%u: !src.unit, %p: !src.pair, %c: i1) -> !src.pair {
          %0:2 = call @g(%u, %p, %c) {arg_attrs = [{}, {a.q}, {}], a.kept} : (!src.unit, !src.pair, i1) -> (!src.unit, !src.pair)
          %g = constant @g : (!src.unit, !src.pair, i1) -> (!src.unit, !src.pair)
          %1:2 = call_indirect %g(%0#0, %0#1, %c) : (!src.unit, !src.pair, i1) -> (!src.unit, !src.pair)
          return %1#1 : !src.pair
        }";
    let expected = "
        func.func private @g(i32 {a.p}, f32 {a.p}, i1) -> (i32 {a.r}, f32 {a.r})
        func.func @f(%a: i32, %b: f32, %c: i1) -> (i32, f32) {
          %0:2 = call @g(%a, %b, %c) {arg_attrs = [{a.q}, {a.q}, {}], a.kept} : (i32, f32, i1) -> (i32, f32)
          %g = constant @g : (i32, f32, i1) -> (i32, f32)
          %1:2 = call_indirect %g(%0#0, %0#1, %c) : (i32, f32, i1) -> (i32, f32)
          return %1#0, %1#1 : i32, f32
        }";
    assert_is(full(text, |_| {}), expected);
}

#[test]
fn branches_follow_their_blocks() {
    let text = "func.func @f(%k: i32, %c: i1, %p: !src.pair, %u: !src.unit) {
        cf.switch %k : i32, [default: ^a(%p, %k : !src.pair, i32), 1: ^b(%u : !src.unit), 2: ^a(%p, %k : !src.pair, i32)]
      ^a(%q: !src.pair, %n: i32):
        %r = src.same %q : !src.pair
        cf.cond_br %c, ^a(%r, %n : !src.pair, i32), ^b(%u : !src.unit)
      ^b(%v: !src.unit):
        return
      ^unreachable(%w: !src.pair):
        cf.br ^a(%w, %k : !src.pair, i32)
    }";
    let expected = "func.func @f(%k: i32, %c: i1, %x: i32, %y: f32) {
        cf.switch %k : i32, [default: ^a(%x, %y, %k : i32, f32, i32), 1: ^b, 2: ^a(%x, %y, %k : i32, f32, i32)]
      ^a(%q: i32, %r: f32, %n: i32):
        cf.cond_br %c, ^a(%q, %r, %n : i32, f32, i32), ^b
      ^b:
        return
      ^unreachable(%v: i32, %w: f32):
        cf.br ^a(%v, %w, %k : i32, f32, i32)
    }";
    assert_is(full(text, |_| {}), expected);
}

const STRUCTURED: &str = "func.func @f(%n: index, %c: i1, %p: !src.pair) -> !src.pair {
    %0 = scf.for %i = %n to %n step %n iter_args(%a = %p) -> !src.pair {
      %chosen = scf.if %c -> !src.pair { scf.yield %a : !src.pair } else { scf.yield %p : !src.pair }
      scf.yield %chosen : !src.pair
    }
    %1 = scf.while (%a = %0) : (!src.pair) -> !src.pair {
      scf.condition(%c) %a : !src.pair
    } do {
    ^bb0(%b: !src.pair):
      %same = src.same %b : !src.pair
      scf.yield %same : !src.pair
    }
    return %1 : !src.pair
}";

#[test]
fn structured_control_flow_carries_the_parts() {
    let expected = "func.func @f(%n: index, %c: i1, %x: i32, %y: f32) -> (i32, f32) {
        %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %y) -> (i32, f32) {
          %chosen:2 = scf.if %c -> (i32, f32) { scf.yield %a, %b : i32, f32 } else { scf.yield %x, %y : i32, f32 }
          scf.yield %chosen#0, %chosen#1 : i32, f32
        }
        %1:2 = scf.while (%a = %0#0, %b = %0#1) : (i32, f32) -> (i32, f32) {
          scf.condition(%c) %a, %b : i32, f32
        } do {
        ^bb0(%d: i32, %e: f32):
          scf.yield %d, %e : i32, f32
        }
        return %1#0, %1#1 : i32, f32
    }";
    assert_is(full(STRUCTURED, |_| {}), expected);
}

#[test]
fn loops_are_lowered_and_types_converted_in_one_run() {
    let together = full(STRUCTURED, scf::ConvertScfToCf::add_to).unwrap();
    assert!(!together.contains("scf.") && !together.contains("src.") && !together.contains("cast"), "{together}");
    assert!(together.contains("cf.br ^bb1(%arg0, %arg2, %arg3 : index, i32, f32)"), "{together}");
}

#[test]
fn an_op_is_retyped_only_if_its_fields_admit_that() {
    let select = |ty: &str| {
        let text = format!("func.func @f(%c: i1, %x: {ty}) {{ %0 = arith.select %c, %x, %x : {ty}  return }}");
        full(&text, |conversion| _ = conversion.add(ConversionPattern::retype::<arith::SelectOp>()))
    };
    assert!(select("!src.int").unwrap().contains("arith.select %arg0, %arg1, %arg1 : i32"));
    let why = "the pattern 'retype' declined: its 'true_value' cannot be 2 values";
    assert_eq!(
        refusal(select("!src.pair")),
        [&illegal("arith.select"), why, "operand #1 has the illegal type '!src.pair'"]
    );

    let text = "func.func @f(%n: index) { scf.for %i = %n to %n step %n {}  return }";
    let to_float = full(text, |conversion| _ = conversion.types().one_to_one(|_: IndexType, _, _| Ok(Some(Type::F64))));
    let why = "the pattern 'structural' declined: its 'lowerBound' cannot have the type 'f64'";
    assert_eq!(refusal(to_float), [&illegal("scf.for"), why, "operand #0 has the illegal type 'index'"]);
}

#[test]
fn the_newest_rule_for_a_type_goes_first() {
    let (ir, _) = parse("");
    let mut conversion = to_arith(&ir);
    let types = conversion.types();
    types.one_to_one(|_: IntegerType, _, _| Ok(Some(Type::I64)));
    assert_eq!(types.convert(Type::I1).unwrap(), Type::I64);
    types.one_to_one(|ty: IntegerType, cx, _| Ok((ty.width(cx) == 1).then_some(Type::I1)));
    assert_eq!(types.convert_all([Type::I1, Type::I8]).unwrap(), [Type::I1, Type::I64]);
    let error = types.convert(src::PairType::new(&ir)).unwrap_err();
    assert_eq!(error.to_string(), "'!src.pair' becomes 2 types, but one is needed");
}

#[test]
fn a_failure_says_why_each_pattern_declined() {
    let text = "func.func @f(%p: !src.pair) {\n %0 = src.quadruple %p : !src.pair  return }";
    let outcome = full(text, |conversion| {
        let picky = |op: src::DoubleOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>| {
            arith::ConstantOp::index(b, 1);
            Ok(adaptor.one(op.input(b))?.into())
        };
        conversion.add(ConversionPattern::new("picky", picky).with_benefit(2)).extend(src::DIALECT.patterns());
    });
    assert_eq!(outcome.as_ref().unwrap_err().position().unwrap().line, 2);
    assert_eq!(
        refusal(outcome),
        [
            &illegal("src.double"),
            "the pattern 'picky' declined: '!src.pair' becomes 2 types, but one is needed",
            "the pattern 'src.lower_double' declined: the new 'arith.addi' would not be valid, with operands of the \
             types ('i32', 'f32', 'i32', 'f32')",
            "the pattern 'src.quadruple' made it from a 'src.quadruple'",
        ]
    );
    let why = "the pattern 'structural' declined: its size is not known";
    assert_eq!(
        refusal(full("func.func private @f(!src.opaque)", |_| {})),
        [&illegal("func.func"), why, "input #0 of its signature has the illegal type '!src.opaque'"]
    );
}

#[test]
fn a_branch_of_an_unknown_op_keeps_its_function_from_changing() {
    let text = r#"func.func @f(%x: !src.int) { "x.jump"(%x)[^a] : (!src.int) -> ()  ^a(%y: !src.int): return }"#;
    let why = "the pattern 'structural' declined: 'x.jump' is not `BranchLike`, so what it passes cannot be converted";
    assert_eq!(
        refusal(full(text, |_| {})),
        [&illegal("func.func"), why, "input #0 of its signature has the illegal type '!src.int'"]
    );
}

#[test]
fn a_return_keeps_to_a_function_that_stays() {
    let text = "func.func @f(%x: !src.int) -> !src.int { return %x : !src.int }";
    let why = "the pattern 'structural' declined: the op that it returns to is not converted";
    let outcome = full(text, |conversion| _ = conversion.target().legal::<func::FuncOp>());
    assert_eq!(refusal(outcome), [&illegal("func.return"), why, "operand #0 has the illegal type '!src.int'"]);
}

#[test]
fn only_a_partial_conversion_leaves_ops_that_no_rule_names() {
    let (mut ir, module) = parse("src.repeat 1");
    let conversion = Conversion::new(&ir);
    conversion.apply_partial(&mut ir, module).unwrap();
    let outcome = conversion.apply_full(&mut ir, module).map(|()| String::new());
    assert_eq!(refusal(outcome), ["failed to legalize operation 'src.repeat'", "there is no pattern for it"]);
}

#[test]
fn legality_may_depend_on_the_op_or_cover_its_contents() {
    let is_short = |conversion: &mut Conversion<'_>| {
        conversion.target().legal_if(|op: src::RepeatOp, ir, _| op.times(ir) < 2).legal::<src::ScopeOp>();
    };
    assert_is(full("src.repeat 1", is_short), "src.repeat 1");
    let nested = "src.scope { src.repeat 2 }";
    assert_eq!(refusal(full(nested, is_short))[0], illegal("src.repeat"));
    assert_is(full(nested, |conversion| _ = conversion.target().recursively_legal::<src::ScopeOp>()), nested);
}

const MIXED: &str = "func.func @f() {
    %0 = src.make : !src.int
    %1 = src.double %0 : !src.int
    %2 = src.double %0 : !src.int
    src.use %1, %2 : !src.int, !src.int
    return
}";

fn keep_the_ends(conversion: &mut Conversion<'_>) {
    conversion.target().legal::<src::MakeOp>().legal::<src::UseOp>();
}

#[test]
fn casts_are_left_for_a_later_conversion() {
    let with_casts = "func.func @f() {
        %0 = src.make : !src.int
        %x = builtin.unrealized_conversion_cast %0 : !src.int to i32
        %a = arith.addi %x, %x : i32
        %1 = builtin.unrealized_conversion_cast %a : i32 to !src.int
        %b = arith.addi %x, %x : i32
        %2 = builtin.unrealized_conversion_cast %b : i32 to !src.int
        src.use %1, %2 : !src.int, !src.int
        return
    }";
    let (mut ir, module) = parse(MIXED);
    let mut first = to_arith(&ir);
    keep_the_ends(&mut first);
    first.apply_partial(&mut ir, module).unwrap();
    assert_is(Ok(verified(&ir, module)), with_casts);
    let allowed = full(MIXED, |conversion| {
        keep_the_ends(conversion);
        conversion.target().legal::<UnrealizedConversionCastOp>();
    });
    assert_is(allowed, with_casts);

    let mut second = to_arith(&ir);
    second.target().legal_if_converted::<src::MakeOp>().legal_if_converted::<src::UseOp>();
    second.add(ConversionPattern::retype::<Op>()).apply_partial(&mut ir, module).unwrap();
    ReconcileUnrealizedCasts.run(&mut ir, module).unwrap();
    let expected = "func.func @f() {
        %x = src.make : i32
        %a = arith.addi %x, %x : i32
        %b = arith.addi %x, %x : i32
        src.use %a, %b : i32, i32
        return
    }";
    assert_is(Ok(verified(&ir, module)), expected);
    assert_is(full(with_casts, |conversion| *conversion = second), expected);
}

#[test]
fn materializations_take_the_place_of_casts() {
    let helpers = "func.func private @wrap(i32) -> !src.int  func.func private @unwrap(!src.int) -> i32";
    let outcome = full(&format!("{helpers} {MIXED}"), |conversion| {
        keep_the_ends(conversion);
        conversion.target().legal::<func::FuncOp>();
        let types = conversion.types();
        types.materialize_source(|b, values, ty| Some(func::CallOp::build(b, values, "wrap", &[ty]).results(b)[0]));
        types.materialize_target(|b, value, to| {
            Some(func::CallOp::build(b, &[value], "unwrap", to).results(b).to_vec())
        });
        types.materialize_source(|b, _, _| {
            arith::ConstantOp::index(b, 0);
            None
        });
    });
    let expected = "func.func @f() {
        %0 = src.make : !src.int
        %x = call @unwrap(%0) : (!src.int) -> i32
        %a = arith.addi %x, %x : i32
        %1 = call @wrap(%a) : (i32) -> !src.int
        %b = arith.addi %x, %x : i32
        %2 = call @wrap(%b) : (i32) -> !src.int
        src.use %1, %2 : !src.int, !src.int
        return
    }";
    assert_is(outcome, &format!("{helpers} {expected}"));
}

#[test]
fn a_cast_that_nothing_materializes_fails_a_full_conversion() {
    let error = full(MIXED, keep_the_ends).unwrap_err();
    let message = "failed to legalize unresolved materialization from ('!src.int') to ('i32') that remained live after \
                   conversion";
    assert_eq!((error.message(), error.notes()[0].message()), (message, "see existing live user here"));

    let wrong = full(MIXED, |conversion| {
        keep_the_ends(conversion);
        conversion.types().materialize_target(|b, _, _| Some(vec![arith::ConstantOp::index(b, 0).result(b)]));
    });
    assert_eq!(refusal(wrong), ["a materialization gave ('index') in place of ('i32')"]);
}

#[test]
fn a_pattern_converts_its_own_ops_only_as_deep_as_it_asks() {
    let calls = Cell::new(0);
    let count_down = |op: src::RepeatOp, _: &Adaptor<'_>, b: &mut Builder<'_>| {
        calls.set(calls.get() + 1);
        if op.times(b) > 0 {
            src::RepeatOp::build(b, op.times(b) - 1);
        }
        Ok(Rewrite::ERASE)
    };
    let run = |depth| {
        let pattern = ConversionPattern::new("count_down", count_down).with_recursion(depth);
        full("src.repeat 2", |conversion| _ = conversion.add(pattern))
    };
    assert_is(run(2), "");
    assert_eq!(calls.get(), 3);
    assert_eq!(
        refusal(run(1))[1],
        "the pattern 'count_down' declined: it has led to this op, and is not applied again"
    );

    let idle = ConversionPattern::new("idle", |_: src::RepeatOp, _, _| Ok(Rewrite::DONE));
    assert_eq!(refusal(full("src.repeat 2", |conversion| _ = conversion.add(idle)))[0], illegal("src.repeat"));
}

#[test]
fn a_pattern_that_fails_or_breaks_the_rules_is_named() {
    let edits = ConversionPattern::new("edits", |op: src::RepeatOp, _, b| {
        op.set_times(b, 0);
        Err("too late".into())
    });
    let outcome = full("src.repeat 2", |conversion| _ = conversion.add(edits));
    assert_eq!(refusal(outcome), ["the pattern 'edits' changed the IR, and then declined: too late"]);

    let fails = ConversionPattern::new("fails", |op: src::RepeatOp, _, b| Err(op.error(b, "is wrong").into()));
    let error = full("src.repeat 2", |conversion| _ = conversion.add(fails)).unwrap_err();
    assert_eq!((error.message(), error.notes()[0].message()), ("'src.repeat' op is wrong", "in the pattern 'fails'"));

    let short = ConversionPattern::new("short", |_: src::MakeOp, _, _| Ok(Rewrite::values(&[])));
    let error = full("%0:2 = src.make : !src.int, !src.pair", |conversion| _ = conversion.add(short)).unwrap_err();
    assert!(error.message().ends_with("which become 3 values, but is replaced with 0"), "{error}");
    assert_eq!(error.notes()[0].message(), "in the pattern 'short'");
}

#[test]
fn an_op_with_no_pattern_may_be_erased_by_that_of_its_user() {
    let fuse = ConversionPattern::new("fuse", |op: src::UseOp, _, b| {
        let maker = op.used(b)[0].defining_op(b).unwrap();
        op.erase(b)?;
        maker.erase(b)?;
        Ok(Rewrite::DONE)
    });
    assert_is(full("%0 = src.make : i8  src.use %0 : i8", |conversion| _ = conversion.add(fuse)), "");
}

#[test]
fn cycles_in_a_graph_region_are_converted() {
    let text = "%0 = src.double %1 : !src.int  %1 = src.double %0 : !src.int  %2 = src.same %2 : !src.int";
    assert_is(full(text, |_| {}), "%0 = arith.addi %1, %1 : i32  %1 = arith.addi %0, %0 : i32");
}

#[test]
fn changing_types_needs_a_cast_op() {
    let mut ir = Ir::new(&Context::new([src::DIALECT, arith::DIALECT]));
    let scope = tomlir::text::parse(&mut ir, "src.scope { %0 = src.constant 1  src.use %0 : !src.int }").unwrap();
    let error = to_arith(&ir).apply_full(&mut ir, scope).unwrap_err();
    assert_eq!(error.message(), "types cannot be converted unless an op with the trait `UnrealizedCast` is loaded");
}

#[test]
fn a_trace_says_what_became_of_each_op() {
    let (mut ir, module) = parse("src.repeat 0\nsrc.repeat 1");
    let mut conversion = Conversion::new(&ir);
    conversion.add(ConversionPattern::new("drop_idle", |op: src::RepeatOp, _, b| {
        if op.times(b) == 0 { Ok(Rewrite::ERASE) } else { Err("it repeats".into()) }
    }));
    ir.trace_patterns(true);
    let (outcome, remarks) = ir.cx().collect_diagnostics(|| conversion.apply_partial(&mut ir, module));
    outcome.unwrap();
    assert_eq!(
        remarks.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "in.mlir:1:1: remark: 'src.repeat' is rewritten by 'drop_idle'",
            "in.mlir:2:1: remark: 'src.repeat' is left as it is\nnote: 'drop_idle' does not apply: it repeats",
        ]
    );
}

#[test]
fn a_misspelt_conversion_is_refused() {
    let error = src::DIALECT.conversion_patterns("to_airth").unwrap_err();
    assert_eq!(error.message(), r#"the dialect 'src' has no conversion "to_airth", only {"other", "to_arith"}"#);
}

#[test]
fn asking_the_adaptor_for_what_is_no_operand_is_an_error() {
    let outcome = full("%0 = src.constant 3", |conversion| {
        let wrong = ConversionPattern::for_name("src.constant", |op, adaptor, b| {
            Ok(Rewrite::values(adaptor.many(op.results(b)[0])?))
        });
        conversion.add(wrong.with_benefit(9));
    });
    assert!(refusal(outcome)[0].starts_with("the adaptor was asked for a value that is no operand of the root"));
}

#[test]
fn a_failure_names_the_type_that_is_illegal() {
    for (text, place) in [
        (r#"%0 = src.constant 1  "a.b"(%0) : (!src.int) -> ()"#, "operand #0"),
        (r#"%0:2 = "a.b"() : () -> (i1, !src.int)"#, "result #1"),
        (
            r#""a.b"() ({ ^entry(%x: !src.int): "a.c"() : () -> () }) : () -> ()"#,
            "argument #0 of block #0 in region #0",
        ),
        ("func.func private @f(i1, !src.int, !src.opaque)", "input #1 of its signature"),
        ("func.func private @f() -> (!src.int, !src.opaque)", "result #0 of its signature"),
    ] {
        assert_eq!(refusal(full(text, |_| {})).pop().unwrap(), format!("{place} has the illegal type '!src.int'"));
    }
}

#[test]
fn a_pattern_must_give_as_many_values_as_a_type_becomes() {
    for count in [1, 3] {
        let miscount = ConversionPattern::new("miscount", move |_: src::MakeOp, _, b| {
            Ok(Rewrite::values(&vec![arith::ConstantOp::index(b, 0).result(b); count]))
        });
        let error = full("%0 = src.make : !src.pair", |conversion| _ = conversion.add(miscount)).unwrap_err();
        let words = "'src.make' op has results of the types ('!src.pair'), which become 2 values";
        assert_eq!(error.message(), format!("{words}, but is replaced with {count}"));
        assert_eq!(error.notes()[0].message(), "in the pattern 'miscount'");
    }
}
