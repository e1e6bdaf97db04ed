//! The generated tests find instances that meet constraints and checks, and one that breaks each check.

use tomlir::Diagnostic;
use tomlir::testing::{Report, Suite};

use super::load;

fn suite(spec: &str) -> Suite {
    Suite::new(load(spec), &[])
}

fn messages(diagnostics: &[Diagnostic]) -> Vec<&str> {
    diagnostics.iter().map(Diagnostic::message).collect()
}

/// Each check was broken, and gave an error with the words that are expected of it.
#[track_caller]
fn assert_refusals(report: &Report, expected: &[&str]) {
    assert_eq!(messages(report.warnings()), [""; 0]);
    let found = messages(report.refusals());
    assert_eq!(found.len(), expected.len(), "{found:?}");
    assert!(found.iter().zip(expected).all(|(found, expected)| found.contains(expected)), "{found:?}");
}

/// Tests an op with these fields, whose checks have their numbers for messages. Gives the text of its instances.
#[track_caller]
fn assert_solved(fields: &str, checks: &[&str]) -> String {
    let numbers: Vec<_> = (0..checks.len()).map(|index| format!("breaks {index}")).collect();
    let tables =
        checks.iter().zip(&numbers).map(|(rule, number)| format!("{{ rule = '{rule}', message = '{number}' }},"));
    let suite = suite(&format!("ops.op.checks = [{}]\n{fields}", tables.collect::<String>()));
    assert_refusals(&suite.report_op("op").unwrap(), &numbers.iter().map(String::as_str).collect::<Vec<_>>());
    suite.instances().concat()
}

#[test]
fn types_are_built_from_their_constraints() {
    for (constraint, expected) in [
        ("I<77>", "i77"),
        ("TypeOfDialect<\"hw\">", "!hw.x"),
        ("TensorOf<UI32>", "tensor<4xui32>"),
        ("TensorRankOf<[Complex<F80>], [6]>", "tensor<6x6x6x6x6x6xcomplex<f80>>"),
        ("VectorOfLengthAndType<[24], [TF32]>", "vector<24xtf32>"),
        ("ScalableVectorOfRankAndLengthAndType<[2], [16], [I16]>", "vector<1x[16]xi16>"),
        ("FixedVectorOfShapeAndType<[3, 5], [SI<3>]>", "vector<3x5xsi3>"),
        ("UnrankedMemRefOf<UnsignedIntOfWidths<[12, 24]>>", "memref<*xui12>"),
    ] {
        let instances = assert_solved(&format!("ops.op.operands = ['x: {constraint}']"), &[]);
        assert!(instances.contains(expected), "{constraint}: {instances}");
    }
}

