//! `llvm::to_llvm_ir`. What it prints for each op, and what it refuses, is in `cli/tests/mlir/emit-llvm`.

use std::collections::BTreeSet;
use std::fmt::Write;

use tomlir::reflect::DialectDecl;
use tomlir::testing::Suite;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Context, Ir, Result};
use tomlir_dialects::{builtin, llvm};

pub(crate) mod own_llvm {
    tomlir::dialect!(spec = "dialect.name = 'llvm'\nops.func = {}");
}

fn translate_in(cx: &Context, text: &str) -> Result<String> {
    let mut ir = Ir::new(cx);
    let module = ParseOptions::new().verify(false).parse(&mut ir, Source::new("a.mlir", text))?;
    llvm::to_llvm_ir(&ir, module)
}

fn translate(text: &str) -> Result<String> {
    translate_in(&Context::new([builtin::DIALECT, llvm::DIALECT]), text)
}

#[test]
fn an_empty_module_gives_no_text() {
    assert_eq!(translate("").unwrap(), "");
}

#[test]
fn the_module_is_verified_first() {
    let error = translate("llvm.func @f() {\n  \"llvm.add\"() : () -> ()\n  llvm.return\n}").unwrap_err();
    assert!(error.to_string().starts_with("a.mlir:2:3: error: 'llvm.add' op requires one result"), "{error}");
}

#[test]
fn only_a_module_is_translated() {
    let error = translate_in(&Context::new([llvm::DIALECT]), "llvm.func @f()").unwrap_err();
    assert_eq!(error.message(), "'llvm.func' op cannot be translated to LLVM IR: it is not a module");
}

#[test]
fn a_dialect_that_only_shares_the_name_is_refused() {
    let error = translate_in(&Context::new([builtin::DIALECT, own_llvm::DIALECT]), "\"llvm.func\"() : () -> ()");
    assert!(error.unwrap_err().message().ends_with("it is not in the core of the 'llvm' dialect"));
}

#[test]
fn an_attribute_that_an_op_does_not_declare_is_not_read() {
    let text = |attributes| {
        format!("llvm.func @f(%x: f32) {{ %y = llvm.intr.sqrt(%x) {attributes} : (f32) -> f32  llvm.return }}")
    };
    let misleading = r#"{op_bundle_tags = ["a"], op_bundle_sizes = array<i32: 9>, arg_attrs = [{llvm.inreg}]}"#;
    assert_eq!(translate(&text(misleading)).unwrap(), translate(&text("")).unwrap());
}

#[test]
fn a_long_constant_is_written_once() {
    let (text, ty) = ("x".repeat(2000), "!llvm.array<2000 x i8>");
    let stores = format!("llvm.store %text, %p : {ty}, !llvm.ptr\n").repeat(3);
    let body = format!("%text = llvm.mlir.constant(\"{text}\") : {ty}\n{stores}llvm.return");
    let code = translate(&format!("llvm.func @f(%p: !llvm.ptr) {{ {body} }}")).unwrap();
    assert_eq!((code.matches(&text).count(), code.matches("store [2000 x i8] %v1, ptr %v0").count()), (1, 3));
}

#[test]
fn zeros_cost_nothing_at_any_size() {
    let count = 1_u64 << 50;
    let code = translate(&format!("llvm.mlir.global @g(dense<0> : tensor<{count}xi8>) : !llvm.array<{count} x i8>"));
    assert_eq!(code.unwrap(), format!("@g = global [{count} x i8] zeroinitializer\n"));
}

#[test]
fn an_aggregate_that_is_used_twice_keeps_its_value() {
    let (row, count) = ("!llvm.array<300 x i16>", 300);
    let mut body = format!("%a0 = llvm.mlir.zero : {row}\n");
    for at in 0..count {
        writeln!(body, "%c{at} = llvm.mlir.constant({at} : i16) : i16").unwrap();
        writeln!(body, "%a{} = llvm.insertvalue %c{at}, %a{at}[{at}] : {row}", at + 1).unwrap();
    }
    let pair = format!("!llvm.struct<({row}, {row})>");
    let code = translate(&format!(
        "llvm.mlir.global @g() : {pair} {{ {body}
           %none = llvm.mlir.poison : {pair}
           %one = llvm.insertvalue %a2, %none[0] : {pair}
           %both = llvm.insertvalue %a{count}, %one[1] : {pair}
           llvm.return %both : {pair} }}"
    ));
    let row =
        |filled| Vec::from_iter((0..count).map(|at| format!("i16 {}", if at < filled { at } else { 0 }))).join(", ");
    let expected = format!("{{ [300 x i16] [{}], [300 x i16] [{}] }}\n", row(2), row(count));
    assert!(code.as_ref().unwrap().ends_with(&expected), "{code:?}");
}

