//! `opt` on bytecode.

use std::fs;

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
