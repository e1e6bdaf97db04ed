//! Any bytes are refused or read, with no panic. What is read prints, in both forms, as text that
//! reads back as the same IR, or as an equivalent where MLIR's own syntax cannot tell two apart.

#![no_main]

use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op};

const READ: ParseOptions = ParseOptions::new().allow_unregistered(true).accept_former_names(true);
const WRITE: PrintOptions = PrintOptions::new().assume_verified(true);

/// Their custom syntax leaves out the unused inputs of a map, or the shape of an attribute.
const NORMALISED: [&str; 7] = [
    "\"affine.load\"",
    "\"affine.store\"",
    "\"affine.vector_",
    "\"affine.prefetch\"",
    "\"affine.dma_",
    "\"affine.parallel\"",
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

#[track_caller]
fn assert_same(before: &[u8], after: &[u8]) {
    assert!(before == after, "{}\n{}", String::from_utf8_lossy(before), String::from_utf8_lossy(after));
}

/// The generic form, without the lines of ops that are normalised.
fn exact_part(ir: &Ir, op: Op) -> Vec<u8> {
    let text = WRITE.generic(true).local_scope(true).display(ir, op).to_string();
    let exact = text.lines().filter(|line| !NORMALISED.iter().any(|name| line.contains(name)));
    exact.collect::<Vec<_>>().join("\n").into()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied());
    let (mut ir, source) = (Ir::new(&cx), Source::new("input", text));
    let op = match READ.parse(&mut ir, source) {
        Ok(op) => op,
        Err(error) => return drop(source.render(&error).to_string()),
    };
    let (generic, custom) = (print(WRITE.generic(true), &ir, op), print(WRITE, &ir, op));
    let (again, reread) = read(&cx, &generic);
    assert_same(&generic, &print(WRITE.generic(true), &again, reread));
    for printed in [&custom, &print(WRITE.debug_info(true), &ir, op)] {
        let (again, reread) = read(&cx, printed);
        if print(WRITE.generic(true), &again, reread) != generic {
            assert_same(&exact_part(&ir, op), &exact_part(&again, reread));
            assert_same(&custom, &print(WRITE, &again, reread));
        }
    }
});
