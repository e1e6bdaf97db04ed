//! Bytecode. `.ci/check-bytecode` exchanges the same samples with `mlir-opt`.

mod by_hand;
mod damage;
mod hooks;
mod properties;

use std::path::Path;

use tomlir::builtin::DenseElementsAttr;
use tomlir::bytecode::{self, ReadOptions, VERSION, WriteOptions};
use tomlir::text::{Blob, ParseOptions, PrintOptions, Source};
use tomlir::{Dialect, Ir, Op, Value};

use crate::rules::load;
use crate::support::{ir_with, parse};

const READ: ReadOptions = ReadOptions::new().allow_unregistered(true);

/// Each sample, and the first version that can hold it.
const SAMPLES: [(&str, u32); 3] = [("builtin", 0), ("ops", 0), ("properties", 5)];

fn sample_file(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("bytecode").join(name)).unwrap()
}

fn sample(name: &str) -> (Ir, Op) {
    let (mut ir, name) = (ir_with(&[]), format!("{name}.mlir"));
    let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new(&name, &sample_file(&name)));
    (ir, op.unwrap())
}

fn written(ir: &Ir, op: Op, version: u32) -> Vec<u8> {
    WriteOptions::new().version(version).encode(ir, op).unwrap().to_vec()
}

/// The bytecode of `text`, in a context with `dialects`.
fn bytes_of(dialects: &[Dialect], text: &str) -> Vec<u8> {
    let mut ir = ir_with(dialects);
    let op = parse(&mut ir, text).unwrap();
    written(&ir, op, VERSION)
}

/// The IR of `bytes`, in a context of its own, or the error.
fn read(dialects: &[Dialect], mut bytes: &[u8]) -> Result<(Ir, Op), String> {
    let mut ir = ir_with(dialects);
    READ.read(&mut ir, "in.mlirbc", &mut bytes).map(|op| (ir, op)).map_err(|error| error.to_string())
}

#[track_caller]
fn text_of(dialects: &[Dialect], bytes: &[u8]) -> String {
    let (ir, op) = read(dialects, bytes).unwrap();
    op.display(&ir).to_string()
}

#[track_caller]
fn assert_unreadable(dialects: &[Dialect], bytes: &[u8], expected: &str) {
    let error = read(dialects, bytes).map(drop).expect_err("the file is read");
    assert!(error.contains(expected) && error.contains("(at offset "), "no `{expected}` with an offset in: {error}");
}

#[track_caller]
fn assert_unwritable(ir: &Ir, op: Op, version: u32, expected: &str) {
    let error = WriteOptions::new().version(version).encode(ir, op).expect_err("it is written");
    assert!(error.message().contains(expected), "no `{expected}` in: {error}");
}

fn exact_text((ir, op): &(Ir, Op)) -> String {
    PrintOptions::new().generic(true).debug_info(true).display(ir, *op).to_string()
}

/// For each operand, the uses of its value in order, each as its op's place in a walk and its index.
fn use_lists((ir, root): &(Ir, Op)) -> Vec<Vec<(usize, usize)>> {
    let ops: Vec<_> = root.walk(ir).collect();
    let place = |op| ops.iter().position(|&other| other == op).unwrap();
    let uses = |value: &Value| value.uses(ir).map(|used| (place(used.op), used.index)).collect();
    ops.iter().flat_map(|op| op.operands(ir)).map(uses).collect()
}

#[test]
fn each_version_holds_all_of_each_sample() {
    for (name, first) in SAMPLES {
        let original = sample(name);
        for version in first..=VERSION {
            let bytes = written(&original.0, original.1, version);
            let copy = read(&[], &bytes).unwrap();
            assert_eq!(exact_text(&copy), exact_text(&original), "{name}, version {version}");
            assert_eq!(written(&copy.0, copy.1, version), bytes, "{name}, version {version}");
        }
    }
}

/// These files are never written again: they stand for those that users keep.
#[test]
fn what_earlier_builds_wrote_is_read_unchanged() {
    let stored = [("builtin", &[0, 6][..]), ("ops", &[0, 1, 2, 3, 4, 5, 6]), ("properties", &[5, 6])];
    for (name, versions) in stored {
        for version in versions {
            let copy = read(&[], &sample_file(&format!("stored/{name}.{version}.mlirbc"))).unwrap();
            assert_eq!(exact_text(&copy), exact_text(&sample(name)), "{name}, version {version}");
        }
    }
}

#[test]
fn any_order_of_uses_survives() {
    let (mut ir, root) = sample("ops");
    let operands: Vec<_> = root.walk(&ir).flat_map(|op| (0..op.operands(&ir).len()).map(move |at| (op, at))).collect();
    // Setting an operand moves it to the front of its list. The stride has no factor in common with the length.
    for step in 0..operands.len() {
        let (op, index) = operands[step * 101 % operands.len()];
        let value = op.operands(&ir)[index];
        op.set_operand(&mut ir, index, value);
        let copy = read(&[], &bytecode::write(&ir, root).unwrap()).unwrap();
        let original = (ir, root);
        assert_eq!(use_lists(&copy), use_lists(&original));
        ir = original.0;
    }
}

