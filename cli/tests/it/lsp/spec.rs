//! In a spec.

use serde_json::json;

use super::GEO;
use super::editor::{Editor, list, position};

const NONE: [&str; 0] = [];

fn with_geo() -> Editor {
    let mut editor = Editor::with(&[("geo.toml", GEO)]);
    editor.open("geo.toml");
    editor
}

#[test]
fn each_mistake_is_shown_at_its_range_until_it_is_mended() {
    let mut editor = with_geo();
    assert_eq!(editor.diagnostics("geo.toml"), NONE);
    editor.replace("geo.toml", "<I32,", "<I3x,").replace("geo.toml", "\"Pure\"", "\"Puer\"");
    let found = editor.diagnostics("geo.toml");
    assert_eq!(found[0], "Puer: unknown trait `Puer`\nhelp: did you mean `Pure`?");
    assert!(found.len() == 2 && found[1].starts_with("I3x: unknown constraint `I3x`"), "{found:?}");
    assert_eq!(editor.set("geo.toml", GEO).diagnostics("geo.toml"), NONE);
}

#[test]
fn what_is_left_open_is_one_mistake_and_hides_no_other() {
    let mut editor = with_geo();
    for (typed, missing, column) in
        [("[", "]", 10), ("[\"Pure\"", "]", 16), ("[\"Pure", "\"]", 15), ("['Pure' # é", "]", 20)]
    {
        editor.set("geo.toml", &GEO.replace("[\"Pure\"]", typed).replace("<I32,", "<I3x,"));
        let found = editor.diagnostics("geo.toml");
        assert_eq!(found[0], format!(": missing `{missing}`"));
        assert!(found.len() == 2 && found[1].starts_with("I3x: unknown constraint"), "{found:?}");
        let start = editor.published("geo.toml").unwrap()["diagnostics"][0]["range"]["start"].take();
        assert_eq!(start, json!({ "line": 23, "character": column }));
    }
}

#[test]
fn what_an_included_file_leaves_open_is_one_mistake() {
    let main = "[dialect]\nname = 'a'\ninclude = ['ops.toml']\n[ops.b]\nextends = ['t']\n";
    let mut editor = Editor::with(&[("a.toml", main), ("ops.toml", "[ops.c]\r\ntraits = [\r\n[templates.t]\r\n")]);
    assert_eq!(editor.open("a.toml").diagnostics("a.toml"), NONE);
    assert_eq!(editor.diagnostics("ops.toml"), [": missing `]`"]);
}

#[test]
fn an_overlay_gets_no_errors() {
    let overlay = "[dialect]\nreplace = ['open']\n[ops.imported]\nchecks = ['rank(operand) == 1']\n";
    let mut editor = Editor::with(&[("overlay.toml", overlay)]);
    let found = editor.open("overlay.toml").diagnostics("overlay.toml");
    assert!(found.len() == 1 && found[0].starts_with("[dialect]: the dialect has no name, so"), "{found:?}");
    assert_eq!(editor.published("overlay.toml").unwrap()["diagnostics"][0]["severity"], 3);
    let found = editor.set("a.toml", "[dialect]\nnmae = 'a'").diagnostics("a.toml");
    assert_eq!(found, ["nmae: unknown key `nmae`\nhelp: did you mean `name`?"]);
}

