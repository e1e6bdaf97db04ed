use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir};

use super::{refusal, reprint_with};

fn rendered(source: Source<'_>) -> String {
    let error =
        ParseOptions::new().allow_unregistered(true).parse(&mut Ir::new(&Context::new([])), source).unwrap_err();
    source.render(&error).to_string()
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    let clean =
        "// é\n\"t.top\"() ({\n\t\"t.a\"() {a = #t.b<1,\n2>} : () -> ()\n\t\"t.b\"() : () -> ()\n}) : () -> ()\n";
    let options = PrintOptions::new().debug_info(true);
    let expected = reprint_with(options, clean);
    assert!(expected.contains("\"in.mlir\":5:2"), "{expected}");
    assert_eq!(reprint_with(options, &format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"))), expected);
}

#[test]
fn other_encodings_are_named() {
    let utf16: Vec<u8> = "\u{feff}module {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(refusal(&utf16), "1:1: the file is in UTF-16; save it as UTF-8");
    assert_eq!(refusal(&utf16[2..]), "1:1: the file is in UTF-16; save it as UTF-8");
    assert_eq!(refusal(b"\xff\xfe\0\0m\0\0\0"), "1:1: the file is in UTF-32; save it as UTF-8");
    assert_eq!(refusal(b"ML\xefR\x0d"), "1:1: this is MLIR bytecode, and only text is supported");
}

#[test]
fn an_error_shows_its_line_and_its_notes() {
    let text = "%a = \"t.é\"() : () -> i1\r\n\t\"t.é\"(%a) : (i8) -> ()\r\n";
    let expected = "\
in.mlir:11:9: error: use of value '%a' expects different type than prior uses: 'i8' vs 'i1'
\t\"t.é\"(%a) : (i8) -> ()
\t      ^
in.mlir:10:1: note: prior use here
%a = \"t.é\"() : () -> i1
^
";
    assert_eq!(rendered(Source::new("in.mlir", text).starting_at_line(10)), expected);
}

#[test]
fn a_long_line_is_cut_around_the_error() {
    let text = format!("#a = [{0}$, {0}1]", "1, ".repeat(10_000));
    let shown = rendered(Source::new("in.mlir", &text));
    let [headline, line, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
    assert_eq!(headline, "in.mlir:1:30007: error: unexpected character");
    assert!(line.len() < 200 && line.starts_with("...") && line.ends_with("..."), "{line}");
    assert_eq!(line.find('$'), caret.find('^'));
}

#[test]
fn a_message_that_quotes_very_much_is_cut() {
    let shown = rendered(Source::new("in.mlir", &format!("#a = #{}", "b".repeat(1 << 20))));
    let headline = shown.lines().next().unwrap();
    assert!(headline.starts_with("in.mlir:1:6: error: undefined symbol alias id 'bbb") && headline.ends_with("b..."));
    assert!(shown.len() < 5000);
}

#[test]
fn a_files_resources_stay_with_it() {
    let mut ir = Ir::new(&Context::new([]));
    let mut read = |text: &str| ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in", text));
    let file = |byte: u8, rest: &str| {
        let blob = format!(r#"dialect_resources: {{ builtin: {{ k: "0x010000000{byte}" }} }}"#);
        format!(r#""t.op"() : () -> () {{-# {blob}, external_resources: {{ tool: {{ n: "{byte}" }} }} #-}} {rest}"#)
    };
    assert_eq!(read(&file(1, "#a")).unwrap_err().message(), "expected '=' in attribute alias definition");
    let (first, second) = (read(&file(2, "")).unwrap(), read(r#""t.other"() : () -> ()"#).unwrap());
    assert_eq!(ir.blob("k").unwrap().data(), [2]);
    let printed = first.display(&ir).to_string();
    assert!(printed.contains(r#"n: "2""#) && !printed.contains(r#"n: "1""#), "{printed}");
    assert_eq!(second.display(&ir).to_string(), "\"t.other\"() : () -> ()\n");
}

#[test]
fn a_key_that_stands_for_other_data_gets_a_number() {
    let file = |key: &str, blobs: &str| {
        let k = format!("dense_resource<{key}> : tensor<1xi8>");
        let op = format!(r#""t.op"() {{a = [{k}], b = dense_resource<k_1> : tensor<1xi8>}} : () -> tensor<f32, {k}>"#);
        format!("{op} loc(fused<{k}>[\"x\"]) {{-# dialect_resources: {{ builtin: {{ {blobs} }} }} #-}}")
    };
    let options = ParseOptions::new().allow_unregistered(true);
    let read = |ir: &mut Ir, key, blobs| options.parse(ir, Source::new("in", &file(key, blobs)));
    let text = |ir: &Ir, op: tomlir::Op| PrintOptions::new().debug_info(true).display(ir, op).to_string();
    let (mut ir, mut alone) = (Ir::new(&Context::new([])), Ir::new(&Context::new([])));

    read(&mut ir, "k", r#"k: "0x0100000001""#).unwrap();
    let second = read(&mut ir, "k", r#"k: "0x0100000002", k_1: "0x0100000003""#).unwrap();
    let expected = read(&mut alone, "k_2", r#"k_2: "0x0100000002", k_1: "0x0100000003""#).unwrap();
    assert_eq!(text(&ir, second), text(&alone, expected));
    assert_eq!(["k", "k_1", "k_2"].map(|key| ir.blob(key).unwrap().data()[0]), [1, 3, 2]);

    for twice in [r#"k: "0x0100000004", k: "0x0100000005""#, r#"k: "0x0100000004", n: "0x01000000", n: "0x02000000""#] {
        assert!(read(&mut ir, "k", twice).unwrap_err().message().starts_with("redefinition of resource"));
    }
    read(&mut ir, "k", r#"k: "0x0100000001""#).unwrap();
    assert!(ir.blob("k_3").is_none());
}

#[test]
fn the_caret_allows_for_wide_characters() {
    // Each of these takes two columns, and the accent none.
    let shown = rendered(Source::new("in.mlir", "\"t.a\"() {a = \"漢字🙂e\u{301}\", $}"));
    assert_eq!(shown.lines().last().unwrap(), format!("{}^", " ".repeat(14 + 7 + 3)));

    let shown = rendered(Source::new(
        "in.mlir",
        &format!("\"t.a\"() {{a = \"{}\", $ {}}}", "漢".repeat(900), "🙂".repeat(900)),
    ));
    let [_, line, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
    assert_eq!(line, format!("...{}\", $ {}...", "漢".repeat(93), "🙂".repeat(94)));
    assert_eq!(caret, format!("{}^", " ".repeat(3 + 2 * 93 + 3)));
}

#[test]
fn an_invisible_character_is_named() {
    for (text, expected) in [
        ("\"t.a\"()\u{a0}: () -> ()", "in.mlir:1:8: error: unexpected character U+00A0 (no-break space)"),
        ("\u{200b}\"t.a\"() : () -> ()", "in.mlir:1:1: error: unexpected character U+200B (zero-width space)"),
        ("\"t.a\"() : () -> f3\u{200b}2", "in.mlir:1:19: error: unexpected character U+200B (zero-width space)"),
        ("\"t.a\"() : () -> é", "in.mlir:1:17: error: unexpected character"),
    ] {
        assert_eq!(rendered(Source::new("in.mlir", text)).lines().next().unwrap(), expected);
    }
}
