//! Any bytes are refused or read, with no panic. What is read prints, in both forms, as text that
//! reads back as the same IR.

#![no_main]

use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op};

const READ: ParseOptions = ParseOptions::new().allow_unregistered(true).accept_former_names(true);
const WRITE: PrintOptions = PrintOptions::new().assume_verified(true);

fn print(options: PrintOptions, ir: &Ir, op: Op) -> Vec<u8> {
    let mut text = Vec::new();
    options.write(ir, op, &mut text).unwrap();
    text
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied());
    let (mut ir, source) = (Ir::new(&cx), Source::new("input", text));
    let op = match READ.parse(&mut ir, source) {
        Ok(op) => op,
        Err(error) => return drop(source.render(&error).to_string()),
    };
    let generic = print(WRITE.generic(true), &ir, op);
    for printed in [&generic, &print(WRITE, &ir, op), &print(WRITE.debug_info(true), &ir, op)] {
        let (mut again, shown) = (Ir::new(&cx), String::from_utf8_lossy(printed));
        let op = READ.parse(&mut again, Source::new("printed", printed)).unwrap_or_else(|error| panic!("{error}\n{shown}"));
        let after = print(WRITE.generic(true), &again, op);
        assert!(after == generic, "{}\n{shown}\n{}", String::from_utf8_lossy(&generic), String::from_utf8_lossy(&after));
    }
});
