//! Any text either compiles as a Toy program, or gets an error with a place in that text.

#![no_main]

use tomlir::Ir;
use tomlir::text::Source;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut ir = Ir::new(&toy::context());
    if let Err(error) = toy::compile(&mut ir, Source::new("fuzz.toy", text), toy::Stage::Llvm) {
        assert!(error.position().is_some(), "{error}");
        assert!(!error.message().contains("failed to legalize"), "shape inference has missed something: {error}");
    }
});
