//! A spec that needs no Rust does the same compiled and loaded. The build script finds the specs and compiles them.

use generated_tests::comparison::Comparison;
use tomlir::reflect::DialectDecl;
use tomlir::testing::Suite;
use tomlir::{Context, Dialect};
use tomlir_load::Loader;

#[allow(warnings, clippy::all, reason = "only the tables of these dialects are used")]
mod found {
    include!(concat!(env!("OUT_DIR"), "/found.rs"));
}

struct Found {
    /// The file that it is in, from the root of the repository.
    origin: &'static str,
    path: &'static str,
    compiled: Option<Dialect>,
}

/// How many edits of each form of each instance are tried.
const EDITS: usize = 4;

#[test]
fn each_spec_that_loads_behaves_as_its_compiled_twin() {
    let (mut compared, mut accepted, mut refused) = (Vec::new(), 0, 0);
    for Found { origin, path, compiled } in found::ALL {
        let known = tomlir_dialects::ALL.iter().copied().chain([generated_tests::geo::DIALECT]);
        let mut loader = Loader::new().with_dialects(known);
        let Ok(loaded) = loader.load(path) else { continue };
        let compiled = compiled.unwrap_or_else(|| panic!("a spec in {origin} loads, but has no compiled twin: {path}"));
        println!("`{}` in {origin}", loaded.name());

        let others: Vec<Dialect> = loader.dialects().filter(|&other| other != loaded).collect();
        let instances = Suite::new(compiled, &others).instances();
        assert_eq!(instances, Suite::new(loaded, &others).instances());
        let context = |dialect| Context::new(others.iter().copied().chain([dialect]));
        let mut comparison = Comparison::new(context(compiled), context(loaded));
        instances.iter().for_each(|text| comparison.check(text, EDITS));
        for example in DialectDecl::of(compiled).ops().flat_map(|op| op.examples()) {
            comparison.check(example, EDITS);
        }
        (accepted, refused) = (accepted + comparison.accepted, refused + comparison.refused);
        compared.push(*origin);
    }

    println!("{} specs: {accepted} texts were accepted, and {refused} refused", compared.len());
    assert!(accepted > 500 && refused > 500);
    // One for each way in which a spec is found.
    for origin in
        ["dialects/tests/it/affine_user.toml", "cli/src/tools/starter/starter.toml", "docs/loading.md", "ir/src/lib.rs"]
    {
        assert!(compared.iter().any(|found| found.replace('\\', "/") == origin), "nothing in {origin} was compared");
    }
}
