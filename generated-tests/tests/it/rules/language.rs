//! What each operator and function gives.

use super::{load, read, refusal};

pub(super) const FIELDS: &str = r#"
    [enums.Mode]
    cases = ["up", "down"]
    [enums.Hints]
    flags = true
    cases = ["cold", "rare"]
    [ops.end]
    operands = ["x: AnyType"]
    traits = ["Terminator"]
    [ops.a]
    operands = ["m: AnyMemRef", "d: AnyTensor", "u: AnyTensor", "s: AnyType", "xs: Variadic<AnyType>"]
    attributes = [
        "n: I64Attr", "ns: DenseI64ArrayAttr", "names: StrArrayAttr", "mode: Mode", "hints: Hints",
        "f: TypeAttrOf<FunctionType>", "any: AnyAttr", "flag: UnitAttr", "absent: Optional<I64Attr>", "two: I32Attr = 2",
    ]
    regions = ["body: AnyRegion", "empty: AnyRegion"]
"#;

const OP: &str = r#"func.func @f(%m: memref<2x3xf32>, %d: tensor<?x3xi8>, %u: tensor<*xf32>, %s: i16, %i: index) {
    "t.a"(%m, %d, %u, %s, %i, %s) <{
        n = -7, ns = array<i64: 2, 0, 1>, names = ["x", "y"], mode = #t.mode<up>, hints = #t.hints<cold>,
        f = (i1, f32) -> (), any = 5 : i8
    }> ({ ^bb0(%a: f16): "t.end"(%a) : (f16) -> () }, {}) : (memref<2x3xf32>, tensor<?x3xi8>, tensor<*xf32>, i16, index, i16) -> ()
    return
}"#;

fn with_check(rule: &str, message: &str) -> tomlir::Dialect {
    load(&format!("{FIELDS}checks = [{{ rule = \"{rule}\", message = \"{message}\" }}]"))
}

#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for (rule, expected) in cases {
        let message = refusal(with_check("false", &format!("{{{rule}}}")), OP);
        assert_eq!(message.strip_prefix("'t.a' op "), Some(*expected), "{rule}");
    }
}

#[test]
fn arithmetic_is_pythons() {
    assert_values(&[
        ("1 + 2 * 3 - -4", "11"),
        ("(1 + 2) * 0x10", "48"),
        ("[n / 2, n % 2, 7 / -2, 7 % -2, 6 / 2, 6 % 2]", "[-4, 1, -4, -1, 3, 0]"),
        ("[n < 0 <= two, 1 < two < 2, two >= 2, two > 2, two != 2]", "[true, false, true, false, false]"),
        ("not 1 == 2 and false or true", "true"),
        ("1 if n > 0 else 2 if flag else 3", "3"),
        ("any + 1", "6"),
        ("[-9223372036854775808 + 1, DYNAMIC]", "[-9223372036854775807, ?]"),
    ]);
}

#[test]
fn lists() {
    assert_values(&[
        ("ns + [len(ns)]", "[2, 0, 1, 3]"),
        ("[ns[0], ns[-1]]", "[2, 1]"),
        ("[ns[1:], ns[:-1], ns[2:1], ns[-9:9]]", "[[0, 1], [2, 0], [], [2, 0, 1]]"),
        ("[[i * j for j in range(i)] for i in range(1, 4) if i != 2]", "[[0], [0, 3, 6]]"),
        ("[sum(ns), product([2, 3]), min(ns), max(n, 4), sum([]), product([])]", "[3, 6, 0, 4, 0, 1]"),
        (
            "[distinct(ns), distinct(ns + [0]), distinct([[1], [2]]), distinct([[1], [1]])]",
            "[true, false, true, false]",
        ),
        ("[1 in ns, 3 not in ns, 'y' in names, 3 in range(3), -1 in range(-1, 0)]", "[true, true, true, false, true]"),
        ("[all([]), any([]), all([true, false]), any([false, true])]", "[true, false, false, true]"),
    ]);
}

#[test]
fn fields() {
    assert_values(&[
        ("xs", "[index, i16]"),
        ("len(operands) + len(results)", "6"),
        ("arguments(body) + yields(body)", "[f16, f16]"),
        (
            "[present(body), present(empty), present(absent), present(two), present(flag), flag]",
            "[true, false, false, true, false, false]",
        ),
        ("f.inputs[1]", "f32"),
        (
            "[mode == up, down == mode, mode in [down, 'up'], cold in hints, rare in hints]",
            "[true, false, true, true, false]",
        ),
        ("mode", "up"),
        ("names", "[x, y]"),
        ("type(any)", "i8"),
    ]);
}

