//! The name of an `!llvm.struct` stands for one body.

use std::num::NonZeroUsize;

use tomlir::builtin::TypeAttr;
use tomlir::{Context, Ir, Type};
use tomlir_dialects::{builtin, llvm};

fn empty_ir() -> Ir {
    Ir::new(&Context::new([builtin::DIALECT, llvm::DIALECT]))
}

#[test]
fn structs_that_hold_each_other_may_be_spelled_from_either() {
    let from_a = r#"!llvm.struct<"a", (array<2 x struct<"b", (struct<(struct<"a">)>)>>)>"#;
    let from_b = r#"!llvm.struct<"b", (struct<(struct<"a", (array<2 x struct<"b">>)>)>)>"#;
    let parse = |second: &str| tomlir::text::parse(&mut empty_ir(), &format!("llvm.func @f({from_a}, {second})"));
    parse(from_b).unwrap();
    let error = parse(&from_b.replace('2', "3")).unwrap_err();
    assert_eq!(error.message(), "custom op 'llvm.func' identified type already used with a different body");
}

#[test]
fn a_second_body_is_refused_on_any_number_of_threads() {
    let declare = |name, field| format!("llvm.func @{name}(!llvm.struct<\"s\", ({field})>)\n");
    let filler = |count| (0..count).map(|_| format!("llvm.func @{}()\n", "f".repeat(200))).collect::<String>();
    for (threads, before) in [(1, 0), (4, 0), (4, 1500)] {
        let text = [filler(before), declare("a", "i32"), filler(2500 - before), declare("b", "i64")].concat();
        let mut ir = empty_ir();
        ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
        let error = tomlir::text::parse(&mut ir, &text).unwrap_err().to_string();
        assert!(error.contains(":2502:27: error: custom op 'llvm.func' identified type already used"), "{error}");
    }
}

#[test]
fn a_second_body_that_was_built_is_not_translated() {
    let mut ir = empty_ir();
    let text = r#"llvm.mlir.global @a() : !llvm.struct<"s", (i32)>  llvm.mlir.global @b() : i8"#;
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    let other = TypeAttr::new(&ir, Type::parse(&ir, r#"!llvm.struct<"s", (i64)>"#).unwrap());
    let second = module.walk(&ir).filter(|&op| op != module).last().unwrap();
    second.set_attribute(&mut ir, "global_type", other);
    let error = llvm::to_llvm_ir(&ir, module).unwrap_err();
    assert!(error.message().ends_with("the struct %s is both '{ i32 }' and '{ i64 }'"), "{error}");
}