#[test]
fn a_suggestion_is_a_quick_fix() {
    let mut editor = with_geo();
    for (right, wrong) in [
        ("summary = \"How", "sum‸ary = \"How"),
        ("rhs: PointType", "rhs: Pont‸Type"),
        ("$rhs)", "$r‸hz)"),
        ("attr-dict", "attr-dcit‸"),
        ("\"is_flat(lhs", "\"‸is_flatt(lhs"),
        ("lhs.scalar", "lhs.sca‸ler"),
        ("[\"binary", "[\"bin‸ry"),
        ("= euclid", "= eucl‸d"),
    ] {
        editor.replace("geo.toml", right, &wrong.replace('‸', ""));
        let actions = editor.ask("codeAction", "geo.toml", wrong);
        assert_eq!((list(&actions).len(), &actions[0]["kind"]), (1, &json!("quickfix")), "{wrong}: {actions}");
        let uri = editor.uri("geo.toml");
        editor.apply(&uri, &actions[0]["edit"]["changes"][&uri][0]);
        assert_eq!(editor.text(&uri), GEO);
    }
    editor.replace("geo.toml", "= euclid", "= chess");
    let actions = editor.ask("codeAction", "geo.toml", "che‸ss");
    let titles: Vec<_> = list(&actions).iter().map(|action| &action["title"]).collect();
    assert_eq!(titles, ["Change to `euclid`", "Change to `taxi`"]);
    assert_eq!(editor.ask("codeAction", "geo.toml", "[dia‸lect]"), json!([]));
}

/// Each is typed into a new op, both at the end of the file and before other entries.
#[test]
fn completion_offers_what_fits_also_in_text_that_does_not_parse() {
    let mut editor = with_geo();
    let op = "[ops.new]\nextends = [\"binary\"]\nattributes = [\"metric: Metric\"]\n";
    for (typed, offered, not_offered) in [
        ("‸", "operands format", "extends parameters"),
        ("res‸", "results", "attributes"),
        ("[‸", "ops types", "operands"),
        ("[[ops.new.‸", "checks", "format"),
        ("results = [{ name = \"r\", ‸", "is type", "name default"),
        ("default_builders = ‸", "true false", ""),
        ("hooks = [\"‸", "verify fold", "normalize"),
        ("results = [\"r: ‸", "I32 PointType Unused Variadic AnyTypeOf", "Pure lhs LoopLike"),
        ("results = [\n  'a: I1',\n  'r: Variadic<AnyTypeOf<I32, F‸", "F32", "Pure"),
        ("results = [{ name = \"r\", is = \"Any‸\" }]", "AnyType", "lhs"),
        ("properties = [\"p: ‸", "UnitProp I64Attr", "OptionalProp"),
        ("properties = [\"p: Metric = ‸", "euclid taxi", "I32"),
        ("successors = [\"s: ‸", "AnySuccessor", "I32"),
        ("traits = [\"Pure\", \"Comm‸", "Commutative", "I32 LocationAttr CallLike"),
        ("traits = [\"AllTypesMatch<lhs, ‸", "rhs metric", "Pure"),
        ("interfaces = [\"‸", "CallLike", "Pure ShapedType"),
        ("checks = [\"len(sha‸", "shape is_flat lhs metric taxi", "same_type attr-dict"),
        ("checks = [\"all([‸ for size in shape(lhs)])\"]", "size", ""),
        ("checks = [\"lhs.‸", "rank scalar", "lhs len"),
        ("checks = [{ rule = \"true\", message = \"has {‸", "lhs", ""),
        ("let = [\"n = 2\"]\nrelations = [\"‸", "same_type n", ""),
        ("format = \"$lhs `,` $‸", "rhs metric", "attr-dict length"),
        ("format = \"\"\"\n  $lhs attr-‸", "attr-dict functional-type oilist", "lhs len"),
        ("format = \"custom<‸", "Pair", "attr-dict"),
        ("[ops.other]\nextends = [\"‸", "binary", "distance"),
        ("[types.line]\nparameters = [\"n: ‸", "u32 str PointType List", "Pure"),
        ("[traits.T]\nparameters = [\"n: ‸", "field op", "I32"),
        ("[patterns.p]\nmatch = \"‸", "distance new const", "binary"),
        ("[patterns.p]\nmatch = \"distance($x, $y, ‸", "metric", ""),
        ("[patterns.p]\nmatch = \"distance($x, $y)\"\nreplace = \"$‸", "x y", "p distance"),
    ] {
        for text in
            [format!("{GEO}{op}{typed}"), GEO.replace("[types.point]", &format!("{op}{typed}\n\n[types.point]"))]
        {
            // All that follows a multi-line string that is not closed is a part of it.
            if !typed.contains("\"\"\"") || text.ends_with('‸') {
                let labels = editor.labels("geo.toml", &text);
                let has = |name: &&str| labels.iter().any(|label| label == name);
                assert!(offered.split(' ').all(|it| has(&it)), "{typed}: {labels:?}");
                assert_eq!(not_offered.split(' ').find(has), None, "{typed}");
            }
        }
    }
    for prose in ["summary = \"Adds ‸", "# ‸", "operands = [\"na‸", "format = \"`ke‸", "checks = [{ message = \"has ‸"]
    {
        assert_eq!(editor.labels("geo.toml", &format!("{GEO}{op}{prose}")), NONE, "{prose}");
    }
}