#[test]
fn types() {
    assert_values(&[
        ("[rank(m), dynamic_count(d), bit_width(s), bit_width(element_type(m))]", "[2, 1, 16, 32]"),
        ("shape(m)", "[2, 3]"),
        (
            "[with_shape(m, ns[:1]), with_shape(u, shape(d)), with_shape(d, shape(u))]",
            "[memref<2xf32>, tensor<?x3xf32>, tensor<*xi8>]",
        ),
        (
            "[with_element_type(d, I<4>), with_element_type(s, F64), i1_like(d)]",
            "[tensor<?x3xi4>, f64, tensor<?x3xi1>]",
        ),
        ("[is(d, TensorOf<I8>), is(s, AnyFloat), is(any, I8Attr), s == I16]", "[true, false, true, true]"),
    ]);
}

#[test]
fn an_unknown_decides_nothing() {
    assert_values(&[
        ("shape(d)", "[?, 3]"),
        (
            "[rank(u), shape(d)[0] + 1, absent, sum(shape(d)), len(shape(u)), len(arguments(empty))]",
            "[?, ?, ?, ?, ?, ?]",
        ),
        ("[absent > 0 and false, absent > 0 and true, absent > 0 or true, not absent > 0]", "[false, ?, true, ?]"),
        ("[shape(d) == [5, 3], shape(d) == [5, 4], shape(d) == [5]]", "[?, false, false]"),
        ("[all([absent > 0, false]), any([absent > 0, true]), all([absent > 0, true])]", "[false, true, ?]"),
        ("[3 in shape(d), 4 in shape(d), distinct(shape(d)), distinct(shape(d) + [3])]", "[true, ?, ?, false]"),
        ("[known(size) for size in shape(d)]", "[false, true]"),
        ("[size for size in shape(d) if size > 1]", "?"),
        ("absent == 0 or 1 / 0 == 1", "?"),
    ]);
    assert!(read(with_check("rank(u) == 9", "refused"), OP).is_ok());
}

#[test]
fn a_failure_says_what_happened() {
    for (rule, reason) in [
        ("9223372036854775807 + two > 0", "integer overflow"),
        ("(-9223372036854775807 - 1) / -1 > 0", "integer overflow"),
        ("two % 0 == 0", "division by zero"),
        ("ns[3] == 0", "index 3 is out of range for a list of 3"),
        ("rank(s) == 0", "'i16' has no shape"),
        ("bit_width(xs[0]) == 0", "'index' has no bit width"),
        ("len(range(9223372036854775807)) > 0", "the rule takes too many steps"),
        ("len([range(9000) + [i] for i in range(9000)]) > 0", "the rule takes too many steps"),
    ] {
        assert_eq!(refusal(with_check(rule, "unused"), OP), format!("'t.a' op failed to verify that {rule}: {reason}"));
    }
    assert!(read(with_check("two in range(9223372036854775807)", "refused"), OP).is_ok());
}

#[test]
fn a_long_list_gets_the_steps_that_it_needs() {
    let dialect = load(
        "[ops.a]\nattributes = ['ns: DenseI64ArrayAttr']\nchecks = ['distinct(ns) and all([ns[i] == i for i in range(len(ns))])']",
    );
    let numbers: Vec<_> = (0..50_000).map(|number| number.to_string()).collect();
    read(dialect, &format!("\"t.a\"() <{{ns = array<i64: {}>}}> : () -> ()", numbers.join(", "))).unwrap();
}

#[test]
fn a_message_can_have_braces() {
    assert_eq!(refusal(with_check("false", "{{n}} is { n }"), OP), "'t.a' op {n} is -7");
}

