//! The options of the pattern driver, what it reports, and its trace.

use tomlir::rewrite::{Driver, Failure, Pattern, Patterns};
use tomlir::{Builder, Context, Ir, Op, Rewrite};
use tomlir_dialects::arith::{AddIOp, MulIOp, SubIOp};

mod calc {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "calc"

        [ops]
        neg = { operands = ["input: AnyType"], results = ["output: AnyType"] }
        mix = { operands = ["left: AnyType", "right: AnyType"], results = ["output: AnyType"] }

        [patterns]
        of_neg = { match = "mix(neg($x), $x)", replace = "$x", benefit = 5 }
        by_one = { match = "mix($x, const(1))", replace = "$x", benefit = 4 }
        of_float = { match = "mix($x: AnyFloat, _)", replace = "$x", benefit = 3 }
        if_alone = { match = "mix($x, $y)", where = ["!is_unused($x)", "has_one_use($y)"], replace = "$x", benefit = 2 }
        second = { match = "mix(_, $y)", replace = "$y", benefit = 1 }
        "#
    );
}

fn read(body: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[calc::DIALECT]].concat()));
    let module = tomlir::text::parse(&mut ir, &format!("func.func @f(%x: i32) -> i32 {{\n{body}\n}}")).unwrap();
    (ir, module)
}

/// The ops of the function, without their dialects.
fn ops(ir: &Ir, module: Op) -> String {
    module.verify(ir).unwrap();
    module.walk(ir).skip(2).map(|op| op.name(ir).as_str(ir).split_once('.').unwrap().1).collect::<Vec<_>>().join(" ")
}

fn multiply(op: AddIOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (left, right) = (op.lhs(b), op.rhs(b));
    Ok(MulIOp::build(b, left, right).into())
}

fn subtract(op: MulIOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (left, right) = (op.lhs(b), op.rhs(b));
    Ok(SubIOp::build(b, left, right).into())
}

#[test]
fn each_kind_of_simplification_can_be_turned_off() {
    let body = "%dead = arith.muli %x, %x : i32  %zero = arith.constant 0 : i32  %sum = arith.addi %x, %zero : i32
                return %sum : i32  ^unreachable: return %x : i32";
    let after = |mut driver: Driver<'_>| {
        let (mut ir, module) = read(body);
        let report = driver.run(&mut ir, module).unwrap();
        (ops(&ir, module), report.has_changed())
    };
    let keeping = || Driver::new().erase_dead_code(false);
    assert_eq!(after(Driver::new()), ("return".into(), true));
    assert_eq!(after(Driver::new().fold(false)), ("constant addi return".into(), true));
    assert_eq!(after(keeping()), ("constant muli return return".into(), true));
    assert_eq!(after(keeping().fold(false).hoist_constants(false)), ("muli constant addi return return".into(), false));
}

#[test]
fn no_pattern_is_tried_in_an_unreachable_block_that_stays() {
    let (mut ir, module) =
        read("%a = arith.addi %x, %x : i32  return %a : i32  ^dead: %b = arith.addi %a, %b : i32  return %b : i32");
    Driver::new().erase_dead_code(false).pattern("multiply", multiply).run(&mut ir, module).unwrap();
    assert_eq!(ops(&ir, module), "muli return addi return");
}

#[test]
fn one_walk_leaves_new_ops_alone_and_says_that_it_has_not_converged() {
    let (mut ir, module) = read("%a = arith.addi %x, %x : i32  return %a : i32");
    let mut driver =
        Driver::new().fold(false).one_walk(true).pattern("multiply", multiply).pattern("subtract", subtract);
    for (expected, rewrites) in [("muli return", 1), ("subi return", 1), ("subi return", 0)] {
        let report = driver.run(&mut ir, module).unwrap();
        assert_eq!(
            (&*ops(&ir, module), report.rewrites(), report.has_converged()),
            (expected, rewrites, rewrites == 0)
        );
    }
}

#[test]
fn converging_takes_a_round_that_changes_nothing() {
    for (rounds, has_converged) in [(1, false), (2, true)] {
        let (mut ir, module) = read("%a = arith.addi %x, %x : i32  return %a : i32");
        let report = Driver::new().max_rounds(rounds).pattern("multiply", multiply).run(&mut ir, module).unwrap();
        assert_eq!((report.has_changed(), report.has_converged()), (true, has_converged));
    }
}

