//! Each case marks where its one mistake is with `«` and `»`.

use tomlir_ods::Library;

const OPS: &str = r#"
[dialect]
name = "toy"
[enums.Order]
cases = ["less", "greater"]
[ops.add]
operands = ["left: AnyType", "right: AnyType"]
results = ["sum: AnyType"]
traits = ["SameOperandsAndResultType"]
[ops.cast]
operands = ["input: AnyType"]
results = ["output: AnyType"]
[ops.sort]
operands = ["items: Variadic<I32>"]
attributes = ["order: Order", "limit: Optional<I8Attr>"]
results = ["first: I32", "last: I32"]
[ops.scope]
results = ["output: I32"]
regions = ["body: AnyRegion"]
[ops.halt]
[patterns.example]
"#;

#[track_caller]
fn assert_mistake(pattern: &str, message: &str) {
    let (before, rest) = pattern.split_once('«').unwrap();
    let (marked, after) = rest.split_once('»').unwrap();
    let head = format!("{OPS}{before}");
    let report = Library::new().load_str("toy.toml", &format!("{head}{marked}{after}")).unwrap_err().to_string();

    let (line, column) = (head.lines().count(), head.lines().last().unwrap().len() + 1);
    let underline = report.lines().find(|line| line.contains('^')).unwrap_or_default();
    let is_right = report.matches("error: ").count() == 1
        && report.contains(message)
        && report.contains(&format!("toy.toml:{line}:{column}: error"))
        && underline.matches('^').count() == marked.len();
    assert!(is_right, "expected `{message}` at `{marked}`, but got\n{report}");
}

#[track_caller]
fn in_match(matched: &str, message: &str) {
    assert_mistake(&format!("match = '{matched}'\nreplace = '$x'"), message);
}

#[track_caller]
fn in_replace(replacement: &str, message: &str) {
    let matched = "$root @ add($x, sort($items, order = $order).last)";
    assert_mistake(&format!("match = '{matched}'\nreplace = '{replacement}'"), message);
}

#[track_caller]
fn in_where(conditions: &str, message: &str) {
    assert_mistake(&format!("match = 'add($x, const($c))'\nreplace = '$x'\nwhere = [{conditions}]"), message);
}

#[test]
fn syntax() {
    in_match("add($x «$»y)", "expected `,` or `)`");
    in_match("add($x, «,»)", "expected a variable, an op or a value");
    in_match("add($x, $«1»)", "expected a name");
    in_match("add($x, _)«)»", "expected the end of the string");
    in_match(&format!("{}«c»ast($x", "cast(".repeat(33)), "expected at most 32 levels of brackets");
}

#[test]
fn keys() {
    assert_mistake("match = 'halt()'\nreplace = '[]'\n[patterns.«other»]\nmatch = 'halt()'", "has no `replace`");
    assert_mistake("match = 'halt()'\nreplace = '[]'\nbenefit = «-1»", "a benefit is a whole number");
}

#[test]
fn ops_and_their_fields() {
    in_match("«$x»", "a pattern matches an op");
    in_match("«ad»($x, $y)", "did you mean `add`?");
    in_match("«arith.addi»($x, $y)", "add it to `uses`");
    in_match("«add»($x)", "`add` has 2 operands, but is given 1");
    in_match("cast(sort($x, «oder» = less).last)", "did you mean `order`?");
    in_match("cast(sort($x, order = less, «order» = less).last)", "`order` is given twice");
    in_match("add($x, sort(_, order = «les»).last)", "this attribute must be a case of `Order`");
    in_match("add($x, sort(_, limit = «1000»).last)", "this attribute must be an integer that fits `i8`");
    in_match("add($x, «sort(_)»)", "`sort` has several results");
    in_match("add($x, sort(_).«lost»)", "did you mean `last`?");
    in_match("add($x, «halt()»)", "`halt` has no result");
    in_match("add($x, _).«sum»", "a pattern replaces all the results of its root");
}