#[test]
fn checks_run_in_order_and_on_each_terminator() {
    let dialect = load(
        r#"[traits.Few]
        parameters = ["of: fields", "most: int"]
        checks = [{ rule = "len(of) <= most", message = "has over {most}" }]
        [templates.base]
        checks = [{ rule = "len(xs) < 2", message = "has two" }]
        [ops.a]
        extends = ["base"]
        operands = ["xs: Variadic<AnyType>"]
        regions = ["body: AnyRegion"]
        traits = ["Few<[xs], 2>"]
        checks = [{ rule = "len(xs) < 1", message = "has one" }, { rule = "yields(body) == []", message = "yields {yields(body)}" }]
        [ops.end]
        operands = ["xs: Variadic<AnyType>"]
        traits = ["Terminator"]"#,
    );
    let with = |count| {
        let (values, types) = (vec!["%x"; count].join(", "), vec!["i8"; count].join(", "));
        let body = r#""t.end"() : () -> () ^bb1: "t.end"(%x) : (i8) -> ()"#;
        refusal(
            dialect,
            &format!("func.func @f(%x: i8) {{ \"t.a\"({values}) ({{ {body} }}) : ({types}) -> () return }}"),
        )
    };
    assert_eq!(
        [3, 2, 1, 0].map(with),
        ["has over 2", "has two", "has one", "yields [i8]"].map(|text| format!("'t.a' op {text}"))
    );
}

#[test]
fn a_message_can_spread_a_list() {
    assert_values(&[("*ns", "2, 0, 1"), ("*[shape(d), []]", "[?, 3], []"), ("*shape(u)", "?")]);
}

#[test]
fn a_message_can_name_the_first_item_that_fails() {
    for (rule, message, expected) in [
        ("all([ns[i] > 1 for i in range(3)])", "#{i} of {len(ns)} is {ns[i]}", "#1 of 3 is 0"),
        ("all([x > 1 for x in ns if x != 0])", "{x}", "1"),
        ("all([x > 1 for x in ns])", "{[y + 1 for y in ns]} {[x + y for y in ns]}", "[3, 1, 2] [2, 0, 1]"),
        ("all([size > 4 for size in shape(d)])", "{size}", "3"),
    ] {
        assert_eq!(refusal(with_check(rule, message), OP), format!("'t.a' op {expected}"));
    }
}

#[test]
fn an_error_can_leave_out_the_name_of_the_op() {
    let dialect = load(&format!("{FIELDS}checks = [{{ rule = 'n == DYNAMIC', message = 'bare', prefix = false }}]"));
    assert_eq!(refusal(dialect, OP), "bare");
}

#[test]
fn a_check_sees_its_parent_and_its_successors() {
    let dialect = load(
        r#"[ops.outer]
        results = ["rs: Variadic<AnyType>"]
        regions = ["body: AnyRegion"]
        [ops.jump]
        successors = ["first: AnySuccessor", "rest: Variadic<AnySuccessor>"]
        traits = ["Terminator"]
        checks = [{ rule = "len(rest) == len(parent_results)", message = "{len(rest)} for {parent_results}" }]"#,
    );
    let text =
        r#"%r = "t.outer"() ({ "t.jump"()[^b, ^b] : () -> () ^b: "t.jump"()[^b, ^b, ^b] : () -> () }) : () -> i8"#;
    assert_eq!(refusal(dialect, text), "'t.jump' op 2 for [i8]");
}

