//! Custom syntax nests as deep as the limit allows, on a test thread's 2 MiB stack.

use tomlir::text::{self, limits};
use tomlir::{Context, Ir};

/// A function that has `levels` regions of `opener` in each other, around a deeply nested type.
fn nest(opener: &str, levels: u32) -> String {
    let openers: String = (0..levels).map(|level| opener.replace('@', &format!("%i{level}"))).collect();
    let depth = limits::ATTRIBUTE_DEPTH as usize - 2;
    let cast = format!("%t = builtin.unrealized_conversion_cast to {}i1{}", "tuple<".repeat(depth), ">".repeat(depth));
    format!("func.func @f(%c: i1, %n: index) {{ {openers} {cast} {} return }}", "}".repeat(levels as usize))
}

#[test]
fn regions_nest_up_to_the_limit_and_no_further() {
    let openers =
        ["scf.if %c {", "scf.for @ = %n to %n step %n {", "scf.forall (@) in (4) {", "affine.for @ = 0 to 4 {"];
    for opener in openers.into_iter().chain(["affine.parallel (@) = (0) to (4) {", "affine.if affine_set<() : ()>() {"])
    {
        let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
        let module = text::parse(&mut ir, &nest(opener, limits::REGION_DEPTH - 3)).unwrap();
        let printed = module.display(&ir).to_string();
        assert_eq!(text::parse(&mut ir, &printed).unwrap().display(&ir).to_string(), printed);
        let error = text::parse(&mut ir, &nest(opener, 10 * limits::REGION_DEPTH)).unwrap_err();
        assert_eq!(error.message(), "regions are nested deeper than the limit of 200");
    }
}

#[test]
fn the_module_that_the_printer_adds_does_not_count() {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    let depth = limits::REGION_DEPTH as usize;
    let deepest = format!("{}{}", "module {".repeat(depth), "}".repeat(depth));
    let printed = text::parse(&mut ir, &format!("{deepest} module {{}}")).unwrap().display(&ir).to_string();
    assert_eq!(text::parse(&mut ir, &printed).unwrap().display(&ir).to_string(), printed);
    for too_deep in [format!("{printed} module {{}}"), format!("module {{ {printed} }}")] {
        assert_eq!(
            text::parse(&mut ir, &too_deep).unwrap_err().message(),
            "regions are nested deeper than the limit of 200"
        );
    }
}