#[test]
fn terms_in_the_wrong_place() {
    in_match("add($x, «0»)", "write `const(0)`");
    in_match("add($x, «y»)", "a variable is written `$y`");
    in_match("add($x, «const»())", "`const` takes 1 argument, but is given 0");
    in_match("add($x, const(«value» = 1))", "only the attributes of an op are given by name");
    in_match("add($x, const(«zero»))", "a constant is a number");
    in_match("add($x, const(«twice»($c)))", "an attribute in `match` is a variable or a value");
    in_match("add($x, sort(«[$a, $b]»).last)", "a variadic operand is matched as a whole");
    in_match("add($x, «$y» @ _)", "only an op or a constant can be bound with `@`");
    in_match("add($x, cast(_) -> «Index»)", "only a new op or constant is given types");
    in_match("add($x: «I32x», _)", "did you mean `I32`?");
    in_replace("$x: «I32»", "only an operand or attribute in `match` has a constraint");
    in_replace("add($x, «_»)", "`_` stands for no values");
    in_replace("add($x, «[$x]»)", "only a variadic operand is given a list");
    in_replace("sort(_, order = «_»).last", "`_` is no attribute");
}

#[test]
fn variables() {
    in_replace("«$item»", "did you mean `$items`?");
    in_replace("cast(«$root»)", "`$root` is the op that is being replaced");
    in_replace("cast(«$order»)", "`$order` is an attribute, but a value is needed here");
    in_replace("sort(_, order = «$x»).last", "`$x` is a value, but an attribute is needed here");
    in_replace("cast(«$items»)", "this stands for any number of values, but exactly one is needed here");
    in_replace("«$x» @ add($x, $x)", "`$x` is already bound");
    in_replace("$x.«sum»", "only an op has results to choose from");
    in_match("add($x, const(«$x»))", "`$x` is a value, but an attribute is needed here");
}

#[test]
fn new_ops() {
    in_replace("«sort»($items).last", "`sort` needs the attribute `order`");
    in_replace("«scope»()", "write this pattern in Rust");
    in_replace("«sort($items, order = less)»", "this gives 2 values, but the op that it replaces has 1 result");
    in_replace("«[$x, $x]»", "`add` has 1 result, but this list has 2");
    in_replace("«const»(0)", "the root's dialect cannot make constants");
}

#[test]
fn types_of_new_ops() {
    in_replace("add($x, «cast($x)»)", "the result types of `cast` cannot be known");
    in_replace("add($x, «const(1)»)", "the type of this constant cannot be known");
    in_replace("cast($x) -> «AnyFloat»", "`AnyFloat` admits more than one type");
    in_replace("cast($x) -> «[I32, I32]»", "`cast` has 1 result, but is given 2 types");
    in_replace("cast($x) -> «$x»", "expected `type($x)`");
}

#[test]
fn conditions_and_hooks() {
    in_where("'«$x»'", "a condition is a call");
    in_where("'!has_one_use(«$c»)'", "`$c` is an attribute, but a value is needed here");
    in_where("'«same_type»($x)'", "`same_type` takes 2 arguments, but is given 1");
    in_where("'is_odd(«3»)'", "expected a variable");
    in_where("'«my.hook»($x)'", "a hook's name is made of");
    in_where("'is_odd($c)', '«is_odd»($x)'", "here `is_odd` is `fn(Value) -> bool`");
}

#[test]
fn one_run_finds_them_all() {
    let pattern = "match = 'add(cost($x), sort($y).lost)'\nwhere = ['is_odd($z)']\nreplace = 'add($w, add($x))'";
    let report = Library::new().load_str("toy.toml", &format!("{OPS}{pattern}")).unwrap_err().to_string();
    let messages: Vec<_> = report.lines().filter_map(|line| Some(line.split_once(" error: ")?.1)).collect();
    let expected = [
        "unknown op `cost`",
        "`sort` has no result `lost`",
        "`$z` is not bound",
        "`$w` is not bound",
        "`add` has 2 operands, but is given 1",
    ];
    assert_eq!(messages, expected);
}
