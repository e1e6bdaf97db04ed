//! A rule is typed at the spec, and one mistake gives one error.

use super::assert_mistake;
use super::language::FIELDS;

#[test]
fn in_a_check() {
    for (rule, expected) in [
        ("rank(dd) == 1", &["unknown name `dd`", "did you mean `d`?"][..]),
        ("lne(ns) == 1", &["unknown function `lne`", "did you mean `len`?"]),
        ("n + 1", &["`n + 1` is an integer, but a condition is needed here"]),
        ("ns == 1", &["`1` is an integer, but `ns` is a list of integers"]),
        ("len(n) == 1", &["`n` is an integer, but a list is needed here"]),
        ("rank(m, d) == 1", &["`rank` takes 1 argument, but is given 2"]),
        ("mode == upp", &["`Mode` has no case `upp`", "did you mean `up`?"]),
        ("f.input == []", &["`FunctionType` has no parameter `input`", "did you mean `inputs`?"]),
        ("s.width == 1", &["`s` is not always of one kind"]),
        ("s == AnyFloat", &["`AnyFloat` does not stand for one type", "is(x, AnyFloat)"]),
        ("is(s, I64Attr)", &["`s` is a type, but `I64Attr` is about an attribute"]),
        ("is(s, AnyFlot)", &["unknown constraint `AnyFlot`", "did you mean `AnyFloat`?"]),
        ("yields(bdy) == []", &["there is no region `bdy`", "did you mean `body`?"]),
        ("len(body) == 1", &["`body` is a region"]),
        ("present(xs)", &["write `len(xs) > 0`"]),
        ("constant(xs) > 0", &["`xs` is not the name of one operand"]),
        ("n = 1", &["expected `==`"]),
        ("flag && flag", &["expected `and`"]),
        ("n > 1.5", &["a number in a rule is an integer of 64 bits"]),
        ("all(i > 0 for i in ns)", &["expected brackets around the list"]),
        ("[i for i in ns] == [i]", &["unknown name `i`"]),
        (&format!("{}true{}", "(".repeat(99), ")".repeat(99)), &["at most 32 levels of brackets"]),
        (&format!("1{} > 0", " + 1".repeat(99)), &["a rule has at most 1000 parts and 64 levels"]),
    ] {
        assert_mistake(&format!("{FIELDS}checks = [\"{rule}\"]"), expected);
    }
}

#[test]
fn the_error_points_at_the_part_that_is_wrong() {
    let spec = "[ops.a]\noperands = ['x: I32']\nchecks = [{ rule = 'true', message = 'is {rank(x)}' }]";
    assert_mistake(spec, &["t.toml:4:48: error: `x` is `I32`, which has no shape"]);
    assert_mistake(&spec.replace("(x)}", "(x)"), &["expected `}`"]);
}

#[test]
fn in_a_computed_type() {
    let with = |ty: &str| {
        format!("[ops.a]\noperands = ['x: AnyTensor']\nresults = [{{ name = 'y', is = 'AnyType', type = '{ty}' }}]")
    };
    assert_mistake(&with("rank(x)"), &["`rank(x)` is an integer, but a type is needed here"]);
    assert_mistake(&with("type(constant(x))"), &["only the checks of an op can ask for a constant"]);
    assert_mistake(&with("with_shap(x, [1])"), &["did you mean `with_shape`?"]);
    assert_mistake(&with("[x] + [x]"), &["`y` has one type, but `[x] + [x]` may have more or none"]);
}

#[test]
fn in_a_function() {
    let doubling = (0..20).map(|n| format!("g{n} = {{ rule = 'g{0}() and g{0}()' }}\n", n + 1)).collect::<String>();
    for (functions, expected) in [
        ("f = { parameters = ['a'], rule = 'a > n' }", &["unknown name `n`", "in this call of `f`"][..]),
        ("f = { parameters = ['a'], rule = 'a > i' }", &["unknown name `i`"]),
        ("f = { parameters = ['a'], rule = 'len(a) > 0' }", &["`a` is an integer, but a list is needed here"]),
        ("f = { parameters = ['a', 'b'], rule = 'a > b' }", &["`f` takes 2 arguments, but is given 1"]),
        ("f = { parameters = ['a'], rule = 'f(a - 1)' }", &["the function `f` calls itself"]),
        ("f = { parameters = ['a'] }", &["the function `f` has no `rule`"]),
    ] {
        assert_mistake(&format!("[functions]\n{functions}\n{FIELDS}checks = ['all([f(i) for i in ns])']"), expected);
    }
    let spec = format!("[functions]\n{doubling}g20 = {{ rule = 'true' }}\n{FIELDS}checks = ['g0()']");
    assert_mistake(&spec, &["the functions and names that a rule uses have at most 10000 parts"]);
}

#[test]
fn in_a_let() {
    for (names, expected) in [
        ("'k = nn + 1'", &["unknown name `nn`"][..]),
        ("'k = 1', 'unused = len(n)'", &["`n` is an integer, but a list is needed here"]),
        ("'k = i'", &["unknown name `i`"]),
        ("'k = j + 1', 'j = k'", &["`k` is defined in terms of itself"]),
        ("'k = 1', 'k = 2'", &["`k` is defined twice"]),
        ("'k = 1', 'n = 2'", &["`n` is a field"]),
        ("'k: 1'", &["expected `=`"]),
        ("'kk = 1'", &["unknown name `k`"]),
        ("'k = ns'", &["is a list of integers"]),
    ] {
        assert_mistake(&format!("{FIELDS}let = [{names}]\nchecks = ['all([i < k for i in ns])']"), expected);
    }
    let in_a_function = format!("functions.f.rule = 'k > 0'\n{FIELDS}let = ['k = 1']\nchecks = ['f()']");
    assert_mistake(&in_a_function, &["unknown name `k`"]);
}
