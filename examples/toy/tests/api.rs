//! The compiler as a library, and the tests that follow from its spec.

use tomlir::Ir;
use tomlir::text::Source;
use toy::Stage;

mod generated {
    tomlir::dialect_tests!(toy::array, with = tomlir_dialects::ALL);
}

fn compile(text: impl AsRef<[u8]>) -> Result<String, String> {
    let mut ir = Ir::new(&toy::context());
    let module = toy::compile(&mut ir, Source::new("a.toy", &text), Stage::Affine);
    module.map(|module| module.display(&ir).to_string()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, place: &str, message: &str) {
    let error = compile(text).unwrap_err();
    assert_eq!(error.lines().next().unwrap(), format!("a.toy:{place}: error: {message}"));
}

#[test]
fn mistakes_in_the_text_are_located() {
    assert_refused("fn f() {\n  print 1 / 2;", "2:11", "unexpected character '/'");
    assert_refused(b"# caf\xe9", "1:6", "this is not UTF-8");
    assert_refused("fn f() { print 1 }", "1:18", "expected `;`, but found `}`");
    assert_refused("fn f() { print [1 2]; }", "1:19", "expected `,` or `]`, but found `2`");
    assert_refused("fn f() { print", "1:15", "expected an expression, but found the end of the file");
    assert_refused("fn f() { 1; }", "1:10", "expected a statement, but found `1`");
    assert_refused("fn f() { print 9223372036854775808; }", "1:16", "`9223372036854775808` is not a number below 2^63");
    assert_refused("pub fn f(x) {}", "1:11", "expected `:`, but found `)`");
    assert_refused("pub fn f() -> [] {}", "1:19", "expected `return`, but found `}`");
    let undeclared = "a `pub fn` that returns must declare a shape, as in `-> [2, 3]`";
    assert_refused("pub fn f() { return 1; }", "1:14", undeclared);
}

#[test]
fn names_are_resolved() {
    assert_refused("fn f() { print x; }", "1:16", "there is no variable `x`");
    assert_refused("fn f() { f(); }", "1:10", "there is no function `f` above this one");
    assert_refused("fn f() {} fn f() {}", "1:14", "there is already a function `f`");
    assert_refused("pub fn free() {}", "1:8", "the compiled program needs C's `free`");
    assert_refused("fn f(x, x) {}", "1:9", "there is already a parameter `x`");
    assert_refused("fn f(x, y) {} fn g() { f(1); }", "1:24", "`f` takes 2 arguments, not 1");
    assert_refused("fn f() {} fn g() { print f(); }", "1:26", "`f` returns nothing");
}

#[test]
fn shapes_must_fit() {
    let assert_misfit = |expression: &str, column: &str, message: &str| {
        assert_refused(format!("pub fn f() {{\nprint {expression}; }}"), &format!("2:{column}"), message);
    };
    assert_misfit("[]", "7", "'array.stack' op needs an item");
    assert_misfit("[1, [2]]", "7", "'array.stack' op cannot put the shape [1] beside []");
    assert_misfit("([1] + range(2))'", "12", "'array.add' op cannot combine the shapes [1] and [2]");
    assert_misfit("1 + sum(1)", "11", "'array.sum' op needs a dimension to add up");
    assert_misfit("[1] @ [1]", "11", "'array.matmul' op cannot multiply the shapes [1] and [1]");

    let expects = "'array.cast' op expects the shape [2], but gets [3]";
    assert_refused("pub fn f() -> [2] { return range(3); }", "1:28", expects);
    assert_refused("pub fn f(x: [2]) {} pub fn g() { f(range(3)); }", "1:34", expects);
    let later = "fn id(x) { return x; }\npub fn f() -> [2] { return id(range(3)); }";
    assert_refused(later, "2:28", &format!("with the shapes that are inferred, {expects}"));
}

#[test]
fn limits_are_errors() {
    let printing = |expression: String| format!("pub fn f() {{ print\n{expression}; }}");
    let too_deep = "an expression may have at most 128 levels";
    assert!(compile(printing(format!("{}1{}", "(".repeat(127), ")".repeat(127)))).is_ok());
    assert_refused(printing("(".repeat(100_000)), "2:129", too_deep);
    assert!(compile(printing(format!("1{}", "+1".repeat(127)))).is_ok());
    assert_refused(printing(format!("1{}", "+1".repeat(100_000))), "2:256", too_deep);
    assert!(compile(printing("[[[[[[[[1]]]]]]]]".into())).is_ok());
    assert_refused(printing("[[[[[[[[[1]]]]]]]]]".into()), "2:1", "'array.stack' op would have more than 8 dimensions");
    assert_refused("pub fn f(x: [1,1,1,1,1,1,1,1,1]) {}", "1:13", "an array may have at most 8 dimensions");
    assert_refused(" ".repeat((1 << 20) + 1), "1:1", "a program may have at most 1048576 bytes");

    let doubling = |levels: usize| {
        let calls: String = (0..levels).map(|n| format!("fn f{}(x) {{ return f{n}(f{n}(x)); }}\n", n + 1)).collect();
        format!("fn f0(x) {{ return x * x; }}\n{calls}pub fn f(x: []) -> [] {{ return f{levels}(x); }}")
    };
    assert_eq!(compile(doubling(9)).unwrap().matches("arith.muli").count(), 512);
    assert_refused(doubling(64), "15:4", "with its calls inlined, a program may have at most 100000 ops");
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    let clean = include_str!("lit/gram.toy").replace("\r\n", "\n");
    let saved = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!(compile(saved).unwrap(), compile(clean).unwrap());
}

#[test]
fn the_readme_shows_a_program_of_the_tests_and_a_real_error() {
    let readme = include_str!("../README.md").replace("\r\n", "\n");
    let block = |fence: &str| readme.split(fence).nth(1).unwrap().split("```").next().unwrap().to_owned();
    assert!(include_str!("lit/gram.toy").replace("\r\n", "\n").contains(&block("```toy\n")));

    let text = "fn square(m) {\n  return m @ m;\n}\npub fn main() {\n  print square([range(3), range(3)]);\n}";
    let source = Source::new("mismatch.toy", text);
    let error = toy::compile(&mut Ir::new(&toy::context()), source, Stage::Affine).unwrap_err();
    let shown = tomlir::text::Renderer::new().source(source).render(&error);
    assert!(readme.contains(&shown), "{shown}");
}
