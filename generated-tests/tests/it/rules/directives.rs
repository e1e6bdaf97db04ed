//! `[directives]`.

use tomlir_load::Loader;

use super::{assert_mistake, load, printed};

const TYPED: &str = "[directives.Typed]\nparameters = ['value']\nformat = '$value `:` type($value)'\n";

#[test]
fn a_directive_serves_ops_types_and_other_directives() {
    let dialect = load(&format!(
        r#"{TYPED}
        [directives.Pair]
        parameters = ["first", "second"]
        format = "`(` $first `to` $second `)`"
        [directives.Source]
        parameters = ["value"]
        format = "`from` custom<Typed>($value)"
        [types.span]
        parameters = ["low: i64", "high: i64"]
        format = "`<` custom<Pair>($low, $high) `>`"
        [ops.a]
        operands = ["x: AnyType", "y: Optional<AnyType>"]
        results = ["z: AnyType"]
        format = "$x ` ` custom<Pair>(qualified(type($x)), type($z)) (custom<Source>($y)^)? attr-dict""#
    ));
    let text = "module {
  func.func @f(%arg0: i8) {
    %0 = t.a %arg0 (i8 to !t.span<(1 to 2)>)
    %1 = t.a %arg0 (i8 to f32) from %arg0 : i8
    return
  }
}
";
    assert_eq!(printed(dialect, text), text);
}

#[test]
fn a_used_dialect_shares_its_directives() {
    let mut loader = Loader::new();
    loader.load_str("base.toml", &format!("dialect.name = 'base'\n{TYPED}")).unwrap();
    let spec = "dialect = { name = 't', uses = ['base'] }\nops.a = { operands = ['x: AnyType'], format = 'custom<base.Typed>($x) attr-dict' }";
    let dialect = loader.load_str("t.toml", spec).unwrap();
    assert!(printed(dialect, "func.func @f(%x: i8) { t.a %x : i8  return }").contains("t.a %arg0 : i8"));
}

#[test]
fn mistakes() {
    let with = |body: &str, format: &str| {
        format!(
            "[directives.D]\nparameters = ['values']\nformat = '{body}'\n[ops.a]\noperands = ['x: Variadic<I8>']\nformat = '{format} attr-dict'"
        )
    };
    assert_mistake(&with("$value", "custom<D>($x)"), &["`D` has no parameter `value`", "did you mean `values`?"]);
    assert_mistake(&with("`word`", "custom<D>($x)"), &["the format leaves out the parameter `values`"]);
    assert_mistake(&with("$values", "custom<D>($x, $x)"), &["this is written `custom<D>($values)`"]);
    assert_mistake(&with("custom<D>($values)", "custom<D>($x)"), &["`D` is defined in terms of itself"]);
    assert_mistake(&with("$values", "custom<e.D>($x)"), &["unknown directive `e.D`", "add it to `uses`"]);
    // The proof that a format reads back sees through it.
    assert_mistake(&with("$values `,` $values", "custom<D>($x)"), &["the operand `x` is written twice"]);
    let ambiguous = with("$values", "custom<D>($x) `,` $y")
        .replace("I8>']", "I8>', 'y: Variadic<I8>']\ntraits = ['AttrSizedOperandSegments']");
    assert_mistake(&ambiguous, &["the parser cannot tell where this list ends"]);
}

#[test]
fn directives_that_double_are_refused() {
    let level = |level: usize| format!("[directives.D{level}]\nformat = 'custom<D{0}>() custom<D{0}>()'\n", level + 1);
    let spec = (0..40).map(level).collect::<String>()
        + "[directives.D40]\nformat = '`x`'\n[ops.a]\nformat = 'custom<D0>() attr-dict'";
    assert_mistake(&spec, &["with its directives, a format has at most 1000 elements"]);
}

#[test]
fn a_missing_hook_suggests_a_declared_directive() {
    let spec = "directives.Pair = { parameters = ['a', 'b'], format = '$a `and` $b' }
        ops.a = { operands = ['x: I32', 'y: I32'], format = 'custom<Piar>($x, $y) attr-dict' }";
    let error = super::try_load(spec).unwrap_err();
    assert!(error.contains("needs the directive `Piar` (did you mean `Pair`?)"), "{error}");
}
