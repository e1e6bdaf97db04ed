//! Any bytes are refused or read, with no panic. What is read prints, in both forms, as text that
//! reads back as the same IR, or as an equivalent where MLIR's own syntax cannot tell two apart.

#![no_main]

use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op};

const READ: ParseOptions = ParseOptions::new().allow_unregistered(true).accept_former_names(true);
const WRITE: PrintOptions = PrintOptions::new().assume_verified(true);

/// Their custom syntax leaves out the unused or repeated inputs of a map, or the shape of an attribute.
const NORMALISED: [&str; 8] = [
    "\"affine.load\"",
    "\"affine.store\"",
    "\"affine.vector_",
    "\"affine.prefetch\"",
    "\"affine.dma_",
    "\"affine.parallel\"",
    "}) : (index", // its last line
    "\"cf.switch\"",
];

fn print(options: PrintOptions, ir: &Ir, op: Op) -> Vec<u8> {
    let mut text = Vec::new();
    options.write(ir, op, &mut text).unwrap();
    text
}

fn read(cx: &Context, text: &[u8]) -> (Ir, Op) {
    let mut ir = Ir::new(cx);
    let op = READ.parse(&mut ir, Source::new("printed", text));
    (ir, op.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(text))))
}

/// A sum on the right of a sum is printed with no parentheses, and so reads back regrouped.
fn has_long_sum(line: &str) -> bool {
    line.matches(" + ").count() + line.matches(" - ").count() > 1
}

/// The ops, and then the resources.
fn without_aliases(options: PrintOptions, ir: &Ir, op: Op) -> String {
    let whole = options.display(ir, op).to_string();
    options.local_scope(true).display(ir, op).to_string() + whole.rfind("\n{-#").map_or("", |start| &whole[start..])
}

/// Both print the same with `options`, but for long sums and the lines that have one of `exempt`.
#[track_caller]
fn assert_same(options: PrintOptions, before: &(Ir, Op), after: &(Ir, Op), exempt: &[&str]) {
    let [before, after] = [before, after].map(|(ir, op)| without_aliases(options, ir, *op));
    let may_differ = |line: &str| has_long_sum(line) || exempt.iter().any(|name| line.contains(name));
    let agree = before.lines().zip(after.lines()).all(|(old, new)| old == new || may_differ(old));
    assert!(agree && before.lines().count() == after.lines().count(), "{before}\n{after}");
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied());
    let (mut ir, source) = (Ir::new(&cx), Source::new("input", text));
    let op = match READ.parse(&mut ir, source) {
        Ok(op) => op,
        Err(error) => return drop(source.render(&error).to_string()),
    };
    let original = (ir, op);
    let round_trip = |options| read(&cx, &print(options, &original.0, op));
    assert_same(WRITE.generic(true), &original, &round_trip(WRITE.generic(true)), &[]);
    for again in [WRITE, WRITE.debug_info(true)].map(round_trip) {
        assert_same(WRITE.generic(true), &original, &again, &NORMALISED);
        assert_same(WRITE, &original, &again, &[]);
    }
});
