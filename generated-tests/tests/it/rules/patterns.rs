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
    [patterns.p]
"#;

/// `body` has `%x` of type `ty`, and defines `%r` of that type.
#[track_caller]
fn rewritten(pattern: &str, ty: &str, body: &str) -> String {
    let text = format!("func.func @f(%x: {ty}) -> {ty} {{\n{}\nreturn %r : {ty}\n}}", body.replace('T', ty));
    let (mut ir, module) = read(load(&format!("{OPS}{pattern}")), &text).unwrap();
    Pipeline::default().then(Canonicalize::default()).run(&mut ir, module).unwrap();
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
    assert!(super::try_load(&with("distinct($s)")).unwrap_err().contains("the pattern hook `distinct`"));
    load(&with("(distinct($s))"));
}

#[test]
fn mistakes() {
    let with = |rest| format!("{OPS}match = 'shift($value, by = $n)'\n{rest}");
    assert_mistake(
        &with("where = ['rank($valeu) == 1']\nreplace = '$value'"),
        &["`$valeu` is not bound", "did you mean `$value`?"],
    );
    assert_mistake(
        &with("replace = 'shift($value, by = $n > 1)'"),
        &["`$n > 1` is a condition, but an integer is needed here"],
    );
}
