//! Generates the headers in `include` from what is exported, and holds the files to that. `BLESS=1` rewrites them.

use std::fmt::Write;
use std::path::Path;

use crate::abi::{Declaration, Declarations};

const WIDTH: usize = 120;

/// Each header, the module of `api` that it declares, and what it includes. Those with no module are there for the
/// clients that include them.
const HEADERS: &[(&str, Option<&str>, &[&str])] = &[
    ("mlir-c/Support.h", Some("support"), &["tomlir/types.h"]),
    ("mlir-c/IR.h", Some("ir"), &["mlir-c/Support.h"]),
    ("mlir-c/AffineExpr.h", Some("affine_expr"), &["mlir-c/IR.h"]),
    ("mlir-c/AffineMap.h", Some("affine_map"), &["mlir-c/AffineExpr.h"]),
    ("mlir-c/IntegerSet.h", Some("integer_set"), &["mlir-c/AffineExpr.h"]),
    ("mlir-c/BuiltinTypes.h", Some("types"), &["mlir-c/AffineMap.h"]),
    ("mlir-c/BuiltinAttributes.h", Some("attributes"), &["mlir-c/AffineMap.h", "mlir-c/IntegerSet.h"]),
    ("mlir-c/Diagnostics.h", Some("diagnostics"), &["mlir-c/IR.h"]),
    ("mlir-c/Pass.h", Some("pass"), &["mlir-c/IR.h"]),
    ("mlir-c/RegisterEverything.h", Some("shipped"), &["mlir-c/Pass.h"]),
    ("mlir-c/Transforms.h", None, &["mlir-c/RegisterEverything.h"]),
    ("mlir-c/Conversion.h", None, &["mlir-c/RegisterEverything.h"]),
    ("tomlir.h", Some("load"), &["mlir-c/IR.h"]),
];

/// The headers in `mlir-c/Dialect`. Each is there for its dialect's handle, which `RegisterEverything.h` declares.
const DIALECTS: &[&str] =
    &["Affine", "Arith", "Complex", "ControlFlow", "Func", "Index", "LLVM", "Math", "MemRef", "SCF", "Tensor", "UB"];

/// How C declares `name` with the type that Rust spells `rust`.
fn declarator(rust: &str, name: &str) -> String {
    let argument_of = |wrapper| rust.strip_prefix(wrapper).and_then(|rest: &str| rest.strip_suffix('>'));
    if let Some(item) = argument_of("Array<") {
        return format!("const {}", declarator(item, &format!("*{name}")));
    } else if let Some(item) = argument_of("MutArray<").or(argument_of("Pointer<")) {
        return declarator(item, &format!("*{name}"));
    }
    let spelling = match rust {
        "" => "void ",
        "isize" => "intptr_t ",
        "usize" => "size_t ",
        "c_int" => "int ",
        "f32" => "float ",
        "f64" => "double ",
        "CString" | "Chars" => "const char *",
        "Bytes" => "const void *",
        "MutBytes" | "UserData" => "void *",
        "UserDataDeleter" => return format!("void (*{name})(void *)"),
        "BlobDeleter" => return format!("void (*{name})(void *, const void *, size_t, size_t)"),
        "AffineMapCallback" => return format!("void (*{name})(void *, intptr_t, MlirAffineMap)"),
        "SymbolTableCallback" => return format!("void (*{name})(MlirOperation, bool, void *)"),
        _ if rust.starts_with('i') => &format!("int{}_t ", &rust[1..]),
        _ if rust.starts_with('u') => &format!("uint{}_t ", &rust[1..]),
        _ => &format!("{rust} "),
    };
    format!("{spelling}{name}")
}

fn prototype(function: &Declaration) -> String {
    // Underscores keep a name from being a keyword or unused in Rust.
    let parameter = |(name, ty): &(&str, &str)| declarator(&ty.replace(' ', ""), name.trim_matches('_'));
    let parameters: Vec<_> = function.parameters.iter().map(parameter).collect();
    let head = declarator(function.result, function.name);
    match format!("{head}({});", parameters.join(", ")) {
        _ if parameters.is_empty() => format!("{head}(void);"),
        line if line.len() <= WIDTH => line,
        _ => format!("{head}(\n    {});", parameters.join(",\n    ")),
    }
}

fn header(path: &str, groups: &[&Declarations], includes: &[&str]) -> Result<String, std::fmt::Error> {
    let guard = format!("TOMLIR_{}", path.to_uppercase().replace(['/', '-', '.'], "_"));
    let mut text = format!("// Generated from the sources of tomlir-c.\n#ifndef {guard}\n#define {guard}\n\n");
    includes.iter().try_for_each(|include| writeln!(text, "#include <{include}>"))?;
    if !groups.is_empty() {
        text += "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
        for group in groups {
            text += "\n";
            for function in group.functions {
                function.docs.iter().try_for_each(|line| writeln!(text, "//{line}"))?;
                writeln!(text, "{}", prototype(function))?;
            }
        }
        text += "\n#ifdef __cplusplus\n}\n#endif\n";
    }
    Ok(text + "\n#endif\n")
}

#[test]
fn the_headers_declare_what_is_exported() {
    let mut groups: Vec<&Declarations> = inventory::iter::<Declarations>().collect();
    groups.sort_by_key(|group| (group.module, group.line));
    let dialects =
        DIALECTS.iter().map(|name| (format!("mlir-c/Dialect/{name}.h"), None, &["mlir-c/RegisterEverything.h"][..]));
    for (path, module, includes) in HEADERS.iter().map(|it| (it.0.to_owned(), it.1, it.2)).chain(dialects) {
        let own: Vec<_> = groups.extract_if(.., |group| group.module.split("::").nth(2) == module).collect();
        let wanted = header(&path, &own, includes).unwrap();
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("include").join(&path);
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&file, &wanted).unwrap();
        }
        let found = std::fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        assert!(found == wanted, "{path} is out of date: run this test with BLESS=1");
    }
    assert_eq!(groups.first().map(|group| group.module), None, "a module has no header");
}
