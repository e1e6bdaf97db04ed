//! The class of an enum.

use serde_json::Value;

use super::names::Scope;
use super::writer::{Writer, quoted};
use super::{Module, docs, items, text};

/// A case is named by its keyword. MLIR's bindings use its C++ name, which may be in camel case or in capitals, so it
/// has those names too.
pub(super) fn write(out: &mut Writer, module: &Module<'_>, entry: &Value) {
    let (class, cases) = (module.class("enum", entry), items(&entry["cases"]));
    let keywords: Vec<String> =
        cases.iter().map(|case| format!("{}: {}", quoted(text(&case["name"])), case["value"])).collect();
    out.line(0, "");
    let separator = quoted(text(&entry["separator"]).trim());
    out.source_line(0, &format!("@_ods.keywords({{{}}}, {separator})", keywords.join(", ")));
    out.line(0, &format!("class {class}(_ods.{}):", if entry["flags"] == true { "Flags" } else { "Enum" }));
    out.docstring(1, &docs(entry));

    let mut scope = Scope::with(&["mro", "name", "value"]);
    let names: Vec<String> = cases.iter().map(|case| scope.claim(text(&case["name"]))).collect();
    let mut spellings: Vec<String> = cases.iter().map(|case| text(&case["name"]).to_owned()).collect();
    for (case, name) in cases.iter().zip(names) {
        let mut names = vec![name];
        for other in [text(&case["rust_name"]).to_owned(), text(&case["name"]).to_uppercase()] {
            if !spellings.contains(&other) {
                names.push(scope.claim(&other));
                spellings.push(other);
            }
        }
        out.line(1, &format!("{} = {}", names.join(" = "), case["value"]));
    }
}
