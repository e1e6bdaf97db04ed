//! Rules in the `where` and `replace` of a pattern.

use tomlir::pass::{Canonicalize, Pipeline};

use super::{assert_mistake, load, read};

const OPS: &str = r#"
    dialect.uses = ["arith"]
    [ops.shift]
    operands = ["input: AnyType"]
    attributes = ["by: I8Attr"]
    results = [{ name = "output", is = "AnyType", type = "input" }]
    traits = ["Pure"]
    format = "$input `by` $by attr-dict `:` type($input)"
    [ops.tile]
    operands = ["input: AnyType"]
    attributes = ["sizes: DenseI64ArrayAttr"]
    results = ["output: AnyType"]
    traits = ["Pure"]
    format = "$input $sizes attr-dict `:` functional-type($input, $output)"
    [ops.narrow]
    operands = ["input: AnyType", "other: AnyType"]
    attributes = ["by: I8Attr", "parts: Optional<DenseI8ArrayAttr>"]
    results = ["output: AnyType"]
    relations = ["same_type(input, other)"]
    checks = ["0 <= by < 8"]
    format = "$input `,` $other `by` $by attr-dict `:` functional-type(operands, results)"
    [functions.twice]
    parameters = ["n"]
    rule = "2 * n"
    [functions.is_small]
    parameters = ["n"]
    rule = "n < 3"
    [patterns.p]
"#;

/// `body` has `%x` of type `ty`, and defines `%r` of that type.
#[track_caller]
fn rewritten(pattern: &str, ty: &str, body: &str) -> String {
    let text = format!("func.func @f(%x: {ty}) -> {ty} {{\n{}\nreturn %r : {ty}\n}}", body.replace('T', ty));
    let (mut ir, module) = read(load(&format!("{OPS}{pattern}")), &text).unwrap();
    Pipeline::default().then(Canonicalize).run(&mut ir, module).unwrap();
    module.display(&ir).to_string()
}

#[test]
fn a_condition_must_be_known_to_hold() {
    let pattern = "match = 'shift($x, by = $n)'\nwhere = ['$n % shape($x)[0] == 0']\nreplace = '$x'";
    let has_shift = |ty, by| rewritten(pattern, ty, &format!("%r = t.shift %x by {by} : T")).contains("t.shift");
    assert!(!has_shift("tensor<4xi8>", 8));
    assert!(
        has_shift("tensor<4xi8>", 7)
            && has_shift("tensor<?xi8>", 8)
            && has_shift("tensor<0xi8>", 8)
            && has_shift("i8", 8)
    );
}

#[test]
fn an_attribute_is_computed_where_it_fits() {
    let pattern = "match = 'shift(shift($x, by = $a), by = $b)'\nreplace = 'shift($x, by = $a * $b)'";
    let twice = |by| rewritten(pattern, "i32", &format!("%0 = t.shift %x by {by} : T\n%r = t.shift %0 by {by} : T"));
    assert!(twice(9).contains("%0 = t.shift %arg0 by 81 : i32\n    return"));
    assert_eq!(twice(90).matches("by 90").count(), 2);
    // 144 has eight bits, but a rule would read them as -112.
    assert_eq!(twice(12).matches("by 12").count(), 2);
}

#[test]
fn computed_lists_and_constants_do_not_wrap() {
    for replacement in ["narrow($x, $x, by = 0, parts = [1, $n + $n])", "arith.muli($x, const($n + $n) -> type($x))"] {
        let pattern = format!("match = 'arith.xori(shift($x, by = $n), _)'\nreplace = '{replacement}'");
        let body = |by| format!("%0 = t.shift %x by {by} : T\n%r = arith.xori %0, %x : T");
        let is_applied = |by| !rewritten(&pattern, "i8", &body(by)).contains("xori");
        assert!(is_applied(63) && is_applied(-64) && !is_applied(64), "{replacement}");
    }
}

#[test]
fn a_new_op_must_meet_its_checks_and_relations() {
    let with = |other| format!("match = 'shift($x, by = $n)'\nreplace = 'narrow($x, {other}, by = $n)'");
    let shift = |by| format!("%r = t.shift %x by {by} : T");
    assert!(rewritten(&with("$x"), "i8", &shift(7)).contains("t.narrow"));
    assert!(!rewritten(&with("$x"), "i8", &shift(8)).contains("t.narrow"));
    assert!(!rewritten(&with("tile($x, sizes = [1]) -> I16"), "i8", &shift(7)).contains("t.narrow"));
}

