//! `opt` on bytecode.

use std::fs;
use std::path::Path;

use crate::tomlir;

const TEXT: &str = "module {\n  func.func private @f(i32)\n}\n\n";

#[test]
fn bytecode_is_written_on_request_and_known_by_its_start() {
    let folder = tempfile::tempdir().unwrap();
    let opt = |arguments: &[&str], input: &[u8]| tomlir(folder.path(), &[&["opt"], arguments].concat(), input);
    for (flags, version) in [(&[][..], 6), (&["--emit-bytecode-version=2"], 2)] {
        assert_eq!(opt(&[flags, &["--emit-bytecode", "-o", "a.mlir"]].concat(), TEXT.as_bytes()).printed(), "");
        let bytes = fs::read(folder.path().join("a.mlir")).unwrap();
        assert_eq!(bytes[..5], [b'M', b'L', 0xef, b'R', version * 2 + 1]);
        assert_eq!(opt(&["a.mlir"], b"").printed(), TEXT);
        assert_eq!(opt(&["--split-input-file"], &bytes).printed(), TEXT);
        let refusal = opt(&[], &bytes[..5]).stderr;
        assert_eq!(refusal, "<stdin>:0:0: error: the file ends too early (at offset 5)\n");
    }
    opt(&["a.mlir", "--symbol-dce", "--emit-bytecode", "-o", "a.mlir"], b"").printed();
    assert_eq!(opt(&["a.mlir"], b"").printed(), "module {\n}\n\n");
}

#[test]
fn what_cannot_be_written_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out"), "old").unwrap();
    let refuses = |flags: &[&str], input: &str, expected: &str| {
        tomlir(folder.path(), &[&["opt", "-o", "out"], flags].concat(), input).assert_refused(expected);
        assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "old");
    };
    let emit = "--emit-bytecode";
    refuses(&["--emit-bytecode-version=1"], TEXT, "bytecode version while not emitting bytecode");
    refuses(&[emit, "--emit-bytecode-version=7"], TEXT, "unsupported version requested 7, must be in range [0, 6]");
    refuses(&[emit, "--emit-llvm"], TEXT, "'--emit-bytecode' cannot be used with '--emit-llvm'");
    refuses(&[emit, "--split-input-file"], "module {}\n// -----\nmodule {}", "the input has several parts");
    refuses(&[emit], "func.return", "expects parent op 'func.func'");
    let flags = [emit, "--emit-bytecode-version=4", "--allow-unregistered-dialect"];
    refuses(&flags, r#""demo.a"() <1> : () -> ()"#, "<stdin>:1:1: error: 'demo.a' op has properties that are no");
}

const UNREGISTERED: &str = "--allow-unregistered-dialect";

/// The bytecode of `text`, which is in the file `in.mlir`.
fn bytes_of(folder: &Path, flags: &[&str], text: &str) -> Vec<u8> {
    fs::write(folder.join("in.mlir"), text).unwrap();
    tomlir(folder, &[&["opt", "in.mlir", "--emit-bytecode", "-o", "in.mlirbc"], flags].concat(), "").printed();
    fs::read(folder.join("in.mlirbc")).unwrap()
}

#[track_caller]
fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let start = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..start], new, &bytes[start + old.len()..]].concat()
}

#[test]
fn an_error_shows_no_binary() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |input: &[u8]| tomlir(folder.path(), &["opt", "--mlir-print-op-on-diagnostic=false"], input).stderr;
    let bytes = bytes_of(folder.path(), &[], "func.func private @f(i32)");

    let not_recognised = refusal(&replaced(&bytes, b"ML", b"XL"));
    assert_eq!(not_recognised, "<stdin>:1:1: error: custom op 'XL' is unknown (tried 'builtin.XL' as well)\n");
    let after_text = refusal(&["// text\n".repeat(200).as_bytes(), &bytes].concat());
    assert_eq!(after_text, "<stdin>:201:1: error: custom op 'ML' is unknown (tried 'builtin.ML' as well)\n");
    let with_escape = refusal(&replaced(&bytes, b"builtin", b"bu\x1bltin"));
    assert!(with_escape.contains("'bu\u{fffd}ltin.module'"), "{with_escape}");

    // The file that the locations name has since become bytecode.
    fs::write(folder.path().join("in.mlir"), &bytes).unwrap();
    let invalid = replaced(&bytes, b"private", b"pr1vate");
    let message = refusal(&invalid);
    assert!(message.starts_with("in.mlir:1:1: error: 'func.func' op ") && message.lines().count() == 1, "{message}");
    let message = refusal(&replaced(&invalid, b"in.mlir", b"in\x1bmlir"));
    assert!(message.starts_with("in\u{fffd}mlir:1:1: error: "), "{message}");
}

#[test]
fn what_cannot_be_understood_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    let spec = "dialect.name = 'geo'\nops.dot.attributes = ['size: I64Attr']\ntypes.point.parameters = ['rank: u32']";
    fs::write(folder.path().join("geo.toml"), spec).unwrap();

    let bytes = bytes_of(folder.path(), &["--load=geo.toml"], r#""geo.dot"() <{size = 1}> : () -> ()"#);
    let message = tomlir(folder.path(), &["opt", UNREGISTERED], bytes).stderr;
    let expected = "cannot read the properties of 'geo.dot': the dialect 'geo' is not loaded (at offset ";
    assert!(message.contains(expected) && message.lines().count() == 1, "{message}");

    let bytes = bytes_of(folder.path(), &[UNREGISTERED], "func.func private @f(!geo.point<x>)");
    tomlir(folder.path(), &["opt", "--load=geo.toml"], bytes).assert_refused("in the stored text `!geo.point<x>`");
}

#[test]
fn an_empty_resource_may_have_no_alignment() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"module attributes {t.a = dense_resource<e> : tensor<0xi8>} {}
        {-# dialect_resources: { builtin: { e: "0x01000000" } } #-}"#;
    // The section of the resources: its id, its length, and the blob's alignment and length.
    let as_mlir_writes = replaced(&bytes_of(folder.path(), &[], text), &[5, 5, 3, 1], &[5, 5, 1, 1]);
    let opt = |input: &[u8]| tomlir(folder.path(), &["opt"], input).printed();
    assert_eq!(opt(&as_mlir_writes), opt(text.as_bytes()));
}
