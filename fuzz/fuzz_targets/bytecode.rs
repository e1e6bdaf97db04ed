//! Any bytes are refused or read, with no panic. What is read and valid prints, and is written as bytecode that reads
//! back as the same IR. `generated-tests/bytecode/stored` has files to start from.

#![no_main]

use tomlir::bytecode::{self, ReadOptions};
use tomlir::text::PrintOptions;
use tomlir::{Context, Ir};

const READ: ReadOptions = ReadOptions::new().allow_unregistered(true);
const PRINT: PrintOptions = PrintOptions::new().assume_verified(true).debug_info(true);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied());
    let (mut ir, mut again) = (Ir::new(&cx), Ir::new(&cx));
    let (Ok(op), _) = cx.collect_diagnostics(|| READ.read(&mut ir, "input", &mut &*bytes)) else { return };
    let written = bytecode::write(&ir, op).unwrap();
    let copy = cx.collect_diagnostics(|| READ.read(&mut again, "written", &mut &written[..])).0.unwrap();
    for options in [PRINT, PRINT.generic(true)] {
        assert_eq!(options.display(&again, copy).to_string(), options.display(&ir, op).to_string());
    }
});