#[test]
fn a_resource_is_aligned_in_the_file_and_large_data_is_whole() {
    let mut ir = ir_with(&[]);
    let op = parse(&mut ir, r#""demo.a"() {a = dense_resource<w> : tensor<300xi8>} : () -> ()"#).unwrap();
    ir.set_blob("w", Blob::new(vec![0xa5; 300], 4096));
    for (name, ty) in [("demo.words", "tensor<9000xi32>"), ("demo.bits", "tensor<9000xi1>")] {
        let ty = tomlir::Type::parse(&ir, ty).unwrap();
        let dense = DenseElementsAttr::from_integers(&ir, ty, (0..9000).map(|index| index / 3)).unwrap();
        op.set_attribute(&mut ir, name, dense);
    }
    let bytes = bytecode::write(&ir, op).unwrap();
    assert_eq!(bytes.windows(300).position(|window| window == [0xa5; 300]).unwrap() % 4096, 0);
    assert!(bytes.len() < 9000 * 4 + 9000 / 8 + 3 * 4096, "{}", bytes.len());
    let copy = read(&[], &bytes).unwrap();
    assert_eq!(copy.0.blob("w"), ir.blob("w"));
    assert_eq!(exact_text(&copy), exact_text(&(ir, op)));
}

#[test]
fn what_is_written_as_text_keeps_its_aliases_resources_and_distinct_attributes() {
    let dialect = load("attributes.box = { parameters = ['inner: AnyAttr'], format = '`<` $inner `>`' }");
    let text = r#"
        #map = affine_map<(d0) -> (d0 + 1)>
        "demo.a"() {a = #demo.box<#map>, b = #t.box<dense_resource<w> : tensor<1xi8>>} : () -> ()
        "demo.b"() {a = #t.box<distinct[4]<>>, b = #t.box<[distinct[5]<>, distinct[4]<>]>, c = distinct[5]<>} : () -> ()
        {-# dialect_resources: { builtin: { w: "0x0100000007" } } #-}"#;
    let text = text_of(&[dialect], &bytes_of(&[dialect], text));
    let twins = "{a = #t.box<distinct[0]<>>, b = #t.box<[distinct[1]<>, distinct[0]<>]>, c = distinct[1]<>}";
    for part in ["#demo.box<affine_map<(d0) -> (d0 + 1)>>", twins, r#"w: "0x0100000007""#] {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[test]
fn a_nested_op_can_be_written_alone_unless_it_uses_what_is_outside() {
    let (ir, root) = sample("ops");
    let named = |name| root.walk(&ir).find(|op| op.name(&ir).as_str(&ir) == name).unwrap();
    let bytes = bytecode::write(&ir, named("func.func")).unwrap();
    assert!(text_of(&[], &bytes).starts_with("module {\n  func.func @loops("));
    let mut copy = ir_with(&[]);
    let alone = READ.implicit_top_level(false).read(&mut copy, "f", &mut &bytes[..]).unwrap();
    assert_eq!(alone.name(&copy).as_str(&copy), "func.func");
    assert_unwritable(&ir, named("scf.for"), VERSION, "operand #0 is defined out of its reach");
    assert_unwritable(&ir, named("cf.br"), VERSION, "without its successors");
    assert_unwritable(&ir, root, VERSION + 1, "unsupported version requested 7, must be in range [0, 6]");
}

#[test]
fn the_options_mean_what_they_do_for_text() {
    for text in [r#""demo.a"() : () -> ()"#, "func.func private @f(!demo.t)"] {
        let error = bytecode::read(&mut ir_with(&[]), &bytes_of(&[], text)).unwrap_err();
        assert!(error.message().contains("unregistered dialect"), "{error}");
    }
    let mut ir = ir_with(&[]);
    let invalid = ParseOptions::new().verify(false).parse(&mut ir, Source::new("a.mlir", "func.return")).unwrap();
    let bytes = bytecode::write(&ir, invalid).unwrap();
    let error = bytecode::read(&mut ir, &bytes).unwrap_err();
    assert_eq!(error.to_string(), "a.mlir:1:1: error: 'func.return' op expects parent op 'func.func'");
    assert!(ReadOptions::new().verify(false).read(&mut ir, "a", &mut &bytes[..]).is_ok());
}

#[test]
fn an_op_is_read_under_its_former_name() {
    let old = load("ops.plus.attributes = ['n: I8Attr']");
    let new = load("ops.add = { attributes = ['n: I8Attr'], former_names = ['t.plus'] }");
    let text = text_of(&[new], &bytes_of(&[old], r#""t.plus"() <{n = 1 : i8}> : () -> ()"#));
    assert!(text.contains(r#""t.add"() <{n = 1 : i8}>"#), "{text}");
}
