//! Text from a spec stays text in what is made from it.

use crate::load;

const AWKWARD: &str = r#"
[ops.a]
summary = "Takes <b>[x]</b> */ and | a ` tick"
description = """
See http://example.com and `Vec<u8>`.

    fn indented() {}

```rust
panic!()
"""
operands = [{ name = "x", is = "I32", doc = "one | two\nthree" }]
examples = ["// ```\n\"t.a\"(%x) : (i32) -> ()"]
"#;

#[test]
fn markdown_keeps_its_structure() {
    let page = load(AWKWARD).unwrap().to_markdown();
    assert!(page.contains(r"Takes \<b\>\[x\]\</b\> */ and | a \` tick."), "{page}");
    assert!(page.contains(r"| `x` | operand | `I32` | one \| two three |"), "{page}");
    assert!(page.contains("````mlir\n// ```\n"), "{page}");
}

#[test]
fn rustdoc_gets_no_doctest_and_no_link() {
    let rust = load(AWKWARD).unwrap().to_rust();
    assert!(rust.contains("/// See http\\://example.com and `Vec<u8>`.\n///\n///   fn indented() {}\n///\n/// ```text\n/// panic!()\n/// ```\n"), "{rust}");
}

#[test]
fn a_block_of_code_ends_where_markdown_says() {
    for (description, expected) in [
        ("-           wide gap", "/// -   wide gap\n"),
        ("````\n```\ncode\n```\n````\nprose", "/// ````text\n/// ```\n/// code\n/// ```\n/// ````\n/// prose\n"),
        ("... ``` dots\nprose", "/// ... \\`\\`\\` dots\n/// prose\n"),
        ("```span``` first\nprose", "/// \\`\\`\\`span\\`\\`\\` first\n/// prose\n"),
        ("1. ```\n   code\n   ```\nprose", "/// ```text\n/// code\n/// ```\n/// prose\n"),
    ] {
        let rust = load(&format!("[ops.a]\ndescription = {description:?}")).unwrap().to_rust();
        assert!(rust.contains(expected), "no {expected:?} in {rust}");
    }
}

#[test]
fn no_text_can_end_a_comment_or_a_literal() {
    let text = r#"a\nfn escaped() {}\rfn escaped() {} \" */ \u202E \\"#;
    let spec = format!(
        r#"[ops."{text}"]
        rust_name = "AOp"
        deprecated = "{text}"
        attributes = [{{ name = "x", is = "StrAttr", doc = "{text}" }}]
        [enums.E]
        summary = "{text}"
        cases = [{{ name = "a", doc = "{text}" }}]"#
    );
    let rust = load(&spec).unwrap().to_rust();
    assert!(rust.contains("/// `t.a\n/// fn escaped() {}fn escaped() {} \" */  \\`.\npub struct AOp"), "{rust}");
    assert!(!rust.lines().any(|line| line.trim_start().starts_with("fn escaped")), "{rust}");
    assert!(!rust.contains(['\r', '\u{202e}']), "{rust}");
}

/// rustc's incremental build knows a static by its name.
#[test]
fn an_edit_of_one_op_keeps_the_names_of_the_others_statics() {
    // Only a constraint that is used often has a static.
    let operands = |constraint: &str| ["t", "u", "v", "w", "x", "y", "z"].map(|name| format!("{name}: {constraint}"));
    let statics = |first: &[String]| {
        let spec = format!("[ops.a]\noperands = {first:?}\n[ops.b]\noperands = {:?}", operands("AnyFloat"));
        let rust = load(&spec).unwrap().to_rust();
        let names = rust.lines().filter_map(|line| Some(line.trim().strip_prefix("static ")?.split_once(':')?.0));
        names.map(String::from).collect::<Vec<_>>()
    };
    let (before, after) = (statics(&[]), statics(&operands("I32")));
    assert!(before.iter().any(|name| name.contains("CONSTRAINT")), "{before:?}");
    assert_eq!(after.len(), before.len() + 1, "{after:?}");
    assert!(after.ends_with(&before), "{before:?} became {after:?}");
}

#[test]
fn skeletons_name_what_is_left_to_write() {
    let spec = load("[ops.a]\nhooks = ['verify']\ninterfaces = ['CastLike']\n[ops.b]").unwrap();
    let skeletons = spec.hook_skeletons();
    assert!(
        skeletons.contains(
            "impl AOpHooks for AOp {\n    fn verify(self, ir: &tomlir::Ir) -> tomlir::Result<()> {\n        todo!()"
        ),
        "{skeletons}"
    );
    assert!(skeletons.contains("impl tomlir::interfaces::CastLikeImpl for AOp {"), "{skeletons}");
    assert!(!skeletons.contains("BOp"), "{skeletons}");
}

#[test]
fn a_skeleton_keeps_the_path_of_what_the_spec_hides() {
    let spec = load("[enums.Option]\ncases = ['a']\n[types.t]\nparameters = ['x: Optional<i8>']\nhooks = ['verify']");
    let skeletons = spec.unwrap().hook_skeletons();
    assert!(skeletons.contains("x: ::core::option::Option<i8>"), "{skeletons}");
}

#[test]
fn a_skeleton_names_what_the_interfaces_own_spec_means() {
    let spec = load("[enums.Result]\ncases = ['won']\n[ops.a]\ninterfaces = ['SymbolUser', 'MemoryEffects']").unwrap();
    let skeletons = spec.hook_skeletons();
    for result in ["-> tomlir::Result<()>", "-> Vec<tomlir::interfaces::Effect>"] {
        assert!(skeletons.contains(result), "{skeletons}");
    }
}

#[test]
fn the_page_and_the_dump_have_the_message_of_a_check() {
    let checks = "checks = [{ rule = '1 < 2', message = 'has {1 + 1} *', prefix = false }, '2 < 3']";
    let spec = load(&format!("[ops.a]\n{checks}\n[types.b]\n{checks}\n[traits.C]\n{checks}")).unwrap();
    let page = spec.to_markdown();
    assert_eq!(page.matches("- `1 < 2`, or else `has {1 + 1} *`\n- `2 < 3`\n").count(), 2, "{page}");
    let dump: serde_json::Value = serde_json::from_str(&spec.to_json()).unwrap();
    let expected = serde_json::json!([
        { "rule": "1 < 2", "message": "has {1 + 1} *", "prefix": false },
        { "rule": "2 < 3", "message": null, "prefix": true },
    ]);
    for section in ["ops", "types", "traits"] {
        assert_eq!(dump[section][0]["checks"], expected, "{section}");
    }
}