#[test]
fn a_completion_replaces_the_word_at_the_cursor() {
    let mut editor = with_geo();
    for (typed, label, replaced) in [
        ("format = \"$lhs attr-d‸ic `:`\"", "attr-dict", "attr-dic"),
        ("format = \"é $l‸", "lhs", "l"),
        ("checks = [\"lhs.sc‸\"]", "scalar", "sc"),
        ("attributes = [\"f: arith.Fa‸", "arith.FastMathFlags", "arith.Fa"),
    ] {
        let spec = GEO.replace("name = \"geo\"", "name = \"geo\"\nuses = [\"arith\"]");
        let items = editor.completions("geo.toml", &format!("{spec}[ops.new]\nextends = [\"binary\"]\n{typed}"));
        let edit = &items.iter().find(|item| item["label"] == label).expect(label)["textEdit"];
        assert_eq!(editor.covered(&editor.uri("geo.toml"), &edit["range"]), replaced);
        assert_eq!(edit["newText"], label);
    }
    let labels = editor.labels("new.toml", "[dialect]\nname = 'new'\nuses = ['‸");
    assert!(["geo", "arith", "tensor"].iter().all(|name| labels.contains(&name.to_string())), "{labels:?}");
    assert!(!labels.contains(&"new".to_owned()));
}

#[test]
fn every_built_in_function_directive_and_constraint_is_documented() {
    let mut editor = with_geo();
    for typed in [
        "[ops.a]\nformat = '‸",
        "[ops.a]\nrelations = ['‸(",
        "[patterns.a]\nwhere = ['‸(",
        "[ops.a]\nsuccessors = ['a: ‸",
    ] {
        let items = editor.completions("geo.toml", &format!("{GEO}{typed}"));
        assert!(items.len() > 1, "{typed}");
        items.iter().for_each(|item| assert_ne!(item["detail"], "", "{item}"));
    }
}

#[test]
fn hover_shows_documentation() {
    let mut editor = with_geo();
    for (around, shown) in [
        ("lhs: Point‸Type", "A point in space."),
        ("\"‸Pure\"", "### `Pure`"),
        ("<I32‸,", "32-bit signless integer"),
        ("Any‸TypeOf", "a type that meets one of them"),
        ("exte‸nds", "The templates that it starts from."),
        ("[ops.dist‸ance]", "geo.distance custom<Pair>($lhs, $rhs)"),
        ("\"is_‸flat(", "Whether a rank is that of a plane."),
        ("$r‸hs)", "rhs: PointType"),
        ("lhs.sc‸alar", "What a coordinate is"),
        ("attr-‸dict", "the attributes that stand nowhere else"),
        ("has_‸one_use", "used once"),
        ("= eu‸clid", "euclid = 0"),
    ] {
        let hover = editor.hover("geo.toml", around);
        assert!(hover.contains(shown), "{around}: {hover}");
    }
    assert_eq!(editor.ask("hover", "geo.toml", "A point in sp‸ace"), json!(null));
}

