//! Any text is refused or accepted as a spec, with no panic. What is accepted expands to Rust that
//! parses, which `to_rust` needs to format it. It also loads with its hooks skipped, into a context that can
//! be made. `spec.dict` has the words of the language.
//!
//! Loading never frees its tables, so run this with `-detect_leaks=0`, and with `-fork=1` for a long run.

#![no_main]

use std::sync::LazyLock;

use tomlir::Context;
use tomlir::reflect::DialectDecl;
use tomlir_load::{Error, Loader};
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

fn load(text: &str, name: &str) {
    static WITH_BASE: LazyLock<Loader> = LazyLock::new(|| {
        let mut loader = Loader::new().skip_hooks(true);
        loader.load_str("base.toml", BASE).unwrap();
        loader
    });
    let mut loader = WITH_BASE.clone();
    match loader.load_str("spec.toml", text) {
        Ok(dialect) => {
            let cx = Context::new(loader.dialects());
            DialectDecl::of(dialect).ops().flat_map(|op| op.fields()).for_each(|field| drop(field.default(&cx)));
        }
        // Only this dialect can clash with the prelude.
        Err(Error::Other(_)) if name == "builtin" => {}
        Err(error) => panic!("an accepted spec does not load: {error}"),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Library::new().add_bundled("base", &[("base.toml", BASE)]).load_str("spec.toml", text) {
        Ok(spec) => {
            drop((spec.to_rust(), spec.to_markdown(), spec.to_json(), spec.to_tablegen(), spec.hook_skeletons()));
            load(text, spec.name());
        }
        Err(errors) => {
            drop(errors.to_string());
            // The macro also expands what is left of a spec that has mistakes.
            let input = format!("spec = {text:?}").parse().expect("it is a name and a string");
            drop(tomlir_ods::macros::dialect(input, ""));
        }
    }
});