#[test]
fn attributes_are_built_from_their_constraints() {
    for (constraint, expected) in [
        ("ConfinedAttr<I32Attr, [IntMinValue<1000>, IntPowerOf2]>", "1024 : i32"),
        ("ConfinedAttr<DenseI16ArrayAttr, [DenseArrayCount<5>]>", "array<i16: 1, 2, 3, 4, 5>"),
        ("ConfinedAttr<StrArrayAttr, [ArrayCount<3>]>", r#"["name", "name", "name"]"#),
        ("AttrOfDialect<\"hw\">", "#hw.x"),
        ("RankedI64ElementsAttr<[3, 2]>", "dense<1> : tensor<3x2xi64>"),
        ("TypeAttrOf<MemRefOf<UI<9>>>", "memref<4xui9>"),
    ] {
        let instances = assert_solved(&format!("ops.op.attributes = ['x: {constraint}']"), &[]);
        assert!(instances.contains(expected), "{constraint}: {instances}");
    }
}

#[test]
fn an_attribute_takes_the_type_that_a_relation_asks_for() {
    let instances = assert_solved(
        "types.handle = {}
        ops.op.attributes = ['value: TypedAttr']
        ops.op.results = ['result: HandleType']
        ops.op.traits = ['AllTypesMatch<value, result>']",
        &[],
    );
    assert!(instances.contains(r#"value = "name" : !t.handle"#), "{instances}");
}

#[test]
fn checks_steer_counts_ranks_and_lists() {
    assert_solved(
        "ops.op.operands = ['source: AnyRankedTensor', 'indices: Variadic<Index>']",
        &["rank(source) == 5", "len(indices) == rank(source)"],
    );
    assert_solved(
        r#"ops.op.operands = ["input: AnyStaticShapeTensor"]
        ops.op.attributes = ["axes: I64ArrayAttr"]
        ops.op.results = [{ name = "out", is = "AnyTensor", type = "with_shape(input, [shape(input)[a] for a in axes])" }]"#,
        &[
            "rank(input) >= 3",
            "len(axes) == rank(input)",
            "all([0 <= a < rank(input) for a in axes])",
            "distinct(axes)",
            "axes != range(len(axes))",
        ],
    );
}

#[test]
fn checks_steer_sizes_elements_numbers_and_strings() {
    assert_solved(
        "ops.op.operands = ['a: AnyStaticShapeTensor']\nops.op.results = ['b: AnyStaticShapeTensor']",
        &[
            "rank(b) == rank(a) + 1",
            "product(shape(a)) == 24",
            "product(shape(b)) == product(shape(a))",
            "bit_width(element_type(a)) == 2 * bit_width(element_type(b))",
        ],
    );
    let instances = assert_solved(
        "ops.op.attributes = ['low: I64Attr', 'high: I64Attr', 'mode: StrAttr']",
        &["low > 500", "high == low + 7", r#"mode in ["wrap", "clamp"]"#],
    );
    assert!(instances.contains("\"wrap\"") || instances.contains("\"clamp\""), "{instances}");
}

#[test]
fn checks_steer_regions() {
    let instances = assert_solved(
        "ops.op.operands = ['inputs: Variadic<AnyRankedTensor>']\nops.op.regions = ['body: SizedRegion<1>']",
        &["len(inputs) > 0", "arguments(body) == [element_type(t) for t in inputs]", "yields(body) == [I1]"],
    );
    assert!(instances.contains("(i1) -> ()"), "{instances}");
    assert_solved("ops.op.regions = ['body: SizedRegion<3>']", &[]);
}

#[test]
fn a_parent_meets_its_own_checks() {
    let parent = "ops.outer = { attributes = ['n: I64Attr'], regions = ['body: AnyRegion'], checks = ['n == 99'] }";
    let instances = assert_solved(&format!("ops.op.traits = ['HasParent<outer>']\n{parent}"), &[]);
    assert!(instances.contains("\"t.op\"") && instances.contains("n = 99"), "{instances}");
}

#[test]
fn types_and_attributes_meet_and_break_their_checks() {
    let suite = suite(
        r#"types.bank = { parameters = ["rows: u32", "ports: List<i64>"], checks = ["rows == 100", "len(ports) == 3"], format = "`<` $rows `:` $ports `>`" }
        attributes.span = { parameters = ["low: i64", "high: i64"], checks = ["high - low > 40"], format = "`<` $low `,` $high `>`" }
        ops.op = { operands = ["bank: BankType"], attributes = ["span: SpanAttr"], checks = ["sum(bank.ports) == span.low"] }"#,
    );
    assert_refusals(&suite.report_op("op").unwrap(), &["sum(bank.ports) == span.low"]);
    assert_refusals(&suite.report_rest(&["op"]).unwrap(), &["rows == 100", "len(ports) == 3", "high - low > 40"]);
}

#[test]
fn a_check_that_later_ones_rely_on_is_broken_with_them() {
    assert_solved("ops.op.attributes = ['sizes: DenseI64ArrayAttr']", &["len(sizes) > 0", "sizes[0] > 0"]);
}

#[test]
fn a_check_that_cannot_be_broken_is_a_warning() {
    let suite = suite(
        "ops.op = { attributes = ['n: I64Attr'], checks = ['n > 5', 'n > 2'] }
        types.void = { parameters = ['n: i64'], checks = ['n != n'], format = '`<` $n `>`' }",
    );
    let report = suite.report_op("op").unwrap();
    assert_eq!(messages(report.refusals()), ["'t.op' op failed to verify that n > 5"]);
    assert_eq!(messages(report.warnings()), ["found no instance of 't.op' that breaks the check 'n > 2'"]);
    let report = suite.report_rest(&["op"]).unwrap();
    assert_eq!(messages(report.warnings()), ["found no instance of '!t.void' that meets its checks"]);
}

#[test]
fn a_search_that_fails_names_the_check_and_an_example_settles_it() {
    let spec = "[ops.op]\nattributes = ['n: I64Attr']\nchecks = ['n > 0', 'n * 7919 % 1000003 == 123456']\n";
    let error = suite(spec).test_op("op").unwrap_err().to_string();
    assert!(error.contains("stopped by the check 'n * 7919 % 1000003 == 123456' of 't.op'"), "{error}");
    assert!(error.contains("add an example to the `examples`"), "{error}");

    let n = (1..1_000_003_i64).find(|n| n * 7919 % 1_000_003 == 123_456).unwrap();
    let report = suite(&format!("{spec}examples = ['\"t.op\"() <{{n = {n}}}> : () -> ()']")).report_op("op").unwrap();
    assert_refusals(&report, &["n > 0", "== 123456"]);
}

#[test]
fn the_search_is_repeatable() {
    let solve = || assert_solved("ops.op.attributes = ['xs: DenseI64ArrayAttr']", &["sum(xs) == 37", "len(xs) == 4"]);
    assert_eq!(solve(), solve());
}
