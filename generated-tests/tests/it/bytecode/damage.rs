//! Files that are cut off, or have a wrong byte.

use tomlir::bytecode;
use tomlir::text::PrintOptions;
use tomlir::{Context, Ir};

use super::{READ, assert_unreadable, bytes_of, hooks, sample, written};
use crate::support::ir_with;

fn files() -> Vec<Vec<u8>> {
    let of_sample = |(name, version)| {
        let (ir, op) = sample(name);
        written(&ir, op, version)
    };
    let mut files = [("builtin", 6), ("ops", 0), ("ops", 6), ("properties", 5)].map(of_sample).to_vec();
    files.push(bytes_of(&[hooks::DIALECT], hooks::ENCODED));
    files
}

#[test]
fn a_file_that_is_cut_off_is_refused_where_it_ends() {
    let cx = ir_with(&[hooks::DIALECT]).cx();
    for bytes in files() {
        for len in 4..bytes.len() {
            let error = READ.read(&mut Ir::new(&cx), "cut", &mut &bytes[..len]).unwrap_err().to_string();
            let is_right = error.starts_with("cut:0:0: error: the file ends ") && error.ends_with(&format!("{len})"));
            assert!(is_right, "{error}");
        }
    }
    assert_unreadable(&[], b"ML\xef", "this is not MLIR bytecode");
    assert_unreadable(&[], b"ML\xefR\x0f", "bytecode version 7 is newer than the current version 6");
}

/// Whether `bytes` are read. What is can be verified, printed and written again.
fn is_read(cx: &Context, mut bytes: &[u8]) -> bool {
    let mut ir = Ir::new(cx);
    let op = match READ.verify(false).read(&mut ir, "damaged", &mut bytes) {
        Ok(op) => op,
        Err(error) => {
            assert!(error.message().contains("(at offset "), "{error}");
            return false;
        }
    };
    let is_valid = op.verify(&ir).is_ok();
    let print = |ir: &Ir, op| PrintOptions::new().generic(!is_valid).assume_verified(true).display(ir, op).to_string();
    let text = print(&ir, op);
    if is_valid {
        let (bytes, mut again) = (bytecode::write(&ir, op).unwrap(), Ir::new(cx));
        let copy = READ.verify(false).read(&mut again, "again", &mut &bytes[..]).unwrap();
        assert_eq!(print(&again, copy), text);
    }
    true
}

#[test]
fn a_wrong_byte_gives_an_error_with_an_offset_or_other_ir() {
    let (cx, mut random, mut counts) = (ir_with(&[hooks::DIALECT]).cx(), 0x2545_f491_u32, [0, 0]);
    for mut bytes in files() {
        for index in 0..bytes.len() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let original = bytes[index];
            // The next number, which is often a valid index, or any other byte.
            let is_near = random >> 16 & 1 == 0;
            bytes[index] = if is_near { original.wrapping_add(2) } else { original ^ (random >> 24).max(1) as u8 };
            counts[usize::from(cx.collect_diagnostics(|| is_read(&cx, &bytes)).0)] += 1;
            bytes[index] = original;
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}