#[test]
fn each_float_reads_back_with_its_bits() {
    let all: Vec<u32> = (0..2000_u32).map(|step| step.wrapping_mul(0x9e37_79b9)).collect();
    let elements: Vec<_> = all.iter().map(|bits| format!("{bits:#010x}")).collect();
    let value = format!("dense<[{}]> : tensor<2000xf32>", elements.join(", "));
    let code = translate(&format!("llvm.mlir.global @g({value}) : !llvm.array<2000 x f32>")).unwrap();
    let written: Vec<_> =
        code.split("float ").skip(1).map(|word| word.trim_end_matches([',', ' ', ']', '\n'])).collect();
    assert_eq!(written.len(), all.len());
    for (word, bits) in written.into_iter().zip(all) {
        let read = match word.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).unwrap(),
            None => word.parse::<f64>().unwrap().to_bits(),
        };
        match f32::from_bits(bits) {
            nan if nan.is_nan() => {
                assert_eq!((read >> 63, read << 12 >> 41), (u64::from(bits >> 31), u64::from(bits << 9 >> 9)))
            }
            number => assert_eq!(read, f64::from(number).to_bits(), "{word}"),
        }
    }
}

#[test]
fn the_data_layouts_of_real_targets_are_accepted() {
    for layout in [
        "",
        "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        "e-m:o-i64:64-i128:128-n32:64-S128-Fn32",
        "E-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
        "e-p:64:64-p7:160:256:256:32-v24:32-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
        "e-P1-p:16:8-i8:8-i16:8-f32:8-n8:16-a:8",
        "e-m:e-p:64:64-pe200:128:128:128:64-A200",
    ] {
        let code = translate(&format!("module attributes {{llvm.data_layout = \"{layout}\"}} {{}}"));
        assert_eq!(code.unwrap(), format!("target datalayout = \"{layout}\"\n"));
    }
}

#[test]
fn the_constructors_of_all_ops_form_one_list_and_keep_their_data() {
    let code = translate(
        "llvm.func @f() { llvm.return }
         llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [@f]
         llvm.mlir.global_ctors ctors = [@f], priorities = [2 : i32], data = [#llvm.zero]",
    );
    let entries = "[{ i32, ptr, ptr } { i32 1, ptr @f, ptr @f }, { i32, ptr, ptr } { i32 2, ptr @f, ptr null }]\n";
    assert!(code.as_ref().unwrap().ends_with(entries), "{code:?}");
}

/// So an intrinsic cannot be added to the dialect without a translation.
#[test]
fn each_intrinsic_is_translated_or_refused_for_its_operands() {
    let cx = Context::new([builtin::DIALECT, llvm::DIALECT]);
    let names = DialectDecl::of(llvm::DIALECT).ops().map(|op| op.name());
    let mut untried: BTreeSet<_> = names.filter(|name| name.starts_with("llvm.intr.")).collect();
    assert!(!untried.is_empty());
    for instance in Suite::new(llvm::DIALECT, &[builtin::DIALECT]).instances() {
        let Some(op) = instance.lines().find(|line| line.contains("llvm.intr.")) else { continue };
        let name = op.split([' ', '(', '"']).find(|word| word.starts_with("llvm.intr.")).unwrap();
        let arguments = instance.lines().find_map(|line| line.strip_prefix("^bb0")?.strip_suffix(':')).unwrap_or("()");
        if let Err(error) = translate_in(&cx, &format!("llvm.func @f{arguments} {{\n{op}\nllvm.return }}")) {
            assert!(!error.message().ends_with("the intrinsic has no translation"), "{error}");
            if !error.message().starts_with(&format!("'{name}' op cannot be translated")) {
                continue;
            }
        }
        untried.remove(name);
    }
    assert!(untried.is_empty(), "{untried:?}");
}
