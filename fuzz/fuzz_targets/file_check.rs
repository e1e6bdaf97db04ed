//! Any directives either hold of any input or get an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (checks, input) = text.split_once("---\n").unwrap_or((text, text));
    _ = tomlir_cli::lit::file_check(checks, &["CHECK"], input);
});