#[test]
fn the_trace_names_the_check_that_a_new_op_would_fail() {
    let dialect = load(&format!("{OPS}match = 'shift($x, by = $n)'\nreplace = 'narrow($x, $x, by = $n)'"));
    let text = "func.func @f(%x: i8) -> i8 {\n%r = t.shift %x by 8 : i8\nreturn %r : i8\n}";
    let (mut ir, module) = read(dialect, text).unwrap();
    let cx = tomlir::Context::clone(&ir);
    cx.trace_patterns(true);
    let ((), remarks) = cx.collect_diagnostics(|| Pipeline::default().then(Canonicalize).run(&mut ir, module).unwrap());
    let notes: Vec<_> = remarks.iter().flat_map(|remark| remark.notes()).map(|note| note.message()).collect();
    let why = "the new 't.narrow' would not be valid: 't.narrow' op failed to verify that 0 <= by < 8";
    assert!(notes.iter().any(|note| note.ends_with(why)), "{notes:?}");
}

#[test]
fn a_declared_function_is_no_hook() {
    let pattern = "match = 'shift($x, by = $n)'\nwhere = ['is_small($n)']\nreplace = 'narrow($x, $x, by = twice($n))'";
    assert!(rewritten(pattern, "i8", "%r = t.shift %x by 2 : T").contains("by 4"));
    assert!(rewritten(pattern, "i8", "%r = t.shift %x by 3 : T").contains("t.shift"));
}

#[test]
fn lists_and_types_are_computed() {
    let pattern = "match = 'shift($x, by = $n)'
        replace = 'tile(tile($x, sizes = [$n] + shape($x)) -> with_shape($x, [$n]), sizes = [0, $n])'";
    let text = rewritten(pattern, "tensor<4xi8>", "%r = t.shift %x by 3 : T");
    assert!(
        text.contains("t.tile %arg0 [3, 4] : (tensor<4xi8>) -> tensor<3xi8>") && text.contains("t.tile %0 [0, 3]"),
        "{text}"
    );
}

#[test]
fn a_constant_is_computed() {
    let pattern = "match = 'arith.xori(shift($x, by = $n), const($c))'\nwhere = ['$c > 0']\nreplace = 'arith.muli($x, const($c + $n) -> type($x))'";
    let text =
        rewritten(pattern, "i32", "%c = arith.constant 4 : T\n%0 = t.shift %x by 3 : T\n%r = arith.xori %0, %c : T");
    assert!(text.contains("arith.muli %arg0, %c7_i32"), "{text}");
}

#[test]
fn a_call_on_variables_is_still_a_hook() {
    let with = |condition| format!("{OPS}match = 'tile($x, sizes = $s)'\nwhere = ['{condition}']\nreplace = '$x'");
    let error = |condition| super::try_load(&with(condition)).unwrap_err();
    assert!(
        error("distinct($s)")
            .contains("the pattern hook `distinct` (for the built-in function, put the call in parentheses")
    );
    assert!(error("is_smal($s)").contains("the pattern hook `is_smal` (did you mean `is_small`?)"));
    load(&with("(distinct($s))"));
}

#[test]
fn mistakes() {
    let with = |rest| format!("{OPS}match = 'shift($value, by = $n)'\n{rest}");
    assert_mistake(
        &with("where = ['rank($valeu) == 1']\nreplace = '$value'"),
        &["`$valeu` is not bound", "did you mean `$value`?"],
    );
    assert_mistake(&with("where = ['rank(value) == 1']\nreplace = '$value'"), &["did you mean `$value`?"]);
    assert_mistake(
        &with("where = ['has_one_use($value) or $n > 0']\nreplace = '$value'"),
        &["`has_one_use` is a condition of its own"],
    );
    assert_mistake(
        &with("replace = 'shift($value, by = $n > 1)'"),
        &["`$n > 1` is a condition, but an integer is needed here"],
    );
}