#[test]
fn a_name_leads_to_its_definition_also_while_a_bracket_is_open() {
    let mut editor = with_geo();
    for text in [GEO.to_owned(), GEO.replace("[enums", "[ops.half]\noperands = [\"x: \n[enums")] {
        editor.set("geo.toml", &text);
        for (around, definition) in [
            ("lhs: Point‸Type", "[types.«point»]"),
            ("[\"bin‸ary", "[templates.«binary»]"),
            ("metric: Me‸tric", "[enums.«Metric»]"),
            ("= eu‸clid", "cases = [\"«euclid»\""),
            ("= ta‸xi)", "\"«taxi»\"]"),
            ("<lhs, r‸hs>", "\"«rhs»: PointType\"]"),
            ("$l‸hs)", "[\"«lhs»: PointType"),
            ("\"l‸hs.scalar", "[\"«lhs»: PointType"),
            ("lhs.sc‸alar", "name = \"«scalar»\""),
            ("{lhs.ra‸nk}", "[\"«rank»: u32"),
            ("\"is_‸flat(", "[functions.«is_flat»]"),
            ("\"‸n == 2", "parameters = [\"«n»\"]"),
            ("custom<Pa‸ir>", "[directives.«Pair»]"),
            ("$‸b\"", "\"«b»\"]"),
            ("\"dist‸ance($q", "[ops.«distance»]"),
            ("($‸q, $p)", "($p, $«q», metric"),
            ("met‸ric = taxi", "[\"«metric»: Metric"),
        ] {
            let found = editor.locations("definition", "geo.toml", around);
            assert!(found.len() == 1 && found[0].contains(definition), "{around}: {found:?}");
        }
    }
}

const MAP: &str =
    "[dialect]\nname = 'map'\nuses = ['geo', 'arith']\ninclude = ['parts/ops.toml']\n[constraints.Zoom]\nis = 'I8'\n";
const MAP_OPS: &str = "\
[ops.pin]
operands = ['at: geo.PointType', 'zoom: Zoom']
attributes = ['flags: arith.FastMathFlags']
traits = ['Pure']
";

fn with_map() -> Editor {
    Editor::with(&[("shapes/géo.toml", GEO), ("map/map.toml", MAP), ("map/parts/ops.toml", MAP_OPS)])
}

#[test]
fn definitions_are_found_across_includes_uses_and_the_prelude() {
    let (mut editor, ops) = (with_map(), "map/parts/ops.toml");
    assert_eq!(editor.open(ops).diagnostics(ops), NONE);
    assert_eq!(editor.locations("definition", ops, ": Zo‸om"), ["map.toml: [constraints.«Zoom»]"]);
    assert_eq!(editor.locations("definition", ops, "geo.Po‸int"), ["g%C3%A9o.toml: [types.«point»]"]);
    assert_eq!(editor.locations("definition", ops, "Fast‸Math"), ["float.toml: [enums.«FastMathFlags»]"]);
    assert_eq!(editor.locations("definition", ops, "Pu‸re"), ["traits.toml: [traits.«Pure»]"]);
    editor.open("map/map.toml");
    assert_eq!(editor.locations("definition", "map/map.toml", "'g‸eo'"), ["g%C3%A9o.toml: name = \"«geo»\""]);
    assert_eq!(editor.locations("definition", "map/map.toml", "parts/o‸ps"), ["ops.toml: «»[ops.pin]"]);

    // One can go on from a file of the prelude, which has no mistakes and is gone afterwards.
    let prelude = editor.ask("definition", ops, "Pu‸re")[0]["uri"].as_str().unwrap().to_owned();
    let implied = editor.open(&prelude).locations("definition", &prelude, "\"AlwaysSpec‸ulatable");
    assert!(implied[0].starts_with("traits.toml: [traits.«AlwaysSpeculatable"), "{implied:?}");
    assert_eq!(editor.published(&prelude), None);
    editor.finish();
    assert!(!std::path::Path::new(prelude.trim_start_matches("file://")).exists());
}