#[test]
fn a_pattern_can_borrow_and_is_tried_by_its_benefit_in_either_direction() {
    for (is_top_down, expected) in [(true, [2, 3]), (false, [3, 2])] {
        let (mut ir, module) = read("%a = arith.addi %x, %x : i32\n%b = arith.addi %a, %a : i32  return %b : i32");
        let (shared, mut lines) = (Patterns::default().with(Pattern::fallible("multiply", multiply)), Vec::new());
        let watch = |op: AddIOp, b: &mut Builder<'_>| {
            lines.push(op.error(b, "").position().unwrap().line);
            Err("it only watches".into())
        };
        let driver = Driver::new().top_down(is_top_down).patterns(&shared);
        driver.pattern_with_benefit("watch", 2, watch).run(&mut ir, module).unwrap();
        assert_eq!((&*ops(&ir, module), &*lines), ("muli muli return", &expected[..]));
    }
}

#[test]
fn an_error_stops_the_driver_and_names_the_pattern_and_the_place() {
    let (mut ir, module) = read("%a = arith.addi %x, %x : i32\n%b = arith.xori %a, %x : i32  return %b : i32");
    let refuse = Pattern::fallible("refuse", |_: MulIOp, _| Err(tomlir::Diagnostic::error("no multiplier").into()));
    let patterns = Patterns::default().with(Pattern::fallible("multiply", multiply)).with(refuse);
    let error = patterns.apply(&mut ir, module).unwrap_err();
    assert_eq!((error.message(), error.position().unwrap().line), ("no multiplier", 2));
    assert_eq!(error.notes()[0].message(), "in the pattern 'refuse'");
    assert_eq!(ops(&ir, module), "muli xori return");
}

fn trace(body: &str, patterns: &Patterns) -> Vec<String> {
    let (mut ir, module) = read(body);
    let cx = ir.cx();
    cx.trace_patterns(true);
    let (_, remarks) =
        cx.collect_diagnostics(|| Driver::new().one_walk(true).patterns(patterns).run(&mut ir, module).unwrap());
    let with_notes = remarks.iter().flat_map(|remark| std::iter::once(remark).chain(remark.notes()));
    with_notes.map(|line| line.message().to_owned()).collect()
}

#[test]
fn the_trace_says_which_part_of_a_declared_pattern_did_not_match() {
    let body = r#"%two = arith.constant 2 : i32
        %n = "calc.neg"(%x) : (i32) -> i8
        %m = "calc.mix"(%n, %two) : (i8, i32) -> i32
        %k = "calc.mix"(%two, %n) : (i32, i8) -> i32
        return %m : i32"#;
    let expected = [
        "'calc.mix' is rewritten by 'calc.second'",
        "'calc.of_neg' does not apply: 'input' of 'calc.neg' is not 'right'",
        "'calc.by_one' does not apply: the constant at 'right' is not the value that the pattern asks for",
        "'calc.of_float' does not apply: 'left' is not floating-point",
        "'calc.if_alone' does not apply: condition 2 of `where` does not hold",
        "'calc.mix' is rewritten by 'calc.if_alone'",
        "'calc.of_neg' does not apply: 'left' is not a result of 'calc.neg'",
        "'calc.by_one' does not apply: 'right' is not a constant",
        "'calc.of_float' does not apply: 'left' is not floating-point",
    ];
    assert_eq!(trace(body, &calc::DIALECT.patterns()), expected);
}

#[test]
fn the_trace_has_folds_dead_ops_and_the_reasons_of_patterns_in_rust() {
    let body =
        "%dead = arith.muli %x, %x : i32  %a = arith.andi %x, %x : i32  %b = arith.addi %a, %a : i32  return %b : i32";
    let silent = Pattern::new("silent", |_: AddIOp, _| None);
    let frank = Pattern::fallible("frank", |_: AddIOp, _| Err(format!("{} is too few", 2).into()));
    let expected = [
        "'arith.muli' is dead, and is erased",
        "'arith.andi' is folded",
        "'arith.addi' is left as it is",
        "'silent' does not apply: it gave no reason",
        "'frank' does not apply: 2 is too few",
    ];
    assert_eq!(trace(body, &Patterns::default().with(silent).with(frank)), expected);
}