#[test]
fn symbols_of_a_layout() {
    let dialect =
        load("[ops.b]\nresults = ['m: AnyMemRef']\nchecks = [{ rule = 'false', message = '{symbol_count(m)}' }]");
    for (layout, count) in [("", 0), (", strided<[?], offset: ?>", 2), (", affine_map<(i)[n] -> (i + n)>", 1)] {
        let text = format!(r#"%m = "t.b"() : () -> memref<4xf32{layout}>"#);
        assert_eq!(refusal(dialect, &text), format!("'t.b' op {count}"));
    }
}

const FUNCTIONS: &str = r#"
    [functions]
    pick = { parameters = ["xs", "at"], rule = "[xs[i] for i in at]" }
    twice = { parameters = ["n"], rule = "pick([n, n], [0, 1])" }
    sum = { parameters = [], rule = "42" }
"#;

#[test]
fn a_spec_has_functions_of_its_own() {
    for (rule, expected) in [
        ("pick(shape(d), [1, 0])", "[3, ?]"),
        ("pick(xs, [1])", "[i16]"),
        ("[twice(i + n) + [i] for i in ns]", "[[-5, -5, 2], [-7, -7, 0], [-6, -6, 1]]"),
        ("pick(pick(ns, ns), twice(2))", "[0, 0]"),
        ("pick(shape(u), [0])", "[?]"),
        ("sum()", "42"),
    ] {
        let spec = format!("{FUNCTIONS}{FIELDS}checks = [{{ rule = 'false', message = '{{{rule}}}' }}]");
        assert_eq!(refusal(load(&spec), OP).strip_prefix("'t.a' op "), Some(expected), "{rule}");
    }
}

#[test]
fn a_cast_that_fails_is_unknown() {
    assert_values(&[
        ("[cast(d, RankedTensorType).element_type, cast(u, RankedTensorType).element_type]", "[i8, ?]"),
        ("[cast(any, I8Attr), cast(any, I64Attr)]", "[5, ?]"),
    ]);
}

#[test]
fn a_splat_is_one_element_where_repeats_make_no_difference() {
    let with = |splat| OP.replace("5 : i8", splat);
    let huge = with("dense<7> : tensor<1000000000000xi64>");
    for rule in ["all([e >= 0 for e in elements(any)])", "min(elements(any)) == max([e for e in elements(any)])"] {
        read(with_check(rule, "no"), &huge).unwrap();
    }
    let below_seven = with_check("all([e < 7 for e in elements(any)])", "has {e}");
    assert_eq!(refusal(below_seven, &huge), "'t.a' op has 7");
    assert_eq!(refusal(below_seven, &with("dense<[1, 8]> : tensor<2xi64>")), "'t.a' op has 8");
    read(below_seven, &with("dense<7> : tensor<0xi64>")).unwrap();
}

#[test]
fn the_elements_of_a_dense_attribute() {
    let dialect = with_check("len(elements(any)) < 0", "{elements(any)}");
    for (attribute, expected) in [
        ("dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>", "op [1, 2, 3, -4]"),
        ("dense<7> : tensor<3xindex>", "op [7, 7, 7]"),
        ("dense<7> : tensor<1000000000000xi64>", "the rule takes too many steps"),
        ("dense<1.0> : tensor<2xf32>", "is not a dense attribute of integers"),
    ] {
        let message = refusal(dialect, &OP.replace("5 : i8", attribute));
        assert!(message.ends_with(expected), "{message}");
    }
}

#[test]
fn a_name_of_let_stands_for_its_rule() {
    let names = "let = ['last = doubled[-1]', 'doubled = [2 * i for i in ns]', 'past = ns[9]', 'held = f']";
    for (rule, expected) in [
        ("last", "2"),
        ("[doubled + [i] for i in range(2)]", "[[4, 0, 2, 0], [4, 0, 2, 1]]"),
        ("[last for last in ns]", "[2, 0, 1]"),
        ("past if flag else 0", "0"),
        ("held.inputs", "[i1, f32]"),
    ] {
        let spec = format!("{FIELDS}{names}\nchecks = [{{ rule = 'false', message = '{{{rule}}}' }}]");
        assert_eq!(refusal(load(&spec), OP).strip_prefix("'t.a' op "), Some(expected), "{rule}");
    }
}

#[test]
fn a_template_and_a_relation_can_use_the_names_of_an_op() {
    let dialect = load(
        r#"[templates.typed]
        results = [{ name = "y", is = "AnyType", type = "wanted" }]
        [ops.b]
        extends = ["typed"]
        attributes = ["n: I64Attr"]
        let = ["wanted = I8 if n < 256 else I64"]
        format = "$n attr-dict""#,
    );
    assert!(read(dialect, r#"%y = t.b 300 "u.use"(%y) : (i64) -> ()"#).is_ok());
    assert!(refusal(dialect, r#"%y = "t.b"() <{n = 1}> : () -> i64"#).contains("i8"));
}

#[test]
fn a_check_sees_the_constant_that_an_operand_is() {
    let dialect =
        load("[ops.b]\noperands = ['x: Index']\nchecks = [{ rule = 'constant(x) > 0', message = '{constant(x)}' }]");
    let after = |source| format!(r#"%x = {source} "t.b"(%x) : (index) -> ()"#);
    assert_eq!(refusal(dialect, &after("arith.constant -2 : index")), "'t.b' op -2 : index");
    assert!(read(dialect, &after("arith.constant 2 : index")).is_ok());
    assert!(read(dialect, &after(r#""u.any"() {value = -2 : index} : () -> index"#)).is_ok());
}
