//! Any text is refused or accepted as a spec, with no panic. What is accepted expands to Rust that
//! parses, which `to_rust` needs to format it.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    match tomlir_ods::Library::new().load_str("spec.toml", text) {
        Ok(spec) => drop((spec.to_rust(), spec.to_markdown(), spec.hook_skeletons())),
        Err(errors) => drop(errors.to_string()),
    }
});
