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
        ("!flag", &["expected `not`"]),
        ("n // 2 == 1", &["expected `/`, which rounds down"]),
        ("shape(d)[0] == ?", &["`not known(size)` in a shape, and `DYNAMIC` in an attribute"]),
        ("s is F32", &["`is(x, Constraint)`"]),
        ("n > 0 ? true : false", &["`a if condition else b`"]),
        ("all([a == b for a, b in ns])", &["expected one variable", "range(len(xs))"]),
        ("all([a == b for (a, b) in ns])", &["expected one variable", "range(len(xs))"]),
        ("all([a < b for a in ns for b in ns])", &["a list has one `for`", "range(len(xs))"]),
        ("s == f32", &["unknown name `f32`", "write `F32`"]),
        ("s == index", &["write `Index`"]),
        ("d.rank == 1", &["write `rank(d)`"]),
        ("ns.len == 1", &["write `len(ns)`"]),
        ("mode == Mode.up", &["a case is written without its enum, as `up`"]),
        ("sorted(ns) == ns", &["unknown function `sorted`", "the functions are `all`, `any`, "]),
        ("n > -9223372036854775809", &["a number in a rule is an integer of 64 bits"]),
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

#[test]
fn a_size_from_a_shape_is_never_dynamic() {
    let with = |rule| {
        let function = "functions.is_open = { parameters = ['size'], rule = 'size == DYNAMIC' }";
        format!("{function}\n{FIELDS}let = ['sizes = shape(d)[1:]']\nchecks = ['{rule}']")
    };
    for rule in [
        "shape(d)[0] != DYNAMIC",
        "any([DYNAMIC == size for size in shape(d)])",
        "all([shape(d)[i] in [1, DYNAMIC] for i in ns])",
        "DYNAMIC not in sizes + shape(m)",
        "shape(d) == [DYNAMIC, 3]",
        "is_open(sizes[0])",
    ] {
        assert_mistake(&with(rule), &["is unknown and never `DYNAMIC`", "`known(size)`", "`dynamic_count(type)`"]);
    }
    for rule in ["any([is_open(size) for size in ns])", "DYNAMIC in shape(d) + ns", "shape(d)[0] == ns[0]"] {
        super::load(&with(rule));
    }
}

#[test]
fn a_ranked_tensor_as_ods_names_it() {
    let spec = "[ops.a]\noperands = ['x: 2DTensorOf<[F32, I8]>']\nchecks = ['rank(x) == 2']\nformat = '$x attr-dict `:` type($x)'";
    assert_mistake(spec, &["unknown constraint `2DTensorOf`", "write `TensorRankOf<[F32, I8], [2]>`"]);
}