#[test]
fn references_are_found_in_the_specs_that_use_a_dialect() {
    let (mut editor, geo) = (with_map(), "shapes/géo.toml");
    let found = editor.open(geo).locations("references", geo, "[types.po‸int]");
    let marked: Vec<_> = found.iter().map(|line| line.split(['«', '»']).nth(1).unwrap()).collect();
    assert_eq!(marked, ["point", "PointType", "PointType", "PointType", "geo.PointType"]);
    assert!(found[4].starts_with("ops.toml: "));
    // The fields of a template are named in its ops. The word in a summary and the parameter `rank` are other things.
    assert_eq!(editor.locations("references", geo, "\"r‸hs: ").len(), 3);
    assert_eq!(editor.locations("references", geo, "\"ra‸nk: ").len(), 4);
    assert_eq!(editor.locations("references", geo, "($‸p, $q").len(), 3);

    let at = position(&GEO[..GEO.find("binary]").unwrap()]);
    let params = json!({ "textDocument": { "uri": editor.uri(geo) }, "position": at, "context": { "includeDeclaration": false } });
    let uses = editor.request("textDocument/references", params);
    assert_eq!(
        list(&uses).iter().map(|it| editor.show(it)).collect::<Vec<_>>(),
        ["g%C3%A9o.toml: extends = [\"«binary»\"]"]
    );
}

#[test]
fn the_outline_has_each_entry_with_its_fields() {
    let mut editor = with_geo();
    let outline = editor.ask("documentSymbol", "geo.toml", "‸[dialect]");
    let names = |symbols| list(symbols).iter().map(|it| it["name"].as_str().unwrap()).collect::<Vec<_>>();
    assert_eq!(names(&outline), ["point", "Metric", "is_flat", "Pair", "binary", "distance", "Unused", "swap"]);
    assert_eq!(names(&outline[5]["children"]), ["length", "metric"]);
    assert_eq!(outline[5]["detail"], "How far apart two points are");
    let uri = editor.uri("geo.toml");
    assert_eq!(editor.covered(&uri, &outline[6]["selectionRange"]), "Unused");
    assert_eq!(editor.covered(&uri, &outline[6]["range"]), "Unused]\nis = \"AnyTypeOf<I32, PointType>\"");
}

#[test]
fn an_unsaved_edit_counts_for_the_files_that_include_or_use_it() {
    let (mut editor, main, ops, geo) = (with_map(), "map/map.toml", "map/parts/ops.toml", "shapes/géo.toml");
    editor.open(main).replace(main, "Zoom", "Scale");
    assert!(editor.diagnostics(ops)[0].starts_with("Zoom: unknown constraint"));
    editor.set(main, MAP).open(geo).replace(geo, "[types.point]", "[types.point]\nrust_name = 'Dot'");
    assert!(editor.diagnostics(ops)[0].starts_with("geo.PointType: unknown constraint"));
    // A mistake in a dialect is also shown where that is used.
    let found = editor.diagnostics(main);
    assert!(found[0].starts_with("geo: in `géo.toml`: unknown constraint `PointType`"), "{found:?}");
    // Closing it drops the edit.
    assert_eq!(editor.close(geo).diagnostics(ops), NONE);
    assert_eq!(editor.diagnostics(geo), NONE);

    editor.replace(main, "Zoom", "Scale");
    assert_eq!(editor.diagnostics(ops).len(), 1);
    assert_eq!(editor.replace(main, "'parts/ops.toml'", "").diagnostics(ops), NONE);
}

#[test]
fn other_toml_files_are_left_alone() {
    let mut editor = with_geo();
    for text in ["[package]\nname = 'geo'\n‸", "dialect = 'postgres'\n[ops.a]\n‸", "[tool.dialect]\nname = \"\n‸", "‸"]
    {
        assert_eq!(editor.labels("Cargo.toml", text), NONE);
        assert_eq!(editor.published("Cargo.toml"), None, "{text}");
    }
    for text in ["dialect.name = 'a'\nx = 1", "dialect = { name = 'a' }\nx = 1", "x = 1\n[\"dialect\"]\nname = 'a'"] {
        assert!(editor.set("Cargo.toml", text).diagnostics("Cargo.toml")[0].starts_with("x: unknown key"), "{text}");
    }
    assert_eq!(editor.set("Cargo.toml", "[package]").diagnostics("Cargo.toml"), NONE);
}
