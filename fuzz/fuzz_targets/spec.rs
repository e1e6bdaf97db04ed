//! Any text is refused or accepted as a spec, with no panic. What is accepted expands to Rust that
//! parses, which `to_rust` needs to format it. `spec.dict` has the words of the language.

#![no_main]

use tomlir_ods::Library;

/// For a spec to have in `uses`.
const BASE: &str = "
dialect = { name = 'base', hooks = ['materialize_constant'] }
types.thing.parameters = ['inner: AnyType']
enums.Mode.cases = ['fast', 'exact']
traits.Tagged.parameters = ['tag: str']
interfaces.Sized.methods = [{ required = 'fn size(self, ir: &Ir) -> u64' }]
ops.neg = { operands = ['x: I32'], results = ['y: I32'] }
";

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Library::new().add_bundled("base", &[("base.toml", BASE)]).load_str("spec.toml", text) {
        Ok(spec) => drop((spec.to_rust(), spec.to_markdown(), spec.hook_skeletons())),
        Err(errors) => {
            drop(errors.to_string());
            // The macro also expands what is left of a spec that has mistakes.
            let input = format!("spec = {text:?}").parse().expect("it is a name and a string");
            drop(tomlir_ods::macros::dialect(input, ""));
        }
    }
});
