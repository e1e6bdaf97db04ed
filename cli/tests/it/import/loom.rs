//! What an import of `tests/import/loom.td` accepts, refuses and rewrites. `BLESS=1` writes the files of `--hooks`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{assert_is_fixture, fixture};
use crate::{Finished, tomlir};

/// That this compiles is a test: it is the spec that `--hooks` makes, with the stubs that `tomlir new` writes.
#[allow(dead_code)]
mod with_hooks {
    use tomlir_dialects::builtin;
    tomlir::dialect!("tests/import/loom-hooks.toml");
    include!("../../import/loom-hooks.rs");
}

/// A folder with the specs that were imported so far.
struct Import {
    folder: TempDir,
    report: String,
}

impl Import {
    fn new() -> Self {
        Self::edited(|_| {})
    }

    fn edited(edit: impl FnOnce(&mut Value)) -> Self {
        let mut dump = serde_json::from_slice(&fs::read(fixture("loom.json")).unwrap()).unwrap();
        edit(&mut dump);
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("loom.json"), dump.to_string()).unwrap();
        Self { folder, report: String::new() }.again("loom.toml", &[])
    }

    fn again(mut self, spec: &str, flags: &[&str]) -> Self {
        let _ = fs::remove_file(self.folder.path().join(spec));
        self.report = self.run(&[&["import", "loom.json", "-o", spec], flags].concat(), "").printed();
        self
    }

    fn run(&self, arguments: &[&str], input: &str) -> Finished {
        tomlir(self.folder.path(), arguments, input)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn opt(&self, flags: &[&str], input: &str) -> Finished {
        self.run(&[&["opt", "--load", "."], flags].concat(), input)
    }

    /// The ops of a function with arguments of these types, as they are printed.
    #[track_caller]
    fn body(&self, flags: &[&str], types: &[&str], ops: &str) -> String {
        let printed = self.opt(flags, &function(types, ops)).printed();
        let lines = printed.lines().skip(2).map(str::trim).take_while(|line| *line != "return");
        lines.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn assert_keeps(&self, types: &[&str], ops: &str) {
        assert_eq!(self.body(&[UNREGISTERED], types, ops), ops);
    }

    #[track_caller]
    fn assert_refuses(&self, types: &[&str], ops: &str, expected: &str) {
        self.opt(&[UNREGISTERED], &function(types, ops)).assert_refused(expected);
    }

    #[track_caller]
    fn assert_reports(&self, line: &str) {
        assert!(self.report.lines().any(|found| found == line), "no `{line}` in {}", self.report);
    }
}

const UNREGISTERED: &str = "--allow-unregistered-dialect";

fn function(types: &[&str], ops: &str) -> String {
    let arguments: Vec<_> = types.iter().enumerate().map(|(index, ty)| format!("%arg{index}: {ty}")).collect();
    format!("func.func @f({}) {{\n{ops}\nreturn\n}}", arguments.join(", "))
}

fn weave(threads: &str, back: &str) -> String {
    format!(r#"%front, %back = "loom.weave"(%arg0) : ({threads}) -> ({threads}, {back})"#)
}

#[test]
fn a_union_keeps_what_is_known_of_it_and_its_ops_are_noted() {
    let loom = Import::new();
    for threads in ["tensor<2xf32>", "tensor<2x!quant.uniform<i8:f32, 1.0>>"] {
        loom.assert_keeps(&[threads], &weave(threads, "tuple<i32>"));
    }
    loom.assert_refuses(&["tensor<2xi8>"], &weave("tensor<2xi8>", "tuple<i32>"), "operand #0 must be ranked tensor");
    loom.assert_reports("ops.weave: loosened: see the constraints of `threads`, `shuttle`, `front`");
}

#[test]
fn a_tuple_keeps_its_elements() {
    let loom = Import::new();
    loom.assert_keeps(&["tensor<f32>"], &weave("tensor<f32>", "tuple<f32, i32>"));
    loom.assert_refuses(&["tensor<f32>"], &weave("tensor<f32>", "tuple<f32, i8>"), "result #1 must be tuple");
}

#[test]
fn what_only_cpp_declares_is_kept_as_text() {
    let text = "func.func private @f(!loom.shuttle<1>) attributes {x.a = #loom.bounds<?, 4>}";
    assert!(Import::new().opt(&[], text).printed().contains(text));

    let all_declared = Import::edited(|dump| {
        dump["Loom_Dialect"]["useDefaultAttributePrinterParser"] = json!(1);
        dump["Loom_Shuttle"]["predicate"] = Value::Null;
    });
    all_declared.opt(&[], "func.func private @f(!loom.shuttle)").assert_refused("unknown type `shuttle`");
    all_declared.opt(&[], "module attributes {x.a = #loom.bounds<4>} {}").assert_refused("unknown attribute `bounds`");
}

#[test]
fn an_enum_has_the_text_that_it_has_in_ods() {
    let loom = Import::new();
    loom.assert_keeps(&[], "loom.knot twist <\"\">\nloom.knot twist <left> {a = #loom.yarn<<right>, left>}");
    loom.assert_keeps(&[], r#"loom.knot {a = #loom.edges<top>, b = #loom.edges<"top|side|all">}"#);
}

#[test]
fn a_unit_property_is_no_attribute() {
    let loom = Import::new();
    let generic = "\"loom.knot\"() <{tight = false}> : () -> ()\n\"loom.knot\"() <{tight}> : () -> ()";
    assert_eq!(loom.body(&[], &[], generic), "loom.knot\nloom.knot tight");
}

#[test]
fn regions_whose_kinds_are_cpp_may_be_graphs_or_have_several_blocks() {
    let frame = r#""loom.frame"() ({
          %0 = loom.turn %1 by 1 : i8
          %1 = loom.turn %0 by 2 : i8
        }, {
          cf.br ^next
        ^next:
          cf.br ^next
        }) : () -> ()"#;
    let loom = Import::new();
    assert!(loom.opt(&[], frame).printed().contains("%0 = loom.turn %1 by 1"));
    loom.assert_refuses(&[], frame, "expects parent op 'builtin.module'");

    let inline = json!("static RegionKind getRegionKind(unsigned) { return RegionKind::SSACFG; }");
    let ordered = Import::edited(|dump| dump["Loom_FrameOp"]["extraClassDeclaration"] = inline);
    ordered.opt(&[], frame).assert_refused("does not dominate");
}

#[test]
fn an_op_is_a_constant_only_if_its_attribute_is_its_value() {
    let loom = Import::new();
    let sum = |op: &str| {
        let ops = format!("%0 = loom.{op} 2\n%1 = arith.addi %0, %0 : i32\n\"x.use\"(%1) : (i32) -> ()");
        loom.body(&[UNREGISTERED, "--canonicalize"], &[], &ops)
    };
    assert!(sum("count").contains("arith.constant 4 : i32"));
    assert!(sum("gross").contains("arith.addi"));
    loom.assert_reports("ops.gross: not imported: folder, ConstantLike, as only its folder knows the value");
}

#[test]
fn its_own_shaped_types_and_typed_attributes_are_admitted() {
    let loom = Import::new();
    let cut = |source: &str| format!("%0 = loom.cut %arg0 [%arg1, 4] : {source} to tensor<?x4xf32>");
    for source in ["tensor<8x8xf32>", "!loom.cloth<8x8xf32>"] {
        loom.assert_keeps(&[source, "index"], &cut(source));
    }
    loom.assert_refuses(&["f32", "index"], &cut("f32"), "operand #0 must be");
    loom.assert_reports("ops.cut: not imported: verifier, AllElementTypesMatch<source, piece>");
    loom.assert_keeps(&[], r#"%0 = "loom.constant"() <{value = #loom.blank : i8}> : () -> i8"#);
}

#[test]
fn a_type_that_the_parser_builds_is_not_the_only_one_admitted() {
    let ops = "loom.beat %arg0\n\"loom.beat\"(%arg1) : (vector<3xf32>) -> ()";
    Import::new().assert_keeps(&["vector<2xi32>", "vector<3xf32>"], ops);
}

#[test]
fn text_bodies_that_differ_only_in_white_space_are_one() {
    let loom = Import::new();
    let pass =
        |from: &str, to: &str| loom.opt(&[], &format!("func.func @f(%x: {from}) -> {to} {{ return %x : {to} }}"));
    for name in ["!loom.cloth", "!loom.shuttle"] {
        for (first, second) in
            [("<4 x ? x i8, 2>", "<4x?xi8,2>"), ("<(a)->b>", "< ( a ) ->\n\tb >"), ("<a b>", "<a  b>")]
        {
            let (first, second) = (format!("{name}{first}"), format!("{name}{second}"));
            assert!(pass(&first, &second).printed().contains(&format!("return %arg0 : {first}\n")));
        }
        for (first, second) in [("<a b>", "<ab>"), ("<1 2>", "<12>"), (r#"<"\" a">"#, r#"<"\"a">"#), ("<a x>", "<ax>")]
        {
            pass(&format!("{name}{first}"), &format!("{name}{second}")).assert_refused("expects different type");
        }
    }
}

#[test]
fn the_first_spelling_of_a_body_is_the_first_in_the_file_on_any_thread() {
    let declare = |index: usize| {
        let space = if index < 10_000 { " " } else { "" };
        let size = if index < 10_000 { index } else { 19_999 - index };
        format!("func.func private @f{index}(!loom.cloth<{size},{space}i8>)\n")
    };
    let printed = Import::new().opt(&[], &(0..20_000).map(declare).collect::<String>()).printed();
    assert_eq!(printed.matches(", i8>").count(), 20_000);
}

#[test]
fn what_is_unsigned_in_cpp_stays_so() {
    let with = |constraint: &str, test: &str| {
        Import::edited(|dump| {
            let records = dump.as_object_mut().unwrap().values_mut();
            let lucky =
                records.filter_map(|record| record.get_mut("predExpr")).find(|it| it.to_string().contains("isLucky"));
            *lucky.unwrap() = json!(test);
            let level = json!([{ "def": constraint, "kind": "def", "printable": constraint }, "level"]);
            dump["Loom_WindOp"]["arguments"]["args"].as_array_mut().unwrap().push(level);
        })
    };
    let (loom, types) = (with("I32Attr", "getLevel() > 5"), ["!loom.spool<4, i8>", "tensor<2xf32>"]);
    let wind =
        |level| format!("%0 = loom.wind %arg0, %arg1 [0] to [1] {{level = {level} : i32}} : <4, i8>, tensor<2xf32>");
    loom.assert_keeps(&types, &wind(-1));
    loom.assert_refuses(&types, &wind(5), "failed to verify that it is lucky");
    for (constraint, test) in [("I64Attr", "getLevel() > 5"), ("I32Attr", "getStarts().size() - 1 > 2")] {
        with(constraint, test).assert_reports("ops.wind: not imported: the check \"it is lucky\"");
    }
}

#[test]
fn common_cpp_predicates_become_rules() {
    let loom = Import::new();
    let wind = |turns: &str, ends: &str| format!("%0 = loom.wind %arg0, %arg1 [0] to [{ends}] : <4, i8>, {turns}");
    loom.assert_keeps(&["!loom.spool<4, i8>", "tensor<2x2xf32>"], &wind("tensor<2x2xf32>", "1"));
    for (turns, ends, expected) in [
        ("tensor<2x3xf32>", "1", "failed to verify that the spool is long enough"),
        ("tensor<2xi32>", "1", "failed to verify that the turns are of floats"),
        ("tensor<2xf32>", "1, 2", "failed to verify that all of {starts, ends} have same size"),
    ] {
        loom.assert_refuses(&["!loom.spool<4, i8>", turns], &wind(turns, ends), expected);
    }
    loom.assert_reports("ops.wind: not imported: the check \"it is lucky\"");
}

#[test]
fn patterns_with_no_cpp_are_converted_and_the_others_reported() {
    let loom = Import::new();
    let simplified = |ty: &str, first: u8, second: u8| {
        let turns = format!("%0 = loom.turn %arg0 by {first} : {ty}\n%1 = loom.turn %0 by {second} : {ty}");
        let body =
            loom.body(&[UNREGISTERED, "--canonicalize"], &[ty], &format!("{turns}\n\"x.use\"(%1) : ({ty}) -> ()"));
        body.lines().filter_map(|line| Some(line.split_once(" by ")?.1.to_owned())).collect::<Vec<_>>()
    };
    assert_eq!(simplified("i8", 0, 3), ["3 : i8"]);
    assert_eq!(simplified("f32", 3, 3), ["7 : f32"]);
    assert_eq!(simplified("f32", 3, 4), ["3 : f32", "4 : f32"]);
    assert_eq!(simplified("i8", 3, 3), ["3 : i8", "3 : i8"]);
    loom.assert_reports("patterns.turn_by_cpp: left out: `halve($0)` is C++");

    let gross = "%0 = loom.gross 2\n\"x.use\"(%0) : (i32) -> ()";
    assert!(loom.read("loom.toml").contains("replace = \"count(value = $n)\"\ncanonical = false"));
    assert_eq!(loom.body(&[UNREGISTERED, "--canonicalize"], &[], gross), gross);
}

#[test]
fn an_optional_attribute_whose_syntax_is_cpp_goes_to_the_dictionary() {
    let (loom, spool) = (Import::new(), "!loom.spool<4, vector<2xi8>>");
    let press = |irons: &str| format!("%0 = loom.press %arg0[{irons}] damp {{heat = 3 : i64}} : <4, vector<2xi8>>");
    loom.assert_keeps(&[spool, "index"], &format!("{}\n%1 = arith.addi %0, %0 : i8", press("%arg1")));
    loom.assert_refuses(&[spool], &press(""), "failed to verify that len(irons) >= 1");
    loom.assert_reports("ops.press: in the dictionary: `heat` (custom<Heat> is C++)");
    loom.assert_reports("ops.press: in the dictionary: `stripes` (the syntax of `stripes` is not known)");
    loom.assert_keeps(&["!dye.vat<9>"], "loom.dip %arg0 {shade = #dye.shade<2>} : !dye.vat<9>");
}

#[test]
fn a_parameter_that_only_looks_like_an_attribute_is_kept_as_text() {
    Import::new().assert_keeps(&[], "loom.knot {a = #loom.draft<(d0) -> (d0)>}");
}

#[test]
fn distinct_attributes_keep_apart_from_those_in_text() {
    Import::new().assert_keeps(&[], "loom.knot {a = #loom<stripes[1] distinct[0]<>>, b = #loom.batch<distinct[1]<>>}");
}

#[test]
fn some_of_mlirs_own_ops_have_their_cpp_syntax() {
    let linalg = Import::edited(|dump| {
        dump["Loom_Dialect"]["name"] = json!("linalg");
        dump["Loom_TearOp"]["opName"] = json!("yield");
        dump["Loom_TearOp"]["arguments"] = json!({ "args": [[{ "def": "Loom_Irons" }, "values"]] });
    });
    linalg.assert_keeps(&["index"], "linalg.yield %arg0 : index");
}

#[test]
fn one_import_can_use_another() {
    let loom = Import::new().again("dye.toml", &["--dialect", "dye"]).again("loom.toml", &["--use", "dye.toml"]);
    assert!(!loom.report.contains("ops.dip"), "{}", loom.report);
    loom.assert_keeps(&["!dye.vat<9>"], "loom.dip %arg0 shade <2> : <9>");
    loom.assert_refuses(&["i8"], "loom.dip %arg0 : i8", "expected '<'");

    fs::write(loom.folder.path().join("dye.toml"), "dialect.name = 'dye'\nops.a.operands = ['x: Nothing']").unwrap();
    let import = |used| loom.run(&["import", "loom.json", "-o", "out.toml", "--use", used], "");
    import("dye.toml").assert_refused("a spec of `--use` has mistakes");
    import("absent.toml").assert_refused("absent.toml");
}

#[test]
fn an_import_in_place_of_a_shipped_dialect_keeps_its_names() {
    let arith = Import::edited(|dump| {
        dump["Loom_Dialect"]["name"] = json!("arith");
        dump["Loom_EdgesAttr"]["mnemonic"] = json!("fastmath");
    });
    assert!(arith.read("loom.toml").contains("[enums.FastMathFlags]\nsummary = \"What is hemmed\""));
}

#[test]
fn with_hooks_formats_are_kept_and_new_writes_the_stubs() {
    let loom = Import::new().again("loom.toml", &["--hooks"]);
    assert_is_fixture(&loom.read("loom.toml"), "loom-hooks.toml");
    assert!(!["generic form", "dictionary", "verifier", "canonicalizer"].iter().any(|loss| loom.report.contains(loss)));

    let source = crate::workspace().to_str().unwrap();
    assert_eq!(loom.run(&["new", "ported", "--spec", "loom.toml", "--source", source], "").status, Some(0));
    let module = loom.read("ported/src/loom.rs");
    let stubs = module.split_once("tomlir::dialect!(\"loom.toml\");\n\n").unwrap().1;
    assert_is_fixture(stubs, "loom-hooks.rs");
    for stub in [
        "GapDirective for Gap",
        "fn infer_result_types",
        "fn verify_regions",
        "fn fold",
        "EvenHooks for Even",
        "fn build",
        "GapOfDarnDirective",
    ] {
        assert!(stubs.contains(stub), "no `{stub}` in {stubs}");
    }
}
