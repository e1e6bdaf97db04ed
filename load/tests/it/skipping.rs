//! A dialect that is loaded without its hooks accepts more, and never less.

use std::path::Path;

use generated_tests::{calc, checked, formats, fortran, geo};
use tomlir::pass::{Canonicalize, Cse, LoopInvariantCodeMotion, Pipeline, SymbolDce};
use tomlir::reflect::DialectDecl;
use tomlir::testing::Suite;
use tomlir::text::PrintOptions;
use tomlir::{Context, Dialect};

use crate::{assert_reads_back, assert_refused, canonical, given, loader, printed, read};

/// The context, and what the loader says is different in it.
#[track_caller]
fn without_hooks(entries: &str) -> (Context, Vec<String>) {
    let mut loader = loader().skip_hooks(true);
    loader.load_str("t.toml", &format!("dialect.name = 't'\n{entries}")).unwrap();
    let effects = loader.skipped_hooks().iter().map(|hook| format!("{hook}, so {}", hook.effect())).collect();
    (Context::new(loader.dialects()), effects)
}

#[test]
fn what_the_spec_states_is_still_checked() {
    let (cx, effects) = without_hooks("ops.a = { operands = ['x: I1'], hooks = ['verify', 'fold', 'result_name'] }");
    assert_eq!(
        effects,
        [
            "the op `t.a` needs its `verify` hook, so what that checks is unchecked",
            "the op `t.a` needs its `fold` hook, so it is simplified less",
            "the op `t.a` needs its `result_name` hook, so values are printed with other names",
        ]
    );
    assert_reads_back(&cx, &given("i1", r#""t.a"(%0) : (i1) -> ()"#));
    assert_refused(&cx, &given("i8", r#""t.a"(%0) : (i8) -> ()"#), "operand #0 must be 1-bit signless integer");
}

#[test]
fn an_op_whose_syntax_needs_rust_has_only_the_generic_form() {
    for (keys, effect) in [
        ("hooks = ['syntax']", "its `syntax` hook, so it has only the generic form"),
        ("format = 'attr-dict custom<Ty>(type($y))'", "the directive `Ty`, so it has only the generic form"),
        ("format = 'attr-dict', hooks = ['infer']", "its result types are unchecked, and it has only the generic form"),
    ] {
        let (cx, effects) = without_hooks(&format!("ops.a = {{ results = ['y: AnyType'], {keys} }}"));
        assert!(effects.len() == 1 && effects[0].ends_with(effect), "{effects:?}");
        assert_reads_back(&cx, r#"%0 = "t.a"() : () -> i1"#);
        assert_refused(&cx, "%0 = t.a", "custom op 't.a' has no custom assembly form");
    }
}

#[test]
fn the_examples_that_cannot_be_read_are_left_out() {
    let (cx, _) = without_hooks(
        "ops.a = { hooks = ['syntax'], examples = ['t.a fancy', '\"t.a\"() : () -> ()'] }
         ops.ab = { format = 'attr-dict', examples = ['t.ab', 't.ab t.a fancy'] }",
    );
    let examples: Vec<_> = DialectDecl::of(cx.dialect("t").unwrap()).ops().map(|op| op.examples()).collect();
    assert_eq!(examples, [["\"t.a\"() : () -> ()"], ["t.ab"]]);
}

#[test]
fn a_type_whose_syntax_needs_rust_is_kept_as_text() {
    let (cx, effects) = without_hooks(
        "types.box = { parameters = ['item: AnyType'], hooks = ['syntax'] }
         ops.open = { operands = ['box: BoxType'], results = [{ name = 'item', is = 'AnyType', type = 'box.item' }] }",
    );
    assert_eq!(
        effects[0],
        "the type `t.box` needs its `syntax` hook, so its parameters are kept as text, and are unchecked"
    );
    assert_eq!(
        effects[1],
        "the op `t.open` needs the parameters of the type `t.box`, so what that checks is unchecked"
    );
    assert_reads_back(&cx, &given("!t.box<any [text]>", r#"%1 = "t.open"(%0) : (!t.box<any [text]>) -> f32"#));
    assert_refused(&cx, &given("i1", r#"%1 = "t.open"(%0) : (i1) -> f32"#), "operand #0 must be");
}

#[test]
fn an_attribute_loses_its_normal_form_and_its_alias() {
    let (cx, effects) = without_hooks("attributes.a = { parameters = ['n: i8'], hooks = ['normalize', 'alias'] }");
    assert!(effects[0].ends_with("two spellings of one value are different values"), "{effects:?}");
    assert!(effects[1].ends_with("it is printed with no alias"), "{effects:?}");
    assert_reads_back(&cx, r#""x.y"() {a = #t.a<-1>} : () -> ()"#);
}

#[test]
fn a_constraint_accepts_whatever_its_hook_might() {
    let odd = "constraints.Odd = { is = 'IntegerType', hooks = ['check'] }";
    for (constraint, refused) in
        [("Odd", "f32"), ("AllOfType<Not<Odd>, Not<F32>>", "f32"), ("AnyTypeOf<Not<Not<Odd>>, Index>", "f32")]
    {
        let (cx, _) = without_hooks(&format!("{odd}\nops.a.results = ['y: {constraint}']"));
        for ty in ["i7", "i8"] {
            assert_reads_back(&cx, &format!(r#"%0 = "t.a"() : () -> {ty}"#));
        }
        assert_refused(&cx, &format!(r#"%0 = "t.a"() : () -> {refused}"#), "result #0 must be");
    }
    let (cx, _) = without_hooks(&format!("{odd}\nops.a.results = ['y: TensorOf<Odd>']"));
    assert_reads_back(&cx, r#"%0 = "t.a"() : () -> tensor<i8>"#);
    assert_refused(&cx, r#"%0 = "t.a"() : () -> i8"#, "result #0 must be");
}

#[test]
fn a_type_that_a_hook_builds_must_be_written() {
    let (cx, effects) = without_hooks(
        "constraints.Word = { is = 'IntegerType', hooks = ['check', 'build'] }
         ops.a = { attributes = ['n: IntegerAttrOf<Word> = \"1 : i7\"'], results = ['y: Word'], format = 'attr-dict' }",
    );
    assert!(effects.iter().any(|it| it.ends_with("a builder must be given its result types")), "{effects:?}");
    assert_reads_back(&cx, r#"%0 = "t.a"() <{n = 3 : i7}> : () -> i7"#);
}

#[test]
fn an_op_that_lacks_its_effects_is_not_dead() {
    let (cx, effects) =
        without_hooks("ops.a = { results = ['y: I1'], interfaces = ['MemoryEffects'], format = 'attr-dict' }");
    assert!(effects.len() == 1 && effects[0].contains("so it lacks the interface"), "{effects:?}");
    assert_eq!(canonical(&cx, "%0 = t.a"), "%0 = t.a");
}

#[test]
fn only_the_patterns_that_need_rust_are_left_out() {
    let (cx, effects) = without_hooks(
        "ops = { a = { attributes = ['n: I64Attr'], format = '$n attr-dict' }, b.format = 'attr-dict' }
         patterns.hooked = { match = 'a(n = $n)', where = ['is_odd($n)'], replace = '[]' }
         patterns.plain = { match = 'b()', replace = '[]' }",
    );
    assert_eq!(effects, ["the pattern `t.hooked` needs the pattern hook `is_odd`, so it is left out"]);
    assert_eq!(canonical(&cx, "t.a 1\nt.b"), "t.a 1");
}

#[test]
fn a_trait_keeps_what_it_implies() {
    let (cx, effects) = without_hooks(
        "traits.Rare = { implies = ['Pure'], hooks = ['verify'] }
         ops.a = { results = ['y: I1'], traits = ['Rare'], format = 'attr-dict' }",
    );
    assert_eq!(effects, ["the trait `Rare` needs its `verify` hook, so what that checks is unchecked"]);
    assert_eq!((printed(&cx, "%0 = t.a"), canonical(&cx, "%0 = t.a")), ("%0 = t.a".to_owned(), String::new()));
}

/// Each of `texts` that the `compiled` dialects accept is accepted in the generic form by the specs at `paths`, with
/// no hooks, and stays valid under each pass. Gives how many that are.
fn assert_accepts_no_less(compiled: &[Dialect], paths: &[String], texts: Vec<String>) -> usize {
    let mut loader = loader().skip_hooks(true);
    loader.load_all(paths).unwrap();
    // The generated instances stand inside its ops.
    let wrapper = loader.load("../ir/src/testing/wrapper.toml").unwrap();
    let (with, without) =
        (Context::new([tomlir_dialects::ALL, compiled, &[wrapper]].concat()), Context::new(loader.dialects()));
    let passes = Pipeline::default().then(Canonicalize).then(Cse).then(LoopInvariantCodeMotion).then(SymbolDce);
    let (mut count, mut failures) = (0, Vec::new());
    for (ir, op) in texts.iter().filter_map(|text| read(&with, text).ok()) {
        let generic = PrintOptions::new().generic(true).display(&ir, op).to_string();
        let outcome = read(&without, &generic).and_then(|(mut ir, op)| {
            read(&without, &op.display(&ir).to_string())?;
            passes.run(&mut ir, op).and_then(|()| op.verify(&ir))
        });
        failures.extend(outcome.err().map(|error| format!("{error}\n{generic}")));
        count += 1;
    }
    assert!(failures.is_empty(), "{} are refused:\n{}", failures.len(), failures[..failures.len().min(5)].join("\n"));
    count
}

/// The parts of each `.mlir` file in `folder` and in its folders.
fn programs(folder: &Path) -> Vec<String> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let of_path = |path: std::path::PathBuf| match path.extension() {
        None if path.is_dir() => programs(&path),
        Some(end) if end == "mlir" => {
            String::from_utf8_lossy(&std::fs::read(path).unwrap()).split("// -----").map(str::to_owned).collect()
        }
        _ => Vec::new(),
    };
    paths.flat_map(of_path).collect()
}

#[test]
fn the_shipped_dialects() {
    let all = tomlir_dialects::ALL;
    let paths: Vec<String> = all.iter().map(|it| format!("../dialects/src/{0}/{0}.toml", it.name())).collect();
    let instances: Vec<String> = all.iter().flat_map(|&dialect| Suite::new(dialect, all).instances()).collect();
    let count = instances.len();
    let valid = assert_accepts_no_less(&[], &paths, [instances, programs(Path::new("../cli/tests/mlir"))].concat());
    assert!(count > 100 && valid > count, "{valid} texts are valid, with {count} instances");
}

#[test]
fn the_example_dialects() {
    for (dialect, path) in [
        (calc::DIALECT, "specs/calc.toml"),
        (checked::DIALECT, "src/checked/checked.toml"),
        (formats::DIALECT, "src/formats/formats.toml"),
        (fortran::DIALECT, "specs/fortran.toml"),
        (geo::DIALECT, "specs/geo.toml"),
    ] {
        let texts = Suite::new(dialect, tomlir_dialects::ALL).instances();
        // An instance may name a symbol that no module around it defines.
        let count = texts.iter().filter(|text| !text.contains('@')).count();
        let valid = assert_accepts_no_less(&[dialect], &[format!("../generated-tests/{path}")], texts);
        assert!(count > 0 && valid >= count, "{valid} of {count} instances of {path} are valid");
    }
}
